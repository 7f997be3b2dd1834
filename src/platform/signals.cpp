#include <atomic>
#include <csignal>

#include "platform/system.hpp"
#include "text/stream.hpp"

namespace barquitos {
namespace {

#ifdef _WIN32
constexpr int stop_signal = 0;
constexpr auto deferred_signals = {SIGINT, SIGTERM};
#else
constexpr int stop_signal = SIGTSTP;
constexpr auto deferred_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP};
#endif

std::atomic<int> ending_signal = 0;
std::atomic<int> is_stop_pending = 0;

void note_signal(int signal) { (signal == stop_signal ? is_stop_pending : ending_signal) = signal; }

}  // namespace

DeferredSignals::DeferredSignals() {
    for (const int signal : deferred_signals) {
        previous_handlers_.emplace_back(signal, std::signal(signal, note_signal));
        if (previous_handlers_.back().second == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

DeferredSignals::~DeferredSignals() {
    if (ending_signal == 0 && must_suspend()) suspend();
    for (const auto& [signal, handler] : previous_handlers_) std::signal(signal, handler);
    if (ending_signal != 0) std::raise(ending_signal);
}

void DeferredSignals::throw_if_interrupted() {
    if (ending_signal != 0) throw Failure("interrupted");
}

bool DeferredSignals::must_suspend() { return is_stop_pending != 0; }

void DeferredSignals::suspend() {
    is_stop_pending = 0;
    std::signal(stop_signal, SIG_DFL);
    std::raise(stop_signal);
    std::signal(stop_signal, note_signal);
}

}  // namespace barquitos
