// What a wrong text or board says of the mistake. The first line of each is a fact about the
// output. The rest has not seen the source, so it gives only a rule of the problem.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::tester::kinds {

// What is still missing
inline constexpr Kind missing_board =
    note("missing-part", {"El siguiente paso es escribir el tablero.\nLleva una cabecera, una fila "
                          "por cada letra de la a a la j, y una línea vacía.",
                          "The next step is to print the board.\nIt has a header, a row for each "
                          "letter from a to j, and an empty line.",
                          "El pas següent és escriure el tauler.\nPorta una capçalera, una fila "
                          "per a cada lletra de la a a la j, i una línia buida."});
inline constexpr Kind skipped_part =
    note("skipped-part",
         {"el '{}' de esta línea no llega a escribirse", "the '{}' of this line is never printed",
          "el '{}' d'aquesta línia no s'arriba a escriure"},
         has_place);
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
    note("text-before-board",
         {"El programa escribe {} antes del tablero.\nEl enunciado no lo pide, así que "
          "quítalo.\nSi es para depurar, escríbelo {}: Jutge.org no mira esa salida.",
          "The program prints {} before the board.\nThe statement does not ask for it, so remove "
          "it.\nIf it is for debugging, print it {}, which Jutge.org ignores.",
          "El programa escriu {} abans del tauler.\nL'enunciat no ho demana, així que treu-ho.\nSi "
          "és per depurar, escriu-ho {}: Jutge.org no mira aquesta sortida."});
inline constexpr Kind extra_output =
    note("extra-output",
         {"El programa escribe texto de más: {}.\nEl enunciado no lo pide, así que quítalo.\nSi es "
          "para depurar, escríbelo {}: Jutge.org no mira esa salida.",
          "The program prints extra text: {}.\nThe statement does not ask for it, so remove "
          "it.\nIf it is for debugging, print it {}, which Jutge.org ignores.",
          "El programa escriu text de més: {}.\nL'enunciat no ho demana, així que treu-ho.\nSi és "
          "per depurar, escriu-ho {}: Jutge.org no mira aquesta sortida."});
// In the order of Runtime.
constexpr std::array<Message, 3> debugging_streams = {{
    {"en la salida de error", "to standard error", "a la sortida d'error"},
    {"con cerr", "with cerr", "amb cerr"},
    {"con file=sys.stderr", "with file=sys.stderr", "amb file=sys.stderr"},
}};
inline constexpr Kind board_again =
    note(extra_output.name, {"El programa escribe el tablero {} veces.\nEl enunciado lo pide una "
                             "sola vez, antes de la primera respuesta.",
                             "The program prints the board {} times.\nThe statement asks for it "
                             "only once, before the first answer.",
                             "El programa escriu el tauler {} vegades.\nL'enunciat el demana un "
                             "sol cop, abans de la primera resposta."});
inline constexpr Kind several_answers =
    note(extra_output.name, {"Un disparo recibe {} respuestas, y tiene que recibir una.",
                             "One shot gets {} answers, and it should get one.",
                             "Un tret rep {} respostes, i n'ha de rebre una."});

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
inline constexpr Kind missing_line_break =
    note("missing-line-break",
         {"Falta un salto de línea después de {}.", "A line break is missing after {}.",
          "Falta un salt de línia després de {}."});
// In the order of Part.
constexpr std::array<Message, 5> lines_of_parts = {{
    {"la cabecera", "the header", "la capçalera"},
    {"una fila del tablero", "a row of the board", "una fila del tauler"},
    {"el tablero", "the board", "el tauler"},
    {"la respuesta a un tocado", "the answer to a hit", "la resposta a un tocat"},
    {"la respuesta a un disparo al agua", "the answer to a miss",
     "la resposta a un tret a l'aigua"},
}};
inline constexpr Kind row_letters =
    note("row-letters", {"Las filas tienen que empezar por las letras de la a a la j, en orden.",
                         "The rows must start with the letters a to j, in that order.",
                         "Les files han de començar per les lletres de la a a la j, en ordre."});
