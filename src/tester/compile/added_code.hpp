// The C++ that `test` compiles along with a student's source. It keeps to C++11.
#pragma once

#include <string>
#include <vector>

#include "tester/run/stamp.hpp"

namespace barquitos::added_code {

// Goes before the source, so that probe_ runs before the student's globals are made. Homebrew's
// g++ has no constructor priorities, but every compiler keeps the order within one file. It
// includes nothing, or it would hide an #include that the source lacks.
constexpr std::string_view prepended = R"(#pragma GCC system_header
namespace barquitos_appended { bool probe_(); static const bool probed_ = probe_(); }
)";

// Stands for the code that Jutge.org appends. It includes the same headers, and there <signal.h>
// brings in <unistd.h>. Its names end in _, so that no macro of the student's replaces them.
// Only a source that `may_read_on` is suspected of that when it fails after its input has ended.
inline std::string appended(bool may_read_on) {
    return R"(#pragma GCC system_header
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <signal.h>
#include <unistd.h>
namespace barquitos_appended {
#ifdef _LIBCPP_VERSION
// libc++ ignores sync_with_stdio, so cin and cout get buffers of their own, as with libstdc++.
struct Buffer_ : std::streambuf {
    char bytes_[8191];
    Buffer_() { setp(bytes_, bytes_ + sizeof bytes_); }
    signed sync() override {
        if (::write(1, bytes_, pptr() - bytes_) < 0) return -1;
        setp(bytes_, bytes_ + sizeof bytes_);
        return 0;
    }
    int_type overflow(int_type byte_) override { return sync() == 0 ? sputc(byte_) : EOF; }
    int_type underflow() override {
        const long count_ = ::read(0, bytes_, sizeof bytes_);
        if (count_ <= 0) return EOF;
        setg(bytes_, bytes_, bytes_ + count_);
        return sgetc();
    }
};
#endif
#ifndef __OPTIMIZE__
// Stops a checked build as cout gets a given byte, so that a sanitizer names the line.
struct Counter_ : std::streambuf {
    std::streambuf* next_ = std::cout.rdbuf(this);
    long left_ = std::atol(std::getenv("BARQUITOS_LAST_BYTE"));
    int_type overflow(int_type byte_) override {
        next_->sputc(byte_);
        if (left_-- == 0) next_->pubsync(), std::abort();
        return byte_;
    }
};
#endif
struct StartUp {
    StartUp() {
        std::ios::sync_with_stdio(false);
        std::cin.tie(nullptr);
#ifdef _LIBCPP_VERSION
        std::cin.rdbuf(new Buffer_);
        std::cout.rdbuf(new Buffer_);
#endif
#ifndef __OPTIMIZE__
        if (std::getenv("BARQUITOS_LAST_BYTE")) new Counter_;
#endif
#ifdef _WIN32
        ::signal(SIGABRT, [](signed) { __builtin_trap(); });
#endif
    }
} start_up;
// The sanitizers call these before they report.
extern "C" void __asan_on_error() {
    if (std::cin.eof() && std::cin.fail()) )" +
           (may_read_on ? code_to_tell(Fact::input_ended) : "{}") + R"(
}
extern "C" void __ubsan_on_report() { __asan_on_error(); }
// Shows that a build starts, before any code of the student's runs, and whether memory is limited.
bool probe_() {
    const char* const question_ = std::getenv("BARQUITOS_PROBE");
    if (!question_) return false;
    void* volatile block_ = std::malloc(*question_ == 'm' ? 200 << 20 : 1);
    std::fputs(block_ ? "unlimited" : "limited", stdout);
    std::exit(0);
}
}
)";
}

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

// A build with -fsanitize-coverage=trace-pc calls this at each step. After many steps or much
// memory, the outermost function that still takes any is the one with the endless loop, and the
// program is stopped there. Only AddressSanitizer counts the memory, and a Mac's linker refuses
// even a weak mention of a function that no library has.
inline std::string loop_watcher(bool has_address_sanitizer) {
    const std::string body = has_address_sanitizer ? ";" : " { return 0; }";
    return R"(#include <stdio.h>
#include <stdlib.h>
extern "C" size_t __sanitizer_get_current_allocated_bytes())" +
           body + R"(
