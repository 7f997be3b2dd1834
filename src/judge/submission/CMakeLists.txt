file(GLOB headers ${PROJECT_SOURCE_DIR}/include/barquitos/*.hpp)

# Each edition's statement has its own title, and demands its own name for the board's type.
function(add_submission code phrases title board complaint)
    set(output ${PROJECT_BINARY_DIR}/submission/${code}.cc)
    add_custom_command(OUTPUT ${output} DEPENDS ${headers} main.cc.in paste.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DHEADERS=${PROJECT_SOURCE_DIR}/include/barquitos -DPHRASES=${phrases}
                -DTITLE=${title} -DBOARD=${board} -DCOMPLAINT=${complaint} -DOUTPUT=${output}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/paste.cmake)
    set(submissions ${submissions} ${output} PARENT_SCOPE)
endfunction()

add_submission(es spanish Barquitos Tablero "Entrada incorrecta: se esperaban diez barcos y disparos en el tablero.")
add_submission(en english Battleship Board "Bad input: expected ten ships and then shots, all on the board.")
add_submission(ca catalan Barquets Tauler "Entrada incorrecta: calen deu vaixells i els trets, dins del tauler.")
add_custom_target(submissions ALL DEPENDS ${submissions})
