#define NAME SlowOne
#import "slow.h"
