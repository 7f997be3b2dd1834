// Texts for tests: a fleet, and the forms that people save a file in.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "barquitos/judge.hpp"
#include "text/strings.hpp"

namespace barquitos {

// The ships of samples/first.inp.
inline const std::string nine_ships =
    "b2 5 h\na9 4 v\nd1 4 v\nd3 3 h\nf3 3 v\ng8 3 h\nd7 2 v\nj1 2 h\nj4 2 h\n";
inline const std::string ten_ships = nine_ships + "j8 2 h\n";

inline std::string core_output(const std::string& input, const Phrases& phrases = spanish) {
    std::istringstream in(input);
    std::ostringstream out;
    judge(in, out, phrases);
    return out.str();
}

inline std::vector<std::string> lines_of(const std::string& text) {
    std::istringstream in(text);
    std::vector<std::string> lines;
    for (std::string line; std::getline(in, line);) lines.push_back(line);
    return lines;
}

// Latin-1 text as UTF-16 with its mark.
inline std::string as_utf16(const std::string& text, bool big_endian = false) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : text) bytes += big_endian ? std::string{0, c} : std::string{c, 0};
    return bytes;
}

// `clean` is ASCII and ends with a newline.
inline std::vector<std::string> saved_forms(const std::string& clean) {
    const std::string crlf = replace_all(clean, "\n", "\r\n");
    const std::string unended = clean.substr(0, clean.size() - 1);
    const std::string latin1_spaces = replace_all(replace_all(clean, " ", "\xA0"), "\n", "\xA0\n");
    return {crlf,
            replace_all(clean, "\n", "\r"),
            unended,
            "\n \n" + replace_all(clean, "\n", " \t\n\n\t "),
            "\xEF\xBB\xBF" + crlf,
            as_utf16(crlf),
            as_utf16(unended, true),
            latin1_spaces,
            as_utf16(latin1_spaces),
            replace_all(latin1_spaces, "\xA0", "\xC2\xA0"),
            replace_all(latin1_spaces, "\xA0", "\xE2\x80\xAF"),
            crlf + "\x1A",
            unended + "\x1A",
            as_utf16(crlf + "\x1A\r\n")};
}

}  // namespace barquitos
