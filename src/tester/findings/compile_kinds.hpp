// Compile errors in names, types and the build. syntax_kinds.hpp has those in the form of the code.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::tester::kinds {

inline constexpr Kind missing_header =
    line_fault("missing-header",
               {"Jutge.org no tiene la cabecera '{}'\n"
                "Entrega un solo fichero, que incluya solo cabeceras estándar, como <iostream>.",
                "Jutge.org does not have the header '{}'\n"
                "Hand in one file that includes only standard headers, such as <iostream>.",
                "Jutge.org no té la capçalera '{}'\n"
                "Lliura un sol fitxer, que només inclogui capçaleres estàndard, com <iostream>."});
inline constexpr Kind undeclared_name =
    line_fault("undeclared-name",
               {"el nombre '{}' no está declarado\nUn nombre se tiene que declarar antes de "
                "usarlo, y escribirse siempre igual.",
                "the name '{}' is not declared\nA name must be declared before it is used, and "
                "always be spelt the same.",
                "el nom '{}' no està declarat\nUn nom s'ha de declarar abans de fer-lo servir, i "
                "s'ha d'escriure sempre igual."},
               self_contained);
inline constexpr Kind misspelt_name = line_fault(
    undeclared_name.name,
    {"el nombre '{}' no está declarado\nEl compilador sugiere '{}'. Las mayúsculas cuentan.",
     "the name '{}' is not declared\nThe compiler suggests '{}'. Capital letters matter.",
     "el nom '{}' no està declarat\nEl compilador suggereix '{}'. Les majúscules compten."},
    self_contained);
inline constexpr Kind out_of_scope = line_fault(
    "out-of-scope",
    {"'{}' no existe aquí, sino desde la línea {} hasta el final de su bucle o bloque\n"
     "Declárala en esta función, fuera de ese bloque, o pásala como parámetro.",
     "'{}' does not exist here, only from line {} to the end of its loop or block\n"
     "Declare it in this function, outside that block, or pass it as a parameter.",
     "'{}' no existeix aquí, sinó des de la línia {} fins al final del seu bucle o bloc\n"
     "Declara-la en aquesta funció, fora d'aquell bloc, o passa-la com a paràmetre."},
    self_contained);
inline constexpr Kind defined_below =
    line_fault("defined-below",
               {"la función '{}' se define más abajo, en la línea {}\n"
                "Ponla antes de la función que la usa.",
                "the function '{}' is defined further down, on line {}\n"
                "Move it above the function that uses it.",
                "la funció '{}' es defineix més avall, a la línia {}\n"
                "Posa-la abans de la funció que la usa."},
               self_contained);
inline constexpr Kind never_defined =
    line_fault("never-defined", {"la función '{}' se declara, pero no se define\n"
                                 "Escribe su cuerpo, con los mismos parámetros.",
                                 "the function '{}' is declared, but never defined\n"
                                 "Write its body, with the same parameters.",
                                 "la funció '{}' es declara, però no es defineix\n"
                                 "Escriu-ne el cos, amb els mateixos paràmetres."});
inline constexpr Kind declared_twice = line_fault(
    "declared-twice",
    {"este nombre ya está declarado\n"
     "Para volver a usarlo, no repitas su tipo. Si es otra cosa, cámbiale el nombre.",
     "this name is already declared\n"
     "To use it again, leave out its type. If it is something else, rename it.",
     "aquest nom ja està declarat\n"
     "Per tornar-lo a usar, no en repeteixis el tipus. Si és una altra cosa, canvia-li el nom."});
inline constexpr Kind library_clash = line_fault(
    "library-clash",
    {"la biblioteca estándar también tiene un '{}', y aquí no se sabe cuál de los dos es\nCambia "
     "el nombre del tuyo.",
     "the standard library also has a '{}', so this could mean either\nGive yours another name.",
     "la biblioteca estàndard també té un '{}', i aquí no se sap quin dels dos és\nCanvia el nom "
     "del teu."});
