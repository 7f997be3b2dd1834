// Every kind of finding has a program that provokes it.
#include <set>

#include "support/declared_kinds.hpp"
#include "tester/compile/beginner_errors.hpp"
#include "tester/compile/plain_build.hpp"
#include "tester/mistakes/half_written.hpp"
#include "tester/mistakes/mutants.hpp"
#include "tester/mistakes/slips.hpp"
#include "tester/report/report.hpp"
#include "tester/run/error_log.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {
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

// They start on line 34, and share one source. Only the plain build is optimised.
const std::string shared_source = source_with(R"(if (fault == "index") length = board[0][column];
if (fault == "recursion") { struct S { static int f(int n) { volatile int m = f(n + 1); return m; } }; S::f(0); }
if (fault == "shift") length = 1 << (30 + column);
if (fault == "leak") { static vector<char*> kept; for (;;) kept.push_back(new char[1 << 20]()); }
if (fault == "removed loop") ++distance;
#ifndef __OPTIMIZE__
if (fault == "removed loop") for (;;);
if (fault == "other output") ++distance;
if (fault == "slow loop") for (;;) ++length, --length;
if (fault == "exit") std::_Exit(1);
#endif)");

Provocation chosen_fault(const std::string& fault) {
    return [=](const Student& student) {
        return student.report_on_fault(shared_source, fault, "--compiler=G++17");
    };
}

Provocation with_compiler_that(const std::string& lines) {
    return [=](const Student& student) {
        const Environment compiler = student.compiler_that(lines);
        return student.submit(student_source).out;
    };
}

using Kinds = std::vector<std::reference_wrapper<const Kind>>;

struct Example {
    Kinds provoked;
    std::string start;  // of the report
    Provocation provoke;
    std::string part = "\n";  // of the report
};

std::vector<Example> output_examples() {
    const std::string right = core_output(ten_ships + "b2\ng5\n");
    return {
        {{kinds::wrong_line, kinds::wrong_distance, kinds::edition_seen},
         "WA",
         shell("judge | sed 's/cia 2/cia 3/'"),
         "goes wrong on line 13:"},
        {{kinds::missed_hit, kinds::edition_asked},
         "WA",
         shell("judge | sed 's/tocado!/agua! 1/'", "--lang=es"),
         "is on a ship"},
        {{kinds::one_way}, "WA", shell("judge | sed '/^[a-e]/s/cia 2/cia 7/'", "--cases=50")},
        {{kinds::goes_wrong},
         "WA",
         checked_output(replace_all(replace_all(right, "8910", "890"), "cia 2", "cia 3"), right)},
        {{kinds::mixed_editions},
         "WA",
         shell("judge | sed 's/tocado/tocat/'"),
         "es (Spanish) and ca (Catalan)"},
        {{kinds::reads_past_the_end}, "WA", shell("judge; echo a1 tocado!")},
        {{kinds::no_output, kinds::edition_assumed, kinds::standard_error},
         "WA",
         shell("echo oops >&2"),
         "  oops\n"},
        {{kinds::wrong_line},
         "WA",
         shell("judge | sed 's/$/ /; s/cia 2/cia 3/'"),
         "'  12345678910 '  <- wrong"},
        {{kinds::spacing_or_case}, "PE", shell("judge | sed 's/tocado/Tocado/'")},
        {{kinds::invalid_character}, "IC", shell("judge | sed 's/mas/más/'"), "has 'á'"},
        {{kinds::windows_text, kinds::only_output, kinds::exit_status},
         "AC",
         shell("judge | sed 's/$/\r/'; exit 3"),
         "exit status 3"},
        {{kinds::wrong_answer_file, kinds::answer_file},
         "WA",
         checked_output(right, replace_all(right, "cia 2", "cia 3"))},
        {{kinds::other_edition},
         "WA",
         checked_output(core_output(ten_ships + "b2\ng5\n", catalan), right),
         "--lang ca"},
        {{kinds::output_cut}, "WA", checked_output(std::string(2U << 20U, 'x'), right)},
        {{kinds::crash}, "EE", shell("kill -s SEGV $$")},
        {{kinds::time_limit, kinds::may_miss_the_end},
         "TLE",
         shell("judge; sleep 9", "--time-limit=0.1")},
        {{kinds::wrong_board, kinds::after_wrong_board},
         "EE",
         shell("judge | tr X . | awk '1; /!/ { exit 1 }' || kill -s SEGV $$")},
        {{kinds::endless_output}, "EE", shell("yes", "--time-limit=60")},
    };
}

// Each statement is stopped by a check. They share one build, since building is slow.
const std::vector<std::pair<const Kind&, std::string>> stopped_statements = {
    {kinds::array_index, "int counts[10] = {}; return counts[ten];"},
    {kinds::invalid_iterator, "return *std::vector<int>(ten).end();"},
    {kinds::missing_element, "return std::string(\"ab\")[ten];"},
    {kinds::vector_index, "return std::vector<std::vector<bool>>(ten)[ten - 11][0];"},
    {kinds::exception, "throw ten;"},
    {kinds::exception, "return std::stoi(\"x\");"},
    {kinds::outside_array, "return (new int[10]())[ten];"},
    {kinds::freed_memory, "int* count = new int; delete count; return *count;"},
    {kinds::division_by_zero, "return 1 / (ten - 10);"},
    {kinds::integer_overflow, "return 2147483640 + ten;"},
    {kinds::missing_return, "return [](int n) -> int { if (n < 10) return n; }(ten);"},
    {kinds::uninitialised_value, "return (new bool[11])[ten];"},
    {kinds::uninitialised_value, "int index; return std::vector<int>(ten)[index - 1];"},
    {kinds::invalid_pointer, "int* none = nullptr; return *none;"},
    {kinds::out_of_memory, "return std::vector<char>(200 << 20)[ten];"},
};

std::vector<Example> run_examples() {
    return {
        {{kinds::vector_index, kinds::may_go_unnoticed},
         "EE",
         chosen_fault("index"),
         "\nmy file.cc:34: "},
        {{kinds::endless_recursion}, "EE", chosen_fault("recursion"), "\nmy file.cc:35: "},
        {{kinds::failed_check, kinds::sanitizer_report},
         "EE",
         chosen_fault("shift"),
         "\nmy file.cc:36: "},
        {{kinds::uninitialised},
         "EE",
         source_file("int main() {\nint unset;\nreturn unset / 2; }", "my file.cc",
                     "--compiler=G++"),
         "my file.cc:2: "},
        {{kinds::uninitialised_output, kinds::maybe_uninitialised},
         "EE",
         statement("int times[11];\ntimes[column - 1] = 0; distance += times[column] % 10007;"),
         "\n\nThe likely cause:\n"},
        {{kinds::printf_and_cout},
         "WA",
         statement("length = board[0][column]; printf(\"x\");"),
         "\n\nIt also has an EE"},
        {{kinds::scanf_and_cin}, "WA", statement("if (scanf(\"%d\", &length) < 0) break;")},
        {{kinds::uses_freopen},
         "WA",
         source_file("#include <cstdio>\nint main() { freopen(\"in\", \"r\", stdin); }")},
        {{kinds::checked_differs}, "AC", chosen_fault("other output")},
        {{kinds::slow_loop}, "AC", chosen_fault("slow loop")},
        {{kinds::endless_loop, kinds::loop_removed}, "TLE", chosen_fault("removed loop")},
        {{kinds::checks_stopped}, "AC", chosen_fault("exit")},
        {{kinds::wrote_a_file},
         "WA",
         source_file("open('out.txt', 'w')", "s.py"),
         "file 'out.txt'"},
    };
}

std::vector<Example> memory_examples() {
    return {
        {{kinds::stack_overflow},
         "EE",
         statement("volatile char big[300 << 20]; big[column] = 1;")},
        {{kinds::maybe_out_of_memory},
         "EE",
         statement("static volatile char big[200 << 20]; big[column] = 1;")},
        {{kinds::endless_loop, kinds::fills_the_memory},
         "EE",
         chosen_fault("leak"),
         "my file.cc:37: this loop"},
        {{kinds::python_memory}, "EE", source_file("bytearray(600 << 20)", "s.py")},
    };
}

std::vector<Example> build_examples() {
    return {
        {{kinds::compile_error}, "CE", statement("board + board;"), "my file.cc:34:"},
        {{kinds::unused, kinds::only_warnings}, "CE", statement("int spare;", "--compiler=P1++")},
        {{kinds::source_encoding}, "CE", source_file(as_utf16("int main() {}"))},
        {{kinds::name_clash}, "CE", source_file("int pause; int main() { return 0; }")},
        {{kinds::too_large}, "CE", source_file("int big[20000][20000] = {{1}};")},
        {{kinds::checks_passed, kinds::scans_the_board},
         "AC",
         source_file(student_source),
         "faults in 2 cases"},
        {{kinds::no_index_check, kinds::no_memory_check, kinds::no_arithmetic_check,
          kinds::no_uninitialised_check, kinds::efficiency_not_measured},
         "AC",
         with_compiler_that("case $* in *-g1*|*trace-pc*) exit 1; esac")},
        // As on a Mac, asking for more memory than the limit succeeds.
        {{kinds::no_memory_limit, kinds::misnamed_typedef},
         "AC",
         source_file(replace_all(student_source, "Tablero", "Matriz") +
                     "#define malloc(size) malloc(1)"),
         "is called Matriz, but the statement demands the name Tablero"},
        {{kinds::no_typedef},
         "AC",
         source_file(replace_all(student_source, "<bool>", "<char>")),
         ">> Tablero;"},
        {{kinds::shebang_cr},
         "AC",
         [](const Student& student) {
             const std::string text = "#!/usr/bin/env python3\r\n" + python_source;
             return run({"test", "--cases=1", student.script("cr.py", text)}).out;
         }},
    };
}

void require_provoked(const Student& student, const std::vector<Example>& examples) {
    for (const Example& example : examples) {
        const std::string report = example.provoke(student);
        INFO(report);
        CHECK_THAT(report, StartsWith(example.start + ' ') && Has(example.part) && !Has("{}"));
        for (const Kind& kind : example.provoked) {
            // These are shown as two lines, or as a drawing. Only a class's table has their
            // sentences.
            const bool is_drawn = is_one_of(kind.name, "wrong-line missed-hit wrong-distance");
            CHECK((is_drawn
                       ? has_part(report, kind.name == "wrong-line" ? " goes wrong " : "The shot ")
                       : Says(kind).match(report)));
        }
    }
}

}  // namespace

