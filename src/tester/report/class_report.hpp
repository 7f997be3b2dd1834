// These functions present a class's grades as a table to read, or as CSV for a spreadsheet.
#pragma once

#include <optional>
#include <string>

#include "common/language.hpp"
#include "tester/grade/grade.hpp"
#include "tester/grade/submissions.hpp"
#include "tester/report/row.hpp"

namespace barquitos::tester {

// In all of these, a submission has no grade if it has no source, or the machine could not test it.
std::string table_line(const Translator& words, const Submission& submission,
                       const std::optional<Grade>& grade);

// `grades` are in the order of the submissions.
std::string totals(const Translator& words, const Class& marked,
                   const std::vector<std::optional<Grade>>& grades, Seed seed);

Row row_of(const Submission& submission, const std::optional<Grade>& grade);
std::string csv_row(Words cells, char separator = ',');

}  // namespace barquitos::tester
