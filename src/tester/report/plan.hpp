// The plan says what a run of --reports does to its folder. Making it touches no file.
//
// As dpkg does with a configuration file, the plan leaves alone a file that a person has changed,
// and puts the new version beside it.
#pragma once

#include <map>

#include "tester/report/update.hpp"

namespace barquitos::tester {

struct FileOnDisk {
    std::string fingerprint;  // empty for a link, a folder, or a file that cannot be read
    bool is_locked = false;   // another program has it open, or it is read-only
};

struct Folder {
    Ledger ledger;
    std::map<std::string, FileOnDisk> files;  // by their paths inside it
    std::set<std::string> gone = {};          // the reports whose source is not in the download
    std::string marks = {};                   // the text of marks.csv
};

enum class Action { keep, write, remove };

struct Step {
    Action action;
    std::string path;
    std::string text = {};
    std::string beside = {};  // the usual path, if an edited or locked file there diverts this one
};

struct Plan {
    std::vector<Step> steps;
    Ledger ledger;  // once they are carried out
    std::vector<Change> changes;
    std::set<std::string> rows_to_copy;  // the reports whose row marks.csv lacks
    Words left_behind;                   // edited reports of sources that are gone
};

Plan plan(const Folder& on_disk, const std::vector<NewResult>& tested, Language language);

// Returns the path of the report on a file, so "ana/a.py" gives "ana/a.py.txt".
std::string report_path(const std::string& path);

// Returns the path for a new version of a file, so "marks.csv" gives "marks.new.csv".
std::string path_beside(const std::string& path);

}  // namespace barquitos::tester
