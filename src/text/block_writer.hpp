// Gathers short lines and writes them in whole blocks.
#pragma once

#include <array>
#include <cstring>

#include "text/stream.hpp"

namespace barquitos {

class BlockWriter {
public:
    // How many bytes may be stored at cursor(), however full the block is.
    static constexpr std::size_t slack = 64;

    explicit BlockWriter(Sink& sink) : sink_(sink) {}

    void write(std::string_view text) {
        while (!text.empty()) {
            const std::size_t count = text.copy(cursor(), block_size - size_);
            text.remove_prefix(count);
            advance_to(cursor() + count);
        }
    }

    void flush() {
        if (size_ > 0) sink_.write({buffer_.data(), size_});
        size_ = 0;
    }

    // A hot loop stores bytes from cursor() until it passes block_end(), then calls advance_to().
    char* cursor() { return buffer_.data() + size_; }
    const char* block_end() const { return buffer_.data() + block_size; }

    void advance_to(const char* position) {
        size_ = static_cast<std::size_t>(position - buffer_.data());
        if (size_ < block_size) return;
        sink_.write({buffer_.data(), block_size});
        size_ -= block_size;
        std::memcpy(buffer_.data(), block_end(), size_);
    }

private:
    Sink& sink_;
    // Left unset, since touching its pages would cost a small input more than its answers do.
    std::array<char, block_size + slack> buffer_;
    std::size_t size_ = 0;
};

}  // namespace barquitos
