// What can go wrong while a solution runs.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::tester::kinds {

// How a run ends
inline constexpr Kind crash =
    fault("crash", {"El programa ha abortado (el sistema dice «{}»).", "The program crashed: {}.",
                    "El programa ha avortat (el sistema diu «{}»)."});
inline constexpr Kind time_limit =
    fault("time-limit", {"El programa no ha terminado a tiempo (--time-limit).",
                         "The program did not end within --time-limit.",
                         "El programa no ha acabat a temps (--time-limit)."});
inline constexpr Kind endless_output = fault(
    "endless-output", {"El programa no deja de escribir.", "The program's output does not end.",
                       "El programa no para d'escriure."});
inline constexpr Kind may_miss_the_end =
    note("may-miss-the-end",
         {"¿Se detiene cuando se acaba la entrada?", "Does it stop at the end of the input?",
          "S'atura quan s'acaba l'entrada?"});
inline constexpr Kind python_memory =
    fault("python-memory", {"El programa ha superado el límite de memoria, 512 MB.",
                            "The program passed the memory limit, 512 MB.",
                            "El programa ha superat el límit de memòria, 512 MB."});
inline constexpr Kind maybe_out_of_memory = note(
    "maybe-out-of-memory", {"Puede que necesite más de los 128 MB de memoria que da Jutge.org.",
                            "It may need more than the 128 MB of memory that Jutge.org gives.",
                            "Potser necessita més dels 128 MB de memòria que dona Jutge.org."});
inline constexpr Kind exit_status = note(
    "exit-status", {"Ha terminado con el código de salida {}, que Jutge.org no tiene en cuenta.",
                    "It ended with exit status {}, which Jutge.org does not count.",
                    "Ha acabat amb el codi de sortida {}, que Jutge.org no té en compte."});
inline constexpr Kind standard_error =
    detail("standard-error", {"Su salida de error acaba así:", "Its standard error ends with:",
                              "La seva sortida d'error acaba així:"});
inline constexpr Kind sanitizer_report =
    detail("sanitizer-report",
           {"El informe del sanitizer:", "The sanitizer's report:", "L'informe del sanitizer:"});

// What stops a checked build
inline constexpr Kind endless_loop = line_fault(
    "endless-loop", {"este bucle no termina", "this loop does not end", "aquest bucle no acaba"});
inline constexpr Kind uninitialised_value = line_fault(
    "uninitialised-value",
    {"aquí se lee una variable sin inicializar", "an uninitialised variable is read here",
     "aquí es llegeix una variable sense inicialitzar"},
    reads_unset);
inline constexpr Kind out_of_memory =
    line_fault("out-of-memory", {"hace falta más memoria que los 128 MB de Jutge.org",
                                 "this needs more memory than the 128 MB that Jutge.org gives",
                                 "cal més memòria que els 128 MB de Jutge.org"});
inline constexpr Kind vector_index = line_fault(
    "vector-index", {"índice {} en un vector de tamaño {}\n"
                     "El índice tiene que ser menor que el tamaño, y no puede ser negativo.",
                     "index {} in a vector of {}\n"
                     "An index must be less than the number of elements, and not negative.",
                     "índex {} en un vector de mida {}\n"
                     "L'índex ha de ser més petit que la mida, i no pot ser negatiu."});
inline constexpr Kind array_index = line_fault(
    "array-index", {"índice {} en un array de tamaño {}\n"
                    "El índice tiene que ser menor que el tamaño, y no puede ser negativo.",
                    "index {} in an array of {}\n"
                    "An index must be less than the number of elements, and not negative.",
                    "índex {} en un array de mida {}\n"
                    "L'índex ha de ser més petit que la mida, i no pot ser negatiu."});
inline constexpr Kind invalid_iterator =
    line_fault("invalid-iterator", {"un contenedor vacío o un iterador no válido",
                                    "an empty container or an invalid iterator",
                                    "un contenidor buit o un iterador no vàlid"});
inline constexpr Kind missing_element =
    line_fault("missing-element", {"un elemento que el string o el contenedor no tiene",
                                   "an element that the string or container does not have",
                                   "un element que l'string o el contenidor no té"});
inline constexpr Kind exception = line_fault(
    "exception", {"una excepción sin capturar, de tipo {}", "an uncaught exception of type {}",
                  "una excepció sense capturar, de tipus {}"});
inline constexpr Kind outside_array = line_fault(
    "outside-array",
    {"un acceso fuera de un array", "an access outside an array", "un accés fora d'un array"});
