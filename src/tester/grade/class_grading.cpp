#include "tester/grade/class_grading.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include "common/arguments.hpp"
#include "platform/system.hpp"
#include "tester/build/build.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/grade/evidence.hpp"

namespace barquitos {
namespace {

// Nothing if a run passed its time limit, which the other sources' work may have caused.
std::optional<Marking> mark(const Words& command, const TestSettings& settings) try {
    return Marking{grade(command, settings, [](Stage, std::uint64_t) {}), ""};
} catch (const std::exception& failure) {
    return Marking{std::nullopt, failure.what()};
} catch (const SlowUnderLoad&) {
    return std::nullopt;
}

// A thread for each core. Each takes the next command that no other has taken.
class Workers {
public:
    Workers(const std::vector<Words>& commands, const TestSettings& settings)
        : markings_(commands.size()), is_done_(commands.size()) {
        const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
        while (threads_.size() < std::min(cores, commands.size())) {
            threads_.push_back(in_background([this, &commands, settings] {
                for (std::size_t index = next_++; index < commands.size(); index = next_++) {
                    markings_[index] = mark(commands[index], settings);
                    is_done_[index] = true;
                }
            }));
        }
    }
    // The threads end with the commands that they have begun.
    ~Workers() { next_ = markings_.size(); }

    std::optional<Marking>& wait_for(std::size_t index, const ClassProgress& progress) {
        do {
            progress(std::count(is_done_.begin(), is_done_.end(), true));
            if (!is_done_[index]) std::this_thread::sleep_for(std::chrono::milliseconds(50));
            DeferredSignals::throw_if_interrupted();
        } while (!is_done_[index]);
        return markings_[index];
    }

private:
    std::vector<std::optional<Marking>> markings_;
    std::vector<std::atomic<bool>> is_done_;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::future<void>> threads_;
};

}  // namespace

bool is_class_folder(const std::string& path, bool has_arguments) {
    return is_folder(path) && !(has_arguments && find_program(path));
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
                 const ClassProgress& progress) {
    TestSettings under_load = settings;
    under_load.is_under_load = commands.size() > 1;
    Workers workers(commands, under_load);
    for (std::size_t index = 0; index < commands.size(); ++index) {
        std::optional<Marking>& marking = workers.wait_for(index, progress);
        if (!marking) {  // it is graded again, with the machine to itself
            for (std::size_t later = index; later < commands.size(); ++later)
                workers.wait_for(later, progress);
            marking = mark(commands[index], settings);
        }
        DeferredSignals::throw_if_interrupted();
        take(index, *marking);
    }
}

}  // namespace barquitos
