#import <Foundation/NSObject.h>

// Visits the members of an array or a struct. What has none of its own, such as a union or a struct
// with bit fields, comes as its bytes. Raises if the text is no type.
__attribute__((visibility("hidden"))) void
type_visit_members(const char *type, NS_NOESCAPE void (^visit)(size_t offset, const char *type));