inline constexpr Kind hidden_function =
    line_fault("hidden-function", {"la variable '{}' oculta la función del mismo nombre\nCambia el "
                                   "nombre de la variable, que aparece en la línea {}.",
                                   "the variable '{}' hides the function of the same name\nRename "
                                   "the variable, which is on line {}.",
                                   "la variable '{}' amaga la funció del mateix nom\nCanvia el nom "
                                   "de la variable, que apareix a la línia {}."});
inline constexpr Kind missing_type = line_fault(
    "missing-type",
    {"aquí falta un tipo\nCada función y cada parámetro llevan el suyo: int f(int a, int b).",
     "a type is missing here\n"
     "Each function and each parameter needs its own: int f(int a, int b).",
     "aquí falta un tipus\nCada funció i cada paràmetre porten el seu: int f(int a, int b)."});
inline constexpr Kind type_in_call = line_fault(
    "type-in-call",
    {"aquí hay un tipo donde solo cabe un valor\nUna llamada no lleva tipos: f(tablero, fila).",
     "there is a type here, where only a value can go\n"
     "A call has no types in it: f(board, row).",
     "aquí hi ha un tipus on només hi cap un valor\nUna crida no porta tipus: f(tauler, fila)."});
inline constexpr Kind wrong_arguments = line_fault(
    "wrong-arguments", {"los argumentos de esta llamada no encajan con la función\n"
                        "Pasa uno por cada parámetro, en su orden y de su tipo.",
                        "the arguments of this call do not fit the function\n"
                        "Pass one for each parameter, in the same order and of the same type.",
                        "els arguments d'aquesta crida no encaixen amb la funció\n"
                        "Passa'n un per cada paràmetre, en el seu ordre i del seu tipus."});
inline constexpr Kind cell_by_reference =
    line_fault("cell-by-reference",
               {"una casilla de un vector<bool> no se puede pasar ni tomar por referencia\nPara "
                "leerla, quita el &. Para cambiarla, usa sus índices: t[i][j] = true.",
                "a cell of a vector<bool> cannot be passed or taken by reference\nTo read it, "
                "leave out the &. To change it, use its indices: board[i][j] = true.",
                "una casella d'un vector<bool> no es pot passar ni prendre per referència\nPer "
                "llegir-la, treu el &. Per canviar-la, usa'n els índexs: t[i][j] = true."});
inline constexpr Kind wrong_return = line_fault(
    "wrong-return", {"este return no encaja con el tipo de su función\n"
                     "Una función void no devuelve nada, y las demás tienen que devolver un valor.",
                     "this return does not fit the type of its function\n"
                     "A void function returns nothing, and any other must return a value.",
                     "aquest return no encaixa amb el tipus de la funció\n"
                     "Una funció void no retorna res, i les altres han de retornar un valor."});
inline constexpr Kind no_such_member = line_fault(
    "no-such-member", {"este tipo no tiene ningún '{}'\nUn vector tiene size() y push_back().",
                       "this type has no member called '{}'\nA vector has size() and push_back().",
                       "aquest tipus no té cap '{}'\nUn vector té size() i push_back()."});
inline constexpr Kind two_indices =
    line_fault("two-indices",
               {"una casilla lleva dos índices, cada uno con sus corchetes\nEscribe t[i][j].",
                "a cell takes two indices, each in its own brackets\nWrite board[i][j].",
                "una casella porta dos índexs, cadascun amb els seus claudàtors\nEscriu t[i][j]."});
inline constexpr Kind board_rows = line_fault(
    "board-rows", {"un vector de vectores no se crea así\nEscribe t(10, vector<bool>(10)).",
                   "a vector of vectors is not made this way\nWrite board(10, vector<bool>(10)).",
                   "un vector de vectors no es crea així\nEscriu t(10, vector<bool>(10))."});
inline constexpr Kind typedef_backwards = line_fault(
    "typedef-backwards",
    {"este typedef está al revés\nEl nombre va al final: typedef vector<vector<bool>> Tablero;",
     "this typedef is backwards\nThe name goes last: typedef vector<vector<bool>> Board;",
     "aquest typedef està al revés\nEl nom va al final: typedef vector<vector<bool>> Tauler;"});
inline constexpr Kind missing_include =
    line_fault("missing-include", {"para usar '{}' hace falta #include <{}> al principio",
                                   "to use '{}', write #include <{}> at the top",
                                   "per usar '{}' cal #include <{}> al principi"});
