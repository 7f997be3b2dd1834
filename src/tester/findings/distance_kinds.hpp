// What the answers say of the mistake behind them. Each sentence ends with the usual cause.
#pragma once

#include "tester/findings/finding.hpp"

namespace barquitos::kinds {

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
