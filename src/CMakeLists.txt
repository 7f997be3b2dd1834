# Everything but main(), so that the tests and the benchmark link the very same code.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "(^main|_posix)\\.cpp$")
    # <windows.h> makes macros of such words as near and far, which must reach no other file.
    file(GLOB windows_sources platform/*_windows.cpp)
    set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    list(FILTER sources EXCLUDE REGEX "(^main|_windows)\\.cpp$")
endif()

# Optimising takes most of a build's time, so only the code that computes a lot gets all of it.
set(computing "^judge/(judge|scanner)|^text/(decoder|text_reader)|/(rules|solver)/")
string(APPEND computing "|/(fleet|problem|test_cases)\\.cpp")
set(computing_sources ${sources})
list(FILTER computing_sources INCLUDE REGEX ${computing})
list(FILTER sources EXCLUDE REGEX ${computing})
add_library(barquitos_computing OBJECT ${computing_sources})
add_library(barquitos_program STATIC ${sources})
# The linker keeps the first copy that it meets of an inline function, so the fast ones go first.
target_sources(barquitos_program INTERFACE $<TARGET_OBJECTS:barquitos_computing>)

find_package(Threads REQUIRED)
foreach(part barquitos_computing barquitos_program)
    set_target_properties(${part} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${part} PUBLIC .)
    target_link_libraries(${part} PUBLIC barquitos::barquitos Threads::Threads)
    if(NOT MSVC)
        # A fused multiply-add rounds differently, and a seed must give the same game everywhere.
        target_compile_options(${part} PRIVATE -ffp-contract=off)
    else()
        target_compile_options(${part} PUBLIC /utf-8)
    endif()
endforeach()
target_compile_definitions(barquitos_program PRIVATE BARQUITOS_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    target_compile_options(barquitos_program PRIVATE $<$<CONFIG:Release>:-Og>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ ends a sixth sooner if it collects its garbage less often, and skips these passes.
    target_compile_options(barquitos_computing PRIVATE --param=ggc-min-heapsize=1000000)
    target_compile_options(barquitos_program PRIVATE --param=ggc-min-heapsize=1000000
        -fstack-reuse=none -fno-lifetime-dse -fno-guess-branch-probability -fno-ipa-pure-const
        -fno-tree-fre -fno-tree-ccp -fno-tree-copy-prop -fno-thread-jumps -fno-forward-propagate)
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
