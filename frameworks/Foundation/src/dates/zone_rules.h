// A time zone's offsets, read from the TZif format of RFC 8536. Times are seconds since 1970.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

typedef struct {
    int32_t offset;
    int32_t saving; // How much of the offset is daylight saving.
    bool is_saving;
    char abbreviation[16];
} zone_period_t;

typedef struct zone_rules zone_rules_t;

// NULL if the data is damaged. The caller frees the rules.
zone_rules_t *zone_rules_read(const uint8_t *data, size_t length);

// The same for a value of TZ such as "CET-1CEST,M3.5.0,M10.5.0/3".
zone_rules_t *zone_rules_from_posix(const char *text);

// The period that holds `time`. `*end` gets the time of the next change, or INT64_MAX.
zone_period_t zone_rules_period(const zone_rules_t *rules, int64_t time, int64_t *end);

#pragma GCC visibility pop
