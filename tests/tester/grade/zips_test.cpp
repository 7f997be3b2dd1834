// A zip is a folder, and each file that may hold a solution is either tested or named.
#include "tester/grade/zips.hpp"

#include "platform/paths.hpp"
#include "tester/report/marker.hpp"

namespace barquitos::tester {
namespace {

const std::string ana = Marker::folder_of("Ana Gil_1");
const std::string bru = Marker::folder_of("Bru_2");

std::string line_for(const std::string& label, const Message& reason) {
    return "\n  " + label + ": " + reason.in(Language::en) + '\n';
}

}  // namespace

TEST_CASE_METHOD(Marker,
                 "a zip's source is tested where it lies, in a folder or in Moodle's own zip",
                 "[slow]") {
    const std::string own =
        zip_of({{"src\\solución.py", python_source}, {"__MACOSX/._a.py", "?"}, {"photo.jpg", "?"}});
    const std::vector<ZipEntry> files = {
        {ana + "/final.ZIP", own}, {ana + "/scratch.py", "("}, {bru + "/work.7z", "?"}};
    for (const ZipEntry& file : files) hand_in(file.path, file.text);
    write("download.zip", zip_of(files));
    const std::string said = mark("back", GENERATE("download", "download.zip")).out;
    CHECK_THAT(said, StartsWith("Ana Gil: final.ZIP/src/solución.py: AC") &&
                         Has("\nAna Gil: scratch.py: CE") && Has("not sources: 2.\n") &&
                         Has(line_for("Bru: work.7z", kinds::is_other_archive)));
    CHECK_THAT(contents_of("back/" + ana + "/final.ZIP-src-solución.py.txt"),
               StartsWith("solución.py: AC") && EndsWith(" solución.py\n"));
    CHECK((files_under("download").size() == 3 && files_under("back").size() == 5 &&
           temporary.file_count() == 0));
    // The other form of the same download changes nothing.
    const std::string table = contents_of("back/marks.csv");
    for (const char* tested : {"download", "download.zip"}) {
        CHECK_THAT(mark("back", tested).out, !Has("ows"));
    }
    CHECK(contents_of("back/marks.csv") == table);
}

TEST_CASE_METHOD(Marker, "a zip that cannot be trusted is refused, for its student alone",
                 "[slow]") {
    const auto [zip, reason] = GENERATE(table<std::string, const Message*>(
        {{zip_of({{"../../up.py", "("}}), &kinds::zip_leads_outside},
         {zip_of({{"..\\up.py", "("}}), &kinds::zip_leads_outside},
         {zip_of({{"/root.py", "("}}), &kinds::zip_leads_outside},
         {zip_of({{"a.py", "../b.py", 0120777}}), &kinds::zip_has_link},
         {zip_of({{"a.py", "(", 0100644, 1}}), &kinds::zip_is_encrypted},
         {zip_of({{"a.py", "(", 0100644, 0, 51 << 20}}), &kinds::zip_is_large},
         {[] {
              std::vector<ZipEntry> many;
              while (many.size() <= 1000) many.push_back({std::to_string(many.size()), ""});
              return zip_of(many);
          }(),
          &kinds::zip_is_large},
         {replace_all(zip_of({{"a.py", "first"}}), "first", "other"), &kinds::zip_is_damaged},
         {zip_of({{"a.py", "("}}).substr(0, 40), &kinds::zip_is_damaged}}));
    const std::vector<ZipEntry> files = {{ana + "/a.zip", zip},
                                         {bru + "/b.zip", zip_of({{"b.py", "("}})}};
    for (const ZipEntry& file : files) hand_in(file.path, file.text);
    write("download.zip", zip_of(files));
    for (const char* tested : {"download", "download.zip"}) {
        CHECK_THAT(run({"test", tested}).out,
                   Has(line_for("Ana Gil: a.zip", *reason)) && Has("\nBru: b.zip/b.py: CE"));
    }
    CHECK((files_under(".").size() == 3 && temporary.file_count() == 0));
}

TEST_CASE_METHOD(Marker,
                 "in a class's zip, students who hand in the same text each keep their line",
                 "[slow]") {
    const auto [first, second] =
        GENERATE(table<std::string, std::string>({{"class/ana/a.py", "class/bru/a.py"},
                                                  {"ana.py", "bru.py"},
                                                  {ana + "_a.py", bru + "_a.py.txt"}}));
    write("class.zip", zip_of({{first, "("}, {second, "("}}));
    CHECK_THAT(mark("back", "class.zip").out, Has("Total of 2 sources"));
    CHECK_FALSE(std::filesystem::exists("back/class"));
}

TEST_CASE_METHOD(Marker,
                 "a report stays in its student's folder, however often she is unpacked by hand",
                 "[slow]") {
    hand_in(ana + "/f.zip", zip_of({{"año.py", "(", 0100644, 0}}));
    mark();
    hand_in(ana + "/año.py", "(");
    CHECK_THAT(mark().out, Has("Total of 1 source"));
    hand_in(ana + "/f.zip", zip_of({{"año.py", "[", 0100644, 0}}));
    mark();
    CHECK(files_under("back/" + ana).size() == 2);
    CHECK_THAT(contents_of("back/marks.csv"),
               Has("_file/año.py,CE") && Has("_file/f.zip/año.py,CE"));
}

TEST_CASE_METHOD(Marker, "a student with an empty folder is named, also in a class's zip",
                 "[slow]") {
    hand_in(ana + "/a.py", python_source);
    for (const std::string& empty : {ana + "/old", bru}) {
        std::filesystem::create_directory("download/" + empty);
    }
    write("download.zip", zip_of({{ana + '/', ""},
                                  {ana + "/a.py", python_source},
                                  {ana + "/old/", ""},
                                  {bru + '/', ""}}));
    const RunResult result = mark("back", GENERATE("download", "download.zip"));
    CHECK(result.status == 1);
    CHECK_THAT(result.out, Has("\nBru: There is no source file, only an empty folder.") &&
                               Has(": 1 AC, 1 without a source.") && !Has("skipped"));
    CHECK(files_under("back/" + bru) == Words{"back/" + bru + "/no-source.txt"});
}

TEST_CASE_METHOD(Marker, "without a Python, a zip is named and the rest is tested", "[slow]") {
    hand_in(ana + "/a.zip", zip_of({{"a.py", "("}}));
    const Environment none(std::map<std::string, std::string>{{"PATH", scratch.path("")}});
    CHECK_THAT(mark().out, Has(line_for("Ana Gil: a.zip", kinds::zip_needs_python)) &&
                               Has("1 without a source"));
}

TEST_CASE_METHOD(Marker, "every run names what may hold a solution, but no copy of a tested source",
                 "[slow]") {
    hand_in(ana + "/a.py", "(");
    hand_in(ana + "/a.py.txt", "(");
    hand_in(ana + "/a.zip", zip_of({{"a.py", "("}, {"a.txt", "("}, {"inner.zip", "?"}}));
    for (const char* name : {"barquitos.py.txt", "work.docx", "Makefile", "README", "photo.jpg"}) {
        hand_in(ana + '/' + name, "?");
    }
    hand_in(bru + "/b.zip", zip_of({{"a.py", "("}}));
    for (int again = 0; again < 2; ++again) {
        CHECK_THAT(mark().out,
                   Has("Total of 2 sources") &&
                       Has("not tested:\n  Ana Gil: barquitos.py.txt: its name does not end in "
                           ".cc, .cpp, .cxx or .py\n  Ana Gil: work.docx") &&
                       Has(line_for("Ana Gil: a.zip/inner.zip", kinds::is_other_archive) +
                           "The commonest"));
    }
}

TEST_CASE_METHOD(Marker, "a student's link to a file is not followed, even if she is tested alone",
                 "[slow]") {
    hand_in(bru + "/b.py", python_source);
    hand_in(ana + "/notes.md");
    std::filesystem::create_symlink("../" + bru + "/b.py", "download/" + ana + "/a.py");
    std::filesystem::create_directory_symlink("../" + bru, "download/" + ana + "/src");
    CHECK_THAT(mark("back", GENERATE_COPY(std::string("download"), "download/" + ana)).out,
               Has(line_for("Ana Gil: a.py", kinds::is_a_link)) && Has("Ana Gil: src: it is") &&
                   Has("1 without a source"));
}

}  // namespace barquitos::tester
