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
find_package(Threads REQUIRED)
add_library(barquitos_program STATIC)
target_include_directories(barquitos_program PUBLIC .)
target_link_libraries(barquitos_program PUBLIC barquitos::barquitos Threads::Threads)
target_compile_options(barquitos_program PUBLIC $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)

# Takes the sources that match `pattern` out of the list, and compiles them as one file.
function(add_part name pattern release_options)
    set(own ${sources})
    list(FILTER own INCLUDE REGEX "${pattern}")
    list(FILTER sources EXCLUDE REGEX "${pattern}")
    set(sources ${sources} PARENT_SCOPE)
    add_library(${name} OBJECT ${own})
    set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE barquitos::barquitos Threads::Threads)
    target_compile_definitions(${name} PRIVATE BARQUITOS_VERSION="${PROJECT_VERSION}")
    target_compile_options(${name} PRIVATE $<TARGET_PROPERTY:barquitos_program,COMPILE_OPTIONS>)
    if(NOT MSVC)
        # A fused multiply-add rounds differently, and a seed must give the same game everywhere.
        target_compile_options(${name} PRIVATE -ffp-contract=off -ffunction-sections -fdata-sections
                               $<$<CONFIG:Release>:${release_options}>)
    endif()
    target_sources(barquitos_program PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

# Optimising takes most of a build's time, so only the code that computes a lot gets all of it. That
# part comes first, because the linker keeps the first copy that it meets of an inline function.
add_part(barquitos_computing
         "^judge/(judge|scanner)|^text/(decoder|text_reader)|^mines/(rules|solver)/|/(gunner|sea|fleet)\\." "")
add_part(barquitos_rest "." -Og)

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
