#include "text/decoder.hpp"

#include <array>
#include <locale>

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
constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

// Appends the units as UTF-8, and returns how many it used: half a surrogate pair is left over.
std::size_t append_utf8(std::string& text, const std::u16string& units) {
    using Codec = std::codecvt<char16_t, char, std::mbstate_t>;
    std::string bytes(3 * units.size(), 0);
    for (const char16_t* next = units.data();; ++next) {
        std::mbstate_t state = {};
        char* end = nullptr;
        const Codec::result result = std::use_facet<Codec>(std::locale::classic())
                                         .out(state, next, units.data() + units.size(), next,
                                              bytes.data(), bytes.data() + bytes.size(), end);
        text.append(bytes.data(), end);
        if (result != Codec::error) return static_cast<std::size_t>(next - units.data());
        text += replacement_character;
    }
}

}  // namespace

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

    const std::size_t high_byte = encoding_ == Encoding::utf16_big_endian ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 2 <= undecoded_.size(); at += 2) {
        units +=
            static_cast<char16_t>(static_cast<unsigned char>(undecoded_[at + high_byte]) << 8U |
                                  static_cast<unsigned char>(undecoded_[at + 1 - high_byte]));
    }
    undecoded_.erase(0, 2 * append_utf8(decoded_, units));
    if (ended_ && !undecoded_.empty()) decoded_ += replacement_character;
}

}  // namespace barquitos
