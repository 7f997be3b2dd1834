// Sources with the compile errors that beginners make most.
#pragma once

#include <string>
#include <vector>

#include "support/kinds.hpp"

namespace barquitos::tester {

struct BeginnerError {
    const Kind& kind;
    int line;  // 0 for none
    std::string source;
    std::string part = "\n";  // of the report
};

inline void require_explained(const std::string& report, const std::string& name,
                              const BeginnerError& error) {
    const std::string place =
        error.line == 0 ? "Cause: " : name + ':' + std::to_string(error.line) + ": ";
    // A source with only warnings is run too, and what that shows comes above them.
    const std::string errors = report.substr(0, report.find("\nTo run the same test"));
    CHECK_THAT(errors, StartsWith("CE (compilation error)\n\n") && Has("\n\n" + place) &&
                           Says(error.kind) && Has(error.part) && !Has("solution."));
    CHECK(has_part(report, "--compiler") == has_part(error.part, "--compiler"));
    CHECK(newlines_in(errors.substr(std::min(errors.rfind("\n\n" + place), errors.size()))) <= 12);
}

inline const std::string usual_includes = "#include <iostream>\n#include <vector>\n";

// The code starts on line 4.
inline std::string after_includes(const std::string& code) {
    return usual_includes + "using namespace std;\n" + code + '\n';
}

// The code is on line 5.
inline std::string in_main(const std::string& code) {
    return after_includes("int main() {\n" + code + "\n}");
}

inline const std::vector<BeginnerError> beginner_errors = {
    {kinds::missing_semicolon, 5, in_main("\tint x = 3\n\n// a comment\n\tcout << x;")},
    {kinds::missing_semicolon, 5, in_main("cout << 1\ncout << 2;")},
    {kinds::missing_brace, 6, after_includes("void f() {\nif (cin) {}\nint main() {}")},
    {kinds::extra_brace, 6, in_main("if (cin) cout << 1; }\ncout << 2;\nreturn 0;")},
    {kinds::undeclared_name, 5, in_main("Tablro t;\nt[0] = 1;\nTablro u;"), "'Tablro'"},
    {kinds::missing_include, 3,
     "#include <vector>\nusing namespace std;\nint main() { cout << endl; }",
     "#include <iostream>"},
    {kinds::missing_include, 2, "#include <iostream>\nint main() { std::queue<int> q; }",
     "#include <queue>"},
    {kinds::missing_namespace, 2,
     "#include <vector>\ntypedef vector<bool> Row;\nint main() { Row r; }"},
    {kinds::missing_include, 3,
     "#include <iostream>\nusing namespace std;\ntypedef vector<bool> Row; bool f(const Row& r) { "
     "return r[0]; }",
     "#include <vector>"},
    {kinds::missing_semicolon, 4,
     after_includes("struct Ship { int length; }\n\ntypedef vector<bool> Row;")},
    {kinds::assignment_as_condition, 5, in_main("int x = 1; if (x > 0 and x = 2) return x;")},
    {kinds::char_as_string, 5, in_main("char way = 'h'; return way == \"h\";")},
    {kinds::and_with_or, 5, in_main("return cin or cout and cerr;"), "--compiler G++17"},
    {kinds::redefined_int, 1, "#define int long long\nint main() {}"},
    {kinds::no_main, 0, "int Main() { return 0; }"},
    {kinds::no_main, 0, "int Main() {}"},
    {kinds::missing_namespace, 3,
     "#include <iostream>\n// using namespace std;\nint main() { cout << 1; }"},
    {kinds::void_main, 2, "// #define int long\nvoid main() {}"},
    {kinds::void_main, 1, "void main() {}"},
    {kinds::write_to_const, 4,
     after_includes("void f(const vector<bool>& t) { t[0] = true; }\nint main() {}")},
    {kinds::write_to_const, 4, after_includes("void f(const int& n) { cin >> n; }\nint main() {}")},
    {kinds::missing_header, 1, "#include <conio.h>\nint main() {}", "'conio.h'"},
    {kinds::stray_character, 5, in_main("cout << “hola” << endl;\ncout << ‘a’;"), "“ (U+201C)"},
    {kinds::stray_character, 5, in_main("int a\xF1o = 1;"), "ñ (U+00F1)"},
    {kinds::stray_character, 5, in_main("cout << \"éééééé\" << más;"), "á (U+00E1)"},
    {kinds::invisible_character, 5, in_main("\u00A0\u00A0int x = 1;\n\u00A0return x;"), "U+00A0"},
    {kinds::unused, 5, in_main("int spare;"), "--compiler G++17"},
    {kinds::shadowed, 6, in_main("int x = 1;\n{ int x = 2; cout << x; }\nreturn x;"),
     "--compiler G++17"},
    {kinds::uninitialised, 5, in_main("int x;\nreturn x;")},
    {kinds::no_return, 4, after_includes("int f(int n) { if (n) return 1; }\nint main() {}")},
    {kinds::assignment_as_condition, 6, in_main("int x = 1;\nif (x = cin.get()) return x;")},
    {kinds::empty_source, 0, " // soon\n"},
    {kinds::rich_text, 0, R"({\rtf1\ansi int main() \{\}})"},
    {kinds::markdown_fence, 1, "```cpp\nint main() {}\n```\n"},
    {kinds::bad_directive, 1, "#include vector\nint main() {}"},
    {kinds::unclosed_quote, 5, in_main("cout << \"hola << endl;")},
    {kinds::unclosed_comment, 5, in_main("/* hola")},
    {kinds::unmatched_bracket, 5, in_main("if (cin { cout << \")\"; }")},
    {kinds::text_in_single_quotes, 5, in_main("cout << 'hola!';")},
    {kinds::call_parentheses, 5, in_main("vector<vector<bool>> t; int i = 0; return i < t.size;")},
    {kinds::wrong_arrows, 5, in_main("int x; cin << x;")},
    {kinds::wrong_arrows, 5, in_main("cout << \"más allá, aquí\" >> 2;")},
    {kinds::wrong_arrows, 5, in_main("cout << 1 >> endl;")},
    {kinds::reads_endl, 5, in_main("int x; cin >> x >> endl;")},
    {kinds::missing_arrows, 5, in_main("int row = 1, column = 2; cout << row column;")},
    {kinds::missing_arrows, 5, in_main("int a = 0, b = 0; cin >> a, b;")},
    {kinds::printed_condition, 5, in_main("int x = 1; cout << x ? 'X' : '.';")},
    {kinds::whole_vector, 5, in_main("vector<vector<bool>> t; int i = 0; cout << i << t;")},
    {kinds::for_semicolons, 5, in_main("for (int i = 0, i < 9, ++i) cout << i;")},
    {kinds::stray_semicolon, 5, in_main("if (cin); { cout << 1; }")},
    {kinds::stray_semicolon, 5, in_main("for (int i = 0; i < 9; ++i);\ncout << i;")},
    {kinds::unbraced_body, 5, in_main("if (cin)\n\tcout << 1;\n        cout << 2;")},
    {kinds::else_without_if, 6, in_main("if (cin) { cout << 1; };\nelse cout << 2;")},
    {kinds::else_condition, 5, in_main("if (cin) {} else (cout) { return 1; }")},
    {kinds::bare_condition, 5, in_main("if cin { return 1; }")},
    {kinds::chained_comparison, 5, in_main("int i = cin.get(); return 0 <= i < 10;")},
    {kinds::misspelt_comparison, 5, in_main("int i = 1; return i =< 9;")},
    {kinds::comparison_as_assignment, 5, in_main("int i = 1; i == 2; return i;")},
    {kinds::comparison_as_assignment, 5, in_main("vector<bool> row(1); row[0] == true;")},
    {kinds::break_outside_loop, 5, in_main("break;")},
    {kinds::python_word, 5, in_main("return True;"), "'True'"},
    {kinds::misspelt_name, 5, in_main("int distance_left = 1; return distance_lft;"),
     "suggests 'distance_left'"},
    {kinds::out_of_scope, 6, in_main("for (int i = 0; i < 9; ++i) {}\nreturn i;"), "from line 5"},
    {kinds::out_of_scope, 6, in_main("{ vector<int> map(1); }\nreturn map[0];"), "'map'"},
    {kinds::out_of_scope, 6, in_main("{ bool set = cin.get(); }\nif (set) return 1;"), "'set'"},
    {kinds::out_of_scope, 6, in_main("{ int stack = cin.get(); }\nreturn stack < 3;"), "'stack'"},
    {kinds::undeclared_name, 5, in_main("return deque[0];"), "'deque'"},
    {kinds::undeclared_name, 6,
     in_main("if (cin and\ncin.get() == columna) return 0;\ncout << (1));"), "'columna'"},
    {kinds::cell_by_reference, 5,
     after_includes("void f(bool& b) { b = true; }\nint main() { vector<bool> t(1); f(t[0]); }")},
    {kinds::cell_by_reference, 5, in_main("vector<bool> t(1); for (bool& b : t) b = true;")},
    {kinds::cell_by_reference, 5, in_main("vector<bool> t(1); for (auto& b : t) b = true;")},
    {kinds::defined_below, 4,
     after_includes("int main() { return nearest(); }\nint nearest() { return 1; }"),
     "down, on line 5"},
    {kinds::never_defined, 4,
     after_includes("int nearest(int);\nint main() { return nearest(1); }"), "function 'nearest'"},
    {kinds::nested_function, 5, in_main("int twice(int n) { return 2 * n; }")},
    {kinds::library_clash, 5, after_includes("const int size = 10;\nint main() { return size; }"),
     "'size'"},
    {kinds::hidden_function, 6, in_main("int min = 10;\nreturn min(min, 2);"), "on line 5"},
    {kinds::declared_twice, 6, in_main("int i = 1;\nint i = 2;")},
    {kinds::missing_type, 4,
     after_includes("int f(int row, column) { return row; }\nint main() {}")},
    {kinds::type_in_call, 5,
     after_includes(
         "int f(int a, int b) { return a + b; }\nint main() { return f(int a, int b); }")},
    {kinds::wrong_arguments, 5,
     after_includes("int f(int a, int b) { return a + b; }\nint main() { return f(1); }")},
    {kinds::wrong_arguments, 5,
     after_includes("int f(int a, int b) { return a + b; }\nint main() { return f(\"a\", 1); }")},
    {kinds::defined_below, 5,
     after_includes("struct Cell {};\nint main() { return distance(Cell(), Cell()); }\nint "
                    "distance(Cell, Cell) { return 0; }")},
    {kinds::wrong_return, 4, after_includes("void f() { return 1; }\nint main() {}")},
    {kinds::no_such_member, 5, in_main("vector<vector<bool>> t; int i = 0; return i + t.length();"),
     "called 'length'"},
    {kinds::two_indices, 5, in_main("vector<vector<bool>> t; int i = 0; cout << t[i, i];")},
    {kinds::board_rows, 5, in_main("vector<vector<bool>> t(10, 10);")},
    {kinds::typedef_backwards, 4,
     after_includes("typedef Tablero vector<vector<bool>>;\nint main() {}")},
    {kinds::stray_semicolon, 1, "int main();\n{\n}"},
    {kinds::string_as_char, 5, in_main("string way; return way == 'h';")},
    {kinds::unmatched_bracket, 4, after_includes("typedef vector<vector<bool> Tablero;"), "'<'"},
    {kinds::compile_error, 5, in_main("cout << 1\n    \" agua!\";")},
    {kinds::compile_error, 5, in_main("int x = 1; x - 1 = 2;")},
    {kinds::no_main, 1, "int main {\nif (1) {}\nreturn 0;\n}"},
    {kinds::compile_error, 5, in_main("int x = 1 y = 2;")},
    {kinds::compile_error, 5, in_main("struct {} s; int x; if (cin >> x) cout << s;")},
};

inline const std::vector<BeginnerError> python_errors = {
    {kinds::cpp_in_python, 3, "if 1:\n    pass\nelse if 2:\n    pass"},
    {kinds::cpp_in_python, 1, "x = 7 // 2 == 0 && 1"},
    {kinds::cpp_in_python, 2, "# it's /* here\nx = 1 && 1"},
    {kinds::missing_colon, 2, "x = 1\nif x  # here:\n    pass"},
    {kinds::missing_colon, 4, "'''\n```\n'''\nif 1\n    pass"},
    {kinds::wrong_indentation, 2, "if 1:\nx"},
    {kinds::tabs_and_spaces, 3, "if 1:\n\tx\n        y"},
    {kinds::unmatched_bracket, 2, "\nprint(\n"},
    {kinds::unclosed_quote, 1, "print(\"a)"},
    {kinds::call_parentheses, 1, "print \"a\""},
    {kinds::assignment_as_condition, 1, "if x = 1:\n    pass"},
    {kinds::break_outside_loop, 1, "break"},
    {kinds::stray_character, 1, "print(“a”)"},
    {kinds::markdown_fence, 1, "```python\nx = 1\n```"},
    {kinds::compile_error, 2, "\nx = \"TabError\" 2"},
};

}  // namespace barquitos::tester
