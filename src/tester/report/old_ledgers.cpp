// This file reads the .barquitos-reports of earlier releases, whose fields have no tags.
#include "tester/report/ledger.hpp"

namespace barquitos::tester {
namespace {

// Format 1 has four fields per file: path, fingerprint, owner (in Moodle) or location, and row.
Ledger from_version_1(const Words& fields) {
    Ledger ledger;
    for (std::size_t at = 0; at + 4 <= fields.size(); at += 4) {
        const std::string& path = fields[at];
        ledger.written.emplace(path, fields[at + 1]);
        if (fields[at + 3].empty()) continue;
        ledger.results.push_back({path, from_moodle_name(path.substr(0, path.rfind(".txt"))),
                                  has_part(path, moodle_mark) ? "" : fields[at + 2], "",
                                  row_from(split(fields[at + 3], '\t'))});
    }
    return ledger;
}

// These have the seed, the results, and what was written, with an empty field after each list.
// Version 2 also has the fingerprints of marks.csv and of each report, and version 3 has a third
// list. None of those is needed now.
Ledger from_version_2_or_3(int version, const Words& fields) {
    Ledger ledger = {parse_integer<Seed>(fields.at(0))};
    const std::size_t unused = version == 2 ? 1 : 0;
    std::size_t at = 1 + unused;
    for (; !fields.at(at).empty(); at += 6 + unused) {
        ledger.results.push_back({fields.at(at), fields.at(at + 2), fields.at(at + 3),
                                  fields.at(at + 5 + unused),
                                  row_from(split(fields.at(at + 4 + unused), '\t'))});
    }
    for (++at; at < fields.size() && !fields[at].empty(); at += 2) {
        ledger.written.emplace(fields[at], fields.at(at + 1));
    }
    return ledger;
}

// Those releases ended each report with these words, and then the seed.
constexpr Message old_ending = {"misma prueba:\n  barquitos test --seed ",
                                "test yourself:\n  barquitos test --seed ",
                                "mateixa prova:\n  barquitos test --seed "};

}  // namespace

Ledger old_ledger(int version, const Words& fields, const ReportReader& report_at) {
    Ledger ledger = version == 1 ? from_version_1(fields) : from_version_2_or_3(version, fields);
    for (const SavedResult& result : ledger.results) {
        const std::string text = report_at(result.report);
        for (const Edition& edition : editions) {
            const std::string ending = old_ending.in(edition.language);
            if (!has_part(text, ending)) continue;
            std::string_view rest =
                std::string_view(text).substr(text.rfind(ending) + ending.size());
            if (!ledger.seed) ledger.seed = parse_integer<Seed>(take_word(rest));
            ledger.language = edition.language;
            return ledger;
        }
    }
    return ledger;
}

}  // namespace barquitos::tester
