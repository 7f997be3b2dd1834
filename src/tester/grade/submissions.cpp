#include "tester/grade/submissions.hpp"

#include <map>

#include "common/arguments.hpp"
#include "platform/system.hpp"
#include "tester/build/build.hpp"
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

Submission submission_at(const std::string& path, const std::string& inner_path) {
    const std::string name = last_name_in(inner_path);
    const std::optional<MoodleName> prefix = moodle_name_in(name);
    return {path, inner_path, prefix ? name.substr(prefix->end) : name};
}

// Empty for a path that is no student's.
std::string student_id(const std::string& path) {
    return moodle_name_in(path).value_or(MoodleName()).id;
}

// It names the files that belong to the same student as `first`.
Submission without_source(const Submission& first, const std::vector<Submission>& files) {
    std::vector<std::string> names;
    for (const Submission& file : files) {
        if (student_id(file.path) != student_id(first.path) || is_folder(file.path)) continue;
        if (names.size() < 10) names.push_back(in_quotes(file.own_name));
    }
    const bool may_be_source =
        has_part(" .txt .c .h .hh .hpp .c++ .cp . ", ' ' + extension_of(first.own_name) + ' ') ||
        !has_part(first.own_name, ".");
    Message advice = may_be_source && !names.empty() ? kinds::rename_it : kinds::hand_it_in;
    if (is_archive(first.own_name)) advice = kinds::unpack_it;
    Submission missing = first;
    missing.no_source =
        Finding(kinds::no_source,
                {names.empty() ? Value(kinds::empty_folder) : Value(join(names, ", ")), advice});
    if (is_folder(first.path)) missing.inner_path += "/no-source";
    return missing;
}

// Each student of Moodle's who has no source gets a submission all the same.
void add_folder(Class& found, const std::string& folder, const std::string& prefix,
                const std::string& left_out) {
    std::map<std::string, Submission> by_path;
    std::vector<Submission> others;
    std::vector<Submission> leftovers;
    for (const std::string& path : files_under(folder, left_out, true)) {
        const std::string whole = with_slashes(path);
        const std::string inner = whole.substr(whole.find_first_not_of('/', folder.size()));
        const Submission file = submission_at(path, prefix + inner);
        if (is_left_by_a_tool(inner)) {
            leftovers.push_back(file);
        } else if (is_source_file(path) && kind_of_path(path) == PathKind::regular_file) {
            by_path.emplace(path, file);
        } else {
            others.push_back(file);
        }
    }
    append(others, leftovers);
    for (const Submission& other : others) {
        const std::string id = student_id(other.path);
        const auto own = std::find_if(by_path.begin(), by_path.end(), [&](const auto& entry) {
            return student_id(entry.first) == id;
        });
        if (!id.empty() && own == by_path.end()) {
            by_path.emplace(other.path, without_source(other, others));
        } else if (!is_folder(other.path) && (id.empty() || !own->second.no_source)) {
            ++found.skipped_count;
            if (id.empty()) found.skipped_names.push_back(other.path);
        }
    }
    for (const auto& [path, submission] : by_path) found.submissions.push_back(submission);
}

}  // namespace

std::optional<MoodleName> moodle_name_in(const std::string& path) {
    constexpr std::string_view mark = "_assignsubmission_";
    const std::size_t at = path.find(mark);
    if (at == std::string::npos || at == 0) return std::nullopt;
    const std::size_t id = path.find_last_not_of("0123456789", at - 1) + 1;
    if (id == 0 || id == at || path[id - 1] != '_') return std::nullopt;
    const std::size_t start = path.find_last_of("/\\", id) + 1;
    const std::size_t end =
        std::min(path.find_first_of("_/\\", at + mark.size()), path.size() - 1) + 1;
    return {{path.substr(start, id - 1 - start), path.substr(id, at - id), end}};
}

bool is_archive(const std::string& path) {
    return has_part(" .zip .rar .7z .tar .gz .tgz ", ' ' + extension_of(path) + ' ');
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
    const bool has_archive =
        std::any_of(found.skipped_names.begin(), found.skipped_names.end(), is_archive);
    throw Failure("found no source file (.cc, .cpp, .cxx, .py) in " +
                  visible(join(programs, ", ")) +
                  (has_archive ? "; unpack its archives first" : ""));
}

}  // namespace barquitos
