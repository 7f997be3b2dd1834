// A command is a function of its arguments and three streams.
#pragma once

#include <optional>
#include <string>

#include "common/arguments.hpp"
#include "platform/file.hpp"
#include "text/stream.hpp"
#include "text/strings.hpp"

namespace barquitos {

struct Streams {
    Source& in;
    Sink& out;
    Sink& err;
};

enum class ExitStatus { done = 0, bad_input = 1, failed = 2 };

struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view help;
    ExitStatus (*run)(const Arguments& arguments, const Streams& streams);
    std::size_t max_operands;
    std::string_view options;     // those that take a value, with spaces between them
    std::string_view flags = {};  // those that take none
};

// Writes "barquitos: MESSAGE" and a newline.
inline void complain(Sink& err, const std::string& message) {
    err.try_to_write("barquitos: " + message + '\n');
}

// The input that an operand names: a file, or standard input for "-".
class InputFile {
public:
    InputFile(const std::string& operand, Source& standard_input)
        : name_(operand == "-" ? "<stdin>" : visible(operand)), standard_input_(standard_input) {
        if (operand != "-") file_.emplace(operand, File::Mode::read);
    }

    Source& source() { return file_ ? *file_ : standard_input_; }
    // For messages.
    const std::string& name() const { return name_; }

    // At a keyboard, waiting in silence would look like a hang.
    void prompt(Sink& err, std::string_view what) {
        if (!source().is_keyboard()) return;
        err.write(
            "Type " + std::string(what) +
            ".\nEnd with Ctrl-D (Ctrl-Z on Windows). 'barquitos --help' lists tools and games.\n");
    }

private:
    std::string name_;
    Source& standard_input_;
    std::optional<File> file_;
};

}  // namespace barquitos
