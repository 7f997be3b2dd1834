// Decides what a run of --reports does to its folder. It touches no file.
//
// As dpkg does with a configuration file, it leaves alone a file that a person has changed, and
// puts the new version beside it.
#pragma once

#include <map>

#include "tester/report/ledger.hpp"

namespace barquitos {

struct FileOnDisk {
    std::string fingerprint;  // empty for a link, a folder, or a file that cannot be read
    bool is_locked = false;   // another program has it open, or it is read-only
};

struct Folder {
    Ledger ledger;
    std::map<std::string, FileOnDisk> files;  // by their paths inside it
    std::set<std::string> orphans;            // the reports that their student's new work outdates
};

struct Tested {
    Result result;
    std::string text;          // of its report
    bool is_untested = false;  // through a fault of the machine
};

enum class Action { keep, write, remove };

struct Step {
    Action action;
    std::string path;
    std::string text = {};
    std::string beside = {};  // the path that it stands in for, if a person's file is there
};

struct Plan {
    std::vector<Step> steps;
    Ledger ledger;                    // once they are carried out
    std::vector<Words> changed_rows;  // and new ones
    std::vector<Words> removed_rows;
    Words left_behind;  // edited reports of sources that are gone
};

Plan plan(const Folder& on_disk, const std::vector<Tested>& tested, Language language);

// The name, with .txt, of the report on a file.
std::string report_path(const std::string& path);

// "marks.new.csv" for "marks.csv".
std::string path_beside(const std::string& path);

// The columns of --csv, with the student's name after `notes`.
constexpr std::size_t student_column = 9;

}  // namespace barquitos
