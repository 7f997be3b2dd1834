// A command line, taken apart into options and operands.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/language.hpp"
#include "common/random.hpp"
#include "text/stream.hpp"

namespace barquitos {

// A Failure that reading the help would mend.
class UsageError : public Failure {
public:
    using Failure::Failure;
};

// `what` names the number in the UsageError for one that is out of range.
std::uint64_t number_within(std::string_view what, std::string_view text, std::uint64_t min,
                            std::uint64_t max);

// That of the locale, or else English.
Language language_of_user();

class Arguments {
public:
    // The `flags`, --help and --version take no value, and every other option takes one.
    Arguments(const std::vector<std::string>& words, std::string_view flags);

    // Takes the first operand away if it is this command's name.
    bool take_command(std::string_view name);

    // Refuses every option but these and the flags, and more operands than `max_operands`.
    void allow(std::string_view options, std::size_t max_operands) const;

    bool has(std::string_view option) const { return find(option) != nullptr; }
    std::optional<std::string> value(std::string_view option) const;
    // The place of the option's value among `choices`.
    std::optional<std::size_t> choice(std::string_view option,
                                      const std::vector<std::string>& choices) const;
    std::optional<std::uint64_t> number(std::string_view option, std::uint64_t min,
                                        std::uint64_t max) const;
    std::optional<Language> language() const;
    // The value of --seed, or else a fresh one.
    Seed seed() const;

    const std::vector<std::string>& operands() const { return operands_; }
    std::size_t operands_before_dashes() const { return operands_before_dashes_; }
    // A missing operand is "-": standard input.
    std::string file_operand(std::size_t index) const;

private:
    struct Option {
        std::string name;
        std::optional<std::string> value;
    };

    const Option* find(std::string_view name) const;

    std::string flags_;
    std::vector<Option> options_;
    std::vector<std::string> operands_;
    std::size_t operands_before_dashes_ = 0;
};

}  // namespace barquitos
