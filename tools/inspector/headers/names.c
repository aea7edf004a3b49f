// The compiler and libc keep whole families of names, which are known here by their shape. That
// costs a few harmless names their spelling, and lets none through that would break the header.
#include "headers/names.h"

#include <ctype.h>
#include <string.h>

#include "support/arena.h"
#include "support/text.h"

// Each list has a space on both sides of every word. A word that ends in `*` is a prefix.
static const char *const reserved_words[] = {
    [NAME_SELECTOR_PIECE] =
        " IBAction IBInspectable IBOutlet IBOutletCollection NFDBITS NO NSIntegerMax NSIntegerMin"
        " NSUIntegerMax NULL Nil YES bool false linux nil offsetof true unix be16toh be32toh"
        " be64toh htobe* htole* le16toh le32toh le64toh _Accum _Alignas _Alignof _Atomic _BitInt"
        " _Countof _Decimal* _ExtInt _Float* _Fract _Generic _Imaginary _LP64 _Nonnull _Noreturn"
        " _Null* _Pragma _Sat _Static_assert _Thread_local __alignof __always_inline __amd64 __asm"
        " __attr* __auto_type __autoreleasing __bf16 __block __bridge* __builtin* __cdecl"
        " __complex __const __contravariant __covariant __declspec __extern* __fastcall __flexarr"
        " __float128 __fortify* __fp16 __funcref __glibc* __has_* __have_* __ibm128 __imag"
        " __inline __int128 __is_* __k8 __kindof __linux __nonnull __objc_no __objc_yes __pascal"
        " __ptr_t __ptrauth* __real __regcall __restrict* __returns_nonnull __seg_* __signed "
        "__stdcall"
        " __dead2 __deprecated __graft_* __null_unspecified __nullable __pure2 __result_use_check"
        " __unavailable __unused __used"
        " __strong __stub_* __thiscall __thread __typeof* __unix __unknown_anytype"
        " __unsafe_unretained __vectorcall __volatile __weak __wur __x86_64 ",
    [NAME_MEMBER] = " _Bool _Complex asm auto break case char const continue default do double"
                    " else enum extern float for goto if inline int long register restrict return"
                    " short signed sizeof static struct switch typedef typeof union unsigned void"
                    " volatile while ",
    [NAME_GLOBAL] = " BOOL Class IMP NSInteger NSUInteger SEL __NSConstantString* bycopy byref"
                    " fd_mask fd_set id in inout instancetype nonnull null_unspecified nullable"
                    " objc_* object_* oneway out pselect sel_* select self super timespec timeval"
                    " u_* uint ulong ushort ",
};

static bool is_listed(const char *name, const char *words)
{
    const char initial[] = {' ', *name, '\0'};
    for (const char *word = words; (word = strstr(word, initial));) {
        size_t length = strcspn(++word, " *");
        if (strncmp(name, word, length) == 0 && (word[length] == '*' || !name[length]))
            return true;
    }
    return false;
}

// INT_MAX, __linux__ or __time_t_defined, but not _URL.
static bool looks_like_macro(const char *name)
{
    if (!strpbrk(name, "abcdefghijklmnopqrstuvwxyz") && strchr(name + 1, '_'))
        return true;
    return text_after(name, "__") && (text_ends_with(name, "__") || strstr(name, "_defined"));
}

// size_t or __bswap_32, but not __NSArray0.
static bool looks_like_libc(const char *name)
{
    const char *rest = text_after(name, "__");
    return text_ends_with(name, "_t") || (rest && islower((uint8_t)*rest));
}

// Beyond ASCII, the alphabets that every version of clang takes.
static bool is_letter(uint32_t code)
{
    switch (code) {
    case 'a' ... 'z':
    case 'A' ... 'Z':
    case '_':
    case '$':
    case 0xc0 ... 0xd6: // Latin
    case 0xd8 ... 0xf6:
    case 0xf8 ... 0x24f:
    case 0x391 ... 0x3a1: // Greek
    case 0x3a3 ... 0x3ce:
    case 0x400 ... 0x481:   // Cyrillic
    case 0x3041 ... 0x3096: // Hiragana
    case 0x30a1 ... 0x30fa: // Katakana
    case 0x4e00 ... 0x9fa5: // Han
    case 0xac00 ... 0xd7a3: // Hangul
        return true;
    default:
        return false;
    }
}

static bool is_identifier(const char *name)
{
    for (const char *at = name; *at;) {
        uint32_t code;
        size_t length = text_decode(at, &code);
        if (length == 0 || !(is_letter(code) || (at != name && isdigit((uint8_t)*at))))
            return false;
        at += length;
    }
    return *name;
}

bool name_is_usable(const char *name, name_kind_t kind)
{
    if (!is_identifier(name) || looks_like_macro(name))
        return false;
    for (name_kind_t list = 0; list <= NAME_GLOBAL; list++) {
        if (list <= kind && is_listed(name, reserved_words[list]))
            return false;
    }
    return kind != NAME_GLOBAL || !looks_like_libc(name);
}

bool name_is_selector(const char *selector, size_t argument_count)
{
    if (argument_count == 0)
        return name_is_usable(selector, NAME_SELECTOR_PIECE);
    for (; argument_count > 0; argument_count--) {
        size_t length = strcspn(selector, ":");
        if (!selector[length] ||
            (length && !name_is_usable(arena_copy_text(selector, length), NAME_SELECTOR_PIECE)))
            return false;
        selector += length + 1;
    }
    return !*selector;
}

// The prefix and the number take the name out of every reserved family.
static const char *invent(map_t *taken, const char *name)
{
    enum { LONGEST_STEM = 60 };
    char *stem = arena_copy_text(name, strnlen(name, LONGEST_STEM));
    for (char *at = stem; *at; at++)
        *at = isalnum((uint8_t)*at) ? *at : '_';
    for (size_t number = map_count(taken);; number++) {
        const char *invented = arena_format("renamed_%s_%zu", stem, number);
        if (map_claim(taken, invented))
            return invented;
    }
}

const char *name_claim(map_t *taken, const char *name, name_kind_t kind)
{
    return name_is_usable(name, kind) && map_claim(taken, name) ? name : invent(taken, name);
}

const char *name_quote(const char *name)
{
    char *quoted = arena_allocate(strlen(name) + 1, strlen("\\ooo"));
    char *end = stpcpy(quoted, "\"");
    for (const uint8_t *at = (const uint8_t *)name; *at; at++) {
        bool may_be_trigraph = *at == '?' && end[-1] == '?';
        if (*at == '"' || *at == '\\' || may_be_trigraph)
            *end++ = '\\';
        end += sprintf(end, *at >= ' ' && *at <= '~' ? "%c" : "\\%03o", *at);
    }
    *end = '"';
    return quoted;
}
