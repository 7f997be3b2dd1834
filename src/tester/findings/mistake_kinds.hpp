// What a wrong text or board says of the mistake. Each sentence ends with the usual cause.
#pragma once

#include "tester/findings/finding.hpp"

namespace barquitos::kinds {

// The fixed text
inline constexpr Kind text_before_board =
    note("text-before-board", {"El programa escribe {} antes del tablero.\nQuítalo: Jutge.org no "
                               "admite mensajes que pidan los datos.",
                               "The program prints {} before the board.\nRemove it: Jutge.org "
                               "accepts no message that asks for the input.",
                               "El programa escriu {} abans del tauler.\nTreu-ho: Jutge.org no "
                               "admet missatges que demanin les dades."});
inline constexpr Kind wrong_header =
    note("wrong-header",
         {"La línea de encima del tablero tiene que ser dos espacios seguidos de 12345678910.",
          "The line above the board must be two spaces and then 12345678910.",
          "La línia de sobre el tauler ha de ser dos espais seguits de 12345678910."});
inline constexpr Kind row_spacing =
    note("row-spacing", {"Cada fila del tablero lleva un solo espacio, detrás de su letra.",
                         "Each row of the board must have just one space, after its letter.",
                         "Cada fila del tauler porta un sol espai, darrere de la lletra."});
inline constexpr Kind no_empty_line =
    note("no-empty-line", {"Tras el tablero tiene que haber una línea vacía, y solo una.",
                           "The board must be followed by one empty line, and only one.",
                           "Després del tauler hi ha d'haver una línia buida, i només una."});
inline constexpr Kind missing_line_break =
    note("missing-line-break",
         {"Falta un salto de línea después de {}.", "A line break is missing after {}.",
          "Falta un salt de línia després de {}."});
constexpr Message the_header = {"la cabecera", "the header", "la capçalera"};
constexpr Message a_row = {"una fila del tablero", "a row of the board", "una fila del tauler"};
constexpr Message a_hit = {"cada tocado", "the answer to a hit", "cada tocat"};
constexpr Message a_miss = {"cada disparo al agua", "the answer to a miss", "cada tret a l'aigua"};
inline constexpr Kind row_letters =
    note("row-letters", {"Las filas tienen que empezar por las letras de la a a la j, en orden.",
                         "The rows must start with the letters a to j, in that order.",
                         "Les files han de començar per les lletres de la a a la j, en ordre."});
inline constexpr Kind board_shape =
    note("board-shape",
         {"El tablero sale con {} filas (de {} a {}) y {} columnas.\nTienen que ser 10 y 10. Mira "
          "dónde empiezan y acaban los bucles que lo escriben.",
          "The printed board has {} rows ({} to {}) and {} columns.\nIt must have 10 of each. "
          "Check where the loops that print it start and end.",
          "El tauler surt amb {} files (de {} a {}) i {} columnes.\nHan de ser 10 i 10. Mira on "
          "comencen i acaben els bucles que l'escriuen."},
         of_the_board);
inline constexpr Kind unanswered_shots =
    note("unanswered-shots",
         {"El programa no responde a todos los disparos: {}.\nHay que leer exactamente diez "
          "barcos, y luego los disparos, en un bucle, hasta el final de la entrada.",
          "The program does not answer every shot: {}.\nRead exactly ten ships, and then read "
          "shots in a loop until the input ends.",
          "El programa no respon a tots els trets: {}.\nCal llegir exactament deu vaixells, i "
          "després els trets, en un bucle, fins al final de l'entrada."});
constexpr Message none_answered = {"no escribe nada tras el tablero",
                                   "it prints nothing after the board",
                                   "no escriu res després del tauler"};
constexpr Message first_answered = {"solo responde al primero", "it answers only the first one",
                                    "només respon al primer"};
inline constexpr Kind wrong_word =
    note("wrong-word",
         {"Una respuesta dice {} donde tiene que decir {}.",
          "An answer has {} where it should have {}.", "Una resposta diu {} on ha de dir {}."});
inline constexpr Kind wrong_cell =
    note("wrong-cell",
         {"Una respuesta empieza por {}, pero el disparo era {}.\nEscribe la casilla tal como la "
          "has leído.",
          "An answer names the cell {}, but the shot was {}.\nPrint the cell just as you read it.",
          "Una resposta comença per {}, però el tret era {}.\nEscriu la casella tal com l'has "
          "llegida."});
inline constexpr Kind empty_line_read =
    note("empty-line-read", {"El programa falla por la línea vacía que hay entre los barcos y los "
                             "disparos.\nSi lees por líneas, sáltate las vacías.",
                             "The program fails because of the empty line between the ships and "
                             "the shots.\nIf you read by lines, skip the empty ones.",
                             "El programa falla per la línia buida que hi ha entre els vaixells i "
                             "els trets.\nSi llegeixes per línies, salta les buides."});
inline constexpr Kind also_answers =
    detail("also-answers", {"Además, con el tablero de abajo responde mal: {}.",
                            "It also gives a wrong answer on the board below: {}.",
                            "A més, amb el tauler de sota respon malament: {}."});

// The board
inline constexpr Kind wrong_board = fault("wrong-board",
                                          {"El tablero que escribe el programa es incorrecto.\nTu "
                                           "tablero        El correcto       Errores (^)\n{}",
                                           "The board that the program prints is wrong.\nYour "
                                           "board        The right one     Wrong (^)\n{}",
                                           "El tauler que escriu el programa és incorrecte.\nEl "
                                           "teu tauler     El correcte       Errors (^)\n{}"},
                                          of_the_board);
inline constexpr Kind after_wrong_board =
    detail("after-wrong-board",
           {"El fallo siguiente quizá se deba solo a ese tablero. Corrige primero el tablero.",
            "It then fails as follows, perhaps only because of that board. Fix the board first.",
            "L'errada següent potser només es deu a aquest tauler. Corregeix primer el tauler."});
inline constexpr Kind board_empty =
    note("board-empty",
         {"El tablero sale vacío, sin barcos.\nEn C++, la función que los coloca tiene que "
          "recibirlo por referencia (&).",
          "The printed board is empty: it has no ships.\nIn C++, a function that places them must "
          "take it by reference (&).",
          "El tauler surt buit, sense vaixells.\nEn C++, la funció que els col·loca l'ha de rebre "
          "per referència (&)."},
         of_the_board);
inline constexpr Kind board_full = note(
    "board-full",
    {"Todas las casillas del tablero salen con X.\nAl crearlo, todas tienen que ser false.",
     "Every cell of the printed board is X.\nWhen you make the board, all its cells must be false.",
     "Totes les caselles del tauler surten amb X.\nEn crear-lo, totes han de ser false."},
    of_the_board);
inline constexpr Kind board_inverted =
    note("board-inverted",
         {"El tablero sale con X en el agua, y con puntos en los barcos.",
          "The board shows X for water, and dots for ships.",
          "El tauler surt amb X a l'aigua, i amb punts als vaixells."},
         of_the_board);
inline constexpr Kind same_rows =
    note("same-rows",
         {"Todas las filas del tablero salen iguales.\nMira el índice de la fila.\nEn Python, "
          "[fila] * 10 repite la misma lista: crea cada fila por separado.",
          "Every row of the printed board is the same.\nCheck the index of the row.\nIn Python, "
          "[row] * 10 repeats one list: make each row separately.",
          "Totes les files del tauler surten iguals.\nMira l'índex de la fila.\nEn Python, [fila] "
          "* 10 repeteix la mateixa llista: crea cada fila per separat."},
         of_the_board);
inline constexpr Kind direction_missing =
    note("direction-missing",
         {"En el tablero faltan los barcos {}.\nRevisa el código que los coloca.",
          "The {} ships are missing from the board.\nCheck the code that places them.",
          "Al tauler hi falten els vaixells {}.\nRevisa el codi que els col·loca."},
         of_the_board);
inline constexpr Kind direction_misplaced = note(
    "direction-misplaced",
    {"Los barcos {} salen mal colocados.\nPor ejemplo, {} ocuparía {}, y tiene que ocupar {}.",
     "The {} ships are drawn wrongly.\nFor example, {} would be drawn on {}, but it belongs on {}.",
     "Els vaixells {} surten mal col·locats.\nPer exemple, {} ocuparia {}, i ha d'ocupar {}."},
    of_the_board);
constexpr Message horizontal = {"horizontales", "horizontal", "horitzontals"};
constexpr Message vertical = {"verticales", "vertical", "verticals"};
inline constexpr Kind column_ten = note(
    "column-ten",
    {"El programa lee la columna 10 de los {} como la columna 1.\nHay que leer todas sus cifras.",
     "The program reads column 10 as column 1 in the {}.\nRead all its digits, not only the first.",
     "El programa llegeix la columna 10 dels {} com la columna 1.\nCal llegir-ne totes les "
     "xifres."});
constexpr Message in_ships = {"barcos", "ships", "vaixells"};
constexpr Message in_shots = {"disparos", "shots", "trets"};
inline constexpr Kind first_cell_lost =
    note("ship-length",
         {"A cada barco le falta su primera casilla.\nSu bucle tiene que empezar en 0.",
          "Each ship is drawn without its first cell.\nIts loop must start at 0.",
          "A cada vaixell li falta la primera casella.\nEl seu bucle ha de començar a 0."},
         of_the_board);
inline constexpr Kind board_turned = note(
    "board-turned",
    {"El programa intercambia h y v.\nCon h, el barco va hacia la derecha y cambia la columna.",
     "The program swaps h and v.\nWith h, a ship runs to the right, so its column changes.",
     "El programa intercanvia h i v.\nAmb h, el vaixell va cap a la dreta i canvia la columna."},
    of_the_board);
inline constexpr Kind board_transposed = note(
    "board-transposed",
    {"El tablero sale con las filas y las columnas intercambiadas.\nEscribe "
     "tablero[fila][columna].",
     "The board has its rows and columns swapped.\nWrite board[row][column].",
     "El tauler surt amb les files i les columnes intercanviades.\nEscriu tauler[fila][columna]."},
    of_the_board);
inline constexpr Kind board_shifted =
    note("board-shifted",
         {"Todos los barcos salen desplazados: el de e5 sale en {}.\nLa fila a y la columna 1 "
          "tienen el índice 0, y un barco empieza en la casilla leída.",
          "Every ship is drawn out of place: one at e5 is drawn at {}.\nRow a and column 1 have "
          "the index 0, and a ship starts at the cell that you read.",
          "Tots els vaixells surten desplaçats: el d'e5 surt a {}.\nLa fila a i la columna 1 tenen "
          "l'índex 0, i un vaixell comença a la casella llegida."},
         of_the_board);
inline constexpr Kind ship_length =
    note("ship-length",
         {"Un barco de longitud 3 sale con {} casillas, y lo mismo pasa con los demás.\nEl índice "
          "tiene que ir de 0 a longitud - 1.",
          "A ship of length 3 is drawn with {} cells, and the others have the same error.\nThe "
          "index must go from 0 to length - 1.",
          "Un vaixell de llargada 3 surt amb {} caselles, i passa igual amb els altres.\nL'índex "
          "ha d'anar de 0 a llargada - 1."},
         of_the_board);
inline constexpr Kind ship_missing =
    note("ship-missing",
         {"En el tablero falta el barco {} de la entrada.\nHay que leer y colocar diez barcos.",
          "The board lacks ship {} of the input.\nThe loop must read and place ten ships.",
          "Al tauler hi falta el vaixell {} de l'entrada.\nCal llegir i col·locar deu vaixells."},
         of_the_board);

}  // namespace barquitos::kinds
