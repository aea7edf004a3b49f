// Writing into the build folder. Each call fails with a message, and makes the folders it needs.

#import "support/paths.h"

void make_folder(NSString *path);
// A file that already has these contents keeps its date, so that nothing is built again for it.
void write_bytes(NSString *path, NSData *contents);
void write_text(NSString *path, NSString *contents);
void write_json(NSString *path, id object);
void write_link(NSString *path, NSString *destination);
// Tells backup programs, and our own search for projects, to pass over the folder.
void mark_as_cache(NSString *folder);
void remove_tree(NSString *path);
// Removes each file below `folder` that is not among `kept`.
void remove_all_but(NSString *folder, NSSet<NSString *> *kept);
