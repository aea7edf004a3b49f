// Reflection: asking about objects, classes, methods, instance variables, properties and
// protocols, and making or changing them while the program runs.
//
// A function with `copy` in its name returns memory that the caller passes to free(). A list ends
// with a NULL entry that `outCount` does not count; an empty list is NULL. Unless its comment says
// otherwise, a function given nil does nothing and returns zero.

#ifndef _OBJC_RUNTIME_H
#define _OBJC_RUNTIME_H

#include <objc/objc.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/// A method of a class: its selector, types and implementation. The pointer stays valid.
typedef struct objc_method *Method;

/// An instance variable of a class: its name, type and offset.
typedef struct objc_ivar *Ivar;

/// A category, as the compiler wrote it.
typedef struct objc_category *Category;

/// A declared property: its name and attributes.
typedef struct objc_property *objc_property_t;

#ifdef __OBJC__
@class Protocol;
#else
/// A protocol, which is an object.
typedef struct objc_object Protocol;
#endif

/// Stands for the ELF header of an executable or library: what `dladdr` gives as `dli_fbase`.
struct mach_header;

/// A method without its implementation.
struct objc_method_description {
    SEL _Nullable name;
    char *_Nullable types;
};

/// One attribute of a property. A flag has the value "".
typedef struct {
    const char *_Nonnull name;
    const char *_Nonnull value;
} objc_property_attribute_t;

OBJC_ASSUME_NONNULL_BEGIN

// MARK: Objects

/// A new object with the same bytes and `size` extra ones. Strong instance variables are retained
/// and weak ones registered; no constructor runs.
OBJC_EXPORT id _Nullable object_copy(id _Nullable obj, size_t size) OBJC_ARC_UNAVAILABLE;

/// Destructs and frees the object without sending `dealloc`. Returns nil.
OBJC_EXPORT id _Nullable object_dispose(id _Nullable obj) OBJC_ARC_UNAVAILABLE;

/// The object's real class, whatever `-class` answers. For a class, its metaclass.
OBJC_EXPORT Class _Nullable object_getClass(id _Nullable obj);

/// Changes the object's class and returns the old one. Its reference count, weak references and
/// associations stay.
OBJC_EXPORT Class _Nullable object_setClass(id _Nullable obj, Class cls);

/// Whether the object is a class or a metaclass.
OBJC_EXPORT BOOL object_isClass(id _Nullable obj);

/// Reads an instance variable that holds an object.
OBJC_EXPORT id _Nullable object_getIvar(id _Nullable obj, Ivar ivar);

/// Writes an instance variable as strong or weak if the class says so, and otherwise unretained.
OBJC_EXPORT void object_setIvar(id _Nullable obj, Ivar ivar, id _Nullable value);

/// Like `object_setIvar`, but a variable of unknown ownership is written as strong.
OBJC_EXPORT void object_setIvarWithStrongDefault(id _Nullable obj, Ivar ivar, id _Nullable value);

/// `object_setIvar` by name. Returns the variable, or NULL if there is none.
OBJC_EXPORT Ivar _Nullable object_setInstanceVariable(id _Nullable obj, const char *name,
                                                      void *_Nullable value) OBJC_ARC_UNAVAILABLE;

/// `object_setIvarWithStrongDefault` by name. Returns the variable, or NULL if there is none.
OBJC_EXPORT Ivar _Nullable object_setInstanceVariableWithStrongDefault(
    id _Nullable obj, const char *name, void *_Nullable value) OBJC_ARC_UNAVAILABLE;

/// `object_getIvar` by name. Returns the variable, or NULL if there is none.
OBJC_EXPORT Ivar _Nullable object_getInstanceVariable(
    id _Nullable obj, const char *name, void *_Nullable *_Nullable outValue) OBJC_ARC_UNAVAILABLE;

/// A zeroed instance with `extraBytes` after its variables, or nil if memory runs out.
OBJC_EXPORT id _Nullable class_createInstance(Class _Nullable cls,
                                              size_t extraBytes) OBJC_RETURNS_RETAINED;

/// Makes an instance in aligned, zeroed memory that the caller owns.
OBJC_EXPORT id _Nullable objc_constructInstance(Class _Nullable cls,
                                                void *_Nullable bytes) OBJC_ARC_UNAVAILABLE;

/// Runs destructors, releases associations and clears weak references, but frees nothing.
OBJC_EXPORT void *_Nullable objc_destructInstance(id _Nullable obj) OBJC_ARC_UNAVAILABLE;

