// What the patches to Base's XML classes call.

@class NSError;

// What libxml2 has last objected to on this thread, with the code and the keys of a Mac.
__attribute__((visibility("hidden"))) NSError *GraftLastXMLError(void);
