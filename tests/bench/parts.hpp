// The parts of the benchmark. Each prints its own table.
#pragma once

namespace barquitos::bench {

void bench_judge();
void bench_tester();
void bench_slips();
void bench_battleship();
void bench_mines();

}  // namespace barquitos::bench
