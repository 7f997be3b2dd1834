#include "judge/problem_reader.hpp"

#include "barquitos/judge.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

using TokenKind = Token::Kind;

bool is_within(Token token, TokenKind kind, int min, int max) {
    return token.kind == kind && token.value >= min && token.value <= max;
}

// The h of "h8" is a row: no number ever follows an orientation.
bool orientation_is_next(Scanner& scanner) {
    const Token token = scanner.peek();
    return token.kind == TokenKind::letter && (token.value == 'h' || token.value == 'v') &&
           scanner.token_ends_word();
}

}  // namespace

bool is_row(Token token) {
    return is_within(token, TokenKind::letter, 'a', row_letter(board_size - 1));
}

Cell read_cell(Scanner& scanner, const std::string& role) {
    const Token row = scanner.peek();
    if (!is_row(row)) {
        throw scanner.unexpected("a row letter from a to j", role);
    }
    scanner.take();
    const Token column = scanner.peek();
    if (!is_within(column, TokenKind::number, 1, board_size)) {
        throw scanner.unexpected("a column from 1 to 10",
                                 role + " in row " + static_cast<char>(row.value));
    }
    scanner.take();
    return {row.value - 'a', column.value - 1};
}

bool ship_goes_on(Scanner& scanner) {
    const LineNumber line = scanner.line();
    const TokenKind next = scanner.peek().kind;
    return next == TokenKind::number || (scanner.line() == line && (next == TokenKind::malformed ||
                                                                    orientation_is_next(scanner)));
}

Ship read_rest_of_ship(Scanner& scanner, Cell start, const std::string& role) {
    const Token length = scanner.peek();
    if (!is_within(length, TokenKind::number, 1, board_size)) {
        throw scanner.unexpected("a length from 1 to 10", role);
    }
    scanner.take();
    const Token letter = scanner.peek();
    if (!orientation_is_next(scanner)) {
        throw scanner.unexpected("an orientation, h or v,", role);
    }
    scanner.take();

    const Ship ship = {start, length.value,
                       letter.value == 'h' ? Orientation::horizontal : Orientation::vertical};
    if (!fits(empty_board(), ship)) {
        throw scanner.error(scanner.line(), "expected " + role + " to fit on the board, found " +
                                                in_quotes(ship_text(ship)) +
                                                ", which would end off it at " +
                                                cell_name(ship_cell(ship, ship.length - 1)));
    }
    return ship;
}

Fleet read_fleet(Scanner& scanner) {
    Fleet fleet;
    while (fleet.size() < fleet_size) {
        if (scanner.peek().kind == TokenKind::end) {
            throw scanner.error(scanner.line(), too_few_ships(fleet.size(), std::nullopt));
        }
        const std::string role = "ship " + std::to_string(fleet.size() + 1);
        const Cell start = read_cell(scanner, role);
        const LineNumber line = scanner.line();
        if (!ship_goes_on(scanner)) throw scanner.error(line, too_few_ships(fleet.size(), start));
        fleet.push_back(read_rest_of_ship(scanner, start, role));
    }
    return fleet;
}

std::optional<Cell> read_shot(Scanner& scanner) {
    const TokenKind kind = scanner.peek().kind;
    if (kind == TokenKind::end) return std::nullopt;
    if (kind != TokenKind::number) return read_cell(scanner, "a shot");

    const LineNumber line = scanner.line();
    const std::string cause = "expected a shot such as a1, found " + in_quotes(scanner.word());
    scanner.take();
    if (!orientation_is_next(scanner)) throw scanner.error(line, cause);
    scanner.take();
    throw scanner.error(line,
                        "expected only shots after the ten ships, found a length and an "
                        "orientation: an eleventh ship");
}

std::string too_few_ships(std::size_t count, std::optional<Cell> shot) {
    return "expected " + count_of(fleet_size, "ship") + ", found " + std::to_string(count) +
           " and then " +
           (shot ? in_quotes(cell_name(*shot)) + " with no length" : "the end of the input");
}

}  // namespace barquitos