// MARK: Finding classes

/// The class with this name, realized, or Nil. The getClass hook is asked about unknown names.
OBJC_EXPORT Class _Nullable objc_getClass(const char *name);

/// The metaclass of the class with this name. Logs and returns Nil if there is none.
OBJC_EXPORT Class _Nullable objc_getMetaClass(const char *name);

/// The same as `objc_getClass`.
OBJC_EXPORT Class _Nullable objc_lookUpClass(const char *name);

/// Like `objc_getClass`, but an unknown name is fatal.
OBJC_EXPORT Class objc_getRequiredClass(const char *name);

/// Realizes every class, stores up to `bufferCount` of them, and returns how many there are.
OBJC_EXPORT int objc_getClassList(Class _Nonnull *_Nullable buffer, int bufferCount);

/// Realizes and lists every class, each superclass before its subclasses.
OBJC_EXPORT Class _Nonnull *_Nullable objc_copyClassList(unsigned int *_Nullable outCount);

/// For `objc_enumerateClasses`: the classes made at run time, which belong to no image.
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)

#ifdef __BLOCKS__
/// Calls `block` for each class of an image that passes every filter given, realizing none.
/// `image` is an ELF header, a `dlopen` handle, `OBJC_DYNAMIC_CLASSES`, or NULL for the caller's.
OBJC_EXPORT void
objc_enumerateClasses(const void *_Nullable image, const char *_Nullable namePrefix,
                      Protocol *_Nullable conformingTo, Class _Nullable subclassing,
                      void (^OBJC_NOESCAPE block)(Class aClass, BOOL *stop)) OBJC_NOT_TAIL_CALLED;
#else
/// Where blocks are off, `block` is an untyped pointer to one that takes `(Class, BOOL *stop)`.
OBJC_EXPORT void objc_enumerateClasses(const void *_Nullable image,
                                       const char *_Nullable namePrefix,
                                       Protocol *_Nullable conformingTo,
                                       Class _Nullable subclassing,
                                       const void *block) OBJC_NOT_TAIL_CALLED;
#endif

// MARK: Classes

/// The name of the class, or "nil". A metaclass has the name of its class.
OBJC_EXPORT const char *class_getName(Class _Nullable cls);

/// Whether `cls` is the class of a class.
OBJC_EXPORT BOOL class_isMetaClass(Class _Nullable cls);

/// The superclass: Nil for a root class, and the root class for its metaclass.
OBJC_EXPORT Class _Nullable class_getSuperclass(Class _Nullable cls);

/// Moves a class under another superclass and returns the old one. Instance variables stay put,
/// unless nothing has used the class yet.
OBJC_EXPORT Class class_setSuperclass(Class cls, Class newSuper)
    OBJC_DEPRECATED("the new superclass must have the layout of the old one");

/// The number given to `class_setVersion`: at first 0 for a class and 7 for a metaclass.
OBJC_EXPORT int class_getVersion(Class _Nullable cls);

/// Records a version number, for archivers. The runtime makes no use of it.
OBJC_EXPORT void class_setVersion(Class _Nullable cls, int version);

/// The size of an instance in bytes, rounded up to a multiple of 8.
OBJC_EXPORT size_t class_getInstanceSize(Class _Nullable cls);

/// The instance variable with this name in the class or a superclass.
OBJC_EXPORT Ivar _Nullable class_getInstanceVariable(Class _Nullable cls, const char *name);

/// The variable with this name in the metaclass's chain, such as the root class's `isa`.
OBJC_EXPORT Ivar _Nullable class_getClassVariable(Class _Nullable cls, const char *name);

/// The instance variables that the class itself declares.
OBJC_EXPORT Ivar _Nonnull *_Nullable class_copyIvarList(Class _Nullable cls,
                                                        unsigned int *_Nullable outCount);

/// The method that instances would run, inherited or not. A miss asks the resolver.
OBJC_EXPORT Method _Nullable class_getInstanceMethod(Class _Nullable cls, SEL name);

/// The method that the class would run. `cls` may be the class or its metaclass.
OBJC_EXPORT Method _Nullable class_getClassMethod(Class _Nullable cls, SEL name);

/// What a message to an instance would call: `_objc_msgForward` if there is no method.
OBJC_EXPORT IMP _Nullable class_getMethodImplementation(Class _Nullable cls, SEL name);

/// The same for a method that returns a structure in memory: a miss is `_objc_msgForward_stret`.
OBJC_EXPORT IMP _Nullable class_getMethodImplementation_stret(Class _Nullable cls,
                                                              SEL name) OBJC_ARM64_UNAVAILABLE;

