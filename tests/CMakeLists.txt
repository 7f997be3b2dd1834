include(get_catch2.cmake)

add_executable(stand_in tester/stand_in.cpp)
target_include_directories(stand_in PRIVATE .)
target_link_libraries(stand_in PRIVATE barquitos_static_link)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
if(WIN32)
    list(FILTER test_sources EXCLUDE REGEX "/(source|suspend|terminal)_test")
elseif(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(FILTER test_sources EXCLUDE REGEX "/suspend_test")
endif()
add_executable(barquitos_tests ${test_sources})
target_include_directories(barquitos_tests PRIVATE .)
target_link_libraries(barquitos_tests PRIVATE barquitos_program catch2_main)
target_compile_definitions(barquitos_tests PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
    BUILD_FOLDER="${PROJECT_BINARY_DIR}" BARQUITOS_PATH="$<TARGET_FILE:barquitos>"
    COMPILER_PATH="${CMAKE_CXX_COMPILER}" STAND_IN_PATH="$<TARGET_FILE:stand_in>")
add_dependencies(barquitos_tests barquitos stand_in submissions)
set_target_properties(barquitos_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
if(NOT MSVC)
    target_compile_options(barquitos_tests PRIVATE -O1)  # more takes longer to compile than it saves
endif()

# One CTest test a file, by the tag that -# gives each file's cases. Catch2 2's own discovery is
# not used: it reports a failing case as passed when its name holds a semicolon.
foreach(source ${test_sources})
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME ${name} COMMAND barquitos_tests "-#" "[#${name}]" ${catch2_fail_if_nothing_runs})
endforeach()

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
