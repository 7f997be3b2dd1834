// What a folder of reports remembers between runs, in its file .barquitos-reports.
#pragma once

#include <optional>
#include <set>

#include "common/random.hpp"
#include "tester/findings/finding.hpp"

namespace barquitos {

constexpr const char* marks_path = "marks.csv";

// The latest result of one source.
struct Result {
    std::string report;       // the path of its report, inside the folder
    std::string owner;        // the student's identity in Moodle, or empty outside Moodle
    std::string source;       // the path of the source, inside its download
    std::string location;     // the path from the folder to the source
    std::string fingerprint;  // of its report
    Words row;                // of marks.csv
    std::string source_fingerprint = {};  // empty in format 1
};

struct Ledger {
    std::optional<Seed> seed;
    std::string marks_fingerprint;
    std::vector<Result> results;
    // The path and fingerprint of every text that a run has written. Any other is a person's.
    std::set<std::pair<std::string, std::string>> written;
};

std::string fingerprint_of(std::string_view bytes);

std::string ledger_text(const Ledger& ledger);

// Nothing if someone has changed the text.
std::optional<Ledger> parse_ledger(const std::string& text);

}  // namespace barquitos
