// C++ that knows nothing of Objective-C.
// FLAGS: -std=c++17

#include "cxx_plugin.h"
