// A count of layouts, with a double's precision but not its limit: a 99 x 99 board has up to
// 10^2948 of them, and a double stops at 10^308. It is 0 only if the true count is.
#pragma once

#include <cmath>

namespace barquitos::mines {

class BigCount {
public:
    BigCount() = default;
    explicit BigCount(double value) : BigCount(value, 0) {}

    bool is_zero() const { return mantissa_ == 0; }

    friend BigCount operator*(BigCount a, BigCount b) {
        return {a.mantissa_ * b.mantissa_, a.exponent_ + b.exponent_};
    }

    friend BigCount operator+(BigCount a, BigCount b) {
        if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
        const int exponent = a.exponent_ > b.exponent_ ? a.exponent_ : b.exponent_;
        return {a.scaled_to(exponent) + b.scaled_to(exponent), exponent};
    }

    BigCount& operator+=(BigCount other) { return *this = *this + other; }

    // May round to 0 or to infinity.
    friend double operator/(BigCount a, BigCount b) {
        return a.scaled_to(b.exponent_) / b.mantissa_;
    }

private:
    // The exponent moves in steps so large that most sums need no scaling.
    static constexpr int step_bits = 256;
    static constexpr double step = 0x1p256;

    BigCount(double mantissa, int exponent) : mantissa_(mantissa), exponent_(exponent) {
        for (; mantissa_ >= step; ++exponent_) mantissa_ /= step;
        for (; mantissa_ < 1 && mantissa_ > 0; --exponent_) mantissa_ *= step;
    }

    double scaled_to(int exponent) const {
        return exponent == exponent_ ? mantissa_
                                     : std::ldexp(mantissa_, step_bits * (exponent_ - exponent));
    }

    double mantissa_ = 0;
    int exponent_ = 0;
};

}  // namespace barquitos::mines
