#include "platform/paths.hpp"

#include <filesystem>
#include <random>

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
    const bool exists = kind_of_path(path) == PathKind::regular_file;
    std::error_code error;
    // Through a link, it is the file that is replaced and not the link.
    const fs::path target = exists ? fs::canonical(fs::u8path(path), error) : fs::u8path(path);
    const fs::perms permissions = fs::status(target, error).permissions();
    if (exists && (permissions & fs::perms::owner_write) == fs::perms::none) {
        throw Failure("cannot write " + path + ": it is read-only");
    }
    const fs::path temporary =
        target.parent_path() / (".barquitos-" + std::to_string(std::random_device()()));
    try {
        {
            File file(temporary.u8string(), File::Mode::create_new, path);
            if (exists) fs::permissions(temporary, permissions, error);
            file.write(contents);
            file.sync();
        }
        fs::rename(temporary, target, error);
        if (error) throw Failure("cannot write " + path + ": " + error.message());
    } catch (const Failure&) {
        fs::remove(temporary, error);
        throw;
    }
}

}  // namespace barquitos
