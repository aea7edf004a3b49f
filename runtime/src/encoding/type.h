// Finding where one encoded type ends. Encodings come from programs and from files, so any string
// is accepted: no call reads past the terminator, and none recurses.
#ifndef GRAFT_ENCODING_TYPE_H
#define GRAFT_ENCODING_TYPE_H

// Steps over the qualifiers `r n N o O R V` (const, in, inout, out, bycopy, byref, oneway) and
// `A` (_Atomic).
const char *encoding_skip_qualifiers(const char *type);

// Steps over one type with its prefixes, but not over a frame offset after it. A type that is cut
// short ends at the terminator. Clang encodes a vector as nothing at all, so where `type` points at
// what can only follow a type (a digit, a closing bracket, a quote or a comma), the type is empty.
//
// A quoted name after `@` is taken to be the object's class. Among a struct's named fields it may
// be the next field's name instead, which only a caller that walks the fields can tell.
const char *encoding_skip_type(const char *type);

// Steps over the frame offset that follows each type of a method. It may be signed, or absent.
const char *encoding_skip_offset(const char *offset);

#endif
