// This file describes mistakes in telling a hit from a miss.
#include "tester/mistakes/prediction.hpp"

namespace barquitos::tester {
namespace {

// An answer that cannot be read, such as "b2 hit!", may well be meant as a hit.
bool has_unreadable_answer(const Observation& one) {
    return any_of(one.sample->answers,
                  [](const Answer& answer) { return !answer.line.empty() && !answer.part; });
}

bool says_hit_when(const Observations& seen, const std::function<bool(const Observation&)>& holds) {
    return all_of(seen,
                  [&](const Observation& one) { return one.answer().is_hit() == holds(one); }) &&
           any_of(
               seen,
               [](const Observation& one) { return one.answer().is_hit() != (one.right == 0); }) &&
           !any_of(seen, has_unreadable_answer);
}

}  // namespace

std::optional<Finding> misses_as_hits(const Observations& seen) {
    if (says_hit_when(seen, [](const Observation& one) { return one.right > 0; })) {
        return Finding(kinds::wrong_hits, {kinds::exchanges_hits});
    }
    if (says_hit_when(seen, [](const Observation&) { return true; })) {
        return Finding(kinds::wrong_hits, {kinds::always_hits});
    }
    return std::nullopt;
}

std::optional<Finding> hits_as_misses(const Observations& seen) {
    if (says_hit_when(seen, [](const Observation&) { return false; })) {
        return Finding(kinds::wrong_hits, {kinds::never_hits});
    }
    for (const Misreading& read : misreadings()) {
        const auto has_ship = [&](const Observation& one) {
            const Cell cell = read(one.shot);
            return statement_size.contains(cell)
                       ? std::count(one.ships->begin(), one.ships->end(), cell) > 0
                       : one.answer().is_hit();
        };
        if (says_hit_when(seen, has_ship)) {
            return Finding(kinds::hit_elsewhere, misread_shot(seen, read));
        }
    }
    return std::nullopt;
}

}  // namespace barquitos::tester