/// Whether instances have a method for the selector. A miss asks the resolver.
OBJC_EXPORT BOOL class_respondsToSelector(Class _Nullable cls, SEL sel);

/// The methods of the class and its categories, newest first, overridden ones included.
OBJC_EXPORT Method _Nonnull *_Nullable class_copyMethodList(Class _Nullable cls,
                                                            unsigned int *_Nullable outCount);

/// Whether the class adopts the protocol or one that inherits it. Superclasses are not searched.
OBJC_EXPORT BOOL class_conformsToProtocol(Class _Nullable cls, Protocol *_Nullable protocol);

/// The protocols that the class and its categories adopt, newest first.
OBJC_EXPORT Protocol *__unsafe_unretained _Nonnull *_Nullable class_copyProtocolList(
    Class _Nullable cls, unsigned int *_Nullable outCount);

/// The property with this name in the class or a superclass. Class properties are the metaclass's.
OBJC_EXPORT objc_property_t _Nullable class_getProperty(Class _Nullable cls, const char *name);

/// The properties of the class and its categories, newest first.
OBJC_EXPORT
objc_property_t _Nonnull *_Nullable class_copyPropertyList(Class _Nullable cls,
                                                           unsigned int *_Nullable outCount);

/// Which words of the class's own variables are strong. Each byte skips as many words as its high
/// nibble says, then marks as many as its low nibble says.
OBJC_EXPORT const uint8_t *_Nullable class_getIvarLayout(Class _Nullable cls);

/// Which words are weak, in the form of `class_getIvarLayout`.
OBJC_EXPORT const uint8_t *_Nullable class_getWeakIvarLayout(Class _Nullable cls);

// MARK: Changing classes

/// Adds a method, overriding an inherited one. Fails if the class itself has the selector.
/// With a NULL `imp`, messages go to forwarding.
OBJC_EXPORT BOOL class_addMethod(Class _Nullable cls, SEL name, IMP _Nullable imp,
                                 const char *_Nullable types);

/// Sets the implementation of the class's own method and returns the old one; if the class has
/// none, adds a method with `types` and returns NULL.
OBJC_EXPORT IMP _Nullable class_replaceMethod(Class _Nullable cls, SEL name, IMP _Nullable imp,
                                              const char *_Nullable types);

/// Adds an instance variable aligned to `1 << alignment`. Works only between
/// `objc_allocateClassPair` and `objc_registerClassPair`, and may move the class's other `Ivar`s.
OBJC_EXPORT BOOL class_addIvar(Class _Nullable cls, const char *name, size_t size,
                               uint8_t alignment, const char *_Nullable types);

/// Makes the class adopt a protocol. Fails if `class_conformsToProtocol` already says so.
OBJC_EXPORT BOOL class_addProtocol(Class _Nullable cls, Protocol *protocol);

/// Declares a property, without accessors. Fails if the class has or inherits the name.
OBJC_EXPORT BOOL class_addProperty(Class _Nullable cls, const char *name,
                                   const objc_property_attribute_t *_Nullable attributes,
                                   unsigned int attributeCount);

/// Sets the attributes of the class's own property, declaring it if need be.
OBJC_EXPORT void class_replaceProperty(Class _Nullable cls, const char *name,
                                       const objc_property_attribute_t *_Nullable attributes,
                                       unsigned int attributeCount);

/// Sets what `class_getIvarLayout` returns, for a class not yet registered. It only describes the
/// class: `object_setIvar` and `object_copy` go by compiled layouts alone.
OBJC_EXPORT void class_setIvarLayout(Class _Nullable cls, const uint8_t *_Nullable layout);

/// Sets what `class_getWeakIvarLayout` returns, for a class not yet registered.
OBJC_EXPORT void class_setWeakIvarLayout(Class _Nullable cls, const uint8_t *_Nullable layout);

/// Empties the method caches of a class and its subclasses, or of every class for Nil.
OBJC_EXPORT void _objc_flush_caches(Class _Nullable cls)
    OBJC_DEPRECATED("the runtime keeps its caches right by itself");

// MARK: Making classes

/// Begins a class and its metaclass, each with `extraBytes` of indexed storage. Returns Nil if the
/// name is taken or the superclass is not registered. A Nil superclass makes a root class.
OBJC_EXPORT Class _Nullable objc_allocateClassPair(Class _Nullable superclass, const char *name,
                                                   size_t extraBytes);

