# A libFuzzer program for each reader. Its test is a brief run from a fixed seed.
set(BARQUITOS_FUZZ_LIMIT -runs=2000 CACHE STRING "When each fuzzer stops, such as -max_total_time=600")
foreach(name judge validate check load battleship mines keys)
    add_executable(fuzz_${name} ${name}_fuzz.cpp)
    target_include_directories(fuzz_${name} PRIVATE ..)
    target_link_libraries(fuzz_${name} PRIVATE barquitos_program)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    # New inputs go to the first folder; the others are only read.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -timeout=20 -max_len=1500 ${BARQUITOS_FUZZ_LIMIT}
             -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict ${CMAKE_CURRENT_BINARY_DIR}/${name}
             ${PROJECT_SOURCE_DIR}/samples ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
endforeach()