inline constexpr Kind freed_memory =
    line_fault("freed-memory", {"memoria que ya se ha liberado", "memory that is already freed",
                                "memòria que ja s'ha alliberat"});
inline constexpr Kind endless_recursion =
    line_fault("endless-recursion", {"la pila se ha llenado, porque esta recursión no termina",
                                     "the stack is full, because this recursion does not end",
                                     "la pila s'ha omplert, perquè aquesta recursió no acaba"});
inline constexpr Kind stack_overflow = line_fault(
    "stack-overflow", {"las variables locales no caben en los 128 MB de Jutge.org",
                       "the local variables do not fit in the 128 MB that Jutge.org gives",
                       "les variables locals no caben en els 128 MB de Jutge.org"});
inline constexpr Kind division_by_zero = line_fault(
    "division-by-zero", {"una división entre cero", "a division by zero", "una divisió per zero"});
inline constexpr Kind integer_overflow = line_fault(
    "integer-overflow", {"un resultado que no cabe en su tipo", "a result too large for its type",
                         "un resultat que no cap en el seu tipus"});
inline constexpr Kind missing_return = line_fault(
    "missing-return", {"la función acaba sin return", "the function ends without a return",
                       "la funció acaba sense return"});
inline constexpr Kind invalid_pointer = line_fault(
    "invalid-pointer", {"un puntero no válido", "an invalid pointer", "un punter no vàlid"});
inline constexpr Kind failed_check = line_fault(
    "failed-check", {"una comprobación ha detenido el programa", "a check stopped the program",
                     "una comprovació ha aturat el programa"});

// What comparing the builds shows
inline constexpr Kind checks_stopped =
    note("checks-stopped", {"La búsqueda de fallos ocultos no ha podido terminar aquí.\n"
                            "Una lectura fuera del tablero puede pasar inadvertida.",
                            "The test for hidden faults could not finish on this machine.\n"
                            "A read off the board may go unnoticed.",
                            "La cerca d'errades amagades no ha pogut acabar aquí.\n"
                            "Una lectura fora del tauler pot passar desapercebuda."});
inline constexpr Kind slow_loop =
    note("slow-loop",
         {"al buscar fallos ocultos, este bucle no ha terminado\n"
          "Asegúrate de que puede terminar: el compilador puede quitar un bucle sin fin.",
          "in the test for hidden faults, this loop did not end\n"
          "Make sure that it can end: the compiler may remove an endless loop.",
          "en buscar errades amagades, aquest bucle no ha acabat\n"
          "Assegura't que pot acabar: el compilador pot treure un bucle sense fi."},
         has_place);
inline constexpr Kind loop_removed = detail(
    "loop-removed",
    {"El compilador puede quitar un bucle sin fin, así que Jutge.org quizá diga WA o EE.",
     "The compiler may remove an endless loop, so Jutge.org may say WA or EE instead.",
     "El compilador pot treure un bucle sense fi, i per això Jutge.org potser dirà WA o EE."});
inline constexpr Kind fills_the_memory =
    note("fills-the-memory", {"El programa agota los 128 MB de memoria que da Jutge.org.",
                              "The program uses up the 128 MB of memory that Jutge.org gives.",
                              "El programa esgota els 128 MB de memòria que dona Jutge.org."});
inline constexpr Kind uninitialised_output =
    fault("uninitialised-output",
          {"La salida depende de una variable sin inicializar.",
           "The output depends on an uninitialised variable.",
           "La sortida depèn d'una variable sense inicialitzar."},
          reads_unset);
inline constexpr Kind checked_differs = note(
    "checked-differs", {"Al buscar fallos ocultos, el programa da otra salida.\n"
                        "Puede que dependa de algo que C++ no define, y que en Jutge.org falle.",
                        "In the test for hidden faults, the program gives another output.\n"
                        "It may rely on something that C++ leaves open, and fail on Jutge.org.",
                        "En buscar errades amagades, el programa dona una altra sortida.\n"
                        "Potser depèn d'alguna cosa que C++ no defineix, i fallarà a Jutge.org."});
inline constexpr Kind may_go_unnoticed =
    note("may-go-unnoticed", {"La salida es correcta, pero solo por casualidad.\n"
                              "Jutge.org puede detectar este fallo o no.",
                              "The output is right, but only by luck.\n"
                              "Jutge.org may or may not notice this fault.",
                              "La sortida és correcta, però només per casualitat.\n"
                              "Jutge.org pot detectar aquesta errada o no."});

}  // namespace barquitos::tester::kinds