/// Finishes a class from `objc_allocateClassPair`: its layout is fixed and its name is taken.
OBJC_EXPORT void objc_registerClassPair(Class cls);

/// A registered sibling with copies of the instance methods. It shares the original's metaclass.
OBJC_EXPORT Class objc_duplicateClass(Class original, const char *name, size_t extraBytes);

/// Frees a class from `objc_allocateClassPair`, which must have no instances or subclasses left.
OBJC_EXPORT void objc_disposeClassPair(Class cls);

// MARK: Methods

/// The method's selector.
OBJC_EXPORT SEL method_getName(Method m);

/// The function that the method runs.
OBJC_EXPORT IMP method_getImplementation(Method m);

/// The types of the result and arguments, as the compiler or `class_addMethod` gave them.
OBJC_EXPORT const char *_Nullable method_getTypeEncoding(Method m);

/// How many arguments the method takes, counting `self` and `_cmd`.
OBJC_EXPORT unsigned int method_getNumberOfArguments(Method m);

/// The encoding of the result's type.
OBJC_EXPORT char *method_copyReturnType(Method m);

/// The encoding of one argument's type, where `self` is 0. NULL if there is no such argument.
OBJC_EXPORT char *_Nullable method_copyArgumentType(Method m, unsigned int index);

/// Writes the result's type as `strncpy` would: padded with zeros, unterminated if it is cut short.
OBJC_EXPORT void method_getReturnType(Method m, char *dst, size_t dst_len);

/// Writes one argument's type as `method_getReturnType` does. Only zeros if there is none.
OBJC_EXPORT void method_getArgumentType(Method m, unsigned int index, char *_Nullable dst,
                                        size_t dst_len);

/// The method's selector and types. The caller does not free it.
OBJC_EXPORT struct objc_method_description *method_getDescription(Method m);

/// Sets the method's function and returns the old one. Every later message sees the change.
OBJC_EXPORT IMP method_setImplementation(Method m, IMP imp);

/// Swaps the functions of two methods.
OBJC_EXPORT void method_exchangeImplementations(Method m1, Method m2);

// MARK: Instance variables

/// The variable's name, or NULL if it is anonymous.
OBJC_EXPORT const char *_Nullable ivar_getName(Ivar v);

/// The encoding of the variable's type.
OBJC_EXPORT const char *_Nullable ivar_getTypeEncoding(Ivar v);

/// Where the variable lies, in bytes from the start of an instance.
OBJC_EXPORT ptrdiff_t ivar_getOffset(Ivar v);

// MARK: Properties

/// The property's name.
OBJC_EXPORT const char *property_getName(objc_property_t property);

/// The attributes as one string with commas between them, such as "Ti,N,V_count".
OBJC_EXPORT const char *_Nullable property_getAttributes(objc_property_t property);

/// The attributes one by one. A single free() releases the list and its strings.
OBJC_EXPORT objc_property_attribute_t *_Nullable property_copyAttributeList(
    objc_property_t property, unsigned int *_Nullable outCount);

/// The value of one attribute: "" for a flag, NULL if the property lacks it.
OBJC_EXPORT char *_Nullable property_copyAttributeValue(objc_property_t property,
                                                        const char *attributeName);

// MARK: Protocols

/// The protocol with this name, or nil. The compiler emits only those that are adopted or named.
OBJC_EXPORT Protocol *_Nullable objc_getProtocol(const char *name);

/// Every registered protocol.
OBJC_EXPORT Protocol *
    __unsafe_unretained _Nonnull *_Nullable objc_copyProtocolList(unsigned int *_Nullable outCount);

/// Whether `proto` is `other` or inherits it.
OBJC_EXPORT BOOL protocol_conformsToProtocol(Protocol *_Nullable proto, Protocol *_Nullable other);

/// Whether the two are one protocol, though they may be copies from different images.
OBJC_EXPORT BOOL protocol_isEqual(Protocol *_Nullable proto, Protocol *_Nullable other);

/// The protocol's name, or "nil".
OBJC_EXPORT const char *protocol_getName(Protocol *proto);

/// A method of the protocol or of one it inherits. Both fields are NULL if there is none.
OBJC_EXPORT struct objc_method_description protocol_getMethodDescription(Protocol *proto, SEL aSel,
                                                                         BOOL isRequiredMethod,
                                                                         BOOL isInstanceMethod);

/// The methods of one kind that the protocol itself declares.
OBJC_EXPORT struct objc_method_description *_Nullable protocol_copyMethodDescriptionList(
    Protocol *proto, BOOL isRequiredMethod, BOOL isInstanceMethod,
    unsigned int *_Nullable outCount);

