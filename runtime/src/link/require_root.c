// Makes a static link take NSObject from its archive. A program that never names the class still
// expects to find it by name, and as the superclass of its blocks and protocols.

extern char root_class __asm__("OBJC_CLASS_$_NSObject");

__attribute__((used)) static const void *const required = &root_class;
