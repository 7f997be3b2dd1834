// A plain solution to X12847 that shares no code with ours, and the faults that people put in it.
#pragma once

#include <algorithm>
#include <array>
#include <sstream>
#include <string>

namespace barquitos {

// Those up to the wrong header are kinds seen in public solutions. The last answers a repeated
// hit as water.
inline const std::array<std::string, 17> known_faults = {
    "skips-top",      "skips-bottom",       "skips-left",        "skips-right",
    "drops-top-left", "drops-top-right",    "drops-bottom-left", "drops-bottom-right",
    "ship-at-a1",     "misreads-column-10", "wrong-header",      "manhattan",
    "gives-up-at-4",  "gives-up-at-5",      "swaps-h-and-v",     "ignores-row-a",
    "forgets-a-hit"};

class RingSolution {
public:
    // Any other name than one of known_faults gives a right solution.
    explicit RingSolution(std::string fault) : fault_(std::move(fault)) {}

    void solve(std::istream& in, std::ostream& out) {
        for (int ship = 0; ship < 10; ++ship) read_ship(in);
        out << (fault_ == "wrong-header" ? "  1234567890\n" : "  12345678910\n");
        for (int row = 0; row < 10; ++row) {
            out << static_cast<char>('a' + row) << ' ';
            for (const bool has_ship : ships_[row]) out << (has_ship ? 'X' : '.');
            out << '\n';
        }
        out << '\n';
        if (fault_ == "ship-at-a1") ships_[0][0] = true;
        char letter = 0;
        for (int number = 0; in >> letter >> number;) {
            const int column = fault_ == "misreads-column-10" && number == 10 ? 0 : number - 1;
            out << letter << number << reply(letter - 'a', column) << '\n';
        }
    }

private:
    static bool on_board(int row, int column) {
        return row >= 0 && row < 10 && column >= 0 && column < 10;
    }

    void read_ship(std::istream& in) {
        char letter = 0;
        char way = 0;
        int number = 0;
        int length = 0;
        in >> letter >> number >> length >> way;
        const bool down = (way == 'v') != (fault_ == "swaps-h-and-v");
        for (int step = 0; step < length; ++step) {
            const int row = letter - 'a' + (down ? step : 0);
            const int column = number - 1 + (down ? 0 : step);
            if (on_board(row, column)) ships_[row][column] = true;
        }
    }

    std::string reply(int row, int column) {
        if (ships_[row][column] && !spent_[row][column]) {
            spent_[row][column] = fault_ == "forgets-a-hit";
            return " tocado!";
        }
        int radius = 1;
        while (radius < 20 && !ring_has_ship(row, column, radius)) ++radius;
        if (fault_ == "gives-up-at-" + std::to_string(std::min(radius, 5))) --radius;
        return " agua! barco mas cercano a distancia " + std::to_string(radius);
    }

    bool ring_has_ship(int row, int column, int radius) const {
        for (int down = -radius; down <= radius; ++down) {
            for (int right = -radius; right <= radius; ++right) {
                if (on_board(row + down, column + right) && ships_[row + down][column + right] &&
                    looks_at(row, column, down, right, radius)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool looks_at(int row, int column, int down, int right, int radius) const {
        if (fault_ == "manhattan") return std::abs(down) + std::abs(right) == radius;
        if (fault_ == "ignores-row-a" && row + down == 0) return false;
        const std::string end = down < 0 ? "top" : "bottom";
        const std::string side = right < 0 ? "left" : "right";
        if (std::abs(right) < radius && fault_ == "skips-" + end) return false;
        if (std::abs(down) < radius && fault_ == "skips-" + side) return false;
        if (down != 0 && right != 0 && fault_ == "drops-" + end + '-' + side) {
            const int corner_row = row + (down < 0 ? -radius : radius);
            if (!on_board(corner_row, column + (right < 0 ? -radius : radius))) return false;
        }
        return std::max(std::abs(down), std::abs(right)) == radius;
    }

    std::string fault_;
    std::array<std::array<bool, 10>, 10> ships_ = {};
    std::array<std::array<bool, 10>, 10> spent_ = {};
};

inline std::string output_with_fault(const std::string& fault, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    RingSolution(fault).solve(in, out);
    return out.str();
}

}  // namespace barquitos
