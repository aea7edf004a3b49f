// A note is three strings, each with its NUL: the kind of question, its subject, and the answer.
// They are checked as bytes, so that a build with nothing to do costs one stat for each file.

#import "support/inputs.h"

#include <dirent.h>
#include <sys/stat.h>

typedef enum { KIND_OF_FILE = 'k', VERSION_OF_FILE = 'v', VARIABLE = 'e' } question_t;

enum { ANSWER_SIZE = 96 };

static MutableStringMap *answers[128];
static NSMutableDictionary<NSString *, StringMap *> *spellings;

static const char *answer(question_t question, const char *subject, char buffer[ANSWER_SIZE])
{
    if (question == VARIABLE)
        return getenv(subject) ?: "";
    struct stat status;
    if (stat(subject, &status) != 0)
        return "";
    if (question == KIND_OF_FILE)
        return S_ISDIR(status.st_mode) ? "folder" : S_ISREG(status.st_mode) ? "file" : "";
    snprintf(buffer, ANSWER_SIZE, "%lx.%lx %lx %lx", (long)status.st_mtim.tv_sec,
             status.st_mtim.tv_nsec, (long)status.st_size, (long)status.st_ino);
    return buffer;
}

static NSString *ask(question_t question, NSString *subject)
{
    NSString *known = subject ? answers[question][subject] : @"";
    if (known)
        return known;
    char buffer[ANSWER_SIZE];
    const char *result = answer(question, [subject UTF8String] ?: "", buffer);
    answers[question] = answers[question] ?: [NSMutableDictionary dictionary];
    return answers[question][subject] = text_from_bytes(result, strlen(result));
}

void inputs_forget(void)
{
    spellings = nil;
    answers[KIND_OF_FILE] = answers[VERSION_OF_FILE] = answers[VARIABLE] = nil;
}

NSData *inputs_noted(void)
{
    NSMutableData *notes = [NSMutableData data];
    for (const char *question = (char[]){KIND_OF_FILE, VERSION_OF_FILE, VARIABLE, 0}; *question;
         question++) {
        for (NSString *subject in answers[(int)*question]) {
            NSString *result = answers[(int)*question][subject];
            // While a file's version holds, so does its kind.
            if (*question == KIND_OF_FILE && [result length] &&
                [answers[VERSION_OF_FILE][subject] length])
                continue;
            const char *fields[] = {(char[]){*question, 0}, [subject UTF8String] ?: "",
                                    [result UTF8String]};
            for (int i = 0; i < 3; i++)
                [notes appendBytes:fields[i] length:strlen(fields[i]) + 1];
        }
    }
    return notes;
}

bool inputs_still_hold(NSData *noted)
{
    const char *next = [noted bytes], *end = next + [noted length];
    if (next == end || end[-1] != 0)
        return false;
    while (next < end) {
        const char *field[3];
        for (int i = 0; i < 3; i++) {
            if (next == end)
                return false;
            field[i] = next;
            next += strlen(next) + 1;
        }
        char buffer[ANSWER_SIZE];
        if (strcmp(answer(*field[0], field[1], buffer), field[2]) != 0)
            return false;
    }
    return true;
}

void note_file(NSString *path) { ask(VERSION_OF_FILE, path); }

NSString *read_variable(NSString *name)
{
    NSString *value = ask(VARIABLE, name);
    return [value length] ? value : nil;
}

bool is_file(NSString *path) { return [ask(KIND_OF_FILE, path) isEqual:@"file"]; }

bool is_folder(NSString *path) { return [ask(KIND_OF_FILE, path) isEqual:@"folder"]; }

