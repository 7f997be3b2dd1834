// Random numbers that are the same with every compiler and library. The engine is fixed by the
// standard, but its distributions and std::shuffle are not, so the draws are our own.
#pragma once

#include <cassert>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace barquitos {

using Seed = std::uint64_t;

class Random {
public:
    // Each `stream` of a seed is a sequence of its own, unmoved by draws from the others.
    explicit Random(Seed seed, std::uint64_t stream = 0)
        : engine_(seed + stream * 0x9E3779B97F4A7C15U) {}

    // From 0 to bound - 1, each as likely as any other.
    template <typename Integer>
    Integer below(Integer bound) {
        assert(bound > 0);
        const auto count = static_cast<std::uint64_t>(bound);
        while (true) {
            const std::uint64_t drawn = engine_();
            const std::uint64_t result = drawn % count;
            // Rejection sampling: the last, incomplete run of `count` values favours small results.
            if (drawn - result <= UINT64_MAX - (count - 1)) return static_cast<Integer>(result);
        }
    }

    template <typename Item>
    Item pick(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    // Removes a random item and returns it. The order of the others changes.
    template <typename Item>
    Item take(std::vector<Item>& items) {
        std::swap(items[below(items.size())], items.back());
        const Item item = items.back();
        items.pop_back();
        return item;
    }

    // Fisher-Yates.
    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace barquitos
