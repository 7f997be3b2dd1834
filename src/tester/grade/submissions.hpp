// Finds what a class has handed in, and who has handed in no source.
#pragma once

#include "tester/grade/handed_in.hpp"
#include "tester/grade/student_id.hpp"

namespace barquitos::tester {

struct Submission : HandedInFile {
    // Returns "Ana Gil: src/a.py" for a student of Moodle's, and otherwise the whole path.
    std::string label() const;

    std::string inner_path = {};  // inside the class's folder, with / in it
    std::string own_name = {};    // the one that the student gave the file
    std::optional<StudentId> student = {};
    std::optional<Finding> no_source = {};  // if this only stands for a student who has none
};

struct Class {
    std::vector<Submission> submissions;
    std::vector<Submission> untested;  // they may hold a solution, and each has its refusal
    std::size_t skipped_count = 0;     // of the other files
    Words opened;                      // the folders and zips whose sources are all here
    FileLister lister;
};

bool is_archive(const std::string& name);

// A zip counts as a folder. With arguments after it, a name such as java is rather a program's.
bool is_class_folder(const std::string& path, bool has_arguments);

// A folder stands for what is in it and below it, except in the folder `left_out`. Throws Failure
// if there is nothing to mark.
Class class_of(const std::vector<std::string>& programs, bool has_arguments,
               const std::string& left_out);

}  // namespace barquitos::tester
