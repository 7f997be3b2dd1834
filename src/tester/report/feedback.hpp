// A FeedbackFolder is what a teacher hands back: a report for each submission, and marks.csv.
// plan.hpp decides what happens to each file.
#pragma once

#include "platform/file.hpp"
#include "tester/grade/grade.hpp"
#include "tester/report/plan.hpp"
#include "tester/report/resubmissions.hpp"

namespace barquitos::tester {

class FeedbackFolder {
public:
    // This waits for any other run on the folder, and says so on `err`. It throws Failure if the
    // folder cannot be written.
    FeedbackFolder(std::string folder, const Class& marked, const Translator& words, Sink& err);

    std::optional<Seed> seed() const { return ledger_.seed; }

    // This must be called for each submission, in order. `options` are what a student must give
    // `test`, besides the seed, to repeat the test.
    void add(const Submission& submission, std::optional<Grade> grade, const TestSettings& settings,
             const Words& options);

    // Only this writes the reports, marks.csv and the ledger, so a run that stops earlier changes
    // none of them. It returns what the teacher should know, and may throw Failure.
    std::string finish();

private:
    std::string whole(const std::string& path) const { return folder_ + '/' + path; }
    void read_ledger();
    std::string text_at(const std::string& path) const;
    std::optional<FileOnDisk> file_at(const std::string& path) const;
    Folder as_on_disk() const;
    bool carry_out(const Step& step, const Folder& on_disk) const;
    void save(const Ledger& ledger) const;
    [[noreturn]] void fail_to_write(const std::string& path, const Failure& failure) const;

    std::string folder_;
    const Translator& words_;
    std::optional<FolderLock> lock_;
    Ledger ledger_;
    std::vector<NewResult> tested_;
    std::set<std::string> gone_;  // the reports whose source is not in the download
    std::size_t added_ = 0;       // how many of `tested_` have their row and their text
};

}  // namespace barquitos::tester
