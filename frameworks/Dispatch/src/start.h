// Initializes libdispatch, and defines its classes if there is an NSObject. Later calls do nothing.
__attribute__((visibility("hidden"))) void dispatch_start(void);

// Defined beside the call of dispatch_start, so that a static link takes that file too.
__attribute__((visibility("hidden"))) extern const char dispatch_start_anchor;
