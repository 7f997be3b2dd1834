#include "tester/grade/class_grading.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "platform/system.hpp"
#include "tester/run/solution.hpp"

namespace barquitos::tester {
namespace {

// Nothing if a run passed its time limit, which the other sources' work may have caused.
std::optional<GradeOrFailure> mark(const Submission& submission, const TestSettings& settings) try {
    if (submission.no_source) return GradeOrFailure();
    return GradeOrFailure{grade(submission.copy, settings, [](Stage, std::uint64_t) {}), ""};
} catch (const std::exception& failure) {
    return GradeOrFailure{std::nullopt, failure.what()};
} catch (const SlowUnderLoad&) {
    return std::nullopt;
}

// A thread for each core. Each takes the next submission that no other has taken.
class Workers {
public:
    Workers(const std::vector<Submission>& all, const TestSettings& settings)
        : grades_(all.size()), is_done_(all.size()) {
        const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
        while (threads_.size() < std::min(cores, all.size())) {
            threads_.push_back(std::async(std::launch::async, [this, &all, settings] {
                for (std::size_t index = next_++; index < all.size(); index = next_++) {
                    grades_[index] = mark(all[index], settings);
                    is_done_[index] = true;
                }
            }));
        }
    }
    // The threads end with the submissions that they have begun.
    ~Workers() { next_ = grades_.size(); }

    std::optional<GradeOrFailure>& wait_for(std::size_t index, const ClassProgress& progress) {
        do {
            progress(std::count(is_done_.begin(), is_done_.end(), true));
            if (!is_done_[index]) std::this_thread::sleep_for(std::chrono::milliseconds(50));
            DeferredSignals::throw_if_interrupted();
        } while (!is_done_[index]);
        return grades_[index];
    }

private:
    std::vector<std::optional<GradeOrFailure>> grades_;
    std::vector<std::atomic<bool>> is_done_;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::future<void>> threads_;
};

}  // namespace

void grade_class(const Class& marked, const TestSettings& settings,
                 const std::function<void(const Submission&, const GradeOrFailure&)>& take,
                 const ClassProgress& progress) {
    const std::vector<Submission>& all = marked.submissions;
    TestSettings under_load = settings;
    under_load.is_under_load = all.size() > 1;
    Workers workers(all, under_load);
    for (std::size_t index = 0; index < all.size(); ++index) {
        std::optional<GradeOrFailure>& graded = workers.wait_for(index, progress);
        if (!graded) {  // it is graded again, with the machine to itself
            for (std::size_t later = index; later < all.size(); ++later) {
                workers.wait_for(later, progress);
            }
            graded = mark(all[index], settings);
        }
        DeferredSignals::throw_if_interrupted();
        take(all[index], *graded);
    }
}

}  // namespace barquitos::tester
