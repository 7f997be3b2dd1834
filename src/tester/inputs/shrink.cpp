#include "tester/inputs/shrink.hpp"

namespace barquitos::tester {
namespace {

// Drops each run of `count` shots that the failure does not need. Did any go?
bool drop_runs(Shots& shots, std::size_t count, const FailureTest& fails) {
    const std::size_t before = shots.size();
    for (std::size_t start = 0; start < shots.size();) {
        Shots fewer;
        for (std::size_t index = 0; index < shots.size(); ++index) {
            if (index < start || index >= start + count) fewer.push_back(shots[index]);
        }
        if (!fewer.empty() && fails(fewer)) {
            shots = fewer;
        } else {
            start += count;
        }
    }
    return shots.size() < before;
}

}  // namespace

Shots without_needless(Shots shots, const FailureTest& fails) {
    if (fails({})) return {};
    for (std::size_t count = (shots.size() + 1) / 2; count > 1; count /= 2) {
        drop_runs(shots, count, fails);
    }
    while (drop_runs(shots, 1, fails)) continue;
    return shots;
}

Shots shrink(Shots shots, const Shots& suspects, const FailureTest& fails) {
    if (shots.empty() || fails({})) return {};
    if (shots.size() == 1) return shots;
    for (std::size_t index = 0; index < std::min(suspects.size(), max_shots); ++index) {
        if (fails({suspects[index]})) return {suspects[index]};
    }
    if (shots.size() > max_shots) return shots;

    const Shots all = std::exchange(shots, without_needless(shots, fails));
    // Two shots may fail together although a third, dropped on the way, fails alone.
    for (auto shot = all.begin(); shot != all.end() && shots.size() > 1; ++shot) {
        if (fails({*shot})) return {*shot};
    }
    return shots;
}

}  // namespace barquitos::tester
