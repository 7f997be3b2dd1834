// Finds a class's sources, and grades them on all the machine's cores.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tester/grade/grade.hpp"

namespace barquitos {

struct Class {
    std::vector<Words> commands;
    std::size_t skipped_files = 0;
};

// With arguments after it, a name such as java is rather a program's than a folder's.
bool is_class_folder(const std::string& path, bool has_arguments);

// A folder stands for the sources in it and below it. Throws Failure if there is none.
Class class_of(const Words& programs, const Words& arguments);

// A grade, or else why the machine could not give one.
struct Marking {
    std::optional<Grade> grade;
    std::string failure;
};

using ClassProgress = std::function<void(std::size_t finished)>;

// Hands each command's marking to `take`, in their order. Meanwhile it tells `progress` how many
// are finished. Both are called on this thread.
void grade_class(const std::vector<Words>& commands, const TestSettings& settings,
                 const std::function<void(std::size_t index, const Marking&)>& take,
                 const ClassProgress& progress);

}  // namespace barquitos
