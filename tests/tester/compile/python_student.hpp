// A student who writes Python, on a machine whose Pythons a test may change.
#pragma once

#include "tester/student.hpp"

namespace barquitos::tester {

struct PythonStudent : StudentInFolder {
    RunResult submit_python(const std::string& text,
                            const std::string& option = "--cases=1") const {
        return submit(text, option, "s.py");
    }

    // Each Python runs this code as it starts.
    Environment python_that(const std::string& code) const {
        std::filesystem::create_directory("site");
        scratch.file("site/sitecustomize.py", code);
        return Environment({{"PYTHONPATH", scratch.path("site")}});
    }

    // It says that it is Python 3.`claimed`, and first runs this line of shell.
    void install(const std::string& name, int claimed, const std::string& first = "") const {
        script(name, "#!/bin/sh\n" + first + "\ncase $* in *version_info*) echo " +
                         std::to_string(claimed) + " \"$0\"; exit; esac\nexec '" +
                         students_python().path() + "' \"$@\"\n");
    }

    int minor = students_python().minor_version();
};

}  // namespace barquitos::tester
