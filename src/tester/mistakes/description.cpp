#include "tester/mistakes/description.hpp"

#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// A picture of fewer answers would be mostly blank.
constexpr std::size_t answers_for_a_picture = 50;

std::optional<Tablero> board_in(const std::vector<PrintedRow>& rows) {
    Tablero board;
    for (const PrintedRow& row : rows) {
        if (row.cells.size() != board_size || !row.has_only_cells()) return std::nullopt;
        board.emplace_back();
        for (const char cell : row.cells) board.back().push_back(cell == 'X');
    }
    return board.size() == board_size ? std::optional(board) : std::nullopt;
}

// Is each answer meant for the shot in its place, even if it names another cell?
bool is_in_step(const std::vector<Answer>& answers, const Shots& shots) {
    if (answers.size() != shots.size()) return false;
    Words named;
    Words fired;
    for (const Answer& answer : answers) named.push_back(answer.cell);
    for (const Cell shot : shots) fired.push_back(cell_name(shot));
    return std::count(named.begin(), named.end(), "") == 0 &&
           !std::is_permutation(named.begin(), named.end(), fired.begin());
}

// Do its hits show that it has other ships in mind than the input's?
bool has_wrong_hit(const Sample& sample) {
    const Tablero right = board_of(sample.problem.fleet);
    return !std::equal(sample.answers.begin(), sample.answers.end(), sample.problem.shots.begin(),
                       [&](const Answer& answer, Cell shot) {
                           return answer.is_hit == right[shot.row][shot.column];
                       });
}

// The first sample with so many answers that has a right board and a wrong answer, if any.
const Sample* wrong_on_right_board(const Samples& samples, std::size_t min_answers) {
    for (const Sample& sample : samples) {
        if (sample.answers.size() >= min_answers && sample.board && !sample.has_wrong_board() &&
            sample.first_wrong_answer()) {
            return &sample;
        }
    }
    return nullptr;
}

Findings wrong_answer_shown(const Sample& sample) {
    const std::size_t index = *sample.first_wrong_answer();
    const Fleet& fleet = sample.problem.fleet;
    const Cell shot = sample.problem.shots[index];
    const std::string line = sample.answers[index].line.substr(0, 60);
    return {Finding(kinds::also_answers, {'\'' + visible(line) + '\''}),
            wrong_shot(fleet, shot, distance_map(board_of(fleet))[shot.row][shot.column])};
}

}  // namespace

Sample::Sample(Problem its_problem, std::string_view output, bool is_whole_output)
    : problem(std::move(its_problem)),
      is_whole(is_whole_output),
      printout(parse_printout(is_whole ? output : output.substr(0, output.rfind('\n') + 1))),
      board(board_in(printout.rows)) {
    const Tablero right = board_of(problem.fleet);
    const bool may_misname = is_in_step(printout.answers, problem.shots);
    for (Answer answer : printout.answers) {
        if (answers.size() == problem.shots.size()) break;
        const Cell shot = problem.shots[answers.size()];
        // Words that we do not know are taken for a hit only where there is one.
        if (!answer.distance && !language_of(answer.line) && right[shot.row][shot.column]) {
            answer = {answer.line, answer.cell, true, 0};
        }
        if (!answer.distance || (!may_misname && answer.cell != cell_name(shot))) break;
        answers.push_back(answer);
    }
}

// A board that a crash has cut short is not a wrong one.
bool Sample::has_wrong_board() const {
    if (board) return board != board_of(problem.fleet);
    const bool has_begun =
        !printout.rows.empty() || has_part(join(printout.before_rows, ""), "123");
    return !printout.answers.empty() || (has_begun && (is_whole || printout.empty_lines > 0));
}

std::optional<std::size_t> Sample::first_wrong_answer() const {
    const DistanceMap right = distance_map(board_of(problem.fleet));
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const Cell shot = problem.shots[index];
        if (answers[index].is_wrong(right[shot.row][shot.column])) return index;
    }
    return std::nullopt;
}

Findings describe_mistakes(const Samples& samples, Language edition, const Findings& findings) {
    Findings mistakes;
    for (const Sample& sample : samples) add_new_kinds(mistakes, text_mistakes(sample, edition));
    if (const std::optional<Finding> unanswered = unanswered_shots(samples)) {
        mistakes.push_back(*unanswered);
    }

    const auto misdraws = [](const Sample& one) { return one.board && one.has_wrong_board(); };
    const auto misdrawn = std::find_if(samples.begin(), samples.end(), misdraws);
    const Findings board = misdrawn == samples.end() ? Findings() : describe_board(samples);
    append(mistakes, board);
    if (samples[0].has_wrong_board() || has_kind(mistakes, kinds::row_letters)) {
        mistakes.push_back(board_picture(samples[0]));
    } else if (misdrawn != samples.end() && samples[0].is_whole) {
        mistakes.push_back(board_picture(*misdrawn));
    }

    const auto shows_a_shot = [](const Finding& finding) { return finding.shot.has_value(); };
    const Sample* const example = wrong_on_right_board(samples, 1);
    if (example != nullptr && std::none_of(findings.begin(), findings.end(), shows_a_shot)) {
        append(mistakes, wrong_answer_shown(*example));
    }
    // Ships that are laid wrongly in some unknown way would make a good search look blind.
    const bool lays_wrongly =
        misdrawn != samples.end() && std::any_of(samples.begin(), samples.end(), has_wrong_hit);
    for (const Finding& mistake : describe_distances(samples, lays_wrongly && !board.empty())) {
        if (!lays_wrongly || !board.empty() || mistake.is(kinds::phantom_ship)) {
            mistakes.push_back(mistake);
        }
    }
    if (const Sample* const full = wrong_on_right_board(samples, answers_for_a_picture)) {
        mistakes.push_back(answer_picture(*full));
    }
    return mistakes;
}

}  // namespace barquitos
