// These are the messages of `test` and `check`, except the findings' own, which are in findings/.
#pragma once

#include "tester/run/judgement.hpp"

namespace barquitos::tester::messages {

struct VerdictName {
    std::string_view code;
    Message meaning;
};

// These follow the order of Verdict, and so do a class's totals.
inline constexpr std::array<VerdictName, 7> verdicts = {{
    {"AC", {"aceptado", "accepted", "acceptat"}},
    {"IC", {"carácter no válido", "invalid character", "caràcter no vàlid"}},
    {"PE", {"error de presentación", "presentation error", "error de presentació"}},
    {"WA", {"respuesta incorrecta", "wrong answer", "resposta incorrecta"}},
    {"EE", {"error de ejecución", "execution error", "error d'execució"}},
    {"TLE", {"tiempo excedido", "time limit exceeded", "temps excedit"}},
    {"CE", {"error de compilación", "compilation error", "error de compilació"}},
}};

inline const VerdictName& name_of(Verdict verdict) {
    return verdicts[static_cast<std::size_t>(verdict)];
}

constexpr Noun shots = {{"disparo", "shot", "tret"}, {"disparos", "shots", "trets"}};

// These make up the checklist. `marks` follows the order of Mark, whose first value is never shown.
constexpr std::array<Message, 3> parts = {{
    {"El tablero:     {}", "The board:     {}", "El tauler:      {}"},
    {"Los tocados:    {}", "The hits:      {}", "Els tocats:     {}"},
    {"Las distancias: {}", "The distances: {}", "Les distàncies: {}"},
}};
constexpr std::array<Message, 8> marks = {{
    {"", "", ""},
    {"bien", "right", "bé"},
    {"mal", "wrong", "malament"},
    {"aún sin hacer", "not written yet", "encara per fer"},
    {"mal, pero solo en cómo se escriben las respuestas",
     "wrong, but only in how the answers are written",
     "malament, però només en com s'escriuen les respostes"},
    {"sin juzgar, porque la salida se corta antes", "not judged, because the output is cut short",
     "sense jutjar, perquè la sortida es talla abans"},
    {"sin juzgar, porque en su lugar hay otro texto",
     "not judged, because other text stands in that place",
     "sense jutjar, perquè al seu lloc hi ha un altre text"},
    {"sin juzgar hasta corregir el fallo de abajo", "not judged until the fault below is fixed",
     "sense jutjar fins que es corregeixi l'errada de sota"},
}};

// These messages are about the output.

constexpr Message goes_wrong_here = {
    "La línea {} de la salida falla aquí:", "Line {} of the output goes wrong here:",
    "La línia {} de la sortida falla aquí:"};
constexpr Message shot_hits = {
    "El disparo {}{} cae en un barco: es tocado, aunque se repita.",
    "The shot {}{} is on a ship: a hit, however often it is shot.",
    "El tret {}{} cau en un vaixell: és tocat, encara que es repeteixi."};
constexpr Message shot_misses = {
    "El disparo {}{} tiene su barco más cercano en {}{}:\n{} y {}. La distancia es el mayor de los "
    "dos números: {}.",
    "The shot {}{} has a nearest ship at {}{}: {} and {}.\nThe distance is the larger of the two: "
    "{}.",
    "El tret {}{} té el vaixell més proper a {}{}:\n{} i {}. La distància és el més gran dels dos "
    "nombres: {}."};
constexpr std::array<Message, 4> read_marks = {{
    {"o  el disparo", "o  the shot", "o  el tret"},
    {"+  agua que lee", "+  water that it reads", "+  aigua que llegeix"},
    {"#  un barco que lee", "#  a ship that it reads", "#  un vaixell que llegeix"},
    {"X  un barco que no lee", "X  a ship that it does not read", "X  un vaixell que no llegeix"},
}};
constexpr Message reads_here = {
    "Lee el tablero aquí:", "It reads the board here:", "Llegeix el tauler aquí:"};
constexpr Message printed_and_right = {"  escrito:  {}\n  correcto: {}",
                                       "  printed:  {}\n  right:    {}",
                                       "  escrit:   {}\n  correcte: {}"};
constexpr Message is_wrong = {"  <- mal", "  <- wrong", "  <- malament"};
constexpr Message is_missing = {"  <- falta", "  <- missing", "  <- falta"};
constexpr Message end_of_output = {"el final de la salida", "the end of the output",
                                   "el final de la sortida"};
constexpr Message empty_line = {"una línea vacía", "an empty line", "una línia buida"};
constexpr Message no_newline = {"{} sin salto de línea al final", "{} with no newline after it",
                                "{} sense salt de línia al final"};
constexpr Message up = {"{} más arriba", "{} up", "{} més amunt"};
constexpr Message down = {"{} más abajo", "{} down", "{} més avall"};
constexpr Message left = {"{} a la izquierda", "{} left", "{} a l'esquerra"};
constexpr Message right = {"{} a la derecha", "{} right", "{} a la dreta"};

// These messages are about the run.

constexpr Message passed = {"{} en {} con --seed {}", "{} on {} with --seed {}",
                            "{} en {} amb --seed {}"};
constexpr Message failed = {"{} en el caso {} con --seed {}", "{} on case {} with --seed {}",
                            "{} en el cas {} amb --seed {}"};
constexpr Message on_given_input = {"{} con la entrada indicada", "{} on the given input",
                                    "{} amb l'entrada indicada"};
constexpr Message input = {"Falla con esta entrada, reducida a {} (--save FICHERO la guarda):",
                           "It fails on this input, cut down to {} (--save FILE saves it):",
                           "Falla amb aquesta entrada, reduïda a {} (--save FITXER la desa):"};
constexpr Message input_without_shots = {
    "Falla con esta entrada, que no necesita disparos (--save FICHERO la guarda):",
    "It fails on this input, which needs no shots (--save FILE saves it):",
    "Falla amb aquesta entrada, que no necessita cap tret (--save FITXER la desa):"};
constexpr Message saved = {"La entrada se ha guardado en {}.", "The input is saved in {}.",
                           "L'entrada s'ha desat a {}."};
constexpr Message called_from = {"llamada desde {}, línea {}", "called from {}, line {}",
                                 "cridada des de {}, línia {}"};
constexpr Message called_from_lines = {"llamada desde {}, líneas {}", "called from {}, lines {}",
                                       "cridada des de {}, línies {}"};
constexpr Message other_fault = {
    "Además, tiene un EE (error de ejecución):", "It also has an EE (execution error):",
    "A més, té un EE (error d'execució):"};
constexpr Message fault_elsewhere = {"Además, con otra entrada tiene un EE (error de ejecución):",
                                     "On another input, it also has an EE (execution error):",
                                     "A més, amb una altra entrada té un EE (error d'execució):"};
constexpr Message despite_warnings = {"Aparte de los avisos, el resultado es {}.",
                                      "Apart from the warnings, the result is {}.",
                                      "A part dels avisos, el resultat és {}."};
constexpr Message likely_cause = {
    "La causa más probable:", "The likely cause:", "La causa més probable:"};
constexpr Message cause = {"Causa: ", "Cause: ", "Causa: "};

// A class

constexpr Noun sources = {{"fichero", "source", "fitxer"}, {"ficheros", "sources", "fitxers"}};
constexpr Message at_line = {"Línea {}: {}.", "Line {}: {}.", "Línia {}: {}."};
constexpr Message in_source = {"En el código: {}.", "In the source: {}.", "Al codi: {}."};
constexpr Message not_tested = {"sin probar", "not tested", "sense provar"};
constexpr Message totals = {"Total de {} con --seed {}: {}.", "Total of {} with --seed {}: {}.",
                            "Total de {} amb --seed {}: {}."};
constexpr Message skipped = {"Otros ficheros omitidos, por no ser código fuente: {}.",
                             "Other files skipped, because they are not sources: {}.",
                             "Altres fitxers omesos, perquè no són codi font: {}."};
constexpr Message untested = {"Estos ficheros pueden contener una solución, y no se han probado:",
                              "These files may hold a solution, and were not tested:",
                              "Aquests fitxers poden contenir una solució, i no s'han provat:"};
constexpr Message no_number = {
    "Moodle descartará los informes de {}, porque su carpeta no lleva número.\nEs la de los "
    "estudiantes sin grupo. Entrégaselos de otra forma.",
    "Moodle will drop the reports for {}, because that folder has no number.\nIt holds the work of "
    "students who are in no group. Hand them back another way.",
    "Moodle descartarà els informes de {}, perquè la carpeta no porta número.\nÉs la dels "
    "estudiants sense grup. Lliura'ls-els d'una altra manera."};
constexpr Message without_source = {"sin código", "without a source", "sense codi"};
constexpr Message could_not_test = {
    "No se ha podido probar este fichero, por un problema del ordenador.",
    "This file could not be tested, because of a problem with the computer.",
    "No s'ha pogut provar aquest fitxer, per un problema de l'ordinador."};
constexpr Message repeat = {"Para hacer tú la misma prueba:", "To run the same test yourself:",
                            "Per fer tu la mateixa prova:"};
constexpr Message commonest = {
    "Las causas más frecuentes:", "The commonest causes:", "Les causes més freqüents:"};
constexpr Message class_progress = {"{} de {} probados", "{} of {} tested", "{} de {} provats"};
constexpr Message right_parts = {
    "Con el tablero bien: {}. Con los tocados bien: {}. Con las distancias bien: {}.",
    "With the board right: {}. With the hits right: {}. With the distances right: {}.",
    "Amb el tauler bé: {}. Amb els tocats bé: {}. Amb les distàncies bé: {}."};

// These messages are about the folder of --reports.

constexpr Message no_folder_name = {"--reports necesita el nombre de una carpeta",
                                    "--reports needs the name of a folder",
                                    "--reports necessita el nom d'una carpeta"};
constexpr Message cannot_write = {"--reports no puede escribir en {}: {}",
                                  "--reports cannot write to {}: {}",
                                  "--reports no pot escriure a {}: {}"};
constexpr Message changed_ledger = {
    "{} ha cambiado, así que --reports no sabe qué ficheros son suyos; dale una carpeta nueva",
    "{} has been changed, so --reports cannot tell which files are its own; give it a new folder",
    "{} ha canviat, així que --reports no sap quins fitxers són seus; dona-li una carpeta nova"};
constexpr Message waiting = {"Otra prueba está usando {}. Esperando a que acabe.",
                             "Another run is using {}. Waiting for it to end.",
                             "Una altra prova fa servir {}. S'espera que acabi."};
// These follow the order of Fate.
constexpr std::array<Message, 4> news = {{
    {"Filas nuevas o cambiadas:", "New or changed rows:", "Files noves o canviades:"},
    {"Entregados de nuevo, con el mismo resultado:", "Handed in again, with the same result:",
     "Lliurats de nou, amb el mateix resultat:"},
    {"Filas quitadas:", "Rows that were removed:", "Files tretes:"},
    {"Filas que se quedan, aunque su fichero no está en esta descarga:",
     "Rows that stay, although their source is not in this download:",
     "Files que es queden, tot i que el fitxer no és en aquesta baixada:"},
}};
constexpr Message in_place_of = {"{}, en lugar de {}", "{}, in place of {}", "{}, en lloc de {}"};
constexpr Message two_numbers = {
    "Varios estudiantes, como {}, tienen filas con dos números de Moodle.\nSi son de dos tareas, "
    "usa una carpeta de --reports para cada una.",
    "Several students, such as {}, have rows under two Moodle numbers.\nIf those are two "
    "assignments, give each a --reports folder of its own.",
    "Diversos estudiants, com ara {}, tenen files amb dos números de Moodle.\nSi són de dues "
    "tasques, usa una carpeta de --reports per a cadascuna."};
constexpr Message written_beside = {
    "{} se queda como está, porque puede tener cambios tuyos o estar abierto.\n  La versión nueva "
    "es {}",
    "{} stays as it is, because it may hold your changes or be open.\n  The new version is {}",
    "{} es queda com està, perquè pot tenir canvis teus o ser obert.\n  La versió nova és {}"};
constexpr Message left_behind = {
    "{} ya no tiene fila, pero se queda porque puede tener cambios tuyos.",
    "{} no longer has a row, but it stays because it may hold your changes.",
    "{} ja no té fila, però es queda perquè pot tenir canvis teus."};

// These follow the order of Stage.
constexpr std::array<Message, 3> stages = {{
    {"compilando", "compiling", "compilant"},
    {"caso {} de {}", "case {} of {}", "cas {}/{}"},
    {"con comprobaciones: caso {}", "checked build: case {}", "amb comprovacions: cas {}"},
}};

}  // namespace barquitos::tester::messages
