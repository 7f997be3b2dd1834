// What a wrong text or board says of the mistake. The first line of each is a fact about the
// output. The rest has not seen the source, so it gives a rule of the problem, or several usual
// reasons.
#pragma once

#include "tester/findings/finding.hpp"

namespace barquitos::kinds {

// What is still missing
inline constexpr Kind missing_board =
    note("missing-part", {"El siguiente paso es escribir el tablero.\nLleva una cabecera, una fila "
                          "por cada letra de la a a la j, y una línea vacía.",
                          "The next step is to print the board.\nIt has a header, a row for each "
                          "letter from a to j, and an empty line.",
                          "El pas següent és escriure el tauler.\nPorta una capçalera, una fila "
                          "per a cada lletra de la a a la j, i una línia buida."});
inline constexpr Kind skipped_part =
    note("skipped-part", {"El programa nunca escribe {}.\nSi ya has hecho esa parte, suele deberse "
                          "a una función a la que "
                          "nadie llama, o a\nuna condición que nunca se cumple.",
                          "The program never prints {}.\nIf you have written that part, the usual "
                          "reasons are a function "
                          "that is never\ncalled, or a condition that is never true.",
                          "El programa no escriu mai {}.\nSi ja has fet aquesta part, sol ser per "
                          "una funció que ningú no "
                          "crida, o per una\ncondició que no es compleix mai."});
constexpr Message the_board = {"el tablero", "the board", "el tauler"};
constexpr Message the_hits = {"la respuesta a un tocado", "the answer to a hit",
                              "la resposta a un tocat"};
inline constexpr Kind missing_hits = note(
    "missing-part",
    {"El siguiente paso es responder a los disparos que tocan un barco.\nCada uno lleva una línea "
     "como 'b2 {}'.",
     "The next step is to answer the shots that fall on a ship.\nEach gets a line such as 'b2 {}'.",
     "El pas següent és respondre als trets que toquen un vaixell.\nCadascun porta una línia com "
     "'b2 {}'."});
inline constexpr Kind missing_distances = note(
    "missing-part",
    {"El siguiente paso es dar la distancia de cada disparo al agua.\nCada uno lleva una línea "
     "como 'g5 {} 2'.",
     "The next step is to answer each miss with its distance.\nEach gets a line such as 'g5 {} 2'.",
     "El pas següent és donar la distància de cada tret a l'aigua.\nCadascun porta una línia com "
     "'g5 {} 2'."});

// Extra text
inline constexpr Kind text_before_board =
    note("text-before-board", {"El programa escribe {} antes del tablero.\n{}",
                               "The program prints {} before the board.\n{}",
                               "El programa escriu {} abans del tauler.\n{}"});
constexpr Message remove_prompt = {
    "Quítalo: Jutge.org no admite mensajes que pidan los datos.",
    "Remove it: Jutge.org accepts no prompt that asks for the input.",
    "Treu-ho: Jutge.org no admet missatges que demanin les dades."};
constexpr Message remove_debugging = {
    "Quítalo. Si lo quieres para depurar, escríbelo con cerr, o con file=sys.stderr\nen Python: "
    "Jutge.org no mira esa salida.",
    "Remove it. If you want it for debugging, print it with cerr, or with\nfile=sys.stderr in "
    "Python: Jutge.org does not look at that output.",
    "Treu-ho. Si ho vols per depurar, escriu-ho amb cerr, o amb file=sys.stderr en\nPython: "
    "Jutge.org no mira aquesta sortida."};
inline constexpr Kind extra_output =
    note("extra-output",
         {"El programa escribe texto de más: {}.\n{}", "The program prints extra text: {}.\n{}",
          "El programa escriu text de més: {}.\n{}"});
inline constexpr Kind board_again = note(
    extra_output.name,
    {"El programa escribe el tablero más de una vez.\nEscríbelo solo una vez, antes de la primera "
     "respuesta. Si las copias son para\ndepurar, escríbelas con cerr, o con file=sys.stderr en "
     "Python.",
     "The program prints the board more than once.\nPrint it only once, before the first answer. "
     "If the copies are for debugging,\nprint them with cerr, or with file=sys.stderr in Python.",
     "El programa escriu el tauler més d'una vegada.\nEscriu-lo només un cop, abans de la primera "
     "resposta. Si les còpies són per\ndepurar, escriu-les amb cerr, o amb file=sys.stderr en "
     "Python."});
inline constexpr Kind two_answers =
    note(extra_output.name,
         {"El programa responde dos veces al mismo disparo, la segunda con {}.\nCada disparo lleva "
          "una sola línea. Suele deberse a que falta un else, o a una\nlínea para depurar.",
          "The program answers one shot twice, the second time with {}.\nEach shot gets just one "
          "line. The usual reasons are a missing else, or a line\nfor debugging.",
          "El programa respon dos cops al mateix tret, el segon amb {}.\nCada tret porta una sola "
          "línia. Sol ser perquè falta un else, o per una línia\nper depurar."});
inline constexpr Kind printed_here =
    detail("printed-here", {"ese texto aparece en esta línea", "that text is on this line",
                            "aquest text apareix en aquesta línia"});

// The fixed text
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
inline constexpr Kind extra_empty_line =
    note("extra-empty-line",
         {"Sobra una línea vacía después de {}.", "There is an empty line too many after {}.",
          "Sobra una línia buida després de {}."});
constexpr Message the_last_answer = {"la última respuesta", "the last answer", "l'última resposta"};
constexpr Message an_answer = {"una respuesta", "an answer", "una resposta"};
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
inline constexpr Kind board_shape = note(
    "board-shape",
    {"El tablero sale con {} filas (de {} a {}) y {} columnas.\nTienen que ser 10 y 10. Suele "
     "deberse al límite de un bucle, al tamaño del\ntablero, o a un salto de línea fuera de su "
     "sitio.",
     "The printed board has {} rows ({} to {}) and {} columns.\nIt must have 10 of each. The usual "
     "reasons are a loop's limit, the size of the\nboard, or a line break in the wrong place.",
     "El tauler surt amb {} files (de {} a {}) i {} columnes.\nHan de ser 10 i 10. Sol ser pel "
     "límit d'un bucle, la mida del tauler, o un salt\nde línia fora de lloc."},
    of_the_board);
inline constexpr Kind unanswered_shots =
    note("unanswered-shots", {"El programa no responde a todos los disparos: {}",
                              "The program does not answer every shot: {}",
                              "El programa no respon a tots els trets: {}"});
constexpr Message none_answered = {
    "no escribe nada tras el tablero.\nSi ya lees los disparos, suele deberse a leer más de diez "
    "barcos, o a leer un\ndato en una variable de otro tipo.",
    "it prints nothing after the board.\nIf you read the shots already, the usual reasons are "
    "reading more than ten\nships, or reading a value into a variable of another type.",
    "no escriu res després del tauler.\nSi ja llegeixes els trets, sol ser per llegir més de deu "
    "vaixells, o per llegir\nuna dada en una variable d'un altre tipus."};
constexpr Message first_answered = {
    "solo responde al primero.\nSuele deberse a que falta un bucle, o a un return o un break "
    "dentro de él.",
    "it answers only the first one.\nThe usual reasons are a missing loop, or a return or break "
    "inside it.",
    "només respon al primer.\nSol ser perquè falta un bucle, o per un return o un break a dins."};
inline constexpr Kind wrong_word =
    note("wrong-word",
         {"Una respuesta dice {} donde tiene que decir {}.",
          "An answer has {} where it should have {}.", "Una resposta diu {} on ha de dir {}."});
inline constexpr Kind wrong_cell =
    note("wrong-cell", {"Una respuesta empieza por {}, pero el disparo era {}.\nEscribe la casilla "
                        "tal como está en la entrada.",
                        "An answer names the cell {}, but the shot was {}.\nPrint the cell just as "
                        "it is in the input.",
                        "Una resposta comença per {}, però el tret era {}.\nEscriu la casella tal "
                        "com és a l'entrada."});
inline constexpr Kind missing_cell =
    note("missing-cell", {"A una respuesta le falta la casilla de su disparo.\nCada línea empieza "
                          "por la casilla, como b2, y un espacio.",
                          "An answer lacks the cell of its shot.\nEach line starts with the cell, "
                          "such as b2, and a space.",
                          "A una resposta li falta la casella del seu tret.\nCada línia comença "
                          "per la casella, com ara b2, i un espai."});
inline constexpr Kind empty_line_read =
    note("empty-line-read", {"El programa falla por la línea vacía que hay entre los barcos y los "
                             "disparos.\nSi lees por líneas, sáltate las vacías.",
                             "The program fails because of the empty line between the ships and "
                             "the shots.\nIf you read by lines, skip the empty ones.",
                             "El programa falla per la línia buida que hi ha entre els vaixells i "
                             "els trets.\nSi llegeixes per línies, salta les buides."});
inline constexpr Kind also_answers = detail("also-answers",
                                            {"Además, con el tablero de abajo responde mal: {}.",
                                             "It also gives a wrong answer on the board below: {}.",
                                             "A més, amb el tauler de sota respon malament: {}."},
                                            is_picture);

// The board
inline constexpr Kind wrong_board = fault("wrong-board",
                                          {"El tablero que escribe el programa es incorrecto.\nTu "
                                           "tablero        El correcto       Errores (^)\n{}",
                                           "The board that the program prints is wrong.\nYour "
                                           "board        The right one     Wrong (^)\n{}",
                                           "El tauler que escriu el programa és incorrecte.\nEl "
                                           "teu tauler     El correcte       Errors (^)\n{}"},
                                          of_the_board | is_picture);
inline constexpr Kind after_wrong_board =
    detail("after-wrong-board",
           {"El fallo siguiente quizá se deba solo a ese tablero. Corrige primero el tablero.",
            "It then fails as follows, perhaps only because of that board. Fix the board first.",
            "L'errada següent potser només es deu a aquest tauler. Corregeix primer el tauler."});
inline constexpr Kind board_empty =
    note("board-empty",
         {"El tablero sale vacío, sin barcos.\nSuele deberse a leer los datos de un barco en otro "
          "orden que casilla, longitud y\ndirección, a colocar los barcos en una copia del "
          "tablero, o a no colocarlos.",
          "The printed board is empty: it has no ships.\nThe usual reasons are reading a ship in "
          "another order than cell, length and\ndirection, placing the ships on a copy of the "
          "board, or not placing them at all.",
          "El tauler surt buit, sense vaixells.\nSol ser per llegir les dades d'un vaixell en un "
          "altre ordre que casella, llargada\ni direcció, per col·locar-los en una còpia del "
          "tauler, o per no col·locar-los."},
         of_the_board);
inline constexpr Kind board_copied =
    detail("board-copied",
           {"esta función recibe una copia del tablero, y cambia solo esa copia\nPara cambiar el "
            "original, pásalo por referencia, con &.",
            "this function gets a copy of the board, and changes only that copy\nTo change the "
            "original, pass it by reference, with &.",
            "aquesta funció rep una còpia del tauler, i només canvia aquesta còpia\nPer canviar "
            "l'original, passa'l per referència, amb &."},
           of_the_board);
inline constexpr Kind board_full =
    note("board-full",
         {"Todas las casillas del tablero salen con X.\nSuele deberse a crearlo con true, o a un = "
          "en vez de == al escribirlo.",
          "Every cell of the printed board is X.\nThe usual reasons are making it with true, or = "
          "in place of == as it is printed.",
          "Totes les caselles del tauler surten amb X.\nSol ser per crear-lo amb true, o per un = "
          "en comptes de == en escriure'l."},
         of_the_board);
inline constexpr Kind board_inverted =
    note("board-inverted",
         {"El tablero sale con X en el agua, y con puntos en los barcos.",
          "The board shows X for water, and dots for ships.",
          "El tauler surt amb X a l'aigua, i amb punts als vaixells."},
         of_the_board);
inline constexpr Kind same_rows =
    note("same-rows",
         {"Todas las filas del tablero salen iguales.\nSuele deberse a un índice de fila "
          "equivocado o, en Python, a [fila] * 10, que\nrepite la misma lista diez veces.",
          "Every row of the printed board is the same.\nThe usual reasons are a wrong index for "
          "the row or, in Python, [row] * 10, which\nrepeats one list ten times.",
          "Totes les files del tauler surten iguals.\nSol ser per un índex de fila equivocat o, en "
          "Python, per [fila] * 10, que\nrepeteix la mateixa llista deu vegades."},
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
    note("column-ten",
         {"El programa lee la columna 10 de los {} como la columna 1.\nUna columna puede tener dos "
          "cifras.",
          "The program reads column 10 as column 1 in the {}.\nA column can have two digits.",
          "El programa llegeix la columna 10 dels {} com la columna 1.\nUna columna pot tenir dues "
          "xifres."});
constexpr Message in_ships = {"barcos", "ships", "vaixells"};
constexpr Message in_shots = {"disparos", "shots", "trets"};
inline constexpr Kind first_cell_lost = note(
    "ship-length",
    {"A cada barco le falta su primera casilla.\nUn barco empieza en la casilla que da la entrada.",
     "Each ship is drawn without its first cell.\nA ship starts at the cell that the input gives.",
     "A cada vaixell li falta la primera casella.\nUn vaixell comença a la casella que dona "
     "l'entrada."},
    of_the_board);
inline constexpr Kind board_turned = note(
    "board-turned",
    {"El programa intercambia h y v.\nCon h, el barco va hacia la derecha y cambia la columna.",
     "The program swaps h and v.\nWith h, a ship runs to the right, so its column changes.",
     "El programa intercanvia h i v.\nAmb h, el vaixell va cap a la dreta i canvia la columna."},
    of_the_board);
inline constexpr Kind board_transposed =
    note("board-transposed",
         {"El tablero sale con las filas y las columnas intercambiadas.\nLa letra da la fila, y el "
          "número la columna.",
          "The board has its rows and columns swapped.\nThe letter gives the row, and the number "
          "gives the column.",
          "El tauler surt amb les files i les columnes intercanviades.\nLa lletra dona la fila, i "
          "el número la columna."},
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
         {"Un barco de longitud 3 sale con {} casillas, y lo mismo pasa con los demás.\nOcupa su "
          "primera casilla y longitud - 1 más.",
          "A ship of length 3 is drawn with {} cells, and the others have the same error.\nA ship "
          "covers its first cell and length - 1 more.",
          "Un vaixell de llargada 3 surt amb {} caselles, i passa igual amb els altres.\nOcupa la "
          "primera casella i llargada - 1 més."},
         of_the_board);
inline constexpr Kind ship_missing = note(
    "ship-missing",
    {"En el tablero falta el barco {} de la entrada.\nHay diez barcos, y hay que colocarlos todos.",
     "The board lacks ship {} of the input.\nThere are ten ships, and all of them must be placed.",
     "Al tauler hi falta el vaixell {} de l'entrada.\nHi ha deu vaixells, i cal col·locar-los "
     "tots."},
    of_the_board);

}  // namespace barquitos::kinds
