// A class's grades as a table to read, or as CSV for a spreadsheet.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/language.hpp"
#include "tester/grade/grade.hpp"

namespace barquitos {

// In all of these, a source has no grade if the machine could not test it.
std::string table_line(const Translator& words, const std::string& name,
                       const std::optional<Grade>& grade);

class Totals {
public:
    void add(const std::optional<Grade>& grade);
    std::string text(const Translator& words, Seed seed) const;
    std::string commonest_causes(const Translator& words) const;

private:
    std::map<std::optional<Verdict>, int> verdicts_;
    Findings causes_;
};

constexpr std::string_view csv_header =
    "file,verdict,finding,line,edition,typedef,steps_near,steps_far,notes\r\n";

std::string csv_row(const std::string& name, const std::optional<Grade>& grade);

}  // namespace barquitos
