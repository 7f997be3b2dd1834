// A teacher with a download from Moodle in the current folder.
#pragma once

#include "tester/student.hpp"

namespace barquitos::tester {

namespace fs = std::filesystem;

using Snapshot = std::map<std::string, std::string>;

inline Snapshot snapshot_of(const std::string& folder) {
    Snapshot files;
    for (const std::string& path : files_under(folder)) files[path] = contents_of(path);
    return files;
}

inline RunResult mark_with_any_seed(const std::string& tested = "download") {
    return run({"test", "--cases=2", "--reports=back", tested});
}

inline std::size_t rows_in(const std::string& path) {
    return lines_of(contents_of(path)).size() - 1;
}

struct Marker : StudentInFolder {
    static std::string folder_of(const std::string& student) {
        return student + "_assignsubmission_file";
    }

    void write(const std::string& path, const std::string& text) const {
        std::filesystem::create_directories(std::filesystem::absolute(path).parent_path());
        scratch.file(path, text);
    }

    void hand_in(const std::string& path, const std::string& text = "") const {
        write("download/" + path, text);
    }

    static RunResult mark(const std::string& back = "back",
                          const std::string& tested = "download") {
        return run({"test", "--seed=7", "--cases=2", "--reports", back, tested});
    }
};

}  // namespace barquitos::tester
