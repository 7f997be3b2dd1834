#include "platform/paths.hpp"

#include <algorithm>
#include <filesystem>
#include <random>

#include "platform/file.hpp"

namespace barquitos {
namespace {

namespace fs = std::filesystem;

std::string temporary_name() { return "barquitos-" + std::to_string(std::random_device()()); }

}  // namespace

PathKind kind_of_path(const std::string& path) {
    std::error_code ignored;
    if (fs::is_regular_file(fs::u8path(path), ignored)) return PathKind::regular_file;
    const fs::file_type type = fs::symlink_status(fs::u8path(path), ignored).type();
    if (type == fs::file_type::none) return PathKind::unknown;
    return type == fs::file_type::not_found ? PathKind::nothing : PathKind::other;
}

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return fs::is_directory(fs::u8path(path), ignored);
}

bool is_link(const std::string& path) {
    std::error_code ignored;
    return fs::is_symlink(fs::u8path(path), ignored);
}

std::string absolute_path(const std::string& path) {
    return fs::absolute(fs::u8path(path)).lexically_normal().generic_u8string();
}

std::string path_from(const std::string& folder, const std::string& path) {
    return fs::u8path(absolute_path(path))
        .lexically_proximate(fs::u8path(absolute_path(folder)))
        .generic_u8string();
}

std::string extension_of(const std::string& path) {
    return to_lower(fs::u8path(path).extension().u8string());
}

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code ignored;
    return fs::equivalent(fs::u8path(one), fs::u8path(other), ignored);
}

std::vector<std::string> files_under(const std::string& folder, const std::string& left_out,
                                     bool with_empty_folders) try {
    std::vector<std::string> paths;
    for (fs::recursive_directory_iterator entry(fs::u8path(folder)), end; entry != end; ++entry) {
        const std::string path = entry->path().u8string();
        if (is_same_file(path, left_out)) {
            entry.disable_recursion_pending();
        } else if (is_link(path) || !is_folder(path) ||
                   (with_empty_folders && fs::is_empty(*entry))) {
            paths.push_back(path);
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
} catch (const fs::filesystem_error& error) {
    throw Failure("cannot read all of " + visible(folder) + ": " + error.code().message());
}

void make_folders(const std::string& path) {
    std::error_code error;
    fs::create_directories(fs::u8path(path), error);
    if (error) {
        throw Failure("cannot make the folder " + visible(path) + ": " + error.message(), error);
    }
}

void remove_file(const std::string& path) {
    std::error_code error;
    fs::remove(fs::u8path(path), error);
    if (error) throw Failure("cannot remove " + visible(path) + ": " + error.message(), error);
}

void try_writing_in(const std::string& folder) {
    const std::string path = folder + "/." + temporary_name();
    replace_file(path, "\n");
    remove_file(path);
}

void remove_leftovers_under(const std::string& folder) {
    for (const std::string& path : files_under(folder)) {
        const std::string name = fs::u8path(path).filename().u8string();
        if (starts_with(name, ".barquitos-") &&
            parse_integer<unsigned>(name.substr(name.find('-') + 1))) {
            remove_file(path);
        }
    }
}

void replace_file(const std::string& path, std::string_view contents) {
    std::error_code error;
    const fs::file_status old = fs::status(fs::u8path(path), error);
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw Failure("cannot write " + visible(path) + ": it is read-only",
                      std::make_error_code(std::errc::permission_denied));
    }
    // Through a link, it is the file that is replaced and not the link.
    const fs::path target =
        fs::exists(old) ? fs::canonical(fs::u8path(path), error) : fs::u8path(path);
    const fs::path temporary = target.parent_path() / ('.' + temporary_name());
    try {
        {
            File file(temporary.u8string(), File::Mode::create_new, path);
            if (fs::exists(old)) fs::permissions(temporary, old.permissions(), error);
            file.write(contents);
            file.sync();
        }  // Windows renames no open file
        fs::rename(temporary, target, error);
        if (error) throw Failure("cannot write " + visible(path) + ": " + error.message(), error);
    } catch (const Failure&) {
        fs::remove(temporary, error);
        throw;
    }
}

TemporaryFolder::TemporaryFolder() try {
    fs::path folder;
    do {
        folder = fs::absolute(fs::temp_directory_path() / temporary_name());
    } while (!fs::create_directory(folder));
    fs::permissions(folder, fs::perms::owner_all);
    path_ = folder.u8string();
} catch (const fs::filesystem_error& error) {
    throw Failure("cannot make a temporary folder (see TMPDIR): " + error.code().message());
}

std::string TemporaryFolder::write(const std::string& name, std::string_view contents) const {
    std::error_code ignored;  // the file then cannot be opened, which says why
    fs::create_directories(fs::u8path(path(name)).parent_path(), ignored);
    File(path(name), File::Mode::overwrite, "in the temporary folder (see TMPDIR)").write(contents);
    return path(name);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(fs::u8path(path_), ignored);
}

}  // namespace barquitos
