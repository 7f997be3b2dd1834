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

// The code starts on line 4.
inline std::string after_includes(const std::string& code) {
    return "#include <iostream>\n#include <vector>\nusing namespace std;\n" + code + '\n';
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
    {"stray-character", 5, in_main("cout << \"é\" << más;"), "á (U+00E1)"},
    {"invisible-character", 5, in_main("\u00A0\u00A0int x = 1;\n\u00A0return x;"), "U+00A0"},
    {"unused", 5, in_main("int spare;"), "--compiler G++17"},
    {"shadowed", 6, in_main("int x = 1;\n{ int x = 2; cout << x; }\nreturn x;"),
     "--compiler G++17"},
    {"uninitialised", 5, in_main("int x;\nreturn x;")},
    {"no-return", 4, after_includes("int f(int n) { if (n) return 1; }\nint main() {}")},
    {"assignment-as-condition", 6, in_main("int x = 1;\nif (x = cin.get()) return x;")},
};

}  // namespace barquitos
