# Each folder here is one area. Its programs become tests, compiled when they run, unless it has a
# CMakeLists.txt of its own. docs/testing.md says how to write one.

set(GRAFT_TEST_FLAGS "" CACHE STRING "Extra compiler flags for every test program")

# Makes a test named AREA/NAME of each program in `directory`.
function(graft_add_program_tests directory)
    get_filename_component(area ${directory} NAME)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
    file(GLOB sources CONFIGURE_DEPENDS
        ${directory}/*.m ${directory}/*.mm ${directory}/*.c ${directory}/*.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${area}/${name}
            COMMAND ${PROJECT_SOURCE_DIR}/tests/support/run
                --bin=${PROJECT_BINARY_DIR}/bin
                --work=${PROJECT_BINARY_DIR}/tests/${area}/${name}
                --processor=${CMAKE_SYSTEM_PROCESSOR}
                "--emulator=${emulator}"
                "--sanitize=${GRAFT_SANITIZE}"
                "--extra=${GRAFT_TEST_FLAGS}"
                ${source})
        set_tests_properties(${area}/${name} PROPERTIES
            LABELS ${area} SKIP_RETURN_CODE 77 TIMEOUT 300)
    endforeach()
endfunction()

file(GLOB areas CONFIGURE_DEPENDS LIST_DIRECTORIES true ${CMAKE_CURRENT_SOURCE_DIR}/*)
foreach(area IN LISTS areas)
    if(EXISTS ${area}/CMakeLists.txt)
        add_subdirectory(${area})
    elseif(IS_DIRECTORY ${area})
        graft_add_program_tests(${area})
    endif()
endforeach()
