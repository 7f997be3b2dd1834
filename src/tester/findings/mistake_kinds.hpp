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
inline constexpr Kind missing_line_break =
    note("missing-line-break",
         {"Falta un salto de línea después de {}.", "A line break is missing after {}.",
          "Falta un salt de línia després de {}."});
constexpr Message the_header = {"la cabecera", "the header", "la capçalera"};
constexpr Message a_row = {"una fila del tablero", "a row of the board", "una fila del tauler"};
constexpr Message a_hit = {"responder a un tocado", "the answer to a hit", "respondre a un tocat"};
constexpr Message a_miss = {"responder a un agua", "the answer to a miss", "respondre a una aigua"};
inline constexpr Kind row_letters =
    note("row-letters", {"Las filas tienen que empezar por las letras de la a a la j, en orden.",
                         "The rows must start with the letters a to j, in that order.",
                         "Les files han de començar per les lletres de la a a la j, en ordre."});
inline constexpr Kind board_shape =
    note("board-shape",
         {"El tablero sale con {} filas, de {} a {}, de {} casillas cada una.\nTiene que tener 10 "
          "de 10. Mira dónde empiezan y acaban los bucles que lo escriben.",
          "The printed board has {} rows, from {} to {}, of {} cells each.\nIt must have 10 rows "
          "of 10. Check where the loops that print it start and end.",
          "El tauler surt amb {} files, de {} a {}, de {} caselles cadascuna.\nN'ha de tenir 10 de "
          "10. Mira on comencen i acaben els bucles que l'escriuen."},
         of_the_board);
inline constexpr Kind unanswered_shots = note(
    "unanswered-shots", {"El programa no responde a todos los disparos: {}.\nLee justo diez "
                         "barcos, y luego los disparos, en un bucle, hasta el final de la entrada.",
                         "The program does not answer every shot: {}.\nRead just ten ships, and "
                         "then read shots in a loop until the input ends.",
                         "El programa no respon a tots els trets: {}.\nLlegeix just deu vaixells, "
                         "i després els trets, en un bucle, fins al final de l'entrada."});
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
inline constexpr Kind after_wrong_board = detail(
    "after-wrong-board",
    {"Después falla como sigue, quizá solo por ese tablero. Corrige primero el tablero.",
     "It then fails as follows, perhaps only because of that board. Fix the board first.",
     "Després falla com segueix, potser només per aquest tauler. Corregeix primer el tauler."});
inline constexpr Kind board_empty = note("board-empty",
                                         {"El tablero sale vacío, sin barcos.\nEn C++, la función "
                                          "que los coloca necesita el tablero con &.",
                                          "The printed board is empty: it has no ships.\nIn C++, a "
                                          "function that places them must take the board with &.",
                                          "El tauler surt buit, sense vaixells.\nEn C++, la funció "
                                          "que els col·loca necessita el tauler amb &."},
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
          "The board has X and . exchanged: X must be a ship, and a dot water.",
          "El tauler surt amb X a l'aigua, i amb punts als vaixells."},
         of_the_board);
inline constexpr Kind same_rows =
    note("same-rows",
         {"Todas las filas del tablero salen iguales.\nMira el índice de la fila. En Python, "
          "[fila] * 10 es diez veces la misma lista.",
          "Every row of the printed board is the same.\nCheck the index of the row. In Python, "
          "[row] * 10 is one list, ten times over.",
          "Totes les files del tauler surten iguals.\nMira l'índex de la fila. En Python, [fila] * "
          "10 és deu vegades la mateixa llista."},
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
inline constexpr Kind column_ten =
    note("column-ten", {"El programa lee la columna 10 de los {} como la columna 1.\nLee el número "
                        "entero, y no solo su primera cifra.",
                        "The program reads column 10 as column 1 in the {}.\nRead the whole "
                        "number, and not only its first digit.",
                        "El programa llegeix la columna 10 dels {} com la columna 1.\nLlegeix el "
                        "nombre sencer, i no només la primera xifra."});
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
inline constexpr Kind answer_grid =
    detail("answer-grid", {"Las respuestas en cada casilla. X es tocado, y * un número fuera de 0 "
                           "a 9.\nTus respuestas    Las correctas     Errores (^)\n{}",
                           "The answer to a shot at each cell. X is a hit, and * a number outside "
                           "0 to 9.\nYour answers      The right ones    Wrong (^)\n{}",
                           "Les respostes a cada casella. X és tocat, i * un nombre fora de 0 a "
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
          "To tell a hit from a miss, the program looks at another cell: for c6, at {}.",
          "Per saber si un tret toca, el programa mira una altra casella: per a c6, mira {}."});
inline constexpr Kind impossible_distance =
    note("impossible-distance",
         {"El programa llega a responder {}, pero toda distancia está entre 1 y 9.\nPuede ser un "
          "valor inicial que no cambia, o venir de un cálculo incorrecto.",
          "The program sometimes answers {}, but every distance is from 1 to 9.\nThat may be a "
          "first value that never changed, or come from a wrong calculation.",
          "El programa arriba a respondre {}, però tota distància és entre 1 i 9.\nPot ser un "
          "valor inicial que no canvia, o venir d'un càlcul incorrecte."});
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
inline constexpr Kind uneven_measure =
    note("uneven-measure",
         {"El programa cuenta mal los pasos en algunas direcciones.\nDesde el disparo (o), cuenta "
          "de más hasta un barco en +, y de menos hasta uno en -:\n{}Revisa cada paso de la "
          "búsqueda, y cada resta de filas o de columnas.",
          "The program counts the steps wrongly in some directions.\nFrom the shot (o), it counts "
          "too many to a ship at +, and too few to one at -:\n{}Check each step of the search, and "
          "each difference of rows or of columns.",
          "El programa compta malament els passos en algunes direccions.\nDes del tret (o), en "
          "compta de més fins a un vaixell a +, i de menys fins a un a -:\n{}Revisa cada pas de la "
          "cerca, i cada resta de files o de columnes."});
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
inline constexpr Kind blind_direction =
    note("blind-direction",
         {"El programa pasa por alto barcos en algunas direcciones.\nVe tarde, o nunca, los que "
          "están en un lugar marcado con ?, desde el disparo (o):\n{}Es {} del área en torno al "
          "disparo. Revisa los límites de su bucle.",
          "The program overlooks ships in some directions.\nIt sees a ship late, or never, at the "
          "places marked ? around the shot (o):\n{}That is {} of the area around the shot. Check "
          "the limits of the loop that walks it.",
          "El programa passa per alt vaixells en algunes direccions.\nVeu tard, o mai, els que són "
          "en un lloc marcat amb ?, des del tret (o):\n{}És {} de l'àrea al voltant del tret. "
          "Revisa els límits del seu bucle."});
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
