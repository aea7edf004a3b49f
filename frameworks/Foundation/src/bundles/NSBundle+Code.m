// Loads a bundle's code. The loader and the runtime know what is loaded, whoever has opened it.

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSError.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSValue.h>
#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#import <objc/runtime.h>
#include <unistd.h>

#import "bundles/bundle.h"

#ifdef __aarch64__
static const Elf64_Half OWN_MACHINE = EM_AARCH64;
#else
static const Elf64_Half OWN_MACHINE = EM_X86_64;
#endif

// EM_NONE if the file is not ELF.
static Elf64_Half machine_of(NSString *path)
{
    Elf64_Ehdr header;
    int descriptor = path ? open(path.fileSystemRepresentation, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return EM_NONE;
    bool is_elf = read(descriptor, &header, sizeof header) == sizeof header &&
                  !memcmp(header.e_ident, ELFMAG, SELFMAG);
    close(descriptor);
    return is_elf ? header.e_machine : EM_NONE;
}

static BOOL fail(NSBundle *bundle, NSError **error, NSInteger code, NSString *cause,
                 NSString *detail)
{
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    info[NSLocalizedDescriptionKey] =
        [NSString stringWithFormat:@"The bundle “%@” couldn’t be loaded because %@.",
                                   bundle->_path.lastPathComponent, cause];
    info[NSDebugDescriptionErrorKey] = detail;
    info[NSFilePathErrorKey] = bundle.executablePath;
    info[@"NSBundlePath"] = bundle->_path;
    if (error)
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:info];
    return NO;
}

// In the order of their definition, without the class that gnustep-make adds to a framework.
static NSArray<NSString *> *class_names(NSBundle *bundle)
{
    NSString *code = bundle_real_path(bundle.executablePath);
    NSMutableArray *found = [NSMutableArray array];
    const char **images = objc_copyImageNames(NULL);
    for (const char **image = images; image && *image; image++) {
        if (![bundle_real_path(@(*image)) isEqual:code])
            continue;
        const char **names = objc_copyClassNamesForImage(*image, NULL);
        for (const char **name = names; name && *name; name++)
            if (![@(*name) hasPrefix:@"NSFramework_"])
                [found addObject:@(*name)];
        free(names);
    }
    free(images);
    return found;
}

@implementation NSBundle (NSBundleCode)

- (BOOL)isLoaded
{
    if (self == NSBundle.mainBundle)
        return YES;
    NSString *path = self.executablePath;
    void *handle = path ? dlopen(path.fileSystemRepresentation, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    return handle && dlclose(handle) == 0;
}

- (BOOL)preflightAndReturnError:(NSError **)error
{
    NSString *path = self.executablePath;
    if (!path)
        return fail(self, error, NSFileNoSuchFileError, @"its executable couldn’t be located", nil);
    if (machine_of(path) == EM_NONE)
        return fail(self, error, NSExecutableNotLoadableError, @"its executable isn’t loadable",
                    nil);
    if (machine_of(path) != OWN_MACHINE)
        return fail(self, error, NSExecutableArchitectureMismatchError,
                    @"it doesn’t contain a version for the current architecture", nil);
    return YES;
}

- (BOOL)loadAndReturnError:(NSError **)error
{
    if (self.isLoaded)
        return YES;
    if (![self preflightAndReturnError:error])
        return NO;
    if (!dlopen(self.executablePath.fileSystemRepresentation, RTLD_LAZY | RTLD_GLOBAL))
        return fail(self, error, NSExecutableLinkError, @"it is damaged or missing a library",
                    @(dlerror()));
    if (!atomic_exchange(&_hasAnnouncedLoad, true))
        [NSNotificationCenter.defaultCenter
            postNotificationName:NSBundleDidLoadNotification
                          object:self
                        userInfo:@{NSLoadedClasses : class_names(self)}];
    return YES;
}

- (BOOL)load
{
    NSError *error;
    if ([self loadAndReturnError:&error])
        return YES;
    if (error.code == NSExecutableLinkError)
        NSLog(@"Error loading %@: %@", _path, error.userInfo[NSDebugDescriptionErrorKey]);
    return NO;
}

- (BOOL)unload
{
    return !self.isLoaded;
}

- (Class)classNamed:(NSString *)name
{
    Class cls = [self load] ? NSClassFromString(name) : Nil;
    return cls && [NSBundle bundleForClass:cls] == self ? cls : Nil;
}

- (Class)principalClass
{
    if (![self load])
        return Nil;
    return NSClassFromString(self.infoDictionary[@"NSPrincipalClass"])
               ?: NSClassFromString(class_names(self).firstObject);
}

- (NSArray<NSNumber *> *)executableArchitectures
{
    switch (machine_of(self.executablePath)) {
    case EM_X86_64:
        return @[ @(NSBundleExecutableArchitectureX86_64) ];
    case EM_AARCH64:
        return @[ @(NSBundleExecutableArchitectureARM64) ];
    case EM_386:
        return @[ @(NSBundleExecutableArchitectureI386) ];
    default:
        return nil;
    }
}

@end