static void stop(int = 0) {
    )" + code_to_tell(Fact::endless_loop) +
           R"(
    // Without AddressSanitizer, g++ prints the stack only for a fault such as this overflow.
    volatile int largest = __INT_MAX__;
    largest = largest + 1;
    abort();
}
#ifndef _WIN32
#include <signal.h>
#include <sys/time.h>
// An empty loop takes no step, so the processor's time stops that one.
static const itimerval three_seconds = {{0, 0}, {3, 0}};
static const int timer = (signal(SIGVTALRM, stop), setitimer(ITIMER_VIRTUAL, &three_seconds, 0));
#endif
struct Place { char* frame; char* code; };
static Place outermost, target;
static unsigned long steps, patience = 50000000, window = 5000000;
extern "C" void __sanitizer_cov_trace_pc() {
    if (++steps % 256 == 0 && __sanitizer_get_current_allocated_bytes() > 256 << 20)
        patience = 0, window = 1000;
    if (steps < patience) return;
    const Place here = {(char*)__builtin_frame_address(0), (char*)__builtin_return_address(0)};
    if (here.frame == target.frame && here.code == target.code) stop();
#ifdef __clang__
    const bool is_nearer_condition = here.code < outermost.code;
#else
    const bool is_nearer_condition = here.code > outermost.code;  // g++ puts it after the body
#endif
    if (here.frame > outermost.frame || (here.frame == outermost.frame && is_nearer_condition)) {
        outermost = here;
    }
    if (steps % window == window - 1) {
        target = outermost;
        outermost = Place();
    }
}
)";
}

// Asks the compiler whether the name @ is the board's type. It compiles whatever @ is:
// - If the student has no such name, ::@ finds the struct, which a using-directive brings in.
// - If it is a type, the template is chosen, and returns whether it is the right one.
// - If it is a variable, the template does not fit, and the other function returns false_type.
constexpr std::string_view typedef_question = R"(#undef @
namespace barquitos_fallback { struct @; }
template <class Any_> auto is_board_@_(Any_*) -> decltype(Any_::template ask_< ::@>());
std::false_type is_board_@_(...);
)";
constexpr std::string_view name_if_board =
    R"(decltype(is_board_@_((Asker_*)0))::value ? "@" : "", )";

// Counts the steps of a pass over the board, and tells which of the names are the board's type. All
// that can comes before the source, out of reach of its macros.
inline std::string around_source(const std::vector<std::string>& names) {
    std::string questions;
    std::string answers;
    for (const std::string& name : names) {
        questions += replace_all(std::string(typedef_question), "@", name);
        answers += replace_all(std::string(name_if_board), "@", name);
    }
    return R"(#include <cstdio>
#include <cstdlib>
#include <vector>
extern "C" { extern volatile unsigned long long barquitos_steps; }
namespace barquitos_fallback {}
namespace barquitos_counting {
typedef std::vector<std::vector<bool>> Wanted;
struct Asker_ { template <class Type> static std::is_same<const Type, const Wanted> ask_(); };
typedef const char* const Name_;
extern Name_ typedefs_[];
volatile int side = 10, ships;
template <class Cells> unsigned steps_of_pass(const Cells& cells) {
    const auto before = barquitos_steps;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            if (cells[row][column]) ships = ships + 1;
    return barquitos_steps - before;
}
bool tell() {
    if (!std::getenv("BARQUITOS_PROBE")) return false;
    volatile bool array[10][10] = {};
    const Wanted board(side, std::vector<bool>(side));
)" + code_to_tell(Fact::array_pass, "steps_of_pass(array)") +
           code_to_tell(Fact::board_pass, "steps_of_pass(board)") +
           R"(
    for (Name_* name = typedefs_; *name; ++name) ::fprintf(stderr, ")" +
           start_of(Fact::board_typedef) + R"(%s\n", *name);
    std::exit(0);
}
const bool told = tell();
}
#include "solution.cc"
using namespace barquitos_fallback;
)" + questions +
           "barquitos_counting::Name_ barquitos_counting::typedefs_[] = {" + answers +
           "nullptr};\n";
}

inline std::string step_counter() {
    return R"(#include <stdio.h>
extern "C" { unsigned long long barquitos_steps; }
extern "C" void __sanitizer_cov_trace_pc() { ++barquitos_steps; }
__attribute__((destructor)) static void tell() { )" +
           code_to_tell(Fact::steps, "barquitos_steps") + " }\n";
}

}  // namespace barquitos::added_code
