// Snapshots as text. The debugger commands print the very same, and a test holds them to it.

#include <graft/inspect.h>
#include <inttypes.h>
#include <objc/runtime.h>
#include <string.h>

#include "class/class.h"

enum { MAX_VALUE_BYTES = 32 };

// Names come from users' binaries, and must not drive the terminal.
static void put_text(FILE *stream, const char *before, const char *text)
{
    fputs(before, stream);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        fprintf(stream, *byte >= ' ' && *byte <= '~' ? "%c" : "\\x%02x", *byte);
}

// Unlike %p, this is the same for NULL in every libc.
static void put_address(FILE *stream, const char *before, const void *address)
{
    fprintf(stream, "%s0x%" PRIxPTR, before, (uintptr_t)address);
}

static void put_class(FILE *stream, const char *before, Class cls)
{
    put_text(stream, before, cls && class_is_meta(cls) ? "metaclass " : "");
    put_text(stream, "", class_name(cls));
}

static void put_image(FILE *stream, const char *path)
{
    if (path)
        put_text(stream, ", in ", basename(path));
}

static void put_label(FILE *stream, const char *label) { fprintf(stream, "\n  %-16s", label); }

static void put_count(FILE *stream, const char *label, size_t count)
{
    put_label(stream, label);
    fprintf(stream, "%zu", count);
}

static void put_structs(FILE *stream, const graft_class_info_t *info)
{
    put_label(stream, "class_ro_t");
    put_address(stream, "", info->ro);
    fprintf(stream, ": flags 0x%x, instanceStart %u, instanceSize %u", info->ro_flags,
            info->instance_start, info->instance_size);
    put_label(stream, "class_rw_t");
    if (info->rw) {
        put_address(stream, "", info->rw);
        put_class(stream, ": firstSubclass ", info->first_subclass);
        put_class(stream, ", nextSiblingClass ", info->next_sibling);
    } else {
        fputs("none", stream);
    }
    put_label(stream, "class_rw_ext_t");
    if (info->rw_ext)
        put_address(stream, "", info->rw_ext);
    else
        fputs("none", stream);
}

static void put_method(FILE *stream, const char *indent, bool is_meta, const graft_method_t *method)
{
    fprintf(stream, "\n%s", indent);
    put_text(stream, is_meta ? "+" : "-", method->name);
    if (method->types)
        put_address(stream, " ", (const void *)method->imp);
    else
        fputs(" (no such method)", stream);
}

static bool is_hidden(const graft_method_t *method, const graft_method_list_t *list,
                      const graft_method_list_t *first)
{
    for (; first < list; first++)
        for (size_t i = 0; i < first->method_count; i++)
            if (strcmp(first->methods[i].name, method->name) == 0)
                return true;
    return false;
}

static void put_method_list(FILE *stream, const graft_class_info_t *info,
                            const graft_method_list_t *list)
{
    static const char *const origins[] = {
        [GRAFT_LIST_OF_CLASS] = "the class's own",
        [GRAFT_LIST_OF_CATEGORY] = "category ",
        [GRAFT_LIST_OF_WAITING_CATEGORY] = "waiting category ",
        [GRAFT_LIST_ADDED] = "added at run time",
    };
    fprintf(stream, "\n    %s", origins[list->origin]);
    put_text(stream, "", list->category ? list->category : "");
    put_image(stream, list->image);
    for (size_t i = 0; i < list->method_count; i++) {
        put_method(stream, "      ", info->is_metaclass, &list->methods[i]);
        if (is_hidden(&list->methods[i], list, info->method_lists))
            fputs(" (hidden by one above)", stream);
    }
}

static void put_ivar(FILE *stream, const graft_ivar_t *ivar)
{
    fprintf(stream, "\n    +%-4zu", ivar->offset);
    put_text(stream, " ", ivar->name);
    put_text(stream, " ", ivar->type);
}

void graft_print_class(FILE *stream, Class cls)
{
    static const char *const states[] = {"unrealized", "realized", "initializing", "initialized"};
    graft_class_info_t *info = graft_copy_class_info(cls);
    if (!info) {
        fputs("nil\n", stream);
        return;
    }
    put_text(stream, info->is_metaclass ? "metaclass " : "class ", info->name);
    put_address(stream, " at ", cls);
    put_image(stream, info->image);
    put_label(stream, "state");
    fputs(states[info->state], stream);
    put_label(stream, "isa");
    put_class(stream, "", info->isa);
    put_label(stream, "superclass");
    put_class(stream, "", info->superclass);
    put_structs(stream, info);

    put_count(stream, "ivars", info->ivar_count);
    for (size_t i = 0; i < info->ivar_count; i++)
        put_ivar(stream, &info->ivars[i]);
    put_count(stream, "method lists", info->method_list_count);
    for (size_t i = 0; i < info->method_list_count; i++)
        put_method_list(stream, info, &info->method_lists[i]);
    put_count(stream, "cache", info->cached_count);
    fprintf(stream, " of %zu buckets", info->cache_capacity);
    for (size_t i = 0; i < info->cached_count; i++)
        put_method(stream, "    ", info->is_metaclass, &info->cached[i]);
    fputc('\n', stream);
    graft_free_class_info(info);
}

