// How well and how fast the hints play, and how fast no-guess boards are made.
#include <sys/resource.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <filesystem>

#include "measure.hpp"
#include "mines/solver/hint.hpp"
#include "mines/solver/no_guess.hpp"
#include "mines/solver/reasons.hpp"
#include "parts.hpp"

namespace barquitos::bench {
namespace {

using namespace mines;

struct Board {
    const char* name;
    Size size;
    int mine_count;
    int boards_for_tatham;  // about two seconds' worth
};

constexpr std::array<Board, 4> boards = {{{"beginner", {9, 9}, 10, 8000},
                                          {"intermediate", {16, 16}, 40, 1500},
                                          {"expert", {16, 30}, 99, 500},
                                          {"16 x 30 with 170", {16, 30}, 170, 50}}};

// A hint gives a safe cell while there is one, and their order changes nothing. So opening them all
// at once plays the same game, in a fraction of the time.
void open_deduced_cells(Minefield& field) {
    Deducer deducer(clues_of(field));
    while (const std::optional<Cell> cell = deducer.next_safe()) {
        field.play(Action::open, *cell);
        deducer.open(*cell, field.mines_around(*cell));
    }
}

// Opens 4 4, and then whatever the hint says. No tuning has used these seeds.
void print_win_rate(const Board& board, int count) {
    constexpr Seed first_seed = 20'000'000;
    std::vector<double> times;
    const auto play = [&](Seed seed) {
        Random random(first_seed + seed);
        Minefield field(board.size, board.mine_count);
        field.lay(random_layout(board.size, board.mine_count, {3, 3}, random));
        field.play(Action::open, {3, 3});
        for (open_deduced_cells(field); !field.is_over();) {
            const Stopwatch stopwatch;
            const Hint hint = hint_for(clues_of(field));
            if (hint.chance > 0) times.push_back(stopwatch.seconds() * 1000);
            field.play(Action::open, hint.cell);
            if (!field.is_over()) open_deduced_cells(field);
        }
        return field.is_won() ? 100 : 0;
    };
    print_mean(("% won by hints of " + std::to_string(count) + ' ' + board.name + " games").c_str(),
               play, count);
    std::printf("    a guess takes %.1f ms at the 99th percentile, and %.0f ms at most\n",
                quantile(times, 0.99), quantile(times, 1));
}

// Scattered or regular open cells tie the whole of 99 x 99 into one frontier.
void print_contrived_hints() {
    double slowest = 0;
    for (int position = 0; position < 200; ++position) {
        Random random(position);
        const Size size = {position % 4 < 2 ? 99 : 3 + random.below(20), 99};
        const int mine_count = size.cell_count() * (10 + random.below(50)) / 100;
        const int percent = 2 + random.below(40);
        const Layout mines = random_layout(size, mine_count, {0, 0}, random);
        Clues clues = {Grid<int>(size, Clues::hidden), mine_count};
        for (const Cell cell : mines.find(size.cells(), false)) {
            const bool is_open = position % 2 == 0 ? random.below(100) < percent
                                                   : cell.row % 2 + cell.column % 2 == 2;
            if (is_open) clues.numbers[cell] = mines.count(size.around(cell), true);
        }
        const Stopwatch stopwatch;
        find_reasons(clues);
        hint_for(clues);
        slowest = std::max(slowest, stopwatch.seconds());
    }
    rusage usage = {};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("200 contrived positions: slowest hint %.0f ms, peak memory %ld MB\n",
                slowest * 1000, usage.ru_maxrss / 1024);
}

void print_generation_rate(const Board& board) {
    const int count = 20 * board.boards_for_tatham;
    const std::clock_t start = std::clock();
    for (int seed = 0; seed < count; ++seed) {
        Random random(seed);
        const Cell first = {random.below(board.size.rows), random.below(board.size.columns)};
        if (!no_guess_layout(board.size, board.mine_count, first, random)) {
            throw std::runtime_error("the search gave up");
        }
    }
    const double ours =
        count * static_cast<double>(CLOCKS_PER_SEC) / static_cast<double>(std::clock() - start);
    std::printf("no-guess boards a CPU-second, %-18s %7.0f", board.name, ours);

    constexpr const char* tatham = "/usr/games/sgt-mines";
    if (std::filesystem::exists(tatham)) {
        const std::string shape = std::to_string(board.size.columns) + 'x' +
                                  std::to_string(board.size.rows) + 'n' +
                                  std::to_string(board.mine_count);
        const Job job = {{tatham, "--generate", std::to_string(board.boards_for_tatham), shape},
                         "/dev/null",
                         "/dev/null"};
        const double theirs = board.boards_for_tatham / measure(job).cpu_seconds;
        std::printf("  Tatham's %5.0f  speed x %.0f", theirs, ours / theirs);
    }
    std::printf("\n");
}

}  // namespace

void bench_mines() {
    std::printf("\nMines: rates, with their standard errors\n");
    print_contrived_hints();  // first, while the peak memory is its own
    for (const Board& board : boards) print_generation_rate(board);
    print_win_rate(boards[0], games);
    print_win_rate(boards[1], games);
    print_win_rate(boards[2], 100'000);
}

}  // namespace barquitos::bench
