// The class Protocol. Its instances are never freed, so it counts no references.
#include <objc/runtime.h>

#include "base/hash.h"
#include "class/builtin.h"
#include "class/isa.h"
#include "class/protocol.h"

class_t protocol_class;
EXPORTED class_t protocol_metaclass __asm__("OBJC_METACLASS_$_Protocol");

// The methods leave out the trailing parameters that they do not use.
static id answer_self(id self) { return self; }
static void do_nothing(void) {}
static BOOL answer_yes(void) { return YES; }
static unsigned long count_all(void) { return ~0UL; }
static const char *name(Protocol *self) { return protocol_getName(self); }
static unsigned long hash(protocol_t *self) { return hash_text(self->name, strlen(self->name)); }

static BOOL is_equal(Protocol *self, SEL sel, id other)
{
    (void)sel;
    return class_inherits_from(object_class(other), &protocol_class) &&
           protocol_isEqual(self, other);
}

static BOOL conforms_to(Protocol *self, SEL sel, Protocol *other)
{
    (void)sel;
    return protocol_conformsToProtocol(self, other);
}

BUILTIN_METHOD_LIST(methods, 10, BUILTIN_METHOD("retain", "@16@0:8", answer_self),
                    BUILTIN_METHOD("release", "Vv16@0:8", do_nothing),
                    BUILTIN_METHOD("autorelease", "@16@0:8", answer_self),
                    BUILTIN_METHOD("retainCount", "Q16@0:8", count_all),
                    BUILTIN_METHOD("allowsWeakReference", "c16@0:8", answer_yes),
                    BUILTIN_METHOD("retainWeakReference", "c16@0:8", answer_yes),
                    BUILTIN_METHOD("name", "r*16@0:8", name),
                    BUILTIN_METHOD("hash", "Q16@0:8", hash),
                    BUILTIN_METHOD("isEqual:", "c24@0:8@16", is_equal),
                    BUILTIN_METHOD("conformsTo:", "c24@0:8@16", conforms_to));

void protocol_class_initialize(void)
{
    static builtin_class_t storage;
    class_define_builtin(&storage, &protocol_class, &protocol_metaclass, "Protocol", Nil,
                         sizeof(protocol_t), &methods);
}
