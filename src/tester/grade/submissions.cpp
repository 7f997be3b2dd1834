#include "tester/grade/submissions.hpp"

#include <map>

#include "common/arguments.hpp"
#include "platform/system.hpp"
#include "tester/compile/plain_build.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

std::string with_slashes(const std::string& path) {
    return is_windows ? replace_all(path, "\\", "/") : path;
}

std::string last_name_in(std::string path) {
    while (path.size() > 1 && path.back() == '/') path.pop_back();
    return path.substr(path.rfind('/') + 1);
}

// What editors, build tools and a Mac's zip leave behind. A hidden folder is always a tool's.
bool is_left_by_a_tool(const std::string& inner_path) {
    return matches('/' + inner_path,
                   "/.*/|/._|/.#|/.DS_Store|/__MACOSX/|/CMakeFiles/|/cmake-build-|/__pycache__/|/"
                   "site-packages/|/venv/|tempCodeRunnerFile.");
}

// The whole path is searched, so that a student's folder that is tested alone is still hers.
Submission submission_at(const std::string& path, const std::string& inner_path) {
    Submission file = {path, inner_path, last_name_in(inner_path)};
    const std::string whole = absolute_path(path);
    const std::size_t mark = whole.find(moodle_mark);
    if (mark == std::string::npos) return file;
    const std::size_t start = whole.rfind('/', mark) + 1;
    const std::string name = whole.substr(start, mark - start);
    const std::size_t last = name.find_last_not_of("0123456789");
    const bool has_number = last != std::string::npos && name[last] == '_';
    file.owner =
        has_number ? MoodleName{name.substr(0, last), name.substr(last + 1)} : MoodleName{name, ""};
    if (!has_part(inner_path, moodle_mark)) file.inner_path = whole.substr(start);
    // Older versions of Moodle make no folder, and put all that in front of the file's name.
    if (whole.find('/', mark) == std::string::npos) {
        file.own_name =
            whole.substr(std::max(whole.find('_', mark + moodle_mark.size()) + 1, start));
    }
    return file;
}

// A link that is directly in the folder may be a student's folder. One further down is the
// student's own, and could lead to another's work, so it is not followed.
Words paths_in_class(const std::string& folder, const std::string& left_out) {
    Words paths;
    for (const std::string& path : files_under(folder, left_out, true)) {
        const bool is_followed =
            is_link(path) && is_folder(path) && !has_part(path_from(folder, path), "/");
        const Words inside = is_followed ? files_under(path, left_out, true) : Words();
        append(paths, inside.empty() ? Words{path} : inside);
    }
    return paths;
}

struct HandedIn {
    std::vector<Submission> sources;
    std::vector<Submission> others;
    std::vector<Submission> leftovers;
};

// `files` are all that the student has, and may be empty folders.
Submission without_source(const std::vector<Submission>& files) {
    Words names;
    for (const Submission& file : files) {
        if (!is_folder(file.path) && names.size() < 10) names.push_back(in_quotes(file.own_name));
    }
    Submission missing = files[0];
    const bool is_misnamed = may_hold_a_source(missing.own_name) && !names.empty();
    Message advice = is_misnamed ? kinds::rename_it : kinds::hand_it_in;
    if (is_archive(missing.own_name)) advice = kinds::unpack_it;
    missing.no_source =
        Finding(kinds::no_source,
                {names.empty() ? Value(kinds::empty_folder) : Value(join(names, ", ")), advice});
    if (is_folder(missing.path)) missing.inner_path += "/no-source";
    return missing;
}

