// What can be said of one output.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::tester::kinds {

inline constexpr Kind wrong_line =
    fault("wrong-line", {"La línea {} de la salida es distinta.", "Line {} of the output differs.",
                         "La línia {} de la sortida és diferent."});
inline constexpr Kind goes_wrong =
    detail("goes-wrong", {"La salida falla en su línea {}:", "The output goes wrong on line {}:",
                          "La sortida falla a la línia {}:"});
inline constexpr Kind missed_hit = fault(
    "missed-hit", {"Un disparo que toca un barco sale como agua.", "A hit is answered as a miss.",
                   "Un tret que toca un vaixell surt com a aigua."});
inline constexpr Kind wrong_distance =
    fault("wrong-distance",
          {"Una distancia es incorrecta.", "A distance is wrong.", "Una distància és incorrecta."});
inline constexpr Kind wrong_answer_file =
    detail("wrong-answer-file",
           {"La distancia de tu línea es la buena; la del fichero de respuesta, no.",
            "The line found has the right distance; the one expected does not.",
            "La distància de la teva línia és la bona; la del fitxer de resposta, no."});
inline constexpr Kind no_output =
    fault("no-output", {"El programa no ha escrito nada.", "The program printed nothing.",
                        "El programa no ha escrit res."});
inline constexpr Kind wrote_a_file =
    fault("wrote-a-file",
          {"Ha escrito en el fichero {}, y no en la salida estándar.\n"
           "Si usas freopen, quítalo: Jutge.org define _JUDGE_, pero no ONLINE_JUDGE.",
           "It wrote to the file {}, and not to standard output.\n"
           "If you use freopen, remove it: Jutge.org defines _JUDGE_, and not ONLINE_JUDGE.",
           "Ha escrit al fitxer {}, i no a la sortida estàndard.\n"
           "Si uses freopen, treu-lo: Jutge.org defineix _JUDGE_, però no ONLINE_JUDGE."});
inline constexpr Kind reads_past_the_end =
    fault("reads-past-the-end",
          {"El programa sigue después de que se acabe la entrada.\nHay que comprobar cada lectura "
           "antes de usarla. En C++: while (cin >> fila >> columna).",
           "The program goes on after the input has ended.\nCheck each read before you use it. In "
           "C++: while (cin >> row >> column).",
           "El programa continua després que s'acabi l'entrada.\nCal comprovar cada lectura abans "
           "d'usar-la. En C++: while (cin >> fila >> columna)."});
inline constexpr Kind mixed_editions = fault(
    "mixed-editions",
    {"La salida mezcla dos ediciones: {} y {}.\n"
     "Copia todas las respuestas del mismo enunciado.",
     "The output mixes two editions: {} and {}.\nCopy all the answers from the same statement.",
     "La sortida barreja dues edicions: {} i {}.\n"
     "Copia totes les respostes del mateix enunciat."});
inline constexpr Kind spacing_or_case =
    fault("spacing-or-case", {"Solo fallan los espacios, los saltos de línea o las mayúsculas.",
                              "Only white space or letter case is wrong.",
                              "Només fallen els espais, els salts de línia o les majúscules."});
inline constexpr Kind invalid_character =
    fault("invalid-character", {"La línea {} de la salida contiene {}.\nJutge.org solo admite las "
                                "letras, cifras, signos y espacios de ASCII.",
                                "Line {} of the output has {}.\nJutge.org takes only the letters, "
                                "digits, signs and spaces of ASCII.",
                                "La línia {} de la sortida conté {}.\nJutge.org només admet les "
                                "lletres, xifres, signes i espais d'ASCII."});
inline constexpr Kind windows_text =
    detail("windows-text", {"Nota: se ha ignorado lo que añade Windows ({}{}).",
                            "Note: ignored what Windows adds ({}{}).",
                            "Nota: s'ha ignorat el que hi afegeix Windows ({}{})."});
constexpr Message byte_order_mark = {"una marca BOM", "a byte-order mark", "una marca BOM"};
inline constexpr Kind output_cut =
    detail("output-cut", {"Nota: la salida se ha cortado 1 MiB después de donde debía acabar.",
                          "Note: the output was cut 1 MiB past the right answer's length.",
                          "Nota: la sortida s'ha tallat 1 MiB després d'on havia d'acabar."});

// The edition. Its names are in the order of Language.
constexpr std::array<Message, editions.size()> edition_names = {{
    {"es (castellano)", "es (Spanish)", "es (castellà)"},
    {"en (inglés)", "en (English)", "en (anglès)"},
    {"ca (catalán)", "ca (Catalan)", "ca (català)"},
}};
inline constexpr Kind edition_asked =
    detail("edition-asked", {"Idioma: {}, como pide --lang.", "Language: {}, as --lang asks.",
                             "Llengua: {}, com demana --lang."});
inline constexpr Kind edition_seen =
    detail("edition-seen", {"Idioma: {}, según la salida.", "Language: {}, taken from the output.",
                            "Llengua: {}, segons la sortida."});
inline constexpr Kind edition_assumed =
    detail("edition-assumed", {"Idioma: {}, porque la salida no indica ninguno.",
                               "Language: {}, as the output has no hit or miss word.",
                               "Llengua: {}, perquè la sortida no n'indica cap."});
inline constexpr Kind answer_file =
    detail("answer-file", {"Comparado con {}.", "Compared with {}.", "Comparat amb {}."});
inline constexpr Kind other_edition =
    note("other-edition",
         {"La salida es de otra edición: añade --lang {} para juzgarla como tal.",
          "The output is in another edition: add --lang {} to judge it as that.",
          "La sortida és d'una altra edició: afegeix --lang {} per jutjar-la com a tal."});

}  // namespace barquitos::tester::kinds
