#pragma once

#define EXPORT __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

// Remembers that the +load of that name ran.
EXPORT void record_load(const char *name);

// How many ran before that one, or -1 if it never did.
EXPORT int load_position(const char *name);
EXPORT int load_count(void);

// Sums 1 to `last` in a block that outlives its frame.
EXPORT int sum_in_block(int last);

// Calls `body`, and then sets `*cleaned` however that ends.
EXPORT void call_with_cleanup(void (^body)(void), int *cleaned);

// The whole program, in main.m. Returns its exit status.
EXPORT int run_shapes(void);

#ifdef __cplusplus
}
#endif
