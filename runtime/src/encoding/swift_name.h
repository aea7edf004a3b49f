// The names that Swift gives its classes and protocols in Objective-C's metadata.
#ifndef GRAFT_ENCODING_SWIFT_NAME_H
#define GRAFT_ENCODING_SWIFT_NAME_H

// "Zebra.Foal" for "_TtC5Zebra4Foal", to be freed. NULL for a name of any other shape.
char *swift_copy_class_name(const char *mangled);

// The same for "_TtP5Zebra4Herd_".
char *swift_copy_protocol_name(const char *mangled);

#endif
