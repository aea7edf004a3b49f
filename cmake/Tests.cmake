# How a component declares its tests and its fuzz targets. docs/testing.md says how to write them.

set(GRAFT_TEST_FLAGS "" CACHE STRING "Extra compiler flags for every test program")

# graft_add_program_tests(FOLDER [AREA]) makes a test named AREA/NAME of each program in the folder.
# The area is the folder's name unless given. A program is compiled when its test runs.
function(graft_add_program_tests directory)
    get_filename_component(area ${directory} NAME)
    if(ARGN)
        set(area ${ARGN})
    endif()
    string(REGEX REPLACE "/.*" "" label ${area})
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
            LABELS ${label} SKIP_RETURN_CODE 77 TIMEOUT 300 FIXTURES_REQUIRED "${fixtures}")
    endforeach()
endfunction()

# Each folder in `directory` is an area of program tests, unless it has a CMakeLists.txt of its own.
function(graft_add_test_areas directory)
    file(GLOB areas CONFIGURE_DEPENDS LIST_DIRECTORIES true ${directory}/*)
    foreach(area IN LISTS areas)
        if(EXISTS ${area}/CMakeLists.txt)
            add_subdirectory(${area})
        elseif(IS_DIRECTORY ${area})
            graft_add_program_tests(${area})
        endif()
    endforeach()
endfunction()

# Makes the tests of the calling folder wait until the frameworks are built and current.
function(graft_tests_need_frameworks)
    get_property(tests DIRECTORY PROPERTY TESTS)
    set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED frameworks)
endfunction()

function(graft_add_install_fixture name)
    add_test(NAME ${name}/install
        COMMAND "${PROJECT_SOURCE_DIR}/scripts/install-foundation" ${ARGN} "${PROJECT_BINARY_DIR}")
    set_tests_properties(${name}/install PROPERTIES FIXTURES_SETUP ${name} RUN_SERIAL ON TIMEOUT 3600)
endfunction()

# frameworks/NAME/tests is the area `name`, and each folder in it but parts/ is `name`/FOLDER.
# A CMakeLists.txt in tests/ adds what is more than a program.
function(graft_add_framework_tests)
    graft_add_install_fixture(frameworks)
    file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true "${PROJECT_SOURCE_DIR}/frameworks/*/tests")
    foreach(folder IN LISTS folders)
        string(REGEX REPLACE ".*/(.*)/tests" "\\1" area "${folder}")
        string(TOLOWER ${area} area)
        set(fixtures frameworks)
        file(STRINGS "${folder}/../manifest" is_optional REGEX "^optional:")
        if(is_optional)
            set(fixtures ${area})
            graft_add_install_fixture(${area} --${area})
        endif()
        graft_add_program_tests("${folder}" ${area})
        file(GLOB entries CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE "${folder}" "${folder}/*")
        foreach(entry IN LISTS entries)
            if(IS_DIRECTORY "${folder}/${entry}" AND NOT entry STREQUAL "parts")
                graft_add_program_tests("${folder}/${entry}" ${area}/${entry})
            elseif(entry STREQUAL "CMakeLists.txt")
                add_subdirectory("${folder}" tests/${area})
            endif()
        endforeach()
    endforeach()
endfunction()

set(GRAFT_FUZZ_FLAGS -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

# graft_add_fuzz_targets(LIBRARY SOURCE...) compiles the sources again with the sanitizers, and links
# them with each NAME.c here that has a corpus/NAME. Only scripts/fuzz asks for these targets.
function(graft_add_fuzz_targets library)
    add_library(${library} STATIC EXCLUDE_FROM_ALL ${ARGN})
    target_include_directories(${library} PUBLIC "${PROJECT_SOURCE_DIR}/tests/support")
    target_compile_definitions(${library} PUBLIC _GNU_SOURCE)
    target_compile_options(${library} PUBLIC -O1 ${GRAFT_WARNINGS} ${GRAFT_FUZZ_FLAGS})
    target_link_options(${library} PUBLIC ${GRAFT_FUZZ_FLAGS})
    file(GLOB names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/corpus" corpus/*)
    foreach(name IN LISTS names)
        add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${name}.c)
        set_target_properties(fuzz-${name} PROPERTIES
            OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fuzz")
        target_link_libraries(fuzz-${name} PRIVATE ${library})
    endforeach()
endfunction()
