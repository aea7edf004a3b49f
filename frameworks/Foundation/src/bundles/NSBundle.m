// Finds bundles, and the places inside them.

#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSProcessInfo.h>
#include <limits.h>
#import <objc/runtime.h>

#import "GSPrivate.h"
#import "bundles/bundle.h"

// By real path. Guarded by @synchronized on NSBundle, inside which nothing else is asked.
static NSMutableDictionary<NSString *, NSBundle *> *known;

NSString *bundle_real_path(NSString *path)
{
    char real[PATH_MAX];
    return path.length && realpath(path.fileSystemRepresentation, real) ? @(real) : nil;
}

NSString *bundle_program_path(void) { return bundle_real_path(@"/proc/self/exe"); }

NSArray<NSBundle *> *bundle_all_known(void)
{
    @synchronized(NSBundle.class) {
        return known.allValues ?: @[];
    }
}

// The bundle whose code is this file, by the folders around it. Nil if they are not a bundle's.
static NSString *folder_around(NSString *code)
{
    NSString *folder = code.stringByDeletingLastPathComponent;
    NSString *above = folder.stringByDeletingLastPathComponent;
    if ([folder hasSuffix:@"/Contents/MacOS"] || [above hasSuffix:@".framework/Versions"])
        return above.stringByDeletingLastPathComponent;
    NSArray *kinds = @[ @"app", @"bundle", @"framework", @"octest", @"plugin", @"xctest" ];
    if ([kinds containsObject:folder.pathExtension] ||
        bundle_existing(bundle_join(folder, @"Resources/Info-gnustep.plist")) ||
        bundle_existing(bundle_join(folder, @"Resources/Info.plist")))
        return folder;
    return nil;
}

static NSArray<NSString *> *library_folders(void)
{
    return NSSearchPathForDirectoriesInDomains(NSLibraryDirectory, NSAllDomainsMask, YES);
}

// Where gnustep-make puts a tool's resources, as it builds the tool or installs it.
static NSString *tool_resources(NSString *program)
{
    NSString *folder = program.stringByDeletingLastPathComponent;
    NSString *tail = bundle_join(@"Resources", program.lastPathComponent);
    if ([folder hasSuffix:@"/obj"])
        folder = folder.stringByDeletingLastPathComponent;
    if (bundle_is_folder(bundle_join(folder, tail)))
        return bundle_join(folder, tail);
    for (NSString *library in library_folders())
        if (bundle_is_folder(bundle_join(bundle_join(library, @"Tools"), tail)))
            return bundle_join(bundle_join(library, @"Tools"), tail);
    return nil;
}

static NSBundle *foundation_bundle(void) { return [NSBundle bundleForLibrary:@"gnustep-base"]; }

// As on a Mac, a library that belongs to no bundle has its folder for one.
NSBundle *bundle_for_image(const char *image)
{
    NSString *code = image ? bundle_real_path(@(image)) : nil;
    if (!code || [code isEqual:bundle_program_path()])
        return NSBundle.mainBundle;
    if (!strcmp(image, class_getImageName(NSObject.class)) ||
        !strcmp(image, class_getImageName(NSBundle.class)))
        return foundation_bundle();
    NSString *folder = folder_around(code);
    NSBundle *installed = folder ? nil : [NSBundle bundleForLibrary:code];
    installed._library = code;
    return installed ?: [NSBundle bundleWithPath:folder ?: code.stringByDeletingLastPathComponent];
}

// The bundles that were made, with those of all loaded code.
static NSArray<NSBundle *> *all_bundles(void)
{
    [NSBundle mainBundle];
    const char **images = objc_copyImageNames(NULL);
    for (const char **image = images; image && *image; image++)
        if (folder_around(bundle_real_path(@(*image))))
            bundle_for_image(*image);
    free(images);
    return bundle_all_known();
}

static NSArray<NSBundle *> *bundles_of_kind(bool wants_frameworks)
{
    NSMutableArray *bundles = [NSMutableArray array];
    for (NSBundle *bundle in all_bundles())
        if (([bundle->_path hasSuffix:@".framework"] || bundle._library) == wants_frameworks)
            [bundles addObject:bundle];
    return bundles;
}

@implementation NSBundle

