# What lets other builds find Graft: pkg-config modules, CMake targets, and a Debian package.

# `folder` holds the libobjc to link, and `rpath` the libraries; a static link takes no rpath.
function(graft_add_pkg_config_module name description folder rpath extra_flags)
    graft_path_to_prefix(prefix_from_here "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
    string(JOIN " " compiler_flags ${GRAFT_USER_C_FLAGS} ${GRAFT_USER_OBJC_FLAGS} ${extra_flags})
    if(rpath)
        set(libraries
            -Wl,--push-state,--no-as-needed -lobjc -Wl,--pop-state "-Wl,-rpath,\${prefix}/${rpath}")
    else()
        set(libraries -lobjc)
    endif()
    string(JOIN " " linker_flags ${libraries} ${GRAFT_USER_LINK_FLAGS} ${extra_flags})
    graft_install_template(graft.pc.in "${CMAKE_INSTALL_LIBDIR}/pkgconfig/${name}.pc")
endfunction()

graft_add_pkg_config_module(graft "${PROJECT_DESCRIPTION}"
    "${GRAFT_LINK_DIR}" "${CMAKE_INSTALL_LIBDIR}" "")
graft_add_pkg_config_module(graft-core "Graft without NSObject"
    "${GRAFT_LINK_DIR}/core" "${CMAKE_INSTALL_LIBDIR}" "")
graft_add_pkg_config_module(graft-static "Graft for a link with -static or -static-pie"
    "${GRAFT_LINK_DIR}" "" "")
if(GRAFT_TSAN_LIBRARIES)
    graft_add_pkg_config_module(graft-tsan "Graft under ThreadSanitizer"
        "${GRAFT_LINK_DIR}/tsan" "${GRAFT_LINK_DIR}/tsan" -fsanitize=thread)
endif()

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Graft")
graft_path_to_prefix(prefix_from_here "${config_dir}")
graft_install_template(GraftConfig.cmake.in "${config_dir}/GraftConfig.cmake")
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
        add_dependencies(Graft::${target} ${parts})
    endforeach()
    if(GRAFT_TSAN_LIBRARIES)
        add_dependencies(Graft::TSan ${tsan_parts})
    endif()
    return()
endif()

# The script that adds Foundation finds what it needs beside itself, as it does in the sources.
set(data_dir "${CMAKE_INSTALL_DATADIR}/graft")
install(PROGRAMS ../scripts/install-foundation DESTINATION "${data_dir}/scripts" OPTIONAL)
install(FILES ../scripts/setup.sh DESTINATION "${data_dir}/scripts")
install(FILES ../VERSION DESTINATION "${data_dir}")
install(DIRECTORY ../frameworks DESTINATION "${data_dir}" USE_SOURCE_PERMISSIONS OPTIONAL)
file(RELATIVE_PATH installed_script "/${CMAKE_INSTALL_BINDIR}" "/${data_dir}/scripts/install-foundation")
file(CREATE_LINK "${installed_script}" "${CMAKE_CURRENT_BINARY_DIR}/graft-install-foundation" SYMBOLIC)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/graft-install-foundation" DESTINATION "${CMAKE_INSTALL_BINDIR}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/scripts/install-foundation"
    "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/graft-install-foundation" SYMBOLIC)

file(GLOB manuals CONFIGURE_DEPENDS man/*.1)
install(FILES ${manuals} DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES ../LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/graft" RENAME copyright)
install(DIRECTORY ../docs ../examples DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/graft" OPTIONAL)
install(FILES ../README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/graft" OPTIONAL)

include(Debian.cmake)
