// The added code tells `test` a fact in a line of standard error, which run/stamp.hpp reads.
#pragma once
#include <stdio.h>
#include <stdlib.h>

#define BARQUITOS_TELL(fact, number) \
    ::fprintf(stderr, "%s:%s=%llu\n", ::getenv("BARQUITOS_STAMP"), fact, 0ULL + (number))
