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

// The distances
inline constexpr Kind answer_grid =
    detail("answer-grid", {"Las respuestas en cada casilla. X es tocado, y * algo que no es de 0 a "
                           "9.\nTus respuestas    Las correctas     Errores (^)\n{}",
                           "The answer to a shot at each cell. X is a hit, and * is anything but 0 "
                           "to 9.\nYour answers      The right ones    Wrong (^)\n{}",
                           "Les respostes a cada casella. X és tocat, i * allò que no és de 0 a "
                           "9.\nLes teves         Les correctes     Errors (^)\n{}"});
inline constexpr Kind wrong_hits = note(
    "wrong-hits",
    {"El programa {}.\nRevisa la condición que distingue tocado de agua, y el valor que compara.",
     "The program {}.\nCheck the condition that tells a hit from a miss, and the value that it "
     "tests.",
     "El programa {}.\nRevisa la condició que distingeix tocat d'aigua, i el valor que compara."});
constexpr Message exchanges_hits = {"intercambia tocado y agua", "exchanges hit and miss",
                                    "intercanvia tocat i aigua"};
constexpr Message always_hits = {"responde tocado a todo", "answers every shot as a hit",
                                 "respon tocat a tot"};
constexpr Message never_hits = {"nunca responde tocado", "never reports a hit",
                                "no respon mai tocat"};
inline constexpr Kind hit_elsewhere =
    note("hit-elsewhere",
         {"Para saber si un disparo toca, el programa mira otra casilla: para c6, mira {}.",
          "To tell a hit from a miss, the program looks at another cell: for c6, it looks at {}.",
          "Per saber si un tret toca, el programa mira una altra casella: per a c6, mira {}."});
inline constexpr Kind impossible_distance =
    note("impossible-distance",
         {"El programa a veces responde {}, pero toda distancia está entre 1 y 9.\nPuede ser un "
          "valor inicial que no cambia, o venir de un cálculo incorrecto.",
          "The program sometimes answers {}, but every distance is from 1 to 9.\nThat may be a "
          "starting value that never changed, or come from a wrong calculation.",
          "El programa de vegades respon {}, però tota distància és entre 1 i 9.\nPot ser un valor "
          "inicial que no canvia, o venir d'un càlcul incorrecte."});
inline constexpr Kind wraps_around = note(
    "wraps-around", {"La búsqueda sale por un borde y entra por el opuesto. Sale por: {}.\nEn "
                     "Python, el índice -1 es el último. Comprueba que ningún índice es negativo.",
                     "The search wraps around to the opposite side when it passes an edge: {}.\nIn "
                     "Python, the index -1 is the last one. Check that no index is negative.",
                     "La cerca surt per una vora i entra per l'oposada. Surt per: {}.\nEn Python, "
                     "l'índex -1 és l'últim. Comprova que cap índex no és negatiu."});
inline constexpr Kind constant_answer =
    note("constant-answer",
         {"La respuesta es siempre la misma: el programa responde {} a todo disparo al agua.\nMira "
          "el valor inicial de la distancia, y la condición que tiene que cambiarlo.",
          "The answer is always the same: the program answers {} to every miss.\nCheck the value "
          "that the distance starts with, and the condition that changes it.",
          "La resposta és sempre la mateixa: el programa respon {} a tots els trets a "
          "l'aigua.\nMira el valor inicial de la distància, i la condició que l'ha de canviar."});
inline constexpr Kind off_by_constant = note(
    "off-by-constant", {"Todas las distancias se desvían en {}: son {} que las buenas.\nMira dónde "
                        "empieza el contador, y si aumenta tras encontrar el barco.",
                        "Every distance is {} too {}.\nCheck where its counter starts, and whether "
                        "it grows after a ship is found.",
                        "Totes les distàncies es desvien en {}: són {} que les bones.\nMira on "
                        "comença el comptador, i si augmenta després de trobar el vaixell."});
constexpr Message larger = {"más largas", "large", "més llargues"};
constexpr Message smaller = {"más cortas", "small", "més curtes"};
inline constexpr Kind stops_early =
    note("stops-early",
         {"Si el barco más cercano está a distancia mayor que {}, el programa responde siempre "
          "{}.\nLa búsqueda se detiene demasiado pronto: un barco puede estar a distancia 5.",
          "When the nearest ship is more than {} away, the program always answers {}.\nThe search "
          "stops too soon: a ship can be 5 away.",
          "Si el vaixell més proper és a distància més gran que {}, el programa respon sempre "
          "{}.\nLa cerca s'atura massa aviat: un vaixell pot ser a distància 5."});
