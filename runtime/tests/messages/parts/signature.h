// Makes, from a function type, a method that checks its arguments and a caller that checks its
// result. Each value is a pattern of bytes that depends on its position.

#import "paths.h"

#include <string.h>
#include <utility>

namespace
{

template <class T> struct Sample {
    static T at(int position)
    {
        // Every float and double made of such bytes is an ordinary number.
        unsigned char bytes[sizeof(T)];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = 0x21 + (position * 7 + i * 3) % 0x55;
        T value;
        memcpy(&value, bytes, sizeof value);
        return value;
    }

    static void check(T value, int position)
    {
        T expected = at(position);
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): these types have no padding.
        check_value(memcmp(&value, &expected, sizeof value) == 0, position);
    }
};

template <> struct Sample<long double> {
    static long double at(int position) { return position + 1.0L / 3; }
    static void check(long double value, int position)
    {
        check_value(value == at(position), position);
    }
};

template <> struct Sample<_Complex long double> {
    static _Complex long double at(int position) { return {position + 1.0L / 3, -1.0L / 7}; }
    static void check(_Complex long double value, int position)
    {
        check_value(value == at(position), position);
    }
};

template <class Result, class... Arguments, size_t... index>
void check_signature(const char *name, messenger_kind_t kind, std::index_sequence<index...>)
{
    Result (*method)(id, SEL, Arguments...) = [](id self, SEL _cmd, Arguments... arguments) {
        arrived(self, _cmd);
        (Sample<Arguments>::check(arguments, index + 3), ...);
        return Sample<Result>::at(0);
    };
    auto call = [](IMP function, void *first, void *second) {
        auto typed = (Result(*)(void *, void *, Arguments...))function;
        Sample<Result>::check(typed(first, second, Sample<Arguments>::at(index + 3)...), 0);
    };
    check_every_path({name, kind, (IMP)method, call});
}

template <class Result, class... Arguments>
void check_signature(const char *name, messenger_kind_t kind = PLAIN)
{
    check_signature<Result, Arguments...>(name, kind, std::index_sequence_for<Arguments...>());
}

// More of a type than there are registers for it, so that the last ones are on the stack.
template <class Result, class T> void check_many(const char *name, messenger_kind_t kind = PLAIN)
{
    check_signature<Result, T, T, T, T, T, T, T, T, T, T>(name, kind);
}

template <class T, int count> struct Several {
    T items[count];
};

} // namespace
