#include "tester/grade/submissions.hpp"

#include <map>

#include "common/arguments.hpp"
#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/findings/file_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

std::string last_name_in(std::string path) {
    if (is_windows) path = replace_all(path, "\\", "/");
    while (path.size() > 1 && path.back() == '/') path.pop_back();
    return path.substr(path.rfind('/') + 1);
}

// What editors, build tools and a Mac's zip leave behind. A hidden folder is always a tool's.
bool is_left_by_a_tool(const std::string& inner_path) {
    return matches('/' + inner_path,
                   "/.*/|/._|/.#|/.DS_Store|/__MACOSX/|/CMakeFiles/|/cmake-build-|/__pycache__/|/"
                   "site-packages/|/venv/|tempCodeRunnerFile.");
}

// Has it a name that students give a source by mistake, such as sol.py.txt?
bool is_misnamed(const std::string& name) {
    const std::string lower = to_lower(name) + '/';
    if (matches('/' + lower, "/makefile/|/cmakelists.|/readme|/license|/.git|.pyc/")) return false;
    return is_one_of(extension_of(name), ".txt .c .h .hh .hpp .c++ .cp .") ||
           !has_part(name, ".") || (matches(lower, ".py|.cc|.cpp") && !is_source_file(name));
}

bool is_document(const std::string& name) {
    return is_one_of(extension_of(name), ".doc .docx .odt .rtf .pages .pdf .ipynb .java");
}

// Other files, such as inputs and pictures, are skipped without a word.
std::optional<Message> refusal_for_name(const std::string& name) {
    if (is_archive(name)) return kinds::is_other_archive;
    if (is_misnamed(name) || is_document(name)) return kinds::is_misnamed;
    return std::nullopt;
}

// Older versions of Moodle make no folder, and put the student's name in front of the file's.
std::string without_moodle_name(const std::string& path) {
    const std::size_t end = path.find_first_of("_/", path.find(moodle_mark) + moodle_mark.size());
    return end == std::string::npos
               ? ""
               : path.substr(std::min(path.find_first_not_of('/', end + 1), path.size()));
}

// The whole path is searched, so that a student's folder that is tested alone is still hers.
Submission submission_of(const HandedInFile& file, std::string inner_path) {
    const std::string whole = absolute_path(file.path);
    if (has_part(whole, moodle_mark) && !has_part(inner_path, moodle_mark)) {
        inner_path = from_moodle_name(whole);
    }
    const std::string own_path =
        has_part(inner_path, moodle_mark) ? without_moodle_name(inner_path) : inner_path;
    return {file, inner_path, last_name_in(own_path), student_of(inner_path)};
}

// A folder that is compressed, such as class/, is the top folder of its class.zip.
std::string inner_path_of(const std::string& path, const std::string& folder) {
    const std::string name = last_name_in(folder);
    const std::string inner = path == folder ? name : path_from(folder, path);
    const std::string top = name.substr(0, name.rfind('.')) + '/';
    const bool repeats_name =
        is_zip_file(folder) && starts_with(inner, top) && !has_part(top, moodle_mark);
    return inner.substr(repeats_name ? top.size() : 0);
}

using Files = std::vector<Submission>;

// `files` are all that the student has, and may be empty folders.
Submission without_source(const Files& files) {
    Words names;
    for (const Submission& file : files) {
        if (!file.is_empty_folder && names.size() < 10) names.push_back(in_quotes(file.own_name));
    }
    Submission missing = files[0];
    Message advice =
        is_misnamed(missing.own_name) && !names.empty() ? kinds::rename_it : kinds::hand_it_in;
    if (is_archive(missing.own_name)) advice = kinds::unpack_it;
    missing.no_source =
        Finding(kinds::no_source,
                {names.empty() ? Value(kinds::empty_folder) : Value(join(names, ", ")), advice});
    if (missing.is_empty_folder) missing.inner_path += "/no-source";
    return missing;
}

