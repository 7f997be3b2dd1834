find_package(Threads REQUIRED)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)  # each library is compiled as one file
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # and does not wait for those that it links to

file(GLOB_RECURSE base_sources CONFIGURE_DEPENDS
     battleship/*.cpp common/*.cpp console/*.cpp judge/*.cpp mines/*.cpp text/*.cpp)
add_library(barquitos_base STATIC ${base_sources} platform/paths.cpp platform/signals.cpp)
target_include_directories(barquitos_base PUBLIC .)
target_link_libraries(barquitos_base PUBLIC barquitos::barquitos Threads::Threads)
if(WIN32)
    file(GLOB system_sources platform/*_windows.cpp)
    # <windows.h> makes macros of such words as near and far, which must reach no other file.
    set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    file(GLOB system_sources platform/*_posix.cpp)
endif()
target_sources(barquitos_base PRIVATE ${system_sources})

# The code that `test` adds to a student's is embedded as text, so that there is one executable.
file(GLOB added_paths CONFIGURE_DEPENDS tester/compile/added/[a-z]*.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${added_paths})
foreach(path ${added_paths})
    get_filename_component(name ${path} NAME)
    file(READ ${path} text)
    string(APPEND added_rows "{\"${name}\", R\"added(${text})added\"},\n")
endforeach()
file(CONFIGURE OUTPUT added_files.cpp @ONLY CONTENT [[#include "tester/compile/added_files.hpp"
const std::initializer_list<barquitos::tester::AddedFile> barquitos::tester::added_files = {@added_rows@};
]])

file(GLOB_RECURSE tester_sources CONFIGURE_DEPENDS tester/*.cpp)
add_library(barquitos_tester STATIC ${tester_sources} ${CMAKE_CURRENT_BINARY_DIR}/added_files.cpp)
target_link_libraries(barquitos_tester PUBLIC barquitos_base)

# Everything but main(), so that the tests and the benchmark link the very same code.
add_library(barquitos_program STATIC commands.cpp)
target_link_libraries(barquitos_program PUBLIC barquitos_tester)
target_compile_definitions(barquitos_program PRIVATE BARQUITOS_VERSION="${PROJECT_VERSION}")

if(MSVC)
    target_compile_options(barquitos_base PUBLIC /utf-8)
else()
    # A fused multiply-add rounds differently, and a seed must give the same game everywhere.
    target_compile_options(barquitos_base PRIVATE -ffp-contract=off)
    # The tester mostly waits for other programs, so -O2 would only make its build longer.
    target_compile_options(barquitos_tester PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

# Loading the shared C++ library takes longer than answering a real input.
add_library(barquitos_static_link INTERFACE)
if(BARQUITOS_STATIC AND NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_LINK_OPTIONS -static)
    check_cxx_source_compiles("#include <stdexcept>
        int main() { throw std::runtime_error(\"linked\"); }" BARQUITOS_CAN_LINK_STATICALLY)
    if(BARQUITOS_CAN_LINK_STATICALLY)
        target_link_options(barquitos_static_link INTERFACE -static)
    endif()
endif()

add_executable(barquitos main.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(barquitos PRIVATE -Wl,--gc-sections)  # less to load, so less memory
endif()
target_link_libraries(barquitos PRIVATE barquitos_program barquitos_static_link)
# Given a generator expression, a multi-config generator adds no Release/ to the folder.
set_target_properties(barquitos PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

add_subdirectory(judge/submission)
