#include "tester/report/feedback.hpp"

#include <set>

#include "platform/file.hpp"
#include "tester/report/class_report.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/report.hpp"

namespace barquitos {
namespace {

// Each report ends with this command, which is also how a later run knows it for its own.
constexpr std::string_view command_start = "\n  barquitos test --seed ";

// Excel reads a file as UTF-8 only if it starts with a byte-order mark.
std::string marks_header(char separator) {
    return "\xEF\xBB\xBF" +
           replace_all(std::string(csv_columns) + ",student\r\n", ",", std::string(1, separator));
}

bool is_own_file(const std::string& path) {
    if (kind_of_path(path) != PathKind::regular_file) return false;
    const std::string text = read_file(path, megabyte);
    if (extension_of(path) == ".csv") {
        return starts_with(text, marks_header(',')) || starts_with(text, marks_header(';'));
    }
    const std::size_t command = text.rfind(command_start);
    return command != std::string::npos && text.find('\n', command + 1) == text.size() - 1;
}

void refuse_if_in_the_way(const std::string& path) {
    for (std::size_t end = 0; end != std::string::npos;) {
        end = path.find('/', end + 1);
        const std::string part = path.substr(0, end);
        if (kind_of_path(part) == PathKind::nothing ||
            (part == path ? is_own_file(part) : is_folder(part))) {
            continue;
        }
        throw Failure("--reports would have to replace " + visible(part) +
                      ", which it did not write, or which has been added to; move that away, or "
                      "choose another folder");
    }
}

// So that a shell takes it for one word, and never for a command.
std::string shell_word(const std::string& word) {
    const auto is_plain = [](char c) {
        return is_in_name(c) || has_part(".+-/=", std::string(1, c));
    };
    const std::string shown = visible(word);
    return !word.empty() && std::all_of(shown.begin(), shown.end(), is_plain)
               ? shown
               : '\'' + replace_all(shown, "'", "'\\''") + '\'';
}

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

FeedbackFolder::FeedbackFolder(std::string path, const Class& marked, const Translator& words,
                               const TestSettings& settings, Words options)
    : path_(std::move(path)),
      marked_(marked),
      words_(words),
      settings_(settings),
      options_(std::move(options)),
      marks_(marks_header(separator())) {
    if (path_.empty()) throw Failure("--reports needs the name of a folder");
    refuse_if_in_the_way(path_ + "/marks.csv");
    std::set<std::string> paths;
    for (const Submission& submission : marked.submissions) {
        refuse_if_in_the_way(report_path(submission));
        if (paths.insert(report_path(submission)).second) continue;
        throw Failure("two sources would have the report " + visible(report_path(submission)) +
                      "; give test the one folder that holds both");
    }
    make_folders(path_);
}

void FeedbackFolder::add(const Submission& submission, const std::optional<Grade>& grade) {
    const std::string name = submission.no_source ? "solution.cc" : submission.own_name;
    std::string text = words_.line(messages::could_not_test);
    if (submission.no_source) text = sentence_of(words_, *submission.no_source) + '\n';
    if (grade) {
        text = visible(name) + ": " + report(words_, for_its_student(*grade, name), settings_);
    }
    text += '\n' + words_.text(messages::repeat) + std::string(command_start) +
            std::to_string(settings_.seed);
    for (const std::string& option : options_) text += ' ' + shell_word(option);
    const std::string path = report_path(submission);
    refuse_if_in_the_way(path);  // it may have come into being meanwhile
    make_folders(path.substr(0, path.rfind('/')));
    replace_file(path, text + ' ' + shell_word((name[0] == '-' ? "./" : "") + name) + '\n');

    Words cells = csv_cells(submission, grade);
    cells.push_back(moodle_name_in(submission.path).value_or(MoodleName()).student);
    marks_ += csv_row(cells, separator());
}

void FeedbackFolder::finish() const {
    refuse_if_in_the_way(path_ + "/marks.csv");
    replace_file(path_ + "/marks.csv", marks_);
    for (const std::string& file : files_under(path_)) {
        const std::optional<MoodleName> owner = moodle_name_in(file);
        bool is_marked = false;
        bool is_current = false;
        for (const Submission& submission : marked_.submissions) {
            const std::optional<MoodleName> student = moodle_name_in(submission.inner_path);
            if (!owner || !student || student->id != owner->id) continue;
            is_marked = true;
            is_current = is_current || is_same_file(file, report_path(submission));
        }
        if (is_marked && !is_current && is_own_file(file)) remove_file(file);
    }
}

}  // namespace barquitos