inline constexpr Kind wrong_measure = note(
    "wrong-measure", {"La distancia está mal medida: el programa {}.\nUn paso en diagonal cuenta "
                      "como uno, así que hay que tomar la mayor de las dos diferencias.",
                      "Distances are measured wrongly: the program {}.\nA diagonal step counts as "
                      "one, so take the larger of the two differences.",
                      "La distància està mal mesurada: el programa {}.\nUn pas en diagonal compta "
                      "com un, així que cal prendre la més gran de les dues diferències."});
constexpr Message adds = {"suma la diferencia de filas y la de columnas",
                          "adds the row difference to the column difference",
                          "suma la diferència de files i la de columnes"};
constexpr Message takes_smaller = {"toma la menor de las diferencias de filas y de columnas",
                                   "takes the smaller of the row and column differences",
                                   "pren la més petita de les diferències de files i de columnes"};
constexpr Message straight = {"mide en línea recta (con Pitágoras)",
                              "measures in a straight line (Pythagoras)",
                              "mesura en línia recta (amb Pitàgores)"};
inline constexpr Kind uneven_measure = note(
    "uneven-measure", {"El programa cuenta mal los pasos en algunas direcciones.\nEl disparo es o. "
                       "La distancia sale mayor para un barco en +, y menor en -:\n{}Revisa cada "
                       "paso de la búsqueda, y cada resta de filas o de columnas.",
                       "The program counts the steps wrongly in some directions.\nThe shot is o. "
                       "The distance is too large for a ship at +, and too small at -:\n{}Check "
                       "each step of the search, and each difference of rows or of columns.",
                       "El programa compta malament els passos en algunes direccions.\nEl tret és "
                       "o. La distància surt més gran per a un vaixell a +, i més petita a "
                       "-:\n{}Revisa cada pas de la cerca, i cada resta de files o de columnes."});
inline constexpr Kind not_the_nearest =
    note("not-the-nearest",
         {"El programa mide hasta el primer o el último barco que ve, y no hasta el más "
          "cercano.\nCompara las distancias de todos, y quédate con la menor.",
          "The program measures to the first or last ship that it meets, not to the "
          "nearest.\nCompare the distances of all the ships, and keep the smallest.",
          "El programa mesura fins al primer o l'últim vaixell que veu, i no fins al més "
          "proper.\nCompara les distàncies de tots, i queda't amb la més petita."});
inline constexpr Kind shot_swapped = note(
    "shot-swapped", {"El programa busca desde otra casilla: para c6, empieza en {}.\nLa letra es "
                     "la fila y va primero. La fila a y la columna 1 tienen el índice 0.",
                     "The program searches from another cell: for c6, it starts at {}.\nThe letter "
                     "is the row, and goes first. Row a and column 1 have the index 0.",
                     "El programa busca des d'una altra casella: per a c6, comença a {}.\nLa "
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
inline constexpr Kind blind_cells = note(
    "blind-cells", {"El programa nunca ve los barcos de algunas filas o columnas: {}.\nSus bucles "
                    "y sus condiciones tienen que llegar a todos los índices, del 0 al 9.",
                    "The program never sees the ships in some rows or columns: {}.\nIts loops and "
                    "its conditions must reach every index, from 0 to 9.",
                    "El programa no veu mai els vaixells d'algunes files o columnes: {}.\nEls "
                    "bucles i les condicions han d'arribar a tots els índexs, del 0 al 9."});
inline constexpr Kind blind_direction = note(
    "blind-direction", {"El programa pasa por alto barcos en algunas direcciones.\nEl disparo es "
                        "o. Un barco en ? no se encuentra, o se encuentra tarde:\n{}Es {} del área "
                        "en torno al disparo. Revisa los límites del bucle que la recorre.",
                        "The program overlooks ships in some directions.\nThe shot is o. A ship at "
                        "? is missed, or is found too late:\n{}That is {} of the area around the "
                        "shot. Check the limits of the loop that walks it.",
                        "El programa passa per alt vaixells en algunes direccions.\nEl tret és o. "
                        "Un vaixell a ? no es troba, o es troba tard:\n{}És {} de l'àrea al "
                        "voltant del tret. Revisa els límits del bucle que la recorre."});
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
                           "and declare your variables inside the loop that reads the shots.",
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
