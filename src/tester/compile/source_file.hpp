// A student's source file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tester/findings/patterns.hpp"

namespace barquitos::tester {

// Each name, number and operator of the code, with one space on either side. So " scanf (" is
// found however it was spaced, and is not found in "sscanf(".
std::string tokens_in(std::string_view code);

// The statement at a column of a line, such as that of an error. It goes on to the line's end.
struct Statement {
    bool has(std::string_view patterns) const {
        return matches(before + after.substr(1), patterns);
    }

    // As tokens_in writes them.
    std::string before;
    std::string after;
    // Single tokens, which are empty where the line has none.
    std::string first;
    std::string previous;
    std::string current;  // at the column
    bool is_in_parentheses = false;
    bool has_comma_in_index = false;  // t[i, j]
    bool has_empty_body = false;      // if (a);
};

struct SourceFile {
    SourceFile(std::string student_name, std::string copy_path, std::string bytes);

    // All are empty if there is no such line.
    std::string line(LineNumber number) const;
    std::string code(LineNumber number) const;
    std::string tokens(LineNumber number) const { return tokens_in(code(number)); }

    Statement statement_at(LineNumber number, std::size_t column) const;

    // Returns the numbers of all the lines that the statement on that line takes, up to five.
    std::vector<LineNumber> lines_of_statement(LineNumber number) const;

    // Has the function with that line a loop on it, or above it?
    bool has_loop_above(LineNumber number) const;

    // The first line whose tokens match the patterns.
    std::optional<LineNumber> find(std::string_view patterns) const;

    // In the whole of its code.
    std::ptrdiff_t count(char mark) const;

    std::string name;  // the student's
    std::string copy;  // the path that the tools were given
    std::string text;
    std::vector<std::string> lines;
    std::vector<std::string> code_lines;
};

}  // namespace barquitos::tester
