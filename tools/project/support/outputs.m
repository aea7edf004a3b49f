// Writing into the build folder. Links there lead to the user's files, and are never followed.

#import "support/outputs.h"

#include <fts.h>
#include <sys/stat.h>
#include <unistd.h>

void make_folder(NSString *path)
{
    if (mkdir([path UTF8String], 0777) == 0 || errno == EEXIST)
        return;
    if (errno == ENOENT) {
        make_folder(path_parent(path));
        if (mkdir([path UTF8String], 0777) == 0 || errno == EEXIST)
            return;
    }
    fail(@"cannot make the folder %@: %s", path, strerror(errno));
}

void write_bytes(NSString *path, NSData *contents)
{
    if ([[NSData dataWithContentsOfFile:path] isEqual:contents])
        return;
    make_folder(path_parent(path));
    NSError *error;
    if (![contents writeToFile:path options:NSDataWritingAtomic error:&error])
        fail(@"cannot write %@: %@", path, [error localizedDescription]);
}

void write_text(NSString *path, NSString *contents)
{
    write_bytes(path, [contents dataUsingEncoding:NSUTF8StringEncoding]);
}

void write_json(NSString *path, id object)
{
    NSJSONWritingOptions options = NSJSONWritingPrettyPrinted;
    write_bytes(path, [NSJSONSerialization dataWithJSONObject:object options:options error:NULL]);
}

void write_link(NSString *path, NSString *destination)
{
    char present[PATH_MAX] = "";
    if (readlink([path UTF8String], present, sizeof present - 1) > 0 &&
        strcmp(present, [destination UTF8String]) == 0)
        return;
    make_folder(path_parent(path));
    unlink([path UTF8String]);
    if (symlink([destination UTF8String], [path UTF8String]) != 0)
        fail(@"cannot make the link %@: %s", path, strerror(errno));
}

void mark_as_cache(NSString *folder)
{
    write_text(path_join(folder, @"CACHEDIR.TAG"),
               @"Signature: 8a477f597d28d172789f06886806bc55\n");
}

void remove_all_but(NSString *folder, NSSet<NSString *> *kept)
{
    char *roots[] = {(char *)[folder UTF8String], NULL};
    FTS *walk = fts_open(roots, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!walk)
        fail(@"cannot read %@: %s", folder, strerror(errno));
    for (FTSENT *entry; (entry = fts_read(walk));) {
        NSString *path = [NSString stringWithUTF8String:entry->fts_path];
        // A folder goes only if it has become empty.
        if (entry->fts_info != FTS_D && !(path && [kept containsObject:path]))
            remove(entry->fts_path);
    }
    fts_close(walk);
}

void remove_tree(NSString *path) { remove_all_but(path, nil); }
