// What the answers say of the mistake behind them. The first line of each is a fact about the
// output. The rest has not seen the source, so it gives only a rule of the problem.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::tester::kinds {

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
    note("wrong-hits", {"El programa {}.", "The program {}.", "El programa {}."});
constexpr Message exchanges_hits = {"intercambia tocado y agua", "exchanges hit and miss",
                                    "intercanvia tocat i aigua"};
constexpr Message always_hits = {"responde tocado a todo", "answers every shot as a hit",
                                 "respon tocat a tot"};
constexpr Message never_hits = {"nunca responde tocado", "never reports a hit",
                                "no respon mai tocat"};
inline constexpr Kind hit_elsewhere =
    note("hit-elsewhere",
         {"Para saber si un disparo toca, el programa mira otra casilla: para {}, mira {}.",
          "To tell a hit from a miss, the program looks at another cell: for {}, it looks at {}.",
          "Per saber si un tret toca, el programa mira una altra casella: per a {}, mira {}."});
inline constexpr Kind impossible_distance =
    note("impossible-distance",
         {"El programa a veces responde {}. Una distancia correcta está siempre entre 1 y 9.",
          "The program sometimes answers {}. A right distance is always from 1 to 9.",
          "El programa de vegades respon {}. Una distància correcta és sempre entre 1 i 9."});
inline constexpr Kind wraps_around = note(
    "wraps-around", {"La búsqueda sale por un borde y entra por el opuesto. Sale por: {}.",
                     "The search wraps around to the opposite side when it passes an edge: {}.",
                     "La cerca surt per una vora i entra per l'oposada. Surt per: {}."});
inline constexpr Kind constant_answer =
    note("constant-answer",
         {"La respuesta es siempre la misma: el programa responde {} a todo disparo al agua.",
          "The answer is always the same: the program answers {} to every miss.",
          "La resposta és sempre la mateixa: el programa respon {} a tots els trets a l'aigua."});
inline constexpr Kind off_by_constant =
    note("off-by-constant", {"Todas las distancias se desvían en {}: son {} que las buenas.",
                             "Every distance is {} too {}.",
                             "Totes les distàncies es desvien en {}: són {} que les bones."});
constexpr Message larger = {"más largas", "large", "més llargues"};
constexpr Message smaller = {"más cortas", "small", "més curtes"};
inline constexpr Kind stops_early = note(
    "stops-early", {"Si el barco más cercano está a distancia mayor que {}, el programa responde "
                    "siempre {}.\nEl barco más cercano puede estar a una distancia de hasta 5.",
                    "When the nearest ship is more than {} away, the program always answers "
                    "{}.\nThe nearest ship can be up to 5 away.",
                    "Si el vaixell més proper és a distància més gran que {}, el programa respon "
                    "sempre {}.\nEl vaixell més proper pot ser a una distància de fins a 5."});
