// These functions test a program that is only a function, so that thousands of runs are quick.
#pragma once

#include "tester/grade/evidence.hpp"
#include "tester/mistakes/mutants.hpp"
#include "tester/report/report.hpp"

namespace barquitos::tester {

using Program = std::function<ProcessResult(const Problem&)>;

struct EndedProcess : Process {
    ProcessResult wait(Sink& /*errors*/) override { return outcome; }

    ProcessResult outcome;
};

inline std::optional<JudgedRun> failure_of(const Program& program, Seed seed, std::uint64_t cases) {
    const auto start = [&](const Launch&, const std::string& input) {
        StringSource text(input);
        auto process = std::make_unique<EndedProcess>();
        process->outcome = program(read_problem(text, ""));
        return process;
    };
    Solution solution(Runtime::ready_built, {}, Language::es, false, start);
    return gather_plain(solution, {cases, seed, 1, {}, compilers[0], {}},
                        [](Stage, std::uint64_t) {})
        .plain;
}

// A line for each note with its name, and then all the sentences. Empty if nothing is found.
inline std::string description_by(const Program& program, Seed seed) {
    const std::optional<JudgedRun> failure = failure_of(program, seed, 500);
    if (!failure) return "";
    std::string names;
    std::string sentences;
    for (const Finding& found : failure->mistakes) {
        if (found.difference || found.shot) continue;
        if (found.kind->role == Role::note) names += std::string(found.kind->name) + ' ';
        sentences += sentence_of(Translator(Language::en), found) + '\n';
    }
    return names.append("| ").append(sentences);
}

inline ProcessResult printing(const std::string& output) {
    ProcessResult outcome;
    outcome.output = output;
    return outcome;
}

inline std::string description_of(const Mutant& mutant, Seed seed) {
    return description_by([&](const Problem& problem) { return printing(mutant.output(problem)); },
                          seed);
}

}  // namespace barquitos::tester