Strings *names_in_folder(NSString *folder)
{
    note_file(folder);
    MutableStrings *names = [NSMutableArray array];
    struct dirent **entries;
    int count = scandir([folder UTF8String] ?: "", &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        NSString *name = [NSString stringWithUTF8String:entries[i]->d_name];
        if (name && entries[i]->d_name[0] != '.')
            [names addObject:name];
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    return names;
}

static StringMap *spellings_in_folder(NSString *folder)
{
    spellings = spellings ?: [NSMutableDictionary dictionary];
    if (!spellings[folder]) {
        MutableStringMap *names = [NSMutableDictionary dictionary];
        for (NSString *name in names_in_folder(folder))
            names[folded(name)] = name;
        spellings[folder] = names;
    }
    return spellings[folder];
}

NSString *find_on_disk(NSString *path)
{
    if ([ask(KIND_OF_FILE, path) length])
        return path;
    if (![path hasPrefix:@"/"] || [path length] == 1)
        return nil;
    NSString *folder = find_on_disk(path_parent(path));
    if (!folder)
        return nil;
    NSString *found = path_join(folder, path_name(path));
    if ([ask(KIND_OF_FILE, found) length])
        return found;
    NSString *name = spellings_in_folder(folder)[folded(path_name(path))];
    found = name ? path_join(folder, name) : nil;
    return [ask(KIND_OF_FILE, found) length] ? found : nil;
}

static void add_files_below(MutableStrings *files, NSString *folder, NSMutableSet *entered,
                            bool (^enter)(NSString *))
{
    // A link may lead back to a folder above it.
    char real[PATH_MAX];
    NSData *identity =
        realpath([folder UTF8String], real) ? [NSData dataWithBytes:real length:strlen(real)] : nil;
    if (!identity || [entered containsObject:identity])
        return;
    [entered addObject:identity];
    for (NSString *name in names_in_folder(folder)) {
        NSString *path = path_join(folder, name);
        if (is_folder(path) && (!enter || enter(path)))
            add_files_below(files, path, entered, enter);
        else if (is_folder(path) || is_file(path))
            [files addObject:path];
    }
    [entered removeObject:identity];
}

Strings *files_below(NSString *folder, bool (^enter)(NSString *folder))
{
    MutableStrings *files = [NSMutableArray array];
    add_files_below(files, folder, [NSMutableSet set], enter);
    return files;
}

NSString *version_of_folders(Strings *folders)
{
    MutableStrings *versions = [NSMutableArray array];
    for (NSString *folder in folders)
        for (NSString *path in files_below(folder, nil))
            [versions addObject:ask(VERSION_OF_FILE, path)];
    return digest_of(joined(versions, @"\n"));
}

NSData *read_bytes(NSString *path)
{
    note_file(path);
    return is_file(path) ? [NSData dataWithContentsOfFile:path] : nil;
}

static void refuse_unusable_file(NSString *path)
{
    struct stat status;
    note_file(path);
    if (stat([path UTF8String], &status) != 0)
        fail(@"%@: %s", path_shown(path), strerror(errno));
    if (!S_ISREG(status.st_mode))
        fail(@"%@: this is not a file", path_shown(path));
    if (status.st_size > MAX_PROJECT_FILE_SIZE)
        fail(@"%@: the file is larger than the limit of %d MiB", path_shown(path),
             MAX_PROJECT_FILE_SIZE >> 20);
}

NSString *read_text(NSString *path)
{
    refuse_unusable_file(path);
    NSStringEncoding encoding = NSUTF8StringEncoding;
    NSString *text = [NSString stringWithContentsOfFile:path usedEncoding:&encoding error:NULL];
    if (!text || ![text UTF8String] ||
        strlen([text UTF8String]) != [text lengthOfBytesUsingEncoding:NSUTF8StringEncoding])
        fail(@"%@: cannot read this as text; save it as UTF-8", path_shown(path));
    text = replaced(replaced(text, @"\r\n", @"\n"), @"\r", @"\n");

    NSString *lines = [@"\n" stringByAppendingString:text];
    for (NSString *marker in @[ @"\n<<<<<<<", @"\n>>>>>>>" ]) {
        NSUInteger offset = [lines rangeOfString:marker options:NSLiteralSearch].location;
        if (offset != NSNotFound)
            fail(@"%@:%lu: this is the marker of a merge conflict; resolve the conflict first",
                 path_shown(path), (unsigned long)line_at(text, offset));
    }
    return text;
}

// The description that has the place.
static NSString *cause_of(NSError *error)
{
    return [error userInfo][NSDebugDescriptionErrorKey] ?: [error localizedDescription];
}

NSDictionary *read_json(NSString *path)
{
    NSData *data = [read_text(path) dataUsingEncoding:NSUTF8StringEncoding];
    NSError *error;
    id object = [NSJSONSerialization JSONObjectWithData:data options:0 error:&error];
    if (!as_dictionary(object))
        fail(@"%@: this is not a JSON object: %@", path_shown(path),
             cause_of(error) ?: @"it is an array");
    return object;
}

id read_property_list(NSString *path)
{
    refuse_unusable_file(path);
    NSData *data = read_bytes(path);
    if ([data length] < 6 || memcmp([data bytes], "bplist", 6) != 0)
        data = [read_text(path) dataUsingEncoding:NSUTF8StringEncoding];
    NSError *error;
    id list = [NSPropertyListSerialization propertyListWithData:data
                                                        options:0
                                                         format:NULL
                                                          error:&error];
    if (!list)
        fail(@"%@: this is not a property list: %@", path_shown(path), cause_of(error));
    return list;
}
