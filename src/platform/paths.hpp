// Files by name. Paths are UTF-8.
#pragma once

#include <random>
#include <string>

namespace barquitos {

// A link counts as what it leads to, and one that leads nowhere as `other`.
enum class PathKind { nothing, regular_file, other };

PathKind kind_of_path(const std::string& path);

bool is_same_file(const std::string& one, const std::string& other);

inline std::string temporary_name() {
    return ".barquitos-" + std::to_string(std::random_device()());
}

// Writes a temporary file and renames it, so that the old file stays whole until the new one is.
// Throws Failure.
void replace_file(const std::string& path, std::string_view contents);

}  // namespace barquitos
