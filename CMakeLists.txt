cmake_minimum_required(VERSION 3.21)
project(barquitos VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Jutge.org's problem X12847, battleship and minesweeper")

add_library(barquitos_core INTERFACE)
add_library(barquitos::barquitos ALIAS barquitos_core)
set_target_properties(barquitos_core PROPERTIES EXPORT_NAME barquitos)
target_include_directories(barquitos_core INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(barquitos_core INTERFACE cxx_std_11)

# A project that pulls this one in wants the library alone.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

option(CMAKE_UNITY_BUILD "Compile several files as one, which is much faster" ON)
option(BARQUITOS_STATIC "Link statically where the toolchain can" ON)
option(BARQUITOS_TESTS "Build the tests, which need Catch2" OFF)
option(BARQUITOS_BENCH "Build the benchmark" OFF)
option(BARQUITOS_FUZZ "Build the fuzzers, which need clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
elseif(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND Release IN_LIST CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_DEFAULT_BUILD_TYPE Release CACHE STRING "The kind of build without --config")
endif()
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")  # as fast, and built sooner
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
endif()

include(GNUInstallDirs)
add_subdirectory(src)
add_subdirectory(src/packaging)

if(BARQUITOS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(BARQUITOS_BENCH)
    add_subdirectory(tests/bench)
endif()
if(BARQUITOS_FUZZ)
    enable_testing()
    add_subdirectory(tests/fuzz)
endif()
