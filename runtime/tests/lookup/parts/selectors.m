#import <objc/objc.h>

SEL plugin_selector(int index)
{
    return (SEL[]) { @selector(first:second:), @selector(madeUp), @selector(onlyInPlugin) }
    [index];
}
