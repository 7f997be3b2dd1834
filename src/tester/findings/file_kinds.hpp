// What a student has handed in, when it is not a source.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::tester::kinds {

// A student who has no source at all
inline constexpr Kind no_source =
    fault("no-source",
          {"No hay ningún fichero de código, solo {}. {}", "There is no source file, only {}. {}",
           "No hi ha cap fitxer de codi, només {}. {}"});
constexpr Message empty_folder = {"una carpeta vacía", "an empty folder", "una carpeta buida"};
constexpr Message unpack_it = {"Descomprímelo, y entrega el .cc o el .py que contiene.",
                               "Unpack it, and hand in the .cc or .py file that it holds.",
                               "Descomprimeix-lo, i lliura el .cc o el .py que conté."};
constexpr Message rename_it = {"Si es el código, haz que su nombre acabe en .cc o en .py.",
                               "If that is the code, rename it so that it ends in .cc or .py.",
                               "Si és el codi, fes que el seu nom acabi en .cc o en .py."};
constexpr Message hand_it_in = {"Entrega el fichero .cc o .py con el código.",
                                "Hand in the .cc or .py file with the code.",
                                "Lliura el fitxer .cc o .py amb el codi."};

// Why a file that may hold a solution was not tested
constexpr Message is_other_archive = {"solo se abren los .zip que no están dentro de otro",
                                      "only a .zip that is not inside another is opened",
                                      "només s'obren els .zip que no són dins d'un altre"};
constexpr Message is_misnamed = {"su nombre no acaba en .cc, .cpp, .cxx ni .py",
                                 "its name does not end in .cc, .cpp, .cxx or .py",
                                 "el nom no acaba en .cc, .cpp, .cxx ni .py"};
constexpr Message is_a_link = {"es un enlace", "it is a link", "és un enllaç"};
constexpr Message zip_needs_python = {"hace falta Python para abrirlo",
                                      "Python is needed to open it", "cal Python per obrir-lo"};
constexpr Message zip_is_unreadable = {"no se ha podido abrir aquí", "it could not be opened here",
                                       "no s'ha pogut obrir aquí"};
constexpr Message zip_is_damaged = {"está dañado, o no es un zip corriente",
                                    "it is damaged, or is not a usual zip",
                                    "està malmès, o no és un zip corrent"};
constexpr Message zip_is_encrypted = {"está cifrado", "it is encrypted", "està xifrat"};
constexpr Message zip_has_link = {"contiene un enlace", "it holds a link", "conté un enllaç"};
constexpr Message zip_leads_outside = {"una de sus rutas lleva fuera de él",
                                       "a path in it leads outside it",
                                       "una de les seves rutes en surt"};
constexpr Message zip_is_large = {"tiene más de 1000 ficheros o de 50 MB",
                                  "it holds over 1,000 files or 50 MB",
                                  "té més de 1000 fitxers o de 50 MB"};

}  // namespace barquitos::tester::kinds
