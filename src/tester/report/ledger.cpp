// The first line has the format's version, and the fingerprint of the rest. Then each field ends in
// a NUL, the one byte that no path can hold. Each cell of a row ends in a tab.
#include "tester/report/ledger.hpp"

#include "tester/grade/submissions.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

std::string first_line(int version, std::string_view fields) {
    return "barquitos reports " + std::to_string(version) + ' ' + fingerprint_of(fields) + '\n';
}

// Each file has a path, a fingerprint, an owner or else a location, and a row. It has no seed.
Ledger from_version_1(const Words& fields) {
    Ledger ledger;
    for (std::size_t at = 0; at + 4 <= fields.size(); at += 4) {
        const std::string& path = fields[at];
        ledger.written.emplace(path, fields[at + 1]);
        if (fields[at + 3].empty()) continue;
        const bool is_of_moodle = has_part(path, moodle_mark);
        ledger.results.push_back({path, is_of_moodle ? fields[at + 2] : "",
                                  from_moodle_name(path.substr(0, path.rfind(".txt"))),
                                  is_of_moodle ? "" : fields[at + 2], "",
                                  split(fields[at + 3], '\t')});
    }
    return ledger;
}

// The seed, and then three lists with an empty field between them: the results, what was written,
// and what was handed in. Version 2 lacks the last. It also has the fingerprints of marks.csv and
// of each report, which are no longer used.
Ledger from_version(int version, const Words& fields) {
    Ledger ledger = {parse_integer<Seed>(fields.at(0)), {}, {}, {}};
    const std::size_t unused = version == 2 ? 1 : 0;
    std::size_t at = 1 + unused;
    for (; !fields.at(at).empty(); at += 6 + unused) {
        ledger.results.push_back({fields.at(at), fields.at(at + 1), fields.at(at + 2),
                                  fields.at(at + 3), fields.at(at + 5 + unused),
                                  split(fields.at(at + 4 + unused), '\t')});
    }
    for (Fingerprints* list : {&ledger.written, &ledger.handed_in}) {
        for (++at; at < fields.size() && !fields[at].empty(); at += 2) {
            list->emplace(fields[at], fields.at(at + 1));
        }
    }
    return ledger;
}

}  // namespace

// FNV-1a, with 64 bits.
std::string fingerprint_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return std::to_string(hash);
}

std::string ledger_text(const Ledger& ledger) {
    Words fields = {ledger.seed ? std::to_string(*ledger.seed) : ""};
    for (const Result& one : ledger.results) {
        append(fields, {one.report, one.owner, one.source, one.location, join(one.row, "\t") + '\t',
                        one.fingerprint});
    }
    for (const Fingerprints* list : {&ledger.written, &ledger.handed_in}) {
        fields.emplace_back();
        for (const auto& [name, fingerprint] : *list) append(fields, {name, fingerprint});
    }
    const std::string text = join(fields, {"\0", 1}) + '\0';
    return first_line(3, text) + text;
}

std::optional<Ledger> parse_ledger(const std::string& text) {
    std::string_view fields = text;
    const std::string_view first = take_line(fields);
    if (first == first_line(1, fields)) return from_version_1(split(fields, '\0'));
    for (const int version : {2, 3}) {
        if (first == first_line(version, fields)) return from_version(version, split(fields, '\0'));
    }
    return std::nullopt;
}

}  // namespace barquitos
