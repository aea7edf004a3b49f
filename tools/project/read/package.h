#import "model/model.h"

// Takes the path of a Package.swift. A fault in one target becomes a problem of that one.
Project *read_package(NSString *path, Context *context);
