// The levels, from the bottom: Xcode's defaults, the project's .xcconfig file, the project, the
// target's .xcconfig file, the target, the command line, and the folders that are ours to choose.

#import "read/xcode_settings.h"
#import "read/missing.h"
#import "support/inputs.h"

#ifdef __aarch64__
static NSString *const architecture = @"arm64";
#else
static NSString *const architecture = @"x86_64";
#endif

static NSString *const lists_that_start_empty =
    @"HEADER_SEARCH_PATHS USER_HEADER_SEARCH_PATHS SYSTEM_HEADER_SEARCH_PATHS "
    @"FRAMEWORK_SEARCH_PATHS LIBRARY_SEARCH_PATHS GCC_PREPROCESSOR_DEFINITIONS OTHER_CFLAGS "
    @"OTHER_LDFLAGS WARNING_CFLAGS EXCLUDED_SOURCE_FILE_NAMES LD_RUNPATH_SEARCH_PATHS SDKROOT";

static StringMap *default_settings(TargetKind kind)
{
    NSString *wrapper =
        @[ @"", @"framework", @"", @"", @"", @"app", @"bundle", @"xctest", @"" ][kind];
    bool flat = kind == KindFramework || kind == KindBundle,
         library = kind == KindStaticLibrary || kind == KindDynamicLibrary;
    MutableStringMap *values = [@{
        @"PRODUCT_NAME" : @"$(TARGET_NAME)",
        @"PRODUCT_MODULE_NAME" : @"$(PRODUCT_NAME:c99extidentifier)",
        @"WRAPPER_EXTENSION" : wrapper,
        @"WRAPPER_NAME" : [wrapper length] ? @"$(PRODUCT_NAME).$(WRAPPER_EXTENSION)" : @"",
        @"EXECUTABLE_PREFIX" : library ? @"lib" : @"",
        @"EXECUTABLE_SUFFIX" : kind == KindStaticLibrary ? @".a"
        : library                                        ? @".so"
                                                         : @"",
        @"EXECUTABLE_NAME" : @"$(EXECUTABLE_PREFIX)$(PRODUCT_NAME)$(EXECUTABLE_SUFFIX)",
        @"FULL_PRODUCT_NAME" : [wrapper length] ? @"$(WRAPPER_NAME)" : @"$(EXECUTABLE_NAME)",
        @"CONTENTS_FOLDER_PATH" : flat ? @"$(WRAPPER_NAME)" : @"$(WRAPPER_NAME)/Contents",
        @"UNLOCALIZED_RESOURCES_FOLDER_PATH" : kind == KindBundle
            ? @"$(WRAPPER_NAME)"
            : @"$(CONTENTS_FOLDER_PATH)/Resources",
        @"PUBLIC_HEADERS_FOLDER_PATH" : library ? @"/usr/local/include"
                                                : @"$(WRAPPER_NAME)/Headers",
        @"PRIVATE_HEADERS_FOLDER_PATH" : library ? @"/usr/local/include"
                                                 : @"$(WRAPPER_NAME)/PrivateHeaders",
        @"OTHER_CPLUSPLUSFLAGS" : @"$(OTHER_CFLAGS)",
        @"GCC_OPTIMIZATION_LEVEL" : @"s",
        @"GCC_ENABLE_CPP_EXCEPTIONS" : @"YES",
        @"GCC_ENABLE_CPP_RTTI" : @"YES",
        @"USE_HEADERMAP" : @"YES",
        @"ENABLE_NS_ASSERTIONS" : @"YES",
        @"DEVELOPMENT_LANGUAGE" : @"en",
        @"PRODUCT_BUNDLE_PACKAGE_TYPE" : kind == KindFramework ? @"FMWK"
        : kind == KindApplication                              ? @"APPL"
                                                               : @"BNDL",
        @"ACTION" : @"build",
        @"CURRENT_VARIANT" : @"normal",
        @"XCODE_VERSION_MAJOR" : @"1600",
        @"ARCHS" : architecture,
        @"ARCHS_STANDARD" : architecture,
        @"CURRENT_ARCH" : architecture,
        @"NATIVE_ARCH" : architecture,
    } mutableCopy];
    for (NSString *name in split_words(lists_that_start_empty))
        values[name] = @"";
    return values;
}

static Node *configuration_in(Node *owner, NSString *name)
{
    for (Node *node in [[owner node:@"buildConfigurationList"] nodes:@"buildConfigurations"])
        if ([node[@"name"] isEqual:name])
            return node;
    return nil;
}

