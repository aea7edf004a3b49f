// As with Graft's frameworks, a submodule stands for the whole.

#import "plan/sdk_libraries.h"
#import "support/inputs.h"
#import "support/outputs.h"

@implementation SDKLibrary {
    // A header, or a folder of them.
    NSString *_headers;
}

+ (instancetype)named:(NSString *)name
{
    Strings *xml = @[ @"libxml2", @"xml2", @"/usr/include/libxml2", @"libxml" ];
    Strings *row = @{
        @"libxml" : xml,
        @"libxml2" : xml,
        @"SQLite3" : @[ @"SQLite3", @"sqlite3", @"/usr/include", @"sqlite3.h" ],
        @"sqlite3" : @[ @"sqlite3", @"sqlite3", @"/usr/include", @"sqlite3.h" ],
        @"zlib" : @[ @"zlib", @"z", @"/usr/include", @"zlib.h" ],
    }[name ?: @""];
    if (!row || !find_on_disk(path_join(row[2], row[3])))
        return nil;
    SDKLibrary *library = [self new];
    library->_module = row[0];
    library->_linkName = row[1];
    library->_folder = row[2];
    library->_headers = row[3];
    return library;
}

- (NSString *)writeModuleMapInto:(NSString *)folder
{
    NSMutableString *imports = [NSMutableString string], *submodules = [NSMutableString string];
    NSString *place = path_join(_folder, _headers);
    for (NSString *path in is_folder(place) ? files_below(place, nil) : @[ place ]) {
        [imports appendFormat:@"#include <%@>\n", path_below(path, _folder)];
        [submodules appendFormat:@"    explicit module %@ { export %@ }\n",
                                 identifier_from(path_stem(path), '_'), _module];
    }
    NSString *map = format(@"%@/%@.modulemap", folder, _module);
    write_text(format(@"%@/all-of-%@.h", folder, _module), imports);
    write_text(map, format(@"module %@ [system] {\n    header \"all-of-%@.h\"\n    export *\n%@}\n",
                           _module, _module, submodules));
    return map;
}

@end