/// A property of the protocol or of one it inherits. All properties count as required.
OBJC_EXPORT objc_property_t _Nullable protocol_getProperty(Protocol *proto, const char *name,
                                                           BOOL isRequiredProperty,
                                                           BOOL isInstanceProperty);

/// The instance properties that the protocol itself declares.
OBJC_EXPORT
objc_property_t _Nonnull *_Nullable protocol_copyPropertyList(Protocol *proto,
                                                              unsigned int *_Nullable outCount);

/// The properties of one kind that the protocol itself declares. All count as required.
OBJC_EXPORT objc_property_t _Nonnull *_Nullable protocol_copyPropertyList2(
    Protocol *proto, unsigned int *_Nullable outCount, BOOL isRequiredProperty,
    BOOL isInstanceProperty);

/// The protocols that this one inherits directly.
OBJC_EXPORT Protocol *__unsafe_unretained _Nonnull *_Nullable protocol_copyProtocolList(
    Protocol *proto, unsigned int *_Nullable outCount);

/// Begins a protocol, or returns nil if the name is taken.
OBJC_EXPORT Protocol *_Nullable objc_allocateProtocol(const char *name);

/// Finishes a protocol from `objc_allocateProtocol`. It cannot be changed afterwards.
OBJC_EXPORT void objc_registerProtocol(Protocol *proto);

/// Declares a method in a protocol not yet registered.
OBJC_EXPORT void protocol_addMethodDescription(Protocol *proto, SEL name,
                                               const char *_Nullable types, BOOL isRequiredMethod,
                                               BOOL isInstanceMethod);

/// Makes a protocol not yet registered inherit a registered one.
OBJC_EXPORT void protocol_addProtocol(Protocol *proto, Protocol *addition);

/// Declares a required property in a protocol not yet registered.
OBJC_EXPORT void protocol_addProperty(Protocol *proto, const char *name,
                                      const objc_property_attribute_t *_Nullable attributes,
                                      unsigned int attributeCount, BOOL isRequiredProperty,
                                      BOOL isInstanceProperty);

// MARK: Images

/// The paths of the executable and the libraries that have registered with the runtime.
OBJC_EXPORT const char *_Nonnull *_Nonnull objc_copyImageNames(unsigned int *_Nullable outCount);

/// The path of the image that defines the class, or NULL for a class made at run time.
OBJC_EXPORT const char *_Nullable class_getImageName(Class _Nullable cls);

/// The names of the classes that the image at this path defines. None is realized.
OBJC_EXPORT const char *_Nonnull *_Nullable objc_copyClassNamesForImage(
    const char *image, unsigned int *_Nullable outCount);

// MARK: Selectors

/// The same as `lhs == rhs`.
OBJC_EXPORT BOOL sel_isEqual(SEL lhs, SEL rhs);

// MARK: Language features

/// Called by a for-in loop whose collection has changed. Fatal unless a handler is set.
OBJC_EXPORT void objc_enumerationMutation(id obj);

/// Sets the function that `objc_enumerationMutation` calls.
OBJC_EXPORT void objc_setEnumerationMutationHandler(void (*_Nullable handler)(id));

/// Sets the functions that receive messages no method answers, with the arguments intact.
/// `fwd_stret` receives those that return a structure in memory, on x86-64.
OBJC_EXPORT void objc_setForwardHandler(void *fwd, void *fwd_stret);

/// A method implementation that calls a copy of the block with `self` and the arguments.
OBJC_EXPORT IMP imp_implementationWithBlock(id block);

/// The block behind an `imp_implementationWithBlock` result, or nil for any other function.
OBJC_EXPORT id _Nullable imp_getBlock(IMP anImp);

/// Releases the block behind such a function, which must not be called again.
OBJC_EXPORT BOOL imp_removeBlock(IMP anImp);

/// Reads a weak variable. The result is autoreleased, so it outlives the expression.
OBJC_EXPORT id _Nullable objc_loadWeak(id _Nullable *_Nonnull location);

/// Writes a weak variable and returns `obj`. Fatal if `obj` is being deallocated.
OBJC_EXPORT id _Nullable objc_storeWeak(id _Nullable *_Nonnull location, id _Nullable obj);

// MARK: Associated objects