static NSString *choose_configuration(Project *project, Node *root, Context *context)
{
    NSString *wanted = context.configuration ?: @"Debug";
    for (NSString *name in project.configurations)
        if ([folded(name) isEqual:folded(wanted)])
            return name;
    NSString *preferred = [root node:@"buildConfigurationList"][@"defaultConfigurationName"];
    return preferred ?: [project.configurations firstObject] ?: wanted;
}

static void add_xcconfig(Settings *settings, Node *configuration, Pbxproj *document, Target *target)
{
    Node *file = [configuration node:@"baseConfigurationReference"]
                     ?: [configuration node:@"baseConfigurationReferenceAnchor"];
    NSString *wanted = [document pathOf:file settings:nil];
    if (!wanted)
        return;
    wanted = path_join(wanted, configuration[@"baseConfigurationReferenceRelativePath"]);
    NSString *path = find_on_disk(wanted);
    if (path)
        [settings add:read_xcconfig(path)];
    else if (contains(wanted, @"/Pods/")) // It only says where the pods are, which we work out.
        [target.warnings addObject:@"its pods are not installed; what it imports is looked for in "
                                   @"this checkout, and in each --dependency"];
    else
        fail(@"%@: %@", [file placeOf:nil], explain_missing(wanted));
}

static void add_own_settings(Settings *settings, Node *configuration)
{
    NSDictionary *values = as_dictionary(configuration.fields[@"buildSettings"]);
    NSMutableArray<Assignment *> *assignments = [NSMutableArray array];
    // In this order, a name with conditions comes after the plain one, and so overrides it.
    for (id key in sorted_keys(values)) {
        Assignment *assignment = [Assignment new];
        assignment.key = as_string(key) ?: @"";
        assignment.value = as_string(values[key]) ?: joined(as_array(values[key]), @" ") ?: @"";
        assignment.place = ^{
            return [configuration placeOf:as_string(key)];
        };
        [assignments addObject:assignment];
    }
    [settings add:assignments];
}

static Settings *settings_for_platform(Target *target, Node *node, Pbxproj *document,
                                       Context *context)
{
    NSString *name = choose_configuration(target.project, document.root, context);
    NSString *sdk = @[ @"macosx", @"iphonesimulator", @"other" ][target.platform];
    Settings *settings = [[Settings alloc] initWithConditions:@{
        @"sdk" : sdk,
        @"arch" : architecture,
        @"config" : name,
        @"variant" : @"normal"
    }];
    [settings addDefaults:default_settings(target.kind)];
    NSString *project = path_stem(target.project.path);
    [settings addLiterals:@{
        @"TARGET_NAME" : target.name,
        @"TARGETNAME" : target.name,
        @"PROJECT_NAME" : project,
        @"PROJECT" : project,
        @"PROJECT_FILE_PATH" : target.project.path,
        @"SRCROOT" : document.folder,
        @"SOURCE_ROOT" : document.folder,
        @"PROJECT_DIR" : document.folder,
        @"CONFIGURATION" : name,
        @"PLATFORM_NAME" : sdk,
    }];
    for (Node *owner in @[ document.root, node ]) {
        Node *configuration = configuration_in(owner, name);
        add_xcconfig(settings, configuration, document, target);
        add_own_settings(settings, configuration);
    }
    [settings addDefaults:context.settings];
    return settings;
}

static Platform platform_of(Settings *settings)
{
    NSString *supported = settings[@"SUPPORTED_PLATFORMS"];
    NSString *names = folded([supported length] ? supported : settings[@"SDKROOT"]);
    if (![names length] || [names isEqual:@"auto"] || contains(names, @"macosx"))
        return PlatformMac;
    return contains(names, @"iphone") ? PlatformIOS : PlatformOther;
}

