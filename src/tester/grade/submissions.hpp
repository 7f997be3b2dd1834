// Finds what a class has handed in, and who has handed in no source.
#pragma once

#include <optional>
#include <string>

#include "tester/findings/finding.hpp"

namespace barquitos {

// Moodle starts the name of a student's folder or file with "Ana Gil_1003_assignsubmission_file".
struct MoodleName {
    std::string student;  // "Ana Gil"
    std::string id;       // "1003", which tells two students of one name apart
    std::size_t end;      // where the rest of the path starts
};

std::optional<MoodleName> moodle_name_in(const std::string& path);

struct Submission {
    std::string path;
    std::string inner_path;                 // inside the folder that was given, with / in it
    std::string own_name;                   // the one that the student gave the file
    std::optional<Finding> no_source = {};  // if this only stands for a student who has none
};

struct Class {
    std::vector<Submission> submissions;
    std::size_t skipped_count = 0;
    std::vector<std::string> skipped_names;  // of those that are no student's
};

bool is_archive(const std::string& path);

// With arguments after it, a name such as java is rather a program's than a folder's.
bool is_class_folder(const std::string& path, bool has_arguments);

// A folder stands for what is in it and below it, except in the folder `left_out`. Throws Failure
// if there is nothing to mark.
Class class_of(const std::vector<std::string>& programs, bool has_arguments,
               const std::string& left_out);

}  // namespace barquitos
