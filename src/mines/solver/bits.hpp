// Small sets of cells are kept as bits.
#pragma once

#include <bitset>
#include <cstdint>

namespace barquitos {

inline int bit_count(std::uint64_t bits) { return static_cast<int>(std::bitset<64>(bits).count()); }

}  // namespace barquitos
