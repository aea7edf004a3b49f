// On a Mac, Cocoa brings these too.
#import <CoreData/CoreData.h>
#import <QuartzCore/CALayer.h>
