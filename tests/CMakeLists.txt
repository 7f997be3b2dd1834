include(get_catch2.cmake)

add_executable(stand_in tester/stand_in.cpp)
target_include_directories(stand_in PRIVATE .)
target_link_libraries(stand_in PRIVATE barquitos_static_link)

file(GLOB_RECURSE test_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
if(WIN32)
    list(FILTER test_sources EXCLUDE REGEX "(source|/suspend|/terminal|/questions|/battleship_cursor)_test")
elseif(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(FILTER test_sources EXCLUDE REGEX "/suspend_test")
endif()
set(compiler_command ${CMAKE_CXX_COMPILER})
if(CMAKE_CXX_FLAGS MATCHES "-stdlib=libc\\+\\+")
    string(APPEND compiler_command " -stdlib=libc++")
endif()

function(add_catch2_tests target optimisation)
    add_executable(${target} ${ARGN})
    target_include_directories(${target} PRIVATE .)
    target_link_libraries(${target} PRIVATE barquitos_program catch2_main)
    if(WIN32)  # or the program would need MinGW's DLLs on the PATH
        target_link_libraries(${target} PRIVATE barquitos_static_link)
    endif()
    target_compile_definitions(${target} PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
        BUILD_FOLDER="${PROJECT_BINARY_DIR}" BARQUITOS_PATH="$<TARGET_FILE:barquitos>"
        COMPILER_PATH="${CMAKE_CXX_COMPILER}" COMPILER_COMMAND="${compiler_command}"
        STAND_IN_PATH="$<TARGET_FILE:stand_in>")
    add_dependencies(${target} barquitos stand_in submissions)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE ${optimisation})
    endif()

    # One CTest test a file, by the tag that -# gives each file's cases. Catch2 2's own discovery is
    # not used: it reports a failing case as passed when its name holds a semicolon.
    foreach(source ${ARGN})
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${name} COMMAND ${target} "-#" "[#${name}]" ${catch2_fail_if_nothing_runs})
        if(name MATCHES "source_test" OR source IN_LIST brute_force_sources)
            set_tests_properties(${name} PROPERTIES COST 100)  # the longest start first
        endif()
    endforeach()
endfunction()

# Only the tests that compute a lot repay optimising.
set(brute_force_sources battleship/battleship_rules_test.cpp battleship/fleet_test.cpp
    mines/no_guess_test.cpp mines/reasons_test.cpp mines/solver_test.cpp
    tester/habits_test.cpp tester/mistakes_test.cpp tester/test_command_test.cpp)
list(REMOVE_ITEM test_sources ${brute_force_sources})
add_catch2_tests(barquitos_tests -O0 ${test_sources})
add_catch2_tests(barquitos_brute_force_tests -O1 ${brute_force_sources})

# Runs every sample through the executable of `target`.
function(add_samples_test name target)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${target}>
             -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}
             -DSAMPLES=${PROJECT_SOURCE_DIR}/samples -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${name}.out
             ${ARGN} -P ${PROJECT_SOURCE_DIR}/tests/scripts/run_samples.cmake)
endfunction()
add_samples_test(samples barquitos)
add_subdirectory(judge/submission)

if(UNIX)
    add_test(NAME judge_process COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/judge/judge_process.sh
             $<TARGET_FILE:barquitos> ${PROJECT_SOURCE_DIR}/samples)
    add_test(NAME test_process COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/tester/test_process.sh
             $<TARGET_FILE:barquitos>)
    add_test(NAME mines_process COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/mines/mines_process.sh
             $<TARGET_FILE:barquitos> ${CMAKE_CURRENT_SOURCE_DIR}/mines/version-1.txt)
endif()
