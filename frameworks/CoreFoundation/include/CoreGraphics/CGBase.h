// CGFloat, and the macros that Core Graphics is written in.
#ifndef CGBASE_H_
#define CGBASE_H_

#include <CoreFoundation/CFBase.h>
#include <CoreFoundation/CFCGTypes.h>

#define CG_EXTERN CF_EXPORT
#define CG_INLINE static __inline__
#define CG_BOXABLE CF_BOXABLE

#endif
