// The folder that a teacher hands back: a report for each submission, and marks.csv.
#pragma once

#include "tester/grade/grade.hpp"
#include "tester/grade/submissions.hpp"

namespace barquitos {

class FeedbackFolder {
public:
    // Writes nothing yet. Throws Failure if a file that an earlier run did not write is in the way.
    // `options` are those that a student must give `test`, besides the seed, to repeat a test.
    FeedbackFolder(std::string path, const Class& marked, const Translator& words,
                   const TestSettings& settings, Words options);

    void add(const Submission& submission, const std::optional<Grade>& grade);
    // Writes marks.csv, and removes the reports of files that these students no longer have.
    void finish() const;

private:
    std::string report_path(const Submission& submission) const {
        return path_ + '/' + submission.inner_path + ".txt";
    }
    char separator() const { return words_.language() == Language::en ? ',' : ';'; }

    std::string path_;
    const Class& marked_;
    const Translator& words_;
    const TestSettings& settings_;
    Words options_;
    std::string marks_;
};

}  // namespace barquitos
