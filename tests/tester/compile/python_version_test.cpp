// `test` finds the best Python, and makes any other act as 3.11. CI runs these with 3.9, 3.11 and
// the newest.
#include "tester/compile/python_student.hpp"

namespace barquitos::tester {

TEST_CASE_METHOD(PythonStudent,
                 "a python3 that is missing, broken or old gives way to a better one",
                 "[slow][python]") {
    const Environment only_ours(std::map<std::string, std::string>{{"PATH", scratch.path("")}});
    const auto tested_with = [&] { return submit_python(python_source).out; };
    CHECK_THAT(submit_python(python_source).err, Has("found no Python 3 that works"));
    script("python3", "#!/bin/sh\necho 'xcode-select: note: install requested' >&2; exit 1\n");
    script("python", "");
    const RunResult broken = submit_python(python_source);
    CHECK((broken.status == 2 && broken.out.empty()));
    install("py", 8);
    CHECK_THAT(tested_with(), StartsWith("AC ") && Has("Python 3.8. Jutge.org has Python 3.11"));
    install("python3", 9);
    CHECK_THAT(tested_with(), Has("Tested with Python 3.9."));
    install("python", 13);
    CHECK_THAT(tested_with(), Has("Tested with Python 3.13."));
    install("python3.11", 11);
    CHECK_THAT(tested_with(), Says(kinds::ran_python) && !Says(kinds::other_python));
    install("python3", 12);
    CHECK_THAT(tested_with(), Says(kinds::ran_python));
    script("run.py", "#!" + scratch.path("python3") + '\n' + python_source);
    CHECK_THAT(run({"test", "--cases=1", "./run.py"}).out, Has("Tested with Python 3.12."));
}

TEST_CASE_METHOD(PythonStudent,
                 "a Python that has the source's module is taken before one that lacks it",
                 "[slow][python]") {
    std::filesystem::create_directory("installed");
    scratch.file("installed/yogi.py", "");
    install("python3.11", 11);
    install("python3", 9, "export PYTHONPATH='" + scratch.path("installed") + "'");
    const Environment only_ours(std::map<std::string, std::string>{{"PATH", scratch.path("")}});
    CHECK_THAT(submit_python(python_source).out, Says(kinds::ran_python));
    for (const std::string first : {"import yogi\n", "from yogi import *\n", "import os, yogi\n"}) {
        CHECK_THAT(submit_python(first + python_source).out,
                   StartsWith("AC ") && Has("Tested with Python 3.9."));
    }
}

TEST_CASE_METHOD(PythonStudent, "an annotation fails just where Python 3.11 would evaluate it",
                 "[slow][python]") {
    for (const std::string code :
         {"def f(rows: List[int]): pass", "def f() -> List[int]: pass", "rows: List[int] = []",
          "def f(*, rows: List[int]): pass", "class Ship: rows: List[int]"}) {
        CHECK_THAT(submit_python(join({"pass", code, python_source}, "\n")).out,
                   StartsWith("WA ") && Has("s.py:2: the name 'List'"));
    }
    for (const std::string code :
         {"from __future__ import annotations\ndef f(rows: List[int]): pass",
          "def f(rows: 'List[int]', count: int) -> None:\n    seen: List[int] = []\nf([], 0)",
          "def f():\n    def g(rows: List[int]): pass"}) {
        CHECK_THAT(submit_python(join({code, python_source}, "\n")).out, StartsWith("AC "));
    }
}

TEST_CASE_METHOD(PythonStudent, "a source too deep to have its annotations added is still run",
                 "[slow][python]") {
    std::string chain = "if id == 0: pass\n";
    for (int branch = 0; branch < 600; ++branch) chain += "elif id == 1: pass\n";
    CHECK_THAT(submit_python(chain + python_source).out, StartsWith("AC "));
}

TEST_CASE_METHOD(PythonStudent, "every report names its Python", "[slow][python]") {
    for (const std::string& text : {python_source, std::string("print(1)"), std::string("(")}) {
        CHECK_THAT(submit_python(text).out, Has("Tested with Python 3." + std::to_string(minor)));
    }
}

TEST_CASE_METHOD(PythonStudent, "only what Python 3.11 refuses or warns of is CE",
                 "[slow][python]") {
    const std::string later_warnings =
        "import re\nre is not None, re is (re, 1), re is -id(re)\nre.findall('\\d+', '\\777')\ndef "
        "f():\n    try: pass\n    finally: return\n";
    CHECK_THAT(submit_python(later_warnings + python_source).out, StartsWith("AC "));
    for (const char* line :
         {"type Tablero = list", "def f[T](x): pass", "0 and 1 is 2", "0 and (1, 2)(3)",
          "assert (id, 2)", "0 and id is -1", "0 and (-1)(2)"}) {
        CHECK_THAT(submit_python("pass\n" + (line + ('\n' + python_source))).out,
                   StartsWith("CE ") && Has("s.py:2: "));
    }
}

TEST_CASE_METHOD(PythonStudent, "an f-string is CE just where Python 3.11 refuses it",
                 "[slow][python]") {
    const auto tested = [&](const std::string& text) {
        INFO(text);
        return submit_python("pass\n0 and " + text + '\n' + python_source).out;
    };
    for (const char* text : {R"(f"{'\n'.join(rows)}")", R"(f"{row["a"]}")",
                             R"(f'{', '.join(rows)}')", R"(f"{f'\t{x}'}")", "f'''{x # why\n}'''"}) {
        CHECK_THAT(tested(text), StartsWith("CE ") && Says(kinds::f_string));
    }
    for (const char* text : {"f'{x +\ny}'", "f'{x!r }'", "f'{x:{w:{v}}}'"}) {
        CHECK_THAT(tested(text), StartsWith("CE ") && Has("s.py:2: "));
    }
    for (const char* text :
         {R"(f"{row['a']}\n\"{x}\" {{\\}}")", R"(f"""{row["a"]}""")", "f'''{x +\ny}'''",
          R"(f"{'#'}{x:#x}{x:\t>5}{x != y}{x!r:>{w}}{x = }")", "f'{x}\\\n{y}'",
          R"(f"{f'{x}'}\N{DIGIT ONE}" rf'\d{x}')", "(f'á{x}'  # \"\\\n f'{y}')"}) {
        CHECK_THAT(tested(text), StartsWith("AC "));
    }
}

TEST_CASE_METHOD(PythonStudent, "what needs a newer Python is status 2, and no verdict",
                 "[slow][python]") {
    const auto [needed, code] = GENERATE(
        table<int, std::string>({{10, "match 1:\n    case 1: pass"},
                                 {10, "match max(1,\n  2):\n    case 1: pass"},
                                 {10, "def f(x: int | None): pass"},
                                 {10, "def f() -> None | list[int]: pass"},
                                 {10, "from typing import TypeAlias"},
                                 {10, "from itertools import pairwise"},
                                 {10, "zip([], [], strict=True)"},
                                 {10, "import dataclasses; dataclasses.dataclass(slots=True)"},
                                 {11, "from typing import Self"},
                                 {11, "try: pass\nexcept* OSError: pass"}}));
    const RunResult result = submit_python(code + '\n' + python_source);
    INFO(code << '\n' << result.out);
    CHECK(result.status == (minor < needed ? 2 : 0));
    CHECK(has_part(result.err, "Install Python 3.11") == (minor < needed));
}

TEST_CASE_METHOD(PythonStudent, "what fails with any Python keeps its verdict", "[slow][python]") {
    for (const char* code :
         {"match 1\n    case 1: pass", "if 1\n    pass\nmatch 1:\n    case 1: pass"}) {
        CHECK_THAT(submit_python(code).out, StartsWith("CE ") && Has("s.py:1: "));
    }
    for (const char* code : {"int + 1", "None | 1", "from typing import Lst"}) {
        CHECK_THAT(submit_python(code).out, StartsWith("WA ") && Has("s.py:1: "));
    }
}

}  // namespace barquitos::tester
