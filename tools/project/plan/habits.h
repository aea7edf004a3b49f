// What a source takes for granted on a Mac, and says in no import.

#import "support/text.h"

// Whether a string starts with /private/, where a Mac keeps tmp, var and etc.
bool names_private_folder(NSData *source);
// Whether its code has one of AppKit's everyday names, which a test gets through XCTest.
bool names_appkit(NSData *source);
