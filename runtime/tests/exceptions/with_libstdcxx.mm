// Objective-C++ with GCC's C++ library.
// FLAGS: -std=c++17

#import "parts/mixing.h"

int main() { check_mixing(); }
