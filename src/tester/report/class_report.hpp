// A class's grades as a table to read, or as CSV for a spreadsheet.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/language.hpp"
#include "tester/grade/grade.hpp"
#include "tester/grade/submissions.hpp"

namespace barquitos {

// In all of these, a submission has no grade if it has no source, or the machine could not test it.
std::string table_line(const Translator& words, const Submission& submission,
                       const std::optional<Grade>& grade);

class Totals {
public:
    void add(const Submission& submission, const std::optional<Grade>& grade);
    std::string text(const Translator& words, const Class& marked, Seed seed) const;

private:
    std::string commonest_causes(const Translator& words) const;

    std::map<std::optional<Verdict>, int> verdicts_;
    int without_source_ = 0;
    Findings causes_;
};

constexpr std::string_view csv_columns =
    "file,verdict,finding,line,edition,typedef,steps_near,steps_far,notes";

Words csv_cells(const Submission& submission, const std::optional<Grade>& grade);
std::string csv_row(Words cells, char separator = ',');

}  // namespace barquitos
