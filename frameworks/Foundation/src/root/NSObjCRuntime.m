// Selectors, classes and protocols, to and from their names.

#import <objc/runtime.h>

#import "strings/values.h"

static NSString *name_from(const char *text)
{
    return objc_autoreleaseReturnValue(string_create_utf8(text, strlen(text)));
}

// NULL if the name is nil, or is text that no C string can hold.
__attribute__((always_inline)) static inline void *look_up(NSString *name,
                                                           void *(*find)(const char *))
{
    utf8_t utf8;
    char text[256];
    if (!name || !string_get_utf8(name, &utf8))
        return NULL;
    if (utf8.size >= sizeof text)
        return find([name UTF8String]);
    memcpy(text, utf8.bytes, utf8.size);
    text[utf8.size] = '\0';
    return find(text);
}

static void *find_selector(const char *name) { return sel_registerName(name); }
static void *find_class(const char *name) { return objc_lookUpClass(name); }
static void *find_protocol(const char *name) { return objc_getProtocol(name); }

SEL NSSelectorFromString(NSString *name) { return look_up(name, find_selector); }
Class NSClassFromString(NSString *name) { return look_up(name, find_class); }
Protocol *NSProtocolFromString(NSString *name) { return look_up(name, find_protocol); }

NSString *NSStringFromSelector(SEL selector)
{
    return selector ? name_from(sel_getName(selector)) : nil;
}

NSString *NSStringFromClass(Class cls) { return cls ? name_from(class_getName(cls)) : nil; }

NSString *NSStringFromProtocol(Protocol *protocol)
{
    return name_from(protocol ? protocol_getName(protocol) : "nil");
}
