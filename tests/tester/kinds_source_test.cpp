// Every kind of finding has a program that provokes it.
#include <map>
#include <set>

#include "support/declared_kinds.hpp"
#include "tester/beginner_errors.hpp"
#include "tester/build/build.hpp"
#include "tester/kind_words.hpp"
#include "tester/mutants.hpp"
#include "tester/report/report.hpp"
#include "tester/run/error_log.hpp"
#include "tester/student.hpp"

namespace barquitos {
namespace {

using Provocation = std::function<std::string(const Student&)>;

// The statement is on line 34 of a right solution.
Provocation statement(const std::string& code, const std::string& option = "--compiler=G++17") {
    return [=](const Student& student) {
        const Environment quicker = student.without_counting_build();
        return student.submit(source_with(code), option).out;
    };
}

Provocation source_file(const std::string& text, const std::string& name = "my file.cc",
                        const std::string& option = "--cases=2") {
    return [=](const Student& student) { return student.submit(text, option, name).out; };
}

Provocation shell(const std::string& code, const std::string& option = "--cases=2") {
    return [=](const Student& student) {
        const std::string judge = "judge() { '" BARQUITOS_PATH "' \"$@\"; }\n";
        return run({"test", "--seed=1", "--cases=2", option,
                    student.script("program", "#!/bin/sh\n" + judge + code + '\n')})
            .out;
    };
}

// For `check`, on the shots b2 and g5.
Provocation checked_output(const std::string& output, const std::string& answer) {
    return [=](const Student& student) {
        return run({"check", student.scratch.file("input", ten_ships + "b2\ng5\n"), "-",
                    student.scratch.file("answer", answer)},
                   output)
            .out;
    };
}

// Only the plain build is optimised.
std::string when_checked(const std::string& code) {
    return "\n#ifndef __OPTIMIZE__\n" + code + "\n#endif";
}

Provocation with_compiler_that(const std::string& lines) {
    return [=](const Student& student) {
        const Environment compiler = student.compiler_that(lines);
        return student.submit(student_source).out;
    };
}

struct Example {
    std::string kinds;  // all that it provokes, with spaces between them
    std::string start;  // of the report
    Provocation provoke;
    std::string part = "\n";  // of the report
};

std::vector<Example> output_examples() {
    const std::string right = core_output(ten_ships + "b2\ng5\n");
    return {
        {"wrong-line wrong-distance edition-seen", "WA", shell("judge | sed 's/cia 2/cia 3/'")},
        {"missed-hit edition-asked", "WA", shell("judge | sed 's/tocado!/agua! 1/'", "--lang=es")},
        {"also-answers one-way", "WA",
         shell("judge | sed 's/8910/890/; s/cia 2/cia 7/'", "--cases=50")},
        {"mixed-editions", "WA", shell("judge | sed 's/tocado/tocat/'")},
        {"reads-past-the-end", "WA", shell("judge; echo a1 tocado!")},
        {"no-output edition-assumed standard-error", "WA", shell("echo oops >&2"), "  oops\n"},
        {"wrong-distance", "WA", shell("judge | sed 's/$/ /; s/cia 2/cia 3/'"),
         "Even with the spaces and capital letters fixed"},
        {"spacing-or-case", "PE", shell("judge | sed 's/tocado/Tocado/'")},
        {"invalid-character", "IC", shell("judge | sed 's/mas/más/'")},
        {"windows-text only-output exit-status", "AC", shell("judge | sed 's/$/\r/'; exit 3")},
        {"wrong-answer-file answer-file", "WA",
         checked_output(right, replace_all(right, "cia 2", "cia 3"))},
        {"other-edition", "WA",
         checked_output(core_output(ten_ships + "b2\ng5\n", catalan), right)},
        {"output-cut", "WA", checked_output(std::string(2U << 20U, 'x'), right)},
        {"crash", "EE", shell("kill -s SEGV $$")},
        {"time-limit may-miss-the-end", "TLE", shell("judge; sleep 9", "--time-limit=0.1")},
        {"wrong-board after-wrong-board", "EE",
         shell("judge | tr X . | awk '1; /!/ { exit 1 }' || kill -s SEGV $$")},
        {"endless-output", "EE", shell("yes", "--time-limit=60")},
    };
}

// Each statement is stopped by a check. They share one build, since building is slow.
const std::vector<std::pair<std::string, std::string>> stopped_statements = {
    {"array-index", "int counts[10] = {}; return counts[ten];"},
    {"invalid-iterator", "return *std::vector<int>(ten).end();"},
    {"missing-element", "return std::string(\"ab\")[ten];"},
    {"exception", "throw ten;"},
    {"outside-array", "return (new int[10]())[ten];"},
    {"freed-memory", "int* count = new int; delete count; return *count;"},
    {"division-by-zero", "return 1 / (ten - 10);"},
    {"integer-overflow", "return 2147483640 + ten;"},
    {"missing-return", "return [](int n) -> int { if (n < 10) return n; }(ten);"},
    {"uninitialised-value", "return (new bool[11])[ten];"},
    {"uninitialised-value", "int index; return std::vector<int>(ten)[index - 1];"},
    {"invalid-pointer", "int* none = nullptr; return *none;"},
    {"out-of-memory", "return std::vector<char>(200 << 20)[ten];"},
};

std::vector<Example> run_examples() {
    const auto fault = [](const std::string& kinds, const std::string& code) {
        return Example{kinds, "EE", statement(code), "\nmy file.cc:34: "};
    };
    return {
        fault("vector-index may-go-unnoticed", "length = board[0][column];"),
        fault(
            "endless-recursion",
            "struct S { static int f(int n) { volatile int m = f(n + 1); return m; } }; S::f(0);"),
        fault("failed-check sanitizer-report", "length = 1 << (30 + column);"),
        {"uninitialised", "EE",
         source_file("int main() {\nint unset;\nreturn unset / 2; }", "my file.cc",
                     "--compiler=G++"),
         "my file.cc:2: "},
        {"uninitialised-output maybe-uninitialised", "EE",
         statement("int times[11];\ntimes[column - 1] = 0; distance += times[column] % 10007;"),
         "\n\nThe likely cause:\n"},
#ifdef __linux__
        {"stack-overflow", "EE", statement("volatile char big[300 << 20]; big[column] = 1;")},
        {"maybe-out-of-memory", "EE",
         statement("static volatile char big[200 << 20]; big[column] = 1;")},
        {"endless-loop fills-the-memory", "EE",
         statement("static vector<char*> kept; for (;;) kept.push_back(new char[1 << 20]());"),
         "my file.cc:34: this loop"},
        {"python-memory", "EE", source_file("bytearray(600 << 20)", "s.py")},
#endif
        {"printf-and-cout", "WA", statement("length = board[0][column]; printf(\"x\");"),
         "\n\nIt also has an EE"},
        {"scanf-and-cin", "WA", statement("if (scanf(\"%d\", &length) < 0) break;")},
        {"uses-freopen", "WA",
         source_file("#include <cstdio>\nint main() { freopen(\"in\", \"r\", stdin); }")},
        {"checked-differs", "AC", statement(when_checked("++distance;"))},
        {"slow-loop", "AC", statement(when_checked("for (;;) ++length, --length;"))},
        {"endless-loop loop-removed", "TLE",
         statement("++distance;" + when_checked("for (;;) {}"))},
        {"checks-stopped", "AC", statement(when_checked("std::_Exit(1);"))},
        {"wrote-a-file", "WA", source_file("open('out.txt', 'w')", "s.py")},
    };
}

std::vector<Example> build_examples() {
    return {
        {"compile-error", "CE", statement("board + board;"), "my file.cc:34:"},
        {"unused only-warnings", "CE", statement("int spare;", "--compiler=P1++")},
        {"source-encoding", "CE", source_file(as_utf16("int main() {}"))},
        {"name-clash", "CE", source_file("int pause; int main() { return 0; }")},
        {"too-large", "CE", source_file("int big[20000][20000] = {{1}};")},
#ifdef __clang__
        {"refused-by-clang", "CE", statement("bool seen[column][2] = {};")},
        {"built-with-clang checks-passed scans-the-board", "AC", source_file(student_source)},
#else
        {"built-as checks-passed scans-the-board", "AC", source_file(student_source)},
#endif
        {"no-index-check no-memory-check no-arithmetic-check no-uninitialised-check "
         "efficiency-not-measured",
         "AC", with_compiler_that("case $* in *-g1*|*trace-pc*) exit 1; esac")},
        // As on a Mac, asking for more memory than the limit succeeds.
        {"no-memory-limit misnamed-typedef", "AC",
         source_file(replace_all(student_source, "Tablero", "Matriz") +
                     "#define malloc(size) malloc(1)")},
        {"no-typedef", "AC", source_file(replace_all(student_source, "<bool>", "<char>"))},
        {"ran-python shebang-cr", "AC",
         [](const Student& student) {
             const std::string text = "#!/usr/bin/env python3\r\n" + python_source;
             return run({"test", "--cases=1", student.script("cr.py", text)}).out;
         }},
    };
}

void require_provoked(const Student& student, const std::vector<Example>& examples) {
    for (const Example& example : examples) {
        const std::string report = example.provoke(student);
        INFO(example.kinds << ":\n" << report);
        CHECK_THAT(report, StartsWith(example.start + ' ') && Has(example.part) && !Has("{}"));
        for (const std::string& name : words_of(example.kinds)) {
            CHECK_THAT(report, Has(kind_words.at(name)));
        }
    }
}

}  // namespace

TEST_CASE_METHOD(Student, "each output provokes its kinds") {
    require_provoked(*this, output_examples());
}

TEST_CASE_METHOD(Student, "each fault at run time provokes its kinds") {
    require_provoked(*this, run_examples());
}

TEST_CASE_METHOD(Student, "each statement that a check stops provokes its kind, at its line") {
    std::string text =
        "#include <string>\n#include <vector>\n"
        "int main(int, char** words) { int ten = 10; switch (std::stoi(words[1])) {\n";
    LineNumber line = 3;
    for (const auto& [kind, code] : stopped_statements) {
        text += "case " + std::to_string(++line) + ": { " + code + " }\n";
    }
    const TemporaryFolder folder;
    const SourceFile source = copy_source(scratch.file("a.cc", text + "}}"), folder);
    BuildResult built = build_cpp(source, find_compiler(compilers.back(), folder), 60);
    const Launch checked =
        *std::get<Built>(built).checked->build(CheckedBuilder::Variant::usual).launch;
    line = 3;
    for (const auto& [kind, code] : stopped_statements) {
        Launch launch = checked;
        launch.command.push_back(std::to_string(++line));
        ErrorLog errors;
        start_process(launch)->wait(errors);
        INFO(code << '\n' << errors.text());
        const std::optional<Finding> fault = errors.fault(false);
        REQUIRE(fault);
        CHECK(fault->kind->name == kind);
        CHECK_THAT(sentence_of(Translator(Language::en), *fault), Has(kind_words.at(kind)));
        CHECK(fault->line == line);
    }
}

TEST_CASE_METHOD(Student, "each source provokes its kinds as it is built") {
    require_provoked(*this, build_examples());
}

#ifdef __linux__  // the examples of the memory limit need it
TEST_CASE("every kind has a name of its own, and an example") {
    // Only one of the two compilers provokes each of these.
    std::set<std::string> provoked = {"built-as", "built-with-clang", "refused-by-clang"};
    for (const auto& examples : {output_examples(), run_examples(), build_examples()}) {
        for (const Example& example : examples) {
            for (const std::string& name : words_of(example.kinds)) provoked.insert(name);
        }
    }
    for (const auto& [kind, code] : stopped_statements) provoked.insert(kind);
    provoked.insert("no-source");  // feedback_source_test.cpp
    // compile_errors_source_test.cpp and portable_source_test.cpp try these, with both compilers.
    for (const BeginnerError& error : python_errors) provoked.insert(error.kind);
    for (const BeginnerError& error : beginner_errors) provoked.insert(error.kind);
    // mistakes_test.cpp tries these.
    for (const PlantedMistake& planted : planted_mistakes()) provoked.insert(planted.kind);
    for (const TextMistake& mistake : text_mistakes) provoked.insert(mistake.kind);
    for (const Search& search : searches) provoked.insert(search.kind);
    for (const DeclaredKind& kind : declared_kinds()) {
        INFO(kind.constant);
        CHECK(provoked.erase(kind.constant) == 1);
        CHECK((kind.name == kind.constant || kind.constant == "misnamed-typedef" ||
               kind.constant == "misspelt-name"));
    }
    CHECK(provoked.empty());
}
#endif

}  // namespace barquitos
