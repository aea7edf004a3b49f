// An older name for the runtime's headers, which much code still imports.

#include <objc/message.h>
#include <objc/runtime.h>
