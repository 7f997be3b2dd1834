# The baselines are built and linked just as barquitos is.
foreach(baseline empty io_floor tuned_iostream)
    add_executable(${baseline} baselines/${baseline}.cpp)
    target_link_libraries(${baseline} PRIVATE barquitos::barquitos barquitos_static_link)
    set_target_properties(${baseline} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmark ${sources})
target_include_directories(benchmark PRIVATE ..)
target_link_libraries(benchmark PRIVATE barquitos_program)
target_compile_definitions(benchmark PRIVATE BARQUITOS_PATH="$<TARGET_FILE:barquitos>"
                           BENCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}" PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
set_target_properties(benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
add_dependencies(benchmark barquitos empty io_floor tuned_iostream)

add_custom_target(bench COMMAND benchmark USES_TERMINAL)