TEST_CASE_METHOD(Student, "each output provokes its kinds", "[slow]") {
    require_provoked(*this, output_examples());
}

TEST_CASE_METHOD(Student, "each fault at run time provokes its kinds", "[slow][compiler]") {
    require_provoked(*this, run_examples());
}

TEST_CASE_METHOD(Student, "each use of too much memory provokes its kinds", "[slow][compiler]") {
    if (!has_memory_limits()) SKIP("this machine applies no memory limit");
    require_provoked(*this, memory_examples());
}

TEST_CASE_METHOD(Student, "each statement that a check stops provokes its kind, at its line",
                 "[slow][compiler]") {
    std::string text =
        "#include <string>\n#include <vector>\n"
        "int main(int, char** words) { int ten = 10; switch (std::stoi(words[1])) {\n";
    LineNumber line = 3;
    for (const auto& [kind, code] : stopped_statements) {
        text += "case " + std::to_string(++line) + ": { " + code + " }\n";
    }
    const TemporaryFolder folder;
    const SourceFile source = copy_source(scratch.file("a.cc", text + "}}"), folder);
    Build built = build_cpp(source, find_compiler(compilers.back(), folder), 60);
    const Launch checked = *built.checked->build(CheckedBuilder::Variant::usual).launch;
    const bool has_libcxx = students_compiler_identity().has_libcxx;
    line = 3;
    for (const auto& [kind, code] : stopped_statements) {
        Launch launch = checked;
        launch.command.push_back(std::to_string(++line));
        // libc++ checks no iterator, and does not say which index was wrong.
        if (has_libcxx && has_part(code, "vector<int>")) continue;
        ErrorLog errors;
        start_process(launch)->wait(errors);
        INFO(code << '\n' << errors.text());
        const std::optional<Finding> fault = errors.fault(false);
        REQUIRE(fault);
        CHECK(fault->kind->name == kind.name);
        const std::string sentence = sentence_of(Translator(Language::en), *fault);
        if (fault->is(kinds::array_index)) CHECK_THAT(sentence, Has("10 in an array of 10"));
        if (fault->is(kinds::vector_index)) CHECK_THAT(sentence, Has("-1 in a vector of 10"));
        if (has_part(code, "stoi")) {
            // libc++ puts the exception's own message after its type.
            const std::string message = has_libcxx ? ": stoi: no conversion" : "";
            CHECK_THAT(sentence, EndsWith("type std::invalid_argument" + message));
        }
        CHECK(fault->line == line);
    }
}

