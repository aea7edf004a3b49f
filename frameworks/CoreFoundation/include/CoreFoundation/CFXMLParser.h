// XML's entities in a string. The parser itself is absent: Foundation has NSXMLParser.
#ifndef __COREFOUNDATION_CFXMLPARSER__
#define __COREFOUNDATION_CFXMLPARSER__

#include <CoreFoundation/CFDictionary.h>

CF_IMPLICIT_BRIDGING_ENABLED

/// Both know XML's five entities. `entities` may add others: the text for each name.
CF_EXPORT CFStringRef CFXMLCreateStringByEscapingEntities(CFAllocatorRef allocator,
                                                          CFStringRef string,
                                                          CFDictionaryRef entities);

/// This also reads characters by their numbers, and leaves an unknown entity as it is.
CF_EXPORT CFStringRef CFXMLCreateStringByUnescapingEntities(CFAllocatorRef allocator,
                                                            CFStringRef string,
                                                            CFDictionaryRef entities);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
