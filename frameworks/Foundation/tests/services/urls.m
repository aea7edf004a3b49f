// URLs and their components.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/check_objects.h"

static NSURL *url(NSString *string) { return [NSURL URLWithString:string]; }

static void check_parts(void)
{
    CHECK_OBJECT(url(@"http://host?q").URLByDeletingLastPathComponent, url(@"http://host../?q"));
    CHECK(url(@"") && !url(@"").path);
    CHECK_OBJECT(url(@"file:/a/b/..").standardizedURL, url(@"file:///a"));
    CHECK_OBJECT(url(@"file:///a/.").standardizedURL, url(@"file:///a/"));
    NSURL *full = url(@"https://a%20b:p%40@[::1]:8080/x%20y/z.tar.gz/?q=%20&r[]#f");
    CHECK_OBJECT(
        (@[
            full.scheme, full.user, full.password, full.host, full.port, full.path, full.query,
            full.fragment
        ]),
        @[ @"https", @"a b", @"p%40", @"::1", @8080, @"/x y/z.tar.gz", @"q=%20&r%5B%5D", @"f" ]);
    CHECK_OBJECT(full.pathComponents, @[ @"/", @"x y", @"z.tar.gz" ]);
    CHECK(full.hasDirectoryPath && [full.pathExtension isEqual:@"gz"]);
    CHECK_OBJECT(url(@"mailto:ada@example.org").resourceSpecifier, @"ada@example.org");
    CHECK(!url(@"mailto:ada@example.org").path && !url(@"a b") && !url(@"%zz") && !url(@"é") &&
          !url(nil));
    CHECK_OBJECT([NSURL URLWithString:@"/é b%20" encodingInvalidCharacters:YES].absoluteString,
                 @"/%C3%A9%20b%20");
}

// The examples of RFC 3986, section 5.4.1.
static void check_resolution(void)
{
    NSURL *base = url(@"http://a/b/c/d;p?q");
    NSDictionary *examples = @{
        @"g:h" : @"g:h",
        @"g" : @"http://a/b/c/g",
        @"./g" : @"http://a/b/c/g",
        @"g/" : @"http://a/b/c/g/",
        @"/g" : @"http://a/g",
        @"//g" : @"http://g",
        @"?y" : @"http://a/b/c/d;p?y",
        @"g?y#s" : @"http://a/b/c/g?y#s",
        @"#s" : @"http://a/b/c/d;p?q#s",
        @";x" : @"http://a/b/c/;x",
        @"" : @"http://a/b/c/d;p?q",
        @"." : @"http://a/b/c/",
        @".." : @"http://a/b/",
        @"../g" : @"http://a/b/g",
        @"../.." : @"http://a/",
        @"../../g" : @"http://a/g"
    };
    for (NSString *reference in examples)
        CHECK_OBJECT([NSURL URLWithString:reference relativeToURL:base].absoluteString,
                     examples[reference]);
    NSURL *relative = [NSURL URLWithString:@"g" relativeToURL:base];
    CHECK_OBJECT(relative.description, @"g -- http://a/b/c/d;p?q");
    CHECK_OBJECT(through_archive(relative), relative);
    CHECK_OBJECT(url(@"http://a/b/./c/../d").standardizedURL, url(@"http://a/b/d"));
}

static void check_files(void)
{
    NSURL *file = [NSURL fileURLWithPath:@"/no such/ü#?.txt"];
    CHECK_OBJECT(file.absoluteString, @"file:///no%20such/%C3%BC%23%3F.txt");
    CHECK_STRING(file.fileSystemRepresentation, "/no such/ü#?.txt");
    CHECK_OBJECT(file.URLByDeletingLastPathComponent.absoluteString, @"file:///no%20such/");
    CHECK_OBJECT(
        [file.URLByDeletingPathExtension URLByAppendingPathExtension:@"md"].lastPathComponent,
        @"ü#?.md");
    CHECK_OBJECT([url(@"http://a?q") URLByAppendingPathComponent:@"b c"], url(@"http://a/b%20c?q"));
    CHECK_OBJECT([[NSURL fileURLWithPath:@"/"] URLByAppendingPathComponent:@"dev"].absoluteString,
                 @"file:///dev/");
    CHECK_OBJECT([NSURL fileURLWithPath:@"/a//b/../c"].URLByStandardizingPath.path, @"/a/c");

    NSError *error;
    CHECK(![file resourceValuesForKeys:@[ NSURLFileSizeKey ] error:&error] &&
          error.code == NSFileReadNoSuchFileError);
    file = [NSURL fileURLWithPath:@"a:b"];
    CHECK([[NSData dataWithBytes:"abc" length:3] writeToURL:file atomically:NO]);
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:1000.5];
    CHECK([file setResourceValue:date forKey:NSURLContentModificationDateKey error:NULL]);
    NSDictionary *values = @{
        NSURLFileSizeKey : @3,
        NSURLIsDirectoryKey : @NO,
        NSURLNameKey : @"a:b",
        NSURLContentModificationDateKey : date
    };
    CHECK_OBJECT([file resourceValuesForKeys:values.allKeys error:NULL], values);
}

static void check_components(void)
{
    NSURLComponents *relative = [NSURLComponents new];
    relative.path = @"a:b/c:d";
    CHECK_OBJECT(relative.string, @"a%3Ab/c:d");

    NSURLComponents *components = [NSURLComponents componentsWithString:@"http://h/p?a=1&b&c=%26"];
    CHECK_OBJECT(components.queryItems, @[
        [NSURLQueryItem queryItemWithName:@"a" value:@"1"],
        [NSURLQueryItem queryItemWithName:@"b" value:nil],
        [NSURLQueryItem queryItemWithName:@"c" value:@"&"]
    ]);
    components.queryItems = @[ [NSURLQueryItem queryItemWithName:@"k=" value:@"ü &+"] ];
    components.user = @"a@b";
    components.port = @81;
    components.path = @"/x y";
    CHECK_OBJECT(components.string, @"http://a%40b@h:81/x%20y?k%3D=%C3%BC%20%26+");
    CHECK(NSEqualRanges(components.rangeOfHost, NSMakeRange(13, 1)) &&
          [components isEqual:[components copy]]);
    CHECK_RAISES(NSInvalidArgumentException, components.percentEncodedPath = @"a b");
    components.path = @"relative";
    CHECK(!components.URL);
}

// Whatever is accepted can be taken apart, edited and put together again.
static void check_random_strings(void)
{
    static const char pieces[] = "a:/@[]?#%2F.";
    unsigned seed = 4;
    for (int i = 0; i < 20000; i++)
        @autoreleasepool {
            char text[13] = "";
            for (int length = rand_r(&seed) % 12; length--;)
                text[length] = pieces[rand_r(&seed) % (sizeof pieces - 1)];
            NSURL *parsed = [NSURL URLWithString:@(text)
                                   relativeToURL:i % 2 ? url(@"file:///a/b") : nil];
            if (!parsed)
                continue;
            CHECK_OBJECT(url(parsed.relativeString).relativeString, parsed.relativeString);
            CHECK(parsed.absoluteString && parsed.fileSystemRepresentation &&
                  parsed.resourceSpecifier);
            CHECK(parsed.URLByDeletingLastPathComponent.pathExtension.length +
                      parsed.standardizedURL.host.length <
                  40);
        }
}

int main(void)
{
    @autoreleasepool {
        check_parts();
        check_resolution();
        check_files();
        check_components();
        check_random_strings();
    }
}