TEST_CASE_METHOD(Student, "each source provokes its kinds as it is built", "[slow][compiler]") {
    require_provoked(*this, build_examples());
}

TEST_CASE("every kind has a name of its own, and an example", "[slow]") {
    // The portable, python and feedback tests try these.
    std::set<const Kind*> provoked = {
        &kinds::built_as, &kinds::built_with_clang, &kinds::refused_by_clang, &kinds::other_warning,
        &kinds::ran_python, &kinds::other_python, &kinds::no_source, &kinds::f_string,
        // The mistakes and reads tests try these.
        &kinds::answer_grid, &kinds::carried_over, &kinds::repeated_row, &kinds::negative_index,
        &kinds::ship_not_read, &kinds::ship_read};
    for (const auto& examples :
         {output_examples(), run_examples(), memory_examples(), build_examples()}) {
        for (const Example& example : examples) {
            for (const Kind& kind : example.provoked) provoked.insert(&kind);
        }
    }
    for (const auto& [kind, code] : stopped_statements) provoked.insert(&kind);
    // compile_errors_test.cpp and portable_test.cpp try these, with each compiler.
    for (const BeginnerError& error : python_errors) provoked.insert(&error.kind);
    for (const BeginnerError& error : beginner_errors) provoked.insert(&error.kind);
    for (const Search& search : searches) provoked.insert(&search.kind);
    // slips_test.cpp tries these.
    for (const SourceSlip& slip : slips_with_wrong_output) provoked.insert(&slip.kind);
    for (const SourceSlip& slip : slips_with_exception) provoked.insert(&slip.kind);
    // half_written_test.cpp tries these.
    for (const auto& programs : {half_written_cpp(), half_written_python()}) {
        for (const HalfWritten& program : programs) provoked.insert(&program.kind);
    }
    // mistakes_test.cpp tries these.
    for (const PlantedMistake& planted : planted_mistakes()) provoked.insert(&planted.kind);
    for (const TextMistake& mistake : spoilt_texts) provoked.insert(&mistake.kind);

    std::multiset<std::string> names;
    for (const Kind* kind : provoked) names.emplace(kind->name);
    for (const DeclaredKind& kind : declared_kinds()) {
        INFO(kind.constant);
        REQUIRE(names.count(kind.name) > 0);
        names.erase(names.find(kind.name));
        CHECK(
            (kind.name == kind.constant ||
             is_one_of(kind.constant,
                       "misnamed-typedef misspelt-name first-cell-lost missing-board missing-hits "
                       "missing-distances board-again several-answers straight-lines "
                       "several-unused unset-local notebook")));
    }
    CHECK(names.empty());
}

}  // namespace barquitos::tester
