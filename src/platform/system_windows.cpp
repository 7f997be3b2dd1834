#include <array>

#include "platform/system.hpp"
#include "platform/wide_windows.hpp"

namespace barquitos {

// The arguments of main() are in a legacy code page, which cannot name every file.
std::vector<std::string> start_up(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) words.push_back(from_wide(wide[index]));
    LocalFree(wide);
    return words;
}

std::string system_locale() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name = {};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return from_wide(name.data());
}

}  // namespace barquitos
