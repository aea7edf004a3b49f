// A Mac keeps /tmp, /var and /etc in /private, and tests spell that out.

#import "support/text.h"

// From now on, this process and its children see those three in /private too. Nothing
// changes for the rest of the machine. `stage` is a folder to work in. Fails if the kernel refuses.
void add_private_folder(NSString *stage);
