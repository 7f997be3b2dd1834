// Tells whose a file is, from its path inside a download.
#pragma once

#include <optional>
#include <string>

#include "text/strings.hpp"

namespace barquitos::tester {

// Moodle starts the name of a student's folder or file with "Ana Gil_1003_assignsubmission_file".
constexpr std::string_view moodle_mark = "_assignsubmission_";

// Outside Moodle, a student is a folder at the top of the class.
struct StudentId {
    bool operator==(const StudentId& other) const { return key == other.key; }

    std::string key;  // "1003" or "ana/"; the students who are in no group have only their name
    std::optional<std::string> moodle_name = {};  // "Ana Gil"
};

// Returns the path without the folders above the one that Moodle has named, if it has one.
inline std::string from_moodle_name(const std::string& path) {
    return has_part(path, moodle_mark) ? path.substr(path.rfind('/', path.find(moodle_mark)) + 1)
                                       : path;
}

inline std::optional<StudentId> student_of(const std::string& inner_path) {
    const std::string path = from_moodle_name(inner_path);
    if (!has_part(path, moodle_mark)) {
        if (!has_part(path, "/")) return std::nullopt;
        return StudentId{path.substr(0, path.find('/') + 1)};
    }
    const std::string name = path.substr(0, path.find(moodle_mark));
    const std::size_t last = name.find_last_not_of("0123456789");
    const bool has_number = last != std::string::npos && name[last] == '_';
    return has_number ? StudentId{name.substr(last + 1), name.substr(0, last)}
                      : StudentId{name, name};
}

}  // namespace barquitos::tester
