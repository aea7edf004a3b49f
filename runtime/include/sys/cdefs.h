// Lets __nonnull mean two things. On a Mac it is the qualifier _Nonnull, and Graft's flags define
// it so. glibc's headers, which all come through here, write __nonnull ((1, 2)) for an attribute.
//
// So _Nonnull becomes a macro with parameters as well. Before a list in two pairs of parentheses it
// is glibc's attribute. Anywhere else it is itself, also in `id _Nonnull (^block)(void)`.
#pragma GCC system_header

#if defined(__clang__) && defined(__nonnull) && !defined(_SYS_CDEFS_H)
#  pragma push_macro("__nonnull")
#  undef __nonnull
#  if __has_include_next(<sys/cdefs.h>)
#    include_next <sys/cdefs.h>
#  endif
#  pragma pop_macro("__nonnull")

#  define _Nonnull(...) __graft_nonnull(__graft_first(__VA_ARGS__, ), __VA_ARGS__)
#  define __graft_nonnull(first, ...) __graft_second(__graft_if_list first, _Nonnull(__VA_ARGS__), )
#  define __graft_if_list(...) , __attribute__((__nonnull__(__VA_ARGS__)))
#  define __graft_first(first, ...) first
#  define __graft_second(...) __graft_second_of(__VA_ARGS__)
#  define __graft_second_of(first, second, ...) second
#elif __has_include_next(<sys/cdefs.h>)
#  include_next <sys/cdefs.h>
#endif
