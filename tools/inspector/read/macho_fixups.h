// The two ways in which Mach-O says where its pointers lead: the older bind opcodes, and chained
// fixups. This header is private to the Mach-O reader.
#pragma once

#include "read/binary.h"

typedef struct {
    binary_t binary;
    uint64_t base;                    // the header's address
    LIST(segment_t) unfixed_segments; // as in the file, in the order by which fixups number them
    bytes_t bind_opcodes, chains, exports; // each empty if the file has none
} macho_t;

typedef LIST(uint64_t) targets_t;

enum { CHAIN_FORMAT_ARM64E = 1 };

void macho_apply_bind_opcodes(macho_t *macho);

void macho_apply_chained_fixups(macho_t *macho);

// Fixes up one chain of pointers, which starts `offset` bytes into the segment numbered `segment`.
// A pointer that binds holds an index into `targets`.
void macho_follow_chain(macho_t *macho, uint64_t segment, uint64_t offset, unsigned format,
                        const targets_t *targets);

// The value for a pointer to `symbol`: its address if this image defines it, or else an import.
// `library` counts the needed libraries from 1; from 0 down, it means that a search finds it.
uint64_t macho_resolve(macho_t *macho, int64_t library, const char *symbol);

// The value for a pointer `addend` bytes past what macho_resolve gave.
uint64_t macho_add(const macho_t *macho, uint64_t target, uint64_t addend);

const segment_t *macho_segment(const macho_t *macho, uint64_t number);
