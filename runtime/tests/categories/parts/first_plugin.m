#import "layers.h"

LAYER(FirstPlugin)
