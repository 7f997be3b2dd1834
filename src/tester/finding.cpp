#include "tester/finding.hpp"

#include <algorithm>

#include "tester/kinds.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

const Kind& kind_named(std::string_view name) {
    for (const Kind& kind : catalogue::kinds) {
        if (kind.name == name) return kind;
    }
    throw std::logic_error("no kind of finding is called " + std::string(name));
}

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

Finding::Finding(std::string_view name, std::vector<Value> sentence_values)
    : kind(&kind_named(name)), values(std::move(sentence_values)) {}

void add_new_kinds(Findings& findings, const Findings& more) {
    for (const Finding& finding : more) {
        const auto is_alike = [&](const Finding& old) { return old.kind == finding.kind; };
        if (std::none_of(findings.begin(), findings.end(), is_alike)) findings.push_back(finding);
    }
}

bool matches(std::string_view text, std::string_view patterns) {
    return match_any(text, patterns).has_value();
}

std::optional<Finding> recognise(std::string_view text, Origin origin) {
    for (const Kind& kind : catalogue::kinds) {
        if (kind.sign.origin != origin) continue;
        if (const auto values = match_any(text, kind.sign.patterns)) {
            return Finding(kind.name, *values);
        }
    }
    return std::nullopt;
}

}  // namespace barquitos
