// What a report says besides the verdict and its cause.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::tester::kinds {

// Habits that work at home and fail on Jutge.org. They are shown only beside a failure.
inline constexpr Kind uses_freopen =
    note("uses-freopen",
         {"El código usa freopen.\n"
          "Quítalo: en Jutge.org no hay ficheros, y se define _JUDGE_, no ONLINE_JUDGE.",
          "The source uses freopen.\n"
          "Remove it: Jutge.org has no files, and it defines _JUDGE_, not ONLINE_JUDGE.",
          "El codi fa servir freopen.\n"
          "Treu-lo: a Jutge.org no hi ha fitxers, i s'hi defineix _JUDGE_, no ONLINE_JUDGE."});
inline constexpr Kind printf_and_cout =
    note("printf-and-cout",
         {"El código usa printf y cout a la vez.\n"
          "En Jutge.org, lo que escriben sale en otro orden. Usa solo uno de los dos.",
          "The source uses both printf and cout.\n"
          "On Jutge.org, their output comes out in another order. Use only one of them.",
          "El codi fa servir printf i cout alhora.\n"
          "A Jutge.org, el que escriuen surt en un altre ordre. Fes-ne servir només un."});
inline constexpr Kind scanf_and_cin =
    note("scanf-and-cin",
         {"El código usa scanf y cin a la vez.\n"
          "En Jutge.org, el primero que lee se queda toda la entrada. Usa solo uno de los dos.",
          "The source uses both scanf and cin.\n"
          "On Jutge.org, the first one to read takes all the input. Use only one of them.",
          "El codi fa servir scanf i cin alhora.\n"
          "A Jutge.org, el primer que llegeix es queda tota l'entrada. Fes-ne servir només un."});

// What was checked, and what could not be
inline constexpr Kind built_as =
    detail("built-as", {"Compilado con g++ {} como lo hace {} en Jutge.org.",
                        "Built with g++ {} as Jutge.org's {} does.",
                        "Compilat amb g++ {} com ho fa {} a Jutge.org."});
inline constexpr Kind built_with_clang =
    detail("built-with-clang",
           {"Compilado con clang {}, imitando {} de Jutge.org.\n"
            "Jutge.org usa g++ y aún podría rechazarlo, por ejemplo si falta un #include.\n"
            "Para usar g++, instálalo (en un Mac: brew install gcc) y ponlo en CXX.",
            "Built with clang {}, set up to imitate Jutge.org's {}.\n"
            "Jutge.org uses g++ and may still refuse the source, as for a missing #include.\n"
            "To use g++, install it (on a Mac: brew install gcc) and name it in CXX.",
            "Compilat amb clang {}, imitant {} de Jutge.org.\n"
            "Jutge.org usa g++ i encara el podria rebutjar, per exemple si falta un #include.\n"
            "Per usar g++, instal·la'l (en un Mac: brew install gcc) i posa'l a CXX."});
inline constexpr Kind other_warning =
    note("other-warning",
         {"g++ {} da un aviso aquí\nJutge.org usa g++ 12, que quizá no lo dé. Si lo da, el "
          "veredicto será CE.",
          "g++ {} gives a warning here\nJutge.org uses g++ 12, which may not give it. If it does, "
          "the verdict is CE.",
          "g++ {} dona un avís aquí\nJutge.org usa g++ 12, que potser no el donarà. Si el dona, el "
          "veredicte serà CE."},
         has_place);
inline constexpr Kind ran_python =
    detail("ran-python", {"Probado con Python 3.11, como en Jutge.org.",
                          "Tested with Python 3.11, as on Jutge.org.",
                          "Provat amb Python 3.11, com a Jutge.org."});
inline constexpr Kind other_python = detail(
    "other-python",
    {"Probado con Python {}. Jutge.org tiene Python 3.11, que podría dar otro veredicto.",
     "Tested with Python {}. Jutge.org has Python 3.11, which may give another verdict.",
     "Provat amb Python {}. Jutge.org té Python 3.11, que podria donar un altre veredicte."});
inline constexpr Kind shebang_cr = note(
    "shebang-cr", {"Nota: su línea #! acaba en CR (de Windows), así que no arranca por sí solo.",
                   "Note: its #! line ends in CR (from Windows), so it cannot start by itself.",
                   "Nota: la línia #! acaba en CR (de Windows), i per això no s'engega tot sol."});
inline constexpr Kind only_output =
    detail("only-output", {"Solo se ha comprobado la salida de este programa.\nLos fallos ocultos "
                           "solo se buscan en un fichero de código C++.",
                           "Only this program's output was checked.\nHidden faults are looked for "
                           "only in a C++ source file.",
                           "Només s'ha comprovat la sortida d'aquest programa.\nLes errades "
                           "amagades només es busquen en un fitxer de codi C++."});
constexpr Noun cases = {{"caso", "case", "cas"}, {"casos", "cases", "casos"}};
inline constexpr Kind checks_passed =
    detail("checks-passed",
           {"Una segunda prueba ha buscado fallos ocultos en {} {}, y no ha hallado ninguno.",
            "A second test looked for hidden faults in {} {}, and found none.",
            "Una segona prova ha buscat errades amagades en {} {}, i no n'ha trobat cap."});
