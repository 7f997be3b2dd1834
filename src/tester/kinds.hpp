// Every kind of finding. docs/architecture.md says how to add one.
#pragma once

#include <array>

#include "tester/finding.hpp"

namespace barquitos::catalogue {

constexpr Sign in_source(std::string_view patterns) { return {Origin::source, patterns}; }
constexpr Sign in_run(std::string_view patterns) { return {Origin::run, patterns}; }
constexpr Sign in_compiler(std::string_view patterns = {}) { return {Origin::compiler, patterns}; }

constexpr Kind fault(std::string_view name, Message sentence, Sign sign = {}) {
    return {name, Role::fault, sentence, sign};
}
constexpr Kind note(std::string_view name, Message sentence, Sign sign = {}) {
    return {name, Role::note, sentence, sign};
}
constexpr Kind detail(std::string_view name, Message sentence) {
    return {name, Role::detail, sentence, {}};
}

// A sentence's first line must make sense alone, since a class's table shows no more of it. If a
// compiler or a run shows it, it follows "solution.cc:12: " and so starts with a small letter.
constexpr std::array kinds = {
    // The output
    fault("wrong-line", {"La línea {} de la salida es distinta.", "Line {} of the output differs.",
                         "La línia {} de la sortida és diferent."}),
    fault("missed-hit",
          {"Un disparo que toca un barco sale como agua.", "A hit is answered as a miss.",
           "Un tret que toca un vaixell surt com a aigua."}),
    fault("wrong-distance",
          {"Una distancia es incorrecta.", "A distance is wrong.", "Una distància és incorrecta."}),
    detail("wrong-answer-file",
           {"La distancia de tu línea es la buena; la del fichero de respuesta, no.",
            "The line found has the right distance; the one expected does not.",
            "La distància de la teva línia és la bona; la del fitxer de resposta, no."}),
    fault("no-output", {"El programa no ha escrito nada.", "The program printed nothing.",
                        "El programa no ha escrit res."}),
    fault("wrote-a-file",
          {"Ha escrito en el fichero {}, y no en la salida estándar.\n"
           "Si usas freopen, quítalo: Jutge.org define _JUDGE_, pero no ONLINE_JUDGE.",
           "It wrote to the file {}, and not to standard output.\n"
           "If you use freopen, remove it: Jutge.org defines _JUDGE_, and not ONLINE_JUDGE.",
           "Ha escrit al fitxer {}, i no a la sortida estàndard.\n"
           "Si uses freopen, treu-lo: Jutge.org defineix _JUDGE_, però no ONLINE_JUDGE."}),
    fault("reads-past-the-end",
          {"El programa sigue después de que se acabe la entrada.\n"
           "En C++, lee con while (cin >> fila >> columna), y no con while (true) ni con eof().",
           "The program goes on after the input has ended.\n"
           "In C++, read with while (cin >> row >> column), not with while (true) or eof().",
           "El programa continua després que s'acabi l'entrada.\n"
           "En C++, llegeix amb while (cin >> fila >> columna), i no amb while (true) ni eof()."}),
    fault(
        "mixed-editions",
        {"La salida mezcla dos ediciones: {} y {}.\n"
         "Copia todas las respuestas del mismo enunciado.",
         "The output mixes two editions: {} and {}.\nCopy all the answers from the same statement.",
         "La sortida barreja dues edicions: {} i {}.\n"
         "Copia totes les respostes del mateix enunciat."}),
    detail("worse-line",
           {"Aunque se corrijan los espacios y las mayúsculas, queda este fallo:",
            "Even with the spaces and capital letters fixed, this fault remains:",
            "Encara que es corregeixin els espais i les majúscules, queda aquesta errada:"}),
    fault("spacing-or-case", {"Solo fallan los espacios, los saltos de línea o las mayúsculas.",
                              "Only white space or letter case is wrong.",
                              "Només fallen els espais, els salts de línia o les majúscules."}),
    fault("invalid-character", {"La línea {} de la salida contiene {}.\n"
                                "Jutge.org solo admite texto ASCII, sin tildes.",
                                "Line {} of the output has {}.\n"
                                "Jutge.org takes only ASCII text, with no accents.",
                                "La línia {} de la sortida conté {}.\n"
                                "Jutge.org només admet text ASCII, sense accents."}),
    detail("windows-text", {"Nota: se ha ignorado lo que añade Windows ({}{}).",
                            "Note: ignored what Windows adds ({}{}).",
                            "Nota: s'ha ignorat el que hi afegeix Windows ({}{})."}),
    detail("output-cut", {"Nota: la salida se ha cortado 1 MiB después de donde debía acabar.",
                          "Note: the output was cut 1 MiB past the right answer's length.",
                          "Nota: la sortida s'ha tallat 1 MiB després d'on havia d'acabar."}),

    // Habits that work at home and fail on Jutge.org. They are shown only beside a failure.
    note("uses-freopen",
         {"El código usa freopen.\n"
          "Quítalo: en Jutge.org no hay ficheros, y se define _JUDGE_, no ONLINE_JUDGE.",
          "The source uses freopen.\n"
          "Remove it: Jutge.org has no files, and it defines _JUDGE_, not ONLINE_JUDGE.",
          "El codi fa servir freopen.\n"
          "Treu-lo: a Jutge.org no hi ha fitxers, i s'hi defineix _JUDGE_, no ONLINE_JUDGE."},
         in_source("freopen(|freopen (")),
    note("printf-and-cout",
         {"El código usa printf y cout a la vez.\n"
          "En Jutge.org, lo que escriben sale en otro orden. Usa solo uno de los dos.",
          "The source uses both printf and cout.\n"
          "On Jutge.org, their output comes out in another order. Use only one of them.",
          "El codi fa servir printf i cout alhora.\n"
          "A Jutge.org, el que escriuen surt en un altre ordre. Fes-ne servir només un."},
         in_source("printf(*cout|cout*printf(")),
    note("scanf-and-cin",
         {"El código usa scanf y cin a la vez.\n"
          "En Jutge.org, el primero que lee se queda toda la entrada. Usa solo uno de los dos.",
          "The source uses both scanf and cin.\n"
          "On Jutge.org, the first one to read takes all the input. Use only one of them.",
          "El codi fa servir scanf i cin alhora.\n"
          "A Jutge.org, el primer que llegeix es queda tota l'entrada. Fes-ne servir només un."},
         in_source("scanf(*cin >>|scanf(*cin>>|cin >>*scanf(|cin>>*scanf(")),

    // The edition
    detail("edition-asked", {"Idioma: {}, como pide --lang.", "Language: {}, as --lang asks.",
                             "Llengua: {}, com demana --lang."}),
    detail("edition-seen", {"Idioma: {}, según la salida.", "Language: {}, taken from the output.",
                            "Llengua: {}, segons la sortida."}),
    detail("edition-assumed", {"Idioma: {}, porque la salida no indica ninguno.",
                               "Language: {}, as the output has no hit or miss word.",
                               "Llengua: {}, perquè la sortida no n'indica cap."}),
    detail("answer-file", {"Comparado con {}.", "Compared with {}.", "Comparat amb {}."}),
    note("other-edition",
         {"La salida es de otra edición: añade --lang {} para juzgarla como tal.",
          "The output is in another edition: add --lang {} to judge it as that.",
          "La sortida és d'una altra edició: afegeix --lang {} per jutjar-la com a tal."}),

    // How a run ends
    fault("crash", {"El programa ha abortado (el sistema dice «{}»).", "The program crashed: {}.",
                    "El programa ha avortat (el sistema diu «{}»)."}),
    fault("time-limit", {"El programa no ha terminado a tiempo (--time-limit).",
                         "The program did not end within --time-limit.",
                         "El programa no ha acabat a temps (--time-limit)."}),
    fault("endless-output",
          {"El programa no deja de escribir.", "The program's output does not end.",
           "El programa no para d'escriure."}),
    note("may-miss-the-end",
         {"¿Se detiene cuando se acaba la entrada?", "Does it stop at the end of the input?",
          "S'atura quan s'acaba l'entrada?"}),
    fault("python-memory", {"El programa ha superado el límite de memoria, 512 MB.",
                            "The program passed the memory limit, 512 MB.",
                            "El programa ha superat el límit de memòria, 512 MB."}),
    note("maybe-out-of-memory",
         {"Puede que necesite más de los 128 MB de memoria que da Jutge.org.",
          "It may need more than the 128 MB of memory that Jutge.org gives.",
          "Potser necessita més dels 128 MB de memòria que dona Jutge.org."}),
    note("exit-status",
         {"Ha terminado con el código de salida {}, que Jutge.org no tiene en cuenta.",
          "It ended with exit status {}, which Jutge.org does not count.",
          "Ha acabat amb el codi de sortida {}, que Jutge.org no té en compte."}),
    detail("standard-error", {"Su salida de error acaba así:", "Its standard error ends with:",
                              "La seva sortida d'error acaba així:"}),
    detail("sanitizer-report",
           {"El informe del sanitizer:", "The sanitizer's report:", "L'informe del sanitizer:"}),

    // What a check or a library says of a fault, the most telling first
    fault("endless-loop",
          {"este bucle no termina", "this loop does not end", "aquest bucle no acaba"},
          in_run("barquitos: endless loop")),
    // Those indices are the bytes that a checked build fills new memory with.
    fault("uninitialised-value",
          {"aquí se lee una variable sin inicializar", "an uninitialised variable is read here",
           "aquí es llegeix una variable sense inicialitzar"},
          in_run("not a valid value|index -168430|index -14316557|index -10947955")),
    fault("out-of-memory",
          {"hace falta más memoria que los 128 MB de Jutge.org",
           "this needs more memory than the 128 MB that Jutge.org gives",
           "cal més memòria que els 128 MB de Jutge.org"},
          in_run("std::bad_alloc|requested allocation size")),
    fault("vector-index",
          {"índice {} en un vector de tamaño {}\n"
           "El índice tiene que ser menor que el tamaño, y no puede ser negativo.",
           "index {} in a vector of {}\n"
           "An index must be less than the number of elements, and not negative.",
           "índex {} en un vector de mida {}\n"
           "L'índex ha de ser més petit que la mida, i no pot ser negatiu."},
          in_run("out-of-bounds index {},*holds {}elements|"
                 "__n (which is {})*size() (which is {})")),
    fault("array-index",
          {"índice {} en un array de tamaño {}\n"
           "El índice tiene que ser menor que el tamaño, y no puede ser negativo.",
           "index {} in an array of {}\n"
           "An index must be less than the number of elements, and not negative.",
           "índex {} en un array de mida {}\n"
           "L'índex ha de ser més petit que la mida, i no pot ser negatiu."},
          in_run("runtime error: index {} *[{}]")),
    fault(
        "invalid-iterator",
        {"un contenedor vacío o un iterador no válido", "an empty container or an invalid iterator",
         "un contenidor buit o un iterador no vàlid"},
        in_run("Error: attempt to ")),
    fault("missing-element",
          {"un elemento que el string o el contenedor no tiene",
           "an element that the string or container does not have",
           "un element que l'string o el contenidor no té"},
          in_run("Assertion '|: assertion * failed|std::out_of_range")),
    fault("exception",
          {"una excepción sin capturar, de tipo {}", "an uncaught exception of type {}",
           "una excepció sense capturar, de tipus {}"},
          in_run("throwing an instance of '{}'|uncaught exception of type {}\n")),
    fault("outside-array",
          {"un acceso fuera de un array", "an access outside an array", "un accés fora d'un array"},
          in_run("-buffer-")),
    fault("freed-memory",
          {"memoria que ya se ha liberado", "memory that is already freed",
           "memòria que ja s'ha alliberat"},
          in_run("-use-after-")),
    fault("endless-recursion",
          {"la pila se ha llenado, porque esta recursión no termina",
           "the stack is full, because this recursion does not end",
           "la pila s'ha omplert, perquè aquesta recursió no acaba"},
          in_run("stack-overflow*#200 ")),
    fault("stack-overflow",
          {"las variables locales no caben en los 128 MB de Jutge.org",
           "the local variables do not fit in the 128 MB that Jutge.org gives",
           "les variables locals no caben en els 128 MB de Jutge.org"},
          in_run("stack-overflow")),
    fault("division-by-zero",
          {"una división entre cero", "a division by zero", "una divisió per zero"},
          in_run("division by zero")),
    fault("integer-overflow",
          {"un resultado que no cabe en su tipo", "a result too large for its type",
           "un resultat que no cap en el seu tipus"},
          in_run("integer overflow")),
    fault("missing-return",
          {"la función acaba sin return", "the function ends without a return",
           "la funció acaba sense return"},
          in_run("value-returning function")),
    fault("invalid-pointer", {"un puntero no válido", "an invalid pointer", "un punter no vàlid"},
          in_run("null pointer|SEGV on")),
    fault("failed-check",
          {"una comprobación ha detenido el programa", "a check stopped the program",
           "una comprovació ha aturat el programa"},
          in_run(sanitizer_headlines)),

    // The builds
    fault("stray-character",
          {"el carácter {} ({}) no es válido aquí\n"
           "Suele venir de pegar texto de un PDF. Cámbialo por uno normal, y busca más como él.",
           "the character {} ({}) is not valid here\n"
           "It often comes from text pasted from a PDF. Type a plain one, and look for more.",
           "el caràcter {} ({}) no és vàlid aquí\n"
           "Sol venir d'enganxar text d'un PDF. Canvia'l per un de normal, i busca'n més."},
          in_compiler("extended character|stray '\\|character <U+|Unicode character|non-ASCII|"
                      "not valid UTF-8|universal character")),
    fault("invisible-character",
          {"esta línea tiene un carácter invisible, {}\n"
           "Suele venir de pegar texto de un PDF. Vuelve a escribir la línea y sus espacios.",
           "this line has an invisible character, {}\n"
           "It often comes from text pasted from a PDF. Type the line and its spaces again.",
           "aquesta línia té un caràcter invisible, {}\n"
           "Sol venir d'enganxar text d'un PDF. Torna a escriure la línia i els seus espais."},
          in_compiler()),
    fault("missing-header",
          {"Jutge.org no tiene la cabecera '{}'\n"
           "Entrega un solo fichero, que incluya solo cabeceras estándar, como <iostream>.",
           "Jutge.org does not have the header '{}'\n"
           "Hand in one file that includes only standard headers, such as <iostream>.",
           "Jutge.org no té la capçalera '{}'\n"
           "Lliura un sol fitxer, que només inclogui capçaleres estàndard, com <iostream>."},
          in_compiler("error: {}: No such file|error: '{}' file not found")),
    fault("missing-semicolon",
          {"parece que aquí falta un punto y coma (;)", "a semicolon (;) seems to be missing here",
           "sembla que aquí falta un punt i coma (;)"},
          in_compiler("expected ';'|expected ',' or ';'|expected initializer before|"
                      "invalid declarator before")),
    fault("missing-brace",
          {"falta una llave de cierre, en esta línea o más arriba",
           "a closing brace is missing, on this line or above it",
           "falta una clau de tancament, en aquesta línia o més amunt"},
          in_compiler("expected '}'|definition is not allowed here")),
    fault("extra-brace",
          {"sobra una llave de cierre o falta una de apertura, aquí o más arriba",
           "there is a closing brace too many or an opening one too few, here or above",
           "sobra una clau de tancament o en falta una d'obertura, aquí o més amunt"},
          in_compiler("expected declaration before '}'|extraneous closing brace")),
    fault("undeclared-name",
          {"el nombre '{}' no está declarado\n"
           "Comprueba cómo lo has escrito, y decláralo antes de usarlo.",
           "the name '{}' is not declared\nCheck its spelling, and declare it before you use it.",
           "el nom '{}' no està declarat\n"
           "Comprova com l'has escrit, i declara'l abans de fer-lo servir."},
          in_compiler("'{}' was not declared|'{}' has not been declared|'{}' does not name a|"
                      "'{}' is not a member of 'std'|undeclared identifier '{}'|"
                      "unknown type name '{}'|no template named '{}'|"
                      "no member named '{}' in namespace|undefined template 'std::{}<|"
                      "aka 'const {}<*does not provide a subscript|"
                      "aka '{}<*does not provide a subscript")),
    fault("missing-include",
          {"para usar '{}' hace falta #include <{}> al principio",
           "to use '{}', write #include <{}> at the top",
           "per usar '{}' cal #include <{}> al principi"},
          in_compiler()),
    fault("missing-namespace",
          {"para usar '{}' hace falta using namespace std; tras los #include",
           "to use '{}', write using namespace std; after the #include lines",
           "per usar '{}' cal using namespace std; després dels #include"},
          in_compiler()),
    fault("no-main",
          {"el programa no tiene la función main\nEscríbela así, en minúsculas: int main()",
           "the program has no function called main\n"
           "Write it like this, in small letters: int main()",
           "el programa no té la funció main\nEscriu-la així, en minúscules: int main()"},
          in_compiler(
              "reference to `main'|reference to `WinMain|symbol: main|_main*referenced from")),
    fault("void-main",
          {"main tiene que devolver int\n"
           "Escríbela así: int main()",
           "main must return int\n"
           "Write it like this: int main()",
           "main ha de retornar int\n"
           "Escriu-la així: int main()"},
          in_compiler("main' must return")),
    fault("redefined-int",
          {"#define int cambia también main y el código que Jutge.org añade al tuyo\n"
           "Quita esa línea.",
           "#define int also changes main, and the code that Jutge.org appends to yours\n"
           "Remove that line.",
           "#define int també canvia main i el codi que Jutge.org afegeix al teu\n"
           "Treu aquesta línia."},
          in_compiler()),
    fault("char-as-string",
          {"aquí se compara un char con un texto entre comillas dobles\n"
           "Un solo carácter va entre comillas simples, como 'h'.",
           "this compares a char with a text in double quotes\n"
           "A single character goes in single quotes, as in 'h'.",
           "aquí es compara un char amb un text entre cometes dobles\n"
           "Un sol caràcter va entre cometes simples, com 'h'."},
          in_compiler("comparison between pointer and integer")),
    fault("and-with-or",
          {"esta condición mezcla and y or sin paréntesis\n"
           "Pon entre paréntesis lo que une el and.",
           "this condition mixes and with or, and has no parentheses\n"
           "Put parentheses around the part that uses and.",
           "aquesta condició barreja and i or sense parèntesis\n"
           "Posa entre parèntesis el que uneix l'and."},
          in_compiler("'&&' within")),
    fault("write-to-const",
          {"aquí se modifica algo que no puede cambiar, como un parámetro const\n"
           "Si la función tiene que modificarlo, quita const y pásalo con &.",
           "this changes something that cannot change, such as a const parameter\n"
           "If the function must change it, remove const and pass it with &.",
           "aquí es modifica una cosa que no pot canviar, com un paràmetre const\n"
           "Si la funció l'ha de modificar, treu const i passa'l amb &."},
          in_compiler("of read-only|in read-only|discards qualifiers|lvalue required as left|"
                      "const-qualified|returns a const value|not marked const|lose const qualifier|"
                      "no match for 'operator>>'*' and 'const |istream*and 'const |"
                      "no viable overloaded '='*const_reference")),
    fault("unused",
          {"'{}' no se usa nunca\nÚsalo o bórralo.", "'{}' is never used\nUse it or remove it.",
           "'{}' no es fa servir mai\nFes-lo servir o esborra'l."},
          in_compiler("unused variable '{}'|unused parameter '{}'|'{}' set but not used|"
                      "'{}' defined but not used|unused typedef '{}'")),
    fault("shadowed",
          {"este nombre oculta otro igual, declarado más arriba\nCambia uno de los dos.",
           "this name hides another like it, declared further up\nRename one of the two.",
           "aquest nom n'amaga un altre d'igual, declarat més amunt\nCanvia'n un dels dos."},
          in_compiler(" shadows ")),
    fault("no-return",
          {"esta función puede acabar sin return\nAñade un return para todos los casos.",
           "this function can end without a return\nAdd a return for every case.",
           "aquesta funció pot acabar sense return\nAfegeix un return per a tots els casos."},
          in_compiler("end of non-void function|no return statement|does not return a value")),
    fault("assignment-as-condition",
          {"esta condición asigna con =, y para comparar hace falta ==",
           "this condition assigns with =, but comparing takes ==",
           "aquesta condició assigna amb =, i per comparar cal =="},
          in_compiler("assignment used as truth value|assignment as a condition")),
    fault("uninitialised",
          {"la variable '{}' se lee sin inicializar\nDale un valor al declararla.",
           "the variable '{}' is read while it is still uninitialised\n"
           "Give it a value where you declare it.",
           "la variable '{}' es llegeix sense inicialitzar\nDona-li un valor en declarar-la."},
          in_compiler("'{}' is used uninitialized [|'{}' is used uninitialized in |"
                      "'{}' is uninitialized when|'{}' is used uninitialized whenever function|"
                      "'{}' is used uninitialized whenever its decl")),
    note(
        "maybe-uninitialised",
        {"puede que la variable '{}' se lea sin inicializar\nDale un valor al declararla.",
         "the variable '{}' may be read while it is still uninitialised\n"
         "Give it a value where you declare it.",
         "potser la variable '{}' es llegeix sense inicialitzar\nDona-li un valor en declarar-la."},
        in_compiler("'{}' may be used uninitialized|'{}' may be uninitialized|"
                    "'{}' is used uninitialized whenever")),
    fault("too-large",
          {"el programa ocupa más que los 128 MB de Jutge.org\nBusca un array global enorme.",
           "the program is larger than the 128 MB that Jutge.org gives\n"
           "Look for a huge global array.",
           "el programa ocupa més que els 128 MB de Jutge.org\nBusca un array global enorme."},
          in_compiler()),
    fault("name-clash",
          {"un nombre choca con el código que Jutge.org añade al tuyo\n"
           "Cámbialo: ese código ya declara nombres como sync, read y pause.",
           "a name clashes with the code that Jutge.org appends to yours\n"
           "Rename it: that code already declares names such as sync, read and pause.",
           "un nom xoca amb el codi que Jutge.org afegeix al teu\n"
           "Canvia'l: aquell codi ja declara noms com sync, read i pause."}),
    fault("compile-error",
          {"el compilador no acepta este código", "the compiler does not accept this code",
           "el compilador no accepta aquest codi"},
          in_compiler()),
    detail("only-warnings",
           {"P1++ no admite estos avisos, así que corrígelos.\n"
            "Si tu curso usa otro compilador, indícalo, por ejemplo con --compiler G++17.",
            "P1++ refuses a program that has these warnings, so fix them.\n"
            "If your course uses another compiler, name it, as in --compiler G++17.",
            "P1++ no admet aquests avisos, així que corregeix-los.\n"
            "Si el teu curs fa servir un altre compilador, indica'l: --compiler G++17."}),
    detail("refused-by-clang",
           {"Esto lo dice clang. Jutge.org usa g++, que quizá lo acepte.",
            "That is what clang says. Jutge.org uses g++, which may accept the code.",
            "Això ho diu clang. Jutge.org fa servir g++, que potser ho acceptarà."}),
    fault("source-encoding",
          {"el fichero no está en UTF-8\nPuede estar en UTF-16 o en Latin-1. Guárdalo en UTF-8 con "
           "tu editor.",
           "the file is not in UTF-8\nIt may be in UTF-16 or Latin-1. Save it as UTF-8 in your "
           "editor.",
           "el fitxer no està en UTF-8\nPot estar en UTF-16 o en Latin-1. Desa'l en UTF-8 amb el "
           "teu editor."},
          in_compiler("codec can't decode|Non-UTF-8|null bytes|encoding declaration")),
    detail("built-as", {"Compilado con g++ {} como lo hace {} en Jutge.org.",
                        "Built with g++ {} as Jutge.org's {} does.",
                        "Compilat amb g++ {} com ho fa {} a Jutge.org."}),
    detail("built-with-clang",
           {"Compilado con clang {}, imitando {} de Jutge.org.\n"
            "Jutge.org usa g++ y aún podría rechazarlo, por ejemplo si falta un #include.\n"
            "Para usar g++, instálalo (en un Mac: brew install gcc) y ponlo en CXX.",
            "Built with clang {}, set up to imitate Jutge.org's {}.\n"
            "Jutge.org uses g++ and may still refuse the source, as for a missing #include.\n"
            "To use g++, install it (on a Mac: brew install gcc) and name it in CXX.",
            "Compilat amb clang {}, imitant {} de Jutge.org.\n"
            "Jutge.org usa g++ i encara el podria rebutjar, per exemple si falta un #include.\n"
            "Per usar g++, instal·la'l (en un Mac: brew install gcc) i posa'l a CXX."}),
    detail("ran-python", {"Se han comprobado la sintaxis y la salida, con python3.",
                          "Its syntax and its output were checked, with python3.",
                          "Se n'han comprovat la sintaxi i la sortida, amb python3."}),
    note("shebang-cr",
         {"Nota: su línea #! acaba en CR (de Windows), así que no arranca por sí solo.",
          "Note: its #! line ends in CR (from Windows), so it cannot start by itself.",
          "Nota: la línia #! acaba en CR (de Windows), i per això no s'engega tot sol."}),
    detail("only-output",
           {"Solo se ha comprobado la salida de este programa. Con el código fuente se\n"
            "comprueba más: barquitos test solution.cc",
            "Only this program's output was checked. Its source would be checked further:\n"
            "barquitos test solution.cc",
            "Només s'ha comprovat la sortida d'aquest programa. Amb el codi font es\n"
            "comproven més coses: barquitos test solution.cc"}),
    detail("checks-passed",
           {"Una segunda prueba ha buscado fallos ocultos en {} {}, y no ha hallado ninguno.",
            "A second test looked for hidden faults in {} {}, and found none.",
            "Una segona prova ha buscat errades amagades en {} {}, i no n'ha trobat cap."}),
    note("no-index-check", {"Aquí no se han podido comprobar los índices de los vectores.\n"
                            "Una lectura fuera del tablero puede pasar inadvertida.",
                            "Vector indices could not be checked on this machine.\n"
                            "A read off the board may go unnoticed.",
                            "Aquí no s'han pogut comprovar els índexs dels vectors.\n"
                            "Una lectura fora del tauler pot passar desapercebuda."}),
    note("no-memory-check",
         {"Aquí no se ha podido comprobar el uso de la memoria.\n"
          "Un acceso fuera de un array puede pasar inadvertido, y un fallo, no tener línea.",
          "The use of memory could not be checked on this machine.\n"
          "A read outside an array may go unnoticed, and a fault may have no line.",
          "Aquí no s'ha pogut comprovar l'ús de la memòria.\n"
          "Un accés fora d'un array pot passar desapercebut, i una errada, no tenir línia."}),
    note("no-arithmetic-check",
         {"Aquí no se han podido comprobar los cálculos.\n"
          "Un resultado que no cabe en su tipo puede pasar inadvertido.",
          "Arithmetic could not be checked on this machine.\n"
          "A result that is too large for its type may go unnoticed.",
          "Aquí no s'han pogut comprovar els càlculs.\n"
          "Un resultat que no cap en el seu tipus pot passar desapercebut."}),
    note("no-uninitialised-check", {"Aquí no se han podido buscar arrays sin inicializar.",
                                    "Uninitialised arrays could not be looked for on this machine.",
                                    "Aquí no s'han pogut buscar arrays sense inicialitzar."}),
    note("no-memory-limit", {"Este sistema no aplica el límite de memoria de Jutge.org, 128 MB.",
                             "Jutge.org's memory limit, 128 MB, is not applied on this machine.",
                             "Aquest sistema no aplica el límit de memòria de Jutge.org, 128 MB."}),
    note("checks-stopped", {"La búsqueda de fallos ocultos no ha podido terminar aquí.\n"
                            "Una lectura fuera del tablero puede pasar inadvertida.",
                            "The test for hidden faults could not finish on this machine.\n"
                            "A read off the board may go unnoticed.",
                            "La cerca d'errades amagades no ha pogut acabar aquí.\n"
                            "Una lectura fora del tauler pot passar desapercebuda."}),
    note("slow-loop",
         {"al buscar fallos ocultos, este bucle no ha terminado\n"
          "Asegúrate de que puede terminar: el compilador puede quitar un bucle sin fin.",
          "in the test for hidden faults, this loop did not end\n"
          "Make sure that it can end: the compiler may remove an endless loop.",
          "en buscar errades amagades, aquest bucle no ha acabat\n"
          "Assegura't que pot acabar: el compilador pot treure un bucle sense fi."}),
    detail(
        "loop-removed",
        {"El compilador puede quitar un bucle sin fin, así que Jutge.org quizá diga WA o EE.",
         "The compiler may remove an endless loop, so Jutge.org may say WA or EE instead.",
         "El compilador pot treure un bucle sense fi, i per això Jutge.org potser dirà WA o EE."}),
    fault("uninitialised-output", {"La salida depende de una variable sin inicializar.",
                                   "The output depends on an uninitialised variable.",
                                   "La sortida depèn d'una variable sense inicialitzar."}),
    detail("likely-cause",
           {"\nLa causa más probable:", "\nThe likely cause:", "\nLa causa més probable:"}),
    note("checked-differs",
         {"Al buscar fallos ocultos, el programa da otra salida.\n"
          "Puede que dependa de algo que C++ no define, y que en Jutge.org falle.",
          "In the test for hidden faults, the program gives another output.\n"
          "It may rely on something that C++ leaves open, and fail on Jutge.org.",
          "En buscar errades amagades, el programa dona una altra sortida.\n"
          "Potser depèn d'alguna cosa que C++ no defineix, i fallarà a Jutge.org."}),
    detail("fails-too", {"\n"
                         "Además, tiene un EE (error de ejecución):",
                         "\n"
                         "It also has an EE (execution error):",
                         "\n"
                         "A més, té un EE (error d'execució):"}),
    note("may-go-unnoticed", {"La salida es correcta, pero solo por casualidad.\n"
                              "Jutge.org puede detectar este fallo o no.",
                              "The output is right, but only by luck.\n"
                              "Jutge.org may or may not notice this fault.",
                              "La sortida és correcta, però només per casualitat.\n"
                              "Jutge.org pot detectar aquesta errada o no."}),

    // What the statement grades
    note("no-typedef", {"Falta el typedef que pide el enunciado.\n"
                        "Escribe esto antes de tus funciones: typedef vector<vector<bool>> {};",
                        "The typedef that the statement demands is missing.\n"
                        "Write this above your functions: typedef vector<vector<bool>> {};",
                        "Falta el typedef que demana l'enunciat.\n"
                        "Escriu això abans de les funcions: typedef vector<vector<bool>> {};"}),
    note("cheap-miss",
         {"Eficiencia: muy bien, cuesta poco a cualquier distancia.\n"
          "Un disparo al agua cuesta {} pasos con el barco a distancia 1, y {} a distancia 4.\n"
          "Es menos que recorrer el tablero, como al calcular las distancias una sola vez.",
          "Efficiency: well done, a miss is cheap at both distances.\n"
          "A miss takes {} steps when the nearest ship is 1 away, and {} when it is 4 away.\n"
          "That is less than a pass over the board, as when distances are computed once.",
          "Eficiència: molt bé, costa poc a qualsevol distància.\n"
          "Un tret a l'aigua costa {} passos amb el vaixell a distància 1, i {} a distància 4.\n"
          "És menys que recórrer el tauler, com quan es calculen les distàncies un sol cop."}),
    note("searches-outward",
         {"Eficiencia: bien, cuesta menos cuanto más cerca está el barco.\n"
          "Un disparo al agua cuesta {} pasos con el barco a distancia 1, y {} a distancia 4.\n"
          "Es lo que pasa al buscar desde el disparo hacia fuera y parar en el primer barco.",
          "Efficiency: good, a miss costs less when a ship is near.\n"
          "A miss takes {} steps when the nearest ship is 1 away, and {} when it is 4 away.\n"
          "That is usual for a search that goes outward and stops at the first ship.",
          "Eficiència: bé, costa menys com més a prop és el vaixell.\n"
          "Un tret a l'aigua costa {} passos amb el vaixell a distància 1, i {} a distància 4.\n"
          "És el que passa en buscar des del tret cap enfora i parar al primer vaixell."}),
    note("scans-the-board",
         {"Eficiencia: aun junto a un barco, cuesta como recorrer buena parte del tablero.\n"
          "Un disparo al agua cuesta {} pasos con el barco a distancia 1, y {} a distancia 4.\n"
          "Busca desde el disparo hacia fuera, sin leer ni copiar todo el tablero.",
          "Efficiency: even beside a ship, a miss costs a scan of much of the board.\n"
          "A miss takes {} steps when the nearest ship is 1 away, and {} when it is 4 away.\n"
          "Search outward from the shot, without reading or copying the whole board.",
          "Eficiència: ni que el vaixell sigui al costat, costa com recórrer mig tauler o més.\n"
          "Un tret a l'aigua costa {} passos amb el vaixell a distància 1, i {} a distància 4.\n"
          "Busca des del tret cap enfora, sense llegir ni copiar tot el tauler."}),
    note("costly-miss",
         {"Eficiencia: aun junto a un barco, cuesta como recorrer el tablero varias veces.\n"
          "Un disparo al agua cuesta {} pasos con el barco a distancia 1, y {} a distancia 4.\n"
          "Mira si pasas el tablero sin const &, o si repites un cálculo en cada disparo.",
          "Efficiency: even beside a ship, a miss costs several passes over the board.\n"
          "A miss takes {} steps when the nearest ship is 1 away, and {} when it is 4 away.\n"
          "Look for a board passed without const &, or for data built again for each shot.",
          "Eficiència: ni que el vaixell sigui al costat, costa com recórrer el tauler diverses "
          "vegades.\n"
          "Un tret a l'aigua costa {} passos amb el vaixell a distància 1, i {} a distància 4.\n"
          "Mira si passes el tauler sense const &, o si repeteixes un càlcul a cada tret."}),
    note("efficiency-not-measured",
         {"No se ha medido la eficiencia: aquí no se han podido contar los pasos.",
          "Efficiency was not measured, because the steps could not be counted here.",
          "No s'ha mesurat l'eficiència: aquí no s'han pogut comptar els passos."}),
};

}  // namespace barquitos::catalogue
