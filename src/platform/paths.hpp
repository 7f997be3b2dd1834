// Files and folders by name. Paths are UTF-8.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace barquitos {

// A link counts as what it leads to, and one that leads nowhere as `other`.
// It is `unknown` behind a folder that cannot be entered.
enum class PathKind { nothing, regular_file, other, unknown };

PathKind kind_of_path(const std::string& path);

bool is_folder(const std::string& path);
bool is_link(const std::string& path);

// Both have / between their names, and no . or .. that can be left out. Neither follows a link.
std::string absolute_path(const std::string& path);
std::string path_from(const std::string& folder, const std::string& path);

// In small letters, with its dot.
std::string extension_of(const std::string& path);

bool is_same_file(const std::string& one, const std::string& other);

// The files in a folder and below it, in the order of their names, but none in the folder
// `left_out`. A link counts as a file, wherever it leads. Throws Failure.
std::vector<std::string> files_under(const std::string& folder, const std::string& left_out = "",
                                     bool with_empty_folders = false);

// All throw Failure.
void make_folders(const std::string& path);
void remove_file(const std::string& path);
void try_writing_in(const std::string& folder);
// Removes the temporary files that replace_file has left there, because its program was killed.
void remove_leftovers_under(const std::string& folder);

// Writes a temporary file and renames it, so that the old file stays whole until the new one is.
// Throws Failure.
void replace_file(const std::string& path, std::string_view contents);

// A new folder of the user's own, removed with all that it holds.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::string path(const std::string& name) const { return path_ + '/' + name; }
    // Returns the path, and throws Failure. A name may have folders in it.
    std::string write(const std::string& name, std::string_view contents) const;

private:
    std::string path_;
};

}  // namespace barquitos
