// What the parts of NSBundle share. A bundle learns its layout as it is made:
//
//                 support folder      resources            code
//   a Mac's       Contents            Contents/Resources   Contents/MacOS
//   a framework   Versions/Current    Resources            the support folder
//   GNUstep's     the bundle          Resources            the bundle
//   flat          the bundle          the bundle           the bundle

#import <Foundation/NSArray.h>
#import <Foundation/NSBundle.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSURL.h>
#include <stdatomic.h>

@interface NSBundle () {
  @package
    NSString *_path, *_supportFolder, *_resourceFolder, *_codeFolder;
    _Atomic unsigned _version;
    atomic_bool _hasAnnouncedLoad;
}

// The file of a library whose resources lie elsewhere, as GNUstep installs them.
@property (copy) NSString *_library;

// What was read from the folder. Each is nil until then.
@property (copy) NSDictionary *_info, *_stringTables;
@end

#pragma GCC visibility push(hidden)

// With all links resolved. Nil if there is no such file.
NSString *bundle_real_path(NSString *path);

NSString *bundle_program_path(void);
NSBundle *bundle_for_image(const char *image);

// The bundles that were made so far.
NSArray<NSBundle *> *bundle_all_known(void);

static inline NSString *bundle_join(NSString *folder, NSString *name)
{
    return name.length ? [folder stringByAppendingPathComponent:name] : folder;
}

static inline bool bundle_is_folder(NSString *path)
{
    BOOL is_folder;
    return [NSFileManager.defaultManager fileExistsAtPath:path isDirectory:&is_folder] && is_folder;
}

// The path, or nil if nothing is there.
static inline NSString *bundle_existing(NSString *path)
{
    return path && [NSFileManager.defaultManager fileExistsAtPath:path] ? path : nil;
}

static inline NSURL *bundle_url(NSString *path)
{
    return path ? [NSURL fileURLWithPath:path] : nil;
}

#pragma GCC visibility pop
