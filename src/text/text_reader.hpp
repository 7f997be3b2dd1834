// Text as people save it, as clean characters with line numbers. Every reader stands on this one.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "text/decoder.hpp"
#include "text/stream.hpp"

namespace barquitos {

class TextReader {
public:
    // Hears of each thing that was forgiven but that `cin >>` would trip over.
    using Listener = std::function<void(LineNumber line, std::string_view what)>;

    TextReader(Source& source, std::string name, Listener listener = nullptr);

    // Any line end comes as '\n' and a no-break space as ' '. A closing Ctrl-Z is the end.
    std::optional<char> next();

    // The next line without its end. A longer one than `limit` comes cut to one byte more, and
    // the rest of it stays unread.
    std::optional<std::string> next_line(std::size_t limit);

    // The line of the character that next() gives next.
    LineNumber line() const { return line_; }
    const std::string& name() const { return name_; }
    void forgive(std::string_view what, LineNumber line) const;

    // For a hot loop: the bytes that have arrived, as they are, and a way to pass over them.
    std::string_view arrived();
    void skip(std::size_t bytes, LineNumber lines);

private:
    bool has_bytes(std::size_t count);
    bool take(std::string_view bytes);
    bool take_no_break_space();
    std::optional<char> next_with_ctrl_z();
    bool only_blanks_remain();

    Decoder decoder_;
    std::string name_;
    Listener listener_;
    LineNumber line_ = 1;
    LineNumber line_after_ctrl_z_ = 0;  // next() still has to give the line ends up to it
    char previous_ = 0;
    std::size_t position_ = 0;
    std::size_t size_ = 0;
    std::array<char, block_size> buffer_;  // left unset, like BlockWriter's
};

}  // namespace barquitos
