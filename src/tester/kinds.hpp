// Every kind of finding. docs/architecture.md says how to add one.
#pragma once

#include <array>

#include "tester/finding.hpp"

namespace barquitos {

constexpr std::array kinds = {
    // The output
    Kind{"wrong-line",
         Role::fault,
         {"La línea {} es distinta:", "Line {} differs:", "La línia {} és diferent:"}},
    Kind{"missed-hit",
         Role::fault,
         {"El disparo {} (#) cae en un barco: es tocado, aunque se repita.",
          "The shot {} (#) is on a ship: a hit, however often it is shot.",
          "El tret {} (#) cau en un vaixell: és tocat, encara que es repeteixi."}},
    Kind{"wrong-distance",
         Role::fault,
         {"El barco más cercano (#) al disparo {} (o) está en {}:\n{} y {}.\n"
          "La distancia es el mayor de los dos números: {}.",
          "The shot {} (o) has a nearest ship at {} (#): {} and {}.\n"
          "The distance is the larger of the two: {}.",
          "El vaixell més proper (#) al tret {} (o) és a {}:\n{} i {}.\n"
          "La distància és el més gran dels dos nombres: {}."}},
    Kind{"wrong-answer-file",
         Role::detail,
         {"La distancia de tu línea es la buena; la del fichero de respuesta, no.",
          "The line found has the right distance; the one expected does not.",
          "La distància de la teva línia és la bona; la del fitxer de resposta, no."}},
    Kind{"no-output",
         Role::fault,
         {"El programa no ha escrito nada.", "The program printed nothing.",
          "El programa no ha escrit res."}},
    Kind{"wrote-a-file",
         Role::fault,
         {"Ha escrito en el fichero {}, y no en la salida estándar.\n"
          "Si usas freopen, quítalo: Jutge.org define _JUDGE_, pero no ONLINE_JUDGE.",
          "It wrote to the file {}, and not to standard output.\n"
          "If you use freopen, remove it: Jutge.org defines _JUDGE_, and not ONLINE_JUDGE.",
          "Ha escrit al fitxer {}, i no a la sortida estàndard.\n"
          "Si uses freopen, treu-lo: Jutge.org defineix _JUDGE_, però no ONLINE_JUDGE."}},
    Kind{"worse-line",
         Role::detail,
         {"Aparte de los espacios y las mayúsculas:", "Past white space and letter case:",
          "A part dels espais i les majúscules:"}},
    Kind{"spacing-or-case",
         Role::fault,
         {"Solo fallan los espacios, los saltos de línea o las mayúsculas.",
          "Only white space or letter case is wrong.",
          "Només fallen els espais, els salts de línia o les majúscules."}},
    Kind{"invalid-character",
         Role::fault,
         {"La línea {} contiene {}. Jutge.org solo admite texto ASCII, sin tildes.",
          "Line {} has {}. Jutge.org takes only ASCII text, with no accents.",
          "La línia {} conté {}. Jutge.org només admet text ASCII, sense accents."}},
    Kind{"windows-text",
         Role::detail,
         {"Nota: se ha ignorado lo que añade Windows ({}{}).",
          "Note: ignored what Windows adds ({}{}).",
          "Nota: s'ha ignorat el que hi afegeix Windows ({}{})."}},
    Kind{"output-cut",
         Role::detail,
         {"Nota: la salida se ha cortado 1 MiB después de donde debía acabar.",
          "Note: the output was cut 1 MiB past the right answer's length.",
          "Nota: la sortida s'ha tallat 1 MiB després d'on havia d'acabar."}},

    // The edition
    Kind{"edition-asked",
         Role::detail,
         {"Idioma: {}, como pide --lang.", "Language: {}, as --lang asks.",
          "Llengua: {}, com demana --lang."}},
    Kind{"edition-seen",
         Role::detail,
         {"Idioma: {}, según la salida.", "Language: {}, taken from the output.",
          "Llengua: {}, segons la sortida."}},
    Kind{"edition-assumed",
         Role::detail,
         {"Idioma: {}, porque la salida no indica ninguno.",
          "Language: {}, as the output has no hit or miss word.",
          "Llengua: {}, perquè la sortida no n'indica cap."}},
    Kind{"answer-file",
         Role::detail,
         {"Comparado con {}.", "Compared with {}.", "Comparat amb {}."}},
    Kind{"other-edition",
         Role::note,
         {"La salida es de otra edición: añade --lang {} para juzgarla como tal.",
          "The output is in another edition: add --lang {} to judge it as that.",
          "La sortida és d'una altra edició: afegeix --lang {} per jutjar-la com a tal."}},

    // How a run ends
    Kind{"crash",
         Role::fault,
         {"El programa ha abortado (el sistema dice «{}»).", "The program crashed: {}.",
          "El programa ha avortat (el sistema diu «{}»)."}},
    Kind{"time-limit",
         Role::fault,
         {"El programa no ha terminado a tiempo (--time-limit).",
          "The program did not end within --time-limit.",
          "El programa no ha acabat a temps (--time-limit)."}},
    Kind{"endless-output",
         Role::fault,
         {"El programa no deja de escribir.", "The program's output does not end.",
          "El programa no para d'escriure."}},
    Kind{"may-miss-the-end",
         Role::note,
         {"¿Se detiene cuando se acaba la entrada?", "Does it stop at the end of the input?",
          "S'atura quan s'acaba l'entrada?"}},
    Kind{"python-memory",
         Role::fault,
         {"El programa ha superado el límite de memoria, 512 MB.",
          "The program passed the memory limit, 512 MB.",
          "El programa ha superat el límit de memòria, 512 MB."}},
    Kind{"maybe-out-of-memory",
         Role::note,
         {"Puede que necesite más de los 128 MB de memoria que da Jutge.org.",
          "It may need more than the 128 MB of memory that Jutge.org gives.",
          "Potser necessita més dels 128 MB de memòria que dona Jutge.org."}},
    Kind{"exit-status",
         Role::note,
         {"Ha terminado con el código de salida {}, que Jutge.org no tiene en cuenta.",
          "It ended with exit status {}, which Jutge.org does not count.",
          "Ha acabat amb el codi de sortida {}, que Jutge.org no té en compte."}},
    Kind{"standard-error",
         Role::detail,
         {"Su salida de error acaba así:", "Its standard error ends with:",
          "La seva sortida d'error acaba així:"}},
    Kind{"sanitizer-report",
         Role::detail,
         {"El informe del sanitizer:", "The sanitizer's report:", "L'informe del sanitizer:"}},

    // What a check or a library says of a fault, the most telling first
    Kind{"endless-loop",
         Role::fault,
         {"este bucle no termina", "this loop does not end", "aquest bucle no acaba"},
         Origin::run,
         "barquitos: endless loop"},
    // Those indices are the bytes that a checked build fills new memory with.
    Kind{"uninitialised-value",
         Role::fault,
         {"aquí se lee una variable sin inicializar", "an uninitialised variable is read here",
          "aquí es llegeix una variable sense inicialitzar"},
         Origin::run,
         "not a valid value|index -168430|index -14316557|index -10947955"},
    Kind{"out-of-memory",
         Role::fault,
         {"hace falta más memoria que los 128 MB de Jutge.org",
          "this needs more memory than the 128 MB that Jutge.org gives",
          "cal més memòria que els 128 MB de Jutge.org"},
         Origin::run,
         "std::bad_alloc|requested allocation size"},
    Kind{"vector-index",
         Role::fault,
         {"índice {} en un vector de tamaño {}", "index {} in a vector of {}",
          "índex {} en un vector de mida {}"},
         Origin::run,
         "out-of-bounds index {},*holds {}elements|__n (which is {})*size() (which is {})"},
    Kind{"array-index",
         Role::fault,
         {"índice {} en un array de tamaño {}", "index {} in an array of {}",
          "índex {} en un array de mida {}"},
         Origin::run,
         "runtime error: index {} *[{}]"},
    Kind{"invalid-iterator",
         Role::fault,
         {"un contenedor vacío o un iterador no válido",
          "an empty container or an invalid iterator", "un contenidor buit o un iterador no vàlid"},
         Origin::run,
         "Error: attempt to "},
    Kind{"missing-element",
         Role::fault,
         {"un elemento que el string o el contenedor no tiene",
          "an element that the string or container does not have",
          "un element que l'string o el contenidor no té"},
         Origin::run,
         "Assertion '|: assertion * failed|std::out_of_range"},
    Kind{"exception",
         Role::fault,
         {"una excepción sin capturar, de tipo {}", "an uncaught exception of type {}",
          "una excepció sense capturar, de tipus {}"},
         Origin::run,
         "throwing an instance of '{}'|uncaught exception of type {}\n"},
    Kind{"outside-array",
         Role::fault,
         {"un acceso fuera de un array", "an access outside an array", "un accés fora d'un array"},
         Origin::run,
         "-buffer-"},
    Kind{"freed-memory",
         Role::fault,
         {"memoria que ya se ha liberado", "memory that is already freed",
          "memòria que ja s'ha alliberat"},
         Origin::run,
         "-use-after-"},
    Kind{"endless-recursion",
         Role::fault,
         {"la pila se ha llenado, porque esta recursión no termina",
          "the stack is full, because this recursion does not end",
          "la pila s'ha omplert, perquè aquesta recursió no acaba"},
         Origin::run,
         "stack-overflow*#200 "},
    Kind{"stack-overflow",
         Role::fault,
         {"las variables locales no caben en los 128 MB de Jutge.org",
          "the local variables do not fit in the 128 MB that Jutge.org gives",
          "les variables locals no caben en els 128 MB de Jutge.org"},
         Origin::run,
         "stack-overflow"},
    Kind{"division-by-zero",
         Role::fault,
         {"una división entre cero", "a division by zero", "una divisió per zero"},
         Origin::run,
         "division by zero"},
    Kind{"integer-overflow",
         Role::fault,
         {"un resultado que no cabe en su tipo", "a result too large for its type",
          "un resultat que no cap en el seu tipus"},
         Origin::run,
         "integer overflow"},
    Kind{"missing-return",
         Role::fault,
         {"la función acaba sin return", "the function ends without a return",
          "la funció acaba sense return"},
         Origin::run,
         "value-returning function"},
    Kind{"invalid-pointer",
         Role::fault,
         {"un puntero no válido", "an invalid pointer", "un punter no vàlid"},
         Origin::run,
         "null pointer|SEGV on"},
    Kind{"failed-check",
         Role::fault,
         {"una comprobación ha detenido el programa", "a check stopped the program",
          "una comprovació ha aturat el programa"},
         Origin::run,
         sanitizer_headlines},

    // The builds
    Kind{"uninitialised",
         Role::fault,
         {"la variable '{}' se lee sin inicializar\n"
          "Dale un valor al declararla.",
          "the variable '{}' is read while it is still uninitialised\n"
          "Give it a value where you declare it.",
          "la variable '{}' es llegeix sense inicialitzar\n"
          "Dona-li un valor en declarar-la."},
         Origin::compiler,
         "'{}' is used uninitialized [|'{}' is used uninitialized in |'{}' is uninitialized "
         "when|'{}' is used uninitialized whenever function|'{}' is used uninitialized whenever "
         "its decl"},
    Kind{"maybe-uninitialised",
         Role::note,
         {"puede que la variable '{}' se lea sin inicializar\n"
          "Dale un valor al declararla.",
          "the variable '{}' may be read while it is still uninitialised\n"
          "Give it a value where you declare it.",
          "potser la variable '{}' es llegeix sense inicialitzar\n"
          "Dona-li un valor en declarar-la."},
         Origin::compiler,
         "'{}' may be used uninitialized|'{}' may be uninitialized|'{}' is used uninitialized "
         "whenever"},
    Kind{"too-large",
         Role::fault,
         {"el programa ocupa más que los 128 MB de Jutge.org\n"
          "Busca un array global enorme.",
          "the program is larger than the 128 MB that Jutge.org gives\n"
          "Look for a huge global array.",
          "el programa ocupa més que els 128 MB de Jutge.org\n"
          "Busca un array global enorme."},
         Origin::compiler,
         "size limit exceeded"},
    Kind{"name-clash",
         Role::fault,
         {"un nombre choca con el código que Jutge.org añade al tuyo\n"
          "Cámbialo: ese código ya declara nombres como sync, read y pause.",
          "a name clashes with the code that Jutge.org appends to yours\n"
          "Rename it: that code already declares names such as sync, read and pause.",
          "un nom xoca amb el codi que Jutge.org afegeix al teu\n"
          "Canvia'l: aquell codi ja declara noms com sync, read i pause."}},
    Kind{"compile-error",
         Role::fault,
         {"el compilador no acepta este código", "the compiler does not accept this code",
          "el compilador no accepta aquest codi"},
         Origin::compiler,
         ""},
    Kind{
        "only-warnings",
        Role::detail,
        {"Solo son avisos, que P1++ trata como errores. Corrígelos o, si tu curso usa\notro "
         "compilador, "
         "indícalo: --compiler G++17.",
         "These are only warnings, which P1++ treats as errors. Mend them or, if your\ncourse uses "
         "another compiler, name it: --compiler G++17.",
         "Només són avisos, que P1++ tracta com a errors. Corregeix-los o, si el teu curs\nfa "
         "servir "
         "un "
         "altre compilador, indica'l: --compiler G++17."}},
    Kind{"source-encoding",
         Role::fault,
         {"el fichero no está en UTF-8\n"
          "Guárdalo en UTF-8 con tu editor.",
          "the file is not in UTF-8\n"
          "Save it as UTF-8 in your editor.",
          "el fitxer no està en UTF-8\n"
          "Desa'l en UTF-8 amb el teu editor."},
         Origin::compiler,
         "codec can't decode|Non-UTF-8|null bytes|encoding declaration"},
    Kind{"built-as",
         Role::detail,
         {"Compilado con g++ {} como lo hace {} en Jutge.org.",
          "Built with g++ {} as Jutge.org's {} does.",
          "Compilat amb g++ {} com ho fa {} a Jutge.org."}},
    Kind{"built-with-clang",
         Role::detail,
         {"Compilado con clang {}, imitando {} de Jutge.org.\n"
          "Jutge.org usa g++ y aún podría rechazarlo, por ejemplo si falta un #include.\n"
          "Para usar g++, instálalo (en un Mac: brew install gcc) y ponlo en CXX.",
          "Built with clang {}, set up to imitate Jutge.org's {}.\n"
          "Jutge.org uses g++ and may still refuse the source, as for a missing #include.\n"
          "To use g++, install it (on a Mac: brew install gcc) and name it in CXX.",
          "Compilat amb clang {}, imitant {} de Jutge.org.\n"
          "Jutge.org usa g++ i encara el podria rebutjar, per exemple si falta un #include.\n"
          "Per usar g++, instal·la'l (en un Mac: brew install gcc) i posa'l a CXX."}},
    Kind{"ran-python",
         Role::detail,
         {"Se han comprobado la sintaxis y la salida, con python3.",
          "Its syntax and its output were checked, with python3.",
          "Se n'han comprovat la sintaxi i la sortida, amb python3."}},
    Kind{"shebang-cr",
         Role::note,
         {"Nota: su línea #! acaba en CR (de Windows), así que no arranca por sí solo.",
          "Note: its #! line ends in CR (from Windows), so it cannot start by itself.",
          "Nota: la línia #! acaba en CR (de Windows), i per això no s'engega tot sol."}},
    Kind{"only-output",
         Role::detail,
         {"Solo se ha comprobado la salida de este programa. Con el código fuente se\ncomprueba "
          "más: "
          "barquitos test solution.cc",
          "Only this program's output was checked. Its source would be checked further:\nbarquitos "
          "test "
          "solution.cc",
          "Només s'ha comprovat la sortida d'aquest programa. Amb el codi font es\ncomproven més "
          "coses: "
          "barquitos test solution.cc"}},
    Kind{"checks-passed",
         Role::detail,
         {"Una segunda compilación, con comprobaciones, no ha hallado fallos en {} {}.",
          "A second build, with checks, found no fault in {} {}.",
          "Una segona compilació, amb comprovacions, no ha trobat cap errada en {} {}."}},
    Kind{"no-index-check",
         Role::note,
         {"Aquí no se han podido comprobar los índices de los vectores.\n"
          "Una lectura fuera del tablero puede pasar inadvertida.",
          "Vector indices could not be checked on this machine.\n"
          "A read off the board may go unnoticed.",
          "Aquí no s'han pogut comprovar els índexs dels vectors.\n"
          "Una lectura fora del tauler pot passar desapercebuda."}},
    Kind{"no-memory-check",
         Role::note,
         {"Aquí no se ha podido comprobar el uso de la memoria.\n"
          "Un acceso fuera de un array puede pasar inadvertido, y un fallo, no tener línea.",
          "The use of memory could not be checked on this machine.\n"
          "A read outside an array may go unnoticed, and a fault may have no line.",
          "Aquí no s'ha pogut comprovar l'ús de la memòria.\n"
          "Un accés fora d'un array pot passar desapercebut, i una errada, no tenir línia."}},
    Kind{"no-arithmetic-check",
         Role::note,
         {"Aquí no se han podido comprobar los cálculos.\n"
          "Un resultado que no cabe en su tipo puede pasar inadvertido.",
          "Arithmetic could not be checked on this machine.\n"
          "A result that is too large for its type may go unnoticed.",
          "Aquí no s'han pogut comprovar els càlculs.\n"
          "Un resultat que no cap en el seu tipus pot passar desapercebut."}},
    Kind{"no-uninitialised-check",
         Role::note,
         {"Aquí no se han podido buscar arrays sin inicializar.",
          "Uninitialised arrays could not be looked for on this machine.",
          "Aquí no s'han pogut buscar arrays sense inicialitzar."}},
    Kind{"no-memory-limit",
         Role::note,
         {"Este sistema no aplica el límite de memoria de Jutge.org, 128 MB.",
          "Jutge.org's memory limit, 128 MB, is not applied on this machine.",
          "Aquest sistema no aplica el límit de memòria de Jutge.org, 128 MB."}},
    Kind{"checks-stopped",
         Role::note,
         {"La compilación con comprobaciones no ha podido terminar aquí.\n"
          "Una lectura fuera del tablero puede pasar inadvertida.",
          "The build with checks could not finish on this machine.\n"
          "A read off the board may go unnoticed.",
          "La compilació amb comprovacions no ha pogut acabar aquí.\n"
          "Una lectura fora del tauler pot passar desapercebuda."}},
    Kind{"slow-loop",
         Role::note,
         {"con comprobaciones, este bucle no ha terminado, y han quedado a medias\n"
          "Asegúrate de que puede terminar: el compilador puede quitar un bucle sin fin.",
          "with checks, this loop did not end, so the checks were cut short\n"
          "Make sure that it can end: the compiler may remove an endless loop.",
          "amb comprovacions, aquest bucle no ha acabat, i han quedat a mitges\n"
          "Assegura't que pot acabar: el compilador pot treure un bucle sense fi."}},
    Kind{"loop-removed",
         Role::detail,
         {"El compilador puede quitar un bucle sin fin, así que Jutge.org quizá diga WA o EE.",
          "The compiler may remove an endless loop, so Jutge.org may say WA or EE instead.",
          "El compilador pot treure un bucle sense fi, i per això Jutge.org potser dirà WA o EE."}},
    Kind{"uninitialised-output",
         Role::fault,
         {"La salida depende de una variable sin inicializar.",
          "The output depends on an uninitialised variable.",
          "La sortida depèn d'una variable sense inicialitzar."}},
    Kind{"likely-cause",
         Role::detail,
         {"\n"
          "La causa más probable:",
          "\n"
          "The likely cause:",
          "\n"
          "La causa més probable:"}},
    Kind{"checked-differs",
         Role::note,
         {"Con comprobaciones da otra salida.\n"
          "Puede que dependa de algo que C++ no define, y que en Jutge.org falle.",
          "The build with checks gives another output.\n"
          "The program may rely on something that C++ leaves open, and fail on Jutge.org.",
          "Amb comprovacions dona una altra sortida.\n"
          "Potser depèn d'alguna cosa que C++ no defineix, i fallarà a Jutge.org."}},
    Kind{"fails-too",
         Role::detail,
         {"\nEE (error de ejecución) también, al compilarlo con comprobaciones:",
          "\nEE (execution error) too, in a build with checks:",
          "\nEE (error d'execució) també, en compilar-lo amb comprovacions:"}},
    Kind{"may-go-unnoticed",
         Role::detail,
         {"Este fallo no se ve en la salida. Jutge.org puede detectarlo o no.",
          "The output hides this fault. Jutge.org may or may not notice it.",
          "Aquesta errada no es veu a la sortida. Jutge.org la pot detectar o no."}},
};

}  // namespace barquitos
