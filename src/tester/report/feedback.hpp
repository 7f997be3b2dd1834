// The folder that a teacher hands back: a report for each submission, and marks.csv.
//
// A file is replaced or removed only if it is still what an earlier run wrote at that path. The
// reports and rows of students who are not tested stay as they are.
#pragma once

#include <map>
#include <set>

#include "tester/grade/grade.hpp"
#include "tester/grade/submissions.hpp"
#include "tester/report/written_files.hpp"

namespace barquitos {

class FeedbackFolder {
public:
    // Throws Failure if a file is in the way. `options` are those that a student must give `test`,
    // besides the seed, to repeat a test.
    FeedbackFolder(std::string folder, const Class& marked, const Translator& words,
                   const TestSettings& settings, Words options);

    void add(const Submission& submission, const std::optional<Grade>& grade);
    // Only this writes files, so a run that is stopped earlier leaves the folder as it was. Throws
    // Failure if a file has got in the way meanwhile.
    void finish();

private:
    std::string student_of(const Submission& submission) const;
    std::string report_path(const Submission& submission) const;
    bool is_outdated(const WrittenFile& file) const;
    std::optional<std::string> obstacle_to(const std::string& path) const;
    void require_own(const std::set<std::string>& paths) const;

    std::string folder_;
    const Translator& words_;
    const TestSettings& settings_;
    Words options_;
    std::set<std::string> students_;  // those who are tested
    std::set<std::string> paths_;     // all that will be written or removed
    WrittenFiles old_files_;
    WrittenFiles new_files_;
    std::map<std::string, std::string> texts_;  // of the new files, by path
};

// A sentence for each folder whose reports Moodle cannot give to anyone.
std::string reports_that_moodle_drops(const Translator& words, const Class& marked);

}  // namespace barquitos
