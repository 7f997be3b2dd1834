// The kinds of finding, read from the headers that declare them.
#pragma once

#include <vector>

#include "support/files.hpp"
#include "text/strings.hpp"

namespace barquitos {

struct DeclaredKind {
    std::string constant;  // with hyphens, as the CSV would write it
    std::string name;
    bool is_detail;
};

// From lines such as: inline constexpr Kind no_output = fault("no-output", ...
inline std::vector<DeclaredKind> declared_kinds() {
    std::vector<DeclaredKind> found;
    for (const auto& file :
         std::filesystem::directory_iterator(PROJECT_FOLDER "/src/tester/findings")) {
        const std::vector<std::string> words = words_of(contents_of(file.path()), "(\",");
        for (std::size_t at = 0; at + 4 < words.size(); ++at) {
            if (words[at] != "Kind" || words[at + 2] != "=") continue;
            const std::string name = replace_all(replace_all(words[at + 4], ".name", ""), "_", "-");
            found.push_back(
                {replace_all(words[at + 1], "_", "-"), name, words[at + 3] == "detail"});
        }
    }
    return found;
}

}  // namespace barquitos
