// The numbers that C and assembly share.
//
// The stub bakes those of the first group into users' binaries, so they can never change. A later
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
#define METHOD_IMP 16

#define SUPER_RECEIVER 0
#define SUPER_CLASS 8

// A probe starts at bucket ((sel * MULTIPLIER) >> SHIFT) & mask, and walks up without wrapping
// until it meets the selector or the method whose name is CACHE_EMPTY_NAME.
#define CACHE_HASH_MULTIPLIER 0x61c88647
#define CACHE_HASH_SHIFT 22
#define CACHE_EMPTY_NAME 1

#endif
