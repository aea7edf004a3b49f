// Takes the input for a type and for a method's types, through the runtime's parser and through
// the inspector's. The parts of a method must lie within it, in order, and be as many as counted.

#include <string.h>

#include "encoding/method_types.h"
#include "encoding/type.h"
#include "require.h"
#include "support/attempt.h"
#include "types/spell.h"

static void check_parts(const char *types)
{
    const char *end = types + strlen(types);
    REQUIRE(encoding_skip_qualifiers(types) <= encoding_skip_type(types));
    REQUIRE(encoding_skip_offset(encoding_skip_type(types)) <= end);

    const char *cursor = types;
    encoding_span_t part = encoding_next_type(&cursor);
    REQUIRE(part.start == types && part.length == encoding_return_type(types).length);
    unsigned count = 0;
    for (; *cursor; count++) {
        const char *before = cursor;
        part = encoding_next_type(&cursor);
        REQUIRE(part.start == before && part.start + part.length <= cursor);
        REQUIRE(before < cursor && cursor <= end);
    }
    REQUIRE(encoding_argument_count(types) == count);
    REQUIRE(count == 0 || encoding_argument_type(types, count - 1).start == part.start);
    REQUIRE(!encoding_argument_type(types, count).start);
}

static int decode(void *types)
{
    REQUIRE(strstr(spell_type(type_decode(types), "declared"), "declared"));
    signature_t signature = type_decode_signature(types);
    unsigned count = encoding_argument_count(types);
    REQUIRE(signature.arguments.count == (count > 2 ? count - 2 : 0));
    REQUIRE(*spell_type(signature.result, ""));
    for (size_t i = 0; i < signature.arguments.count; i++)
        REQUIRE(*spell_type(signature.arguments.items[i].type, ""));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *types = strndup((const char *)data, size);
    check_parts(types);
    REQUIRE(attempt(decode, types, stderr) == 0);
    free(types);
    return 0;
}
