#include "tester/run/error_log.hpp"

#include "support/kinds.hpp"
#include "tester/run/stamp.hpp"

namespace barquitos::tester {

TEST_CASE("half a sanitizer's report is no report") {
    std::string report = "==1==ERROR: AddressSanitizer: stack-overflow on address 0x1\n";
    for (int frame = 0; frame < 250; ++frame) {
        report += "    #0 0x1 in f(int)" + frame_stamp() + "/a (2)/solution.cc:3\n";
    }
    ErrorLog errors;
    for (const std::string& line : split(report, '\n')) {
        errors.write(line + '\n');
        REQUIRE_FALSE(errors.fault(false));
    }
    errors.write("\n");
    CHECK(errors.fault(false).value().is(kinds::endless_recursion));
}

}  // namespace barquitos::tester
