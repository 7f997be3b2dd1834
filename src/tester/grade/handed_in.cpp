#include "tester/grade/handed_in.hpp"

#include <map>

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/compile/added_files.hpp"
#include "tester/findings/file_kinds.hpp"
#include "tester/grade/student_id.hpp"

namespace barquitos::tester {

// A link directly in the class's folder is the teacher's, and may be a student's folder. Any other
// could lead to another student's work, or to a file of the teacher's.
std::vector<HandedInFile> FileLister::files_in(const std::string& folder,
                                               const std::string& left_out) {
    if (!is_folder(folder)) return unzipped(folder, true);
    const bool is_of_student = has_part(absolute_path(folder), moodle_mark);
    Words paths;
    for (const std::string& path : files_under(folder, left_out, true)) {
        const bool is_followed = !is_of_student && is_link(path) && is_folder(path) &&
                                 !has_part(path_from(folder, path), "/");
        const Words inside = is_followed ? files_under(path, left_out, true) : Words();
        append(paths, inside.empty() ? Words{path} : inside);
    }
    std::vector<HandedInFile> files;
    for (const std::string& path : paths) {
        if (is_link(path)) {
            files.push_back({path, "", kinds::is_a_link});
        } else if (is_zip_file(path)) {
            append(files, unzipped(path, false));
        } else {
            const bool is_file = kind_of_path(path) == PathKind::regular_file;
            files.push_back({path, is_file ? path : "", {}, is_folder(path)});
        }
    }
    return files;
}

std::vector<HandedInFile> FileLister::unzipped(const std::string& zip, bool is_whole_class) try {
    const std::map<std::string, Message> refusals = {{"outside", kinds::zip_leads_outside},
                                                     {"link", kinds::zip_has_link},
                                                     {"encrypted", kinds::zip_is_encrypted},
                                                     {"large", kinds::zip_is_large},
                                                     {"damaged", kinds::zip_is_damaged}};
    const TemporaryFolder& folder = folders_.emplace_back();
    if (folders_.size() == 1) write_added_files(folder);
    if (!python_) python_ = find_python({}, {"", "", ""}, folder);
    Words arguments = {"-I", added_path(folders_[0], "unzip.py"), absolute_path(zip),
                       folder.path("")};
    if (is_whole_class) arguments.emplace_back("whole-class");
    Tool{{python_->path}, folder}.run(arguments);
    const Words fields = split(read_file(folder.path("list"), SIZE_MAX), '\0');
    if (fields.empty()) throw Failure("Python could not read the zip");
    std::vector<HandedInFile> files;
    for (std::size_t at = 0; at + 1 < fields.size(); at += 2) {
        const std::string& word = fields[at + 1];
        files.push_back({zip + fields[at], is_source_file(word) ? folder.path(word) : ""});
        files.back().is_empty_folder = word == "folder";
        if (refusals.count(word) > 0) files.back().refusal = refusals.at(word);
    }
    return files;
} catch (const Failure&) {
    DeferredSignals::throw_if_interrupted();
    return {{zip, "", python_ ? kinds::zip_is_unreadable : kinds::zip_needs_python}};
}

}  // namespace barquitos::tester
