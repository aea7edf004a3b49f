// A typed catch matches an exception from a library that has its own, hidden libstdc++.
// LIBRARY: hidden_vendor.cpp -static-libstdc++ -Wl,--exclude-libs,ALL
// ONLY: unsanitized
// LEVELS: -O1

#import "check.h"
#import <stdexcept>

extern "C" void vendor_fails();

int main()
{
    for (int round = 0; round < 2; round++) {
        try {
            @try {
                vendor_fails();
            } @catch (id object) {
                note("object");
            } @finally {
                note("finally");
            }
        } catch (const std::exception &error) {
            note("%s", error.what());
        }
        CHECK_NOTES("finally from the vendor");
    }
}
