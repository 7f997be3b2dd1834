// `test` on Python sources. CI runs these with Python 3.9, 3.11 and the newest.
#include "tester/compile/beginner_errors.hpp"
#include "tester/compile/python_student.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/mistakes/half_written.hpp"
#include "tester/mistakes/slips.hpp"

namespace barquitos::tester {

TEST_CASE_METHOD(Student, "Python runs under python3", "[slow][python]") {
    CHECK_THAT(submit(python_source + "1 / 0\n", "--cases=2", "s.py").out,
               StartsWith("AC ") && Has("exit status 1") && Has("\"s.py\", line 12") &&
                   Has("ZeroDivisionError"));
    CHECK(scratch.file_count() == 1);
    CHECK_THAT(
        run({"test", "--cases=1", script("cr.py", "#!/usr/bin/env python3\r\n" + python_source)})
            .out,
        StartsWith("AC ") && Has("ends in CR"));
    CHECK_THAT(
        run({"test", "--cases=1", script("sh.py", "#!/bin/sh\nexec '" BARQUITOS_PATH "'\n")}).out,
        StartsWith("AC "));
}

TEST_CASE_METHOD(Student, "what Python prints is not taken for an error", "[slow][python]") {
    const std::string noise =
        "import sys\nprint('debug: runtime error: none\\nMemoryError', file=sys.stderr)\n";
    CHECK_THAT(submit(noise + python_source + "sys.exit(1)", "--cases=2", "s.py").out,
               StartsWith("AC "));
}

TEST_CASE_METHOD(Student, "a module of Jutge.org's that is missing gives status 2 and its command",
                 "[slow][python]") {
    for (const std::string name : {"yogi", "easyinput", "pytokr"}) {
        const RunResult result =
            submit("import sys\nsys.path = []\nimport " + name, "--cases=1", "s.py");
        CHECK(result.status == 2);
        CHECK_THAT(result.err, Has(" -m venv ~/jutge\n") && EndsWith("pip install " + name + '\n'));
    }
    CHECK_THAT(submit("import my_own_module", "--cases=1", "s.py").out, StartsWith("WA "));
}

TEST_CASE_METHOD(Student, "a Python file that is not UTF-8 is told so", "[slow][python]") {
    for (const std::string& text : {"# a\xF1o\n" + python_source, "x = 'a\xF1o'\n" + python_source,
                                    as_utf16(python_source)}) {
        CHECK_THAT(submit(text, "--cases=1", "s.py").out, Has("Save it as UTF-8"));
    }
}

TEST_CASE_METHOD(Student, "a Python exception is WA, with the student's line and its cause",
                 "[slow][python]") {
    for (const SourceSlip& slip : slips_with_exception) {
        INFO(slip.to);
        CHECK_THAT(submit(source_of(slip), "--cases=2", slip.file).out,
                   StartsWith("WA ") && Says(slip.kind) && Has(slip.words) && !Has("Traceback") &&
                       !Says(kinds::no_output) && !Says(kinds::empty_line_read));
        CHECK_THAT(submit(source_of(slip), "--csv", slip.file).out,
                   Has(",WA," + std::string(slip.kind.name) + ','));
    }
}

TEST_CASE_METHOD(StudentInFolder, "an executable Python file gets its line too", "[slow][python]") {
    script("run.py", "#!/usr/bin/env python3\nprint([][0])\n");
    CHECK_THAT(run({"test", "--cases=2", "./run.py"}).out,
               Has("run.py:2: ") && Says(kinds::python_index));
}

TEST_CASE_METHOD(StudentInFolder, "an exception after the last answer is no fault",
                 "[slow][python]") {
    const SourceSlip slip = {kinds::end_of_input, "ships.py",
                             "for line in sys.stdin:", "for line in iter(input, None):", ""};
    CHECK_THAT(submit(source_of(slip), "--cases=2", slip.file).out, StartsWith("AC "));
}

TEST_CASE_METHOD(PythonStudent, "a syntax error in Python has its line and its cause",
                 "[slow][python]") {
    for (const BeginnerError& error : python_errors) {
        const std::string report = submit_python(error.source).out;
        INFO(error.source << '\n' << report);
        // Python 3.9 gives these no message of their own.
        if (minor < 10 && is_one_of(error.kind.name, "unmatched-bracket assignment-as-condition")) {
            CHECK_THAT(report, StartsWith("CE "));
        } else {
            require_explained(report, "s.py", error);
        }
    }
}

TEST_CASE_METHOD(Student, "wrong text in Python gets its line, in the CSV too", "[slow][python]") {
    const auto [from, to, line] = GENERATE(table<std::string, std::string, std::string>(
        {{"\"\".join(", "list(", "7"},
         {"print()", "print(end='\\u00e1')", "8"},
         {"print(row, \"\".join(", "print(row, end=' ')\n    print(\"\\n\".join(", "8"},
         {"print(shot,", "print(shot + '\\n',", "11"},
         {"print()", "print()\nsys.stdout.write('ready\\n')", "9"}}));
    const std::string source = changed(python_source, from, to);
    CHECK_THAT(submit(source, "--cases=1", "s.py").out,
               Has("goes wrong here:\ns.py:" + line + ": "));
    CHECK(split(lines_of(submit(source, "--csv", "s.py").out).at(1), ',').at(3) == line);
}

TEST_CASE_METHOD(PythonStudent, "the user's variables change no verdict, and do not reach a source",
                 "[slow][python]") {
    const Environment users(
        {{"PYTHONUNBUFFERED", "1"}, {"PYTHONOPTIMIZE", "1"}, {"MARKS_KEY", "1"}});
    const std::string mixes = changed(python_source, "print()", "sys.stdout.buffer.write(b'\\n')");
    CHECK_THAT(submit_python(mixes).out, !StartsWith("AC "));
    CHECK_THAT(submit_python("assert False\n" + python_source).out, StartsWith("WA "));
    const std::string peeks = "import os\nos.environ['MARKS_KEY']\n" + python_source;
    CHECK_THAT(submit_python(peeks).out, StartsWith("WA ") && Has("KeyError"));
    CHECK_THAT(run({"test", "--cases=1", "python3", "--", "s.py"}).out, StartsWith("AC "));
}

TEST_CASE_METHOD(PythonStudent, "an exception does not call the system's crash reporter",
                 "[slow][python]") {
    const Environment ubuntu = python_that("import sys\nsys.excepthook = lambda *_: open('" +
                                           scratch.path("reported") + "', 'w')");
    CHECK_THAT(submit_python("[][0]").out, Says(kinds::python_index));
    CHECK(!std::filesystem::exists("reported"));
}

TEST_CASE_METHOD(PythonStudent, "a module of Jutge.org's that lacks one of its own is status 2",
                 "[slow][python]") {
    const Environment installed = python_that("");
    std::filesystem::create_directory("site/easyinput");
    scratch.file("site/easyinput/__init__.py", "import forbiddenfruit");
    const RunResult result = submit_python("from easyinput import read\n" + python_source);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, EndsWith("pip install forbiddenfruit\n"));
}

