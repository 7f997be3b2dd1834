// The judge: the library's solution again, but it forgives more, explains its faults, and runs at
// the speed of its input and output.
#include "barquitos/judge.hpp"
#include "common/command.hpp"
#include "common/language.hpp"
#include "judge/problem_reader.hpp"
#include "text/block_writer.hpp"

namespace barquitos {
namespace {

// A line is always copied at its full width, which takes six instructions and no branch.
struct alignas(64) AnswerLine {
    std::array<char, 48> text;
    std::size_t length;
};
static_assert(sizeof(AnswerLine::text) <= BlockWriter::slack);

static_assert(longest_answer() <= sizeof(AnswerLine::text), "widen AnswerLine for the new phrase");

// Every cell's line, found straight from the characters of the cell's name.
class AnswerTable {
public:
    AnswerTable(const Tablero& board, const Phrases& phrases) {
        const DistanceMap distances = distance_map(board);
        // Spare slots hold a1's line, whose name cannot match the bytes that lead to them.
        lines_.fill(padded(answer(distances, {0, 0}, phrases) + '\n'));
        for (int row = 0; row < board_size; ++row) {
            for (int column = 0; column < board_size; ++column) {
                lines_[slot(row_letter(row), column + 1)] =
                    padded(answer(distances, {row, column}, phrases) + '\n');
            }
        }
    }

    // Only the low four bits of each count, so any bytes find some line, and '7' is as good as 7.
    const AnswerLine& line(std::size_t letter, std::size_t number) const {
        return lines_[slot(letter, number)];
    }

private:
    static std::size_t slot(std::size_t letter, std::size_t number) {
        return (letter * 16 + number % 16) % 256;
    }

    static AnswerLine padded(const std::string& text) {
        AnswerLine line = {{}, text.size()};
        text.copy(line.text.data(), line.text.size());
        return line;
    }

    std::array<AnswerLine, 256> lines_;
};

// The short path: answers the shots that have arrived, for as long as each is plainly "a1" to
// "j10" and then `line_end`. Anything else is left for the scanner.
template <char... line_end>
void answer_plain_shots(TextReader& text, const AnswerTable& table, BlockWriter& writer) {
    constexpr std::array ending = {line_end...};
    constexpr std::size_t max_shot_length = 3 + ending.size();
    const std::string_view arrived = text.arrived();
    if (arrived.size() < max_shot_length) return;
    const char* const last_start = arrived.data() + (arrived.size() - max_shot_length);
    const char* in = arrived.data();
    char* out = writer.cursor();
    LineNumber lines = 0;
    for (; in <= last_start; ++lines) {
        // Arithmetic and not a branch, which one shot in ten would mispredict.
        const std::size_t is_ten = in[2] == '0' ? 1 : 0;
        const AnswerLine& line = table.line(in[0], in[1] + 9 * is_ten);
        // An answer begins with its cell's name, so one comparison checks row and column.
        if (std::memcmp(in, line.text.data(), 2) != 0) break;
        if (std::memcmp(in + 2 + is_ten, ending.data(), ending.size()) != 0) break;
        in += 2 + is_ten + ending.size();

        std::memcpy(out, line.text.data(), line.text.size());
        out += line.length;
        if (out >= writer.block_end()) {
            writer.advance_to(out);
            out = writer.cursor();
        }
    }
    writer.advance_to(out);
    text.skip(static_cast<std::size_t>(in - arrived.data()), lines);
}

void answer_input(TextReader& text, BlockWriter& writer, const Phrases& phrases) {
    Scanner scanner(text);
    const Tablero board = board_of(read_fleet(scanner));
    writer.write(drawing(board) + '\n');

    const AnswerTable table(board, phrases);
    while (const std::optional<Cell> shot = read_shot(scanner)) {
        const AnswerLine& line = table.line(row_letter(shot->row), shot->column + 1);
        writer.write({line.text.data(), line.length});
        if (!scanner.between_words()) continue;
        answer_plain_shots<'\n'>(text, table, writer);
        answer_plain_shots<'\r', '\n'>(text, table, writer);
    }
}

// Flushes only when the input runs dry, so that a file's answers go out in whole blocks.
class FlushBeforeWaiting : public Source {
public:
    FlushBeforeWaiting(Source& source, BlockWriter& writer) : source_(source), writer_(writer) {}

    std::size_t read(char* buffer, std::size_t size) override {
        if (source_.would_wait(0)) writer_.flush();
        try {
            return source_.read(buffer, size);
        } catch (const Failure&) {
            writer_.flush();
            throw;
        }
    }

private:
    Source& source_;
    BlockWriter& writer_;
};

constexpr std::string_view judge_help = R"(Usage: barquitos [--lang L] [FILE]
       barquitos COMMAND [ARGUMENT...]

Solves Jutge.org's problem X12847, Barquitos (1). From FILE or standard input,
it reads ten ships and then some shots. A ship is a cell, a length, and h or v,
as in b2 5 h. A shot is a cell, as in j10. It draws the board, and answers each
shot with a hit or the distance to the nearest ship.

Options:
  --lang L    the language of the answers: es (default), en or ca
  -h, --help  show this help
  --version   show the version

Examples:
  barquitos generate > case.inp
  barquitos < case.inp
  barquitos --lang en case.inp
  barquitos test solution.cc

The exit status is 0 if the job was done, 1 if the input is at fault, and 2 if
the job could not be done.
)";

ExitStatus run_judge(const Arguments& arguments, const Streams& streams) {
    const Language language = arguments.language().value_or(Language::es);
    InputFile input(arguments.file_operand(0), streams.in);
    input.prompt(streams.err,
                 "ten ships, as in 'b2 5 h' (cell, length, h or v), then shots, as in 'j10'");
    BlockWriter writer(streams.out);
    FlushBeforeWaiting source(input.source(), writer);
    TextReader text(source, input.name());
    try {
        answer_input(text, writer, edition_of(language).phrases);
    } catch (const InputError&) {
        writer.flush();
        throw;
    }
    writer.flush();
    return ExitStatus::done;
}

}  // namespace

extern const Command judge_command = {"", "", judge_help, run_judge, 1, "--lang"};

}  // namespace barquitos
