// A student's program for `barquitos test` to run. Usage: stand_in BEHAVIOUR
// BEHAVIOUR is one of the ways to misbehave below, one of known_faults, or "right".
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <thread>

#include "support/wrong_solutions.hpp"

int main(int argc, char** argv) {
    const std::string behaviour = argc > 1 ? argv[1] : "right";
    if (behaviour == "reads-nothing") return 0;
    if (behaviour == "sleeps") std::this_thread::sleep_for(std::chrono::minutes(1));
    while (behaviour == "prints-for-ever") std::cout << "a1 tocado!\n";
    while (behaviour == "complains-for-ever") std::cerr << "still here\n";

    const std::string input(std::istreambuf_iterator<char>(std::cin), {});
    const auto shoots = [&](const std::string& cell) {
        return input.find('\n' + cell + '\n') != std::string::npos;
    };
    if ((behaviour == "crashes-at-j10" && shoots("j10")) ||
        (behaviour == "crashes-at-two" && shoots("c3") && shoots("d4"))) {
        std::cerr << "index out of range\n";
#ifdef _WIN32
        std::exit(
            static_cast<int>(0xC0000005));  // an access violation: abort() only gives status 3
#endif
        std::abort();
    }
    if (behaviour == "starts-slowly" && std::remove(argv[2]) == 0) {
        std::this_thread::sleep_for(std::chrono::minutes(1));
    }
    if (behaviour == "writes-a-mark") std::cout << "\xEF\xBB\xBF";
    if (behaviour == "leaks") std::cerr << "==1==ERROR: LeakSanitizer: detected memory leaks\n";
    if (behaviour == "imitates-a-sanitizer") {
        std::cerr << "a.cc:7:3: runtime error: division by zero\n    #0 0x1 in main "
                     "a.cc:7\n\nShadow bytes\n";
    }
    if (behaviour == "imitates-a-sanitizer" || behaviour == "debugs") {
        for (int line = 0; line < 500; ++line) {
            std::cerr << std::string(line % 2 == 0 ? 0 : 900, 'x') + '\n';
        }
    }
    if (behaviour == "debugs") return 0;
    std::string output = barquitos::output_with_fault(behaviour, input);
    while (behaviour == "mixes" && output.find("tocado") != std::string::npos) {
        output.replace(output.find("tocado"), 6, "touched");
    }
    std::cout << output;
    return behaviour == "exits-with-3" ? 3 : 0;
}
