#define NAME SlowTwo
#import "slow.h"
