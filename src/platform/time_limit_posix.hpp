// A time limit that leaves out the time a program spends waiting for a processor.
#pragma once

#include <unistd.h>

#include <filesystem>

#include "platform/file.hpp"

namespace barquitos {

// It charges the processor time of a process and its descendants, and the time when all of them
// sleep. A system without Linux's /proc shows neither, so there the whole time is charged.
class TimeLimit {
public:
    TimeLimit(pid_t process, double seconds) : process_(process), limit_(seconds) {}

    // Call it often, with the seconds since the start: it samples at most every 10 ms.
    bool is_exceeded(double elapsed) {
        if (elapsed - sampled_at_ < 0.01) return false;
        Activity activity;
        add_activity(std::to_string(process_), activity);
        if (!activity.wants_to_run) asleep_ += elapsed - sampled_at_;
        sampled_at_ = elapsed;
        const double busy = activity.ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
        return std::min(elapsed, busy + asleep_) > limit_;
    }

private:
    struct Activity {
        double ticks = 0;
        bool wants_to_run = false;
    };

    // The fields of a stat file that follow the program's name: its state, and 10 later its times.
    static std::vector<std::string> stat_of(const std::string& folder) {
        const std::string text = read_file(folder + "/stat", block_size);
        return words_of(text.substr(text.rfind(')') + 1));
    }

    static void add_activity(const std::string& process, Activity& activity) try {
        const std::vector<std::string> fields = stat_of("/proc/" + process);
        for (const int time : {11, 12, 13, 14}) activity.ticks += std::stod(fields.at(time));
        for (const auto& thread :
             std::filesystem::directory_iterator("/proc/" + process + "/task")) {
            if (stat_of(thread.path()).at(0) == "R") activity.wants_to_run = true;
            const std::string children = read_file(thread.path() / "children", block_size);
            for (const std::string& child : words_of(children)) add_activity(child, activity);
        }
    } catch (const std::exception&) {
        // The process has just ended, or there is no /proc.
    }

    pid_t process_;
    double limit_;
    double sampled_at_ = 0;
    double asleep_ = 0;
};

}  // namespace barquitos
