// A zone is a table of changes, and for the time after the last of them a yearly rule.

#include "zone_rules.h"
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { HEADER_SIZE = 44, TYPE_SIZE = 6, HOUR = 3600, DAY = 86400 };

typedef struct {
    char form; // 'M' for a weekday of a month, 'J' for a day that skips 29 February, or 0.
    int month, week, day;
    int32_t time;
} yearly_change_t;

struct zone_rules {
    bool has_rule, rule_saves;
    zone_period_t first, standard, saving;
    yearly_change_t start, end;
    size_t count;
    struct {
        int64_t time;
        zone_period_t period;
    } changes[];
};

static bool read_abbreviation(const char **text, zone_period_t *period)
{
    int length = 0;
    if (sscanf(*text, "<%15[^>]>%n", period->abbreviation, &length) != 1)
        (void)sscanf(*text, "%15[A-Za-z]%n", period->abbreviation, &length);
    *text += length;
    return length >= 3;
}

static bool read_number(const char **text, int *number, int limit)
{
    if (!isdigit((unsigned char)**text))
        return false;
    long value = strtol(*text, (char **)text, 10);
    *number = (int)value;
    return value <= limit;
}

static bool skip(const char **text, char character)
{
    bool is_next = **text == character;
    *text += is_next;
    return is_next;
}

static bool read_clock(const char **text, int32_t *seconds)
{
    int sign = skip(text, '-') ? -1 : (skip(text, '+'), 1), parts[3] = {0};
    for (int i = 0; i < 3 && (i == 0 || skip(text, ':')); i++)
        if (!read_number(text, &parts[i], 167))
            return false;
    *seconds = sign * (parts[0] * HOUR + parts[1] * 60 + parts[2]);
    return true;
}

static bool read_change(const char **text, yearly_change_t *change)
{
    if (!skip(text, ','))
        return false;
    change->form = skip(text, 'M') ? 'M' : skip(text, 'J') ? 'J' : 0;
    change->time = 2 * HOUR;
    if (change->form == 'M' && !(read_number(text, &change->month, 12) && skip(text, '.') &&
                                 read_number(text, &change->week, 5) && skip(text, '.')))
        return false;
    return read_number(text, &change->day, 365) &&
           (!skip(text, '/') || read_clock(text, &change->time));
}

static bool read_rule(const char *text, zone_rules_t *rules)
{
    int32_t west;
    if (!read_abbreviation(&text, &rules->standard) || !read_clock(&text, &west))
        return false;
    rules->standard.offset = -west;
    if (!*text)
        return true;
    west -= HOUR;
    if (!read_abbreviation(&text, &rules->saving) || (*text != ',' && !read_clock(&text, &west)))
        return false;
    rules->saving.offset = -west;
    rules->saving.saving = -west - rules->standard.offset;
    rules->saving.is_saving = rules->rule_saves = true;
    return read_change(&text, &rules->start) && read_change(&text, &rules->end) && !*text;
}

zone_rules_t *zone_rules_from_posix(const char *text)
{
    zone_rules_t *rules = calloc(1, sizeof *rules);
    if (rules && (rules->has_rule = read_rule(text, rules)))
        return rules;
    free(rules);
    return NULL;
}

static int64_t big_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = bytes[0] & 0x80 ? UINT64_MAX : 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return (int64_t)value;
}

typedef struct {
    const uint8_t *times, *indexes, *types, *names, *end;
    size_t time_size, count, type_count, names_size;
} block_t;

static bool read_block(const uint8_t *data, const uint8_t *end, size_t time_size, block_t *block)
{
    if (end - data < HEADER_SIZE || memcmp(data, "TZif", 4) != 0)
        return false;
    size_t counts[6];
    for (int i = 0; i < 6; i++)
        counts[i] = (uint32_t)big_endian(data + 20 + 4 * i, 4);
    size_t size = counts[3] * (time_size + 1) + counts[4] * TYPE_SIZE + counts[5] +
                  counts[2] * (time_size + 4) + counts[1] + counts[0];
    if (size > (size_t)(end - data) - HEADER_SIZE || !counts[4])
        return false;
    *block = (block_t){.times = data + HEADER_SIZE,
                       .time_size = time_size,
                       .count = counts[3],
                       .type_count = counts[4],
                       .names_size = counts[5]};
    block->indexes = block->times + block->count * time_size;
    block->types = block->indexes + block->count;
    block->names = block->types + block->type_count * TYPE_SIZE;
    block->end = block->times + size;
    return true;
}

