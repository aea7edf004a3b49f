// What a unit needs in the build folder besides its code: headers, module maps, Info.plist,
// resources, and the small files that Xcode or SwiftPM would generate.

#import "plan/ninja.h"
#import "plan/unit.h"

// Writes what needs no command, and adds edges for the rest. Returns the outputs of those.
Strings *lay_out(Unit *unit, NinjaFile *ninja, NSString *buildFolder);
// Nil if the unit is no module.
NSString *module_map_of(Unit *unit);
// The headers that come before each of its sources, once it is laid out.
Strings *prefix_headers_of(Unit *unit);