+ (NSBundle *)mainBundle
{
    static NSBundle *_Atomic main_bundle;
    if (!main_bundle) {
        @autoreleasepool {
            // As on a Mac, this variable names the program that the process stands for.
            const char *other = secure_getenv("CFProcessPath");
            NSString *program = other && *other == '/' ? @(other) : bundle_program_path();
            NSString *folder = folder_around(program) ?: tool_resources(program);
            main_bundle =
                [NSBundle bundleWithPath:folder ?: program.stringByDeletingLastPathComponent];
        }
    }
    return main_bundle;
}

+ (NSArray<NSBundle *> *)allBundles
{
    return bundles_of_kind(false);
}

+ (NSArray<NSBundle *> *)allFrameworks
{
    foundation_bundle();
    return bundles_of_kind(true);
}

+ (NSBundle *)bundleForClass:(Class)cls
{
    static char key;
    NSBundle *bundle = cls ? objc_getAssociatedObject(cls, &key) : NSBundle.mainBundle;
    if (!bundle) {
        bundle = bundle_for_image(class_getImageName(cls));
        objc_setAssociatedObject(cls, &key, bundle, OBJC_ASSOCIATION_ASSIGN);
    }
    return bundle;
}

+ (NSBundle *)bundleWithIdentifier:(NSString *)identifier
{
    if ([identifier isEqual:@"com.apple.Foundation"])
        return foundation_bundle();
    NSBundle *found = nil;
    for (NSBundle *bundle in all_bundles())
        if ([bundle.bundleIdentifier isEqual:identifier] && (!found || bundle.isLoaded))
            found = bundle;
    return found;
}

+ (instancetype)bundleWithPath:(NSString *)path
{
    return [[[self alloc] initWithPath:path] autorelease];
}

+ (instancetype)bundleWithURL:(NSURL *)url
{
    return [[[self alloc] initWithURL:url] autorelease];
}

- (instancetype)initWithURL:(NSURL *)url
{
    return [self initWithPath:url.isFileURL ? url.path : nil];
}

static void learn_layout(NSBundle *self, NSString *path)
{
    NSString *contents = bundle_existing(bundle_join(path, @"Contents"));
    NSString *support = contents ?: bundle_existing(bundle_join(path, @"Versions/Current")) ?: path;
    NSString *resources = bundle_existing(bundle_join(contents ?: path, @"Resources"))
                              ?: support == path ? path
                                                 : bundle_join(support, @"Resources");
    self->_path = [path copy];
    self->_supportFolder = [support copy];
    self->_resourceFolder = [resources copy];
    self->_codeFolder = [contents ? bundle_join(contents, @"MacOS") : support copy];
}

- (instancetype)initWithPath:(NSString *)path
{
    if (!(self = [super init]))
        return nil;
    @autoreleasepool {
        path = bundle_real_path(path.stringByExpandingTildeInPath);
        if (!path || !bundle_is_folder(path)) {
            [self release];
            return nil;
        }
        learn_layout(self, path);
        NSBundle *first;
        @synchronized(NSBundle.class) {
            known = known ?: [NSMutableDictionary new];
            first = known[path] = known[path] ?: self;
        }
        [first retain];
        [self release];
        return first;
    }
}

- (void)dealloc
{
    [_path release];
    [_supportFolder release];
    [_resourceFolder release];
    [_codeFolder release];
    [__library release];
    [__info release];
    [__stringTables release];
    [super dealloc];
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"%s <%@> (%s)", object_getClassName(self), _path,
                                      self.isLoaded ? "loaded" : "not yet loaded"];
}

- (NSDictionary<NSString *, id> *)infoDictionary
{
    if (!self._info && _path) {
        NSDictionary *info = nil;
        for (NSString *name in @[ @"Info-gnustep.plist", @"Info.plist" ])
            for (NSString *folder in @[ _supportFolder, _resourceFolder ])
                info =
                    info ?: [NSDictionary dictionaryWithContentsOfFile:bundle_join(folder, name)];
        self._info = info ?: @{};
    }
    return self._info;
}

- (NSString *)bundleIdentifier
{
    return self.infoDictionary[@"CFBundleIdentifier"];
}

