// Where a target's imports lead. The compiler is told the same order of search that is used here.

#import "model/model.h"
#import "plan/header_map.h"
#import "plan/imports.h"
#import "plan/sdk_libraries.h"

@class Toolchain;

@interface HeaderSearch : NSObject
// `others` are the targets that it depends on, at any remove.
- (instancetype)initWithTarget:(Target *)target
                        others:(NSArray<Target *> *)others
                    workFolder:(NSString *)folder
                     toolchain:(Toolchain *)toolchain;

// In the order of search; the first two only for quoted names, after the importing file's folder.
@property (readonly) HeaderMap *projectMap;
@property (readonly) Strings *quoteFolders;
@property (readonly) HeaderMap *ownMap;
@property (readonly) Strings *folders, *frameworkFolders;
@property (readonly) HeaderMap *othersMap;
@property (readonly) Strings *systemFolders;

// Follows the imports of a file through the project's headers, and adds to the properties below.
// Returns a library that the file is certain to import, and that nothing provides, or nil.
- (NSString *)scan:(NSString *)path;
// Whether nothing provides it: not the target's dependencies, nor Graft, nor this machine.
- (bool)lacks:(Import *)import in:(NSString *)path;

// The real path, by the one at which the compiler will look and a Mac would find the file.
@property (readonly) MutableStringMap *misspelled;
// Whether the import is certain, by the name of each of Graft's frameworks or unknown library.
@property (readonly) NSMutableDictionary<NSString *, NSNumber *> *frameworks, *unknown;
// By the names of their modules.
@property (readonly) NSMutableDictionary<NSString *, SDKLibrary *> *sdkLibraries;
@property (readonly) bool importsModules;
// A file with a string that starts with /private/, where a Mac keeps tmp, var and etc. Or nil.
@property (readonly) NSString *userOfPrivateFolder;
@end
