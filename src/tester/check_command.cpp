#include "common/command.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/report/report.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace barquitos::tester {
namespace {

constexpr std::string_view check_help = R"(Usage: barquitos check [--lang L] INPUT [OUTPUT [ANSWER]]

Compares OUTPUT with the right answer to INPUT, or with the file ANSWER if you
give one. It shows where they first differ. If you give no OUTPUT, it reads
the output from standard input.

Options:
  --lang L  the edition: es, en or ca (default: that of ANSWER, or else that of
            OUTPUT). With --lang, a right ANSWER may be in another edition.

Verdicts:
  AC  the output is right; Windows line ends do not matter
  IC  it has a control character, or one outside ASCII such as an accent
  PE  only its spaces, line breaks or capital letters are wrong
  WA  it is wrong in any other way

Examples:
  barquitos generate > case.inp
  ./a.out < case.inp > mine.out
  barquitos check case.inp mine.out
)";

// Without a valid input there is nothing to judge, so its fault is not the solution's status 1.
Problem read_input(InputFile file) try {
    return read_problem(file.source(), file.name());
} catch (const InputError& error) {
    throw Failure(error.what());
}

std::string read_answer_file(InputFile file, const Problem& problem) {
    // Far more than any wording needs, so that only an endless file is refused.
    const std::size_t limit = 64 * max_excess_output + 128 * problem.shots.size();
    TextReader reader(file.source(), file.name());
    std::string text;
    text.reserve(max_output_size(problem));
    while (const std::optional<char> character = reader.next()) {
        text += *character;
        if (text.size() > limit) throw Failure(file.name() + " is too long to be the answer");
    }
    return text;
}

bool differ_only_in_spaces(std::string_view one, std::string_view other) {
    for (one = trimmed(one), other = trimmed(other); !one.empty() && !other.empty();) {
        if (one[0] != other[0]) return false;
        one = trimmed(one.substr(1));
        other = trimmed(other.substr(1));
    }
    return one == other;
}

void require_files(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands();
    if (operands.empty()) throw UsageError("expected an INPUT file");
    if (std::count(operands.begin(), operands.end(), "-") > (operands.size() == 1 ? 0 : 1)) {
        throw UsageError("only one of INPUT, OUTPUT and ANSWER can be standard input");
    }
}

// Holds the output, and the one text that it is compared with.
class Checker {
public:
    Checker(const Problem& problem, Source& output, std::optional<Language> asked)
        : problem_(problem), decoder_(output), asked_(asked) {
        output_.encoding = decoder_.encoding();
        output_.read(decoder_, 0);
        seen_ = language_of(output_.text);
    }

    void expect_right_answer() {
        expect_edition(judged_language(asked_, seen_));
        basis_ = {edition_finding(asked_, seen_)};
    }

    // An answer that is the right one but for the way it was saved gives the clean file's verdict,
    // unless the output is that very text.
    void expect_answer_in(const std::string& path, Source& standard_input) {
        expected_ = read_answer_file({path, standard_input}, problem_);
        const Language edition = language_of(expected_).value_or(asked_.value_or(Language::es));
        const bool is_right = differ_only_in_spaces(expected_, right_output(problem_, edition));
        if (is_right && asked_.value_or(edition) != edition) return expect_right_answer();

        basis_ = {Finding(kinds::answer_file, {visible(path)})};
        if (is_right && !asked_ && seen_.value_or(edition) != edition) {
            basis_.push_back(Finding(kinds::other_edition, {std::string(edition_of(*seen_).code)}));
        }
        read_rest_of_output();
        if (output_.text == expected_) return;
        if (is_right) expect_edition(edition);
        if (!expected_.empty() && expected_.back() != '\n') expected_ += '\n';
    }

    Judgement judge() {
        read_rest_of_output();
        Judgement judgement = judge_output(expected_, output_);
        if (judgement.verdict != Verdict::accepted && edition_) {
            const Samples samples = samples_of({Printout(problem_, output_.text)}, *edition_);
            judgement = described(judgement, samples[0], diagnosis_of(samples, *edition_),
                                  Runtime::ready_built);
        } else if (judgement.verdict != Verdict::accepted &&
                   has_wrong_answer_file(*judgement.findings[0].difference)) {
            judgement.findings.emplace_back(kinds::wrong_answer_file);
        }
        append(judgement.findings, basis_);
        return judgement;
    }

private:
    // Is the output right, while the first line of ANSWER that differs has another distance?
    bool has_wrong_answer_file(const Difference& difference) const {
        const std::optional<Answer> given = read_answer(difference.found[0]);
        return given && given->distance &&
               read_answer(difference.expected).value_or(Answer()).is_wrong(*given->distance) &&
               output_.text == right_output(problem_, judged_language(asked_, seen_));
    }

    void read_rest_of_output() {
        output_.text.reserve(max_output_size(problem_) + max_excess_output);
        output_.read(decoder_, expected_.size());
    }

    void expect_edition(Language language) {
        std::string().swap(expected_);  // frees the old text first
        expected_ = right_output(problem_, language);
        edition_ = language;
    }

    const Problem& problem_;
    Decoder decoder_;
    SolutionOutput output_;
    std::optional<Language> asked_;
    std::optional<Language> seen_;
    std::string expected_;
    std::optional<Language> edition_;  // if what is expected is its right answer
    Findings basis_;                   // says what the output was compared with
};

ExitStatus run_check(const Arguments& arguments, const Streams& streams) {
    require_files(arguments);
    const std::optional<Language> asked = arguments.language();
    const Problem problem = read_input({arguments.file_operand(0), streams.in});
    InputFile output(arguments.file_operand(1), streams.in);
    output.prompt(streams.err, "the output to check");
    Checker checker(problem, output.source(), asked);
    if (arguments.operands().size() == 3) {
        checker.expect_answer_in(arguments.file_operand(2), streams.in);
    } else {
        checker.expect_right_answer();
    }
    const Judgement judgement = checker.judge();
    streams.out.write(report(Translator(language_of_user()), judgement));
    return judgement.verdict == Verdict::accepted ? ExitStatus::done : ExitStatus::bad_input;
}

}  // namespace

extern const Command check_command = {
    "check", "check one output of a solution", check_help, run_check, 3, "--lang"};

}  // namespace barquitos::tester
