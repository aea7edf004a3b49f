#import "layers.h"

LAYER(Middle)
