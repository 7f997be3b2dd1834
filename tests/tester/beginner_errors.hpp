// Sources with the compile errors that beginners make most.
#pragma once

#include <string>
#include <vector>

namespace barquitos {

struct BeginnerError {
    std::string kind;
    int line;  // 0 for none
    std::string source;
    std::string part = "\n";  // of the report
};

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
    {"missing-semicolon", 5, in_main("\tint x = 3\n\n// a comment\n\tcout << x;")},
    {"missing-semicolon", 5, in_main("cout << 1\ncout << 2;")},
    {"missing-brace", 6, after_includes("void f() {\nif (cin) {}\nint main() {}")},
    {"extra-brace", 6, in_main("if (cin) cout << 1; }\ncout << 2;\nreturn 0;")},
    {"undeclared-name", 5, in_main("Tablro t;\nt[0] = 1;\nTablro u;"), "'Tablro'"},
    {"missing-include", 3, "#include <vector>\nusing namespace std;\nint main() { cout << endl; }",
     "#include <iostream>"},
    {"missing-include", 2, "#include <iostream>\nint main() { std::queue<int> q; }",
     "#include <queue>"},
    {"missing-namespace", 2, "#include <vector>\ntypedef vector<bool> Row;\nint main() { Row r; }"},
    {"missing-include", 3,
     "#include <iostream>\nusing namespace std;\ntypedef vector<bool> Row; bool f(const Row& r) { "
     "return r[0]; }",
     "#include <vector>"},
    {"missing-semicolon", 4,
     after_includes("struct Ship { int length; }\n\ntypedef vector<bool> Row;")},
    {"assignment-as-condition", 5, in_main("int x = 1; if (x > 0 and x = 2) return x;")},
    {"char-as-string", 5, in_main("char way = 'h'; return way == \"h\";")},
    {"and-with-or", 5, in_main("return cin or cout and cerr;"), "--compiler G++17"},
    {"redefined-int", 1, "#define int long long\nint main() {}"},
    {"no-main", 0, "int Main() { return 0; }"},
    {"no-main", 0, "int Main() {}"},
    {"missing-namespace", 3,
     "#include <iostream>\n// using namespace std;\nint main() { cout << 1; }"},
    {"void-main", 2, "// #define int long\nvoid main() {}"},
    {"void-main", 1, "void main() {}"},
    {"write-to-const", 4,
     after_includes("void f(const vector<bool>& t) { t[0] = true; }\nint main() {}")},
    {"write-to-const", 4, after_includes("void f(const int& n) { cin >> n; }\nint main() {}")},
    {"missing-header", 1, "#include <conio.h>\nint main() {}", "'conio.h'"},
    {"stray-character", 5, in_main("cout << “hola” << endl;\ncout << ‘a’;"), "“ (U+201C)"},
    {"stray-character", 5, in_main("int a\xF1o = 1;"), "ñ (U+00F1)"},
    {"stray-character", 5, in_main("cout << \"éééééé\" << más;"), "á (U+00E1)"},
    {"invisible-character", 5, in_main("\u00A0\u00A0int x = 1;\n\u00A0return x;"), "U+00A0"},
    {"unused", 5, in_main("int spare;"), "--compiler G++17"},
    {"shadowed", 6, in_main("int x = 1;\n{ int x = 2; cout << x; }\nreturn x;"),
     "--compiler G++17"},
    {"uninitialised", 5, in_main("int x;\nreturn x;")},
    {"no-return", 4, after_includes("int f(int n) { if (n) return 1; }\nint main() {}")},
    {"assignment-as-condition", 6, in_main("int x = 1;\nif (x = cin.get()) return x;")},
    {"empty-source", 0, " // soon\n"},
    {"rich-text", 0, R"({\rtf1\ansi int main() \{\}})"},
    {"markdown-fence", 1, "```cpp\nint main() {}\n```\n"},
    {"bad-directive", 1, "#include vector\nint main() {}"},
    {"unclosed-quote", 5, in_main("cout << \"hola << endl;")},
    {"unclosed-comment", 5, in_main("/* hola")},
    {"unmatched-bracket", 5, in_main("if (cin { cout << \")\"; }")},
    {"text-in-single-quotes", 5, in_main("cout << 'hola!';")},
    {"call-parentheses", 5, in_main("vector<vector<bool>> t; int i = 0; return i < t.size;")},
    {"wrong-arrows", 5, in_main("int x; cin << x;")},
    {"wrong-arrows", 5, in_main("cout << \"más allá, aquí\" >> 2;")},
    {"wrong-arrows", 5, in_main("cout << 1 >> endl;")},
    {"reads-endl", 5, in_main("int x; cin >> x >> endl;")},
    {"missing-arrows", 5, in_main("int row = 1, column = 2; cout << row column;")},
    {"missing-arrows", 5, in_main("int a = 0, b = 0; cin >> a, b;")},
    {"printed-condition", 5, in_main("int x = 1; cout << x ? 'X' : '.';")},
    {"whole-vector", 5, in_main("vector<vector<bool>> t; int i = 0; cout << i << t;")},
    {"for-semicolons", 5, in_main("for (int i = 0, i < 9, ++i) cout << i;")},
    {"stray-semicolon", 5, in_main("if (cin); { cout << 1; }")},
    {"stray-semicolon", 5, in_main("for (int i = 0; i < 9; ++i);\ncout << i;")},
    {"unbraced-body", 5, in_main("if (cin)\n\tcout << 1;\n        cout << 2;")},
    {"else-without-if", 6, in_main("if (cin) { cout << 1; };\nelse cout << 2;")},
    {"else-condition", 5, in_main("if (cin) {} else (cout) { return 1; }")},
    {"bare-condition", 5, in_main("if cin { return 1; }")},
    {"chained-comparison", 5, in_main("int i = cin.get(); return 0 <= i < 10;")},
    {"misspelt-comparison", 5, in_main("int i = 1; return i =< 9;")},
    {"comparison-as-assignment", 5, in_main("int i = 1; i == 2; return i;")},
    {"comparison-as-assignment", 5, in_main("vector<bool> row(1); row[0] == true;")},
    {"break-outside-loop", 5, in_main("break;")},
    {"python-word", 5, in_main("return True;")},
    {"misspelt-name", 5, in_main("int distance_left = 1; return distance_lft;")},
    {"out-of-scope", 6, in_main("for (int i = 0; i < 9; ++i) {}\nreturn i;")},
    {"out-of-scope", 6, in_main("{ vector<int> map(1); }\nreturn map[0];"), "'map'"},
    {"out-of-scope", 6, in_main("{ bool set = cin.get(); }\nif (set) return 1;"), "'set'"},
    {"out-of-scope", 6, in_main("{ int stack = cin.get(); }\nreturn stack < 3;"), "'stack'"},
    {"undeclared-name", 5, in_main("return deque[0];"), "'deque'"},
    {"undeclared-name", 6, in_main("if (cin and\ncin.get() == columna) return 0;\ncout << (1));"),
     "'columna'"},
    {"cell-by-reference", 5,
     after_includes("void f(bool& b) { b = true; }\nint main() { vector<bool> t(1); f(t[0]); }")},
    {"cell-by-reference", 5, in_main("vector<bool> t(1); for (bool& b : t) b = true;")},
    {"cell-by-reference", 5, in_main("vector<bool> t(1); for (auto& b : t) b = true;")},
    {"defined-below", 4,
     after_includes("int main() { return nearest(); }\nint nearest() { return 1; }")},
    {"never-defined", 4, after_includes("int nearest(int);\nint main() { return nearest(1); }")},
    {"declared-twice", 6, in_main("int i = 1;\nint i = 2;")},
    {"missing-type", 4, after_includes("int f(int row, column) { return row; }\nint main() {}")},
    {"type-in-call", 5,
     after_includes(
         "int f(int a, int b) { return a + b; }\nint main() { return f(int a, int b); }")},
    {"wrong-arguments", 5,
     after_includes("int f(int a, int b) { return a + b; }\nint main() { return f(1); }")},
    {"wrong-arguments", 5,
     after_includes("int f(int a, int b) { return a + b; }\nint main() { return f(\"a\", 1); }")},
    {"wrong-return", 4, after_includes("void f() { return 1; }\nint main() {}")},
    {"no-such-member", 5, in_main("vector<vector<bool>> t; int i = 0; return i + t.length();")},
    {"two-indices", 5, in_main("vector<vector<bool>> t; int i = 0; cout << t[i, i];")},
    {"board-rows", 5, in_main("vector<vector<bool>> t(10, 10);")},
    {"typedef-backwards", 4,
     after_includes("typedef Tablero vector<vector<bool>>;\nint main() {}")},
    {"stray-semicolon", 1, "int main();\n{\n}"},
    {"string-as-char", 5, in_main("string way; return way == 'h';")},
    {"unmatched-bracket", 4, after_includes("typedef vector<vector<bool> Tablero;"), "'<'"},
    {"compile-error", 5, in_main("cout << 1\n    \" agua!\";")},
    {"compile-error", 5, in_main("int x = 1; x - 1 = 2;")},
    {"no-main", 1, "int main {\nif (1) {}\nreturn 0;\n}"},
    {"compile-error", 5, in_main("int x = 1 y = 2;")},
    {"compile-error", 5, in_main("struct {} s; int x; if (cin >> x) cout << s;")},
};

inline const std::vector<BeginnerError> python_errors = {
    {"cpp-in-python", 3, "if 1:\n    pass\nelse if 2:\n    pass"},
    {"cpp-in-python", 1, "x = 7 // 2 == 0 && 1"},
    {"cpp-in-python", 2, "# it's /* here\nx = 1 && 1"},
    {"missing-colon", 2, "x = 1\nif x  # here:\n    pass"},
    {"missing-colon", 4, "'''\n```\n'''\nif 1\n    pass"},
    {"wrong-indentation", 2, "if 1:\nx"},
    {"tabs-and-spaces", 3, "if 1:\n\tx\n        y"},
    {"unmatched-bracket", 2, "\nprint(\n"},
    {"unclosed-quote", 1, "print(\"a)"},
    {"call-parentheses", 1, "print \"a\""},
    {"assignment-as-condition", 1, "if x = 1:\n    pass"},
    {"break-outside-loop", 1, "break"},
    {"stray-character", 1, "print(“a”)"},
    {"markdown-fence", 1, "```python\nx = 1\n```"},
    {"compile-error", 2, "\nx = \"TabError\" 2"},
};

}  // namespace barquitos
