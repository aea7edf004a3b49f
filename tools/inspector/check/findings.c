// The images are loaded on paper: each class name gathers its definitions and its categories in
// the runtime's order, and each selector the methods that compete for it.
#include "check/findings.h"

#include <inttypes.h>
#include <string.h>

#include "support/map.h"

// A class's own members, or one category's.
typedef struct {
    const loaded_t *loaded;
    const char *category; // NULL for the class itself
    const members_t *members;
} part_t;

typedef struct {
    const part_t *part;
    const method_info_t *method;
} rival_t;

typedef LIST(rival_t) rivals_t; // the winner first

typedef struct {
    const char *name;
    const class_info_t *definition; // the first; NULL if it is in none of the images
    strings_t defined_in;
    LIST(part_t) parts;      // the last wins
    map_t *selectors[SIDES]; // to rivals_t
} entry_t;

typedef struct {
    LIST(entry_t *) entries;
    map_t *classes, *protocols; // by name, to entry_t and to protocol_info_t
    strings_t findings;
} checker_t;

#define REPORT(checker, ...) APPEND((checker)->findings, arena_format(__VA_ARGS__))

static entry_t *entry_named(checker_t *checker, const char *name)
{
    entry_t *entry = map_get(checker->classes, name);
    if (entry)
        return entry;
    entry = NEW(entry_t);
    *entry = (entry_t){.name = name, .selectors = {map_create(), map_create()}};
    map_add(checker->classes, name, entry);
    APPEND(checker->entries, entry);
    return entry;
}

static void gather(checker_t *checker, const process_t *process)
{
    FOR_EACH(loaded, *process) {
        FOR_EACH(cls, loaded->image->classes) {
            entry_t *entry = entry_named(checker, cls->name);
            APPEND(entry->defined_in, loaded->image->path);
            if (entry->definition)
                continue;
            entry->definition = cls;
            APPEND(entry->parts, {loaded, NULL, &cls->members});
        }
        FOR_EACH(protocol, loaded->image->protocols)
            map_add(checker->protocols, protocol->name, protocol);
    }
    FOR_EACH(loaded, *process) {
        FOR_EACH(category, loaded->image->categories) {
            if (!category->cls.name)
                continue;
            entry_t *entry = entry_named(checker, category->cls.name);
            APPEND(entry->parts, {loaded, category->name, &category->members});
        }
    }
}

// A linker that merges a category into its class leaves both methods in one list, the winner first.
static const char *describe_rival(const entry_t *entry, const rival_t *rival, const rival_t *winner,
                                  bool with_address)
{
    const part_t *part = rival->part;
    const char *text = part->category ? arena_format("%s (%s)", entry->name, part->category)
                                      : arena_format("class %s", entry->name);
    if (with_address)
        text = arena_format("%s at %#" PRIx64, text, rival->method->address);
    if (part->loaded != winner->part->loaded)
        text = arena_format("%s in %s", text, part->loaded->image->path);
    return text;
}

static void report_rivals(checker_t *checker, const entry_t *entry, side_t side,
                          const rivals_t *rivals)
{
    const rival_t *winner = &rivals->items[0];
    bool shares_a_list = false, is_certain = true;
    for (const rival_t *loser = winner + 1; loser < winner + rivals->count; loser++) {
        shares_a_list |= loser->part == loser[-1].part;
        if (loser->part->category)
            is_certain &= process_order_is_certain(loser->part->loaded, winner->part->loaded);
    }
    strings_t losers = {0};
    for (size_t i = 1; i < rivals->count; i++)
        APPEND(losers, describe_rival(entry, &rivals->items[i], winner, shares_a_list));
    REPORT(checker, "%s: %c[%s %s] is defined %zu times: %s wins over %s%s",
           winner->part->loaded->image->path, side_sign(side), entry->name, winner->method->name,
           rivals->count, describe_rival(entry, winner, winner, shares_a_list),
           arena_join(&losers, " and "), is_certain ? "" : ", if it is loaded last");
}

static void check_methods(checker_t *checker, const entry_t *entry, side_t side)
{
    LIST(const rivals_t *) contested = {0};
    for (size_t i = entry->parts.count; i-- > 0;) {
        const part_t *part = &entry->parts.items[i];
        FOR_EACH(method, part->members->methods[side]) {
            rivals_t *rivals = map_get(entry->selectors[side], method->name);
            if (!rivals)
                map_add(entry->selectors[side], method->name, rivals = NEW(rivals_t));
            APPEND(*rivals, {part, method});
            bool each_runs = side == CLASS_SIDE && strcmp(method->name, "load") == 0;
            if (rivals->count == 2 && !each_runs)
                APPEND(contested, rivals);
        }
    }
    FOR_EACH(rivals, contested)
        report_rivals(checker, entry, side, *rivals);
}

