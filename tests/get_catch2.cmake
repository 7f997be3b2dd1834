# Defines the target catch2_main, without root and writing only inside the build folder. It takes
# the first of: an installed Catch2 (2 or 3), Debian's package, upstream's single header.
set(catch2_folder ${PROJECT_BINARY_DIR}/catch2)
set(catch2_header ${catch2_folder}/include/catch2/catch.hpp)
set(catch2_sha256 3725c0f0a75f376a5005dde31ead0feb8f7da7507644c201b814443de8355170)
set(catch2_url https://raw.githubusercontent.com/catchorg/Catch2/v2.13.10/single_include/catch2/catch.hpp)

# What comes compiled suits only the system's own C++ library. Any other needs version 2's header,
# which is copied so that a cross-compiler does not see the system headers beside it.
macro(find_catch2)
    if(NOT CMAKE_CXX_FLAGS MATCHES "-stdlib=" AND NOT CMAKE_CROSSCOMPILING)
        find_package(Catch2 3 CONFIG QUIET PATHS ${catch2_folder}/debian/usr)
        find_library(catch2_compiled_main Catch2WithMain PATHS ${catch2_folder}/debian/usr/lib)
    endif()
    find_file(catch2_installed catch2/catch.hpp NO_CMAKE_FIND_ROOT_PATH
              PATHS ${catch2_folder}/debian/usr/include /usr/include)
    if(catch2_installed)
        configure_file(${catch2_installed} ${catch2_header} COPYONLY)
    endif()
endmacro()

function(unpack_debian_catch2)
    find_program(apt_get apt-get)
    find_program(dpkg dpkg)
    if(NOT apt_get OR NOT dpkg)
        return()
    endif()
    message(STATUS "Fetching Debian's package of Catch2")
    set(folder ${catch2_folder}/apt)
    file(MAKE_DIRECTORY ${folder}/lists/partial ${folder}/cache/archives/partial)
    set(apt ${apt_get} -o Dir::State::Lists=${folder}/lists -o Dir::Cache=${folder}/cache)
    execute_process(COMMAND ${apt} update OUTPUT_QUIET ERROR_QUIET TIMEOUT 120)
    foreach(package catch2 libcatch2-dev)  # the second is its name from version 3 on
        execute_process(COMMAND ${apt} download ${package} WORKING_DIRECTORY ${folder}
                        OUTPUT_QUIET ERROR_QUIET TIMEOUT 120)
    endforeach()
    file(GLOB archives ${folder}/*.deb)
    foreach(archive ${archives})
        execute_process(COMMAND ${dpkg} -x ${archive} ${catch2_folder}/debian)
    endforeach()
    file(REMOVE_RECURSE ${folder})
endfunction()

function(download_upstream_catch2)
    message(STATUS "Fetching upstream's header of Catch2")
    file(DOWNLOAD ${catch2_url} ${catch2_header}.part TIMEOUT 120 TLS_VERIFY ON STATUS status)
    set(hash "")
    if(EXISTS ${catch2_header}.part)
        file(SHA256 ${catch2_header}.part hash)
    endif()
    if(NOT hash STREQUAL catch2_sha256)
        message(FATAL_ERROR
            "The tests need Catch2, and no download gave the expected file (${status}). Install "
            "version 2 or 3 (apt install catch2, brew install catch2, vcpkg install catch2) and "
            "run this command again. With -stdlib=, only version 2 will do.")
    endif()
    file(RENAME ${catch2_header}.part ${catch2_header})
endfunction()

find_catch2()
if(NOT Catch2_FOUND AND NOT EXISTS ${catch2_header})
    unpack_debian_catch2()
    find_catch2()
    if(NOT Catch2_FOUND AND NOT EXISTS ${catch2_header})
        download_upstream_catch2()
    endif()
endif()

if(Catch2_FOUND)
    add_library(catch2_main INTERFACE)
    target_link_libraries(catch2_main INTERFACE Catch2::Catch2WithMain)
    target_compile_definitions(catch2_main INTERFACE BARQUITOS_CATCH2_V3)
    return()
endif()

set(catch2_fail_if_nothing_runs --warn NoTests)  # version 3 does so unasked
if(catch2_installed AND catch2_compiled_main)
    add_library(catch2_main INTERFACE)
    target_link_libraries(catch2_main INTERFACE ${catch2_compiled_main})
    target_include_directories(catch2_main SYSTEM INTERFACE ${catch2_folder}/include)
else()
    file(CONFIGURE OUTPUT ${catch2_folder}/main.cpp
         CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
    add_library(catch2_main STATIC ${catch2_folder}/main.cpp)
    if(NOT MSVC)
        target_compile_options(catch2_main PRIVATE -O0)  # a third of the time to compile
    endif()
    target_include_directories(catch2_main SYSTEM PUBLIC ${catch2_folder}/include)
endif()
