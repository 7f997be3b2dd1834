#include "battleship/messages.hpp"
#include "battleship/notation.hpp"
#include "battleship/phases.hpp"
#include "battleship/rules/gunner.hpp"
#include "battleship/screen.hpp"

namespace barquitos::battleship {
namespace {

class Fighting {
public:
    Fighting(Console& console, const BattleSettings& settings, Battle battle)
        : console_(console),
          settings_(settings),
          battle_(std::move(battle)),
          machine_random_(random_for(RandomStream::machine_shots, settings.seed)) {}

    void run() {
        console_.write(screen(console_.text(messages::fleet_ready) + '\n'));
        while (!battle_.is_over()) {
            const std::optional<TypedLine> line =
                console_.ask([this] { return screen(""); }, console_.text(messages::shooting_help));
            if (!line) return;
            handle(*line);
        }
    }

private:
    const Sea& enemy() const { return battle_.sea_of(Side::machine); }
    const Sea& own() const { return battle_.sea_of(Side::player); }

    void handle(const TypedLine& line) {
        if (line.asks_for_hint()) return hint();
        if (is_undo(line) || is_auto(line))
            return console_.say(messages::battle_has_begun, example());
        const std::optional<Cell> cell = typed_shot(line);
        if (!cell) return console_.say(messages::not_a_cell, example());
        if (!settings_.size.contains(*cell)) {
            return console_.say(messages::shot_off_the_board,
                                cell_label(settings_.size.cells().last));
        }
        if (enemy().chart().states()[*cell] != CellState::unexplored) {
            return console_.say(messages::already_explored, cell_label(*cell));
        }
        play_round(*cell);
    }

    // Asked for twice, it is the same.
    void hint() const {
        Random random = random_for(RandomStream::hints, settings_.seed + enemy().shots_taken());
        console_.say(messages::hint, cell_label(choose_shot(Level::hard, enemy().chart(), random)));
    }

    // The player's shot and, after a miss, the machine's until it misses too.
    void play_round(Cell cell) {
        latest_ = {battle_.fire(cell)};
        while (battle_.turn() == Side::machine && !battle_.is_over()) {
            latest_.push_back(
                battle_.fire(choose_shot(settings_.level, own().chart(), machine_random_)));
        }
        std::string news;
        for (const Shot& shot : latest_) news += shot_line(shot);
        console_.write(screen(news));
    }

    std::string shot_line(const Shot& shot) const {
        std::string result =
            console_.text(shot.result == CellState::water ? messages::water : messages::hit);
        if (shot.result == CellState::sunk) {
            const int length = battle_.target_of(shot.shooter).ship_at(shot.cell)->length;
            result = console_.text(messages::sunk, one_ship(console_, length));
        }
        const Message& fires =
            shot.shooter == Side::player ? messages::player_fires : messages::machine_fires;
        return console_.text(fires, cell_label(shot.cell), result) + '\n';
    }

    std::string screen(const std::string& news) const {
        return draw_seas(console_, own(), enemy(), latest_, battle_.is_over()) +
               afloat_line(messages::player_afloat, own()) +
               afloat_line(messages::machine_afloat, enemy()) + news + status() + '\n';
    }

    std::string afloat_line(const Message& whose, const Sea& sea) const {
        return console_.text(whose, ship_list(console_, sea.chart().afloat(), false)) + '\n';
    }

    std::string status() const {
        if (!battle_.is_over()) return console_.text(messages::shooting_status, example());
        return console_.text(battle_.turn() == Side::player ? messages::player_wins
                                                            : messages::machine_wins) +
               '\n' +
               console_.text(messages::tally, enemy().shots_taken(), own().shots_taken(),
                             enemy().hits_taken(), own().hits_taken());
    }

    // A cell that would be accepted now.
    std::string example() const {
        const Grid<CellState>& states = enemy().chart().states();
        return cell_name(states.find(states.cells(), CellState::unexplored).front());
    }

    Console& console_;
    const BattleSettings& settings_;
    Battle battle_;
    Random machine_random_;
    std::vector<Shot> latest_;
};

}  // namespace

void fight(Console& console, const BattleSettings& settings, Battle battle) {
    Fighting(console, settings, std::move(battle)).run();
}

}  // namespace barquitos::battleship
