if(WIN32)
    set(system windows)
else()
    set(system posix)
endif()

# Everything but main(), so that the tests and the benchmark link the very same code.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS commands.cpp judge/*.cpp tester/*.cpp battleship/*.cpp
     mines/*.cpp console/*.cpp common/*.cpp text/*.cpp platform/*_${system}.cpp)
add_library(barquitos_program STATIC ${sources})
target_include_directories(barquitos_program PUBLIC .)
target_compile_definitions(barquitos_program PRIVATE BARQUITOS_VERSION="${PROJECT_VERSION}")
target_link_libraries(barquitos_program PUBLIC barquitos::barquitos)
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
set_target_properties(barquitos PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(judge/submission)