// What is nobody's has the empty name.
std::map<std::string, HandedIn> by_student(Class& found, const std::string& folder,
                                           const std::string& prefix, const std::string& left_out) {
    std::map<std::string, HandedIn> students;
    for (const std::string& path : paths_in_class(folder, left_out)) {
        const std::string inner = path_from(folder, path);
        const Submission file = submission_at(path, prefix + inner);
        HandedIn& own = students[file.owner ? file.owner->identity() : ""];
        const bool is_file = kind_of_path(path) == PathKind::regular_file;
        if (is_left_by_a_tool(inner)) {
            own.leftovers.push_back(file);
        } else if (is_link(path) && !is_file) {
            found.skipped_links.push_back(path);
        } else {
            (is_file && is_source_file(path) ? own.sources : own.others).push_back(file);
        }
    }
    return students;
}

// Outside Moodle, a student has a folder at the top of the class. Empty for a file that is in none.
std::string folder_of(const Submission& file) {
    if (file.owner) return file.owner->identity();
    return file.inner_path.substr(0, file.inner_path.find('/') + 1);
}

std::map<std::string, Words> files_by_folder(const HandedIn& own) {
    std::map<std::string, Words> files;
    for (const std::vector<Submission>* list : {&own.sources, &own.others}) {
        for (const Submission& file : *list) {
            const std::string folder = folder_of(file);
            if (!folder.empty() && !is_folder(file.path)) files[folder].push_back(file.path);
        }
    }
    return files;
}

// Each student of Moodle's who has no source gets a submission all the same.
void add_folder(Class& found, const std::string& folder, const std::string& prefix,
                const std::string& left_out) {
    std::map<std::string, Submission> by_path;
    for (auto& [student, own] : by_student(found, folder, prefix, left_out)) {
        std::map<std::string, Words> files = files_by_folder(own);
        append(own.others, own.leftovers);
        if (!student.empty() && own.sources.empty() && !own.others.empty()) {
            own.sources = {without_source(std::exchange(own.others, {}))};
        }
        for (Submission& source : own.sources) {
            source.all_files = std::exchange(files[folder_of(source)], {});
            by_path.emplace(source.path, source);
        }
        for (const Submission& other : own.others) {
            if (is_folder(other.path)) continue;
            ++found.skipped_count;
            if (student.empty()) found.skipped_names.push_back(other.path);
        }
    }
    for (const auto& [path, submission] : by_path) found.submissions.push_back(submission);
}

}  // namespace

std::string from_moodle_name(const std::string& path) {
    return has_part(path, moodle_mark) ? path.substr(path.rfind('/', path.find(moodle_mark)) + 1)
                                       : path;
}

bool is_archive(const std::string& path) {
    return is_one_of(extension_of(path), ".zip .rar .7z .tar .gz .tgz");
}

bool may_hold_a_source(const std::string& path) {
    return is_archive(path) || is_one_of(extension_of(path), ".txt .c .h .hh .hpp .c++ .cp .") ||
           !has_part(last_name_in(path), ".");
}

bool is_class_folder(const std::string& path, bool has_arguments) {
    return is_folder(path) && !(has_arguments && find_program(path));
}

Class class_of(const Words& programs, bool has_arguments, const std::string& left_out) {
    Class found;
    for (const std::string& program : programs) {
        const std::string name = last_name_in(with_slashes(program));
        if (is_class_folder(program, has_arguments)) {
            const bool needs_name = programs.size() > 1 && name != "." && name != "..";
            add_folder(found, program, needs_name ? name + '/' : "", left_out);
        } else if (programs.size() == 1 || is_source_file(program)) {
            found.submissions.push_back(submission_at(program, name));
        } else {
            throw UsageError("unexpected argument " +
                             in_quotes(is_source_file(programs[0]) ? program : programs[1]) +
                             "; only sources and folders can be tested together, and a "
                             "program's arguments go after --");
        }
    }
    if (!found.submissions.empty()) return found;
    const bool has_archive = any_of(found.skipped_names, is_archive);
    throw Failure("found no source file (.cc, .cpp, .cxx, .py) in " +
                  visible(join(programs, ", ")) +
                  (has_archive ? "; unpack its archives first" : "") +
                  (found.skipped_links.empty()
                       ? ""
                       : "; test does not follow the link " + visible(found.skipped_links[0])));
}

}  // namespace barquitos
