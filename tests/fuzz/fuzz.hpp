// The fuzz targets. NAME_fuzz.cpp defines try_NAME, which aborts where a promise breaks.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace barquitos::fuzz {

void try_battleship(const std::string& input);
void try_check(const std::string& input);
void try_errors(const std::string& input);
void try_flood(const std::string& input);
void try_judge(const std::string& input);
void try_keys(const std::string& input);
void try_load(const std::string& input);
void try_mines(const std::string& input);
void try_output(const std::string& input);
void try_validate(const std::string& input);

inline void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

inline bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

}  // namespace barquitos::fuzz
