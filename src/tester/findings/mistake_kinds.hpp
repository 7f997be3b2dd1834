// What a wrong output says of the mistake behind it. Each sentence ends with the usual cause.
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
inline constexpr Kind wrong_header = note(
    "wrong-header", {"La línea de encima del tablero tiene que ser dos espacios y 12345678910.",
                     "The line above the board must be two spaces and then 12345678910.",
                     "La línia de sobre el tauler ha de ser dos espais i 12345678910."});
inline constexpr Kind row_spacing =
    note("row-spacing", {"Cada fila del tablero lleva un solo espacio, detrás de su letra.",
                         "Each row of the board must have just one space, after its letter.",
                         "Cada fila del tauler porta un sol espai, darrere de la lletra."});
inline constexpr Kind no_empty_line =
    note("no-empty-line", {"Tras el tablero tiene que haber una línea vacía, y solo una.",
                           "The board must be followed by one empty line, and only one.",
                           "Després del tauler hi ha d'haver una línia buida, i només una."});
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
inline constexpr Kind also_answers =
    detail("also-answers", {"Además, con el tablero de abajo responde mal: {}.",
                            "It also gives a wrong answer on the board below: {}.",
                            "A més, amb el tauler de sota respon malament: {}."});

// The board
inline constexpr Kind wrong_board = fault("wrong-board",
                                          {"El tablero que escribe el programa es incorrecto.",
                                           "The board that the program prints is wrong.",
                                           "El tauler que escriu el programa és incorrecte."},
                                          of_the_board);
inline constexpr Kind after_wrong_board = detail(
    "after-wrong-board",
    {"Después falla como sigue, quizá solo por ese tablero. Corrige primero el tablero.",
     "It then fails as follows, perhaps only because of that board. Fix the board first.",
     "Després falla com segueix, potser només per aquest tauler. Corregeix primer el tauler."});
inline constexpr Kind board_empty = note(
    "board-empty",
    {"El tablero sale vacío, sin barcos.\nSi una función los coloca, pásale el tablero con &.",
     "The printed board is empty: it has no ships.\nIf a function places them, pass it the board "
     "with &.",
     "El tauler surt buit, sense vaixells.\nSi una funció els col·loca, passa-li el tauler amb &."},
    of_the_board);
inline constexpr Kind board_turned = note(
    "board-turned",
    {"El programa intercambia h y v.\nCon h, el barco va hacia la derecha y cambia la columna.",
     "The program swaps h and v.\nWith h, a ship runs to the right, so its column changes.",
     "El programa intercanvia h i v.\nAmb h, el vaixell va cap a la dreta i canvia la columna."},
    of_the_board);
inline constexpr Kind board_transposed = note(
    "board-transposed",
    {"El tablero sale con las filas y las columnas cambiadas.\nPon primero la fila en cada [][].",
     "The board has its rows and columns swapped.\nPut the row first in every [][].",
     "El tauler surt amb les files i les columnes canviades.\nPosa primer la fila a cada [][]."},
    of_the_board);
inline constexpr Kind board_shifted =
    note("board-shifted",
         {"Todos los barcos salen desplazados: el de e5 sale en {}.\nLa fila a y la "
          "columna 1 tienen el índice 0, y un barco empieza en su casilla.",
          "Every ship is drawn out of place: one at e5 is drawn at {}.\nRow a and "
          "column 1 have the index 0, and a ship starts at its own cell.",
          "Tots els vaixells surten desplaçats: el d'e5 surt a {}.\nLa fila a i la "
          "columna 1 tenen l'índex 0, i un vaixell comença a la seva casella."},
         of_the_board);
inline constexpr Kind ship_length =
    note("ship-length",
         {"Un barco de longitud 3 sale con {} casillas, y lo mismo pasa con los demás.\nSu bucle "
          "tiene que ir desde 0 mientras sea menor que la longitud.",
          "A ship of length 3 is drawn with {} cells, and the others are off likewise.\nIts loop "
          "must start at 0, and go on while it is less than the length.",
          "Un vaixell de llargada 3 surt amb {} caselles, i passa igual amb els altres.\nEl seu "
          "bucle ha d'anar des de 0 mentre sigui menor que la llargada."},
         of_the_board);
