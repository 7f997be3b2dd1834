#include "tester/report/feedback.hpp"

#include <thread>

#include "common/failure_reasons.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "tester/report/class_report.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/news.hpp"
#include "tester/report/report.hpp"

namespace barquitos::tester {
namespace {

// Moodle ignores a file whose name starts with a dot.
constexpr const char* ledger_path = ".barquitos-reports";

}  // namespace

FeedbackFolder::FeedbackFolder(std::string folder, const Class& marked, const Translator& words,
                               Sink& err)
    : folder_(std::move(folder)), words_(words) {
    if (folder_.empty()) throw Failure(words_.text(messages::no_folder_name));
    const auto require = [&](const std::string& path, void (*attempt)(const std::string&)) {
        try {
            attempt(path);
        } catch (const Failure& failure) {
            fail_to_write(path, failure);
        }
    };
    require(folder_, make_folders);
    if (!lock_.emplace(folder_).try_to_take()) {
        err.write(words_.line(messages::waiting, visible(folder_)));
    }
    while (!lock_->try_to_take()) {
        DeferredSignals::throw_if_interrupted();
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    read_ledger();
    if (!ledger_.language || !environment_variable("LC_ALL").empty()) {
        ledger_.language = words_.language();
    }
    tested_ = identify(marked, ledger_, folder_);
    gone_ = without_a_source(marked, tested_, ledger_, folder_);
    std::set<std::string> folders = {folder_};
    for (const NewResult& one : tested_) {
        std::string path = whole(one.result.report);
        do {
            path.erase(path.rfind('/'));
        } while (path != folder_ && kind_of_path(path) != PathKind::regular_file &&
                 kind_of_path(path) != PathKind::other);
        folders.insert(path);
    }
    for (const std::string& path : folders) require(path, try_writing_in);
    require(folder_, remove_leftovers_under);
}

void FeedbackFolder::read_ledger() {
    if (kind_of_path(whole(ledger_path)) == PathKind::nothing) return;
    const std::optional<Ledger> ledger =
        parse_ledger(text_at(ledger_path), [&](const std::string& path) { return text_at(path); });
    if (!ledger) throw Failure(words_.text(messages::changed_ledger, visible(whole(ledger_path))));
    ledger_ = *ledger;
}

// Returns the file's text, or "" if it is missing, is a link or cannot be read.
std::string FeedbackFolder::text_at(const std::string& path) const {
    return file_at(path).value_or(FileOnDisk()).fingerprint.empty()
               ? ""
               : read_file(whole(path), SIZE_MAX);
}

void FeedbackFolder::add(const Submission& submission, std::optional<Grade> grade,
                         const TestSettings& settings, const Words& options) {
    const Translator words(*ledger_.language);
    const std::string& name = submission.own_name;
    NewResult& one = tested_[added_++];
    if (grade && grade->source) grade->source->name = name;
    if (submission.no_source) {
        one.text = sentence_of(words, *submission.no_source) + '\n';
    } else {
        one.text = grade ? visible(name) + ": " + report(words, *grade, settings)
                         : words.line(messages::could_not_test);
        one.text += '\n' + words.line(messages::repeat) + "  barquitos test --seed " +
                    std::to_string(settings.seed);
        for (const std::string& option : options) one.text += ' ' + shell_word(option);
        one.text += ' ' + shell_word((name[0] == '-' ? "./" : "") + name) + '\n';
    }
    one.result.row = row_of(submission, grade);
    ledger_.seed = settings.seed;
}

std::string FeedbackFolder::finish() {
    Folder on_disk = as_on_disk();
    while (true) {
        const Plan todo = plan(on_disk, tested_, *ledger_.language);
        // The ledger is saved first, so that old and new files count as ours if this run is killed.
        ledger_.written.insert(todo.ledger.written.begin(), todo.ledger.written.end());
        save(ledger_);
        const auto fails = [&](const Step& step) { return !carry_out(step, on_disk); };
        const auto failed = find_if(todo.steps, fails);
        if (failed == todo.steps.end()) {
            save(todo.ledger);
            return news_of(words_, todo, folder_, ledger_.results.empty());
        }
        // Windows refuses to replace a file that Excel has open, and nothing shows that beforehand.
        on_disk.files[failed->path].is_locked = true;
        for (auto& [path, file] : as_on_disk().files) {
            on_disk.files[path].fingerprint = file.fingerprint;
        }
        on_disk.ledger = ledger_;
    }
}

std::optional<FileOnDisk> FeedbackFolder::file_at(const std::string& path) const try {
    const std::string file = whole(path);
    if (kind_of_path(file) == PathKind::nothing) return std::nullopt;
    if (kind_of_path(file) != PathKind::regular_file || is_link(file)) return FileOnDisk();
    // A lock file means that a spreadsheet has the file open, and saving it would undo our change.
    const std::size_t name = file.rfind('/') + 1;
    const auto exists = [&](const char* before, const char* after) {
        return kind_of_path(file.substr(0, name) + before + file.substr(name) + after) ==
               PathKind::regular_file;
    };
    const bool is_open = exists(".~lock.", "#") || exists("~$", "");
    return FileOnDisk{fingerprint_of(read_file(file, SIZE_MAX)), is_open};
} catch (const Failure&) {
    return FileOnDisk();
}

Folder FeedbackFolder::as_on_disk() const {
    Folder folder = {ledger_, {}, gone_, text_at(marks_path)};
    Words homes = {marks_path};
    for (const SavedResult& old : ledger_.results) homes.push_back(old.report);
    for (const NewResult& one : tested_) homes.push_back(one.result.report);
    for (const std::string& home : homes) {
        for (std::string path = home;; path = path_beside(path)) {
            const std::optional<FileOnDisk> file = file_at(path);
            if (file) folder.files[path] = *file;
            if (!file && path != home) break;
        }
    }
    return folder;
}

// Returns false if the file has changed since the plan was made, or cannot be replaced.
bool FeedbackFolder::carry_out(const Step& step, const Folder& on_disk) const {
    if (step.action == Action::keep) return true;
    const std::string path = whole(step.path);
    const std::optional<FileOnDisk> now = file_at(step.path);
    const auto planned = on_disk.files.find(step.path);
    if (now &&
        (planned == on_disk.files.end() || planned->second.fingerprint != now->fingerprint)) {
        return false;
    }
    try {
        make_folders(path.substr(0, path.rfind('/')));
        step.action == Action::write ? replace_file(path, step.text) : remove_file(path);
    } catch (const Failure& failure) {
        if (!now) fail_to_write(path, failure);
        return false;
    }
    return true;
}

void FeedbackFolder::save(const Ledger& ledger) const try {
    const std::string text = ledger_text(ledger);
    if (file_at(ledger_path).value_or(FileOnDisk()).fingerprint != fingerprint_of(text)) {
        replace_file(whole(ledger_path), text);
    }
} catch (const Failure& failure) {
    fail_to_write(whole(ledger_path), failure);
}

void FeedbackFolder::fail_to_write(const std::string& path, const Failure& failure) const {
    throw Failure(
        words_.text(messages::cannot_write, visible(path), words_.text(reason_of(failure))));
}

}  // namespace barquitos::tester
