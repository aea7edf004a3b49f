// Each dlopen finds its own images, among others that come and go and have no Objective-C.
// PLUGIN: counted.m
// PLUGIN: empty.c
// LEVELS: -O1

#import "../robustness/parts/plugins.h"
#import "classes.h"

int loads;

int main(void)
{
    for (int round = 1; round <= 20; round++) {
        void *empty = open_plugin("./empty.so");
        open_copy_of("counted.so");
        CHECK_EQUAL(loads, 2 * round - 1);
        CHECK_EQUAL(dlclose(empty), 0);
        open_copy_of("counted.so");
        CHECK_EQUAL(loads, 2 * round);
    }
    CHECK_ANSWER([NSObject class], plugin, "counted");
}
