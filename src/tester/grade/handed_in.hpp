// Lists the files in a folder or a zip, and those in the zips that it holds. It changes none of
// them.
#pragma once

#include <deque>

#include "tester/compile/python_build.hpp"

namespace barquitos::tester {

struct HandedInFile {
    std::string path;  // a zip is written as a folder, as in download/final.zip/sol.py
    std::string copy;  // where it can be read; empty for a file in a zip that is not a source
    std::optional<Message> refusal = {};  // why this zip or link is not opened
    bool is_empty_folder = false;
};

inline bool is_zip_file(const std::string& path) {
    return extension_of(path) == ".zip" && kind_of_path(path) == PathKind::regular_file;
}

// Returns the length of "ana/final.zip" in "ana/final.zip/sol.py", or nothing if no zip holds the
// file.
inline std::optional<std::size_t> end_of_zip(const std::string& path) {
    const std::size_t dot = to_lower(path).find(".zip/");
    return dot == std::string::npos ? std::nullopt : std::optional(dot + 4);
}

// The copies last as long as this does.
class FileLister {
public:
    // Nothing in the folder `left_out` is listed. An empty folder counts as a file. Throws Failure.
    std::vector<HandedInFile> files_in(const std::string& folder_or_zip,
                                       const std::string& left_out);

private:
    std::vector<HandedInFile> unzipped(const std::string& zip, bool is_whole_class);

    std::deque<TemporaryFolder> folders_;
    std::optional<Python> python_;
};

}  // namespace barquitos::tester
