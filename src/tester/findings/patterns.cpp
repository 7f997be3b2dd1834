#include "tester/findings/patterns.hpp"

#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// libstdc++ shows the index -1 as an unsigned number.
std::string value_of(std::string_view text) {
    const std::optional<std::uint64_t> number = parse_integer<std::uint64_t>(text);
    return number ? std::to_string(static_cast<std::int64_t>(*number))
                  : visible(text.substr(0, 60));
}

// The values, if the text has the pattern's pieces in order. It never backtracks, as std::regex
// would: the text is long, and outside our control.
std::optional<std::vector<Value>> match(std::string_view text, std::string_view pattern) {
    std::vector<Value> values;
    for (bool is_value = false; !pattern.empty();) {
        const std::string_view piece =
            take_while(pattern, [](char c) { return c != '*' && c != '{'; });
        const std::size_t start = text.find(piece);
        if (start == std::string_view::npos) return std::nullopt;
        if (is_value) values.emplace_back(value_of(trimmed(text.substr(0, start))));
        text.remove_prefix(start + piece.size());
        is_value = pattern.substr(0, 2) == "{}";
        pattern.remove_prefix(std::min<std::size_t>(is_value ? 2 : 1, pattern.size()));
    }
    return values;
}

std::optional<std::vector<Value>> match_any(std::string_view text, std::string_view patterns) {
    for (const std::string& pattern : split(patterns, '|')) {
        if (auto values = match(text, pattern)) return values;
    }
    return std::nullopt;
}

}  // namespace

bool matches(std::string_view text, std::string_view patterns) {
    return match_any(text, patterns).has_value();
}

std::optional<Finding> recognise(std::string_view text, std::initializer_list<Pattern> table) {
    for (const Pattern& row : table) {
        if (const auto values = match_any(text, row.text)) return Finding(row.kind, *values);
    }
    return std::nullopt;
}

// The last such name counts, since a folder's comes before the file's.
std::optional<LineNumber> line_named_in(std::string_view message) {
    return number_after(message, "solution.cc:");
}

}  // namespace barquitos::tester
