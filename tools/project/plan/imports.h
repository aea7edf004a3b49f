// What a source file imports, read without a preprocessor.

#import "support/text.h"

typedef enum { ImportQuoted, ImportAngled, ImportModule } ImportKind;

@interface Import : NSObject
@property ImportKind kind;
// A header's path, or the top module's name.
@property NSString *spelling;
// No #if stands around it, other than a header's guard or a test for Objective-C.
@property bool certain;
// Its bytes in the file.
@property NSRange range;
// Name, in <Name/Header.h> or @import Name. Otherwise nil.
@property (readonly) NSString *library;
@end

NSArray<Import *> *scan_imports(NSData *source);
