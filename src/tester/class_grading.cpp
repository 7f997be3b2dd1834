#include "tester/class_grading.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <future>
#include <thread>

#include "common/arguments.hpp"
#include "platform/system.hpp"
#include "tester/solution.hpp"

namespace barquitos {
namespace {

// Nothing if a run passed its time limit, which the other sources' work may have caused.
std::optional<Marking> mark(const Words& command, const TestSettings& settings) try {
    return Marking{grade(command, settings, [](Stage, std::uint64_t) {}), ""};
} catch (const Failure& failure) {
    return Marking{std::nullopt, failure.what()};
} catch (const SlowUnderLoad&) {
    return std::nullopt;
}

// A thread for each core. Each takes the next command that no other has taken.
class Workers {
public:
    using Task = std::packaged_task<std::optional<Marking>()>;

    explicit Workers(std::vector<Task>& tasks) : count_(tasks.size()) {
        const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
        while (threads_.size() < std::min(cores, count_)) {
            threads_.push_back(std::async(std::launch::async, [this, &tasks] {
                for (std::size_t index = next_++; index < count_; index = next_++) {
                    tasks[index]();
                    ++finished_;
                }
            }));
        }
    }
    // The threads end with the tasks that they have begun.
    ~Workers() { next_ = count_; }

    std::size_t finished() const { return finished_; }

private:
    std::size_t count_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> finished_ = 0;
    std::vector<std::future<void>> threads_;
};

}  // namespace

bool is_class_folder(const std::string& path, bool has_arguments) {
    std::error_code ignored;
    return std::filesystem::is_directory(std::filesystem::u8path(path), ignored) &&
           !(has_arguments && find_program(path));
}

Class class_of(const Words& programs, const Words& arguments) {
    Class found;
    for (const std::string& program : programs) {
        if (!is_class_folder(program, !arguments.empty())) {
            if (programs.size() > 1 && !is_source_file(program)) {
                throw UsageError("unexpected argument " +
                                 in_quotes(is_source_file(programs[0]) ? program : programs[1]) +
                                 "; only sources and folders can be tested together, and a "
                                 "program's arguments go after --");
            }
            found.commands.push_back({program});
            continue;
        }
        for (const std::string& path : files_under(program)) {
            // A Mac puts a file ._NAME beside each NAME that it zips.
            const bool is_wanted = is_source_file(path) && !matches(path, "/._|\\._") &&
                                   kind_of_path(path) == PathKind::regular_file;
            if (is_wanted) found.commands.push_back({path});
            found.skipped_files += is_wanted ? 0 : 1;
        }
    }
    if (found.commands.empty()) {
        throw Failure("found no source file (.cc, .cpp, .cxx, .py) in " +
                      visible(join(programs, ", ")));
    }
    for (Words& command : found.commands) append(command, arguments);
    return found;
}

void grade_class(const std::vector<Words>& commands, const TestSettings& settings,
                 const std::function<void(std::size_t index, const Marking&)>& take,
                 const std::function<void(std::size_t finished)>& progress) {
    TestSettings under_load = settings;
    under_load.is_under_load = commands.size() > 1;
    std::vector<Workers::Task> tasks;
    std::vector<std::future<std::optional<Marking>>> markings;
    for (const Words& command : commands) {
        tasks.emplace_back([&command, &under_load] { return mark(command, under_load); });
        markings.push_back(tasks.back().get_future());
    }
    const Workers workers(tasks);
    const auto wait_for = [&](std::size_t index) {
        do {
            progress(workers.finished());
            DeferredSignals::throw_if_interrupted();
        } while (markings[index].wait_for(std::chrono::milliseconds(100)) ==
                 std::future_status::timeout);
    };
    for (std::size_t index = 0; index < commands.size(); ++index) {
        wait_for(index);
        std::optional<Marking> marking = markings[index].get();
        if (!marking) {  // it is graded again, with the machine to itself
            for (std::size_t later = index + 1; later < commands.size(); ++later) wait_for(later);
            marking = mark(commands[index], settings);
        }
        DeferredSignals::throw_if_interrupted();
        take(index, *marking);
    }
}

}  // namespace barquitos