Settings *settings_of_target(Target *target, Node *node, Pbxproj *document, Context *context)
{
    Settings *settings = settings_for_platform(target, node, document, context);
    target.platform = platform_of(settings);
    if (target.platform != PlatformMac)
        settings = settings_for_platform(target, node, document, context);

    target.productsFolder = [context productsFolderFor:target.platform];
    NSString *work = [context workFolderFor:target];
    // With no SDK in the way, $(SDKROOT)/usr/include/libxml2 is this machine's.
    MutableStringMap *folders = [@{@"SDKROOT" : @"", @"SDK_DIR" : @""} mutableCopy];
    for (NSString *name in
         @[ @"BUILT_PRODUCTS_DIR", @"CONFIGURATION_BUILD_DIR", @"TARGET_BUILD_DIR" ])
        folders[name] = target.productsFolder;
    for (NSString *name in @[ @"BUILD_DIR", @"BUILD_ROOT", @"SYMROOT", @"OBJROOT" ])
        folders[name] = context.buildFolder;
    for (NSString *name in @[ @"DERIVED_FILE_DIR", @"DERIVED_FILES_DIR", @"DERIVED_SOURCES_DIR" ])
        folders[name] = path_join(work, @"DerivedSources");
    for (NSString *name in @[ @"TEMP_DIR", @"TARGET_TEMP_DIR", @"PROJECT_TEMP_DIR" ])
        folders[name] = work;
    [settings addLiterals:folders];
    return settings;
}

static void add_folders_below(MutableStrings *paths, NSString *top)
{
    files_below(top, ^bool(NSString *folder) {
        bool enter =
            !is_one_of(path_extension(folder), @"nib lproj framework xcodeproj xcassets") &&
            !is_file(path_join(folder, @"CACHEDIR.TAG"));
        if (enter)
            [paths addObject:folder];
        return enter;
    });
}

static void add_search_paths(MutableStrings *paths, Strings *words, NSString *folder,
                             Context *context)
{
    for (NSString *word in words) {
        bool recursive = [path_name(word) isEqual:@"**"];
        NSString *wanted = path_join(folder, recursive ? path_parent(word) : word);
        NSString *path = path_below(wanted, context.buildFolder) ? wanted : find_on_disk(wanted);
        // The root is what is left of a folder of Xcode's.
        if (!path || [path isEqual:@"/"])
            continue;
        [paths addObject:path];
        if (recursive && !path_below(path, context.buildFolder))
            add_folders_below(paths, path);
    }
}

static NSString *file_in_setting(Settings *settings, NSString *name, NSString *folder)
{
    NSString *value = replaced(settings[name], @"\"", @"");
    if (![value length])
        return nil;
    NSString *wanted = path_join(folder, value), *path = find_on_disk(wanted);
    if (!path)
        fail(@"%@: %@", [settings placeOf:name], explain_missing(wanted));
    return path;
}

static id expanded_property_list(id list, Settings *settings)
{
    if (as_string(list))
        return [settings expand:list];
    id copy = as_array(list) || as_dictionary(list) ? [list mutableCopy] : list;
    for (NSUInteger i = 0; i < [as_array(list) count]; i++)
        copy[i] = expanded_property_list(list[i], settings);
    for (id key in as_dictionary(list))
        copy[key] = expanded_property_list(list[key], settings);
    return copy;
}

static NSDictionary *info_of(Settings *settings, Target *target, NSString *folder)
{
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    StringMap *generated = @{
        @"CFBundleIdentifier" : @"PRODUCT_BUNDLE_IDENTIFIER",
        @"CFBundleShortVersionString" : @"MARKETING_VERSION",
        @"CFBundleVersion" : @"CURRENT_PROJECT_VERSION",
        @"CFBundlePackageType" : @"PRODUCT_BUNDLE_PACKAGE_TYPE",
        @"CFBundleDevelopmentRegion" : @"DEVELOPMENT_LANGUAGE",
    };
    for (NSString *key in generated)
        if ([settings[generated[key]] length])
            info[key] = settings[generated[key]];
    NSString *failure = failure_of(^{
        NSString *path = file_in_setting(settings, @"INFOPLIST_FILE", folder);
        NSDictionary *own = path ? as_dictionary(read_property_list(path)) : nil;
        [info addEntriesFromDictionary:expanded_property_list(own ?: @{}, settings)];
    });
    if (failure)
        [target.warnings addObject:format(@"it gets a plain Info.plist: %@", failure)];
    return info;
}

static NSString *standard_in(NSString *value)
{
    if (![value length] || [value isEqual:@"compiler-default"])
        return nil;
    return [value isEqual:@"ansi"] ? @"c89" : value;
}

