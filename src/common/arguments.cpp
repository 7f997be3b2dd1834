#include "common/arguments.hpp"

#include <algorithm>

#include "platform/system.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// A negative number is an operand, so that its command can say which numbers it takes.
bool is_option(std::string_view word) {
    return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
}

}  // namespace

std::uint64_t number_within(std::string_view what, std::string_view text, std::uint64_t min,
                            std::uint64_t max) {
    const std::optional<std::uint64_t> number = parse_integer<std::uint64_t>(text);
    if (!number || *number < min || *number > max) {
        throw UsageError(std::string(what) + ": expected a number from " + std::to_string(min) +
                         " to " + std::to_string(max) + ", found " + in_quotes(text));
    }
    return *number;
}

// A locale is named as in "ca_ES.UTF-8" or, on Windows, "ca-ES".
Language language_of_user() {
    std::string locale;
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = environment_variable(variable);
    }
    if (locale.empty()) locale = system_locale();
    const std::string code = to_lower(locale.substr(0, locale.find_first_of("_-.@")));
    return language_named(code).value_or(Language::en);
}

Arguments::Arguments(const std::vector<std::string>& words, std::string_view flags)
    : flags_("--help --version " + std::string(flags)) {
    auto word = words.begin();
    for (; word != words.end() && *word != "--"; ++word) {
        if (!is_option(*word)) {
            operands_.push_back(*word);
            continue;
        }
        const std::size_t equals = word->find('=');
        Option option = {*word == "-h" ? "--help" : word->substr(0, equals), std::nullopt};
        if (equals != std::string::npos) {
            option.value = word->substr(equals + 1);
        } else if (!is_one_of(option.name, flags_) && word + 1 != words.end() &&
                   !is_option(word[1])) {
            option.value = *++word;
        }
        options_.push_back(option);
    }
    operands_before_dashes_ = operands_.size();
    if (word != words.end()) operands_.insert(operands_.end(), word + 1, words.end());
}

bool Arguments::take_command(std::string_view name) {
    if (operands_before_dashes_ == 0 || operands_.front() != name) return false;
    operands_.erase(operands_.begin());
    --operands_before_dashes_;
    return true;
}

void Arguments::allow(std::string_view options, std::size_t max_operands) const {
    for (const Option& option : options_) {
        const bool is_flag = is_one_of(option.name, flags_);
        if (!is_flag && !is_one_of(option.name, options)) {
            throw UsageError("unknown option " + in_quotes(option.name));
        }
        if (is_flag == option.value.has_value()) {
            throw UsageError(option.name + (option.value ? " takes no value" : " needs a value"));
        }
    }
    if (operands_.size() > max_operands) {
        throw UsageError("unexpected argument " + in_quotes(operands_[max_operands]));
    }
}

std::optional<std::string> Arguments::value(std::string_view option) const {
    return has(option) ? find(option)->value : std::nullopt;
}

std::optional<std::size_t> Arguments::choice(std::string_view option,
                                             const std::vector<std::string>& choices) const {
    const std::optional<std::string> text = value(option);
    if (!text) return std::nullopt;
    const auto found = std::find(choices.begin(), choices.end(), *text);
    if (found == choices.end()) {
        throw UsageError(std::string(option) + ": expected one of " + join(choices, ", ") +
                         "; found " + in_quotes(*text));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t min,
                                               std::uint64_t max) const {
    const std::optional<std::string> text = value(option);
    if (!text) return std::nullopt;
    return number_within(option, *text, min, max);
}

Seed Arguments::seed() const {
    const std::optional<Seed> given = number("--seed", 0, UINT64_MAX);
    return given ? *given : std::random_device()();
}

std::optional<Language> Arguments::language() const {
    std::vector<std::string> codes;
    codes.reserve(editions.size());
    for (const Edition& edition : editions) codes.emplace_back(edition.code);
    const std::optional<std::size_t> index = choice("--lang", codes);
    if (!index) return std::nullopt;
    return editions[*index].language;
}

std::string Arguments::file_operand(std::size_t index) const {
    return index < operands_.size() ? operands_[index] : "-";
}

// The last of an option's values counts, so that an alias can be overridden.
const Arguments::Option* Arguments::find(std::string_view name) const {
    const auto found = std::find_if(options_.rbegin(), options_.rend(),
                                    [name](const Option& option) { return option.name == name; });
    return found == options_.rend() ? nullptr : &*found;
}

}  // namespace barquitos
