// Every limit on what the inspector takes. docs/inspector.md states them for users.
#pragma once

#define FILE_SIZE_LIMIT (4ULL << 30)
#define MEMORY_LIMIT (4ULL << 30)

// Entries may share their lists and strings, so a small file can describe without end. Reading
// one may visit this many bytes, and so many more for each byte that it has.
#define READ_ALLOWANCE (4ULL << 20)
#define READ_ALLOWANCE_PER_BYTE 64

#define SLICE_LIMIT 32
#define SEGMENT_LIMIT 255

// Pointers, arrays, structs and block signatures within one another. It bounds every recursion.
#define TYPE_DEPTH_LIMIT 64

// Bytes of a name in a graph. Graphviz refuses very long strings.
#define LABEL_LIMIT 200
