#include "text/text_reader.hpp"

#include <cstring>
#include <utility>

#include "text/strings.hpp"

namespace barquitos {

constexpr char ctrl_z = '\x1A';

TextReader::TextReader(Source& source, std::string name, Listener listener)
    : decoder_(source), name_(std::move(name)), listener_(std::move(listener)) {
    const Encoding encoding = decoder_.encoding();
    if (encoding == Encoding::plain) return;
    forgive(encoding == Encoding::utf8_with_mark ? "a byte-order mark" : "UTF-16", line_);
}

std::optional<char> TextReader::next() {
    if (line_ < line_after_ctrl_z_) {
        ++line_;
        return '\n';
    }
    const std::optional<char> character = next_with_ctrl_z();
    if (character == '\n') ++line_;
    if (character != ctrl_z || !only_blanks_remain()) return character;
    forgive("a closing Ctrl-Z", line_);
    return std::nullopt;
}

std::optional<std::string> TextReader::next_line(std::size_t limit) {
    std::optional<char> character = next();
    if (!character) return std::nullopt;
    std::string text;
    for (; character && character != '\n'; character = next()) {
        text += *character;
        if (text.size() > limit) break;
    }
    return text;
}

void TextReader::forgive(std::string_view what, LineNumber line) const {
    if (listener_) listener_(line, what);
}

std::string_view TextReader::arrived() {
    if (previous_ == '\r' && position_ < size_ && buffer_[position_] == '\n') skip(1, 0);
    return {buffer_.data() + position_, size_ - position_};
}

void TextReader::skip(std::size_t bytes, LineNumber lines) {
    position_ += bytes;
    line_ += lines;
    if (bytes > 0) previous_ = buffer_[position_ - 1];
}

bool TextReader::has_bytes(std::size_t count) {
    while (size_ - position_ < count) {
        size_ -= position_;
        std::memmove(buffer_.data(), buffer_.data() + position_, size_);
        position_ = 0;
        const std::size_t more = decoder_.read(buffer_.data() + size_, buffer_.size() - size_);
        if (more == 0) return false;
        size_ += more;
    }
    return true;
}

// Passes over `bytes` if they come next. It waits for a byte only while all before it match.
bool TextReader::take(std::string_view bytes) {
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        if (!has_bytes(index + 1) || buffer_[position_ + index] != bytes[index]) return false;
    }
    position_ += bytes.size();
    return true;
}

bool TextReader::take_no_break_space() {
    // In UTF-8: the usual, the narrow and the figure space. Then Latin-1's single byte, unless
    // it is the tail of a UTF-8 letter.
    return take("\xC2\xA0") || take("\xE2\x80\xAF") || take("\xE2\x80\x87") ||
           (is_ascii(previous_) && take("\xA0"));
}

std::optional<char> TextReader::next_with_ctrl_z() {
    // A CR ends its line at once and its LF is dropped later: waiting for it could block.
    if (previous_ == '\r' && take("\n")) previous_ = '\n';
    if (!has_bytes(1)) return std::nullopt;
    if (!is_ascii(buffer_[position_]) && take_no_break_space()) {
        forgive("a no-break space", line_);
        previous_ = ' ';
    } else {
        previous_ = buffer_[position_++];
    }
    return previous_ == '\r' ? '\n' : previous_;
}

// A Ctrl-Z with text after it is a stray byte: ending there would drop that text in silence.
bool TextReader::only_blanks_remain() {
    for (LineNumber line = line_; has_bytes(1); skip(1, 0)) {
        const char byte = buffer_[position_];
        if (byte == '\r' || (byte == '\n' && previous_ != '\r')) ++line;
        if (is_space(byte) || byte == ctrl_z) continue;
        line_after_ctrl_z_ = line;
        return false;
    }
    return true;
}

}  // namespace barquitos
