// All that minesweeper says, in Spanish, English and Catalan. No line passes 80 columns.
#pragma once

#include "common/language.hpp"

namespace barquitos::mines::messages {

constexpr Message welcome = {"Busca-Minas. Semilla {}.", "Minesweeper. Seed {}.",
                             "Cercamines. Llavor {}."};
constexpr Message loaded = {"Busca-Minas cargado. Filas {}, columnas {}, minas {}.",
                            "Minesweeper, loaded. Rows {}, columns {}, mines {}.",
                            "Cercamines carregat. Files {}, columnes {}, mines {}."};

// Settings

constexpr std::array<Message, 3> levels = {{{"principiante", "beginner", "principiant"},
                                            {"intermedio", "intermediate", "intermedi"},
                                            {"experto", "expert", "expert"}}};
// What players also call them, in the same order.
constexpr std::array<Message, 3> level_nicknames = {
    {{"fácil", "easy", "fàcil"}, {"medio", "medium", "mitjà"}, {"difícil", "hard", "difícil"}}};
constexpr Message settings_at_once = {
    "También vale principiante, intermedio, experto o FILAS COLUMNAS MINAS.",
    "You may also answer beginner, intermediate, expert or ROWS COLUMNS MINES.",
    "També pots respondre principiant, intermedi, expert o FILES COLUMNES MINES."};
constexpr Message how_many = {
    "¿Cuántas {}? De {} a {} (se sugiere {}-{}). Intro para elegir {}.",
    "How many {}? From {} to {} ({}-{} is suggested). Enter takes {}.",
    "Quantes {}? Entre {} i {} (se suggereix {}-{}). Retorn per triar {}."};
constexpr Message setting_help = {
    "Escribe un número de {} a {}, pulsa Intro para elegir {} o escribe salir.",
    "Type one number from {} to {}, press Enter for {}, or type quit.",
    "Escriu un número entre {} i {}, prem Retorn per triar {} o escriu sortir."};
constexpr Message even_mines = {
    "Para jugar sin adivinar en un tablero de ancho 2, hace falta un número par.",
    "With no guessing, a board two cells wide needs an even number of mines.",
    "Per jugar sense endevinar en un tauler d'amplada 2, cal un nombre parell."};
constexpr Message too_small = {
    "Ese tablero es demasiado pequeño para jugar sin adivinar. Elige otro.",
    "That board is too small to play with no guessing. Choose another.",
    "Aquest tauler és massa petit per jugar sense endevinar. Tria'n un altre."};
constexpr Message bad_setting = {
    "Ese valor no sirve. Escribe un número, un tamaño como 9x9, o un nivel.",
    "That value will not do. Type a number, a size such as 9x9, or a level.",
    "Aquest valor no serveix. Escriu un número, una mida com 9x9, o un nivell."};
constexpr Message no_board_found = {
    "no se ha encontrado un tablero sin adivinar; prueba con menos minas",
    "found no board that needs no guess; try fewer mines",
    "no s'ha trobat cap tauler sense endevinar; prova amb menys mines"};
constexpr Message out_of_range = {"Ese valor no sirve: las {} van de {} a {}.",
                                  "That value will not do: the {} must be from {} to {}.",
                                  "Aquest valor no serveix: les {} han de ser entre {} i {}."};

// Playing

constexpr Message status = {"Minas {}, marcas {}, por abrir {}.",
                            "Mines {}, marks {}, safe cells left {}.",
                            "Mines {}, marques {}, per obrir {}."};
constexpr Message what_to_type = {" Escribe FILA COL, marcar FILA COL o ayuda.",
                                  " Type ROW COL, mark ROW COL or help.",
                                  " Escriu FILA COL, marcar FILA COL o ajuda."};
constexpr Message help = {
    "  3 4, a 3 4        abre la casilla de la fila 3, columna 4\n"
    "  m 3 4             la marca como mina, o le quita la marca\n"
    "  c 3 4             abre las vecinas de un número que ya tiene sus marcas\n"
    "  m 3 4 3 5         vale para varias casillas; deshacer anula la última línea\n"
    "  pista, pista 3 4  da la mejor casilla, o la probabilidad de mina de una\n"
    "  guardar FICHERO   guarda la partida, para seguirla con --load FICHERO\n"
    "  nueva, salir      empieza otra partida, o termina\n"
    "Un número cuenta las minas que lo rodean. Abre todas las casillas sin mina.",
    "  3 4, a 3 4       opens the cell in row 3, column 4\n"
    "  m 3 4            marks it as a mine, or removes its mark\n"
    "  c 3 4            opens the neighbours of a number that has all its marks\n"
    "  m 3 4 3 5        does it to several cells; undo takes the last line back\n"
    "  hint, hint 3 4   gives the best cell to open, or one cell's chance of a mine\n"
    "  save FILE        saves the game, to go on later with --load FILE\n"
    "  new, quit        starts another game, or ends this one\n"
    "A number counts the mines around it. Open every cell that has no mine.",
    "  3 4, a 3 4         obre la casella de la fila 3, columna 4\n"
    "  m 3 4              la marca com a mina, o li treu la marca\n"
    "  c 3 4              obre les veïnes d'un número que ja té les seves marques\n"
    "  m 3 4 3 5          val per a diverses caselles; desfer anul·la l'última línia\n"
    "  pista, pista 3 4   dona la millor casella, o la probabilitat de mina d'una\n"
    "  desar FITXER       desa la partida, per continuar-la amb --load FITXER\n"
    "  nova, sortir       comença una altra partida, o acaba\n"
    "Un número compta les mines que l'envolten. Obre totes les caselles sense mina."};
constexpr Message opened_one = {"Has abierto {}.", "You opened {}.", "Has obert {}."};
constexpr Message opened_many = {"Has abierto {} y su zona: {} casillas.",
                                 "You opened {} and its area: {} cells.",
                                 "Has obert {} i la seva zona: {} caselles."};
constexpr Message chorded = {"Has abierto las vecinas de {}.", "You opened the neighbours of {}.",
                             "Has obert les veïnes de la casella {}."};
constexpr Message marked = {"Has marcado {}.", "You marked {}.", "Has marcat {}."};
constexpr Message unmarked = {"Has quitado la marca de {}.", "You removed the mark from {}.",
                              "Has tret la marca de la casella {}."};
constexpr Message undone = {"Has deshecho la última jugada.", "You undid the last move.",
                            "Has desfet l'última jugada."};
constexpr Message nothing_to_undo = {"No hay nada que deshacer.", "There is nothing to undo.",
                                     "No hi ha res a desfer."};

// With a cursor

constexpr Message at_cell = {" Casilla {}. ", " Cell {}. ", " Casella {}. "};
constexpr Message time = {"Tiempo {}:{}.", "Time {}:{}.", "Temps {}:{}."};
constexpr Message keys = {
    "←↑↓→, Intro abre, f marca, h pista, u deshace, g guarda, n otra, q sale, ? ayuda",
    "Arrows, Space open, f mark, h hint, u undo, s save, n new, q quit, ? help",
    "←↑↓→, Retorn obre, f marca, h pista, u desfà, d desa, n nova, q surt, ? ajuda"};
constexpr Message keys_after_loss = {"u deshacer, v ver las minas, ", "u undo, v view the mines, ",
                                     "u desfer, v veure les mines, "};
constexpr Message key_help = {
    "Un número cuenta las minas que lo rodean. Abre todas las casillas sin mina.\n"
    "Espacio, Intro o un clic abren la casilla.\n"
    "En un número con todas sus marcas abren sus vecinas, como el botón central.\n"
    "f, el botón derecho o un clic con Ctrl marcan.\n"
    "Tab va a la siguiente casilla oculta que toca un número.\n"
    "u: deshacer; g: guardar; v: ver las minas después de perder.",
    "A number counts the mines around it. Open every cell that has no mine.\n"
    "Space, Enter or a click opens the cell.\n"
    "On a number with all its marks they open its neighbours, as a middle click does.\n"
    "f, a right click or a click with Ctrl marks.\n"
    "Tab goes to the next hidden cell that touches a number.\n"
    "u: undo; s: save; v: view the mines after a loss.",
    "Un número compta les mines que l'envolten. Obre totes les caselles sense mina.\n"
    "Espai, Retorn o un clic obren la casella.\n"
    "En un número amb totes les marques n'obren les veïnes, com el botó del mig.\n"
    "f, el botó dret o un clic amb Ctrl marquen.\n"
    "Tab va a la següent casella amagada que toca un número.\n"
    "u: desfer; d: desar; v: veure les mines després de perdre."};
constexpr Message choose_level = {"Elige un nivel.", "Choose a level.", "Tria un nivell."};
constexpr Message level_row = {"{}: {} x {}, {} minas", "{}: {} x {}, {} mines",
                               "{}: {} x {}, {} mines"};
constexpr Message other_sizes = {
    "Para otro tamaño: barquitos mines --cursor FILAS COLUMNAS MINAS",
    "For another size: barquitos mines --cursor ROWS COLUMNS MINES",
    "Per a una altra mida: barquitos mines --cursor FILES COLUMNES MINES"};
constexpr Message level_keys = {"Flechas e Intro, o 1, 2, 3; q salir",
                                "Arrows and Enter, or 1, 2, 3; q quit",
                                "Fletxes i Retorn, o 1, 2, 3; q sortir"};

// Hints

constexpr Message exact_hint = {"Pista: {} tiene un {} de probabilidad de ser mina.",
                                "Hint: {} has a {} chance of a mine.",
                                "Pista: {} té un {} de probabilitat de ser mina."};
constexpr Message rough_hint = {"Pista: {} tiene cerca de un {} de probabilidad de ser mina.",
                                "Hint: {} has about a {} chance of a mine.",
                                "Pista: {} té prop d'un {} de probabilitat de ser mina."};
constexpr Message not_the_safest = {"No es la más segura, pero es la mejor para seguir.",
                                    "It is not the safest cell, but it is the best way to go on.",
                                    "No és la més segura, però és la millor per continuar."};
constexpr Message percent = {"{},{} %", "{}.{}%", "{},{} %"};

// Reasons

constexpr Message number_at = {"{} de la casilla {}", "{} at {}", "{} de la casella {}"};
constexpr Message list_and = {" y ", " and ", " i "};
constexpr Noun mine_noun = {{"mina", "mine", "mina"}, {"minas", "mines", "mines"}};
constexpr Message has_its_mine = {"El {} ya tiene su mina, en {}.",
                                  "The {} already has its mine, at {}.",
                                  "El número {} ja té la seva mina, a {}."};
constexpr Message has_its_mines = {"El {} ya tiene sus minas, en {}.",
                                   "The {} already has its mines, at {}.",
                                   "El número {} ja té les seves mines, a {}."};
constexpr Message is_blank = {"La casilla {} está en blanco: no toca ninguna mina.",
                              "The blank at {} touches no mine.",
                              "La casella {} és en blanc: no toca cap mina."};
constexpr Message needs_all = {
    "El {} tiene tantas vecinas ocultas como minas: todas son minas.",
    "The {} has just that many hidden neighbours, so each is a mine.",
    "El número {} té tantes veïnes amagades com mines: totes són mines."};
constexpr Message shares_at_least = {
    "El {} ha de compartir {} con el {}, que así ya tiene todas las suyas.",
    "The {} must share {} with the {}, which then has all of its own.",
    "El número {} ha de compartir {} amb el número {}, que així ja les té totes."};
constexpr Message shares_at_most = {
    "El {} solo puede compartir {} con el {}, así que las demás vecinas ocultas de este son minas.",
    "The {} can share only {} with the {}, whose other hidden neighbours must then be mines.",
    "El número {} només pot compartir {} amb el número {}; per tant, les altres veïnes amagades "
    "d'aquest són mines."};
constexpr Message shares_nothing = {
    "El {} no puede compartir minas con el {}, así que las demás vecinas ocultas de este son "
    "minas.",
    "The {} can share no mine with the {}, whose other hidden neighbours must then be mines.",
    "El número {} no pot compartir cap mina amb el número {}; per tant, les altres veïnes amagades "
    "d'aquest són mines."};
constexpr Message counting_on = {" Minas ya deducidas: {}.", " Mines already deduced: {}.",
                                 " Mines ja deduïdes: {}."};
constexpr Message all_mines_known = {
    "Minas en el tablero: {}. Ya se han deducido todas, y esta casilla no es una de ellas.",
    "Mines on the board: {}. All are already deduced, and this cell is not one of them.",
    "Mines al tauler: {}. Ja s'han deduït totes, i aquesta casella no n'és cap."};
constexpr Message has_the_last_mines = {
    "Minas en el tablero: {}. Ya deducidas: {}. El {} necesita todas las demás, y no toca esta "
    "casilla.",
    "Mines on the board: {}. Already deduced: {}. The {} needs all the rest, and it does not touch "
    "this cell.",
    "Mines al tauler: {}. Ja deduïdes: {}. El número {} necessita totes les altres, i no toca "
    "aquesta casella."};
constexpr Message no_short_reason = {
    "No hay una razón corta: hacen falta varios pasos, o contar las minas.",
    "There is no short reason: it takes several steps, or counting the mines.",
    "No hi ha cap raó curta: calen diversos passos, o comptar les mines."};
constexpr Message first_is_safe = {"La primera casilla que abres nunca es una mina.",
                                   "The first cell that you open is never a mine.",
                                   "La primera casella que obres mai no és una mina."};

// Refusals

constexpr Message not_a_move = {
    "No lo entiendo. Escribe, por ejemplo, abrir 1 1, marcar 1 1 o ayuda.",
    "That is not a move. Type, for example, open 1 1, mark 1 1 or help.",
    "No ho entenc. Escriu, per exemple, obrir 1 1, marcar 1 1 o ajuda."};
constexpr Message off_the_board = {
    "Esa casilla está fuera del tablero: filas de 1 a {}, columnas de 1 a {}.",
    "That cell is off the board: rows run from 1 to {}, columns from 1 to {}.",
    "Aquesta casella és fora del tauler: files d'1 a {}, columnes d'1 a {}."};
constexpr Message is_open = {"La casilla {} ya está abierta. Elige una oculta (.).",
                             "Cell {} is already open. Choose a hidden one (.).",
                             "La casella {} ja és oberta. Tria'n una d'amagada (.)."};
constexpr Message is_marked = {"La casilla {} está marcada. Quita antes la marca con {}.",
                               "Cell {} is marked. Remove the mark first, with {}.",
                               "La casella {} està marcada. Treu-ne abans la marca amb {}."};
constexpr Message not_a_number = {"La casilla {} no está abierta. Usa c sobre un número.",
                                  "Cell {} is not open. Use c on a number.",
                                  "La casella {} no és oberta. Fes servir c sobre un número."};
constexpr Message marks_differ = {
    "Alrededor de {}, minas: {}; marcas: {}. Tienen que coincidir.",
    "Around {}, mines: {}; marks: {}. They must be equal.",
    "Al voltant de la casella {}, mines: {}; marques: {}. Han de coincidir."};
constexpr Message nothing_to_open = {
    "Alrededor de {} no queda nada por abrir. Elige otro número.",
    "Nothing is left to open around {}. Choose another number.",
    "La casella {} ja no té cap veïna per obrir. Tria un altre número."};

// Saving

constexpr Message saved = {"Partida guardada en {}.", "Saved the game in {}.",
                           "Partida desada a {}."};
constexpr Message needs_a_file = {"Falta el nombre del fichero: guardar partida.txt, por ejemplo.",
                                  "A file name is needed: save game.txt, for example.",
                                  "Falta el nom del fitxer: desar partida.txt, per exemple."};
constexpr Message nothing_to_save = {"Aún no hay minas que guardar. Abre antes una casilla.",
                                     "The mines are not laid yet. Open a cell first.",
                                     "Encara no hi ha mines per desar. Obre abans una casella."};
constexpr Message one_command = {
    "Da una sola orden cada vez: primero guardar partida.txt, y luego salir.",
    "Give one command at a time: first save game.txt, and then quit.",
    "Dona una sola ordre cada cop: primer desar partida.txt, i després sortir."};
constexpr Message lost_already = {
    "Una partida perdida no se puede guardar. Deshaz antes la última jugada.",
    "A game that is lost cannot be saved. Undo the last move first.",
    "Una partida perduda no es pot desar. Desfés abans l'última jugada."};
constexpr Message won_already = {"Una partida ganada no se puede guardar.",
                                 "A game that is won cannot be saved.",
                                 "Una partida guanyada no es pot desar."};
constexpr Message unsaved = {"La partida no está guardada (escribe guardar). ",
                             "The game is not saved (type save). ",
                             "La partida no està desada (escriu desar). "};
constexpr Message will_not_replace = {
    "{} ya existe y no es una partida guardada. Elige otro nombre.",
    "{} exists and is not a saved game. Choose another name.",
    "{} ja existeix i no és una partida desada. Tria un altre nom."};
constexpr Message confirm_replace = {"{} guarda otra partida. ¿Reemplazarla? (s/n)",
                                     "{} holds another saved game. Replace it? (y/n)",
                                     "{} guarda una altra partida. Vols substituir-la? (s/n)"};
constexpr Message cannot_write = {"no se puede escribir {}: {}", "cannot write {}: {}",
                                  "no es pot escriure {}: {}"};
constexpr Message cannot_read = {"no se puede leer {}: {}", "cannot read {}: {}",
                                 "no es pot llegir {}: {}"};
constexpr Message save_failed = {
    "No se ha guardado, pero la partida sigue. Prueba con otro fichero.\n({})",
    "Not saved, but the game goes on. Try another file.\n({})",
    "No s'ha desat, però la partida continua. Prova amb un altre fitxer.\n({})"};

// The end

constexpr Message win = {"¡Has ganado! Has abierto todas las casillas sin mina.",
                         "You win! Every safe cell is open.",
                         "Has guanyat! Has obert totes les caselles sense mina."};
constexpr Message moves_undone = {" Jugadas deshechas: {}.", " Moves undone: {}.",
                                  " Jugades desfetes: {}."};
constexpr Message lose = {"Has perdido: había una mina en {} (X).", "You lose: {} was a mine (X).",
                          "Has perdut: hi havia una mina a {} (X)."};
constexpr Message loss_symbols = {" * es una mina y ? una marca errónea.",
                                  " * is a mine and ? a wrong mark.",
                                  " * és una mina i ? una marca errònia."};
constexpr Message lines_after_loss = {
    "Escribe deshacer para seguir, ver para ver las minas, nueva o salir.",
    "Type undo to go on, view to see the mines, new for another game, or quit.",
    "Escriu desfer per continuar, veure per veure les mines, nova o sortir."};

}  // namespace barquitos::mines::messages
