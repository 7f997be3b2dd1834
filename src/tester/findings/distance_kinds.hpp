// What the answers say of the mistake behind them. The first line of each is a fact about the
// output. The rest has not seen the source, so it gives a rule of the problem, or things to check.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::kinds {

inline constexpr Kind answer_grid =
    detail("answer-grid",
           {"Las respuestas en cada casilla. X es tocado, y * algo que no es de 0 a "
            "9.\nTus respuestas    Las correctas     Errores (^)\n{}",
            "The answer to a shot at each cell. X is a hit, and * is anything but 0 "
            "to 9.\nYour answers      The right ones    Wrong (^)\n{}",
            "Les respostes a cada casella. X és tocat, i * allò que no és de 0 a "
            "9.\nLes teves         Les correctes     Errors (^)\n{}"},
           is_picture | draws_answers);
inline constexpr Kind wrong_hits =
    note("wrong-hits", {"El programa {}.\nMira si hay una condición al revés, un = en vez de ==, o "
                        "un valor que no cambia.",
                        "The program {}.\nCheck for a reversed condition, = in place of ==, or a "
                        "value that never changes.",
                        "El programa {}.\nMira si hi ha una condició al revés, un = en comptes de "
                        "==, o un valor que no canvia."});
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
         {"El programa a veces responde {}, pero toda distancia está entre 1 y 9.\nMira si hay una "
          "resta sin abs, o una búsqueda que acaba sin encontrar un barco.",
          "The program sometimes answers {}, but every distance is from 1 to 9.\nCheck for a "
          "difference without abs, or a search that ends without finding a ship.",
          "El programa de vegades respon {}, però tota distància és entre 1 i 9.\nMira si hi ha "
          "una resta sense abs, o una cerca que acaba sense trobar cap vaixell."});
inline constexpr Kind wraps_around = note(
    "wraps-around", {"La búsqueda sale por un borde y entra por el opuesto. Sale por: {}.\nMira si "
                     "hay un índice negativo, que en Python cuenta desde el final, o un %.",
                     "The search wraps around to the opposite side when it passes an edge: "
                     "{}.\nCheck for a negative index, which Python counts from the end, or a %.",
                     "La cerca surt per una vora i entra per l'oposada. Surt per: {}.\nMira si hi "
                     "ha un índex negatiu, que en Python compta des del final, o un %."});
inline constexpr Kind constant_answer =
    note("constant-answer",
         {"La respuesta es siempre la misma: el programa responde {} a todo disparo al agua.\nSi "
          "la búsqueda ya está escrita, mira si hay un return demasiado pronto, un valor\ninicial "
          "que no cambia, o una condición que se cumple siempre o nunca.",
          "The answer is always the same: the program answers {} to every miss.\nIf the search is "
          "written already, check for a return that comes too soon, a\nstarting value that never "
          "changes, or a condition with only one outcome.",
          "La resposta és sempre la mateixa: el programa respon {} a tots els trets a l'aigua.\nSi "
          "la cerca ja està escrita, mira si hi ha un return massa aviat, un valor inicial\nque no "
          "canvia, o una condició que es compleix sempre o mai."});
inline constexpr Kind off_by_constant = note(
    "off-by-constant", {"Todas las distancias se desvían en {}: son {} que las buenas.\nRevisa con "
                        "qué valor empieza el contador, y si cambia tras encontrar el barco.",
                        "Every distance is {} too {}.\nCheck where the counter starts, and whether "
                        "it changes after the ship is found.",
                        "Totes les distàncies es desvien en {}: són {} que les bones.\nRevisa amb "
                        "quin valor comença el comptador, i si canvia un cop trobat el vaixell."});
