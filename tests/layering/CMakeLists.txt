add_test(NAME layering/layers
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check.py" "${CMAKE_NM}" "${PROJECT_SOURCE_DIR}/runtime/src"
        "${GRAFT_LAYERS}" "$<TARGET_OBJECTS:graft-objects>")

# A sanitizer brings libraries of its own.
if(NOT GRAFT_SANITIZE)
    add_test(NAME layering/dependencies
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/dependencies" $<TARGET_FILE:graft>)
endif()
