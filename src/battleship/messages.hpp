// All that battleship says, in Spanish, English and Catalan. No line passes 80 columns.
#pragma once

#include "common/language.hpp"

namespace barquitos::battleship::messages {

constexpr Message welcome = {"Hundir la flota. Nivel {}, semilla {}.",
                             "Battleship. Level {}, seed {}.",
                             "Enfonsar la flota. Nivell {}, llavor {}."};
constexpr Message no_layout = {
    "no se ha podido colocar la flota en {} x {}: con la semilla {}, la búsqueda no ha logrado que "
    "los barcos no se toquen; prueba con un --size mayor o una --fleet menor",
    "cannot lay the fleet on {} x {}: with seed {} the search found no way to keep the ships from "
    "touching; try a larger --size or a smaller --fleet",
    "no s'ha pogut col·locar la flota a {} x {}: amb la llavor {}, la cerca no ha aconseguit que "
    "els vaixells no es toquin; prova amb un --size més gran o una --fleet més petita"};
// In the order of Level.
constexpr std::array<Message, 3> levels = {
    {{"fácil", "easy", "fàcil"}, {"normal", "normal", "normal"}, {"difícil", "hard", "difícil"}}};

// The screen

constexpr Message player_title = {"Tu flota ({} a flote)", "Your fleet ({} afloat)",
                                  "La teva flota ({} surant)"};
constexpr Message machine_title = {"Flota de la máquina ({} a flote)",
                                   "Machine's fleet ({} afloat)", "La màquina ({} surant)"};
constexpr Message player_afloat = {"Tú:      {}", "You:     {}", "Tu:      {}"};
constexpr Message machine_afloat = {"Máquina: {}", "Machine: {}", "Màquina: {}"};
constexpr Message no_ships = {"ningún barco", "no ships", "cap vaixell"};

// Placing

constexpr Message left_to_place = {"Por colocar: {}", "To place: {}", "Per col·locar: {}"};
constexpr Message placing_status = {
    "Coloca un barco: {} (longitud, casilla, h o v), o escribe auto o ayuda.",
    "Place a ship, as in {} (length, cell, h or v), or type auto or help.",
    "Col·loca un vaixell: {} (llargada, casella, h o v), o escriu auto o ajuda."};
constexpr Message placing_help = {
    "  3 b2 h        coloca un barco de longitud 3 desde B2, hacia la derecha (h)\n"
    "                o hacia abajo (v); b2 h coloca el siguiente barco\n"
    "                también valen: 3, 2, 2, 'h'   b2 a b4   portaaviones b4 arriba\n"
    "  auto          coloca al azar los que faltan y empieza la batalla\n"
    "  barajar       los coloca al azar, para verlos antes de aceptar\n"
    "  deshacer      quita el último\n"
    "  nueva, salir  empieza otra partida, o termina\n"
    "Los barcos no pueden tocarse, ni siquiera por una esquina.",
    "  3 b2 h     places a ship of length 3 from B2, to the right (h) or down (v)\n"
    "             b2 h places the next ship\n"
    "             these work too: 3, 2, 2, 'h'   b2 to b4   carrier b4 left\n"
    "  auto       places the rest at random and starts the battle\n"
    "  shuffle    places them at random, to look at before you accept\n"
    "  undo       lifts the last ship\n"
    "  new, quit  starts another game, or ends this one\n"
    "Ships may not touch, not even at a corner.",
    "  3 b2 h        col·loca un vaixell de llargada 3 des de B2, cap a la dreta (h)\n"
    "                o cap avall (v); b2 h col·loca el vaixell següent\n"
    "                també valen: 3, 2, 2, 'h'   b2 a b4   portaavions b4 amunt\n"
    "  auto          col·loca a l'atzar els que falten i comença la batalla\n"
    "  barrejar      els col·loca a l'atzar, per veure'ls abans d'acceptar\n"
    "  desfer        treu l'últim\n"
    "  nova, sortir  comença una altra partida, o acaba\n"
    "Els vaixells no es poden tocar, ni tan sols per una cantonada."};
constexpr Message offer = {"Esta flota se ha colocado al azar. ¿Te la quedas? (s/n)",
                           "This fleet was placed at random. Will you keep it? (y/n)",
                           "Aquesta flota s'ha col·locat a l'atzar. Te la quedes? (s/n)"};
constexpr Message offer_status = {
    "Escribe sí para aceptarla, no para quitarla, o barajar para ver otra.",
    "Type yes to accept it, no to drop it, or shuffle to see another.",
    "Escriu sí per acceptar-la, no per treure-la, o barrejar per veure'n una altra."};
constexpr Message offer_dropped = {"Has quitado los barcos colocados al azar.",
                                   "You lifted the ships that were placed at random.",
                                   "Has tret els vaixells col·locats a l'atzar."};
constexpr Message placed = {"Has colocado {} en {}.", "You placed {} at {}.",
                            "Has col·locat {} a {}."};
constexpr Message lifted = {"Has quitado {} de {}.", "You lifted {} from {}.",
                            "Has tret {} que era a {}."};
constexpr Message fleet_ready = {"Tu flota está lista. ¡Empieza la batalla!",
                                 "Your fleet is ready. The battle begins!",
                                 "La teva flota és a punt. Comença la batalla!"};
constexpr Message not_a_ship = {"Eso no es un barco.", "That is not a ship.",
                                "Això no és un vaixell."};
constexpr Message needs_orientation = {
    "Falta la orientación: añade h (hacia la derecha) o v (hacia abajo).",
    "That ship needs an orientation: add h (to the right) or v (down).",
    "Falta l'orientació: afegeix h (cap a la dreta) o v (cap avall)."};
constexpr Message no_diagonals = {
    "La dirección es derecha (h), abajo (v), izquierda o arriba. No hay diagonales.",
    "The direction is right (h), down (v), left or up. No ship lies on a diagonal.",
    "La direcció és dreta (h), avall (v), esquerra o amunt. No hi ha diagonals."};
constexpr Message none_left = {"No queda ningún barco de esa longitud.",
                               "No ship of that length is left.",
                               "No queda cap vaixell d'aquesta llargada."};
constexpr Message ship_off_the_board = {
    "Ese barco se sale del tablero. Tiene que caber entero entre A1 y {}.",
    "That ship goes off the board. All of it must lie between A1 and {}.",
    "Aquest vaixell surt del tauler. Ha de cabre sencer entre A1 i {}."};
constexpr Message overlaps = {"Ese barco se cruzaría con {} en {}. Deja agua entre los dos.",
                              "That would overlap {} at {}. Leave water between them.",
                              "Aquest vaixell es creuaria amb {} a {}. Deixa-hi aigua."};
constexpr Message touches = {"Ese barco tocaría {} en {}. Deja agua, también en diagonal.",
                             "That would touch {} at {}. Leave water, at the corners too.",
                             "Aquest vaixell tocaria {} a {}. Deixa aigua també en diagonal."};
constexpr Message nothing_to_undo = {"No hay nada que deshacer: coloca antes un barco.",
                                     "There is nothing to undo: place a ship first.",
                                     "No hi ha res a desfer: col·loca abans un vaixell."};
constexpr Message type_undo = {"Escribe deshacer", "Type undo", "Escriu desfer"};
constexpr Message press_undo = {"Pulsa u", "Press u", "Prem u"};
constexpr Message no_longer_fit = {
    "Los barcos que faltan ya no caben. {} para quitar el último.",
    "The ships that are left no longer fit. {} to lift the last one.",
    "Els vaixells que falten ja no hi caben. {} per treure l'últim."};

// Shooting

constexpr Message shooting_status = {
    "Te toca. Dispara a una casilla, como {}, o escribe pista, ayuda o salir.",
    "Your turn. Fire at a cell, as in {}, or type hint, help or quit.",
    "Et toca. Dispara a una casella, com ara {}, o escriu pista, ajuda o sortir."};
constexpr Message shooting_help = {
    "  c4, o 3 4     dispara a la fila C, columna 4; si aciertas, repites\n"
    "  pista         sugiere una casilla\n"
    "  nueva, salir  empieza otra partida, o termina\n"
    "b: barco; x: impacto; a: agua. Hunde toda la flota de la máquina.",
    "  c4, or 3 4   fires at row C, column 4; a hit shoots again\n"
    "  hint         suggests a cell\n"
    "  new, quit    starts another game, or ends this one\n"
    "b: ship; x: hit; a: water. Sink all of the machine's fleet.",
    "  c4, o 3 4     dispara a la fila C, columna 4; si l'encertes, repeteixes\n"
    "  pista         suggereix una casella\n"
    "  nova, sortir  comença una altra partida, o acaba\n"
    "b: vaixell; x: impacte; a: aigua. Enfonsa tota la flota de la màquina."};
constexpr Message player_fires = {"Disparas a {}: {}", "You fire at {}: {}", "Dispares a {}: {}"};
constexpr Message machine_fires = {"La máquina dispara a {}: {}", "Machine fires at {}: {}",
                                   "La màquina dispara a {}: {}"};
constexpr Message water = {"agua.", "water.", "aigua."};
constexpr Message hit = {"tocado.", "hit.", "tocat."};
constexpr Message sunk = {"hundido. Era {}.", "sunk. It was {}.", "enfonsat. Era {}."};
constexpr Message hint = {"Pista: {}", "Hint: {}", "Pista: {}"};
constexpr Message hint_alone = {"Escribe solo pista: el juego elige la casilla.",
                                "Type hint on its own: the game chooses the cell.",
                                "Escriu només pista: el joc tria la casella."};
constexpr Message volley = {"La máquina dispara {} veces. Impactos: {}.",
                            "The machine fires {} times. Hits: {}.",
                            "La màquina dispara {} vegades. Impactes: {}."};
constexpr Message sinks = {"Te hunde {}.", "It sinks {}.", "T'enfonsa {}."};
constexpr Message battle_has_begun = {
    "La batalla ya ha empezado. Dispara a una casilla, como {}.",
    "The battle has begun, and ships stay put. Fire at a cell, as in {}.",
    "La batalla ja ha començat. Dispara a una casella, com ara {}."};
constexpr Message not_a_cell = {
    "Eso no es una casilla. Escribe fila y columna, como {}, o ayuda.",
    "That is not a cell. Type a row and a column, as in {}, or help.",
    "Això no és una casella. Escriu fila i columna, com ara {}, o ajuda."};
constexpr Message shot_off_the_board = {"Esa casilla está fuera del tablero, que va de A1 a {}.",
                                        "That cell is off the board, which runs from A1 to {}.",
                                        "Aquesta casella és fora del tauler, que va d'A1 a {}."};
constexpr Message already_explored = {
    "La casilla {} ya está explorada. Elige una en blanco del tablero de la derecha.",
    "{} is already explored. Choose a blank cell of the board on the right.",
    "La casella {} ja està explorada. Tria'n una en blanc del tauler de la dreta."};

// With a cursor

constexpr Message fits = {"Siguiente: {} en {}. Cabe.", "Next: {} at {}. It fits.",
                          "Següent: {} a {}. Hi cap."};
constexpr Message does_not_fit = {"Siguiente: {} en {}. No cabe.",
                                  "Next: {} at {}. It does not fit.",
                                  "Següent: {} a {}. No hi cap."};
constexpr Message aiming_at = {"Te toca. Apuntas a {}.", "Your turn. You aim at {}.",
                               "Et toca. Apuntes a {}."};
constexpr Message placing_keys = {
    "Intro pone, r gira, d al azar, a auto, h pista, u quita, n otra, q sale, ? ayuda",
    "Space place, r turn, d shuffle, a auto, h hint, u undo, n new, q quit, ? help",
    "Retorn posa, r gira, d atzar, a auto, h pista, u treu, n nova, q surt, ? ajuda"};
constexpr Message offer_keys = {
    "Escribe sí, no o barajar, y pulsa Intro:", "Type yes, no or shuffle, and press Enter:",
    "Escriu sí, no o barrejar, i prem Retorn:"};
constexpr Message shooting_keys = {
    "Flechas, Intro dispara, h pista, n nueva partida, q salir, ? ayuda",
    "Arrows, Space fire, h hint, n new game, q quit, ? help",
    "Fletxes, Retorn dispara, h pista, n nova partida, q sortir, ? ajuda"};
constexpr Message key_help = {
    "b: barco; x: impacto; a: agua. Los barcos no se tocan, ni por una esquina.\n"
    "Espacio, Intro o un clic colocan o disparan.\n"
    "Al colocar, r o el botón derecho giran el barco, y u quita el último.\n"
    "d coloca al azar los que faltan, para verlos antes de aceptar.\n"
    "a los coloca al azar y empieza la batalla.",
    "b: ship; x: hit; a: water. Ships may not touch, not even at a corner.\n"
    "Space, Enter or a click places or fires.\n"
    "While placing, r or a right click turns the ship, and u lifts the last one.\n"
    "d places the rest at random, to look at before you accept.\n"
    "a places them at random and starts the battle.",
    "b: vaixell; x: impacte; a: aigua. Els vaixells no es toquen, ni en diagonal.\n"
    "Espai, Retorn o un clic col·loquen o disparen.\n"
    "En col·locar, r o el botó dret giren el vaixell, i u treu l'últim.\n"
    "d col·loca a l'atzar els que falten, per veure'ls abans d'acceptar.\n"
    "a els col·loca a l'atzar i comença la batalla."};

// The end

constexpr Message player_wins = {"¡Has ganado! Has hundido toda la flota de la máquina.",
                                 "You win! The machine's whole fleet is sunk.",
                                 "Has guanyat! Has enfonsat tota la flota de la màquina."};
constexpr Message machine_wins = {"Gana la máquina. Ha hundido toda tu flota.",
                                  "The machine wins. Your whole fleet is sunk.",
                                  "Guanya la màquina. Ha enfonsat tota la teva flota."};
constexpr Message tally = {"Disparos: tú {}, la máquina {}. Impactos: tú {}, la máquina {}.",
                           "Shots: you {}, the machine {}. Hits: you {}, the machine {}.",
                           "Trets: tu {}, la màquina {}. Impactes: tu {}, la màquina {}."};

}  // namespace barquitos::battleship::messages
