# Each single-file solution, compiled as Jutge.org compiles it and run on the samples.
if(WIN32)  # where a plain cout writes CRLF
    return()
endif()
foreach(code es en ca)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${code}.cc)
    file(CONFIGURE OUTPUT ${source} CONTENT
         "#include \"${PROJECT_BINARY_DIR}/submission/${code}.cc\"\n#include \"${CMAKE_CURRENT_SOURCE_DIR}/appended.inc\"\n")
    foreach(standard 11 17)
        set(target submission_${code}_${standard})
        add_executable(${target} ${source})
        add_dependencies(${target} submissions)
        set_target_properties(${target} PROPERTIES CXX_STANDARD ${standard} UNITY_BUILD OFF COMPILE_OPTIONS
            "-D_JUDGE_;-DNDEBUG;-O2;-Wall;-Wextra;-Werror;-Wno-sign-compare;-Wshadow")
        add_samples_test(${target} ${target} -DLANGUAGE=${code} -DLOOSELY=ON)
    endforeach()
endforeach()
