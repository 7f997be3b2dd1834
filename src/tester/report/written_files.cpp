#include "tester/report/written_files.hpp"

#include "platform/file.hpp"
#include "platform/paths.hpp"

namespace barquitos {
namespace {

// Moodle ignores a file whose name starts with a dot.
std::string list_path(const std::string& folder) { return folder + "/.barquitos-reports"; }

// The first line has the format's version, and the fingerprint of the rest. Then each field ends
// in a NUL, the one byte that no path can hold.
std::string list_text(const WrittenFiles& files) {
    std::string fields;
    for (const WrittenFile& file : files) {
        for (const std::string& field : {file.path, file.fingerprint, file.student, file.row}) {
            fields += field + '\0';
        }
    }
    return "barquitos reports 1 " + fingerprint_of(fields) + '\n' + fields;
}

}  // namespace

// FNV-1a, with 64 bits.
std::string fingerprint_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return std::to_string(hash);
}

WrittenFiles read_written_files(const std::string& folder) {
    const std::string path = list_path(folder);
    if (!is_folder(folder) || kind_of_path(path) == PathKind::nothing) return {};
    const std::string text = read_file(path, SIZE_MAX);
    const std::vector<std::string> fields = split(text.substr(text.find('\n') + 1), '\0');
    WrittenFiles files;
    for (std::size_t at = 0; at + 4 <= fields.size(); at += 4) {
        files.push_back({fields[at], fields[at + 1], fields[at + 2], fields[at + 3]});
    }
    if (list_text(files) == text && !is_link(path)) return files;
    throw Failure(visible(path) +
                  " has been changed, so --reports cannot tell which files are its own; give "
                  "--reports a new folder");
}

void save_written_files(const std::string& folder, const WrittenFiles& files) {
    replace_file(list_path(folder), list_text(files));
}

}  // namespace barquitos
