// This stands for the code that Jutge.org appends. It includes the same headers, and there
// <signal.h> brings in <unistd.h>. Its names end in _, so that no macro of the student's replaces
// them. BARQUITOS_MAY_READ_ON is 1 for a source that may go on reading after its input has ended.
#pragma GCC system_header
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>

#include <signal.h>
#include <unistd.h>

#include "tell.h"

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
    int_type overflow(int_type byte_) override { return sync() == 0 ? sputc(char(byte_)) : EOF; }
    int_type underflow() override {
        const long count_ = ::read(0, bytes_, sizeof bytes_);
        if (count_ <= 0) return EOF;
        setg(bytes_, bytes_, bytes_ + count_);
        return sgetc();
    }
};
#endif

#ifndef __OPTIMIZE__
// This stops a checked build as cout gets a given byte, so that a sanitizer names the line.
struct Counter_ : std::streambuf {
    std::streambuf* next_ = std::cout.rdbuf();
    long left_ = std::atol(std::getenv("BARQUITOS_LAST_BYTE"));
    int_type overflow(int_type byte_) override {
        next_->sputc(char(byte_));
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
        if (std::getenv("BARQUITOS_LAST_BYTE")) std::cout.rdbuf(new Counter_);
#endif
#ifdef _WIN32
        ::signal(SIGABRT, [](signed) { __builtin_trap(); });
#endif
    }
} start_up;

#if BARQUITOS_MAY_READ_ON
// The sanitizers call these before they report.
extern "C" void __asan_on_error() {
    if (std::cin.eof() && std::cin.fail()) BARQUITOS_TELL("input-ended", 1);
}
extern "C" void __ubsan_on_report() { __asan_on_error(); }
#endif

// Shows that a build starts, before any code of the student's runs, and whether memory is limited.
bool probe_() {
    const char* const question_ = std::getenv("BARQUITOS_PROBE");
    if (!question_) return false;
    void* volatile block_ = std::malloc(*question_ == 'm' ? 200 << 20 : 1);
    std::fputs(block_ ? "unlimited" : "limited", stdout);
    std::exit(0);
}

}  // namespace barquitos_appended
