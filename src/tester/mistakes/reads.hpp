// This file finds out which cells of its board a program reads while it answers one shot.
#pragma once

#include "tester/run/solution.hpp"

namespace barquitos::tester {

// `watched` runs the same source as `plain`, with watch_reads.h or watch_reads.py added. `failure`
// gives the shot a wrong distance. Returns ship-not-read or ship-read, or else nothing if some of
// the program's reads may be hidden.
std::optional<Finding> reads_for(Cell shot, const JudgedRun& failure, const Solution& watched,
                                 const Solution& plain);

}  // namespace barquitos::tester
