// The exceptions that stop a beginner's Python program.
#pragma once

#include "tester/findings/finding.hpp"

namespace barquitos::kinds {

inline constexpr Kind python_index =
    line_fault("python-index",
               {"un índice queda fuera de su lista o texto\nEn una lista de 10 elementos, el "
                "último índice es el 9.",
                "an index is outside its list or text\nIn a list of 10 items, the last index is 9.",
                "un índex queda fora de la seva llista o text\nEn una llista de 10 elements, "
                "l'últim índex és el 9."});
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
    line_fault("unknown-name", {"el nombre '{}' no tiene valor aquí\nSuele deberse a un nombre mal "
                                "escrito, o a usarlo antes de darle un valor.",
                                "the name '{}' has no value here\nThe usual reasons are a misspelt "
                                "name, or using it before it gets a value.",
                                "el nom '{}' no té valor aquí\nSol ser per un nom mal escrit, o "
                                "per fer-lo servir abans de donar-li un valor."});
inline constexpr Kind end_of_input = line_fault(
    "end-of-input", {"aquí se lee cuando la entrada ya se ha acabado\nHay diez barcos, y luego "
                     "disparos hasta el final: for linea in sys.stdin:",
                     "this line reads after the input has ended\nThere are ten ships, and then "
                     "shots until the end: for line in sys.stdin:",
                     "aquí es llegeix quan l'entrada ja s'ha acabat\nHi ha deu vaixells, i després "
                     "trets fins al final: for linia in sys.stdin:"});
inline constexpr Kind missing_module =
    line_fault("missing-module",
               {"el módulo '{}' no está instalado\nComprueba su nombre. Este problema solo "
                "necesita los módulos que vienen con Python.",
                "the module '{}' is not installed\nCheck its name. This problem needs only the "
                "modules that come with Python.",
                "el mòdul '{}' no està instal·lat\nComprova'n el nom. Aquest problema només "
                "necessita els mòduls que venen amb Python."},
               on_any_input);
inline constexpr Kind never_called = note("never-called",
                                          {"nadie llama a la función '{}'\ndef solo la define. "
                                           "Para ejecutarla, llámala al final del fichero.",
                                           "the function '{}' is never called\ndef only defines "
                                           "it. To run it, call it at the end of the file.",
                                           "ningú no crida la funció '{}'\ndef només la defineix. "
                                           "Per executar-la, crida-la al final del fitxer."},
                                          has_place);

}  // namespace barquitos::kinds
