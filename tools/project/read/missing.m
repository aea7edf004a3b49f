// Most missing files are in a dependency that nobody has checked out yet.

#import "read/missing.h"
#import "support/inputs.h"

static NSString *empty_submodule_around(NSString *path)
{
    for (NSString *top = path_parent(path);[top length] > 1; top = path_parent(top)) {
        NSString *list = path_join(top, @".gitmodules");
        if (!is_file(list))
            continue;
        for (NSString *line in [read_text(list) componentsSeparatedByString:@"\n"]) {
            Strings *sides = [line componentsSeparatedByString:@"="];
            if ([sides count] != 2 || ![trimmed(sides[0]) isEqual:@"path"])
                continue;
            NSString *folder = path_join(top, trimmed(sides[1]));
            if ((path_below(path, folder) || [path isEqual:folder]) &&
                ![names_in_folder(folder) count])
                return folder;
        }
    }
    return nil;
}

NSString *explain_missing(NSString *path)
{
    NSString *submodule = empty_submodule_around(path);
    if (!submodule)
        return format(@"%@ is missing", path_shown(path));
    return format(
        @"%@ is missing, because %@ is not checked out; run 'git submodule update --init'",
        path_shown(path), path_shown(submodule));
}
