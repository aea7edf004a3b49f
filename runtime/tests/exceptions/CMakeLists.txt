graft_add_program_tests(${CMAKE_CURRENT_SOURCE_DIR})

# libc++ supports only a clang of about its own version.
set(tests_with_libcxx exceptions/with_libcxx exceptions/two_cxx_libraries)
find_program(GRAFT_LIBCXX_CLANG clang-19)
if(GRAFT_LIBCXX_CLANG AND EXISTS /usr/lib/llvm-19/include/c++/v1/exception
   AND NOT CMAKE_CROSSCOMPILING)
  set_tests_properties(${tests_with_libcxx} PROPERTIES
    ENVIRONMENT GRAFT_CLANG=${GRAFT_LIBCXX_CLANG})
else()
  set_tests_properties(${tests_with_libcxx} PROPERTIES DISABLED ON)
endif()
