// The C++ that `test` compiles along with a student's source. It keeps to C++11.
#pragma once

#include <string_view>

namespace barquitos::added_code {

// Stands for the code that Jutge.org appends. It includes the same headers, and there <signal.h>
// brings in <unistd.h>.
constexpr std::string_view appended = R"(#pragma GCC system_header
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <signal.h>
#include <unistd.h>
namespace barquitos_appended {
#ifdef _LIBCPP_VERSION
// libc++ ignores sync_with_stdio, so cin and cout get buffers of their own, as with libstdc++.
struct Buffer : std::streambuf {
    char bytes[8191];
    Buffer() { setp(bytes, bytes + sizeof bytes); }
    signed sync() override {
        if (::write(1, bytes, pptr() - bytes) < 0) return -1;
        setp(bytes, bytes + sizeof bytes);
        return 0;
    }
    int_type overflow(int_type byte) override { return sync() == 0 ? sputc(byte) : EOF; }
    int_type underflow() override {
        const long count = ::read(0, bytes, sizeof bytes);
        if (count <= 0) return EOF;
        setg(bytes, bytes, bytes + count);
        return sgetc();
    }
};
#endif
struct StartUp {
    StartUp() {
        std::ios::sync_with_stdio(false);
        std::cin.tie(nullptr);
#ifdef _LIBCPP_VERSION
        std::cin.rdbuf(new Buffer);
        std::cout.rdbuf(new Buffer);
#endif
#ifdef _WIN32
        ::signal(SIGABRT, [](signed) { __builtin_trap(); });
#endif
    }
} start_up;
// Shows that a build starts, before any code of the student's runs, and whether memory is limited.
__attribute__((constructor(101))) void probe() {
    const char* const question = std::getenv("BARQUITOS_PROBE");
    if (!question) return;
    void* volatile block = std::malloc(*question == 'm' ? 200 << 20 : 1);
    std::fputs(block ? "unlimited" : "limited", stdout);
    std::exit(0);
}
}
)";

// For the <bits/stdc++.h> that only libstdc++ has.
constexpr std::string_view standard_headers =
    "algorithm any array bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits "
    "clocale cmath complex csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque "
    "exception forward_list fstream functional initializer_list iomanip iostream iterator limits "
    "list locale map memory numeric optional queue random regex set sstream stack stdexcept string "
    "string_view tuple type_traits typeinfo unordered_map unordered_set utility valarray variant "
    "vector";

// Comes first in a checked build with libc++, which checks no index of a vector<bool> before its
// version 20, and no index at all before 15.
constexpr std::string_view libcxx_checks = R"(#pragma GCC system_header
#include <cstdio>
#include <cstdlib>
#if _LIBCPP_VERSION < 15000
#define _LIBCPP_ASSERT(holds, text) \
    ((holds) ? (void)0 : (std::fputs("Assertion '" #holds "' failed\n", stderr), std::abort()))
#endif
#include <vector>
#define BARQUITOS_CHECK(Vector, Result, qualifier) \
    template <> inline Vector::Result Vector::operator[](size_type index) qualifier { \
        if (index < size()) return begin()[index]; \
        std::fprintf(stderr, "out-of-bounds index %zu, but it holds %zu elements\n", index, size()); \
        std::abort(); \
    }
BARQUITOS_CHECK(std::vector<bool>, reference, )
BARQUITOS_CHECK(std::vector<bool>, const_reference, const)
BARQUITOS_CHECK(std::vector<std::vector<bool>>, reference, noexcept)
BARQUITOS_CHECK(std::vector<std::vector<bool>>, const_reference, const noexcept)
)";

// A build with -fsanitize-coverage=trace-pc calls this at each step. After many steps, the
// outermost function that still takes any is the one with the endless loop, and the program is
// stopped there.
constexpr std::string_view loop_watcher = R"(#include <stdio.h>
#include <stdlib.h>
struct Place { char* frame; char* code; };
static Place outermost, target;
static unsigned long steps;
extern "C" void __sanitizer_cov_trace_pc() {
    if (++steps < 50000000) return;
    const Place here = {(char*)__builtin_frame_address(0), (char*)__builtin_return_address(0)};
    if (here.frame == target.frame && here.code == target.code) {
        fputs("barquitos: endless loop\n", stderr);
        abort();
    }
#ifdef __clang__
    const bool is_nearer_condition = here.code < outermost.code;
#else
    const bool is_nearer_condition = here.code > outermost.code;  // g++ puts it after the body
#endif
    if (here.frame > outermost.frame || (here.frame == outermost.frame && is_nearer_condition)) {
        outermost = here;
    }
    if (steps % 5000000 == 4999999) {
        target = outermost;
        outermost = Place();
    }
}
)";

}  // namespace barquitos::added_code
