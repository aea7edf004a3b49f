// Dates and clocks.
#import "bridge.h"

#import <Foundation/Foundation.h>
#include <QuartzCore/QuartzCore.h>
#include <mach/mach_time.h>

const CFTimeInterval kCFAbsoluteTimeIntervalSince1970 = 978307200;
const CFTimeInterval kCFAbsoluteTimeIntervalSince1904 = 3061152000;

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) { return [NSDate timeIntervalSinceReferenceDate]; }

CFTimeInterval CACurrentMediaTime(void) { return (double)mach_absolute_time() / NSEC_PER_SEC; }

CFTypeID CFDateGetTypeID(void) { return TYPE_ID(NSDate); }
CFDateRef CFDateCreate(CFAllocatorRef allocator, CFAbsoluteTime time)
{
    return CREATED([[NSDate alloc] initWithTimeIntervalSinceReferenceDate:time]);
}
CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date)
{
    return [(NSDate *)date timeIntervalSinceReferenceDate];
}
CFTimeInterval CFDateGetTimeIntervalSinceDate(CFDateRef date, CFDateRef other)
{
    return CFDateGetAbsoluteTime(date) - CFDateGetAbsoluteTime(other);
}

CFComparisonResult CFDateCompare(CFDateRef date, CFDateRef other, void *context)
{
    return (CFComparisonResult)[(NSDate *)date compare:(id)other];
}
