// The exceptions that stop a beginner's Python program.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::tester::kinds {

inline constexpr Kind python_index =
    line_fault("python-index",
               {"un índice queda fuera de su lista o texto", "an index is outside its list or text",
                "un índex queda fora de la seva llista o text"});
inline constexpr Kind text_as_number = line_fault(
    "text-as-number",
    {"'{}' es un texto, y se usa como un número\nTodo lo que se lee es texto. Conviértelo con "
     "int().",
     "'{}' is text, but it is used as a number\nInput is always text. Convert it with int().",
     "'{}' és un text, i s'usa com un nombre\nTot el que es llegeix és text. Converteix-lo amb "
     "int()."});
inline constexpr Kind text_with_number =
    line_fault("text-with-number",
               {"aquí se usa un texto como un número, o un número como un texto\nTodo lo que se "
                "lee es texto. Usa int() para obtener un número, y str() para un texto.",
                "this line uses text as a number, or a number as text\nInput is always text. Use "
                "int() to get a number, and str() to get text.",
                "aquí s'usa un text com un nombre, o un nombre com un text\nTot el que es llegeix "
                "és text. Usa int() per obtenir un nombre, i str() per a un text."});
inline constexpr Kind failed_int =
    line_fault("failed-int", {"int() ha recibido el texto {}, que no es un número",
                              "int() was given the text {}, which is not a number",
                              "int() ha rebut el text {}, que no és un nombre"});
inline constexpr Kind failed_unpacking = line_fault(
    "failed-unpacking", {"aquí hay {} variables, pero no el mismo número de valores\nUn barco "
                         "tiene tres palabras, un disparo una, y una línea vacía ninguna.",
                         "this line has {} variables, but a different number of values\nA ship has "
                         "three words, a shot has one, and an empty line has none.",
                         "aquí hi ha {} variables, però no el mateix nombre de valors\nUn vaixell "
                         "té tres paraules, un tret una, i una línia buida cap."});
inline constexpr Kind unknown_name =
    line_fault("unknown-name", {"el nombre '{}' no tiene valor aquí\nUn nombre tiene que recibir "
                                "su valor antes de usarse, y escribirse siempre igual.",
                                "the name '{}' has no value here\nA name must get its value before "
                                "it is used, and always be spelt the same.",
                                "el nom '{}' no té valor aquí\nUn nom ha de rebre el valor abans "
                                "de fer-se servir, i s'ha d'escriure sempre igual."});
inline constexpr Kind unset_local = line_fault(
    unknown_name.name, {"'{}' es una variable de esta función, y aún no tiene valor\nDale uno "
                        "antes. Si querías cambiar una variable de fuera, declárala con global.",
                        "'{}' is a variable of this function, and it has no value yet\nGive it one "
                        "first. To change a variable from outside, declare it with global.",
                        "'{}' és una variable d'aquesta funció, i encara no té valor\nDona-n'hi un "
                        "abans. Si volies canviar una variable de fora, declara-la amb global."});
inline constexpr Kind notebook = line_fault(
    "rich-text",
    {"el fichero es un cuaderno de Jupyter\nCopia el código de sus celdas en un fichero .py.",
     "the file is a Jupyter notebook\nCopy the code of its cells into a .py file.",
     "el fitxer és un quadern de Jupyter\nCopia el codi de les cel·les en un fitxer .py."},
    on_any_input);
inline constexpr Kind end_of_input = line_fault(
    "end-of-input", {"aquí se lee cuando la entrada ya se ha acabado\nHay diez barcos, y luego "
                     "disparos hasta el final: for linea in sys.stdin:",
                     "this line reads after the input has ended\nThere are ten ships, and then "
                     "shots until the end: for line in sys.stdin:",
                     "aquí es llegeix quan l'entrada ja s'ha acabat\nHi ha deu vaixells, i després "
                     "trets fins al final: for linia in sys.stdin:"});
inline constexpr Kind missing_module = line_fault(
    "missing-module",
    {"no se encuentra el módulo '{}'\nJutge.org recibe un solo fichero. Si el módulo es tuyo, "
     "copia aquí su código.\nSi no, usa solo los módulos que vienen con Python.",
     "the module '{}' was not found\nJutge.org gets only one file. If the module is yours, copy "
     "its code into this one.\nOtherwise use only the modules that come with Python.",
     "no es troba el mòdul '{}'\nJutge.org rep un sol fitxer. Si el mòdul és teu, copia'n el codi "
     "aquí.\nSi no, usa només els mòduls que venen amb Python."},
    on_any_input);
inline constexpr Kind never_called = note("never-called",
                                          {"nadie llama a la función '{}'\ndef solo la define. "
                                           "Para ejecutarla, llámala al final del fichero.",
                                           "the function '{}' is never called\ndef only defines "
                                           "it. To run it, call it at the end of the file.",
                                           "ningú no crida la funció '{}'\ndef només la defineix. "
                                           "Per executar-la, crida-la al final del fitxer."},
                                          has_place);

}  // namespace barquitos::tester::kinds
