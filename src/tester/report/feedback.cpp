#include "tester/report/feedback.hpp"

#include "platform/file.hpp"
#include "tester/report/class_report.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/report.hpp"

namespace barquitos {
namespace {

constexpr const char* marks_path = "marks.csv";

// Excel reads a file as UTF-8 only if it starts with a byte-order mark. In Spain it expects
// semicolons.
std::string marks_text(WrittenFiles files, Language language) {
    const char separator = language == Language::en ? ',' : ';';
    std::stable_sort(files.begin(), files.end(),
                     [](const WrittenFile& a, const WrittenFile& b) { return a.path < b.path; });
    std::string text =
        "\xEF\xBB\xBF" +
        csv_row(split(replace_all(std::string(csv_columns), "notes", "notes,student"), ','),
                separator);
    for (const WrittenFile& file : files) {
        if (!file.row.empty()) text += csv_row(split(file.row, '\t'), separator);
    }
    return text;
}

// Moodle ignores a name that starts with . or ~, and no name may have over 255 bytes. A name that
// has to be cut gets a number, which keeps it apart from the others.
std::string report_name(const std::string& name) {
    std::string_view kept = name;
    take_while(kept, [](char c) { return c == '.' || c == '~'; });
    if (kept == name && (name + ".txt").size() <= 255) return name + ".txt";
    std::string start;
    while (start.size() < 200 && start.size() < kept.size()) {
        start += first_character(kept.substr(start.size()));
    }
    return start + '-' + fingerprint_of(name).substr(0, 8) + ".txt";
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

FeedbackFolder::FeedbackFolder(std::string folder, const Class& marked, const Translator& words,
                               const TestSettings& settings, Words options)
    : folder_(std::move(folder)), words_(words), settings_(settings), options_(std::move(options)) {
    if (folder_.empty()) throw Failure("--reports needs the name of a folder");
    old_files_ = read_written_files(folder_);
    paths_ = {marks_path};
    for (const Submission& submission : marked.submissions) {
        students_.insert(student_of(submission));
        if (paths_.insert(report_path(submission)).second) continue;
        throw Failure("two sources would have the report " +
                      visible(folder_ + '/' + report_path(submission)) +
                      "; give test the one folder that holds both");
    }
    for (const WrittenFile& file : old_files_) {
        if (is_outdated(file)) paths_.insert(file.path);
    }
    require_own(paths_);
    make_folders(folder_);
}

void FeedbackFolder::add(const Submission& submission, const std::optional<Grade>& grade) {
    const std::string name = submission.no_source ? "solution.cc" : submission.own_name;
    std::string text = words_.line(messages::could_not_test);
    if (submission.no_source) text = sentence_of(words_, *submission.no_source) + '\n';
    if (grade) {
        text = visible(name) + ": " + report(words_, for_its_student(*grade, name), settings_);
    }
    text += '\n' + words_.line(messages::repeat) + "  barquitos test --seed " +
            std::to_string(settings_.seed);
    for (const std::string& option : options_) text += ' ' + shell_word(option);
    text += ' ' + shell_word((name[0] == '-' ? "./" : "") + name) + '\n';

    Words cells = csv_cells(submission, grade);
    cells.insert(cells.end() - 3, submission.owner ? submission.owner->student : "");
    std::string row;
    for (const std::string& cell : cells) row += visible(cell) + '\t';
    new_files_.push_back(
        {report_path(submission), fingerprint_of(text), student_of(submission), row});
    texts_[new_files_.back().path] = text;
}

void FeedbackFolder::finish() {
    old_files_ = read_written_files(folder_);  // another run may have ended meanwhile
    require_own(paths_);
    WrittenFiles outdated;
    for (const WrittenFile& file : old_files_) {
        if (is_outdated(file)) {
            outdated.push_back({file.path, file.fingerprint, file.student, ""});
        } else {
            new_files_.push_back(file);
        }
    }
    texts_[marks_path] = marks_text(new_files_, words_.language());
    new_files_.push_back({marks_path, fingerprint_of(texts_[marks_path]), "", ""});

    // Until all is written the list has both versions of each file, in case this run is killed.
    append(outdated, new_files_);
    save_written_files(folder_, outdated);
    for (const std::string& path : paths_) {
        require_own({path});
        const std::string whole = folder_ + '/' + path;
        if (texts_.count(path) > 0) {
            make_folders(whole.substr(0, whole.rfind('/')));
            replace_file(whole, texts_[path]);
        } else {
            remove_file(whole);
        }
    }
    save_written_files(folder_, new_files_);
}

// Outside Moodle's folders, nothing says that two sources are one student's.
std::string FeedbackFolder::student_of(const Submission& submission) const {
    return submission.owner ? submission.owner->identity() : path_from(folder_, submission.path);
}

// A source that is tested again, but through another folder, keeps its report.
std::string FeedbackFolder::report_path(const Submission& submission) const {
    const std::string student = student_of(submission);
    for (const WrittenFile& file : old_files_) {
        if (!submission.owner && file.student == student) return file.path;
    }
    const std::string& path = submission.inner_path;
    const std::size_t name = path.rfind('/') + 1;
    return path.substr(0, name) + report_name(path.substr(name));
}

bool FeedbackFolder::is_outdated(const WrittenFile& file) const {
    return file.path == marks_path || students_.count(file.student) > 0;
}

// The file, and why it must stay.
std::optional<std::string> FeedbackFolder::obstacle_to(const std::string& path) const {
    const std::string whole = folder_ + '/' + path;
    for (std::size_t end = whole.find('/', 1); end != std::string::npos;
         end = whole.find('/', end + 1)) {
        const std::string parent = whole.substr(0, end);
        if (kind_of_path(parent) == PathKind::nothing) return std::nullopt;
        if (!is_folder(parent)) return visible(parent) + ", which is not a folder";
    }
    if (kind_of_path(whole) == PathKind::nothing) return std::nullopt;
    const bool is_plain = kind_of_path(whole) != PathKind::other && !is_link(whole);
    const std::string fingerprint = is_plain ? fingerprint_of(read_file(whole, SIZE_MAX)) : "";
    std::string reason = ", which it has no record of writing";
    for (const WrittenFile& file : old_files_) {
        if (file.path != path) continue;
        if (is_outdated(file) && file.fingerprint == fingerprint) return std::nullopt;
        reason = is_outdated(file) ? ", which has been changed since it was written"
                                   : ", which is the report of another source or student";
    }
    return visible(whole) + reason;
}

void FeedbackFolder::require_own(const std::set<std::string>& paths) const {
    std::set<std::string> obstacles;
    for (const std::string& path : paths) {
        if (const std::optional<std::string> obstacle = obstacle_to(path)) {
            obstacles.insert(*obstacle);
        }
    }
    if (obstacles.empty()) return;
    throw Failure("--reports stopped, because it would have to replace or remove:\n  " +
                  join({obstacles.begin(), obstacles.end()}, "\n  ") +
                  "\nRename or move these files, or give --reports a new folder.");
}

std::string reports_that_moodle_drops(const Translator& words, const Class& marked) {
    std::set<std::string> sentences;
    for (const Submission& submission : marked.submissions) {
        if (!submission.owner || !submission.owner->number.empty()) continue;
        sentences.insert(words.line(messages::no_number, in_quotes(submission.owner->student)));
    }
    return join({sentences.begin(), sentences.end()}, "");
}

}  // namespace barquitos
