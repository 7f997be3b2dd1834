// Writes a zip, with nothing compressed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace barquitos::tester {

struct ZipEntry {
    std::string path;
    std::string text;
    std::uint32_t mode = 0100644;
    std::uint32_t flags = 0x800;  // the name is UTF-8; 1 says that it is encrypted
    std::size_t claimed_size = text.size();
};

inline std::string little_endian(std::size_t number, int bytes) {
    std::string text;
    for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(number >> (8 * byte));
    return text;
}

inline std::uint32_t crc32_of(const std::string& text) {
    std::uint32_t crc = 0xFFFFFFFF;
    for (const char byte : text) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ (crc % 2 == 1 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

inline std::string zip_of(const std::vector<ZipEntry>& entries) {
    std::string files;
    std::string directory;
    for (const ZipEntry& entry : entries) {
        const std::string header =
            little_endian(20, 2) + little_endian(entry.flags, 2) + little_endian(0, 6) +
            little_endian(crc32_of(entry.text), 4) + little_endian(entry.text.size(), 4) +
            little_endian(entry.claimed_size, 4) + little_endian(entry.path.size(), 4);
        directory += "PK\1\2\x14\3" + header + little_endian(0, 8) + little_endian(entry.mode, 2) +
                     little_endian(files.size(), 4) + entry.path;
        files += "PK\3\4" + header + entry.path + entry.text;
    }
    return files + directory + "PK\5\6" + little_endian(0, 4) + little_endian(entries.size(), 2) +
           little_endian(entries.size(), 2) + little_endian(directory.size(), 4) +
           little_endian(files.size(), 4) + little_endian(0, 2);
}

}  // namespace barquitos::tester
