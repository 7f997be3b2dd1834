// Why a board is refused: what was expected, and what was found.
#pragma once

#include "common/language.hpp"

namespace barquitos::mines::load_messages {

constexpr Message refusal = {"esperaba {}, y he encontrado {}", "expected {}, found {}",
                             "esperava {}, i he trobat {}"};
constexpr Message forms_taken = {
    "\nUn tablero son filas de . y *, de 0 y 1, o de * y los números que los rodean.\nUna casilla "
    "sin mina se escribe con un punto, y no en blanco. Puede haber\nespacios, comas o puntos y "
    "comas entre las casillas. Una primera línea puede dar\nFILAS COLUMNAS, o FILAS COLUMNAS "
    "MINAS, y una última línea puede ser 0 0.",
    "\nA board is rows of . and *, of 0 and 1, or of * and the numbers around them.\nA safe cell "
    "must be written as . and not left blank. Spaces, commas or\nsemicolons may part the cells. A "
    "first line may give ROWS COLUMNS, or\nROWS COLUMNS MINES, and a last line may be 0 0.",
    "\nUn tauler són files de . i *, de 0 i 1, o de * i els números que els envolten.\nUna casella "
    "sense mina s'escriu amb un punt, i no en blanc. Hi pot haver\nespais, comes o punts i comes "
    "entre les caselles. Una primera línia pot donar\nFILES COLUMNES, o FILES COLUMNES MINES, i "
    "una última línia pot ser 0 0."};

// What was expected
constexpr Message a_version = {"una versión después de {}", "a version after {}",
                               "una versió després de {}"};
constexpr Message version_1 = {"la versión 1 del formato, la única que lee este programa",
                               "format version 1, the only one that this release reads",
                               "la versió 1 del format, l'única que llegeix aquest programa"};
constexpr Message size_or_row = {"una línea que sea claramente un tamaño o claramente una fila",
                                 "a line that is plainly a size or plainly a row",
                                 "una línia que sigui clarament una mida o clarament una fila"};
constexpr Message true_count = {"que la línea del tamaño diera las minas del tablero ({})",
                                "the board's {} in the size line",
                                "que la línia de la mida donés les mines del tauler ({})"};
constexpr Message sides_in_range = {"de 1 a 99 filas y columnas", "rows and columns from 1 to 99",
                                    "entre 1 i 99 files i columnes"};
constexpr Message some_rows = {"alguna fila del tablero", "the rows of a board",
                               "alguna fila del tauler"};
constexpr Message as_stated = {"{}, como dice la línea del tamaño", "{}, as the size line says",
                               "{}, com diu la línia de la mida"};
constexpr Message as_first_row = {"{}, como en la primera fila", "{}, as in the first row",
                                  "{}, com a la primera fila"};
constexpr Message one_board = {"un solo tablero", "one board", "un sol tauler"};
constexpr Message at_most = {"como mucho {}", "at most {}", "com a molt {}"};
constexpr Message a_symbol = {"uno de {} en la columna {}", "one of {} in column {}",
                              "un de {} a la columna {}"};
constexpr Message one_symbol = {"un símbolo en cada casilla", "one symbol in each cell",
                                "un símbol a cada casella"};
constexpr Message mines_around = {"{}, las minas que la rodean, en la columna {}",
                                  "{}, the mines around it, in column {}",
                                  "{}, les mines que l'envolten, a la columna {}"};
constexpr Message a_mine = {"al menos una mina", "at least one mine", "almenys una mina"};
constexpr Message a_safe_cell = {"al menos una casilla sin mina, escrita como .",
                                 "at least one safe cell, written as .",
                                 "almenys una casella sense mina, escrita com a ."};

// What was found
constexpr Message the_end = {"el final del fichero", "the end of the input", "el final del fitxer"};
constexpr Message second_board = {"otro que empieza aquí, con {}",
                                  "that a second board begins here, with {}",
                                  "un altre que comença aquí, amb {}"};
constexpr Message part_of = {"{} en {}", "{} in {}", "{} a {}"};
constexpr Message more = {"más", "more", "més"};
constexpr Message none = {"cero", "none", "zero"};
constexpr Message only_mines = {"solo minas", "only mines", "només mines"};

}  // namespace barquitos::mines::load_messages