inline constexpr Kind ship_missing =
    note("ship-missing",
         {"En el tablero falta el barco {} de la entrada.\nHay que leer y colocar diez barcos.",
          "The board lacks ship {} of the input.\nThe loop must read and place ten ships.",
          "Al tauler hi falta el vaixell {} de l'entrada.\nCal llegir i col·locar deu vaixells."},
         of_the_board);

// The distances
inline constexpr Kind constant_answer =
    note("constant-answer",
         {"La respuesta es siempre la misma: el programa responde {} a todo disparo al agua.\nMira "
          "el valor inicial de la distancia, y la condición que tiene que cambiarlo.",
          "The answer is always the same: the program answers {} to every miss.\nCheck the value "
          "that the distance starts with, and the condition that changes it.",
          "La resposta és sempre la mateixa: el programa respon {} a tots els trets a "
          "l'aigua.\nMira el valor inicial de la distància, i la condició que l'ha de canviar."});
inline constexpr Kind off_by_constant =
    note("off-by-constant", {"Todas las distancias son {} {} que las buenas.\nMira dónde "
                             "empieza el contador, y si aumenta tras encontrar el barco.",
                             "Every distance is {} too {}.\nCheck where its "
                             "counter starts, and whether it grows after a ship is found.",
                             "Totes les distàncies són {} {} que les bones.\nMira on comença "
                             "el comptador, i si augmenta després de trobar el vaixell."});
constexpr Message larger = {"más largas", "large", "més llargues"};
constexpr Message smaller = {"más cortas", "small", "més curtes"};
inline constexpr Kind stops_early =
    note("stops-early",
         {"Si el barco más cercano está a más de {}, el programa responde siempre "
          "{}.\nLa búsqueda se detiene demasiado pronto: un barco puede estar a distancia 5.",
          "When the nearest ship is more than {} away, the program always answers "
          "{}.\nThe search stops too soon: a ship can be 5 away.",
          "Si el vaixell més proper és a més de {}, el programa respon sempre {}.\nLa "
          "cerca s'atura massa aviat: un vaixell pot ser a distància 5."});
inline constexpr Kind wrong_measure = note(
    "wrong-measure", {"La distancia está mal medida: el programa {}.\n"
                      "Un paso en diagonal cuenta como uno, así que toma la mayor de las dos "
                      "diferencias.",
                      "Distances are measured wrongly: the program {}.\n"
                      "A diagonal step counts as one, so take the larger of the two differences.",
                      "La distància està mal mesurada: el programa {}.\n"
                      "Un pas en diagonal compta com un, així que pren la més gran de les dues "
                      "diferències."});
constexpr Message adds = {"suma la diferencia de filas y la de columnas",
                          "adds the row difference to the column difference",
                          "suma la diferència de files i la de columnes"};
constexpr Message takes_smaller = {"toma la menor de las diferencias de filas y de columnas",
                                   "takes the smaller of the row and column differences",
                                   "pren la més petita de les diferències de files i de columnes"};
constexpr Message straight = {"mide en línea recta", "measures in a straight line",
                              "mesura en línia recta"};
inline constexpr Kind not_the_nearest =
    note("not-the-nearest",
         {"El programa mide hasta el primer o el último barco que ve, y no hasta el más "
          "cercano.\nCompara las distancias de todos, y quédate con la menor.",
          "The program measures to the first or last ship that it meets, not to the "
          "nearest.\nCompare the distances of all the ships, and keep the smallest.",
          "El programa mesura fins al primer o l'últim vaixell que veu, i no fins al més "
          "proper.\nCompara les distàncies de tots, i queda't amb la més petita."});
inline constexpr Kind shot_swapped = note(
    "shot-swapped", {"El programa busca desde otra casilla: para el disparo c6, desde {}.\nLa "
                     "letra es la fila y va primero. La fila a y la columna 1 tienen el índice 0.",
                     "The program searches from another cell: for the shot c6, from {}.\nThe "
                     "letter is the row, and goes first. Row a and column 1 have the index 0.",
                     "El programa busca des d'una altra casella: per al tret c6, des de {}.\nLa "
                     "lletra és la fila i va primer. La fila a i la columna 1 tenen l'índex 0."});
