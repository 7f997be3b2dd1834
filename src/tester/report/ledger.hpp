// What a folder of reports remembers between runs, in its file .barquitos-reports.
#pragma once

#include <optional>
#include <set>

#include "common/random.hpp"
#include "tester/findings/finding.hpp"

namespace barquitos {

constexpr const char* marks_path = "marks.csv";

// The columns of --csv, with the student's name after `notes`.
constexpr std::size_t student_column = 9;

// The latest result of one source.
struct Result {
    // Outside Moodle, it is the first folder of the source's path. Empty if nothing tells the
    // student.
    std::string student() const {
        return owner.empty() ? source.substr(0, source.find('/') + 1) : owner;
    }

    std::string report;       // the path of its report, inside the folder
    std::string owner;        // the student's identity in Moodle, or empty outside Moodle
    std::string source;       // the path of the source, inside its download
    std::string location;     // the path from the folder to the source; format 1 may lack it
    std::string fingerprint;  // of the source; format 1 lacks it
    Words row;                // of marks.csv
};

using Fingerprints = std::set<std::pair<std::string, std::string>>;  // each after a name

struct Ledger {
    std::optional<Seed> seed;
    std::vector<Result> results;
    Fingerprints written;  // of every text that a run has written, by path; any other is a person's
    Fingerprints handed_in;  // of the files in each student's folder
};

std::string fingerprint_of(std::string_view bytes);

std::string ledger_text(const Ledger& ledger);

// Nothing if someone has changed the text.
std::optional<Ledger> parse_ledger(const std::string& text);

}  // namespace barquitos
