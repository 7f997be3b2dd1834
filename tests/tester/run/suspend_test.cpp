// Ctrl-C, Ctrl-Z and fg, as a shell sends them to `test`. It reads Linux's /proc.
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "platform/system.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/sample.hpp"

namespace barquitos::tester {
namespace {

pid_t start_job(const char* script, const std::string& argument) {
    const pid_t job = fork();
    if (job == 0) {
        setpgid(0, 0);
        execl(BARQUITOS_PATH, "barquitos", "test", "--cases=1000000", "--time-limit=600", "sh",
              "--", "-c", script, argument.c_str(), nullptr);
        _exit(127);
    }
    setpgid(job, job);
    return job;
}

bool stops(pid_t job) {
    int status = 0;
    kill(-job, SIGTSTP);
    return waitpid(job, &status, WUNTRACED) == job && WIFSTOPPED(status);
}

bool ends_when_told(pid_t job) {
    int status = 0;
    kill(-job, SIGTERM);
    kill(-job, SIGCONT);
    return waitpid(job, &status, 0) == job && WIFSIGNALED(status);
}

}  // namespace

TEST_CASE("test can be stopped and resumed at any moment") {
    const pid_t job = start_job("exec \"$0\"", BARQUITOS_PATH);
    for (int round = 0; round < 1500; ++round) {
        REQUIRE(stops(job));
        kill(-job, SIGCONT);
        usleep(round % 1000);
    }
    CHECK(ends_when_told(job));
}

TEST_CASE("Ctrl-C stops the comparison of outputs, when no program is running") {
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGINT, SIG_DFL);
        const DeferredSignals deferred;
        std::raise(SIGINT);
        try {
            samples_of({Printout(TestCases(1).next(), "aaa")}, Language::es);
        } catch (const Failure&) {
            _exit(0);
        }
        _exit(1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    CHECK(status == 0);
}

TEST_CASE("the solution stops while test is stopped") {
    const Scratch scratch;
    const std::string path = scratch.path("pid");
    const pid_t job = start_job("echo $$ >\"$0\"; while :; do :; done", path);
    while (contents_of(path).empty()) usleep(1000);
    const std::string status_path =
        "/proc/" + std::to_string(std::stoi(contents_of(path))) + "/status";
    const auto reaches = [&](const std::string& state) {
        for (int tries = 0; tries < 10000; ++tries, usleep(1000)) {
            if (contents_of(status_path).find(state) != std::string::npos) return true;
        }
        return false;
    };
    CHECK(stops(job));
    CHECK(reaches("T (stopped)"));
    kill(-job, SIGCONT);
    CHECK(reaches("R (running)"));
    CHECK(ends_when_told(job));
}

}  // namespace barquitos::tester