static bool read_period(const block_t *block, size_t index, zone_period_t *period)
{
    const uint8_t *type = block->types + index * TYPE_SIZE;
    if (index >= block->type_count || type[5] >= block->names_size)
        return false;
    *period = (zone_period_t){.offset = (int32_t)big_endian(type, 4), .is_saving = type[4]};
    (void)snprintf(period->abbreviation, sizeof period->abbreviation, "%.*s",
                   (int)(block->names_size - type[5]), block->names + type[5]);
    return period->offset > -2 * DAY && period->offset < 2 * DAY;
}

zone_rules_t *zone_rules_read(const uint8_t *data, size_t length)
{
    const uint8_t *end = data + length;
    block_t block;
    if (!read_block(data, end, 4, &block) || (data[4] && !read_block(block.end, end, 8, &block)))
        return NULL;
    zone_rules_t *rules = calloc(1, sizeof *rules + block.count * sizeof *rules->changes);
    bool is_sound = rules && read_period(&block, 0, &rules->first);
    for (int32_t standard = is_sound ? rules->first.offset : 0;
         is_sound && rules->count < block.count; rules->count++) {
        size_t i = rules->count;
        zone_period_t *period = &rules->changes[i].period;
        rules->changes[i].time = big_endian(block.times + i * block.time_size, block.time_size);
        is_sound = read_period(&block, block.indexes[i], period) &&
                   (!i || rules->changes[i].time > rules->changes[i - 1].time);
        if (period->is_saving)
            period->saving = period->offset - standard ?: HOUR;
        else
            standard = period->offset;
    }
    if (!is_sound) {
        free(rules);
        return NULL;
    }
    char footer[128] = "";
    if (end - block.end > 2 && end - block.end < (ptrdiff_t)sizeof footer)
        memcpy(footer, block.end + 1, end - block.end - 2);
    rules->has_rule = read_rule(footer, rules);
    return rules;
}

static int64_t time_of_change(yearly_change_t change, int year, int32_t offset_before)
{
    struct tm day = {.tm_year = year, .tm_mday = change.day + 1};
    if (change.form == 'J')
        day = change.day < 60
                  ? (struct tm){.tm_year = year, .tm_mday = change.day}
                  : (struct tm){.tm_year = year, .tm_mon = 2, .tm_mday = change.day - 59};
    if (change.form == 'M') {
        // The fifth week is the last: the seven days before the next month.
        day.tm_mon = change.month - (change.week < 5);
        day.tm_mday = change.week < 5 ? 7 * change.week - 6 : -6;
        timegm(&day);
        day.tm_mday += (change.day - day.tm_wday + 7) % 7;
    }
    return timegm(&day) + change.time - offset_before;
}

static zone_period_t period_by_rule(const zone_rules_t *rules, int64_t time, int64_t *end)
{
    struct tm now;
    *end = INT64_MAX;
    if (!rules->rule_saves || !gmtime_r(&(time_t){time}, &now))
        return rules->standard;
    bool is_saving = false;
    for (int year = now.tm_year - 1; year <= now.tm_year + 1; year++) {
        int64_t changes[] = {time_of_change(rules->end, year, rules->saving.offset),
                             time_of_change(rules->start, year, rules->standard.offset)};
        for (int i = 0; i < 2; i++) {
            if (changes[i] > time && changes[i] < *end) {
                *end = changes[i];
                is_saving = i == 0;
            }
        }
    }
    return is_saving ? rules->saving : rules->standard;
}

zone_period_t zone_rules_period(const zone_rules_t *rules, int64_t time, int64_t *end)
{
    size_t low = 0, high = rules->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (rules->changes[middle].time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == rules->count && rules->has_rule)
        return period_by_rule(rules, time, end);
    *end = low < rules->count ? rules->changes[low].time : INT64_MAX;
    return low ? rules->changes[low - 1].period : rules->first;
}
