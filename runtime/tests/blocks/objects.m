// Blocks can be weakly referenced, and given associated objects.
// FLAGS: -fobjc-arc

#import "parts/objects.h"

int main(void) { check_blocks_are_objects(); }
