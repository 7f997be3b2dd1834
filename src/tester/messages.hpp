// All that `test` and `check` report, in Spanish, English and Catalan.
#pragma once

#include "common/language.hpp"

namespace barquitos::messages {

// In the order of Verdict.
constexpr std::array<Message, 7> verdicts = {{
    {"AC (aceptado)", "AC (accepted)", "AC (acceptat)"},
    {"IC (carácter no válido)", "IC (invalid character)", "IC (caràcter no vàlid)"},
    {"PE (error de presentación)", "PE (presentation error)", "PE (error de presentació)"},
    {"WA (respuesta incorrecta)", "WA (wrong answer)", "WA (resposta incorrecta)"},
    {"EE (error de ejecución)", "EE (execution error)", "EE (error d'execució)"},
    {"TLE (tiempo excedido)", "TLE (time limit exceeded)", "TLE (temps excedit)"},
    {"CE (error de compilación)", "CE (compilation error)", "CE (error de compilació)"},
}};

constexpr Noun cases = {{"caso", "case", "cas"}, {"casos", "cases", "casos"}};
constexpr Noun shots = {{"disparo", "shot", "tret"}, {"disparos", "shots", "trets"}};
constexpr Noun rows = {{"fila", "row", "fila"}, {"filas", "rows", "files"}};
constexpr Noun columns = {{"columna", "column", "columna"}, {"columnas", "columns", "columnes"}};

// The output

constexpr Message line_differs = {"La línea {} es distinta:\n  esperada: {}\n  obtenida: {}",
                                  "Line {} differs:\n  expected: {}\n  found:    {}",
                                  "La línia {} és diferent:\n  correcta: {}\n  la teva:  {}"};
constexpr Message end_of_output = {"el final de la salida", "the end of the output",
                                   "el final de la sortida"};
constexpr Message empty_line = {"una línea vacía", "an empty line", "una línia buida"};
constexpr Message no_newline = {"{} sin salto de línea al final", "{} with no newline after it",
                                "{} sense salt de línia al final"};
constexpr Message past_looks = {
    "Aparte de los espacios y las mayúsculas:", "Past white space and letter case:",
    "A part dels espais i les majúscules:"};
constexpr Message only_looks = {"Solo fallan los espacios, los saltos de línea o las mayúsculas.",
                                "Only white space or letter case is wrong.",
                                "Només fallen els espais, els salts de línia o les majúscules."};
constexpr Message invalid_character = {
    "La línea {} contiene {}. Jutge.org solo admite texto ASCII, sin tildes.",
    "Line {} has {}. Jutge.org takes only ASCII text, with no accents.",
    "La línia {} conté {}. Jutge.org només admet text ASCII, sense accents."};
constexpr Message shot_hits = {
    "El disparo {} (#) cae en un barco: es tocado, aunque se repita.",
    "The shot {} (#) is on a ship: a hit, however often it is shot.",
    "El tret {} (#) cau en un vaixell: és tocat, encara que es repeteixi."};
constexpr Message shot_misses = {
    "El barco más cercano (#) al disparo {} (o) está en {}:\n{} y {}.\n"
    "La distancia es el mayor de los dos números: {}.",
    "The shot {} (o) has a nearest ship at {} (#): {} and {}.\n"
    "The distance is the larger of the two: {}.",
    "El vaixell més proper (#) al tret {} (o) és a {}:\n{} i {}.\n"
    "La distància és el més gran dels dos nombres: {}."};
constexpr Message up = {"{} más arriba", "{} up", "{} més amunt"};
constexpr Message down = {"{} más abajo", "{} down", "{} més avall"};
constexpr Message left = {"{} a la izquierda", "{} left", "{} a l'esquerra"};
constexpr Message right = {"{} a la derecha", "{} right", "{} a la dreta"};
constexpr Message answer_is_wrong = {
    "La distancia de tu línea es la buena; la del fichero de respuesta, no.",
    "The line found has the right distance; the one expected does not.",
    "La distància de la teva línia és la bona; la del fitxer de resposta, no."};
constexpr Message printed_nothing = {"El programa no ha escrito nada.",
                                     "The program printed nothing.",
                                     "El programa no ha escrit res."};
constexpr Message ignored = {"Nota: se ha ignorado lo que añade Windows ({}).",
                             "Note: ignored what Windows adds ({}).",
                             "Nota: s'ha ignorat el que hi afegeix Windows ({})."};
constexpr Message byte_order_mark = {"una marca BOM", "a byte-order mark", "una marca BOM"};
constexpr Message was_cut = {"Nota: la salida se ha cortado 1 MiB después de donde debía acabar.",
                             "Note: the output was cut 1 MiB past the right answer's length.",
                             "Nota: la sortida s'ha tallat 1 MiB després d'on havia d'acabar."};

// The edition

// In the order of Language.
constexpr std::array<Message, editions.size()> edition_names = {{
    {"es (castellano)", "es (Spanish)", "es (castellà)"},
    {"en (inglés)", "en (English)", "en (anglès)"},
    {"ca (catalán)", "ca (Catalan)", "ca (català)"},
}};
constexpr Message edition_asked = {"Idioma: {}, como pide --lang.", "Language: {}, as --lang asks.",
                                   "Llengua: {}, com demana --lang."};
constexpr Message edition_seen = {"Idioma: {}, según la salida.",
                                  "Language: {}, taken from the output.",
                                  "Llengua: {}, segons la sortida."};
constexpr Message edition_assumed = {"Idioma: {}, porque la salida no indica ninguno.",
                                     "Language: {}, as the output has no hit or miss word.",
                                     "Llengua: {}, perquè la sortida no n'indica cap."};
constexpr Message compared_with = {"Comparado con {}.", "Compared with {}.", "Comparat amb {}."};
constexpr Message other_edition = {
    "La salida es de otra edición: añade --lang {} para juzgarla como tal.",
    "The output is in another edition: add --lang {} to judge it as that.",
    "La sortida és d'una altra edició: afegeix --lang {} per jutjar-la com a tal."};

// The run

constexpr Message passed = {"{} en {} con --seed {}", "{} on {} with --seed {}",
                            "{} en {} amb --seed {}"};
constexpr Message failed = {"{} en el caso {} con --seed {}", "{} on case {} with --seed {}",
                            "{} en el cas {} amb --seed {}"};
constexpr Message input = {
    "La entrada, reducida a {}:", "The input, cut down to {}:", "L'entrada, reduïda a {}:"};
constexpr Message saved = {"La entrada se ha guardado en {}.", "The input is saved in {}.",
                           "L'entrada s'ha desat a {}."};
constexpr Message crashed = {"El programa ha abortado (el sistema dice «{}»).",
                             "The program crashed: {}.",
                             "El programa ha avortat (el sistema diu «{}»)."};
constexpr Message timed_out = {"El programa no ha terminado a tiempo (--time-limit).",
                               "The program did not end within --time-limit.",
                               "El programa no ha acabat a temps (--time-limit)."};
constexpr Message flooded = {"El programa no deja de escribir.",
                             "The program's output does not end.",
                             "El programa no para d'escriure."};
constexpr Message misses_the_end = {"¿Se detiene cuando se acaba la entrada?",
                                    "Does it stop at the end of the input?",
                                    "S'atura quan s'acaba l'entrada?"};
constexpr Message out_of_memory = {"El programa ha superado el límite de memoria, 512 MB.",
                                   "The program passed the memory limit, 512 MB.",
                                   "El programa ha superat el límit de memòria, 512 MB."};
constexpr Message maybe_out_of_memory = {
    "Una causa posible es que supere el límite de memoria, 512 MB.",
    "One possible cause is passing the memory limit, 512 MB.",
    "Una causa possible és que superi el límit de memòria, 512 MB."};
constexpr Message exit_status = {
    "Ha terminado con el código de salida {}, que Jutge.org no tiene en cuenta.",
    "It ended with exit status {}, which Jutge.org does not count.",
    "Ha acabat amb el codi de sortida {}, que Jutge.org no té en compte."};
constexpr Message errors_end = {"Su salida de error acaba así:", "Its standard error ends with:",
                                "La seva sortida d'error acaba així:"};
constexpr Message sanitizer_says = {
    "El informe del sanitizer:", "The sanitizer's report:", "L'informe del sanitizer:"};
constexpr Message cause = {"Causa: ", "Cause: ", "Causa: "};

// The builds

constexpr Message compiling = {"compilando", "compiling", "compilant"};
constexpr Message progress = {"caso {} de {}", "case {} of {}", "cas {}/{}"};
constexpr Message checked_progress = {"con comprobaciones: caso {}", "checked build: case {}",
                                      "amb comprovacions: cas {}"};
constexpr Message only_warnings = {
    "Solo son avisos, que P1++ trata como errores. Corrígelos o, si tu curso usa\notro compilador, "
    "indícalo: --compiler G++17.",
    "These are only warnings, which P1++ treats as errors. Mend them or, if your\ncourse uses "
    "another compiler, name it: --compiler G++17.",
    "Només són avisos, que P1++ tracta com a errors. Corregeix-los o, si el teu curs\nfa servir un "
    "altre compilador, indica'l: --compiler G++17."};
constexpr Message source_is_utf16 = {"El fichero está en UTF-16. Guárdalo en UTF-8.",
                                     "The file is in UTF-16. Save it as UTF-8.",
                                     "El fitxer està en UTF-16. Desa'l en UTF-8."};
constexpr Message built_as = {"Compilado con {} como lo hace {} en Jutge.org.",
                              "Built with {} as Jutge.org's {} does.",
                              "Compilat amb {} com ho fa {} a Jutge.org."};
constexpr Message ran_python = {"Se han comprobado la sintaxis y la salida, con python3.",
                                "Its syntax and its output were checked, with python3.",
                                "Se n'han comprovat la sintaxi i la sortida, amb python3."};
constexpr Message shebang_has_cr = {
    "Nota: su línea #! acaba en CR (de Windows), así que no arranca por sí solo.",
    "Note: its #! line ends in CR (from Windows), so it cannot start by itself.",
    "Nota: la línia #! acaba en CR (de Windows), i per això no s'engega tot sol."};
constexpr Message only_output = {
    "Solo se ha comprobado la salida de este programa. Con el código fuente se\ncomprueba más: "
    "barquitos test solution.cc",
    "Only this program's output was checked. Its source would be checked further:\nbarquitos test "
    "solution.cc",
    "Només s'ha comprovat la sortida d'aquest programa. Amb el codi font es\ncomproven més coses: "
    "barquitos test solution.cc"};
constexpr Message checks_ran = {"Comprobaciones superadas en {}: {}.", "Checks passed on {}: {}.",
                                "Comprovacions superades en {}: {}."};
constexpr Message checks_missing = {"No se ha podido usar aquí: {}.", "Could not be used here: {}.",
                                    "No s'ha pogut fer servir aquí: {}."};
constexpr Message checked_differs = {
    "Aviso: con comprobaciones da otra salida. ¿Hay una variable sin inicializar?",
    "Warning: the checked build gives another output. Is a variable uninitialised?",
    "Avís: amb comprovacions dona una altra sortida. Hi ha cap variable sense valor?"};
constexpr Message fails_too = {
    "{} también, al compilarlo con comprobaciones:", "{} too, in a build with checks:",
    "{} també, en compilar-lo amb comprovacions:"};
constexpr Message may_go_unnoticed = {
    "Lo ha detectado una compilación con comprobaciones; Jutge.org puede verlo o no.",
    "A build with checks found this fault. Jutge.org may or may not notice it.",
    "Ho ha detectat una compilació amb comprovacions; Jutge.org ho pot veure o no."};

}  // namespace barquitos::messages
