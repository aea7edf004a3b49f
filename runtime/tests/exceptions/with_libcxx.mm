// Objective-C++ with LLVM's C++ library.
// FLAGS: -std=c++17 -stdlib=libc++
// ONLY: native unsanitized

#import "parts/mixing.h"

int main() { check_mixing(); }