inline constexpr Kind phantom_ship = note(
    "phantom-ship", {"El programa responde como si siempre hubiera un barco {} {}.\nMira el valor "
                     "inicial de la búsqueda, y qué hace con las casillas de fuera.",
                     "The program answers as if there were always a ship {} {}.\nCheck the value "
                     "that the search starts with, and how it treats cells off the board.",
                     "El programa respon com si sempre hi hagués un vaixell {} {}.\nMira el valor "
                     "inicial de la cerca, i què fa amb les caselles de fora."});
constexpr Message at = {"en", "at", "a"};
constexpr Message beyond = {"fuera del tablero, tras", "off the board, beyond",
                            "fora del tauler, rere"};
inline constexpr Kind blind_cells =
    note("blind-cells",
         {"El programa nunca ve los barcos de algunas filas o columnas: {}.\n"
          "Sus bucles y sus condiciones tienen que llegar a todos los índices, del 0 al 9.",
          "The program never sees the ships in some rows or columns: {}.\n"
          "Its loops and its conditions must reach every index, from 0 to 9.",
          "El programa no veu mai els vaixells d'algunes files o columnes: {}.\n"
          "Els bucles i les condicions han d'arribar a tots els índexs, del 0 al 9."});
inline constexpr Kind blind_direction = note(
    "blind-direction", {"El programa pasa por alto barcos en algunas direcciones.\nTu programa {} "
                        "en los lugares marcados con ?, vistos desde el disparo (o):\n{}Es {} del "
                        "área en torno al disparo. Revisa los límites de su bucle.",
                        "The program overlooks ships in some directions.\nYour program {} at the "
                        "places marked ?, measured from the shot (o):\n{}That is {} of the area "
                        "around the shot. Check the limits of the loop that walks it.",
                        "El programa passa per alt vaixells en algunes direccions.\nEl teu "
                        "programa {} als llocs marcats amb ?, vistos des del tret (o):\n{}És {} de "
                        "l'àrea al voltant del tret. Revisa els límits del seu bucle."});
constexpr Message never_sees = {"nunca ve un barco", "never sees a ship", "no veu mai un vaixell"};
constexpr Message sees_late = {"ve un barco un paso tarde", "sees a ship one step late",
                               "veu un vaixell un pas tard"};
constexpr Message a_part = {"una parte", "a part", "una part"};
constexpr Message top_side = {"el lado de arriba", "the top side", "el costat de dalt"};
constexpr Message bottom_side = {"el lado de abajo", "the bottom side", "el costat de baix"};
constexpr Message left_side = {"el lado izquierdo", "the left side", "el costat esquerre"};
constexpr Message right_side = {"el lado derecho", "the right side", "el costat dret"};
inline constexpr Kind blind_at_edge =
    note("blind-at-edge",
         {"El programa solo pasa por alto barcos cuando su búsqueda llega a un borde: {}.\nSi una "
          "casilla queda fuera del tablero, sáltate solo esa, y sigue con las demás.",
          "The program overlooks ships only when its search reaches an edge: {}.\nWhen a cell is "
          "off the board, skip only that cell, and go on with the others.",
          "El programa només passa per alt vaixells quan la cerca arriba a una vora: {}.\nSi una "
          "casella queda fora del tauler, salta't només aquella, i segueix amb les altres."});
inline constexpr Kind earlier_shots =
    note("earlier-shots", {"Las respuestas dependen de los disparos anteriores: {}.\nNo modifiques "
                           "el tablero, y declara las variables dentro del bucle de los disparos.",
                           "The answers depend on earlier shots: {}.\nLeave the board as it is, "
                           "and declare your variables inside the loop of the shots.",
                           "Les respostes depenen dels trets anteriors: {}.\nNo modifiquis el "
                           "tauler, i declara les variables dins del bucle dels trets."});
constexpr Message hit_erases = {"tocar un barco lo borra", "a hit erases the ship",
                                "tocar un vaixell l'esborra"};
constexpr Message keeps_value = {"una variable conserva su valor", "a variable keeps its value",
                                 "una variable conserva el valor"};

// What is known when nothing predicts the answers
inline constexpr Kind one_way =
    detail("one-way", {"En {} tableros, todas las distancias incorrectas son {} que las buenas.",
                       "On {} boards, every wrong distance is too {}.",
                       "En {} taulers, totes les distàncies incorrectes són {} que les bones."});

}  // namespace barquitos::kinds
