// The arguments that Graft's driver gets, for compiling a unit's sources and for linking it.

#import "plan/unit.h"

@class Options;

// For --sanitize and --coverage. They go into compilations and links alike.
Strings *instrumentation_flags(Options *options);
// Writes the unit's header maps, and returns the flags that find its headers.
Strings *header_flags(Unit *unit);
// All but the header flags and the project's own.
Strings *language_flags(Unit *unit, Language language, NSString * (^module_cache)(void));
// Flags as the project gives them, with paths made absolute, and warnings kept from being errors.
Strings *adapted_flags(Strings *flags, Target *target);

@interface Link : NSObject
- (instancetype)initWithUnit:(Unit *)unit;
// Those that follow its objects.
@property (readonly) MutableStrings *flags;
// The libraries of the build among them.
@property (readonly) MutableStrings *inputs;
@property (readonly) bool hasCxx;
@end
