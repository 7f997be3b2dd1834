// Drops a byte-order mark and turns UTF-16 into UTF-8. All other bytes pass untouched.
#pragma once

#include <string>

#include "text/stream.hpp"

namespace barquitos {

enum class Encoding { plain, utf8_with_mark, utf16_little_endian, utf16_big_endian };

class Decoder : public Source {
public:
    // Reads just enough of `raw` to know its encoding.
    explicit Decoder(Source& raw);

    std::size_t read(char* buffer, std::size_t size) override;
    Encoding encoding() const { return encoding_; }

private:
    std::size_t read_raw(char* buffer, std::size_t size);
    void decode_more_utf16();

    Source& raw_;
    bool ended_ = false;
    Encoding encoding_ = Encoding::plain;
    std::string undecoded_;  // the start of a UTF-16 character whose rest has not arrived
    std::string decoded_;    // not handed over yet
};

}  // namespace barquitos