inline constexpr Kind wrong_measure =
    note("wrong-measure",
         {"La distancia está mal medida, como en un programa que {}.\nUn paso en diagonal cuenta "
          "como uno, así que hay que tomar la mayor de las dos diferencias.",
          "Distances are measured wrongly, as by a program that {}.\nA diagonal step counts as "
          "one, so take the larger of the two differences.",
          "La distància està mal mesurada, com en un programa que {}.\nUn pas en diagonal compta "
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
         {"La distancia sale mal para los barcos de algunas direcciones.\nEl disparo es o. La "
          "distancia sale mayor para un barco en +, y menor en -:{}",
          "The distance is wrong for ships in some directions.\nThe shot is o. The distance is too "
          "large for a ship at +, and too small at -:{}",
          "La distància surt malament per als vaixells d'algunes direccions.\nEl tret és o. La "
          "distància surt més gran per a un vaixell a +, i més petita a -:{}"},
         draws_answers);
inline constexpr Kind not_the_nearest =
    note("not-the-nearest",
         {"El programa mide hasta el primer o el último barco que ve, y no hasta el más cercano.",
          "The program measures to the first or last ship that it meets, not to the nearest.",
          "El programa mesura fins al primer o l'últim vaixell que veu, i no fins al més proper."});
inline constexpr Kind shot_swapped =
    note("shot-swapped", {"El programa busca desde otra casilla: para {}, empieza en {}.\nLa letra "
                          "da la fila, y el número la columna.",
                          "The program searches from another cell: for {}, it starts at {}.\nThe "
                          "letter gives the row, and the number gives the column.",
                          "El programa busca des d'una altra casella: per a {}, comença a {}.\nLa "
                          "lletra dona la fila, i el número la columna."});
inline constexpr Kind phantom_ship =
    note("phantom-ship", {"El programa responde como si siempre hubiera un barco {} {}.",
                          "The program answers as if there were always a ship {} {}.",
                          "El programa respon com si sempre hi hagués un vaixell {} {}."});
constexpr Message at = {"en", "at", "a"};
constexpr Message beyond = {"fuera del tablero, tras", "off the board, beyond",
                            "fora del tauler, rere"};
inline constexpr Kind blind_cells =
    note("blind-cells",
         {"Las respuestas no cuentan los barcos de {}.", "The answers leave out the ships in {}.",
          "Les respostes no compten els vaixells de {}."});
constexpr Message in_row = {"la fila {}", "row {}", "la fila {}"};
constexpr Message in_column = {"la columna {}", "column {}", "la columna {}"};
inline constexpr Kind blind_direction =
    note("blind-direction",
         {"Las respuestas no cuentan los barcos que hay en {} del área en torno al disparo.\nEl "
          "disparo es o. Un barco en ? no se encuentra, o se encuentra tarde:{}",
          "The answers leave out the ships on {} of the area around the shot.\nThe shot is o. A "
          "ship at ? is missed, or is found too late:{}",
          "Les respostes no compten els vaixells que hi ha en {} de l'àrea al voltant del "
          "tret.\nEl tret és o. Un vaixell a ? no es troba, o es troba tard:{}"},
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
         {"El programa solo pasa por alto barcos cuando su búsqueda llega a un borde: {}.",
          "The program overlooks ships only when its search reaches an edge: {}.",
          "El programa només passa per alt vaixells quan la cerca arriba a una vora: {}."});
inline constexpr Kind earlier_shots = note(
    "earlier-shots",
    {"Las respuestas dependen de los disparos anteriores.\nA solas, {} recibe la respuesta {}. "
     "Después de {}, recibe {}.\nCada disparo se tiene que responder como si fuera el primero.",
     "The answers depend on earlier shots.\nAlone, {} gets the answer {}. After {}, it gets "
     "{}.\nEach shot must be answered as if it were the first.",
     "Les respostes depenen dels trets anteriors.\nTot sol, {} rep la resposta {}. Després de {}, "
     "rep {}.\nCada tret s'ha de respondre com si fos el primer."});
inline constexpr Kind carried_over = detail(
    "carried-over", {"En este programa, {}.", "In this program, {}.", "En aquest programa, {}."});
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
inline constexpr Kind negative_index =
    detail("negative-index", {"En Python, un índice negativo no da error: cuenta desde el final.",
                              "In Python, a negative index is no error: it counts from the end.",
                              "En Python, un índex negatiu no dona error: compta des del final."});

// What the program is seen to read
inline constexpr Kind ship_not_read = note(
    "ship-not-read",
    {"Para responder a {}, el programa no llega a leer {}, donde está el barco más cercano.",
     "To answer {}, the program never reads {}, where the nearest ship is.",
     "Per respondre a {}, el programa no arriba a llegir {}, on hi ha el vaixell més proper."});
inline constexpr Kind ship_read =
    note("ship-read", {"Para responder a {}, el programa sí lee {}, donde está el barco más "
                       "cercano.\nLo lee en la línea {} y {}, pero responde otra distancia.",
                       "To answer {}, the program does read {}, where the nearest ship is.\nIt "
                       "reads it on line {} and {}, but it answers another distance.",
                       "Per respondre a {}, el programa sí que llegeix {}, on hi ha el vaixell més "
                       "proper.\nEl llegeix a la línia {} i {}, però respon una altra distància."});
constexpr Message then_stops = {"no lee más casillas", "then stops", "no llegeix més caselles"};
constexpr Message reads_on = {"sigue hasta una distancia de {}", "reads on as far as {} away",
                              "continua fins a una distància de {}"};

// What is known when nothing predicts the answers
inline constexpr Kind one_way = detail(
    "one-way",
    {"En los {} tableros probados, las distancias incorrectas son siempre {} que las buenas.",
     "On the {} boards that were tried, every wrong distance is too {}.",
     "En els {} taulers provats, les distàncies incorrectes són sempre {} que les bones."});

}  // namespace barquitos::tester::kinds
