// The input that an operand names: a file, or standard input for "-".
#pragma once

#include <optional>
#include <string>

#include "platform/file.hpp"

namespace barquitos {

class InputFile {
public:
    InputFile(const std::string& operand, Source& standard_input)
        : name_(operand == "-" ? "<stdin>" : operand), standard_input_(standard_input) {
        if (operand != "-") file_.emplace(operand, File::Mode::read);
    }

    Source& source() { return file_ ? *file_ : standard_input_; }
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
