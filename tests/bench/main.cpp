// Usage: benchmark [PART]
#include <array>
#include <cstdio>
#include <exception>
#include <string_view>

#include "parts.hpp"

int main(int argc, char** argv) try {
    using namespace barquitos::bench;
    struct Part {
        std::string_view name;
        void (*run)();
    };
    const std::array parts = {Part{"judge", bench_judge}, Part{"tester", bench_tester},
                              Part{"slips", bench_slips}, Part{"battleship", bench_battleship},
                              Part{"mines", bench_mines}};
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    bool found = false;
    for (const Part& part : parts) {
        if (argc > 1 && part.name != argv[1]) continue;
        part.run();
        found = true;
    }
    if (!found) std::fprintf(stderr, "benchmark: no part is called %s\n", argv[1]);
    return found ? 0 : 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "benchmark: %s\n", error.what());
    return 2;
}
