// Everything that a plan learns from the disk or the environment comes through here, and is noted.
// As long as each noted answer still holds, the plan does too, and no project is read again.

#import "support/paths.h"

enum { MAX_PROJECT_FILE_SIZE = 64 << 20, MAX_NESTING = 64 };

bool is_file(NSString *path);
bool is_folder(NSString *path);
// The path as the disk spells it, whatever its case and Unicode normalization. Nil if it is absent.
NSString *find_on_disk(NSString *path);
// Sorted, without hidden files. Empty if there is no such folder.
Strings *names_in_folder(NSString *folder);
// The files at any depth. A folder for which `enter` is false is listed, in the place of its files.
Strings *files_below(NSString *folder, bool (^enter)(NSString *folder));
// Nil if it cannot be read.
NSData *read_bytes(NSString *path);
// A project's file, with LF for line ends. Fails, with the place, for one that cannot be used.
NSString *read_text(NSString *path);
id read_property_list(NSString *path);
NSDictionary *read_json(NSString *path);
NSString *read_variable(NSString *name);
// Makes the plan depend on a file that it does not read.
void note_file(NSString *path);
// A short name that changes whenever a file below one of the folders does.
NSString *version_of_folders(Strings *folders);

void inputs_forget(void);
NSData *inputs_noted(void);
bool inputs_still_hold(NSData *noted);
