// The files of added/, which `test` compiles or runs along with a student's source. Their C++ keeps
// to C++11.
#pragma once

#include <initializer_list>

#include "platform/paths.hpp"

namespace barquitos::tester {

struct AddedFile {
    const char* name;
    const char* text;
};

// The build defines it, in src/CMakeLists.txt.
extern const std::initializer_list<AddedFile> added_files;

inline void write_added_files(const TemporaryFolder& folder) {
    for (const AddedFile& file : added_files) {
        folder.write(std::string("barquitos/") + file.name, file.text);
    }
}

inline std::string added_path(const TemporaryFolder& folder, const std::string& name) {
    return folder.path("barquitos/" + name);
}

}  // namespace barquitos::tester
