// A student's source file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/stream.hpp"

namespace barquitos {

enum class Syntax { cpp, python };

// The text with spaces in place of its comments, and of all that stands between quotes. The quotes
// stay.
std::string code_in(std::string_view text, Syntax syntax);

// Each name, number and operator of the code, with one space on either side. So " scanf (" is
// found however it was spaced, and is not found in "sscanf(".
std::string tokens_in(std::string_view code);

struct SourceFile {
    SourceFile(std::string student_name, std::string copy_path, std::string bytes);

    // Both are empty if there is no such line.
    std::string line(LineNumber number) const;
    std::string code(LineNumber number) const;

    // The tokens of the line, from the statement that has the column: "^ cout << a @ b ; $". The @
    // is at the column, and "inside" follows if that is in parentheses. A comma between [ and ] is
    // written [,] and a semicolon right after the condition of an if or a loop is written (;).
    std::string statement_at(LineNumber number, std::size_t column) const;

    // The first line whose tokens match the patterns.
    std::optional<LineNumber> find(std::string_view patterns) const;

    std::string name;  // the student's
    std::string copy;  // the path that the tools were given
    std::string text;
    std::vector<std::string> lines;
    std::vector<std::string> code_lines;
};

}  // namespace barquitos
