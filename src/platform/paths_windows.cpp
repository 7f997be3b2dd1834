#include "platform/paths.hpp"

#include <filesystem>

#include "platform/file.hpp"

namespace barquitos {

namespace fs = std::filesystem;

PathKind kind_of_path(const std::string& path) try {
    const fs::path name = fs::u8path(path);
    if (fs::is_regular_file(name)) return PathKind::regular_file;
    return fs::exists(fs::symlink_status(name)) ? PathKind::other : PathKind::nothing;
} catch (const fs::filesystem_error&) {
    return PathKind::other;
}

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code missing;
    return fs::equivalent(fs::u8path(one), fs::u8path(other), missing);
}

void replace_file(const std::string& path, std::string_view contents) {
    const fs::path target = fs::u8path(path);
    const fs::path temporary = target.parent_path() / temporary_name();
    std::error_code error;
    try {
        {
            File file(temporary.u8string(), File::Mode::create_new, path);
            file.write(contents);
            file.sync();
        }  // Windows renames no open file
        fs::rename(temporary, target, error);
        if (error) throw Failure("cannot write " + path + ": " + error.message());
    } catch (const Failure&) {
        fs::remove(temporary, error);
        throw;
    }
}

}  // namespace barquitos
