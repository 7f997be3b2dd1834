#include "tester/mistakes/example.hpp"

#include <map>
#include <set>

#include "tester/findings/distance_kinds.hpp"
#include "tester/inputs/shrink.hpp"

namespace barquitos::tester {
namespace {

// A program may answer at random, so both differing answers to a shot must recur this many times.
constexpr int confirmations = 4;

// A sign is the name of a fault that is visible in one output, such as "board" or "hits".
using Signs = std::set<std::string_view>;

bool has_impossible_distance(const Sample& sample) {
    return any_of(sample.answers, std::mem_fn(&Answer::is_impossible));
}

bool is_at_fault(Mark mark, bool is_next_step) {
    return is_wrong(mark) || (mark == Mark::missing && is_next_step);
}

Signs signs_in(const Sample& sample, const Diagnosis& diagnosis) {
    const auto [board, hits, distances] = diagnosis.checklist;
    Findings found = spare_text(sample, Runtime::cpp);
    append(found, text_mistakes(sample));
    Signs signs;
    for (const Finding& finding : found) signs.insert(finding.kind->name);
    const auto add = [&](std::string_view sign, bool is_there) {
        if (is_there) signs.insert(sign);
    };
    add("board", board_mark(sample) == Mark::wrong);
    add("ships", is_misdrawn(sample));
    add("hits",
        is_at_fault(hits, board == Mark::right) && first_fault_in(sample, Part::hit) != nullptr);
    add("distances", is_at_fault(distances, board == Mark::right && hits != Mark::missing) &&
                         first_fault_in(sample, Part::miss) != nullptr);
    add("value", sample.first_wrong_answer() && (hits == Mark::wrong || distances == Mark::wrong ||
                                                 !diagnosis.of_distances.empty()));
    add("impossible", has_kind(diagnosis.of_distances, kinds::impossible_distance) &&
                          has_impossible_distance(sample));
    return signs;
}

// Returns the answer to the last shot at that cell, as a report shows it. It is empty if there is
// none.
std::string answer_to(Cell shot, const Sample& sample) {
    for (std::size_t index = sample.answers.size(); index-- > 0;) {
        const Answer& answer = sample.answers[index];
        if (sample.problem.shots[index] == shot) return answer.distance ? answer.value() : "";
    }
    return "";
}

class Chooser {
public:
    Chooser(Solution& solution, const JudgedRun& failure, const Sample& sample,
            const Diagnosis& diagnosis)
        : solution_(solution), diagnosis_(diagnosis), best_{failure, sample} {}

    const Example& best() const { return best_; }

    // This tries up to three inputs with more signs, and keeps the first that fails the same way.
    void look_for_more_signs(const Samples& samples) {
        std::multimap<std::size_t, const Sample*, std::greater<>> by_signs;
        for (const Sample& sample : samples) {
            by_signs.emplace(signs_in(sample, diagnosis_).size(), &sample);
        }
        const std::size_t known = signs_in(best_.sample, diagnosis_).size();
        int tries = 3;
        for (const auto& [count, sample] : by_signs) {
            if (count <= known || tries-- == 0) return;
            if (take(run(sample->problem), [](const Sample&) { return true; })) return;
        }
    }

    // If answers depend on earlier shots, they change when the shots come in the opposite order.
    std::optional<Finding> look_for_earlier_shots(const Problem& problem) {
        const Example forward = run(problem);
        const Example backward =
            run({problem.fleet, {problem.shots.rbegin(), problem.shots.rend()}});
        Shots suspects = problem.shots;
        erase_where(suspects, [&](Cell shot) {
            return answer_to(shot, forward.sample) == answer_to(shot, backward.sample);
        });
        suspects.resize(std::min<std::size_t>(suspects.size(), 2));
        if (best_.judged.problem.shots.size() > 1) {
            suspects.insert(suspects.begin(), best_.judged.problem.shots.back());
        }
        for (const Cell shot : suspects) {
            for (const Example& example : {best_, forward, backward}) {
                if (auto found = with_other_answer_alone(shot, example)) return found;
            }
        }
        return std::nullopt;
    }

    Sample sample_of(const JudgedRun& judged) const {
        return tester::sample_of(
            {judged.problem, judged.outcome.output, judged.outcome.succeeded()},
            solution_.judged_edition(), best_.sample.extra);
    }

private:
    Example run(const Problem& problem) {
        const JudgedRun judged = solution_.run(problem);
        return {judged, sample_of(judged)};
    }

