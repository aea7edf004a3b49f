# The drivers' tests are quick, and always run. The matrix needs other compilers, linkers and
# libraries, so it runs only when asked for:  ctest --test-dir build -C matrix -L matrix

if(GRAFT_SANITIZE)
    return()
endif()

function(graft_add_case script)
    string(JOIN "/" name ${script} ${ARGN})
    if(script STREQUAL "matrix")
        set(only CONFIGURATIONS matrix)
    endif()
    add_test(NAME ${name} ${only}
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}" "${PROJECT_BINARY_DIR}" ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS ${script} TIMEOUT 600)
    if(CMAKE_CROSSCOMPILING_EMULATOR)
        list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "GRAFT_EMULATOR=${emulator};GRAFT_HOST_COMPILER=${CMAKE_C_COMPILER_TARGET}-gcc")
    endif()
endfunction()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
    graft_add_case(matrix marking BTI)
    graft_add_case(matrix bti)
else()
    graft_add_case(matrix marking "IBT, SHSTK")
    graft_add_case(matrix cet)
endif()

foreach(version 14 19 22)
    graft_add_case(matrix compiler ${version} -O0)
    graft_add_case(matrix compiler ${version} -O2)
endforeach()
graft_add_case(matrix plugin)

if(CMAKE_CROSSCOMPILING)
    foreach(linker bfd gold lld mold)
        foreach(mode gc no-pie static-gc)
            graft_add_case(matrix link ${linker} ${mode})
        endforeach()
    endforeach()
    graft_add_case(matrix page-size 16384)
    graft_add_case(matrix page-size 65536)
    graft_add_case(matrix high-addresses)
    graft_add_case(driver install)
    return()
endif()

foreach(linker bfd gold lld mold)
    foreach(mode shared no-pie archives static static-gc static-pie gc icf hidden-stripped partial)
        # bfd has no --icf, and gold no -static-pie.
        if(NOT "${linker} ${mode}" MATCHES "^(bfd icf|gold static-pie)$")
            graft_add_case(matrix link ${linker} ${mode})
        endif()
    endforeach()
    graft_add_case(matrix lto ${linker} full 22)
    graft_add_case(matrix lto ${linker} thin 22)
endforeach()
graft_add_case(matrix lto bfd full 14)
graft_add_case(matrix lto lld thin 14)
graft_add_case(matrix lto gold thin 19)

foreach(case strip lost-sections no-stub other-abi mixed-compilers link-order python
        other-blocks-runtime musl make find-package find-package-with-gcc add-subdirectory
        fetch-content debian-package)
    graft_add_case(matrix ${case})
endforeach()
graft_add_case(matrix cxx libstdc++)
graft_add_case(matrix cxx libc++)
graft_add_case(matrix pkg-config graft)
graft_add_case(matrix pkg-config graft -fuse-ld=mold)
graft_add_case(matrix pkg-config graft -fuse-ld=lld -Wl,--gc-sections)
graft_add_case(matrix pkg-config graft-static -static-pie)
if(GRAFT_TSAN_LIBRARIES)
    graft_add_case(matrix pkg-config graft-tsan)
    graft_add_case(matrix sanitizer thread)
endif()
graft_add_case(matrix sanitizer address,undefined)

# The script works in build/, wherever this build is.
if(PROJECT_BINARY_DIR STREQUAL "${PROJECT_SOURCE_DIR}/build")
    graft_add_case(driver run-script)
endif()

foreach(case install no-link standard-input response-file root-class literals refusals archives)
    graft_add_case(driver ${case})
endforeach()