// Two students may hand in the same text, so only a student's own sources count.
bool is_copy_of_one(const Submission& file, const Files& sources) try {
    if (file.copy.empty()) return false;
    const std::string text = read_file(file.copy, megabyte);
    return any_of(sources, [&](const Submission& source) {
        return source.student == file.student && read_file(source.copy, megabyte) == text;
    });
} catch (const Failure&) {
    return false;
}

// The sources that lie in a folder come first, so that it is their copies in a zip that are left
// out.
void add_files(Class& found, const Files& files) {
    const auto is_source = [](const Submission& file) {
        return is_source_file(file.path) && !file.copy.empty() &&
               !is_left_by_a_tool(file.inner_path);
    };
    std::multimap<std::tuple<bool, bool, bool, std::string>, Submission> ranked;
    for (const Submission& file : files) {
        ranked.emplace(std::tuple(is_left_by_a_tool(file.inner_path), !is_source(file),
                                  end_of_zip(file.inner_path).has_value(), file.path),
                       file);
    }
    Files sources;
    std::map<std::string, Files> of_moodle;  // by student
    for (auto& [rank, file] : ranked) {
        if (file.student && file.student->moodle_name && !is_link(file.path)) {
            of_moodle[file.student->key].push_back(file);
        }
        if (is_source(file)) {
            if (!end_of_zip(file.inner_path) || !is_copy_of_one(file, sources)) {
                sources.push_back(file);
            }
            continue;
        }
        if (file.is_empty_folder) continue;
        if (!file.refusal) file.refusal = refusal_for_name(file.own_name);
        if (file.refusal && !is_left_by_a_tool(file.inner_path) && !is_copy_of_one(file, sources)) {
            found.untested.push_back(file);
        } else {
            ++found.skipped_count;
        }
    }
    // Each student of Moodle's who has no source gets a submission all the same.
    for (const auto& [student, own] : of_moodle) {
        if (!is_source(own[0])) sources.push_back(without_source(own));
    }
    std::sort(sources.begin(), sources.end(),
              [](const Submission& a, const Submission& b) { return a.path < b.path; });
    append(found.submissions, sources);
}

}  // namespace

bool is_archive(const std::string& name) {
    return is_one_of(extension_of(name), ".zip .rar .7z .tar .gz .tgz");
}

std::string Submission::label() const {
    if (!student || !student->moodle_name) return visible(path);
    const std::string own_path = without_moodle_name(inner_path);
    return visible(*student->moodle_name + (own_path.empty() || no_source ? "" : ": " + own_path));
}

bool is_class_folder(const std::string& path, bool has_arguments) {
    return is_zip_file(path) || (is_folder(path) && !(has_arguments && find_program(path)));
}

Class class_of(const Words& programs, bool has_arguments, const std::string& left_out) {
    Class found;
    for (const std::string& program : programs) {
        const std::string name = last_name_in(program);
        if (is_class_folder(program, has_arguments)) {
            const bool needs_name = programs.size() > 1 && name != "." && name != "..";
            Files files;
            for (const HandedInFile& file : found.lister.files_in(program, left_out)) {
                const std::string inner = inner_path_of(file.path, program);
                files.push_back(
                    submission_of(file, needs_name ? (name + '/').append(inner) : inner));
            }
            add_files(found, files);
            found.opened.push_back(absolute_path(program + '/'));
        } else if (is_archive(program) && kind_of_path(program) == PathKind::regular_file) {
            throw Failure(visible(program) +
                          " is an archive, and not a zip; unpack it, and then test the folder");
        } else if (programs.size() == 1 || is_source_file(program)) {
            found.submissions.push_back(submission_of({program, program}, name));
        } else {
            throw UsageError("unexpected argument " +
                             in_quotes(is_source_file(programs[0]) ? program : programs[1]) +
                             "; only sources and folders can be tested together, and a "
                             "program's arguments go after --");
        }
    }
    if (!found.submissions.empty()) return found;
    std::string message =
        "found no source file (.cc, .cpp, .cxx, .py) in " + visible(join(programs, ", "));
    for (const Submission& file : found.untested) {
        message += "\n  " + file.label() + ": " + file.refusal->in(Language::en);
    }
    throw Failure(message);
}

}  // namespace barquitos::tester
