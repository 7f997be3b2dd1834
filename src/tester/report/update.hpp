// Decides what a run does to a folder's results, and what the teacher must be told. It is pure.
#pragma once

#include "tester/report/ledger.hpp"

namespace barquitos {

struct HandedInFile {
    std::string path;
    std::string fingerprint;
};

struct Tested {
    Result result;
    std::vector<HandedInFile> files = {};  // its Submission's all_files
    std::string text = {};                 // of its report
    bool is_untested = false;              // through a fault of the machine
};

enum class News {
    changed_row,
    handed_in_again,
    removed_row,
    source_gone,
    result_kept,
    not_unpacked
};

struct Notice {
    News news;
    Result result;
    std::optional<Result> replaced = {};
};

struct Update {
    Ledger ledger;
    std::vector<Tested> reports = {};  // those that the folder should now have
    std::vector<Notice> notices = {};
};

// `gone` has the reports whose source is no longer there.
Update updated(const Ledger& ledger, const std::vector<Tested>& tested,
               const std::set<std::string>& gone);

}  // namespace barquitos
