// A model of what beginners print, with a switch for each habit. It shares no code with the tester.
#pragma once

#include <set>
#include <sstream>

#include "support/probes.hpp"
#include "tester/inputs/problem.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {

using Habits = std::set<std::string>;

// A program has at most one habit of each group.
inline const std::vector<std::vector<std::string>> habit_groups = {
    {"board-absent", "board-spaced", "board-run-on", "board-on-one-line", "board-without-header",
     "board-without-gap", "board-always-dot", "board-each-shot"},
    {"hits-absent", "hits-misspelt", "hits-cell-only", "hits-without-break", "no-else"},
    {"misses-absent", "misses-first-words", "misses-broken", "misses-too-large", "misses-in-loop",
     "misses-traced"},
    {"ship-prompts", "ship-prompts-inline"},
    {"shot-prompts", "shot-prompts-inline", "shots-traced"},
    {"goodbye", "last-empty-line"}};

inline std::vector<Habits> combinations_of_habits(std::size_t most) {
    std::vector<Habits> all = {{}};
    for (const std::vector<std::string>& group : habit_groups) {
        for (const Habits& before : std::vector<Habits>(all)) {
            if (before.size() == most) continue;
            for (const std::string& habit : group) {
                all.push_back(before);
                all.back().insert(habit);
            }
        }
    }
    return all;
}

class HabitualProgram {
public:
    explicit HabitualProgram(Habits habits) : habits_(std::move(habits)) {}

    // Has it any of these?
    bool has(std::string_view names) const {
        return std::any_of(habits_.begin(), habits_.end(),
                           [&](const std::string& habit) { return is_one_of(habit, names); });
    }

    std::string output(const Problem& problem) const {
        std::string text;
        for (int ship = 1; ship <= 10; ++ship) {
            if (has("ship-prompts")) text += "Introduce un barco\n";
            if (has("ship-prompts-inline")) text += "Barco " + std::to_string(ship) + ": ";
        }
        if (!has("board-absent")) text += board(problem.fleet);
        for (const Probe& probe : probes_of(input_text(problem))) {
            text += prompt();
            if (has("shots-traced")) {
                text +=
                    std::to_string(probe.shot.row) + ' ' + std::to_string(probe.shot.column) + '\n';
            }
            if (has("board-each-shot")) text += board(problem.fleet);
            if (probe.distance == 0) text += hit(cell_name(probe.shot));
            if (probe.distance > 0 || has("no-else")) {
                text += miss(cell_name(probe.shot), probe.distance);
            }
        }
        return text + prompt() + (has("goodbye") ? "Fin del juego\n" : "") +
               (has("last-empty-line") ? "\n" : "");
    }

private:
    std::string prompt() const {
        if (has("shot-prompts")) return "Dispara\n";
        return has("shot-prompts-inline") ? "Disparo: " : "";
    }

    std::string board(const Fleet& fleet) const {
        std::vector<std::string> rows(10, "..........");
        for (const Ship& ship : fleet) {
            for (int step = 0; step < ship.length; ++step) {
                rows[ship_cell(ship, step).row][ship_cell(ship, step).column] = 'X';
            }
        }
        std::string text = has("board-without-header") ? "" : "  12345678910\n";
        for (int row = 0; row < 10; ++row) {
            std::string cells = rows[row];
            if (has("board-always-dot")) cells = replace_all(cells, "X", "X.");
            if (has("board-spaced")) cells = replace_all(replace_all(cells, "X", "X "), ".", ". ");
            text += std::string{static_cast<char>('a' + row), ' '} + cells +
                    (has("board-run-on") ? "" : "\n");
        }
        if (has("board-on-one-line")) return replace_all(text, "\n", "");
        return text + (has("board-without-gap") ? "" : "\n");
    }

    std::string hit(const std::string& cell) const {
        if (has("hits-absent")) return "";
        if (has("hits-cell-only")) return cell + '\n';
        if (has("hits-without-break")) return cell + " tocado!";
        return cell + (has("hits-misspelt") ? " tocada!\n" : " tocado!\n");
    }

    std::string miss(const std::string& cell, int distance) const {
        if (has("misses-absent")) return "";
        if (has("misses-first-words")) return cell + " agua!\n";
        const std::string start = cell + " agua! barco mas cercano a distancia ";
        std::string text = start + (has("misses-broken") ? "\n" : "");
        for (int step = 1; step <= distance && has("misses-traced"); ++step) {
            text += "d = " + std::to_string(step) + '\n';
        }
        if (has("misses-in-loop")) text += std::to_string(distance + 1) + '\n' + start;
        return text + std::to_string(distance + (has("misses-too-large") ? 1 : 0)) + '\n';
    }

    Habits habits_;
};

}  // namespace barquitos::tester
