// The first line has the format's version, and the fingerprint of the rest. Then each field ends in
// a NUL, the one byte that no path can hold. Each record starts with its tag, and each cell of a
// row ends in a tab.
#include "tester/report/ledger.hpp"

#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

std::string first_line(int version, std::string_view fields) {
    return "barquitos reports " + std::to_string(version) + ' ' + fingerprint_of(fields) + '\n';
}

Ledger from_records(const Words& fields) {
    Ledger ledger;
    for (std::size_t at = 0; at < fields.size();) {
        const auto next = [&] { return fields.at(at++); };
        const std::string tag = next();
        if (tag == "seed") ledger.seed = parse_integer<Seed>(next());
        if (tag == "language") ledger.language = language_named(next());
        if (tag == "written") ledger.written.insert({next(), next()});
        if (tag == "result") {
            ledger.results.push_back(
                {next(), next(), next(), next(), row_from(split(next(), '\t'))});
        }
    }
    return ledger;
}

}  // namespace

// The fingerprint is the 64-bit FNV-1a hash.
std::string fingerprint_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return std::to_string(hash);
}

std::string ledger_text(const Ledger& ledger) {
    Words fields;
    if (ledger.seed) append(fields, {"seed", std::to_string(*ledger.seed)});
    if (ledger.language) {
        append(fields, {"language", std::string(edition_of(*ledger.language).code)});
    }
    for (const SavedResult& one : ledger.results) {
        append(fields, {"result", one.report, one.source, one.location, one.fingerprint,
                        join(cells_of(one.row), "\t") + '\t'});
    }
    for (const auto& [path, fingerprint] : ledger.written) {
        append(fields, {"written", path, fingerprint});
    }
    const std::string text = join(fields, {"\0", 1}) + '\0';
    return first_line(4, text) + text;
}

std::optional<Ledger> parse_ledger(const std::string& text, const ReportReader& report_at) {
    std::string_view fields = text;
    const std::string_view first = take_line(fields);
    for (const int version : {1, 2, 3, 4}) {
        if (first != first_line(version, fields)) continue;
        const Words all = split(fields, '\0');
        return version == 4 ? from_records(all) : old_ledger(version, all, report_at);
    }
    return std::nullopt;
}

}  // namespace barquitos::tester