TEST_CASE_METHOD(PythonStudent,
                 "a source gets the same result alone, on all processors, as in a class",
                 "[slow][python]") {
    // It passes the first cases.
    const std::string source =
        changed(python_source, "    print(shot,", "    far -= far == 5\n    print(shot,");
    const auto rows = [&](const Words& files) {
        Words command = {"test", "--seed=3", "--cases=60", "--csv"};
        append(command, files);
        return lines_of(run(command).out);
    };
    const std::string alone = rows({scratch.file("a.py", source)}).at(1);
    CHECK_THAT(alone, Has(",WA,wrong-distance,"));
    CHECK(alone == rows({scratch.path("a.py"), scratch.file("b.py", "")}).at(1));
}

TEST_CASE_METHOD(PythonStudent, "an endless loop in Python gets its line, after a few slow runs",
                 "[slow][python]") {
    const std::string loop =
        "    far = 0\n    while True:\n        for row in range(far):\n            abs(row)\n      "
        "  far += 1\n";
    const std::string noting = "    open('" + scratch.path("hangs") + "', 'a').write('.')\n";
    scratch.file("s.py",
                 changed(python_source, "    print(shot,", noting + loop + "    print(shot,"));
    CHECK_THAT(run({"test", "--seed=1", "--cases=50", "--time-limit=0.3", "s.py"}).out,
               StartsWith("TLE ") && Has("s.py:13: this loop does not end"));
    CHECK(contents_of("hangs").size() <= 7);
    CHECK_THAT(submit_python("pass\nwhile True: pass", "--time-limit=0.2").out,
               Has("s.py:2: this loop does not end"));
}

