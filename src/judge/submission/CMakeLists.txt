file(GLOB headers ${PROJECT_SOURCE_DIR}/include/barquitos/*.hpp)
set(codes es en ca)
set(phrase_names spanish english catalan)
foreach(code phrases IN ZIP_LISTS codes phrase_names)
    set(output ${PROJECT_BINARY_DIR}/submission/${code}.cc)
    add_custom_command(OUTPUT ${output} DEPENDS ${headers} main.cc.in paste.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DHEADERS=${PROJECT_SOURCE_DIR}/include/barquitos -DPHRASES=${phrases}
                -DOUTPUT=${output} -P ${CMAKE_CURRENT_SOURCE_DIR}/paste.cmake)
    list(APPEND submissions ${output})
endforeach()
add_custom_target(submissions ALL DEPENDS ${submissions})