inline constexpr Kind no_index_check =
    note("no-index-check", {"Aquí no se han podido comprobar los índices de los vectores.\n"
                            "Una lectura fuera del tablero puede pasar inadvertida.",
                            "Vector indices could not be checked on this machine.\n"
                            "A read off the board may go unnoticed.",
                            "Aquí no s'han pogut comprovar els índexs dels vectors.\n"
                            "Una lectura fora del tauler pot passar desapercebuda."});
inline constexpr Kind no_memory_check =
    note("no-memory-check",
         {"Aquí no se ha podido comprobar el uso de la memoria.\n"
          "Un acceso fuera de un array puede pasar inadvertido, y un fallo, no tener línea.",
          "The use of memory could not be checked on this machine.\n"
          "A read outside an array may go unnoticed, and a fault may have no line.",
          "Aquí no s'ha pogut comprovar l'ús de la memòria.\n"
          "Un accés fora d'un array pot passar desapercebut, i una errada, no tenir línia."});
inline constexpr Kind no_arithmetic_check = note(
    "no-arithmetic-check", {"Aquí no se han podido comprobar los cálculos.\n"
                            "Un resultado que no cabe en su tipo puede pasar inadvertido.",
                            "Arithmetic could not be checked on this machine.\n"
                            "A result that is too large for its type may go unnoticed.",
                            "Aquí no s'han pogut comprovar els càlculs.\n"
                            "Un resultat que no cap en el seu tipus pot passar desapercebut."});
inline constexpr Kind no_uninitialised_check =
    note("no-uninitialised-check", {"Aquí no se han podido buscar arrays sin inicializar.",
                                    "Uninitialised arrays could not be looked for on this machine.",
                                    "Aquí no s'han pogut buscar arrays sense inicialitzar."});
inline constexpr Kind no_memory_limit =
    note("no-memory-limit", {"Este sistema no aplica el límite de memoria, {} MB.",
                             "The memory limit, {} MB, is not applied on this machine.",
                             "Aquest sistema no aplica el límit de memòria, {} MB."});

// What the statement grades
inline constexpr Kind no_typedef =
    note("no-typedef",
         {"Falta el typedef que pide el enunciado.\nGuarda el tablero en este tipo, que necesita "
          "#include <vector> más arriba:\n  typedef std::vector<std::vector<bool>> {};",
          "The typedef that the statement demands is missing.\nKeep the board in this type, which "
          "needs #include <vector> above it:\n  typedef std::vector<std::vector<bool>> {};",
          "Falta el typedef que demana l'enunciat.\nDesa el tauler en aquest tipus, que necessita "
          "#include <vector> més amunt:\n  typedef std::vector<std::vector<bool>> {};"});
// To a teacher's spreadsheet, this is the same finding.
inline constexpr Kind misnamed_typedef =
    note(no_typedef.name,
         {"El typedef se llama {}, pero el enunciado pide el nombre {}.\nCámbiale el nombre.",
          "The typedef is called {}, but the statement demands the name {}.\nRename it.",
          "El typedef es diu {}, però l'enunciat demana el nom {}.\nCanvia-li el nom."});
inline constexpr Kind cheap_miss =
    note("cheap-miss", {"Eficiencia: muy bien, cuesta poco a cualquier distancia.\n{}",
                        "Efficiency: well done, a miss is cheap at both distances.\n{}",
                        "Eficiència: molt bé, costa poc a qualsevol distància.\n{}"});
inline constexpr Kind searches_outward =
    note("searches-outward", {"Eficiencia: bien, cuesta menos cuanto más cerca está el barco.\n{}",
                              "Efficiency: good, a miss costs less when a ship is near.\n{}",
                              "Eficiència: bé, costa menys com més a prop és el vaixell.\n{}"});
inline constexpr Kind scans_the_board =
    note("scans-the-board",
         {"Eficiencia: mejorable, un disparo al agua es caro aun junto a un barco.\n{}\n{}",
          "Efficiency: could be better, a miss is costly even beside a ship.\n{}\n{}",
          "Eficiència: millorable, un tret a l'aigua és car ni que el vaixell sigui al "
          "costat.\n{}\n{}"});
inline constexpr Kind costly_miss = note(
    "costly-miss",
    {"Eficiencia: aun junto a un barco, cuesta tanto como leer el tablero varias veces.\n{}\n{}",
     "Efficiency: even beside a ship, a miss costs as much as reading the board several "
     "times.\n{}\n{}",
     "Eficiència: ni que el vaixell sigui al costat, costa tant com llegir el tauler diverses "
     "vegades.\n{}\n{}"});
constexpr Message own_cost = {
    "Un disparo al agua cuesta {} pasos con el barco a distancia 1, y {} a distancia 4.",
    "A miss takes {} steps when the nearest ship is 1 away, and {} when it is 4 away.",
    "Un tret a l'aigua costa {} passos amb el vaixell a distància 1, i {} a distància 4."};
constexpr Message good_cost = {
    "Una buena búsqueda lee solo las casillas hasta esa distancia, en unos {} y {} pasos.",
    "A good search reads only the cells that are so near, in about {} and {} steps.",
    "Una bona cerca llegeix només les caselles fins a aquesta distància, en uns {} i {} passos."};
inline constexpr Kind efficiency_not_measured =
    note("efficiency-not-measured",
         {"No se ha medido la eficiencia: aquí no se han podido contar los pasos.",
          "Efficiency was not measured, because the steps could not be counted here.",
          "No s'ha mesurat l'eficiència: aquí no s'han pogut comptar els passos."});

}  // namespace barquitos::tester::kinds
