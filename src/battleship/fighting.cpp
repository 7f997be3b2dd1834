#include "battleship/messages.hpp"
#include "battleship/notation.hpp"
#include "battleship/phases.hpp"
#include "battleship/rules/gunner.hpp"

namespace barquitos::battleship {
namespace {

class Fighting : public Game {
public:
    Fighting(Console& console, const BattleSettings& settings, Battle battle)
        : Game(console, settings.size, {messages::shooting_help, messages::key_help}),
          seed_(settings.seed),
          battle_(std::move(battle)),
          gunner_(settings.level, settings.size,
                  random_for(RandomStream::machine_shots, settings.seed)) {}

    Reply handle(const TypedLine& line) override {
        if (is_over()) return {what_next()};
        if (line.asks_for_hint()) {
            return line.words.size() == 1 ? hint() : Reply{console_.line(messages::hint_alone)};
        }
        if (line.asks_for_undo() || is_auto(line) || is_shuffle(line)) {
            return {console_.line(messages::battle_has_begun, example())};
        }
        const std::optional<Cell> cell = typed_shot(line);
        if (!cell) return not_understood(console_.line(messages::not_a_cell, example()));
        if (!size().contains(*cell)) {
            return {console_.line(messages::shot_off_the_board, cell_label(size().cells().last))};
        }
        if (enemy().chart().states()[*cell] != CellState::unexplored) {
            return {console_.line(messages::already_explored, cell_label(*cell))};
        }
        return play_round(*cell);
    }

    std::optional<TypedLine> interpret(const Key& key, Ui& ui) const override {
        if (is_over()) return {};
        if (key.character == ' ') return TypedLine(cell_name(ui.cursor));
        if (key.character == 'h') return TypedLine("hint");
        return {};
    }

    std::string key_line() const override {
        return console_.text(is_over() ? keys_at_end : messages::shooting_keys);
    }

    Picture picture(const View& view) const override {
        return draw_seas(console_, own(), enemy(), {Side::machine, view.cursor(), latest_});
    }

    std::string caption(const std::string& news, const View& view) const override {
        return afloat_line(messages::player_afloat, own()) +
               afloat_line(messages::machine_afloat, enemy()) + news + status(view);
    }

    bool has_begun() const override { return true; }
    bool is_over() const override { return battle_.is_over(); }

private:
    const Sea& enemy() const { return battle_.sea_of(Side::machine); }
    const Sea& own() const { return battle_.sea_of(Side::player); }

    // Asked for twice, it is the same.
    Reply hint() const {
        const Cell cell = Gunner(Level::hard, size(), random_for(RandomStream::hints, seed_))
                              .aim(enemy().chart());
        return {console_.line(messages::hint, cell_label(cell)), false, cell};
    }

    // The player's shot and, after a miss, the machine's until it misses too.
    Reply play_round(Cell cell) {
        latest_ = {battle_.fire(cell)};
        while (battle_.turn() == Side::machine && !battle_.is_over()) {
            latest_.push_back(battle_.fire(gunner_.aim(own().chart())));
        }
        std::string news;
        for (const Shot& shot : latest_) news += shot_line(shot);
        return {news, true, {}, {}, latest_.size() > 2 ? summary() : news};
    }

    // Of a round in which the player missed, and the machine fired more than once.
    std::string summary() const {
        Lengths sunk;
        for (const Shot& shot : latest_) {
            if (shot.result == CellState::sunk) sunk.push_back(sunk_length(shot));
        }
        const std::size_t shots = latest_.size() - 1;
        const std::size_t hits = shots - (latest_.back().result == CellState::water ? 1 : 0);
        return shot_line(latest_[0]) + console_.line(messages::volley, shots, hits) +
               (sunk.empty() ? ""
                             : console_.line(messages::sinks, ship_list(console_, sunk, false)));
    }

    int sunk_length(const Shot& shot) const {
        return battle_.target_of(shot.shooter).ship_at(shot.cell)->length;
    }

    std::string shot_line(const Shot& shot) const {
        std::string result =
            console_.text(shot.result == CellState::water ? messages::water : messages::hit);
        if (shot.result == CellState::sunk) {
            result = console_.text(messages::sunk, one_ship(console_, sunk_length(shot)));
        }
        const Message& fires =
            shot.shooter == Side::player ? messages::player_fires : messages::machine_fires;
        return console_.text(fires, cell_label(shot.cell), result) + '\n';
    }

    std::string afloat_line(const Message& whose, const Sea& sea) const {
        return console_.text(whose, ship_list(console_, sea.chart().afloat(), false)) + '\n';
    }

    std::string status(const View& view) const {
        if (is_over()) {
            return console_.line(own().is_defeated() ? messages::machine_wins
                                                     : messages::player_wins) +
                   console_.line(messages::tally, enemy().shots_taken(), own().shots_taken(),
                                 enemy().hits_taken(), own().hits_taken());
        }
        return view.ui ? console_.line(messages::aiming_at, cell_label(view.ui->cursor))
                       : console_.line(messages::shooting_status, example());
    }

    // A cell that would be accepted now.
    std::string example() const {
        const Grid<CellState>& states = enemy().chart().states();
        return cell_name(states.find(states.cells(), CellState::unexplored).front());
    }

    Seed seed_;
    Battle battle_;
    Gunner gunner_;
    std::vector<Shot> latest_;
};

}  // namespace

std::shared_ptr<Game> start_fighting(Console& console, const BattleSettings& settings,
                                     Battle battle) {
    return std::make_shared<Fighting>(console, settings, std::move(battle));
}

}  // namespace barquitos::battleship
