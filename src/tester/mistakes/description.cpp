#include "tester/mistakes/description.hpp"

#include "tester/findings/mistake_kinds.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// A picture of fewer shots would be mostly blank.
constexpr std::size_t shots_for_a_picture = 50;

std::optional<Tablero> board_in(const std::vector<PrintedRow>& rows) {
    Tablero board;
    for (const PrintedRow& row : rows) {
        if (row.cells.size() != board_size ||
            row.cells.find_first_not_of("X.") != std::string::npos)
            return std::nullopt;
        board.emplace_back();
        for (const char cell : row.cells) board.back().push_back(cell == 'X');
    }
    return board.size() == board_size ? std::optional(board) : std::nullopt;
}

// The first sample with so many shots whose board is right and whose answers are not, if any.
const Sample* wrong_on_right_board(const Samples& samples, std::size_t min_shots) {
    for (const Sample& sample : samples) {
        if (sample.problem.shots.size() >= min_shots && sample.board && !sample.has_wrong_board() &&
            sample.first_wrong_answer())
            return &sample;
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

// An answer that names another cell is this shot's only if there is one answer for each shot.
Sample::Sample(Problem its_problem, std::string_view output, bool is_whole_output)
    : problem(std::move(its_problem)),
      is_whole(is_whole_output),
      printout(parse_printout(is_whole ? output : output.substr(0, output.rfind('\n') + 1))),
      board(board_in(printout.rows)) {
    const std::vector<Answer>& all = printout.answers;
    const auto has_cell = [](const Answer& answer) { return !answer.cell.empty(); };
    const bool is_in_step =
        all.size() == problem.shots.size() && std::all_of(all.begin(), all.end(), has_cell);
    for (std::size_t index = 0; index < std::min(all.size(), problem.shots.size()); ++index) {
        if (!all[index].distance ||
            (!is_in_step && all[index].cell != cell_name(problem.shots[index])))
            break;
        answers.push_back(all[index]);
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
    if (const std::optional<Finding> unanswered = unanswered_shots(samples))
        mistakes.push_back(*unanswered);

    const auto misdraws = [](const Sample& one) { return one.board && one.has_wrong_board(); };
    const bool is_drawn_well = std::none_of(samples.begin(), samples.end(), misdraws);
    const Findings board = is_drawn_well ? Findings() : describe_board(samples);
    append(mistakes, board);
    if (samples[0].has_wrong_board() || has_kind(mistakes, kinds::row_letters))
        mistakes.push_back(board_picture(samples[0]));

    // A board that is only printed wrongly would make a right search look wrong.
    const auto misanswers = [](const Sample& one) { return one.first_wrong_answer().has_value(); };
    if (std::none_of(samples.begin(), samples.end(), misanswers)) return mistakes;
    const auto shows_a_shot = [](const Finding& finding) { return finding.shot.has_value(); };
    const Sample* const example = wrong_on_right_board(samples, 1);
    if (example && std::none_of(findings.begin(), findings.end(), shows_a_shot))
        append(mistakes, wrong_answer_shown(*example));
    // Ships that are laid wrongly in some unknown way would make a good search look blind.
    for (const Finding& mistake : describe_distances(samples, !board.empty())) {
        if (is_drawn_well || !board.empty() || mistake.is(kinds::phantom_ship))
            mistakes.push_back(mistake);
    }
    if (const Sample* const full = wrong_on_right_board(samples, shots_for_a_picture))
        mistakes.push_back(answer_picture(*full));
    return mistakes;
}

}  // namespace barquitos