constexpr Message larger = {"más largas", "large", "més llargues"};
constexpr Message smaller = {"más cortas", "small", "més curtes"};
inline constexpr Kind stops_early = note(
    "stops-early", {"Si el barco más cercano está a distancia mayor que {}, el programa responde "
                    "siempre {}.\nUn barco puede estar a distancia 5. Mira si hay un return "
                    "demasiado pronto,\nun bucle corto o que falta, o un valor inicial pequeño.",
                    "When the nearest ship is more than {} away, the program always answers {}.\nA "
                    "ship can be 5 away. Check for a return that comes too soon, a short or "
                    "missing\nloop, or a small starting value.",
                    "Si el vaixell més proper és a distància més gran que {}, el programa respon "
                    "sempre {}.\nUn vaixell pot ser a distància 5. Mira si hi ha un return massa "
                    "aviat, un bucle\ncurt o que falta, o un valor inicial petit."});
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
inline constexpr Kind uneven_measure =
    note("uneven-measure",
         {"El programa cuenta mal los pasos en algunas direcciones.\nEl disparo es o. La distancia "
          "sale mayor para un barco en +, y menor en -:\n{}Mira si hay una resta sin abs, o un "
          "paso equivocado en la búsqueda.",
          "The program counts the steps wrongly in some directions.\nThe shot is o. The distance "
          "is too large for a ship at +, and too small at -:\n{}Check for a difference without "
          "abs, or a wrong step in the search.",
          "El programa compta malament els passos en algunes direccions.\nEl tret és o. La "
          "distància surt més gran per a un vaixell a +, i més petita a -:\n{}Mira si hi ha una "
          "resta sense abs, o un pas equivocat en la cerca."},
         draws_answers);
inline constexpr Kind not_the_nearest = note(
    "not-the-nearest",
    {"El programa mide hasta el primer o el último barco que ve, y no hasta el más "
     "cercano.\nComprueba que la búsqueda sigue tras el primer barco y guarda la menor distancia.",
     "The program measures to the first or last ship that it meets, not to the nearest.\nCheck "
     "that the search goes on after the first ship, and keeps the smallest distance.",
     "El programa mesura fins al primer o l'últim vaixell que veu, i no fins al més "
     "proper.\nComprova que la cerca continua rere el primer vaixell i desa la distància menor."});
inline constexpr Kind shot_swapped = note(
    "shot-swapped", {"El programa busca desde otra casilla: para c6, empieza en {}.\nLa letra es "
                     "la fila y va primero. La fila a y la columna 1 tienen el índice 0.",
                     "The program searches from another cell: for c6, it starts at {}.\nThe letter "
                     "is the row, and goes first. Row a and column 1 have the index 0.",
                     "El programa busca des d'una altra casella: per a c6, comença a {}.\nLa "
                     "lletra és la fila i va primer. La fila a i la columna 1 tenen l'índex 0."});
inline constexpr Kind phantom_ship =
    note("phantom-ship", {"El programa responde como si siempre hubiera un barco {} {}.\nRevisa el "
                          "valor inicial de la búsqueda, y qué hace fuera del tablero.",
                          "The program answers as if there were always a ship {} {}.\nCheck the "
                          "value that the search starts with, and what it does off the board.",
                          "El programa respon com si sempre hi hagués un vaixell {} {}.\nRevisa el "
                          "valor inicial de la cerca, i què fa fora del tauler."});
constexpr Message at = {"en", "at", "a"};
constexpr Message beyond = {"fuera del tablero, tras", "off the board, beyond",
                            "fora del tauler, rere"};
inline constexpr Kind blind_cells = note(
    "blind-cells", {"El programa nunca ve los barcos de algunas filas o columnas: {}.\nLos índices "
                    "van del 0 al 9. Revisa los límites de los bucles y de las condiciones.",
                    "The program never sees the ships in some rows or columns: {}.\nThe indices go "
                    "from 0 to 9. Check the limits in the loops and the conditions.",
                    "El programa no veu mai els vaixells d'algunes files o columnes: {}.\nEls "
                    "índexs van del 0 al 9. Revisa els límits dels bucles i de les condicions."});