inline constexpr Kind missing_namespace = line_fault(
    "missing-namespace", {"para usar '{}' hace falta using namespace std; tras los #include",
                          "to use '{}', write using namespace std; after the #include lines",
                          "per usar '{}' cal using namespace std; després dels #include"});
inline constexpr Kind no_main = line_fault(
    "no-main", {"el programa no tiene la función main\nEscríbela así, en minúsculas: int main()",
                "the program has no function called main\n"
                "Write it like this, in small letters: int main()",
                "el programa no té la funció main\nEscriu-la així, en minúscules: int main()"});
inline constexpr Kind void_main = line_fault("void-main", {"main tiene que devolver int\n"
                                                           "Escríbela así: int main()",
                                                           "main must return int\n"
                                                           "Write it like this: int main()",
                                                           "main ha de retornar int\n"
                                                           "Escriu-la així: int main()"});
inline constexpr Kind redefined_int =
    line_fault("redefined-int",
               {"#define int cambia también main y el código que Jutge.org añade al tuyo\n"
                "Quita esa línea.",
                "#define int also changes main, and the code that Jutge.org appends to yours\n"
                "Remove that line.",
                "#define int també canvia main i el codi que Jutge.org afegeix al teu\n"
                "Treu aquesta línia."});
inline constexpr Kind char_as_string =
    line_fault("char-as-string", {"aquí se mezcla un char con un texto entre comillas dobles\n"
                                  "Un solo carácter va entre comillas simples, como 'h'.",
                                  "this mixes a char with a text in double quotes\n"
                                  "A single character goes in single quotes, as in 'h'.",
                                  "aquí es barreja un char amb un text entre cometes dobles\n"
                                  "Un sol caràcter va entre cometes simples, com 'h'."});
inline constexpr Kind string_as_char =
    line_fault("string-as-char", {"aquí se usa un string como si fuera un char\nDecláralo como "
                                  "char, o toma su primer carácter con [0].",
                                  "this uses a string as if it were a char\nDeclare it as a char, "
                                  "or take its first character with [0].",
                                  "aquí s'usa un string com si fos un char\nDeclara'l com a char, "
                                  "o pren-ne el primer caràcter amb [0]."});
inline constexpr Kind and_with_or =
    line_fault("and-with-or", {"esta condición mezcla and y or sin paréntesis\n"
                               "Pon entre paréntesis lo que une el and.",
                               "this condition mixes and with or, and has no parentheses\n"
                               "Put parentheses around the part that uses and.",
                               "aquesta condició barreja and i or sense parèntesis\n"
                               "Posa entre parèntesis el que uneix l'and."});
inline constexpr Kind write_to_const =
    line_fault("write-to-const",
               {"aquí se modifica algo que no puede cambiar, como un parámetro const\n"
                "Si la función tiene que modificarlo, quita const y pásalo con &.",
                "this changes something that cannot change, such as a const parameter\n"
                "If the function must change it, remove const and pass it with &.",
                "aquí es modifica una cosa que no pot canviar, com un paràmetre const\n"
                "Si la funció l'ha de modificar, treu const i passa'l amb &."},
               self_contained);
inline constexpr Kind unused = line_fault(
    "unused", {"'{}' no se usa nunca\nÚsalo o bórralo.", "'{}' is never used\nUse it or remove it.",
               "'{}' no es fa servir mai\nFes-lo servir o esborra'l."});
inline constexpr Kind several_unused =
    line_fault(unused.name, {"{} no se usan nunca\nÚsalos o bórralos. Un parámetro que aún no "
                             "necesitas puede ir sin nombre.",
                             "{} are never used\nUse them or remove them. A parameter that you do "
                             "not need yet can go without a name.",
                             "{} no es fan servir mai\nFes-los servir o esborra'ls. Un paràmetre "
                             "que encara no et cal pot anar sense nom."});
inline constexpr Kind shadowed = line_fault(
    "shadowed", {"este nombre oculta otro igual, declarado más arriba\nCambia uno de los dos.",
                 "this name hides another like it, declared further up\nRename one of the two.",
                 "aquest nom n'amaga un altre d'igual, declarat més amunt\nCanvia'n un dels dos."});
