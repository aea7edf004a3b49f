// The numbers that C and assembly share.
//
// The stub bakes them into users' binaries, so they can never change. A later
// runtime that wants another cache leaves a class's mask 0 and its buckets empty: every old
// messenger then misses, and jumps to the library's.
#ifndef GRAFT_ABI_LAYOUT_H
#define GRAFT_ABI_LAYOUT_H

#ifdef __x86_64__
#  define ISA_CLASS_MASK 0x00007ffffffffff8
#  define TAG_FLAG_BIT 0
#else
#  define ISA_CLASS_MASK 0x0000fffffffffff8
#  define TAG_FLAG_BIT 63
#endif

#define CLASS_SUPERCLASS 8
#define CLASS_BUCKETS 16
#define CLASS_MASK 24

#define METHOD_NAME 0
#define METHOD_TYPES 8
#define METHOD_IMP 16

#define SUPER_RECEIVER 0
#define SUPER_CLASS 8

// A probe starts ((sel * MULTIPLIER) >> SHIFT) & mask bytes into the buckets, and walks up without
// wrapping until it meets the selector or the method whose name is CACHE_EMPTY_NAME. The mask is
// the last home's offset in bytes, which saves the messenger an instruction.
// The names of a class lie at near-even distances; the pair spreads strides of 4 to 40 bytes best.
#define CACHE_HASH_MULTIPLIER 0x4822c0ef
#define CACHE_HASH_SHIFT 20
#define CACHE_EMPTY_NAME 1

// On x86-64, follows the endbr64 of the stub's functions that claim a returned object. It is the
// instruction `nopl "GRFT"(%rax,%rax)`.
#define CLAIM_MARK 0x5446524700841f0f

#endif