static void apply_compiler_settings(Settings *settings, Target *target)
{
    target.arc = [settings isOn:@"CLANG_ENABLE_OBJC_ARC"];
    target.weakReferences = [settings isOn:@"CLANG_ENABLE_OBJC_WEAK"];
    target.modules = [settings isOn:@"CLANG_ENABLE_MODULES"];
    target.definesModule = [settings isOn:@"DEFINES_MODULE"];
    target.headerMaps = [settings isOn:@"USE_HEADERMAP"];
    target.hiddenSymbols =
        [settings isOn:@"GCC_SYMBOLS_PRIVATE_EXTERN"] && ![settings isOn:@"ENABLE_TESTABILITY"];
    target.exceptions = [settings isOn:@"GCC_ENABLE_CPP_EXCEPTIONS"];
    target.runtimeTypes = [settings isOn:@"GCC_ENABLE_CPP_RTTI"];
    target.unsignedChar = [settings isOn:@"GCC_CHAR_IS_UNSIGNED_CHAR"];
    target.cStandard = standard_in(settings[@"GCC_C_LANGUAGE_STANDARD"]);
    target.cxxStandard = standard_in(settings[@"CLANG_CXX_LANGUAGE_STANDARD"]);
    target.optimization = settings[@"GCC_OPTIMIZATION_LEVEL"];
    target.deploymentTarget = settings[@"MACOSX_DEPLOYMENT_TARGET"];

    [target.defines addObjectsFromArray:[settings list:@"GCC_PREPROCESSOR_DEFINITIONS"]];
    [target.defines
        addObjectsFromArray:[settings list:@"GCC_PREPROCESSOR_DEFINITIONS_NOT_USED_IN_PRECOMPS"]];
    if (![settings isOn:@"ENABLE_NS_ASSERTIONS"])
        [target.defines addObject:@"NS_BLOCK_ASSERTIONS=1"];
    [target.defines addObject:format(@"OBJC_OLD_DISPATCH_PROTOTYPES=%d",
                                     ![settings isOn:@"ENABLE_STRICT_OBJC_MSGSEND"])];
    [target.cFlags addObjectsFromArray:[settings list:@"WARNING_CFLAGS"]];
    [target.cxxFlags addObjectsFromArray:target.cFlags];
    [target.cFlags addObjectsFromArray:[settings list:@"OTHER_CFLAGS"]];
    [target.cxxFlags addObjectsFromArray:[settings list:@"OTHER_CPLUSPLUSFLAGS"]];
    [target.linkFlags addObjectsFromArray:[settings list:@"OTHER_LDFLAGS"]];
}

static void apply_prefix_header(Settings *settings, Target *target, NSString *folder)
{
    NSString *path = settings[@"GCC_PREFIX_HEADER"], *framework = path_parent(path_parent(path));
    if ([path hasPrefix:@"/"] && [framework hasSuffix:@".framework"] && !find_on_disk(path))
        target.systemPrefixHeader = path_join(path_stem(framework), path_name(path));
    else
        target.prefixHeader = file_in_setting(settings, @"GCC_PREFIX_HEADER", folder);
}

void apply_settings(Settings *settings, Target *target, NSString *folder, Context *context)
{
    target.productName =
        [settings[@"PRODUCT_NAME"] length] ? settings[@"PRODUCT_NAME"] : target.name;
    [settings addLiterals:@{@"PRODUCT_NAME" : target.productName}];
    target.moduleName = settings[@"PRODUCT_MODULE_NAME"];
    target.fileName = settings[@"FULL_PRODUCT_NAME"];
    if ([settings[@"VERSIONING_SYSTEM"] isEqual:@"apple-generic"])
        target.version = settings[@"CURRENT_PROJECT_VERSION"];
    NSString *host =
        [settings[@"TEST_HOST"] length] ? settings[@"TEST_HOST"] : settings[@"BUNDLE_LOADER"];
    target.hostName = [host length] ? path_name(host) : nil;
    apply_compiler_settings(settings, target);

    // Old projects have angle brackets find the user's headers too.
    Strings *quoted = [settings list:@"USER_HEADER_SEARCH_PATHS"];
    add_search_paths([settings isOn:@"ALWAYS_SEARCH_USER_PATHS"] ? target.headerPaths
                                                                 : target.quotePaths,
                     quoted, folder, context);
    add_search_paths(target.headerPaths, [settings list:@"HEADER_SEARCH_PATHS"], folder, context);
    add_search_paths(target.systemPaths, [settings list:@"SYSTEM_HEADER_SEARCH_PATHS"], folder,
                     context);
    add_search_paths(target.frameworkPaths, [settings list:@"FRAMEWORK_SEARCH_PATHS"], folder,
                     context);
    add_search_paths(target.libraryPaths, [settings list:@"LIBRARY_SEARCH_PATHS"], folder, context);
    target.info = info_of(settings, target, folder);
    target.moduleMap = file_in_setting(settings, @"MODULEMAP_FILE", folder);
    apply_prefix_header(settings, target, folder);
}
