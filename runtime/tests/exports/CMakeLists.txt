foreach(library graft graft-nsobject)
    add_test(NAME exports/lib${library}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compare.sh ${CMAKE_READELF} ${CMAKE_SYSTEM_PROCESSOR}
            $<TARGET_FILE:${library}> ${CMAKE_CURRENT_SOURCE_DIR}/lib${library})
    set_tests_properties(exports/lib${library} PROPERTIES LABELS exports)
endforeach()