inline constexpr Kind board_shape =
    note("board-shape",
         {"El tablero sale con {} filas (de {} a {}) y {} columnas.\nTienen que ser 10 y 10.",
          "The printed board has {} rows ({} to {}) and {} columns.\nIt must have 10 of each.",
          "El tauler surt amb {} files (de {} a {}) i {} columnes.\nHan de ser 10 i 10."},
         of_the_board);
inline constexpr Kind unanswered_shots =
    note("unanswered-shots", {"El programa no responde a todos los disparos: {}",
                              "The program does not answer every shot: {}",
                              "El programa no respon a tots els trets: {}"});
constexpr Message none_answered = {"no escribe nada tras el tablero.",
                                   "it prints nothing after the board.",
                                   "no escriu res després del tauler."};
constexpr Message first_answered = {"solo responde al primero.", "it answers only the first one.",
                                    "només respon al primer."};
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

// The board
inline constexpr Kind wrong_board = fault("wrong-board",
                                          {"El tablero que escribe el programa es incorrecto.\nTu "
                                           "tablero        {}El correcto       Errores (^)\n{}",
                                           "The board that the program prints is wrong.\nYour "
                                           "board        {}The right one     Wrong (^)\n{}",
                                           "El tauler que escriu el programa és incorrecte.\nEl "
                                           "teu tauler     {}El correcte       Errors (^)\n{}"},
                                          of_the_board | is_picture);
inline constexpr Kind after_wrong_board =
    detail("after-wrong-board",
           {"El fallo siguiente quizá se deba solo a ese tablero. Corrige primero el tablero.",
            "It then fails as follows, perhaps only because of that board. Fix the board first.",
            "L'errada següent potser només es deu a aquest tauler. Corregeix primer el tauler."});
inline constexpr Kind board_empty =
    note("board-empty",
         {"El tablero sale vacío, sin barcos.\nCada barco de la entrada es una casilla, una "
          "longitud y una dirección, en ese orden.",
          "The printed board is empty: it has no ships.\nEach ship of the input is a cell, a "
          "length and a direction, in that order.",
          "El tauler surt buit, sense vaixells.\nCada vaixell de l'entrada és una casella, una "
          "llargada i una direcció, en aquest ordre."},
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
         {"Todas las casillas del tablero salen con X.", "Every cell of the printed board is X.",
          "Totes les caselles del tauler surten amb X."},
         of_the_board);
inline constexpr Kind board_inverted =
    note("board-inverted",
         {"El tablero sale con X en el agua, y con puntos en los barcos.",
          "The board shows X for water, and dots for ships.",
          "El tauler surt amb X a l'aigua, i amb punts als vaixells."},
         of_the_board);
inline constexpr Kind same_rows = note(
    "same-rows",
    {"Todas las filas del tablero salen iguales.", "Every row of the printed board is the same.",
     "Totes les files del tauler surten iguals."},
    of_the_board);
inline constexpr Kind repeated_row =
    detail("repeated-row",
           {"el último * repite una misma lista, en vez de crear varias filas\nCrea cada fila "
            "aparte: [[False] * 10 for _ in range(10)]",
            "the last * repeats one list, and makes no new rows\nMake each row by itself: [[False] "
            "* 10 for _ in range(10)]",
            "l'últim * repeteix una mateixa llista, en comptes de crear diverses files\nCrea cada "
            "fila a part: [[False] * 10 for _ in range(10)]"},
           of_the_board);
inline constexpr Kind direction_missing =
    note("direction-missing",
         {"En el tablero faltan los barcos {}.", "The {} ships are missing from the board.",
          "Al tauler hi falten els vaixells {}."},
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
         {"Todos los barcos salen desplazados: el de {} sale en {}.\nUn barco empieza en la "
          "casilla que da la entrada.",
          "Every ship is drawn out of place: the one at {} is drawn at {}.\nA ship starts at the "
          "cell that the input gives.",
          "Tots els vaixells surten desplaçats: el de {} surt a {}.\nUn vaixell comença a la "
          "casella que dona l'entrada."},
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

}  // namespace barquitos::tester::kinds
