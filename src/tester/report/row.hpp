// A Row is one row of the table in --csv and in marks.csv.
#pragma once

#include "tester/findings/finding.hpp"

namespace barquitos::tester {

struct Row {
    std::string file, verdict = {}, finding = {}, line = {}, edition = {}, has_typedef = {},
                      steps_near = {}, steps_far = {}, notes = {};
    std::string student = {};  // only marks.csv has it
    std::string board = {}, hits = {}, distances = {};
};

inline const Row column_names = {"file",    "verdict",    "finding",   "line",  "edition",
                                 "typedef", "steps_near", "steps_far", "notes", "student",
                                 "board",   "hits",       "distances"};

inline constexpr std::array row_fields = {
    &Row::file,        &Row::verdict,    &Row::finding,   &Row::line,  &Row::edition,
    &Row::has_typedef, &Row::steps_near, &Row::steps_far, &Row::notes, &Row::student,
    &Row::board,       &Row::hits,       &Row::distances};

inline Words cells_of(const Row& row, bool with_student = true) {
    Words cells;
    for (const auto field : row_fields) {
        if (with_student || field != &Row::student) cells.push_back(row.*field);
    }
    return cells;
}

// The fields past the last cell stay empty.
inline Row row_from(const Words& cells) {
    Row row;
    for (std::size_t at = 0; at < std::min(cells.size(), row_fields.size()); ++at) {
        row.*row_fields[at] = cells[at];
    }
    return row;
}

}  // namespace barquitos::tester
