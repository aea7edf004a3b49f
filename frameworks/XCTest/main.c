// The runner lives in the library, so that it can be linked again with a sanitizer.

#include <XCTest/XCTestMain.h>

int main(int argc, char **argv) { return XCTMain(argc, argv); }
