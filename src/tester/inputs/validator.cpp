#include "tester/inputs/validator.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "judge/problem_reader.hpp"
#include "tester/inputs/problem.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

constexpr std::size_t max_findings = 100;

struct Departures {
    std::vector<InputError> faults;  // the reading stops at one more than max_findings
    std::vector<InputError> warnings;
};

// Thrown from wherever the reader is, so that even an endless input ends.
struct EnoughFaults {};

// Holds an input to the statement, going on after each fault.
class Validator {
public:
    Validator(Source& source, const std::string& name)
        : name_(name), text_(source, name, [this](LineNumber line, std::string_view what) {
              report_forgiven(line, what);
          }) {}

    Departures read_input() try {
        while (scanner_.peek().kind != Token::Kind::end) read_item();
        if (ship_is_due()) add_fault(scanner_.line(), too_few_ships(ship_count_, std::nullopt));
        return departures_;
    } catch (const EnoughFaults&) {
        return departures_;
    }

private:
    bool ship_is_due() const { return ship_count_ < fleet_size && !has_shots_; }

    void add_fault(const InputError& fault) {
        departures_.faults.push_back(fault);
        if (departures_.faults.size() > max_findings) throw EnoughFaults();
    }

    void add_fault(LineNumber line, const std::string& cause) { add_fault({name_, line, cause}); }

    // Once a line for each kind, since "a1,3,h" is one mistake and not two.
    void report_forgiven(LineNumber line, std::string_view what) {
        if (std::exchange(last_reported_[what], line) == line) return;
        add_fault(line,
                  "expected only what 'cin >> letter >> number' reads, found " + std::string(what));
    }

    // A ship or a shot. A spoilt ship counts as one, or its fault would be reported twice.
    void read_item() {
        const LineNumber line = scanner_.line();
        const bool is_first_token_taken = reader_takes(scanner_.peek());
        bool is_ship = ship_is_due() && looks_like_a_cell(scanner_.word());
        try {
            if (ship_count_ == fleet_size) return add_shot(*read_shot(scanner_), line);
            const std::string role = "ship " + std::to_string(ship_count_ + 1);
            const Cell cell = read_cell(scanner_, ship_is_due() ? role : "a shot");
            is_ship = ship_goes_on(scanner_);
            if (!is_ship) return add_shot(cell, line);
            add_ship(read_rest_of_ship(scanner_, cell, role), line);
        } catch (const InputError& fault) {
            add_fault(fault);
            if (!is_first_token_taken) scanner_.take();
            skip_to_next_item(line, is_ship);
        }
        if (is_ship) ++ship_count_;
    }

    // "k1" and "d1-4-v" do, and a title does not.
    static bool looks_like_a_cell(const std::string& word) {
        return is_letter(word[0]) && !is_letter(word[1]);
    }

    // Does the reader get past this first token before it finds a fault?
    bool reader_takes(Token first) const {
        return is_row(first) || (ship_count_ == fleet_size && first.kind == Token::Kind::number);
    }

    // In a ship, a letter alone is rather its orientation.
    bool next_token_starts_item(bool in_ship) {
        return scanner_.peek().kind == Token::Kind::letter && scanner_.at_word_start() &&
               !(in_ship && scanner_.token_ends_word());
    }

    // Panic-mode recovery: drops tokens up to the next item or the end of the line.
    void skip_to_next_item(LineNumber line, bool in_ship) {
        for (int skipped = 0; skipped < 1000; ++skipped) {  // an endless line must end in faults
            if (scanner_.peek().kind == Token::Kind::end || scanner_.line() != line) return;
            if (next_token_starts_item(in_ship)) return;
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
        departures_.warnings.emplace_back(
            name_, line,
            "warning: the shot " + cell_name(shot) +
                " is repeated, which the English and Catalan statements forbid");
    }

    std::string name_;
    Departures departures_;
    std::map<std::string_view, LineNumber> last_reported_;
    TextReader text_;
    Scanner scanner_{text_};

    std::vector<std::pair<Ship, LineNumber>> ships_;
    std::vector<int> missing_lengths_{statement_lengths.begin(), statement_lengths.end()};
    std::size_t ship_count_ = 0;
    bool has_shots_ = false;
    Grid<std::uint64_t> times_shot_{statement_size};
};

// In the order of their lines. Warnings never crowd a fault out of the list.
std::string listing(const Departures& departures, const std::string& name) {
    std::vector<InputError> listed = departures.faults;
    listed.insert(listed.end(), departures.warnings.begin(), departures.warnings.end());
    const bool is_cut = listed.size() > max_findings;
    if (is_cut) listed.erase(listed.begin() + max_findings, listed.end());
    std::stable_sort(listed.begin(), listed.end(),
                     [](const InputError& a, const InputError& b) { return a.line() < b.line(); });
    std::string text;
    for (const InputError& finding : listed) text += finding.what() + std::string("\n");
    if (is_cut) text += name + ": stopped after " + std::to_string(max_findings) + " findings\n";
    return departures.faults.empty() ? text + name + ": ok\n" : text;
}

}  // namespace

Validation validate(Source& source, const std::string& name) {
    const Departures departures = Validator(source, name).read_input();
    return {departures.faults.empty(), listing(departures, name)};
}

}  // namespace barquitos::tester