TEST_CASE_METHOD(PythonStudent,
                 "a program that fails on the empty line is told so, however it ends",
                 "[slow][python]") {
    const std::string source =
        changed(changed(python_source, "sys.stdin.read().split()",
                        "' '.join(input() for _ in range(10)).split()"),
                "for shot in words[30:]:", "while True:\n    shot = input()");
    CHECK_THAT(submit_python(source).out, Says(kinds::empty_line_read) && !Has("list of 10"));
}

TEST_CASE_METHOD(PythonStudent, "an exception keeps its cause and line, however it is printed",
                 "[slow][python]") {
    const Environment colour(std::map<std::string, std::string>{{"FORCE_COLOR", "1"}});
    const Environment as_on_windows = python_that(
        "import sys\nsys.stderr.reconfigure(newline='\\r\\n')\nprint('a broken .pth', "
        "file=sys.stderr)");
    CHECK_THAT(submit_python("pass\n[][0]").out, Says(kinds::python_index) && Has("s.py:2: "));
    const std::string endless =
        "def leaf(): return 0\ndef one(): leaf(); two()\ndef two(): one()\none()\n";
    scratch.file("site/yogi.py", "import sys\nsys.setrecursionlimit(1000000)");
    for (const char* first : {"pass\n", "import yogi\n"}) {
        const std::string report = submit_python(first + endless).out;
        CHECK_THAT(report, StartsWith("WA ") && Says(kinds::endless_recursion) &&
                               (Has("s.py:3: ") || Has("s.py:4: ")));
    }
}

TEST_CASE_METHOD(PythonStudent, "a student's other exercises are not taken for Python's modules",
                 "[slow][python]") {
    for (const char* name : {"enum.py", "re.py", "token.py", "ast.py"}) scratch.file(name, "1 / 0");
    CHECK_THAT(submit_python("import re\n" + python_source).out, StartsWith("AC "));
    script("run.py", "#!/usr/bin/env python3\nimport re\n" + python_source);
    CHECK_THAT(run({"test", "--cases=1", "./run.py"}).out, StartsWith("AC "));
}

TEST_CASE_METHOD(PythonStudent, "a seed gives the same report although a set has no order",
                 "[slow][python]") {
    const std::string source = "print(*set('abcdefghijklmnop'))";
    CHECK(submit_python(source).out == submit_python(source).out);
    CHECK_THAT(
        submit_python(source, "--seed=2").out,
        !Has(recognise(submit_python(source).out, {{kinds::wrong_line, "printed:{}\n"}})->name()));
}

TEST_CASE_METHOD(PythonStudent, "a report says when Python has no memory limit", "[slow][python]") {
    CHECK(Says(kinds::no_memory_limit).match(submit_python(python_source).out) ==
          !has_memory_limits());
    // As on a Mac, asking for more memory than the limit succeeds.
    const Environment generous = python_that(
        "import builtins\nbuiltins.bytes = type('b', (bytes,), {'__new__': lambda *_: b''})");
    CHECK_THAT(submit_python(python_source).out, Has("512 MB, is not applied"));
}

}  // namespace barquitos::tester
