// Not std::filesystem: it links the C++ locales, whose start-up would slow the judge by a tenth.
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <cstdio>
#include <cstdlib>

#include "platform/file.hpp"
#include "platform/paths.hpp"

namespace barquitos {

PathKind kind_of_path(const std::string& path) {
    struct stat status = {};
    if (stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode)) return PathKind::regular_file;
    return lstat(path.c_str(), &status) != 0 && errno == ENOENT ? PathKind::nothing
                                                                : PathKind::other;
}

bool is_same_file(const std::string& one, const std::string& other) {
    struct stat a = {};
    struct stat b = {};
    return stat(one.c_str(), &a) == 0 && stat(other.c_str(), &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

void replace_file(const std::string& path, std::string_view contents) {
    // Through a link, it is the file that is replaced and not the link.
    std::array<char, PATH_MAX> resolved = {};
    const std::string target =
        realpath(path.c_str(), resolved.data()) != nullptr ? resolved.data() : path;
    struct stat old = {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && (old.st_mode & S_IWUSR) == 0) {
        throw Failure("cannot write " + path + ": it is read-only");
    }

    const std::string temporary = target.substr(0, target.rfind('/') + 1) + temporary_name();
    try {
        File file(temporary, File::Mode::create_new, path);
        if (exists) chmod(temporary.c_str(), old.st_mode);
        file.write(contents);
        file.sync();
        if (std::rename(temporary.c_str(), target.c_str()) != 0) {
            throw Failure("cannot write " + path + ": " + std::strerror(errno));
        }
    } catch (const Failure&) {
        unlink(temporary.c_str());
        throw;
    }
}

}  // namespace barquitos
