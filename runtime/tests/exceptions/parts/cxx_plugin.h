// What the tests of late C++ ask of a plug-in. The same code serves as C++ and as Objective-C++.

#include "check.h"
#include <exception>
#include <stdexcept>

extern "C" void throw_value() { throw std::runtime_error("value"); }

extern "C" bool is_at_rest() { return !std::uncaught_exceptions() && !std::current_exception(); }

// A handler inside another accepts only a real C++ exception.
extern "C" void catch_everything(void (*body)())
{
    try {
        throw_value();
    } catch (const std::runtime_error &) {
        try {
            body();
        } catch (const std::runtime_error &error) {
            note("%s", error.what());
        } catch (...) {
            note(std::current_exception() ? "other" : "foreign");
        }
    }
}
