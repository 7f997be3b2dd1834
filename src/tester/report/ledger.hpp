// The ledger is what a folder of reports remembers between runs, in its file .barquitos-reports.
#pragma once

#include <functional>
#include <optional>
#include <set>

#include "common/random.hpp"
#include "tester/grade/student_id.hpp"
#include "tester/report/row.hpp"

namespace barquitos::tester {

constexpr const char* marks_path = "marks.csv";

// A SavedResult is the latest outcome of testing one source.
struct SavedResult {
    std::string report;       // the path of its report, inside the folder
    std::string source;       // the path of the source, inside its download
    std::string location;     // the path from the folder to the source; format 1 may lack it
    std::string fingerprint;  // of the source; format 1 lacks it
    Row row;
    std::optional<StudentId> student = student_of(source);
};

struct Ledger {
    std::optional<Seed> seed = {};
    std::optional<Language> language = {};
    std::vector<SavedResult> results = {};
    // Each entry is a path, and the fingerprint of a text that a run wrote for it. A file with any
    // other text was written or edited by a person.
    std::set<std::pair<std::string, std::string>> written = {};
};

std::string fingerprint_of(std::string_view bytes);

std::string ledger_text(const Ledger& ledger);

// Returns nothing if someone has changed the text. Older formats lack the language, and perhaps the
// seed, so these are recovered from the reports, which `report_at` reads.
using ReportReader = std::function<std::string(const std::string& path)>;
std::optional<Ledger> parse_ledger(const std::string& text, const ReportReader& report_at);

// Returns the ledger that the fields of format 1, 2 or 3 describe.
Ledger old_ledger(int version, const Words& fields, const ReportReader& report_at);

}  // namespace barquitos::tester
