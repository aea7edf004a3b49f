// A model from a file, and an object graph that is changed, validated, saved and fetched.
// FLAGS: -fobjc-arc -framework CoreData
// LEVELS: -O1

#import "check.h"
#import <CoreData/CoreData.h>
#import <objc/runtime.h>

@class Book;

@interface Shelf : NSManagedObject
@property (nonatomic) NSSet<Book *> *books;
@end

@interface Shelf (Generated)
- (void)addBooksObject:(Book *)book;
- (void)removeBooks:(NSSet *)books;
@end

@implementation Shelf
@dynamic books;
@end

@interface Book : NSManagedObject
@property (nonatomic) NSString *title;
@property (nonatomic) int32_t pages;
@property (nonatomic) NSTimeInterval printed;
@property (nonatomic) Shelf *shelf;
@end

@implementation Book
@dynamic title, pages, printed, shelf;
@end

@interface Watcher : NSObject
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)__unused change
                       context:(void *)__unused context
{
    note("%s", [[object valueForKey:path] UTF8String]);
}
@end

static NSString *const model_text =
    @"<model><entity name='Shelf' representedClassName='Shelf'>"
    @"<relationship name='books' optional='YES' toMany='YES' deletionRule='Cascade'"
    @" destinationEntity='Book' inverseName='shelf'/></entity>"
    @"<entity name='Book' representedClassName='Book'>"
    @"<attribute name='title' attributeType='String'/>"
    @"<attribute name='pages' attributeType='Integer 32' defaultValueString='7'/>"
    @"<attribute name='printed' optional='YES' attributeType='Date'/>"
    @"<relationship name='shelf' optional='YES' maxCount='1' deletionRule='Nullify'"
    @" destinationEntity='Shelf' inverseName='books'/></entity>"
    @"<entity name='Atlas' parentEntity='Book'/></model>";

static NSPersistentStoreCoordinator *coordinator;

static NSManagedObjectContext *new_context(void)
{
    NSManagedObjectContext *context =
        [[NSManagedObjectContext alloc] initWithConcurrencyType:NSPrivateQueueConcurrencyType];
    context.persistentStoreCoordinator = coordinator;
    return context;
}

static Book *new_book(NSManagedObjectContext *context, NSString *title, int pages)
{
    Book *book = [[Book alloc] initWithContext:context];
    book.title = title;
    book.pages = pages;
    return book;
}

static const char *titles(NSManagedObjectContext *context, NSString *condition)
{
    NSFetchRequest *request = [NSFetchRequest fetchRequestWithEntityName:@"Book"];
    request.predicate = condition ? [NSPredicate predicateWithFormat:condition] : nil;
    request.sortDescriptors = @[ [NSSortDescriptor sortDescriptorWithKey:@"title" ascending:YES] ];
    NSArray *found = [[context executeFetchRequest:request error:NULL] valueForKey:@"title"];
    __autoreleasing NSString *text = [found componentsJoinedByString:@" "];
    return [text UTF8String];
}

static void open_store(void)
{
    CHECK([model_text writeToFile:@"model.mom"
                       atomically:NO
                         encoding:NSUTF8StringEncoding
                            error:NULL]);
    NSManagedObjectModel *model =
        [[NSManagedObjectModel alloc] initWithContentsOfURL:[NSURL fileURLWithPath:@"model.mom"]];
    CHECK_EQUAL(model.entities.count, 3);
    CHECK(![[NSManagedObjectModel alloc] initWithContentsOfURL:[NSURL fileURLWithPath:@"program"]]);
    coordinator = [[NSPersistentStoreCoordinator alloc] initWithManagedObjectModel:model];
    NSError *error;
    CHECK(![coordinator addPersistentStoreWithType:@"SQLite"
                                     configuration:nil
                                               URL:nil
                                           options:nil
                                             error:&error]);
    CHECK_EQUAL(error.code, NSPersistentStoreInvalidTypeError);
    CHECK([coordinator addPersistentStoreWithType:NSInMemoryStoreType
                                    configuration:nil
                                              URL:nil
                                          options:nil
                                            error:NULL]);
}

static void check_accessors(void)
{
    NSManagedObjectContext *context = new_context();
    Book *book = [NSEntityDescription insertNewObjectForEntityForName:@"Book"
                                               inManagedObjectContext:context];
    CHECK([book class] == [Book class] && object_getClass(book) != [Book class]);
    CHECK([Book entity] == book.entity && book.inserted);
    CHECK_EQUAL(book.pages, 7);
    book.printed = 60;
    CHECK([[book primitiveValueForKey:@"printed"]
        isEqual:[NSDate dateWithTimeIntervalSinceReferenceDate:60]]);

    Watcher *watcher = [Watcher new];
    [book addObserver:watcher forKeyPath:@"title" options:0 context:NULL];
    book.title = @"one";
    [book setValue:@"two" forKey:@"title"];
    [book removeObserver:watcher forKeyPath:@"title"];
    CHECK_NOTES("one two");
    @try {
        [book setValue:@3 forKey:@"title"];
    } @catch (NSException *exception) {
        note("%s", [exception.name UTF8String]);
    }
    CHECK_NOTES("NSInvalidArgumentException");
}

static void check_inverses(void)
{
    NSManagedObjectContext *context = new_context();
    Shelf *first = [[Shelf alloc] initWithContext:context],
          *second = [[Shelf alloc] initWithContext:context];
    Book *book = new_book(context, @"a", 1);
    [first addBooksObject:book];
    CHECK(book.shelf == first);
    book.shelf = second;
    CHECK(first.books.count == 0 && [second.books isEqual:[NSSet setWithObject:book]]);
    [second removeBooks:second.books];
    CHECK(book.shelf == nil);
}

static void check_saving(void)
{
    NSManagedObjectContext *writer = new_context(), *reader = new_context();
    Shelf *shelf = [[Shelf alloc] initWithContext:writer];
    shelf.books =
        [NSSet setWithObjects:new_book(writer, @"b", 200), new_book(writer, @"a", 100), nil];
    NSManagedObject *atlas = [NSEntityDescription insertNewObjectForEntityForName:@"Atlas"
                                                           inManagedObjectContext:writer];
    NSError *error;
    CHECK(![writer save:&error]);
    CHECK_EQUAL(error.code, NSValidationMissingMandatoryPropertyError);
    [atlas setValue:@"c" forKey:@"title"];
    CHECK_STRING(titles(writer, nil), "a b c");
    CHECK_STRING(titles(reader, nil), "");
    CHECK([writer save:NULL] && !writer.hasChanges && !shelf.objectID.temporaryID);
    CHECK_STRING(titles(reader, @"pages > 50"), "a b");

    Shelf *same = [reader existingObjectWithID:shelf.objectID error:NULL];
    CHECK(same != shelf && [same.books anyObject].shelf == same);
    [reader deleteObject:same];
    CHECK_STRING(titles(reader, nil), "c");
    [reader rollback];
    CHECK_EQUAL(same.books.count, 2);
    [reader performBlockAndWait:^{
        [reader performBlockAndWait:^{
            [reader deleteObject:same];
        }];
        CHECK([reader save:NULL]);
    }];
    CHECK_STRING(titles(writer, nil), "c");
}

static void check_saving_nowhere(void)
{
    NSManagedObjectContext *context = new_context();
    Book *book = new_book(context, @"a", 1);
    context.persistentStoreCoordinator = nil;
    NSError *error;
    CHECK(![context save:&error] && !error && book.inserted);
}

int main(void)
{
    @autoreleasepool {
        open_store();
        check_accessors();
        check_inverses();
        check_saving();
        check_saving_nowhere();
    }
}
