// The errors of file operations, as a Mac gives them: Cocoa's code, with errno beneath it.

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSError.h>

#pragma GCC visibility push(hidden)

typedef enum { FILE_READING, FILE_WRITING } file_access_t;

// Stores the error, if it is asked for, and returns NO. The path may be nil.
BOOL file_fail(NSError **error, int number, file_access_t access, NSString *path);

#pragma GCC visibility pop
