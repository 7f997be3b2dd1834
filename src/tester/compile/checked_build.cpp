#include "tester/compile/checked_build.hpp"

#include <algorithm>

#include "tester/compile/added_files.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/run/solution.hpp"
#include "tester/run/stamp.hpp"

namespace barquitos::tester {
namespace {

// In the order of Check.
constexpr std::array<const Kind*, 4> missing_check_kinds = {
    &kinds::no_index_check, &kinds::no_memory_check, &kinds::no_arithmetic_check,
    &kinds::no_uninitialised_check};

std::string program_name(CheckedBuilder::Variant variant) {
    return "checked-" + std::to_string(static_cast<int>(variant)) + ".exe";
}

}  // namespace

CheckedBuilder::CheckedBuilder(CppCompiler compiler, Words files, double seconds)
    : compiler_(std::move(compiler)), files_(std::move(files)), seconds_(seconds) {
    if (!compiler_.is_clang && compiler_.version < 12) usable_.pop_back();  // it has no fill
    usual_compilation_ = start(files_, usable_, Variant::usual);
}

CheckedBuild CheckedBuilder::build(Variant variant) {
    const Checks checks = wanted(variant);
    const bool is_started = variant == Variant::usual && usual_compilation_;
    const std::unique_ptr<Process> compilation =
        is_started ? std::move(usual_compilation_) : start(files_, checks, variant);
    if (works(*compilation, checks, variant)) return finished(checks, variant);
    return variant == Variant::usual ? build_with_fewer_checks() : CheckedBuild();
}

// Tries each check alone on an empty program, and builds again with those that work.
CheckedBuild CheckedBuilder::build_with_fewer_checks() {
    const std::string empty = compiler_.tool.folder.write("empty.cc", "int main() {}\n");
    erase_where(usable_, [&](Check check) {
        return !works(*start({empty}, {check}, Variant::usual), {check}, Variant::usual);
    });
    // An AddressSanitizer that starts only now and then may have passed that test.
    for (const Variant variant : {Variant::usual, Variant::without_address_sanitizer}) {
        usable_ = wanted(variant);
        if (works(*start(files_, usable_, variant), usable_, variant)) {
            return finished(usable_, variant);
        }
    }
    usable_.clear();
    return finished(usable_, Variant::usual);
}

CheckedBuild CheckedBuilder::finished(const Checks& checks, Variant variant) const {
    CheckedBuild build;
    if (!checks.empty()) build.launch = launch(checks, variant);
    for (std::size_t check = 0; check < missing_check_kinds.size(); ++check) {
        if (!contains(checks, static_cast<Check>(check))) {
            build.missing.emplace_back(*missing_check_kinds[check]);
        }
    }
    return build;
}

CheckedBuilder::Checks CheckedBuilder::wanted(Variant variant) const {
    Checks checks = usable_;
    erase_where(checks, [&](Check check) {
        return (check == Check::memory && variant == Variant::without_address_sanitizer) ||
               (check == Check::indices && variant == Variant::watching_reads);
    });
    return checks;
}

// No sanitizer sees into a vector<bool>, so indices are checked by the library itself.
// MemorySanitizer is left out because it accuses right programs.
Words CheckedBuilder::flags_for(Check check, Variant variant) const {
    if (check == Check::memory) return {"-fsanitize=address"};
    // The check of virtual tables calls itself for ever in some static libraries, such as g++ 11's.
    if (check == Check::arithmetic) return {"-fsanitize=undefined", "-fno-sanitize=vptr"};
    if (check == Check::fill) {
        if (variant != Variant::zero_filled) return {"-ftrivial-auto-var-init=pattern"};
        if (!compiler_.is_clang || compiler_.version >= 16) return {"-ftrivial-auto-var-init=zero"};
        return {"-ftrivial-auto-var-init=zero",
                "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"};
    }
    if (compiler_.libcxx_version == 0) return {"-D_GLIBCXX_DEBUG"};
    return {"-include", added_path(compiler_.tool.folder, "libcxx_checks.h"),
            compiler_.libcxx_version >= 180000
                ? "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"
                : "-D_LIBCPP_ENABLE_ASSERTIONS=1"};
}

std::unique_ptr<Process> CheckedBuilder::start(const Words& files, const Checks& checks,
                                               Variant variant) const {
    Words arguments = {"-w", "-O0", "-g1", "-fno-sanitize-recover=all"};
    append(arguments, files);
    if (compiler_.is_clang) arguments.emplace_back("-Wno-everything");  // some are errors
    // A newer libstdc++.so on the library path would crash as it reports a bad index.
    if (compiler_.has_static_library) arguments.emplace_back("-static-libstdc++");
    for (const Check check : checks) append(arguments, flags_for(check, variant));
    const TemporaryFolder& folder = compiler_.tool.folder;
    if (variant == Variant::watching_reads) {
        append(arguments, {"-include", added_path(folder, "watch_reads.h")});
    }
    if (variant == Variant::watching_loops) {
        Words of_watcher = {"-c", "-O1", added_path(folder, "loop_watcher.cc")};
        if (contains(checks, Check::memory)) of_watcher.emplace_back("-DBARQUITOS_HAS_ASAN");
        if (contains(checks, Check::arithmetic)) {
            append(of_watcher, {"-fsanitize=signed-integer-overflow", "-fno-sanitize-recover=all"});
        }
        compiler_.run(of_watcher, "watcher.o");
        append(arguments, {folder.path("watcher.o"), compiler_.step_counting_flag()});
    }
    return compiler_.start(arguments, program_name(variant));
}

// Checks cost time and memory, which the plain build has judged. AddressSanitizer reserves
// terabytes of addresses, so it keeps to limits of its own. Its check of returned frames would
// make an endless recursion so slow that it passed for an endless loop.
Launch CheckedBuilder::launch(const Checks& checks, Variant variant) const {
    const std::string options =
        "handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:" +
        stamping_sanitizer_options();
    Launch launch = {{compiler_.tool.folder.path(program_name(variant))},
                     variant == Variant::usual ? std::max(seconds_, 2.0) : seconds_ + 5};
    launch.environment = {
        {"UBSAN_OPTIONS", options},
        {"ASAN_OPTIONS",
         options +
             ":detect_leaks=0:verify_asan_link_order=0:detect_stack_use_after_return=0"
             ":hard_rss_limit_mb=1024:max_allocation_size_mb=128" +
             (variant == Variant::zero_filled ? ":malloc_fill_byte=0" : "")}};
    launch.limits.stack = 256 * megabyte;
    if (!contains(checks, Check::memory)) launch.limits.data = 1024 * megabyte;
    return launch;
}

bool CheckedBuilder::works(Process& compilation, const Checks& checks, Variant variant) const {
    StringSink ignored;
    return compiler_.tool.finish(compilation).succeeded &&
           probe(launch(checks, variant), "start", ignored).succeeded();
}

ProcessResult probe(Launch launch, const std::string& question, Sink& errors) {
    launch.seconds = 3;
    launch.environment.emplace_back("BARQUITOS_PROBE", question);
    return start_process(in_own_environment(launch))->wait(errors);
}

}  // namespace barquitos::tester
