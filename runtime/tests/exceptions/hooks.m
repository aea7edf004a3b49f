// The hooks, and the end of an uncaught exception, in a program without C++.

#import "parts/hooks.h"

int main(void) { check_hooks(); }
