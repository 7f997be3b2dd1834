include(get_catch2.cmake)

add_executable(stand_in tester/stand_in.cpp)
target_include_directories(stand_in PRIVATE .)
target_link_libraries(stand_in PRIVATE barquitos_static_link)

file(GLOB_RECURSE test_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${test_sources})  # for their tags
foreach(source ${test_sources})
    file(STRINGS ${source} needs_posix REGEX "(student|marker|pseudo_terminal)\\.hpp")
    if((WIN32 AND (needs_posix OR source MATCHES /battleship_cursor_test)) OR
       (source MATCHES /suspend_test AND NOT CMAKE_SYSTEM_NAME STREQUAL Linux))
        list(REMOVE_ITEM test_sources ${source})
    endif()
endforeach()
set(compiler_command ${CMAKE_CXX_COMPILER})
if(CMAKE_CXX_FLAGS MATCHES "-stdlib=libc\\+\\+")
    string(APPEND compiler_command " -stdlib=libc++")
endif()

# Each label has its tags, and a pattern for the end of such a case's heading.
set(quick_tags "~[slow]")
set(quick_pattern "[^]]\"")
set(slow_tags "[slow]~[compiler]~[python]")
set(slow_pattern "\\[slow]\"")
foreach(label compiler python)
    set(${label}_tags "[${label}]")
    set(${label}_pattern "\\[${label}]\"")
endforeach()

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

    # A CTest test runs those cases of a file that have one label, by the tag that -# gives each file.
    # Catch2 2's own discovery is not used: it reports a failing case as passed when its name holds a
    # semicolon.
    foreach(source ${ARGN})
        get_filename_component(name ${source} NAME_WE)
        file(READ ${source} text)
        foreach(label quick slow compiler python)
            if(NOT text MATCHES "TEST_CASE[^{]*${${label}_pattern}\\) {")
                continue()
            endif()
            add_test(NAME ${name}.${label} COMMAND ${target} "-#" "[#${name}]${${label}_tags}" ${catch2_fail_if_nothing_runs})
            set_tests_properties(${name}.${label} PROPERTIES LABELS ${label})
            if(NOT label STREQUAL quick)
                set_tests_properties(${name}.${label} PROPERTIES COST 100)  # the longest start first
            endif()
        endforeach()
    endforeach()
endfunction()

# Only the tests that compute a lot repay optimising.
set(brute_force_sources battleship/battleship_rules_test.cpp battleship/fleet_test.cpp
    mines/no_guess_test.cpp mines/reasons_test.cpp mines/solver_test.cpp
    tester/inputs/test_cases_test.cpp tester/mistakes/example_test.cpp
    tester/mistakes/habits_test.cpp tester/mistakes/mistakes_test.cpp)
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
