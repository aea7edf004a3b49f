# What lets other builds find Graft: pkg-config modules, CMake targets, and a Debian package.

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Graft")
graft_path_to_prefix(prefix_from_config "${config_dir}")
graft_path_to_prefix(prefix_from_pkgconfig "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
foreach(file GraftConfig.cmake GraftFlags.cmake FrameworkModules.cmake)
    graft_install_template(${file}.in "${config_dir}/${file}")
endforeach()
foreach(file ../cmake/Manifest.cmake ../runtime/manifest graft.pc.in)
    cmake_path(GET file FILENAME name)
    configure_file(${file} "${PROJECT_BINARY_DIR}/${config_dir}/${name}" COPYONLY)
    install(FILES ${file} DESTINATION "${config_dir}")
endforeach()

include("${PROJECT_BINARY_DIR}/${config_dir}/GraftFlags.cmake")
function(graft_add_pkg_config_module name description)
    set(file "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}/pkgconfig/${name}.pc")
    _graft_write_module("${file}" "${description}" ${ARGN})
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

graft_add_pkg_config_module(graft "${PROJECT_DESCRIPTION}")
graft_add_pkg_config_module(graft-core "Graft without NSObject" CORE)
graft_add_pkg_config_module(graft-static "Graft for a link with -static or -static-pie" STATIC)
if(GRAFT_TSAN_LIBRARIES)
    graft_add_pkg_config_module(graft-tsan "Graft under ThreadSanitizer" TSAN)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/${config_dir}/GraftConfigVersion.cmake"
    COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/${config_dir}/GraftConfigVersion.cmake"
    DESTINATION "${config_dir}")

# The build tree is a prefix like any other, so a parent project gets the same targets from it.
if(NOT PROJECT_IS_TOP_LEVEL)
    include("${PROJECT_BINARY_DIR}/${config_dir}/GraftConfig.cmake")
    get_directory_property(parts DIRECTORY ../runtime/src BUILDSYSTEM_TARGETS)
    set(tsan_parts ${parts})
    list(FILTER parts EXCLUDE REGEX -tsan)
    list(FILTER tsan_parts INCLUDE REGEX -tsan)
    foreach(target Graft Core Static)
        add_dependencies(Graft::${target} ${parts} graft-drivers)
    endforeach()
    if(GRAFT_TSAN_LIBRARIES)
        add_dependencies(Graft::TSan ${tsan_parts})
    endif()
    return()
endif()

include(Frameworks.cmake)

file(GLOB manuals CONFIGURE_DEPENDS man/*.1)
install(FILES ${manuals} DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES ../LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/graft" RENAME copyright)
install(DIRECTORY ../docs ../examples DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/graft" OPTIONAL)
install(FILES ../README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/graft" OPTIONAL)

include(Debian.cmake)
