// What a program can ask about one method.
#include <objc/runtime.h>
#include <string.h>

#include "abi/metadata.h"
#include "base/compiler.h"
#include "base/memory.h"
#include "encoding/method_types.h"

SEL method_getName(Method m) { return m ? m->name : NULL; }

IMP method_getImplementation(Method m) { return m ? load_acquire(&m->imp) : NULL; }

const char *method_getTypeEncoding(Method m) { return m ? m->types : NULL; }

// A method begins with the two fields of its description.
struct objc_method_description *method_getDescription(Method m)
{
    return (struct objc_method_description *)m;
}

unsigned method_getNumberOfArguments(Method m)
{
    return encoding_argument_count(method_getTypeEncoding(m));
}

static char *copy_span(encoding_span_t span)
{
    return span.start ? memory_copy_text(span.start, span.length) : NULL;
}

static void write_span(encoding_span_t span, char *buffer, size_t size)
{
    if (!buffer)
        return;
    memset(buffer, 0, size);
    if (span.start)
        memcpy(buffer, span.start, span.length < size ? span.length : size);
}

char *method_copyReturnType(Method m)
{
    return copy_span(encoding_return_type(method_getTypeEncoding(m)));
}

char *method_copyArgumentType(Method m, unsigned index)
{
    return copy_span(encoding_argument_type(method_getTypeEncoding(m), index));
}

void method_getReturnType(Method m, char *dst, size_t dst_len)
{
    write_span(encoding_return_type(method_getTypeEncoding(m)), dst, dst_len);
}

void method_getArgumentType(Method m, unsigned index, char *dst, size_t dst_len)
{
    write_span(encoding_argument_type(method_getTypeEncoding(m), index), dst, dst_len);
}
