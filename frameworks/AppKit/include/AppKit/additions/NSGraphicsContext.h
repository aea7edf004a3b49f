// The names that a Mac has today.
static const NSCompositingOperation NSCompositingOperationClear = NSCompositeClear;
static const NSCompositingOperation NSCompositingOperationCopy = NSCompositeCopy;
static const NSCompositingOperation NSCompositingOperationSourceOver = NSCompositeSourceOver;
static const NSCompositingOperation NSCompositingOperationSourceIn = NSCompositeSourceIn;
static const NSCompositingOperation NSCompositingOperationSourceOut = NSCompositeSourceOut;
static const NSCompositingOperation NSCompositingOperationSourceAtop = NSCompositeSourceAtop;
static const NSCompositingOperation NSCompositingOperationDestinationOver =
    NSCompositeDestinationOver;
static const NSCompositingOperation NSCompositingOperationDestinationIn = NSCompositeDestinationIn;
static const NSCompositingOperation NSCompositingOperationDestinationOut =
    NSCompositeDestinationOut;
static const NSCompositingOperation NSCompositingOperationDestinationAtop =
    NSCompositeDestinationAtop;
static const NSCompositingOperation NSCompositingOperationXOR = NSCompositeXOR;
static const NSCompositingOperation NSCompositingOperationPlusDarker = NSCompositePlusDarker;
static const NSCompositingOperation NSCompositingOperationPlusLighter = NSCompositePlusLighter;
