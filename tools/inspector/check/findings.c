// The images are loaded on paper: each class name gathers its definitions and its categories in
// the runtime's order, and each selector the methods that compete for it.
#include "check/findings.h"

#include <inttypes.h>
#include <stdlib.h>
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

typedef struct entry_t {
    const char *name;
    const class_info_t *definition; // the first; NULL if it is in none of the images
    strings_t defined_in;
    LIST(part_t) parts;      // the last wins
    map_t *selectors[SIDES]; // to rivals_t

    // Classes are numbered from 1, each before its subclasses and those without a gap. Duplicate
    // names can make a cycle where the classes themselves have none, and its members get no number.
    struct entry_t *superclass, *top; // `top` is the furthest ancestor among the entries
    LIST(struct entry_t *) subclasses;
    size_t number, family_size;
} entry_t;

typedef LIST(entry_t *) entries_t;

typedef struct {
    entries_t entries;
    map_t
        *definers[SIDES]; // from a selector to the classes that have it and inherit none, by number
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

// Each class before its subclasses.
static entries_t number_classes(const checker_t *checker)
{
    entries_t pending = {0}, order = {0};
    FOR_EACH(each, checker->entries) {
        entry_t *entry = *each;
        const class_info_t *cls = entry->definition;
        if (cls && !cls->is_root && cls->superclass.name)
            entry->superclass = map_get(checker->classes, cls->superclass.name);
        if (entry->superclass)
            APPEND(entry->superclass->subclasses, entry);
        else
            APPEND(pending, entry);
    }
    while (pending.count > 0) {
        entry_t *entry = pending.items[--pending.count];
        APPEND(order, entry);
        entry->number = order.count;
        entry->top = entry->superclass ? entry->superclass->top : entry;
        FOR_EACH(subclass, entry->subclasses)
            APPEND(pending, *subclass);
    }
    for (size_t i = order.count; i-- > 0;) {
        entry_t *entry = order.items[i];
        entry->family_size++;
        if (entry->superclass)
            entry->superclass->family_size += entry->family_size;
    }
    return order;
}

static bool is_in_family(const entry_t *entry, const entry_t *ancestor)
{
    return entry->number - ancestor->number < ancestor->family_size;
}

static void add_definer(map_t *by_selector, const char *selector, entry_t *entry)
{
    entries_t *definers = map_get(by_selector, selector);
    if (!definers)
        map_add(by_selector, selector, definers = NEW(entries_t));
    if (!definers->count || !is_in_family(entry, definers->items[definers->count - 1]))
        APPEND(*definers, entry);
}

static void find_definers(checker_t *checker)
{
    entries_t order = number_classes(checker);
    for (side_t side = 0; side < SIDES; side++) {
        checker->definers[side] = map_create();
        FOR_EACH(entry, order) {
            FOR_EACH(part, (*entry)->parts) {
                FOR_EACH(method, part->members->methods[side])
                    add_definer(checker->definers[side], method->name, *entry);
            }
        }
    }
}

static int compare_with_family(const void *entry, const void *definer)
{
    const entry_t *one = entry, *ancestor = *(entry_t *const *)definer;
    if (is_in_family(one, ancestor))
        return 0;
    return one->number < ancestor->number ? -1 : 1;
}

typedef enum { ANSWERS, LACKS, MAY_ANSWER } answer_t;

// NSObject is taken to have nothing but what its protocol declares. Of any other class outside the
// images, nothing is known.
static answer_t look_up(const checker_t *checker, const entry_t *entry, side_t side,
                        const char *selector)
{
    if (!entry->number)
        return map_get(entry->selectors[side], selector) ? ANSWERS : MAY_ANSWER;
    const entries_t *definers = map_get(checker->definers[side], selector);
    if (definers && bsearch(entry, (const void *)definers->items, definers->count,
                            sizeof(entry_t *), compare_with_family))
        return ANSWERS;
    const entry_t *top = entry->top;
    if (top->definition && top->definition->is_root)
        return map_get(top->selectors[INSTANCE_SIDE], selector) ? ANSWERS : LACKS;
    const char *name = top->definition ? top->definition->superclass.name : top->name;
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
    find_definers(&checker);
    FOR_EACH(entry, checker.entries) {
        FOR_EACH(part, (*entry)->parts) {
            for (side_t side = 0; side < SIDES; side++)
                check_properties(&checker, *entry, part, side);
        }
    }
    return checker.findings;
}
