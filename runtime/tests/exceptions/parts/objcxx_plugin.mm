// FLAGS: -std=c++17

#import "cxx_plugin.h"
#import <objc/objc.h>

extern "C" id catch_object(void (*body)())
{
    try {
        body();
    } catch (id object) {
        return object;
    }
    return nil;
}

// One table with types of both languages.
extern "C" bool catches_own_value()
{
    try {
        throw_value();
    } catch (id) {
        return false;
    } catch (const std::runtime_error &) {
        return true;
    }
    return false;
}
