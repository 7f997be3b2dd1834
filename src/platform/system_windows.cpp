#include <algorithm>
#include <array>

#include "platform/system.hpp"
#include "platform/wide_windows.hpp"

namespace barquitos {
namespace {

// Windows shells leave *.inp to the program. A word that matches no file stays as it is.
std::vector<std::string> expand_wildcards(const std::string& word) {
    WIN32_FIND_DATAW found = {};
    HANDLE search = FindFirstFileW(to_wide(word).c_str(), &found);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Windows defines the constant
    if (search == INVALID_HANDLE_VALUE) return {word};
    std::vector<std::string> paths;
    do {
        if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) continue;
        paths.push_back(word.substr(0, word.find_last_of("/\\:") + 1) + from_wide(found.cFileName));
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
    return paths.empty() ? std::vector{word} : paths;
}

}  // namespace

// The arguments of main() are in a legacy code page, which cannot name every file.
std::vector<std::string> start_up(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) {
        const std::string word = from_wide(wide[index]);
        const bool is_pattern = word.find_first_of("*?") != std::string::npos &&
                                std::count(words.begin(), words.end(), "--") == 0;
        const std::vector<std::string> paths =
            is_pattern ? expand_wildcards(word) : std::vector{word};
        words.insert(words.end(), paths.begin(), paths.end());
    }
    LocalFree(wide);
    return words;
}

std::string system_locale() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name = {};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return from_wide(name.data());
}

}  // namespace barquitos
