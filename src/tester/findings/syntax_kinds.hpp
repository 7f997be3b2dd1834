// Compile errors in the form of the code. compile_kinds.hpp has those in its names and types.
#pragma once

#include "tester/findings/kind.hpp"

namespace barquitos::tester::kinds {

// The file
inline constexpr Kind empty_source =
    line_fault("empty-source", {"el fichero no tiene código\n¿Lo has guardado?",
                                "the file has no code in it\nHave you saved it?",
                                "el fitxer no té codi\nL'has desat?"});
inline constexpr Kind rich_text = line_fault(
    "rich-text",
    {"el fichero es un documento con formato\n"
     "Guárdalo como texto plano, con un editor de código.",
     "the file is a formatted document\nSave it as plain text, with a code editor.",
     "el fitxer és un document amb format\nDesa'l com a text pla, amb un editor de codi."});
inline constexpr Kind markdown_fence =
    line_fault("markdown-fence",
               {"esta marca de Markdown no es código\nBorra las líneas que empiezan por ```.",
                "this Markdown fence is not code\nDelete the lines that start with ```.",
                "aquesta marca de Markdown no és codi\nEsborra les línies que comencen per ```."});
inline constexpr Kind stray_character = line_fault(
    "stray-character",
    {"el carácter {} ({}) no es válido aquí\n"
     "Suele venir de pegar texto de un PDF. Cámbialo por uno normal, y busca más como él.",
     "the character {} ({}) is not valid here\n"
     "It often comes from text pasted from a PDF. Type a plain one, and look for more.",
     "el caràcter {} ({}) no és vàlid aquí\n"
     "Sol venir d'enganxar text d'un PDF. Canvia'l per un de normal, i busca'n més."},
    bad_character);
inline constexpr Kind invisible_character =
    line_fault("invisible-character",
               {"esta línea tiene un carácter invisible, {}\n"
                "Suele venir de pegar texto de un PDF. Vuelve a escribir la línea y sus espacios.",
                "this line has an invisible character, {}\n"
                "It often comes from text pasted from a PDF. Type the line and its spaces again.",
                "aquesta línia té un caràcter invisible, {}\n"
                "Sol venir d'enganxar text d'un PDF. Torna a escriure la línia i els seus espais."},
               bad_character);
inline constexpr Kind bad_directive = line_fault(
    "bad-directive",
    {"esta línea no es un #include válido\n"
     "Escribe #include <vector>. Un comentario empieza por //.",
     "this line is not a valid #include\nWrite #include <vector>. A comment starts with //.",
     "aquesta línia no és un #include vàlid\n"
     "Escriu #include <vector>. Un comentari comença per //."});

// Punctuation
inline constexpr Kind missing_semicolon =
    line_fault("missing-semicolon", {"parece que aquí falta un punto y coma (;)",
                                     "a semicolon (;) seems to be missing here",
                                     "sembla que aquí falta un punt i coma (;)"});
inline constexpr Kind missing_brace =
    line_fault("missing-brace", {"falta una llave de cierre, en esta línea o más arriba",
                                 "a closing brace is missing, on this line or above it",
                                 "falta una clau de tancament, en aquesta línia o més amunt"});
inline constexpr Kind nested_function = line_fault(
    "nested-function",
    {"esta función está definida dentro de otra\nSácala, y ponla encima de la función que la usa.",
     "this function is defined inside another\nMove it out, above the function that uses it.",
     "aquesta funció està definida dins d'una altra\nTreu-la, i posa-la a sobre de la funció que "
     "la fa servir."});
inline constexpr Kind extra_brace = line_fault(
    "extra-brace", {"sobra una llave de cierre o falta una de apertura, aquí o más arriba",
                    "there is a closing brace too many or an opening one too few, here or above",
                    "sobra una clau de tancament o en falta una d'obertura, aquí o més amunt"});
inline constexpr Kind unclosed_quote =
    line_fault("unclosed-quote", {"estas comillas no se cierran\nCiérralas en la misma línea.",
                                  "a quote is not closed\nClose it on the same line.",
                                  "aquestes cometes no es tanquen\nTanca-les a la mateixa línia."});
inline constexpr Kind unclosed_comment =
    line_fault("unclosed-comment", {"este comentario no se cierra\nAcábalo con */.",
                                    "this comment is not closed\nEnd it with */.",
                                    "aquest comentari no es tanca\nAcaba'l amb */."});
inline constexpr Kind unmatched_bracket =
    line_fault("unmatched-bracket",
               {"un '{}' de esta línea no tiene pareja\nEscribe su pareja, o quítalo.",
                "a '{}' on this line has no partner\nAdd its partner, or remove it.",
                "un '{}' d'aquesta línia no té parella\nEscriu la seva parella, o treu-lo."});
inline constexpr Kind text_in_single_quotes =
    line_fault("text-in-single-quotes",
               {"las comillas simples son para un solo carácter\n"
                "Un texto va entre dobles: \"hola\". El salto de línea es '\\n'.",
                "single quotes hold only one character\n"
                "A text takes double quotes: \"hello\". A newline is '\\n'.",
                "les cometes simples són per a un sol caràcter\n"
                "Un text va entre dobles: \"hola\". El salt de línia és '\\n'."},
               real_bug);
inline constexpr Kind call_parentheses = line_fault(
    "call-parentheses",
    {"a esta llamada le faltan los paréntesis\nEscribe v.size() en C++, o print(x) en Python.",
     "this call lacks its parentheses\nWrite v.size() in C++, or print(x) in Python.",
     "a aquesta crida li falten els parèntesis\nEscriu v.size() en C++, o print(x) en Python."});

// cin and cout
inline constexpr Kind wrong_arrows =
    line_fault("wrong-arrows", {"las flechas están mal\nEscribe cin >> x y cout << x.",
                                "the arrows are wrong\nWrite cin >> x and cout << x.",
                                "les fletxes estan malament\nEscriu cin >> x i cout << x."});
inline constexpr Kind missing_arrows = line_fault(
    "missing-arrows",
    {"falta un << o un >>\nPon uno antes de cada valor: cout << a << b, o cin >> a >> b.",
     "a << or a >> is missing\nPut one before each value: cout << a << b, or cin >> a >> b.",
     "falta un << o un >>\nPosa'n un abans de cada valor: cout << a << b, o cin >> a >> b."},
    real_bug);
inline constexpr Kind reads_endl = line_fault(
    "reads-endl", {"endl es solo para cout\nQuítalo: cin ya se salta los saltos de línea.",
                   "endl is only for cout\nRemove it: cin skips line ends by itself.",
                   "endl només és per a cout\nTreu-lo: cin ja se salta els salts de línia."});
inline constexpr Kind printed_condition = line_fault(
    "printed-condition",
    {"cout toma solo el principio de esta expresión\n"
     "Ponla entre paréntesis: cout << (a ? b : c).",
     "cout takes only the start of this expression\nPut it in parentheses: cout << (a ? b : c).",
     "cout només pren el principi d'aquesta expressió\n"
     "Posa-la entre parèntesis: cout << (a ? b : c)."},
    real_bug);
inline constexpr Kind whole_vector =
    line_fault("whole-vector",
               {"cin y cout no admiten un vector entero\nRecorre sus elementos con un bucle.",
                "cin and cout do not take a whole vector\nGo through its elements with a loop.",
                "cin i cout no admeten un vector sencer\nRecorre els seus elements amb un bucle."});

// Conditions and loops
inline constexpr Kind for_semicolons = line_fault(
    "for-semicolons",
    {"las tres partes de un for se separan con ;\nEscribe for (int i = 0; i < n; ++i).",
     "the three parts of a for need semicolons between them\nWrite for (int i = 0; i < n; ++i).",
     "les tres parts d'un for se separen amb ;\nEscriu for (int i = 0; i < n; ++i)."});
inline constexpr Kind stray_semicolon =
    line_fault("stray-semicolon",
               {"el ; tras el paréntesis deja fuera el cuerpo\nQuítalo.",
                "the ; after the parenthesis cuts off the body\nRemove it.",
                "el ; després del parèntesi deixa fora el cos\nTreu-lo."},
               real_bug);
inline constexpr Kind unbraced_body = line_fault(
    "unbraced-body",
    {"solo la primera instrucción pertenece a este if o bucle\nPon su cuerpo entre llaves.",
     "only the first statement belongs to this if or loop\nPut braces around its body.",
     "només la primera instrucció pertany a aquest if o bucle\nPosa el seu cos entre claus."},
    real_bug);
inline constexpr Kind else_without_if = line_fault(
    "else-without-if", {"este else no sigue a ningún if\n"
                        "Pon el cuerpo del if entre llaves, sin ; tras su condición.",
                        "this else does not follow an if\n"
                        "Put braces around the body of the if, and no ; after its condition.",
                        "aquest else no segueix cap if\n"
                        "Posa el cos de l'if entre claus, sense ; després de la condició."});
inline constexpr Kind else_condition =
    line_fault("else-condition", {"else no lleva condición\nEscribe else if (...), o solo else.",
                                  "else takes no condition\nWrite else if (...), or just else.",
                                  "else no porta condició\nEscriu else if (...), o només else."});
inline constexpr Kind bare_condition = line_fault(
    "bare-condition", {"toda la condición va entre paréntesis\nEscribe if (a and b).",
                       "the whole condition needs parentheses around it\nWrite if (a and b).",
                       "tota la condició va entre parèntesis\nEscriu if (a and b)."});
inline constexpr Kind chained_comparison =
    line_fault("chained-comparison",
               {"cada comparación necesita sus dos lados\nEscribe 0 <= i and i < 10.",
                "each comparison needs its own two sides\nWrite 0 <= i and i < 10.",
                "cada comparació necessita els seus dos costats\nEscriu 0 <= i and i < 10."},
               real_bug);
inline constexpr Kind misspelt_comparison = line_fault(
    "misspelt-comparison",
    {"esta comparación está mal escrita\nEscribe <=, >=, == o !=, sin espacio en medio.",
     "this comparison is misspelt\nWrite <=, >=, == or !=, with no space inside.",
     "aquesta comparació està mal escrita\nEscriu <=, >=, == o !=, sense espai al mig."});
inline constexpr Kind comparison_as_assignment =
    line_fault("comparison-as-assignment",
               {"== compara, y no cambia nada\nPara asignar, escribe =.",
                "== compares, and changes nothing\nTo assign, write =.",
                "== compara, i no canvia res\nPer assignar, escriu =."},
               real_bug);
inline constexpr Kind break_outside_loop = line_fault(
    "break-outside-loop",
    {"break y continue solo van dentro de un bucle\nPara salir de una función, escribe return.",
     "break and continue work only inside a loop\nTo leave a function, write return.",
     "break i continue només van dins d'un bucle\nPer sortir d'una funció, escriu return."});
inline constexpr Kind python_word =
    line_fault("python-word", {"'{}' es de Python\nEn C++ se escribe true, false y else if.",
                               "'{}' belongs to Python\nIn C++, write true, false and else if.",
                               "'{}' és de Python\nEn C++ s'escriu true, false i else if."});

// Python
inline constexpr Kind cpp_in_python = line_fault(
    "cpp-in-python",
    {"esta línea tiene algo de C++\nEn Python se escribe elif, and, or, not, x += 1.",
     "this line has some C++ in it\nIn Python, write elif, and, or, not, x += 1.",
     "aquesta línia té alguna cosa de C++\nEn Python s'escriu elif, and, or, not, x += 1."});
inline constexpr Kind f_string = line_fault(
    "f-string",
    {"el Python 3.11 de Jutge.org no puede leer lo que hay entre las llaves de esta "
     "f-string\nEntre las llaves no puede haber \\, #, saltos de línea ni comillas iguales a las "
     "de fuera.\nGuarda antes el valor en una variable, y escribe solo su nombre: f\"{valor}\".",
     "Jutge.org's Python 3.11 cannot read what is between the braces of this f-string\nBetween the "
     "braces there can be no \\, no #, no line break, and no quote like the outer ones.\nPut the "
     "value in a variable first, and write only its name: f\"{value}\".",
     "el Python 3.11 de Jutge.org no pot llegir el que hi ha entre les claus d'aquesta "
     "f-string\nEntre les claus no hi pot haver \\, #, salts de línia ni cometes iguals a les de "
     "fora.\nDesa abans el valor en una variable, i escriu-ne només el nom: f\"{valor}\"."});
inline constexpr Kind missing_colon = line_fault(
    "missing-colon",
    {"faltan los dos puntos\nAcaba la línea con :", "a colon is missing\nEnd the line with :",
     "falten els dos punts\nAcaba la línia amb :"});
inline constexpr Kind wrong_indentation = line_fault(
    "wrong-indentation",
    {"esta línea está mal sangrada\nTras unos dos puntos, sangra todo el bloque por igual.",
     "this line is indented wrongly\nAfter a colon, indent the whole block by the same amount.",
     "aquesta línia està mal sagnada\nDesprés de dos punts, sagna tot el bloc igual."});
inline constexpr Kind tabs_and_spaces = line_fault(
    "tabs-and-spaces", {"la sangría mezcla tabuladores y espacios\nUsa solo espacios.",
                        "the indentation mixes tabs and spaces\nUse only spaces.",
                        "el sagnat barreja tabuladors i espais\nFes servir només espais."});

}  // namespace barquitos::tester::kinds
