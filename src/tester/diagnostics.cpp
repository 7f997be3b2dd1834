#include "tester/diagnostics.hpp"

#include <algorithm>

#include "tester/messages.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace barquitos {
namespace {

using Lines = std::vector<std::string>;

struct Cause {
    std::string_view marker;  // the index follows it, if there is one
    Message sentence;
    std::string_view size_marker = {};
};

constexpr Message bad_index = {"índice {} en un vector de tamaño {}", "index {} in a vector of {}",
                               "índex {} en un vector de mida {}"};
constexpr Message bad_pointer = {"un puntero no válido", "an invalid pointer",
                                 "un punter no vàlid"};

// The most telling first.
constexpr std::array<Cause, 15> causes = {{
    {"out-of-bounds index ", bad_index, "holds "},
    {"__n (which is ", bad_index, "size() (which is "},
    {"runtime error: index ",
     {"índice {} en un array de tamaño {}", "index {} in an array of {}",
      "índex {} en un array de mida {}"},
     "["},
    {"Error: attempt to ",
     {"un contenedor vacío o un iterador no válido", "an empty container or an invalid iterator",
      "un contenidor buit o un iterador no vàlid"}},
    {"Assertion '",
     {"un elemento que el string o el contenedor no tiene",
      "an element that the string or container does not have",
      "un element que l'string o el contenidor no té"}},
    {"terminate called",
     {"una excepción sin capturar", "an uncaught exception", "una excepció sense capturar"}},
    {"-buffer-",
     {"un acceso fuera de un array", "an access outside an array", "un accés fora d'un array"}},
    {"-use-after-",
     {"memoria que ya se ha liberado", "memory that is already freed",
      "memòria que ja s'ha alliberat"}},
    {"stack-overflow",
     {"la pila se ha llenado: ¿una recursión sin fin?", "the stack is full: an endless recursion?",
      "la pila s'ha omplert: una recursió sense fi?"}},
    {"division by zero", {"una división entre cero", "a division by zero", "una divisió per zero"}},
    {"integer overflow",
     {"un resultado que no cabe en su tipo", "a result too large for its type",
      "un resultat que no cap en el seu tipus"}},
    {"value-returning function",
     {"la función acaba sin return", "the function ends without a return",
      "la funció acaba sense return"}},
    {"not a valid value",
     {"una variable sin inicializar", "an uninitialised variable",
      "una variable sense inicialitzar"}},
    {"null pointer", bad_pointer},
    {"SEGV on", bad_pointer},
}};

constexpr Message unknown_cause = {"una comprobación ha detenido el programa",
                                   "a check stopped the program",
                                   "una comprovació ha aturat el programa"};

bool has_any(std::string_view text, std::initializer_list<std::string_view> markers) {
    return std::any_of(markers.begin(), markers.end(),
                       [&](std::string_view marker) { return has_part(text, marker); });
}

// Not LeakSanitizer's, since a leak is no fault, nor that of a sanitizer that cannot start.
bool starts_report(std::string_view text) {
    return has_any(text, {": runtime error: ", "ERROR: AddressSanitizer: ",
                          "ERROR: UndefinedBehaviorSanitizer: ", "WARNING: MemorySanitizer: ",
                          "WARNING: ThreadSanitizer: "});
}

const Cause* cause_in(std::string_view text) {
    for (const Cause& cause : causes) {
        if (has_part(text, cause.marker)) return &cause;
    }
    return nullptr;
}

// Empty if the marker is not there.
std::string_view after(std::string_view text, std::string_view marker) {
    return has_part(text, marker) ? text.substr(text.find(marker) + marker.size()) : "";
}

// libstdc++ shows the index -1 as an unsigned number.
std::string leading_number(std::string_view text) {
    const std::string digits(text.substr(0, text.find_first_not_of("-0123456789")));
    const std::optional<std::uint64_t> number = parse_integer<std::uint64_t>(digits);
    return number ? std::to_string(static_cast<std::int64_t>(*number)) : digits;
}

// Indented, and at most `count`. A long line loses its middle, since a frame ends with its place.
std::string quoted(const Lines& lines, std::size_t count, const SourceFile& source) {
    std::string text;
    for (std::size_t index = 0; index < std::min(count, lines.size()); ++index) {
        std::string line = replace_all(lines[index], source.copy, source.name);
        line = visible(replace_all(replace_all(line, "\t", "    "), "\r", ""));
        if (line.size() > 156) line = visible(line.replace(90, line.size() - 150, "..."));
        text += "  " + line + '\n';
    }
    return text;
}

std::string source_line(const SourceFile& source, LineNumber number) {
    StringSource bytes(source.text);
    TextReader reader(bytes, source.name);
    while (reader.line() < number && reader.next()) continue;
    return std::string(trimmed(reader.next_line(1000).value_or("")));
}

}  // namespace

