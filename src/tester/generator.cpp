#include "tester/generator.hpp"

#include "common/fleet_search.hpp"

namespace barquitos {
namespace {

// Around a larger hole the fleet hardly ever fits, and looking for a way would take too long.
constexpr int largest_hole = 30;

}  // namespace

Problem random_problem(Random& random, int min_distance) {
    assert(min_distance >= 0 && min_distance <= greatest_distance);
    const Lengths lengths(statement_lengths.begin(), statement_lengths.end());
    const auto hole_around = [&](Cell cell) {
        return statement_size.around(cell, std::max(min_distance - 1, 0));
    };
    const std::vector<Cell> far_cells = cells_where(statement_size.cells(), [&](Cell cell) {
        return hole_around(cell).size() <= largest_hole;
    });

    while (true) {
        const Cell far = random.pick(far_cells);
        FreeWater water(statement_size);
        if (min_distance > 0) water.close(hole_around(far));
        std::optional<Fleet> fleet = search_fleet(water, lengths, random, 200);
        if (!fleet) continue;

        random.shuffle(*fleet);
        std::vector<Cell> shots =
            cells_where(statement_size.cells(), [far](Cell cell) { return cell != far; });
        random.shuffle(shots);
        shots.insert(shots.begin(), far);
        return {*fleet, shots};
    }
}

}  // namespace barquitos
