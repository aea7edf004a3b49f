// Holds the views of views.cpp to the runtime's structs. One side is C++ and the other C, so each
// asserts its half of this list.
#ifndef GRAFT_INSPECT_VIEW_FIELDS_H
#define GRAFT_INSPECT_VIEW_FIELDS_H

// X(our struct, its field, the view, its field, offset, size)
#define VIEW_FIELDS(X) \
    X(class_t, isa, objc_class, isa, 0, 8) \
    X(class_t, superclass, objc_class, superclass, 8, 8) \
    X(class_t, buckets, objc_class, buckets, 16, 8) \
    X(class_t, mask, objc_class, mask, 24, 4) \
    X(class_t, shortcuts, objc_class, shortcuts, 28, 2) \
    X(class_t, allocation_size, objc_class, allocation_size, 30, 2) \
    X(class_t, data, objc_class, bits, 0x20, 8) \
    X(class_rw_t, flags, class_rw_t, flags, 0, 4) \
    X(class_rw_t, overridden, class_rw_t, overridden, 4, 2) \
    X(class_rw_t, state, class_rw_t, metaclass_state, 6, 1) \
    X(class_rw_t, ro, class_rw_t, _ro, 8, 8) \
    X(class_rw_t, ext, class_rw_t, _ext, 16, 8) \
    X(class_rw_t, instance_class, class_rw_t, instance_class, 24, 8) \
    X(class_rw_t, first_subclass, class_rw_t, firstSubclass, 32, 8) \
    X(class_rw_t, next_sibling, class_rw_t, nextSiblingClass, 40, 8) \
    X(class_rw_ext_t, method_lists, class_rw_ext_t, method_lists, 0, 16) \
    X(class_rw_ext_t, property_lists, class_rw_ext_t, property_lists, 16, 16) \
    X(class_rw_ext_t, protocol_lists, class_rw_ext_t, protocol_lists, 32, 16) \
    X(class_rw_ext_t, version, class_rw_ext_t, version, 72, 4) \
    X(vector_t, items, added_method_lists_t, items, 0, 8) \
    X(vector_t, count, added_method_lists_t, count, 8, 4) \
    X(class_ro_t, flags, class_ro_t, flags, 0, 4) \
    X(class_ro_t, instance_start, class_ro_t, instanceStart, 4, 4) \
    X(class_ro_t, instance_size, class_ro_t, instanceSize, 8, 4) \
    X(class_ro_t, ivar_layout, class_ro_t, ivar_layout, 16, 8) \
    X(class_ro_t, name, class_ro_t, name, 24, 8) \
    X(class_ro_t, base_methods, class_ro_t, base_methods, 32, 8) \
    X(class_ro_t, base_protocols, class_ro_t, base_protocols, 40, 8) \
    X(class_ro_t, ivars, class_ro_t, ivars, 48, 8) \
    X(class_ro_t, weak_ivar_layout, class_ro_t, weak_ivar_layout, 56, 8) \
    X(class_ro_t, base_properties, class_ro_t, base_properties, 64, 8) \
    X(method_list_t, count, method_list_t, count, 4, 4) \
    X(ivar_list_t, count, ivar_list_t, count, 4, 4) \
    X(property_list_t, count, property_list_t, count, 4, 4) \
    X(protocol_list_t, count, protocol_list_t, count, 0, 8) \
    X(method_t, name, method_t, name, 0, 8) \
    X(method_t, types, method_t, types, 8, 8) \
    X(method_t, imp, method_t, imp, 16, 8) \
    X(ivar_t, offset, ivar_t, offset, 0, 8) \
    X(ivar_t, name, ivar_t, name, 8, 8) \
    X(ivar_t, type, ivar_t, type, 16, 8) \
    X(ivar_t, alignment, ivar_t, alignment, 24, 4) \
    X(ivar_t, size, ivar_t, size, 28, 4) \
    X(property_t, name, property_t, name, 0, 8) \
    X(property_t, attributes, property_t, attributes, 8, 8) \
    X(protocol_t, name, protocol_t, name, 8, 8) \
    X(protocol_t, protocols, protocol_t, protocols, 16, 8) \
    X(protocol_t, methods, protocol_t, methods, 24, 32) \
    X(protocol_t, instance_properties, protocol_t, instance_properties, 56, 8)

// X(struct, size), for those of which there are arrays, and for what comes before an array.
#define VIEW_SIZES(X) \
    X(method_t, 24) \
    X(ivar_t, 32) \
    X(property_t, 16) \
    X(method_list_t, 8) \
    X(ivar_list_t, 8) \
    X(property_list_t, 8) \
    X(protocol_list_t, 8)

#define VIEW_DATA_MASK (~7UL)
#define VIEW_REALIZED (1U << 31)
#define VIEW_META 1U

#define VIEW_ASSERT_FIELD(type, field, offset, size) \
    _Static_assert(offsetof(type, field) == (offset) && sizeof(((type *)0)->field) == (size), \
                   #type "." #field " has moved: see view_fields.h");
#define VIEW_ASSERT_SIZE(type, size) \
    _Static_assert(sizeof(type) == (size), #type " has another size: see view_fields.h");

#endif
