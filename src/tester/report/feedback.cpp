#include "tester/report/feedback.hpp"

#include <thread>

#include "common/failure_reasons.hpp"
#include "platform/paths.hpp"
#include "tester/report/class_report.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/news.hpp"
#include "tester/report/report.hpp"

namespace barquitos {
namespace {

// Moodle ignores a file whose name starts with a dot.
constexpr const char* ledger_path = ".barquitos-reports";
constexpr std::string_view seed_option = "  barquitos test --seed ";

// It names the file as its student does. A Python traceback would show the teacher's folders.
Grade for_its_student(Grade grade, const std::string& own_name) {
    if (grade.source) grade.source->name = own_name;
    for (Finding& finding : grade.findings) {
        for (std::string& line : finding.quoted) {
            const std::size_t name = line.find_last_of("/\\", line.rfind('"'));
            if (starts_with(line, "  File \"") && name != std::string::npos) {
                line.erase(8, name - 7);
            }
        }
    }
    return grade;
}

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
    while (!lock_->try_to_take()) std::this_thread::sleep_for(std::chrono::milliseconds(100));
    read_ledger();
    tested_ = identify(marked, ledger_, folder_);
    std::set<std::string> folders = {folder_};
    for (const Tested& one : tested_) {
        std::string path = whole(one.result.report);
        do {
            path.erase(path.rfind('/'));
        } while (path != folder_ && kind_of_path(path) != PathKind::regular_file &&
                 kind_of_path(path) != PathKind::other);
        folders.insert(path);
    }
    for (const std::string& path : folders) require(path, try_writing_in);
}

void FeedbackFolder::read_ledger() {
    const std::string path = whole(ledger_path);
    if (kind_of_path(path) == PathKind::nothing) return;
    const bool is_readable = !file_at(ledger_path)->fingerprint.empty();
    const std::optional<Ledger> ledger =
        is_readable ? parse_ledger(read_file(path, SIZE_MAX)) : std::nullopt;
    if (!ledger) throw Failure(words_.text(messages::changed_ledger, visible(path)));
    ledger_ = *ledger;
    // Format 1 has its seed only in the last line of each report.
    for (const Result& result : ledger_.results) {
        if (ledger_.seed || file_at(result.report).value_or(FileOnDisk()).fingerprint.empty()) {
            continue;
        }
        const std::string text = read_file(whole(result.report), SIZE_MAX);
        std::string_view rest = text;
        rest.remove_prefix(has_part(text, seed_option)
                               ? text.rfind(seed_option) + seed_option.size()
                               : text.size());
        ledger_.seed = parse_integer<Seed>(take_word(rest));
    }
}

void FeedbackFolder::add(const Submission& submission, const std::optional<Grade>& grade,
                         const TestSettings& settings, const Words& options) {
    const std::string& name = submission.own_name;
    Tested& one = tested_[added_++];
    one.is_untested = !grade && !submission.no_source;
    if (submission.no_source) {
        one.text = sentence_of(words_, *submission.no_source) + '\n';
    } else {
        one.text =
            grade ? visible(name) + ": " + report(words_, for_its_student(*grade, name), settings)
                  : words_.line(messages::could_not_test);
        one.text += '\n' + words_.line(messages::repeat) + std::string(seed_option) +
                    std::to_string(settings.seed);
        for (const std::string& option : options) one.text += ' ' + shell_word(option);
        one.text += ' ' + shell_word((name[0] == '-' ? "./" : "") + name) + '\n';
    }
    Words& row = one.result.row = csv_cells(submission, grade);
    row.insert(row.begin() + student_column, submission.owner ? submission.owner->student : "");
    for (std::string& cell : row) cell = visible(cell);
    ledger_.seed = settings.seed;
}

std::string FeedbackFolder::finish() {
    Folder on_disk = as_on_disk();
    while (true) {
        const Plan todo = plan(on_disk, tested_, words_.language());
        // In case this run is killed, the next must know both versions of each file as ours.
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
    // Where an open file can be replaced, saving it from the spreadsheet would undo our change.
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
    Folder folder = {ledger_, {}, without_a_source(tested_, ledger_, folder_)};
    if (!file_at(marks_path).value_or(FileOnDisk()).fingerprint.empty()) {
        folder.marks = read_file(whole(marks_path), SIZE_MAX);
    }
    Words homes = {marks_path};
    for (const Result& old : ledger_.results) homes.push_back(old.report);
    for (const Tested& one : tested_) homes.push_back(one.result.report);
    for (const std::string& home : homes) {
        for (std::string path = home;; path = path_beside(path)) {
            const std::optional<FileOnDisk> file = file_at(path);
            if (file) folder.files[path] = *file;
            if (!file && path != home) break;
        }
    }
    return folder;
}

// False if the file has been changed since the plan was made, or cannot be replaced.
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

}  // namespace barquitos
