# Everything but main(), so that the tests and the benchmark link the very same code.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "(/main|_posix)\\.cpp$")
    # <windows.h> makes macros of such words as near and far, which must reach no other file.
    file(GLOB windows_sources platform/*_windows.cpp)
    set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    list(FILTER sources EXCLUDE REGEX "(/main|_windows)\\.cpp$")
endif()
add_library(barquitos_program STATIC ${sources})
set_target_properties(barquitos_program PROPERTIES UNITY_BUILD_BATCH_SIZE 14)
target_include_directories(barquitos_program PUBLIC .)
target_compile_definitions(barquitos_program PRIVATE BARQUITOS_VERSION="${PROJECT_VERSION}")
find_package(Threads REQUIRED)
target_link_libraries(barquitos_program PUBLIC barquitos::barquitos Threads::Threads)
if(NOT MSVC)
    # A fused multiply-add rounds differently, and a seed must give the same game everywhere.
    target_compile_options(barquitos_program PRIVATE -ffp-contract=off)
else()
    target_compile_options(barquitos_program PUBLIC /utf-8)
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
target_link_libraries(barquitos PRIVATE barquitos_program barquitos_static_link)
# Given a generator expression, a multi-config generator adds no Release/ to the folder.
set_target_properties(barquitos PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

add_subdirectory(judge/submission)