inline constexpr Kind no_return =
    line_fault("no-return",
               {"esta función puede acabar sin return\nAñade un return para todos los casos.",
                "this function can end without a return\nAdd a return for every case.",
                "aquesta funció pot acabar sense return\nAfegeix un return per a tots els casos."},
               real_bug);
inline constexpr Kind assignment_as_condition =
    line_fault("assignment-as-condition",
               {"esta condición asigna con =, y para comparar hace falta ==",
                "this condition assigns with =, but comparing takes ==",
                "aquesta condició assigna amb =, i per comparar cal =="},
               real_bug);
inline constexpr Kind uninitialised =
    line_fault("uninitialised",
               {"la variable '{}' se lee sin inicializar\nDale un valor al declararla.",
                "the variable '{}' is read while it is still uninitialised\n"
                "Give it a value where you declare it.",
                "la variable '{}' es llegeix sense inicialitzar\nDona-li un valor en declarar-la."},
               reads_unset | real_bug);
inline constexpr Kind maybe_uninitialised = note(
    "maybe-uninitialised",
    {"puede que la variable '{}' se lea sin inicializar\nDale un valor al declararla.",
     "the variable '{}' may be read while it is still uninitialised\n"
     "Give it a value where you declare it.",
     "potser la variable '{}' es llegeix sense inicialitzar\nDona-li un valor en declarar-la."},
    has_place | reads_unset | real_bug);
inline constexpr Kind too_large =
    line_fault("too-large", {"el programa ocupa más que los 128 MB de Jutge.org\nLos arrays "
                             "globales cuentan en ese tamaño.",
                             "the program is larger than the 128 MB that Jutge.org gives\nGlobal "
                             "arrays count towards that size.",
                             "el programa ocupa més que els 128 MB de Jutge.org\nEls arrays "
                             "globals compten en aquesta mida."});
inline constexpr Kind name_clash = line_fault(
    "name-clash", {"un nombre choca con el código que Jutge.org añade al tuyo\n"
                   "Cámbialo: ese código ya declara nombres como sync, read y pause.",
                   "a name clashes with the code that Jutge.org appends to yours\n"
                   "Rename it: that code already declares names such as sync, read and pause.",
                   "un nom xoca amb el codi que Jutge.org afegeix al teu\n"
                   "Canvia'l: aquell codi ja declara noms com sync, read i pause."});
inline constexpr Kind compile_error =
    line_fault("compile-error",
               {"el compilador no acepta este código", "the compiler does not accept this code",
                "el compilador no accepta aquest codi"});
inline constexpr Kind only_warnings =
    detail("only-warnings",
           {"P1++ no admite estos avisos, así que corrígelos.\n"
            "Si tu curso usa otro compilador, indícalo, por ejemplo con --compiler G++17.",
            "P1++ refuses a program that has these warnings, so fix them.\n"
            "If your course uses another compiler, name it, as in --compiler G++17.",
            "P1++ no admet aquests avisos, així que corregeix-los.\n"
            "Si el teu curs fa servir un altre compilador, indica'l: --compiler G++17."});
inline constexpr Kind refused_by_clang = detail(
    "refused-by-clang", {"Esto lo dice clang. Jutge.org usa g++, que quizá lo acepte.",
                         "That is what clang says. Jutge.org uses g++, which may accept the code.",
                         "Això ho diu clang. Jutge.org fa servir g++, que potser ho acceptarà."});
inline constexpr Kind source_encoding = line_fault(
    "source-encoding",
    {"el fichero no está en UTF-8\nPuede estar en UTF-16 o en Latin-1. Guárdalo en UTF-8 con "
     "tu editor.",
     "the file is not in UTF-8\nIt may be in UTF-16 or Latin-1. Save it as UTF-8 in your "
     "editor.",
     "el fitxer no està en UTF-8\nPot estar en UTF-16 o en Latin-1. Desa'l en UTF-8 amb el "
     "teu editor."},
    on_any_input);

}  // namespace barquitos::tester::kinds
