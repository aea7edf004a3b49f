// The last category attached wins: dependencies come first, then list order, then each dlopen.
// Categories that had to wait for the class keep that order.
// LIBRARY: bottom.m
// LIBRARY: middle.m ./bottom.so
// PLUGIN: first_plugin.m
// PLUGIN: second_plugin.m
// RUN: waiting
// RUN: realized

#import "parts/layers.h"

LAYER(Early)
LAYER(Late)

static const char *answer_of(Method method)
{
    return ((const char *(*)(id, SEL))method_getImplementation(method))(nil, @selector(who));
}

int main(int argc, char **argv)
{
    bool realized = strcmp(argv[1], "realized") == 0;
    if (realized)
        CHECK_ANSWER([Layered new], who, "Late");
    open_plugin("./first_plugin.so");
    open_plugin("./second_plugin.so");
    CHECK_EQUAL(is_realized(COMPILED(Layered)), realized);

    CHECK_ANSWER([Layered new], who, "SecondList");
    CHECK_LIST(class_copyMethodList([Layered class], &count), answer_of,
               "SecondList SecondPlugin FirstPlugin Late Early Middle Bottom Class");
}
