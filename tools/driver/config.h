// What was settled when Graft was built: its layout, its target, and the flags of runtime/manifest.
#pragma once

typedef struct {
    const char *version, *clang, *processor, *sanitizers;
    const char *prefix_from_bin;
    // These are relative to the prefix.
    const char *bin_dir, *library_dir, *link_dir, *header_dir, *data_dir, *frameworks_dir;
    // These end with NULL.
    const char *const *compile_flags, *const *link_flags, *const *other_clang_flags;
    const char *const *shared_libraries, *const *static_libraries, *const *system_libraries;
    int first_clang_with_arc_lto;
} config_t;

extern const config_t driver_config;
