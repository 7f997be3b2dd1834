// The least that any solution must do: read the input and write as many bytes as the answer has,
// in whole blocks, computing nothing.
//
// Usage: io_floor INPUT_BYTES OUTPUT_BYTES
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const long long input_bytes = std::atoll(argv[1]);
    const long long output_bytes = std::atoll(argv[2]);
    constexpr long long block_size = 65536;
    std::vector<char> block(block_size);
    long long bytes_read = 0;
    long long written = 0;
    while (const ssize_t count = read(0, block.data(), block.size())) {
        if (count < 0) return 2;
        bytes_read += count;
        const long long due = output_bytes * bytes_read / input_bytes;
        while (due - written >= block_size || (due == output_bytes && written < due)) {
            const ssize_t sent = write(1, block.data(), std::min(block_size, due - written));
            if (sent < 0) return 2;
            written += sent;
        }
    }
    return written == output_bytes ? 0 : 2;
}
