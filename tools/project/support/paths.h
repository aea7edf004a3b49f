// Paths as text. NSString's own methods give a meaning to "~" and look at the disk; these do not.

#import "support/text.h"

// `path` from `folder`, unless it is absolute, with "." and ".." worked out.
NSString *path_join(NSString *folder, NSString *path);
NSString *path_parent(NSString *path);
NSString *path_name(NSString *path);
// The name without its extension.
NSString *path_stem(NSString *path);
// Empty if there is none.
NSString *path_extension(NSString *path);
// The rest of `path` below `folder`, or nil if it is elsewhere.
NSString *path_below(NSString *path, NSString *folder);
// The way from `folder` to `path`, both absolute.
NSString *path_relative(NSString *path, NSString *folder);
NSString *current_folder(void);
// For messages: relative to the current folder, if it lies below that.
NSString *path_shown(NSString *path);
