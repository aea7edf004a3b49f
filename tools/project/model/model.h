// What a project says, whichever kind of file it came from. Readers fill this in, and the plan
// turns it into commands. Paths are absolute, and spelled as on the disk.

#import "support/text.h"

@class Project, Target;

typedef enum {
    KindUnsupported,
    KindFramework,
    KindStaticLibrary,
    KindDynamicLibrary,
    KindTool,
    KindApplication,
    KindBundle,
    KindTests,
    KindAggregate,
} TargetKind;

// In the order of preference.
typedef enum { PlatformMac, PlatformIOS, PlatformOther } Platform;

typedef enum {
    LanguageNone,
    LanguageC,
    LanguageObjC,
    LanguageCxx,
    LanguageObjCxx,
    LanguageAssembly,
    LanguageSwift,
    LanguageDTrace
} Language;

Language language_of_file(NSString *path);
bool is_header(NSString *path);

@interface Source : NSObject
@property NSString *path;
@property Language language;
@property Strings *flags;
@end

// A file, or a folder with all that is in it, and where it goes.
@interface Copy : NSObject
@property NSString *from;
@property NSString *to;
+ (instancetype)from:(NSString *)from to:(NSString *)to;
@end

@interface Script : NSObject
@property NSString *name, *shell, *text, *folder;
@property Strings *inputs, *outputs;
@property StringMap *environment;
@property bool beforeSources;
@end

// Where a package comes from: a folder, or a git repository and one kind of requirement.
@interface Origin : NSObject
@property NSString *place, *alias, *folder, *url;
@property NSString *branch, *revision, *lowest, *highest;
@property bool includesHighest;
// The last part of its address, or of its folder.
@property (readonly) NSString *name;
- (bool)isCalled:(NSString *)name;
// The range that starts at `version` and keeps its first `parts` numbers.
- (void)requireFrom:(NSString *)version keeping:(NSUInteger)parts;
- (void)requireExactly:(NSString *)version;
@end

// Something that a target depends on, by its name: a target, a product or a framework.
@interface Need : NSObject
@property NSString *name;
// The project in which it is a target. That may have renamed it since, but not its identifier.
@property NSString *projectPath, *identifier;
// The packages, one of which has the product.
@property NSArray<Origin *> *origins;
// Linked, and not merely built first.
@property bool linked;
// From the SDK, so that no project is expected to make it.
@property bool system;
// The project gets on without it, if it is absent.
@property bool optional;
+ (instancetype)named:(NSString *)name;
@end

@interface Target : NSObject
@property (weak) Project *project;
@property NSString *name;
// By which other projects refer to it, or to its product.
@property Strings *identifiers;
@property TargetKind kind;
@property Platform platform;
// The product's name has no prefix or extension. Its file's name has both.
@property NSString *productName, *moduleName, *fileName, *productsFolder;
@property NSDictionary *info;
// If it is set, the product defines NAMEVersionNumber and NAMEVersionString.
@property NSString *version;

@property (readonly) NSMutableArray<Source *> *sources;
@property (readonly) MutableStrings *publicHeaders, *privateHeaders, *otherHeaders;
// Resources go to a path in the bundle's folder for them, and copies to an absolute one.
@property (readonly) NSMutableArray<Copy *> *resources, *copies;
@property (readonly) NSMutableArray<Script *> *scripts;
@property (readonly) NSMutableArray<Need *> *needs;
// The application in which Xcode would run these tests.
@property NSString *hostName;

@property bool arc, weakReferences, modules, headerMaps, hiddenSymbols, definesModule;
@property bool exceptions, runtimeTypes, unsignedChar;
@property NSString *cStandard, *cxxStandard, *optimization, *deploymentTarget;
@property NSString *prefixHeader, *moduleMap;
// In the place of a prefix header of its own: one of the SDK, such as Cocoa/Cocoa.h.
@property NSString *systemPrefixHeader;
// A package's target offers its headers as a folder, has its resources in a bundle of their own,
// and is linked whole.
@property NSString *publicFolder, *resourceBundle;
@property (readonly) MutableStrings *defines, *headerPaths, *quotePaths, *systemPaths;
@property (readonly) MutableStrings *frameworkPaths, *libraryPaths, *libraries;
// As the project gives them, for Apple's compiler and linker.
@property (readonly) MutableStrings *cFlags, *cxxFlags, *linkFlags;

// Why it cannot be built; what the user should know if it is; the files that it goes without.
@property (readonly) MutableStrings *problems, *warnings;
@property (readonly) MutableStringMap *reasonsByOmittedFile;
// Sources that are not on the disk. Each is a problem, unless the user leaves it out.
@property (readonly) MutableStringMap *placesByMissingFile;

// Takes the file as a source, or notes why it is left out.
- (Source *)addSource:(NSString *)path language:(Language)language;
- (void)addResource:(NSString *)path as:(NSString *)name;
// Leaves out the sources for which there is a reason.
- (void)omitSources:(NSString * (^)(Source *source))reason;
@property (readonly) bool isSwift, isLibrary;
// The header that would declare its Swift classes. Nil if it has no Swift file.
@property (readonly) NSString *swiftHeaderName;
@property (readonly) NSString *kindName, *platformName;
@end

// What a scheme or a test plan says of a run of tests.
@interface Scheme : NSObject
@property NSString *name;
@property (readonly) MutableStrings *builtTargets, *testedTargets;
// Each is TARGET/CLASS or TARGET/CLASS/METHOD.
@property (readonly) MutableStrings *skippedTests, *selectedTests;
@property (readonly) MutableStringMap *environment;
@end

// An Xcode project or a package.
@interface Project : NSObject
@property NSString *path;
@property bool isPackage;
@property Strings *configurations;
@property (readonly) NSMutableArray<Target *> *targets;
// Every header that it mentions, in a target or not.
@property (readonly) MutableStrings *headers;
@property (readonly) MutableStrings *subprojectPaths;
// A package's products, with the names of their targets.
@property (readonly) NSMutableDictionary<NSString *, Strings *> *products;
- (Target *)addTargetNamed:(NSString *)name;
- (Target *)targetNamed:(NSString *)name;
@end

// What a reader must know of the build.
@interface Context : NSObject
// Debug if nil. A project that lacks it takes its own default, as a dependency does in Xcode.
@property NSString *configuration;
@property NSString *buildFolder;
@property StringMap *settings;
@property bool runsScripts;
- (NSString *)productsFolderFor:(Platform)platform;
// For objects, and whatever else is made on the way.
- (NSString *)workFolderFor:(Target *)target;
@end
