# Pastes the core's headers into one file that Jutge.org accepts, comments and all.
# Takes HEADERS (their folder), OUTPUT, and an edition's PHRASES, TITLE, BOARD and COMPLAINT.
set(includes "#include <iostream>")
set(CORE "")
foreach(header board ship distance_map phrases judge)  # each after those that it uses
    file(READ ${HEADERS}/${header}.hpp text)
    string(REGEX MATCHALL "#include <[a-z_]+>" found "${text}")
    list(APPEND includes ${found})
    string(REGEX REPLACE "\n(#|namespace barquitos|}  // namespace barquitos)[^\n]*" "" text "${text}")
    string(SUBSTRING "${text}" 3 -1 text)  # the opening comment becomes a heading
    string(APPEND CORE "\n// -- ${text}")
endforeach()

string(REPLACE Tablero ${BOARD} CORE "${CORE}")
set(other_phrases spanish english catalan)
list(REMOVE_ITEM other_phrases ${PHRASES})
list(JOIN other_phrases "|" other_phrases)
string(REGEX REPLACE "constexpr Phrases (${other_phrases}) [^\n]*\n" "" CORE "${CORE}")
string(REGEX REPLACE "\n\n\n+" "\n\n" CORE "${CORE}")
string(REGEX REPLACE "\n+$" "\n" CORE "${CORE}")

list(REMOVE_ITEM includes "#include <istream>" "#include <ostream>")  # both are in <iostream>
list(REMOVE_DUPLICATES includes)
list(SORT includes)
list(JOIN includes "\n" INCLUDES)
configure_file(${CMAKE_CURRENT_LIST_DIR}/main.cc.in ${OUTPUT} @ONLY NEWLINE_STYLE LF)
file(TOUCH ${OUTPUT})
