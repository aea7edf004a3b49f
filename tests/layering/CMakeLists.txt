add_test(NAME layering/layers
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/layers.py" "${CMAKE_NM}" "${PROJECT_SOURCE_DIR}/runtime/src"
        "${GRAFT_LAYERS};root"
        "$<TARGET_OBJECTS:graft-objects>;$<TARGET_OBJECTS:graft-nsobject-objects>")
add_test(NAME layering/components
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/components.py" "${PROJECT_SOURCE_DIR}")

# A sanitizer brings libraries of its own.
if(NOT GRAFT_SANITIZE)
    add_test(NAME layering/dependencies
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/dependencies" $<TARGET_FILE:graft>)
endif()
