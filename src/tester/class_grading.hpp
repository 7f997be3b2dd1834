// Grades many sources at once, on all the machine's cores.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tester/grading.hpp"

namespace barquitos {

// A grade, or else why the machine could not give one.
struct Marking {
    std::optional<Grade> grade;
    std::string failure;
};

// Hands each command's marking to `take`, in their order. Meanwhile it tells `progress` how many
// are finished. Both are called on this thread.
void grade_class(const std::vector<Words>& commands, const TestSettings& settings,
                 const std::function<void(std::size_t index, const Marking&)>& take,
                 const std::function<void(std::size_t finished)>& progress);

}  // namespace barquitos
