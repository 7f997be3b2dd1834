// Runs a solution on a series of problems, on all the processors, and gives the runs in order.
#pragma once

#include <deque>
#include <future>
#include <thread>

#include "tester/run/solution.hpp"

namespace barquitos::tester {

class RunQueue {
public:
    RunQueue(const Solution& solution, std::uint64_t count, std::function<Problem()> make_problem)
        : solution_(solution),
          left_(count),
          make_problem_(std::move(make_problem)),
          processors_(solution.may_run_in_parallel() ? std::thread::hardware_concurrency() : 1) {}

    // Moves on to the next problem, if there is one. Most faults show at once, and some fill the
    // memory, so the runs go one at a time at first.
    std::optional<Problem> next() {
        if (!pending_.empty()) {
            // Once a run has not been asked for, the later ones start only when they are.
            if (pending_.front().second.valid()) processors_ = 1;
            pending_.pop_front();
        }
        const std::size_t width = std::max<std::size_t>(std::min(++given_, processors_), 1);
        for (; left_ > 0 && pending_.size() < width; --left_) {
            const Problem problem = make_problem_();
            const auto run = [this, problem] { return solution_.execute(input_text(problem)); };
            pending_.emplace_back(
                problem, std::async(width > 1 ? std::launch::async : std::launch::deferred, run));
        }
        return pending_.empty() ? std::nullopt : std::optional(pending_.front().first);
    }

    // Returns the run of the current problem. After one that had to be stopped, no two runs
    // overlap, so that a second try has the machine to itself.
    Solution::Run run() {
        Solution::Run run = pending_.front().second.get();
        if (run.outcome.was_stopped()) {
            processors_ = 1;
            for (std::size_t later = 1; later < pending_.size(); ++later) {
                pending_[later].second.wait();
            }
        }
        return run;
    }

private:
    const Solution& solution_;
    std::uint64_t left_;
    std::function<Problem()> make_problem_;
    std::size_t processors_;
    std::size_t given_ = 0;
    std::deque<std::pair<Problem, std::future<Solution::Run>>> pending_;
};

}  // namespace barquitos::tester
