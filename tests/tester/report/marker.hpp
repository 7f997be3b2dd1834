// A teacher with a download from Moodle in the current folder.
#pragma once

#include "tester/student.hpp"

namespace barquitos::tester {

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
