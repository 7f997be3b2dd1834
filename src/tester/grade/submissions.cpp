#include "tester/grade/submissions.hpp"

#include <map>

#include "common/arguments.hpp"
#include "platform/system.hpp"
#include "tester/build/build.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/patterns.hpp"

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

// `files` are all the student's. An empty folder counts as one with no name.
Submission without_source(const std::vector<Submission>& files) {
    const Submission& first = files.front();
    std::vector<std::string> names;
    for (const Submission& file : files) {
        if (!file.own_name.empty() && names.size() < 10) names.push_back(in_quotes(file.own_name));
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
    if (names.empty()) missing.inner_path += "/no-source";
    return missing;
}

// Each student of Moodle's who has no source gets a submission all the same.
void add_folder(Class& found, const std::string& folder, const std::string& prefix,
                const std::string& left_out) {
    std::map<std::string, std::vector<Submission>> others;  // by student
    std::map<std::string, Submission> by_path;
    std::vector<std::string> paths = files_under(folder, left_out, true);
    const auto inner = [&](const std::string& path) {
        return with_slashes(path).substr(with_slashes(path).find_first_not_of('/', folder.size()));
    };
    std::stable_partition(paths.begin(), paths.end(),
                          [&](const std::string& path) { return !is_left_by_a_tool(inner(path)); });
    for (const std::string& path : paths) {
        const Submission file = submission_at(path, prefix + inner(path));
        const std::optional<MoodleName> owner = moodle_name_in(path);
        if (is_source_file(path) && !is_left_by_a_tool(inner(path)) &&
            kind_of_path(path) == PathKind::regular_file) {
            by_path.emplace(path, file);
            continue;
        }
        found.skipped_count += is_folder(path) ? 0 : 1;
        if (owner) others[owner->id].push_back(file);
        if (!owner && !is_folder(path)) found.skipped_names.push_back(path);
    }
    for (const auto& [path, source] : by_path) {
        if (const auto owner = moodle_name_in(path)) others.erase(owner->id);
    }
    for (const auto& [id, files] : others) by_path.emplace(files[0].path, without_source(files));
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