// Pointers are not followed, since any of them may dangle.
static void put_value(FILE *stream, const char *type, const unsigned char *bytes, size_t size)
{
    union {
        uint64_t bits;
        float as_float;
        double as_double;
    } value = {0};
    char kind = size && size <= sizeof value ? type[strspn(type, "rA")] : '\0';
    memcpy(&value, bytes, kind ? size : 0);
    unsigned unused_bits = 64 - 8 * size;

    fputs(" =", stream);
    if (kind && strchr("csilq", kind)) {
        fprintf(stream, " %" PRId64, (int64_t)(value.bits << unused_bits) >> unused_bits);
    } else if (kind && strchr("BCSILQ", kind)) {
        fprintf(stream, " %" PRIu64, value.bits);
    } else if (kind && strchr("@#:*^", kind)) {
        fprintf(stream, " 0x%" PRIx64, value.bits);
    } else if (kind == 'f' || kind == 'd') {
        fprintf(stream, " %g", kind == 'f' ? value.as_float : value.as_double);
    } else {
        for (size_t i = 0; i < size && i < MAX_VALUE_BYTES; i++)
            fprintf(stream, " %02x", bytes[i]);
        fputs(size > MAX_VALUE_BYTES ? " ..." : "", stream);
    }
}

static void put_isa(FILE *stream, const graft_object_info_t *info)
{
    if (info->kind == GRAFT_OBJECT_TAGGED) {
        put_label(stream, "tagged pointer");
        fprintf(stream, "tag %u, payload 0x%" PRIxPTR, info->tag, info->payload);
        return;
    }
    put_label(stream, "isa");
    fprintf(stream, "0x%" PRIxPTR ": %s%s%s%s", info->isa,
            info->kind == GRAFT_OBJECT_PACKED ? "packed" : "raw",
            info->has_side_count ? ", has a side count" : "",
            info->is_weakly_referenced ? ", weakly referenced" : "",
            info->has_associations ? ", has associations" : "");
    if (info->is_counted) {
        put_count(stream, "retain count", info->retain_count);
        fputs(info->retain_count ? "" : " (deallocating)", stream);
    }
}

static void put_association(FILE *stream, const graft_association_t *association)
{
    put_address(stream, "\n    key ", association->key);
    put_address(stream, " = ", association->value);
    switch (association->policy) {
#define POLICY(name) \
    case OBJC_ASSOCIATION_##name: \
        fputs(", " #name, stream); \
        break
        POLICY(ASSIGN);
        POLICY(RETAIN_NONATOMIC);
        POLICY(COPY_NONATOMIC);
        POLICY(RETAIN);
        POLICY(COPY);
    default:
        fprintf(stream, ", policy 0x%" PRIxPTR, association->policy);
    }
}

void graft_print_object(FILE *stream, id object)
{
    graft_object_info_t *info = graft_copy_object_info(object);
    if (!info) {
        fputs("nil\n", stream);
        return;
    }
    put_address(stream, "object ", object);
    put_label(stream, "class");
    put_class(stream, "", info->cls);
    put_isa(stream, info);
    put_count(stream, "ivars", info->ivar_count);
    for (size_t i = 0; i < info->ivar_count; i++) {
        const graft_ivar_t *ivar = &info->ivars[i];
        put_ivar(stream, ivar);
        put_value(stream, ivar->type, (const unsigned char *)object + ivar->offset, ivar->size);
    }
    put_count(stream, "weak referrers", info->weak_referrer_count);
    for (size_t i = 0; i < info->weak_referrer_count; i++)
        put_address(stream, "\n    ", info->weak_referrers[i]);
    put_count(stream, "associations", info->association_count);
    for (size_t i = 0; i < info->association_count; i++)
        put_association(stream, &info->associations[i]);
    fputc('\n', stream);
    graft_free_object_info(info);
}

static void put_tally(FILE *stream, const char *kind, graft_class_tally_t tally)
{
    fprintf(stream, "%-10s %8zu %10zu\n", kind, tally.count, tally.bytes);
}

void graft_print_process(FILE *stream)
{
    graft_process_info_t info = graft_get_process_info();
    fprintf(stream, "%-10s %8s %10s\n", "", "classes", "bytes");
    put_tally(stream, "unrealized", info.unrealized);
    put_tally(stream, "realized", info.realized);
    put_tally(stream, "extended", info.extended);
    fprintf(stream, "%-10s %8s %10zu\n", "caches", "", info.cache_bytes);
}
