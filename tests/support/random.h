// Seeded numbers (SplitMix64), the same on every platform.

#ifndef GRAFT_TESTS_RANDOM_H
#define GRAFT_TESTS_RANDOM_H

#include <stdint.h>

static inline unsigned random_below(uint64_t *state, unsigned limit)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (unsigned)((bits ^ bits >> 31) % limit);
}

#endif
