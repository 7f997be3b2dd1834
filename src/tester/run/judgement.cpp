#include "tester/run/judgement.hpp"

#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"

namespace barquitos::tester {
namespace {

// The faults of an output that say more than its wrong line does.
constexpr std::array most_telling_first = {&kinds::wrote_a_file,      &kinds::mixed_editions,
                                           &kinds::invalid_character, &kinds::spacing_or_case,
                                           &kinds::no_output,         &kinds::missed_hit,
                                           &kinds::wrong_distance,    &kinds::reads_past_the_end};

}  // namespace

const Finding& Judgement::cause() const {
    if (!has(kinds::wrong_line)) return findings.front();
    for (const Kind* kind : most_telling_first) {
        if (const Finding* const finding = first_of_kind(findings, *kind)) return *finding;
    }
    return *first_of_kind(findings, kinds::wrong_line);
}

bool Judgement::has_named_fault() const {
    return verdict == Verdict::execution_error && !has(kinds::crash) && !has(kinds::endless_output);
}

}  // namespace barquitos::tester
