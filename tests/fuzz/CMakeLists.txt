# One libFuzzer program holds a target for each reader. Its test is a brief run from a fixed seed.
set(BARQUITOS_FUZZ_LIMIT -runs=2000 CACHE STRING "When each fuzzer stops, such as -max_total_time=600")
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
add_executable(fuzz fuzz.cpp ${sources})
set_target_properties(fuzz PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fuzz PRIVATE ..)
target_link_libraries(fuzz PRIVATE barquitos_program)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
# The counters that libFuzzer needs. The preset `fuzz` also traces comparisons, which helps a long
# search but would slow the tests that share this build.
foreach(target fuzz barquitos_program barquitos_tester barquitos_base)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

foreach(source ${sources})
    string(REGEX REPLACE ".*/(.*)_fuzz.cpp" "\\1" name ${source})
    # New inputs go to the first folder; the others are only read.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    set(limit ${BARQUITOS_FUZZ_LIMIT})
    if(name STREQUAL flood)  # each of its runs is as slow as a hundred others
        string(REPLACE -runs=2000 -runs=60 limit "${limit}")
    endif()
    add_test(NAME fuzz_${name} COMMAND fuzz --target=${name} -seed=1 -timeout=20 -max_len=1500
             ${limit} -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict
             ${CMAKE_CURRENT_BINARY_DIR}/${name} ${PROJECT_SOURCE_DIR}/samples ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
endforeach()
