// A source and a sink over strings.
#pragma once

#include <string>
#include <utility>

#include "text/stream.hpp"

namespace barquitos {

class StringSource : public Source {
public:
    explicit StringSource(std::string text) : text_(std::move(text)) {}

    std::size_t read(char* buffer, std::size_t size) override {
        const std::size_t count = text_.copy(buffer, size, position_);
        position_ += count;
        return count;
    }

private:
    std::string text_;
    std::size_t position_ = 0;
};

class StringSink : public Sink {
public:
    void write(std::string_view bytes) override { text += bytes; }

    std::string text;
};

}  // namespace barquitos
