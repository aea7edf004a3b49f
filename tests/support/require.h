// How a fuzz target states what must hold for every input.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) \
    ((condition) \
         ? (void)0 \
         : ((void)fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))
