// Bundles are laid out as on a Mac, except that a framework has no versions.

#import "plan/unit.h"
#import "support/paths.h"

@implementation Unit

- (instancetype)initWithTarget:(Target *)target context:(Context *)context
{
    if (!(self = [super init]))
        return nil;
    _target = target;
    _workFolder = [context workFolderFor:target];
    _dependencies = [NSMutableArray array];
    _linked = [NSMutableArray array];
    _frameworks = [NSMutableOrderedSet orderedSet];
    _libraries = [NSMutableOrderedSet orderedSet];
    _impliedHeaders = [NSMutableOrderedSet orderedSet];
    _linkFlags = [NSMutableArray array];
    _problems = [target.problems mutableCopy];
    _warnings = [target.warnings mutableCopy];
    return self;
}

- (bool)buildable
{
    return ![_problems count] && !_swiftReason;
}

- (void)addDependenciesTo:(NSMutableOrderedSet<Unit *> *)units
{
    for (Unit *unit in _dependencies) {
        if ([units containsObject:unit])
            continue;
        [unit addDependenciesTo:units];
        [units addObject:unit];
    }
}

- (NSArray<Unit *> *)closure
{
    NSMutableOrderedSet<Unit *> *units = [NSMutableOrderedSet orderedSet];
    [self addDependenciesTo:units];
    return [units array];
}

- (NSString *)productPath
{
    return path_join(_target.productsFolder, _target.fileName);
}

- (bool)isArchive
{
    return _isHost || _target.kind == KindStaticLibrary;
}

// As on iOS, with its code and its resources side by side.
- (bool)isFlatTests
{
    return _target.kind == KindTests && _target.platform != PlatformMac;
}

- (bool)hasContents
{
    return (_target.kind == KindTests && ![self isFlatTests]) || _target.kind == KindApplication ||
           (_target.kind == KindBundle && [_target.sources count]);
}

- (NSString *)binaryPath
{
    if (![_target.sources count])
        return nil;
    if (_isHost)
        return path_join(_workFolder, @"host.a");
    if ([self hasContents])
        return format(@"%@/Contents/MacOS/%@", self.productPath, _target.productName);
    bool isFolder = _target.kind == KindFramework || [self isFlatTests];
    return path_join(self.productPath, isFolder ? _target.productName : nil);
}

- (NSString *)resourcesFolder
{
    if (_target.resourceBundle)
        return path_join(_target.productsFolder, _target.resourceBundle);
    if (_isHost)
        return nil;
    if ([self hasContents])
        return path_join(self.productPath, @"Contents/Resources");
    if (_target.kind == KindFramework)
        return path_join(self.productPath, @"Resources");
    return _target.kind == KindBundle || [self isFlatTests] ? self.productPath : nil;
}

- (NSString *)infoPath
{
    if ([self hasContents] && !_isHost)
        return path_join(self.productPath, @"Contents/Info.plist");
    return self.resourcesFolder ? path_join(self.resourcesFolder, @"Info.plist") : nil;
}

@end
