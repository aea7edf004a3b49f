# These tests need GNUstep Base, which takes minutes to build. They join the others once
# `scripts/install-foundation build` has run and CMake has run again.
if(EXISTS "${PROJECT_BINARY_DIR}/lib/graft-foundation/link-flags")
    graft_add_program_tests(${CMAKE_CURRENT_SOURCE_DIR})
    add_test(NAME foundation/builds
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/builds ${PROJECT_BINARY_DIR})
    set_tests_properties(foundation/builds PROPERTIES LABELS foundation)
endif()
