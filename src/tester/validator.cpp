#include "tester/validator.hpp"

#include <map>
#include <utility>

#include "judge/problem.hpp"
#include "judge/problem_reader.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

struct EnoughFaults {};

class Validator {
public:
    Validator(Source& source, const std::string& name, Findings& findings)
        : name_(name),
          findings_(findings),
          text_(source, name,
                [this](LineNumber line, std::string_view what) { object_to(line, what); }) {}

    void read_input() {
        while (scanner_.peek().kind != Token::Kind::end) read_item();
        if (ship_is_due()) add_fault(scanner_.line(), too_few_ships(ship_count_, std::nullopt));
    }

private:
    bool ship_is_due() const { return ship_count_ < fleet_size && !has_shots_; }

    void add_fault(const InputError& fault) {
        findings_.faults.push_back(fault);
        if (findings_.faults.size() > most_findings) throw EnoughFaults();
    }

    void add_fault(LineNumber line, const std::string& cause) { add_fault({name_, line, cause}); }

    // Once a line for each kind, since "a1,3,h" is one mistake and not two.
    void object_to(LineNumber line, std::string_view what) {
        if (std::exchange(last_objection_[what], line) == line) return;
        add_fault(line,
                  "expected only what 'cin >> letter >> number' reads, found " + std::string(what));
    }

    // A ship or a shot.
    void read_item() {
        const LineNumber line = scanner_.line();
        const Token first = scanner_.peek();
        const bool has_fleet = ship_count_ == fleet_size;
        // "k1" and "d1-4-v" are spoilt ships, and a title is not. They count, or their one fault
        // would be reported twice.
        bool is_ship =
            ship_is_due() && is_letter(scanner_.word()[0]) && !is_letter(scanner_.word()[1]);
        try {
            if (has_fleet) return add_shot(*read_shot(scanner_), line);
            const std::string role = "ship " + std::to_string(ship_count_ + 1);
            const Cell cell = read_cell(scanner_, ship_is_due() ? role : "a shot");
            is_ship = ship_goes_on(scanner_);
            if (!is_ship) return add_shot(cell, line);
            add_ship(read_rest_of_ship(scanner_, cell, role), line);
        } catch (const InputError& fault) {
            add_fault(fault);
            const bool was_taken =
                is_row(first) || (has_fleet && first.kind == Token::Kind::number);
            if (!was_taken) scanner_.take();
            skip_to_next_item(line, is_ship);
        }
        if (is_ship) ++ship_count_;
    }

    // Passes over the line's tokens up to one that may begin a cell. In a ship, a letter alone is
    // rather its orientation.
    void skip_to_next_item(LineNumber line, bool in_ship) {
        for (int skipped = 0; skipped < 1000; ++skipped) {  // an endless line must end in faults
            const Token::Kind kind = scanner_.peek().kind;
            if (kind == Token::Kind::end || scanner_.line() != line) return;
            if (kind == Token::Kind::letter && scanner_.at_word_start() &&
                !(in_ship && scanner_.token_ends_word())) {
                return;
            }
            scanner_.take();
        }
    }

    void add_ship(const Ship& ship, LineNumber line) {
        const std::string name = in_quotes(ship_text(ship));
        const auto wanted =
            std::find(missing_lengths_.begin(), missing_lengths_.end(), ship.length);
        if (wanted != missing_lengths_.end()) {
            missing_lengths_.erase(wanted);
        } else {
            add_fault(line,
                      "expected the fleet 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, found one ship of length " +
                          std::to_string(ship.length) + " too many, " + name +
                          ", while one of length " + std::to_string(missing_lengths_.front()) +
                          " is missing");
        }
        for (const auto& [other, other_line] : ships_) {
            const int distance = distance_between(ship, other);
            if (distance > 1) continue;
            add_fault(line, "expected water between ships, found that " + name +
                                (distance == 0 ? " overlaps " : " touches ") +
                                in_quotes(ship_text(other)) + " of line " +
                                std::to_string(other_line));
        }
        ships_.emplace_back(ship, line);
    }

    void add_shot(Cell shot, LineNumber line) {
        if (ship_is_due()) add_fault(line, too_few_ships(ship_count_, shot));
        has_shots_ = true;
        if (++times_shot_[shot] != 2) return;
        findings_.warnings.emplace_back(name_, line,
                                        "warning: the shot " + cell_name(shot) +
                                            " is repeated, which the English statement forbids");
    }

    std::string name_;
    Findings& findings_;
    std::map<std::string_view, LineNumber> last_objection_;
    TextReader text_;
    Scanner scanner_{text_};

    std::vector<std::pair<Ship, LineNumber>> ships_;
    std::vector<int> missing_lengths_{statement_lengths.begin(), statement_lengths.end()};
    std::size_t ship_count_ = 0;
    bool has_shots_ = false;
    Grid<std::uint64_t> times_shot_{statement_size};
};

}  // namespace

Findings validate(Source& source, const std::string& name) {
    Findings findings;
    try {
        Validator(source, name, findings).read_input();
    } catch (const EnoughFaults&) {
        // Thrown from wherever the reader is, so that even an endless input ends.
    }
    return findings;
}

}  // namespace barquitos
