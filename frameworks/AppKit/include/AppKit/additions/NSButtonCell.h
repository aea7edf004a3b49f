// The names that a Mac has today.
static const NSButtonType NSButtonTypeMomentaryLight = NSMomentaryLightButton;
static const NSButtonType NSButtonTypePushOnPushOff = NSPushOnPushOffButton;
static const NSButtonType NSButtonTypeToggle = NSToggleButton;
static const NSButtonType NSButtonTypeSwitch = NSSwitchButton;
static const NSButtonType NSButtonTypeRadio = NSRadioButton;
static const NSButtonType NSButtonTypeMomentaryChange = NSMomentaryChangeButton;
static const NSButtonType NSButtonTypeOnOff = NSOnOffButton;
static const NSButtonType NSButtonTypeMomentaryPushIn = NSMomentaryPushInButton;

static const NSBezelStyle NSBezelStyleRounded = NSRoundedBezelStyle;
static const NSBezelStyle NSBezelStyleRegularSquare = NSRegularSquareBezelStyle;
static const NSBezelStyle NSBezelStyleDisclosure = NSDisclosureBezelStyle;
static const NSBezelStyle NSBezelStyleShadowlessSquare = NSShadowlessSquareBezelStyle;
static const NSBezelStyle NSBezelStyleCircular = NSCircularBezelStyle;
static const NSBezelStyle NSBezelStyleTexturedSquare = NSTexturedSquareBezelStyle;
static const NSBezelStyle NSBezelStyleHelpButton = NSHelpButtonBezelStyle;
static const NSBezelStyle NSBezelStyleSmallSquare = NSSmallSquareBezelStyle;
static const NSBezelStyle NSBezelStyleTexturedRounded = NSTexturedRoundedBezelStyle;
static const NSBezelStyle NSBezelStyleRoundRect = NSRoundRectBezelStyle;
static const NSBezelStyle NSBezelStyleRecessed = NSRecessedBezelStyle;
static const NSBezelStyle NSBezelStyleRoundedDisclosure = NSRoundedDisclosureBezelStyle;
static const NSBezelStyle NSBezelStylePush = NSRoundedBezelStyle;
