// The list of what --reports has written in a folder, by which a later run knows its own files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace barquitos {

struct WrittenFile {
    std::string path;  // inside the folder
    std::string fingerprint;
    std::string student;  // whose report it is, and empty for marks.csv
    std::string row;      // the report's cells in marks.csv, each followed by a tab
};

using WrittenFiles = std::vector<WrittenFile>;

std::string fingerprint_of(std::string_view bytes);

// Empty if the folder has no list. Throws Failure if someone has changed the list.
WrittenFiles read_written_files(const std::string& folder);
void save_written_files(const std::string& folder, const WrittenFiles& files);

}  // namespace barquitos