inline constexpr Kind blind_direction = note(
    "blind-direction",
    {"El programa pasa por alto barcos en algunas direcciones.\nEl disparo es o. Un barco en ? no "
     "se encuentra, o se encuentra tarde:\n{}Es {} del área en torno al disparo. Revisa los "
     "límites de los bucles y los\nsignos, y mira si hay un return o un break demasiado pronto.",
     "The program overlooks ships in some directions.\nThe shot is o. A ship at ? is missed, or is "
     "found too late:\n{}That is {} of the area around the shot. Check the loops' limits and the "
     "signs,\nand look for a return or break that comes too soon.",
     "El programa passa per alt vaixells en algunes direccions.\nEl tret és o. Un vaixell a ? no "
     "es troba, o es troba tard:\n{}És {} de l'àrea al voltant del tret. Revisa els límits dels "
     "bucles i els signes,\ni mira si hi ha un return o un break massa aviat."},
    draws_answers);
inline constexpr Kind straight_lines = note(
    blind_direction.name, {"El programa solo busca en línea recta: {}.\nEl barco más cercano puede "
                           "estar en cualquier casilla, como a 1 fila y 2 columnas.",
                           "The program looks only in straight lines: {}.\nThe nearest ship may be "
                           "on any cell, such as 1 row and 2 columns away.",
                           "El programa només busca en línia recta: {}.\nEl vaixell més proper pot "
                           "ser a qualsevol casella, com ara a 1 fila i 2 columnes."});
constexpr Message with_diagonals = {"por filas, columnas y diagonales",
                                    "along rows, columns and diagonals",
                                    "per files, columnes i diagonals"};
constexpr Message without_diagonals = {"por la fila y la columna del disparo",
                                       "along the shot's row and column",
                                       "per la fila i la columna del tret"};
constexpr Message a_part = {"una parte", "a part", "una part"};
constexpr Message top_side = {"el lado de arriba", "the top side", "el costat de dalt"};
constexpr Message bottom_side = {"el lado de abajo", "the bottom side", "el costat de baix"};
constexpr Message left_side = {"el lado izquierdo", "the left side", "el costat esquerre"};
constexpr Message right_side = {"el lado derecho", "the right side", "el costat dret"};
inline constexpr Kind blind_at_edge =
    note("blind-at-edge",
         {"El programa solo pasa por alto barcos cuando su búsqueda llega a un borde: "
          "{}.\nComprueba que en el borde solo se salta las casillas de fuera del tablero.",
          "The program overlooks ships only when its search reaches an edge: {}.\nCheck that at an "
          "edge it skips only the cells that are off the board.",
          "El programa només passa per alt vaixells quan la cerca arriba a una vora: {}.\nComprova "
          "que a la vora només se salta les caselles de fora del tauler."});
inline constexpr Kind earlier_shots =
    note("earlier-shots", {"Las respuestas dependen de los disparos anteriores: {}.\nCada disparo "
                           "se responde como si fuera el primero.",
                           "The answers depend on earlier shots: {}.\nEach shot must be answered "
                           "as if it were the first.",
                           "Les respostes depenen dels trets anteriors: {}.\nCada tret s'ha de "
                           "respondre com si fos el primer."});
constexpr Message hit_erases = {"tocar un barco lo borra", "a hit erases the ship",
                                "tocar un vaixell l'esborra"};
constexpr Message keeps_value = {"una distancia pasa a la siguiente",
                                 "one distance is carried into the next",
                                 "una distància passa a la següent"};

inline constexpr Kind answers_none =
    detail("answers-none",
           {"Una función de Python da None cuando acaba sin pasar por un return con valor.",
            "A Python function gives None when it ends without returning a value.",
            "Una funció de Python dona None quan acaba sense passar per un return amb valor."});

// What is known when nothing predicts the answers
inline constexpr Kind one_way =
    detail("one-way", {"En {} tableros, todas las distancias incorrectas son {} que las buenas.",
                       "On {} boards, every wrong distance is too {}.",
                       "En {} taulers, totes les distàncies incorrectes són {} que les bones."});

}  // namespace barquitos::kinds
