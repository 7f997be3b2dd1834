// The words of an answer. They have no accents, because the judge takes only ASCII.
#ifndef BARQUITOS_PHRASES_HPP
#define BARQUITOS_PHRASES_HPP

namespace barquitos {

struct Phrases {
    const char* hit;
    const char* miss;  // the distance follows it
};

constexpr Phrases spanish = {"tocado!", "agua! barco mas cercano a distancia"};
constexpr Phrases english = {"touched!", "water! closest ship at distance"};
constexpr Phrases catalan = {"tocat!", "aigua! vaixell mes proper a distancia"};

}  // namespace barquitos

#endif