- (NSString *)executablePath
{
    if (self == NSBundle.mainBundle)
        return bundle_program_path();
    NSDictionary *info = self.infoDictionary;
    NSString *name = info[@"CFBundleExecutable"] ?: info[@"NSExecutable"];
    name = name ?: _path.lastPathComponent.stringByDeletingPathExtension;
    NSString *path = name.isAbsolutePath ? name : bundle_join(_codeFolder, name);
    return self._library ?: bundle_is_folder(path) ? nil : bundle_existing(path);
}

- (NSString *)pathForAuxiliaryExecutable:(NSString *)name
{
    return bundle_existing(bundle_join(_codeFolder, name));
}

- (NSURL *)URLForAuxiliaryExecutable:(NSString *)name
{
    return bundle_url([self pathForAuxiliaryExecutable:name]);
}

- (NSURL *)executableURL
{
    return bundle_url(self.executablePath);
}

#define PLACE(name, path) \
    -(NSString *)name##Path { return path; } \
    -(NSURL *)name##URL \
    { \
        return _path ? [NSURL fileURLWithPath:self.name##Path isDirectory:YES] : nil; \
    }

PLACE(bundle, _path)
PLACE(resource, _resourceFolder)
PLACE(builtInPlugIns, bundle_join(_supportFolder, @"PlugIns"))
PLACE(privateFrameworks, bundle_join(_supportFolder, @"Frameworks"))
PLACE(sharedFrameworks, bundle_join(_supportFolder, @"SharedFrameworks"))
PLACE(sharedSupport, bundle_join(_supportFolder, @"SharedSupport"))

@end

@implementation NSBundle (GNUstep)

// It may be given the library's file, such as /lib/libname.so.1.2.3.
+ (NSBundle *)bundleForLibrary:(NSString *)name
{
    NSArray<NSString *> *parts = [name.lastPathComponent componentsSeparatedByString:@"."];
    name =
        [parts.firstObject hasPrefix:@"lib"] ? [parts[0] substringFromIndex:3] : parts.firstObject;
    NSString *version =
        parts.count >= 4 ? [NSString stringWithFormat:@"%@.%@", parts[2], parts[3]] : nil;
    return [self bundleForLibrary:name version:version];
}

+ (NSBundle *)bundleForLibrary:(NSString *)name version:(NSString *)version
{
    // Whichever version of Base a program was linked with, it runs on this one.
    bool is_foundation = [name isEqual:@"gnustep-base"];
    for (NSString *library in name.length ? library_folders() : nil) {
        NSString *folder = [NSString stringWithFormat:@"%@/Libraries/%@/Versions", library, name];
        NSArray *versions = version && !is_foundation
                                ? @[ version ]
                                : [NSFileManager.defaultManager contentsOfDirectoryAtPath:folder
                                                                                    error:NULL];
        for (NSString *candidate in versions) {
            NSBundle *bundle =
                [self bundleWithPath:bundle_join(bundle_join(folder, candidate), @"Resources")];
            if (bundle && is_foundation)
                bundle._library = GSPrivateSymbolPath(NSBundle.class);
            if (bundle)
                return bundle;
        }
    }
    return nil;
}

- (void)cleanPathCache
{
    self._info = self._stringTables = nil;
}

- (unsigned)bundleVersion
{
    return _version;
}

- (void)setBundleVersion:(unsigned)version
{
    _version = version;
}

+ (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)type
                  inDirectory:(NSString *)bundlePath
                  withVersion:(int)version
{
    return [self pathForResource:name ofType:type inDirectory:bundlePath];
}

// Base and AppKit seek programs with this.
+ (NSString *)_absolutePathOfExecutable:(NSString *)name
{
    NSString *search = NSProcessInfo.processInfo.environment[@"PATH"];
    for (NSString *folder in [name containsString:@"/"] ? @[ @"" ]
                                                        : [search componentsSeparatedByString:@":"])
        if ([NSFileManager.defaultManager isExecutableFileAtPath:bundle_join(folder, name)])
            return bundle_real_path(bundle_join(folder, name));
    return nil;
}

@end

// Base finds its configuration beside its library.
NSString *GSPrivateSymbolPath(Class theClass)
{
    return bundle_real_path(@(class_getImageName(theClass)));
}