std::string compiler_errors(const std::string& text, const SourceFile& source) {
    const Lines lines = split(text, '\n');
    Lines errors;
    bool is_in_error = false;
    for (const std::string& line : lines) {
        if (has_any(line, {": note:", ": warning:", ": In ", "In file included", "In function",
                           "In member", "inlined from", "cc1plus:"})) {
            is_in_error = false;
        }
        if (has_any(line,
                    {" error: ", "required from here", "requested here", "undefined reference"})) {
            is_in_error = true;
        }
        const bool is_own_call = has_part(line, "inlined from") && has_part(line, source.copy);
        if (is_in_error || is_own_call) errors.push_back(line);
    }
    // Python may name the copy without its folder.
    return replace_all(quoted(errors.empty() ? lines : errors, 16, source), "(solution.py,",
                       '(' + visible(source.name) + ',');
}

void ErrorLog::write(std::string_view bytes) {
    constexpr std::size_t kept = 8192;
    if (has_report_ && text_.size() > 4 * block_size) return;
    text_ += bytes;
    has_report_ = has_report_ || starts_report(text_);
    if (!has_report_ && text_.size() > kept) text_.erase(0, text_.size() - kept);
}

bool ErrorLog::has_traceback() const { return has_part(text_, "Traceback ("); }

bool ErrorLog::ran_out_of_memory() const {
    return has_any(text_, {"std::bad_alloc", "MemoryError"});
}

std::string ErrorLog::fault(const Translator& words, const SourceFile& source) const {
    const Cause* const cause = cause_in(text_);
    if (cause == nullptr && !has_report_) return "";
    std::string sentence = words.line(unknown_cause);
    if (cause != nullptr) {
        const std::string_view rest = after(text_, cause->marker);
        sentence = words.line(cause->sentence, leading_number(rest),
                              leading_number(after(rest, cause->size_marker)));
    }
    // The innermost frame comes first.
    const std::string number = leading_number(after(text_, source.copy + ':'));
    if (source.copy.empty() || number.empty()) return words.text(messages::cause) + sentence;
    return visible(source.name) + ':' + number + ": " + sentence +
           quoted({source_line(source, parse_integer<LineNumber>(number).value_or(0))}, 1, source);
}

std::string ErrorLog::excerpt(const Translator& words, const SourceFile& source) const {
    if (text_.empty()) return "";
    const Lines lines = split(text_, '\n');
    if (!has_report_) {
        const Lines last(lines.end() - std::min<std::ptrdiff_t>(10, lines.end() - lines.begin()),
                         lines.end());
        return words.line(messages::errors_end) + quoted(last, last.size(), source);
    }
    auto line = std::find_if(lines.begin(), lines.end(), starts_report);
    Lines report = {*line};
    // The first stack ends at an empty line. Of a source file's, only the student's frames help.
    for (++line; line != lines.end() && !line->empty(); ++line) {
        if (has_part(*line, "    #") && has_part(*line, source.copy)) report.push_back(*line);
    }
    return words.line(messages::sanitizer_says) + quoted(report, 6, source);
}

}  // namespace barquitos
