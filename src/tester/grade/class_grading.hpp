// Grades a class's sources on all the machine's cores.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tester/grade/grade.hpp"
#include "tester/grade/submissions.hpp"

namespace barquitos::tester {

// It has a grade, or else why the machine could not give one. It has neither if there is no source.
struct GradeOrFailure {
    std::optional<Grade> grade;
    std::string failure;
};

using ClassProgress = std::function<void(std::size_t finished)>;

// Hands each submission's grade to `take`, in their order. Meanwhile it tells `progress` how many
// are finished. Both are called on this thread.
void grade_class(const Class& marked, const TestSettings& settings,
                 const std::function<void(const Submission&, const GradeOrFailure&)>& take,
                 const ClassProgress& progress);

}  // namespace barquitos::tester
