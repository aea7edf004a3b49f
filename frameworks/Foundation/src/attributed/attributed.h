// The concrete attributed strings, for the abstract ones.

#import "collections/collections.h"
#import <Foundation/NSAttributedString.h>

DECLARE_KNOWN_CLASS(NSAttributedString);
DECLARE_KNOWN_CLASS(NSMutableAttributedString);
DECLARE_KNOWN_CLASS(GSAttributedString);
DECLARE_KNOWN_CLASS(GSMutableAttributedString);

// Calls the block with each run that lies in the range, cut to that range. The block may change
// the attributes of its run.
static inline void attributed_visit(NSAttributedString *string, NSRange range,
                                    void(NS_NOESCAPE ^ block)(NSDictionary *attributes,
                                                              NSRange run))
{
    for (NSUInteger index = range.location; index < NSMaxRange(range);) {
        NSRange run;
        SCOPED NSDictionary *attributes = [[string attributesAtIndex:index
                                                      effectiveRange:&run] retain];
        run = (NSRange){index, MIN(NSMaxRange(run), NSMaxRange(range)) - index};
        block(attributes, run);
        index += run.length;
    }
}
