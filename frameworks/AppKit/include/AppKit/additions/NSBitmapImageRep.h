// The names that a Mac has today.
static const NSBitmapImageFileType NSBitmapImageFileTypeTIFF = NSTIFFFileType;
static const NSBitmapImageFileType NSBitmapImageFileTypeBMP = NSBMPFileType;
static const NSBitmapImageFileType NSBitmapImageFileTypeGIF = NSGIFFileType;
static const NSBitmapImageFileType NSBitmapImageFileTypeJPEG = NSJPEGFileType;
static const NSBitmapImageFileType NSBitmapImageFileTypePNG = NSPNGFileType;