/// How an associated value is held. The atomic policies return it retained and autoreleased.
typedef OBJC_ENUM(uintptr_t, objc_AssociationPolicy){
    OBJC_ASSOCIATION_ASSIGN = 0,           ///< Unretained, and not cleared when the value dies.
    OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1, ///< Retained.
    OBJC_ASSOCIATION_COPY_NONATOMIC = 3,   ///< Copied.
    OBJC_ASSOCIATION_RETAIN = 0x301,       ///< Retained, and atomic.
    OBJC_ASSOCIATION_COPY = 0x303,         ///< Copied, and atomic.
};

/// Keeps `value` beside `object` under the address `key`, until `object` dies. Nil removes it.
OBJC_EXPORT void objc_setAssociatedObject(id object, const void *key, id _Nullable value,
                                          objc_AssociationPolicy policy);

/// The value kept beside `object` under `key`, or nil.
OBJC_EXPORT id _Nullable objc_getAssociatedObject(id object, const void *key);

/// Removes the object's associations under every key, other people's included.
OBJC_EXPORT void objc_removeAssociatedObjects(id object);

// MARK: Hooks
//
// A setter stores the previous hook before the new one can run. The new hook calls it for whatever
// it does not answer itself.

/// Answers `class_getImageName`: stores the path and returns YES, or returns NO.
typedef BOOL (*objc_hook_getImageName)(Class cls, const char *_Nullable *_Nonnull outImageName);

/// Installs a hook for `class_getImageName`. The previous one is never NULL.
OBJC_EXPORT void objc_setHook_getImageName(objc_hook_getImageName newValue,
                                           objc_hook_getImageName _Nullable *_Nonnull outOldValue);

/// Supplies a class for an unknown name: stores it and returns YES, or returns NO.
typedef BOOL (*objc_hook_getClass)(const char *name, Class _Nullable *_Nonnull outClass);

#define OBJC_GETCLASSHOOK_DEFINED 1
/// Installs a hook for lookups by name that fail. The previous one is never NULL.
OBJC_EXPORT void objc_setHook_getClass(objc_hook_getClass newValue,
                                       objc_hook_getClass _Nullable *_Nonnull outOldValue);

/// Hears of an image. The runtime is locked meanwhile, so it must not call back in.
typedef void (*objc_func_loadImage)(const struct mach_header *header);

#define OBJC_ADDLOADIMAGEFUNC_DEFINED 1
/// Calls `func` now for each loaded image, and later for each new one before its `+load` methods.
OBJC_EXPORT void objc_addLoadImageFunc(objc_func_loadImage func);

/// Names a class that was compiled without a name. The string must last.
typedef const char *_Nullable (*objc_hook_lazyClassNamer)(Class cls);

#define OBJC_SETHOOK_LAZYCLASSNAMER_DEFINED 1
/// Installs a hook that is asked when a nameless class's name is first needed.
OBJC_EXPORT void
objc_setHook_lazyClassNamer(objc_hook_lazyClassNamer newValue,
                            objc_hook_lazyClassNamer _Nonnull *_Nonnull oldOutValue);

// MARK: Older names

OBJC_EXPORT IMP _Nullable class_lookupMethod(Class _Nullable cls, SEL sel)
    OBJC_DEPRECATED("use class_getMethodImplementation");

OBJC_EXPORT BOOL class_respondsToMethod(Class _Nullable cls, SEL sel)
    OBJC_DEPRECATED("use class_respondsToSelector");

/// There is one zone, so every `zone` means that one.
OBJC_EXPORT id _Nullable object_copyFromZone(id _Nullable obj, size_t size,
                                             void *_Nullable zone) OBJC_ARC_UNAVAILABLE
    OBJC_DEPRECATED("use object_copy");

OBJC_EXPORT id _Nullable class_createInstanceFromZone(Class _Nullable cls, size_t extraBytes,
                                                      void *_Nullable zone) OBJC_RETURNS_RETAINED
    OBJC_DEPRECATED("use class_createInstance");

OBJC_ASSUME_NONNULL_END

// MARK: The characters of a type encoding

#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_INT128 't'
#define _C_UINT128 'T'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'
#define _C_BFLD 'b'
#define _C_BOOL 'B'
#define _C_VOID 'v'
#define _C_UNDEF '?'
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_UNION_B '('
#define _C_UNION_E ')'
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_VECTOR '!'

// Prefixes that qualify the type after them.
#define _C_COMPLEX 'j'
#define _C_ATOMIC 'A'
#define _C_CONST 'r'
#define _C_IN 'n'
#define _C_INOUT 'N'
#define _C_OUT 'o'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'
#define _C_GNUREGISTER '+'

#endif
