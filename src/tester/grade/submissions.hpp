// Finds what a class has handed in, and who has handed in no source.
#pragma once

#include <optional>
#include <string>

#include "tester/findings/finding.hpp"

namespace barquitos {

// Moodle starts the name of a student's folder or file with "Ana Gil_1003_assignsubmission_file".
constexpr std::string_view moodle_mark = "_assignsubmission_";

struct MoodleName {
    // What tells two students of one name apart.
    const std::string& identity() const { return number.empty() ? student : number; }

    std::string student;  // "Ana Gil"
    std::string number;   // "1003"; the folder of the students who are in no group has none
};

struct Submission {
    std::string path;
    std::string inner_path;  // inside the class's folder, with / in it
    std::string own_name;    // the one that the student gave the file
    std::optional<MoodleName> owner = {};
    std::optional<Finding> no_source = {};  // if this only stands for a student who has none
    Words all_files = {};  // in its student's folder; only the first source has them
};

struct Class {
    std::vector<Submission> submissions;
    std::size_t skipped_count = 0;
    std::vector<std::string> skipped_names;  // of those that are no student's
    std::vector<std::string> skipped_links;
};

// Without the folders above the one that Moodle has named, if it has one.
std::string from_moodle_name(const std::string& path);

bool is_archive(const std::string& path);
// Is it an archive, or has it a name that students give a source by mistake?
bool may_hold_a_source(const std::string& path);

// With arguments after it, a name such as java is rather a program's than a folder's.
bool is_class_folder(const std::string& path, bool has_arguments);

// A folder stands for what is in it and below it, except in the folder `left_out`. Throws Failure
// if there is nothing to mark.
Class class_of(const std::vector<std::string>& programs, bool has_arguments,
               const std::string& left_out);

}  // namespace barquitos
