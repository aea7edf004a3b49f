graft_add_program_tests(${CMAKE_CURRENT_SOURCE_DIR})

# A core file of a sanitized program would hold terabytes of shadow memory.
if(NOT CMAKE_CROSSCOMPILING AND NOT GRAFT_SANITIZE AND GRAFT_GLIBC)
    foreach(case reports link_modes mistakes step backtraces manual)
        add_test(NAME inspect/${case}
            COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/debuggers.py
                ${PROJECT_BINARY_DIR} lldb-19 ${case})
        set_tests_properties(inspect/${case} PROPERTIES LABELS inspect TIMEOUT 300)
    endforeach()
endif()
