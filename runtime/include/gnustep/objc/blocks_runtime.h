// GNUstep's name for <Block.h>.
#include <Block.h>