    // This shrinks the example while its signs remain and `keeps` holds, and makes it the best one.
    // Returns false if the example fails in another way, or if `keeps` rejects it.
    bool take(const Example& example, const std::function<bool(const Sample&)>& keeps) {
        if (!fail_alike(example.judged, best_.judged) || !keeps(example.sample)) return false;
        const Signs signs = signs_in(example.sample, diagnosis_);
        const JudgedRun smallest =
            solution_.smallest_failure(example.judged, [&](const JudgedRun& judged) {
                const Sample sample = sample_of(judged);
                const Signs left = signs_in(sample, diagnosis_);
                return keeps(sample) &&
                       std::includes(left.begin(), left.end(), signs.begin(), signs.end());
            });
        best_ = {smallest, sample_of(smallest)};
        return true;
    }

    std::optional<Finding> with_other_answer_alone(Cell shot, const Example& example) {
        const Problem single = {example.judged.problem.fleet, {shot}};
        const std::string later = answer_to(shot, example.sample);
        const std::string alone = later.empty() ? "" : answer_to(shot, run(single).sample);
        if (alone.empty() || alone == later) return std::nullopt;
        for (int count = 0; count < confirmations; ++count) {
            if (answer_to(shot, run(single).sample) != alone ||
                answer_to(shot, run(example.judged.problem).sample) != later) {
                return std::nullopt;
            }
        }
        const auto differs = [&](const Sample& sample) {
            const std::string answer = answer_to(shot, sample);
            return !answer.empty() && answer != alone;
        };
        if (!take(example, differs)) return std::nullopt;
        Words earlier;
        for (const Cell cell : best_.judged.problem.shots) {
            if (cell == shot && !earlier.empty()) break;
            earlier.push_back(cell_name(cell));
        }
        return Finding(kinds::earlier_shots,
                       {cell_name(shot), alone, join(earlier, " "), answer_to(shot, best_.sample)});
    }

    Solution& solution_;
    const Diagnosis& diagnosis_;
    Example best_;
};

// This drops faults that the example does not show, but keeps wrong ships if its output is cut off.
Diagnosis as_far_as_shown(Diagnosis diagnosis, const Sample& example) {
    const Signs signs = signs_in(example, diagnosis);
    auto& [board, hits, distances] = diagnosis.checklist;
    if (example.is_whole && !contains(signs, "ships")) diagnosis.of_board.clear();
    if (is_wrong(board) && !contains(signs, "board") && diagnosis.of_board.empty()) {
        board = Mark::awaits_fault;
    }
    if (is_wrong(hits) && !contains(signs, "hits")) hits = Mark::awaits_fault;
    if (is_wrong(distances) && !contains(signs, "distances")) distances = Mark::awaits_fault;
    const bool is_impossible = has_kind(diagnosis.of_distances, kinds::impossible_distance);
    if (!contains(signs, is_impossible ? "impossible" : "value")) diagnosis.of_distances.clear();
    return diagnosis;
}

}  // namespace

Example example_of(Solution& solution, const JudgedRun& uncut, const JudgedRun& failure,
                   Samples samples, bool keeps_input) {
    const Language edition = solution.judged_edition();
    Diagnosis diagnosis = diagnosis_of(samples, edition);
    Chooser chooser(solution, failure, samples[0], diagnosis);
    std::optional<Finding> earlier;
    // Each run of a program that hangs costs the whole time limit.
    if (!failure.outcome.was_stopped() && uncut.problem.shots.size() <= max_shots) {
        chooser.look_for_more_signs(keeps_input ? Samples{chooser.sample_of(uncut)} : samples);
        if (contains(signs_in(chooser.best().sample, diagnosis), "value") &&
            !is_misdrawn(chooser.best().sample)) {
            earlier = chooser.look_for_earlier_shots(uncut.problem);
        }
    }
    Example example = chooser.best();
    if (example.sample.text != samples[0].text) {
        samples.insert(samples.begin(), example.sample);
        diagnosis = diagnosis_of(samples, edition);
    }
    // Once the answers are known to depend on earlier shots, a vague description only distracts.
    erase_where(diagnosis.of_distances, [&](const Finding& found) {
        return earlier && (found.is(kinds::impossible_distance) || found.is(kinds::one_way));
    });
    Judgement& judgement = example.judged;
    judgement = described(judgement, example.sample, as_far_as_shown(diagnosis, example.sample),
                          solution.runtime());
    if (earlier) judgement.mistakes.insert(judgement.mistakes.begin(), *earlier);
    return example;
}

}  // namespace barquitos::tester
