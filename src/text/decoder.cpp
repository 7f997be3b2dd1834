#include "text/decoder.hpp"

#include <algorithm>
#include <array>

namespace barquitos {
namespace {

struct ByteOrderMark {
    std::string_view bytes;
    Encoding encoding;
};

constexpr std::array<ByteOrderMark, 3> byte_order_marks = {{
    {"\xEF\xBB\xBF", Encoding::utf8_with_mark},
    {"\xFF\xFE", Encoding::utf16_little_endian},
    {"\xFE\xFF", Encoding::utf16_big_endian},
}};

// Stands for broken UTF-16, so that readers refuse it instead of skipping it.
constexpr char32_t replacement_character = 0xFFFD;

bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }

bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    int tail = code < 0x800 ? 1 : 2;
    if (code >= 0x10000) tail = 3;
    text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    while (tail-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * tail)) & 0x3FU));
}

}  // namespace

std::string_view encoding_name(Encoding encoding) {
    return encoding == Encoding::utf8_with_mark ? "a byte-order mark" : "UTF-16";
}

Decoder::Decoder(Source& raw) : raw_(raw) {
    // A byte at a time, so that it never waits for one that it does not need.
    for (const ByteOrderMark& mark : byte_order_marks) {
        char byte = 0;
        while (decoded_.size() < mark.bytes.size() &&
               decoded_ == mark.bytes.substr(0, decoded_.size()) && read_raw(&byte, 1) == 1) {
            decoded_ += byte;
        }
        if (decoded_ == mark.bytes) {
            encoding_ = mark.encoding;
            decoded_.clear();
            return;
        }
    }
}

std::size_t Decoder::read(char* buffer, std::size_t size) {
    if (encoding_ == Encoding::utf16_little_endian || encoding_ == Encoding::utf16_big_endian) {
        while (decoded_.empty() && !ended_) decode_more_utf16();
    }
    if (decoded_.empty()) return read_raw(buffer, size);
    const std::size_t count = decoded_.copy(buffer, size);
    decoded_.erase(0, count);
    return count;
}

// A keyboard gives more after its end of input, so the end is remembered.
std::size_t Decoder::read_raw(char* buffer, std::size_t size) {
    const std::size_t count = ended_ ? 0 : raw_.read(buffer, size);
    ended_ = count == 0;
    return count;
}

void Decoder::decode_more_utf16() {
    const std::size_t kept = undecoded_.size();
    undecoded_.resize(kept + block_size);
    undecoded_.resize(kept + read_raw(&undecoded_[kept], block_size));

    std::size_t position = 0;
    for (; position + 2 <= undecoded_.size(); position += 2) {
        char32_t code = unit_at(position);
        if (is_high_surrogate(code)) {
            if (position + 4 > undecoded_.size()) break;
            if (is_low_surrogate(unit_at(position + 2))) {
                position += 2;
                code = 0x10000 + ((code - 0xD800) << 10U) + (unit_at(position) - 0xDC00);
            }
        }
        const bool broken = is_high_surrogate(code) || is_low_surrogate(code);
        append_utf8(decoded_, broken ? replacement_character : code);
    }
    undecoded_.erase(0, position);
    if (ended_ && !undecoded_.empty()) append_utf8(decoded_, replacement_character);
}

char32_t Decoder::unit_at(std::size_t position) const {
    const char32_t first = static_cast<unsigned char>(undecoded_[position]);
    const char32_t second = static_cast<unsigned char>(undecoded_[position + 1]);
    return encoding_ == Encoding::utf16_big_endian ? first << 8U | second : second << 8U | first;
}

}  // namespace barquitos
