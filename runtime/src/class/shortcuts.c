#include "class/shortcuts.h"

#include <objc/objc-internal.h>

#include "base/lock.h"
#include "class/methods.h"
#include "class/realize.h"
#include "class/tree.h"
#include "selector/known.h"

static uint16_t shortcut_of(SEL sel)
{
    if (sel < KNOWN_SEL(alloc))
        return SHORTCUT_COUNTS;
    if (sel < KNOWN_SEL(new))
        return SHORTCUT_ALLOC;
    if (sel < KNOWN_SEL(dealloc))
        return SHORTCUT_CORE;
    return sel == KNOWN_SEL(cxxConstruct) ? 0 : SHORTCUT_DEALLOC;
}

static NOINLINE void add_overrides(class_rw_t *rw, uint16_t shortcuts, const char *how)
{
    const struct {
        uint16_t shortcut;
        option_t option;
        const char *label;
    } groups[] = {{SHORTCUT_COUNTS, options.print_custom_rr, "RR"},
                  {SHORTCUT_ALLOC, options.print_custom_awz, "AWZ"},
                  {SHORTCUT_CORE, options.print_custom_core, "Core"}};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (unlikely(groups[i].option) && shortcuts & ~rw->overridden & groups[i].shortcut)
            log_message("CUSTOM %s: %s%s%s", groups[i].label,
                        rw->ro->name ? rw->ro->name : "(unnamed)",
                        rw->flags & RW_META ? " (meta)" : "", how);
    store_relaxed(&rw->overridden, rw->overridden | shortcuts);
}

static void override(class_rw_t *rw, uint16_t shortcuts, const char *how)
{
    if (shortcuts & ~rw->overridden)
        add_overrides(rw, shortcuts, how);
}

// A root's metaclass has its own methods for every group, so the root's do not concern it.
static void inherit(class_rw_t *rw, Class superclass)
{
    if (!superclass || (rw->flags & RW_META) != class_is_meta(superclass))
        return;
    override(rw, class_rw(superclass)->overridden, " (inherited)");
    store_relaxed(&rw->flags, rw->flags | (class_rw(superclass)->flags & RW_INHERITED));
}

// Overrides of the groups in `standard` are ignored. False if no method has a watched name.
static bool note_methods(class_rw_t *rw, method_list_t *list, uint16_t standard)
{
    bool found = false;
    for (uint32_t i = 0; list && i < list->count; i++) {
        method_t *method = &list->methods[i];
        if (likely(!selector_is_watched(method->name)))
            continue;
        found = true;
        if (method->name == KNOWN_SEL(cxxConstruct)) {
            store_release(&rw->cxx_construct, method);
            store_relaxed(&rw->flags, rw->flags | RW_HAS_CXX_CONSTRUCTOR);
        } else if (method->name == KNOWN_SEL(cxxDestruct)) {
            store_release(&rw->cxx_destruct, method);
            store_relaxed(&rw->flags, rw->flags | RW_HAS_CXX_DESTRUCTOR);
        }
        override(rw, shortcut_of(method->name) & ~standard, "");
    }
    return found;
}

static bool has_compiled(const class_rw_t *rw, SEL sel)
{
    return method_list_find(rw->ro->base_methods, sel);
}

// Our NSObject, known by a method of its own, is standard in everything. Another root says with
// GNUstep's markers in what it is.
static uint16_t standard_groups(const class_rw_t *rw, const class_rw_t *meta_rw, bool for_meta)
{
    if (has_compiled(meta_rw, KNOWN_SEL(redirect)))
        return SHORTCUT_ALL;
    if (for_meta)
        return has_compiled(meta_rw, KNOWN_SEL(standardAllocMarker)) ? SHORTCUT_ALLOC : 0;
    return has_compiled(rw, KNOWN_SEL(standardCountsMarker)) ? SHORTCUT_COUNTS : 0;
}

static void begin_side(class_rw_t *rw, Class superclass, uint16_t standard)
{
    rw->overridden = rw->flags & RW_META ? SHORTCUT_DEALLOC : SHORTCUT_ALLOC;
    if (options.keeps_zombies)
        rw->overridden |= SHORTCUT_DEALLOC;
    if (superclass)
        inherit(rw, superclass);
    else
        override(rw, SHORTCUT_ALL & ~standard, "");
    note_methods(rw, rw->ro->base_methods, standard);
}

void shortcuts_begin_locked(class_rw_t *rw, class_rw_t *meta_rw, Class superclass)
{
    lock_assert_held(&runtime_lock);
    begin_side(rw, superclass, superclass ? 0 : standard_groups(rw, meta_rw, false));
    begin_side(meta_rw, superclass ? superclass->isa : Nil,
               superclass ? 0 : standard_groups(rw, meta_rw, true));
}

bool shortcuts_root_is_standard(Class cls)
{
    cls = class_rw(cls)->instance_class;
    for (Class superclass; (superclass = class_superclass(cls));)
        cls = superclass;
    return standard_groups(class_rw(cls), class_rw(cls->isa), false) & SHORTCUT_COUNTS;
}

void shortcuts_publish_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    if (!class_is_initialized(cls))
        return;
    const class_rw_t *rw = class_rw(cls);
    size_t size = class_allocation_size(cls);
    bool is_plain = !(rw->flags & (RW_META | RW_HAS_CXX_CONSTRUCTOR | RW_OVER_ALIGNED)) &&
                    size <= UINT16_MAX && !options.disable_nonpointer_isa;
    store_release(&cls->allocation_size, is_plain ? (uint16_t)size : 0);
    store_release(&cls->shortcuts, SHORTCUT_ALL & ~rw->overridden);
}

void shortcuts_spread_locked(Class top)
{
    lock_assert_held(&runtime_lock);
    FOR_EACH_IN_TREE(cls, top) {
        inherit(class_rw(cls), cls->superclass);
        shortcuts_publish_locked(cls);
    }
}

void shortcuts_note_added_locked(Class cls, method_list_t *list)
{
    lock_assert_held(&runtime_lock);
    if (note_methods(class_rw(cls), list, 0))
        shortcuts_spread_locked(cls);
}

// Any method but a root's compiled one has counted as an override since it was added.
void shortcuts_note_changed_locked(const method_t *method)
{
    lock_assert_held(&runtime_lock);
    for (Class root = first_root_class; root; root = class_rw(root)->next_sibling) {
        Class sides[] = {root, root->isa};
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            if (method_list_find(class_ro(sides[i])->base_methods, method->name) == method) {
                override(class_rw(sides[i]), shortcut_of(method->name), "");
                shortcuts_spread_locked(sides[i]);
            }
        }
    }
}

void _class_setCustomDeallocInitiation(Class cls)
{
    if (!cls)
        return;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    class_change_flags_locked(cls, RW_INITIATES_DEALLOC, 0);
    override(class_rw(cls), SHORTCUT_DEALLOC, "");
    shortcuts_spread_locked(cls);
}
