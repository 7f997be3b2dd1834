// This comes first in a checked build with libc++, which checks no index of a vector<bool> before
// its version 20, and no index at all before 15.
#pragma GCC system_header
#include <cstdio>
#include <cstdlib>
#if _LIBCPP_VERSION < 15000
#define _LIBCPP_ASSERT(holds, text) \
    ((holds) ? (void)0 : (std::fputs("Assertion '" #holds "' failed\n", stderr), std::abort()))
#endif
#include <vector>

#define BARQUITOS_CHECK(Vector, Result, qualifier)                                          \
    template <>                                                                             \
    inline Vector::Result Vector::operator[](size_type index) qualifier {                   \
        if (index < size()) return begin()[index];                                          \
        std::fprintf(stderr, "out-of-bounds index %zu, but it holds %zu elements\n", index, \
                     size());                                                               \
        std::abort();                                                                       \
    }
BARQUITOS_CHECK(std::vector<bool>, reference, )
BARQUITOS_CHECK(std::vector<bool>, const_reference, const)
BARQUITOS_CHECK(std::vector<std::vector<bool>>, reference, noexcept)
BARQUITOS_CHECK(std::vector<std::vector<bool>>, const_reference, const noexcept)