typedef enum { ANSWERS, LACKS, MAY_ANSWER } answer_t;

// NSObject is taken to have nothing but what its protocol declares. Of any other class outside the
// images, nothing is known.
static answer_t look_up(const checker_t *checker, const entry_t *entry, side_t side,
                        const char *selector)
{
    const char *name = entry->name;
    // Duplicate names can make a cycle where the classes themselves have none.
    for (size_t steps = 0; entry && steps < checker->entries.count; steps++) {
        if (map_get(entry->selectors[side], selector))
            return ANSWERS;
        if (!entry->definition)
            break;
        if (entry->definition->is_root)
            return map_get(entry->selectors[INSTANCE_SIDE], selector) ? ANSWERS : LACKS;
        name = entry->definition->superclass.name;
        entry = name ? map_get(checker->classes, name) : NULL;
    }
    return name && strcmp(name, "NSObject") == 0 ? LACKS : MAY_ANSWER;
}

// Clang lists the properties of a category's protocols among its own. These are their accessors.
typedef struct {
    map_t *declared;
    map_t *excused; // optional, or NSObject's
} adopted_t;

static void claim_selectors(map_t *map, const methods_t *methods)
{
    FOR_EACH(method, *methods)
        map_claim(map, method->name);
}

static adopted_t find_adopted(const checker_t *checker, const part_t *category, side_t side)
{
    adopted_t adopted = {map_create(), map_create()};
    map_t *seen = map_create();
    strings_t pending = {0};
    FOR_EACH(name, category->members->protocols)
        APPEND(pending, *name);
    while (pending.count > 0) {
        const char *name = pending.items[--pending.count];
        const protocol_info_t *protocol = map_get(checker->protocols, name);
        if (!protocol || !map_claim(seen, name))
            continue;
        claim_selectors(strcmp(name, "NSObject") == 0 ? adopted.excused : adopted.declared,
                        &protocol->members.methods[side]);
        claim_selectors(adopted.excused, &protocol->optional_methods[side]);
        FOR_EACH(inherited, protocol->members.protocols)
            APPEND(pending, *inherited);
    }
    return adopted;
}

// A category's own property is its to implement, but a protocol's may be the class's.
static bool is_missing(const checker_t *checker, const entry_t *entry, side_t side,
                       adopted_t adopted, const char *accessor)
{
    if (!accessor || map_get(adopted.excused, accessor))
        return false;
    answer_t answer = look_up(checker, entry, side, accessor);
    return answer == LACKS || (answer == MAY_ANSWER && !map_get(adopted.declared, accessor));
}

static void check_properties(checker_t *checker, const entry_t *entry, const part_t *part,
                             side_t side)
{
    if (!part->category || part->members->properties[side].count == 0)
        return;
    adopted_t adopted = find_adopted(checker, part, side);
    FOR_EACH(property, part->members->properties[side]) {
        strings_t missing = {0};
        const char *accessors[] = {property->getter, property->setter};
        for (size_t i = 0; i < 2 && !property->is_dynamic; i++) {
            if (is_missing(checker, entry, side, adopted, accessors[i]))
                APPEND(missing, arena_format("%c%s", side_sign(side), accessors[i]));
        }
        if (missing.count > 0)
            REPORT(checker, "%s: property %s of %s (%s) has no %s", part->loaded->image->path,
                   property->name, entry->name, part->category, arena_join(&missing, " and no "));
    }
}

static void check_class(checker_t *checker, const entry_t *entry)
{
    const strings_t *paths = &entry->defined_in;
    if (paths->count > 1)
        REPORT(checker, "%s: class %s is defined %zu times: in %s", paths->items[paths->count - 1],
               entry->name, paths->count, arena_join(paths, " and in "));
    for (side_t side = 0; side < SIDES; side++)
        check_methods(checker, entry, side);
}

strings_t findings_in(const process_t *process)
{
    checker_t checker = {.classes = map_create(), .protocols = map_create()};
    gather(&checker, process);
    FOR_EACH(entry, checker.entries)
        check_class(&checker, *entry);
    // Only now are every class's selectors known.
    FOR_EACH(entry, checker.entries) {
        FOR_EACH(part, (*entry)->parts) {
            for (side_t side = 0; side < SIDES; side++)
                check_properties(&checker, *entry, part, side);
        }
    }
    return checker.findings;
}
