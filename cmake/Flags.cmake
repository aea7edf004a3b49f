# Compiler flags: those that users' code needs, and those for Graft's own.

# For every language. Objective-C exceptions pass through C frames, and C may use blocks.
set(GRAFT_USER_C_FLAGS -fblocks -fexceptions)

# A string literal is an instance of a class that Foundation defines. Without Foundation, clang
# stops at the literal and says that it cannot find the class, so the class's name is the message.
set(GRAFT_USER_OBJC_FLAGS
    -fobjc-runtime=macosx-10.15
    -fno-constant-cfstrings
    -fconstant-string-class=NSString_literals_need_Foundation)

set(GRAFT_WARNINGS -Wall -Wextra)
if(GRAFT_WERROR)
    list(APPEND GRAFT_WARNINGS -Werror)
endif()

set(GRAFT_RUNTIME_FLAGS
    -std=gnu11 -fPIC -fvisibility=hidden -fno-semantic-interposition -fno-plt
    -fasynchronous-unwind-tables -ftls-model=initial-exec)

# The marking is all or nothing: one object file without it turns it off for a whole program.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND GRAFT_RUNTIME_FLAGS -fcf-protection=full)
else()
    list(APPEND GRAFT_RUNTIME_FLAGS -mbranch-protection=standard)
endif()
