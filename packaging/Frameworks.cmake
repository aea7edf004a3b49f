# The frameworks in an installation: their sources always, for graft-install-foundation, and the
# built ones as the component `frameworks`.

set(data_dir "${CMAKE_INSTALL_DATADIR}/graft")
set(installer "${PROJECT_SOURCE_DIR}/scripts/install-foundation")

install(CODE "set(sources \"${PROJECT_SOURCE_DIR}\")
    set(data_dir \"${data_dir}\")
    set(library_dir \"${CMAKE_INSTALL_LIBDIR}\")
    include(\"${CMAKE_CURRENT_LIST_DIR}/RetireFrameworks.cmake\")")

# The installer finds what it needs beside itself, as it does in the sources.
install(PROGRAMS "${installer}" DESTINATION "${data_dir}/scripts")
install(FILES ../scripts/setup.sh ../scripts/upstream.sh DESTINATION "${data_dir}/scripts")
install(FILES ../VERSION ../LICENSE DESTINATION "${data_dir}")
install(FILES ../cmake/Manifest.cmake DESTINATION "${data_dir}/cmake")
set(only_sources USE_SOURCE_PERMISSIONS OPTIONAL PATTERN tests EXCLUDE PATTERN fuzz EXCLUDE)
install(DIRECTORY ../frameworks DESTINATION "${data_dir}" ${only_sources})
install(DIRECTORY ../tools/project DESTINATION "${data_dir}/tools" ${only_sources})

file(RELATIVE_PATH installed_script "/${CMAKE_INSTALL_BINDIR}" "/${data_dir}/scripts/install-foundation")
file(CREATE_LINK "${installed_script}" "${CMAKE_CURRENT_BINARY_DIR}/graft-install-foundation" SYMBOLIC)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/graft-install-foundation" DESTINATION "${CMAKE_INSTALL_BINDIR}")
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "${PROJECT_BINARY_DIR}/${data_dir}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/frameworks" "${PROJECT_BINARY_DIR}/${data_dir}/frameworks" SYMBOLIC)
file(CREATE_LINK "${installer}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/graft-install-foundation" SYMBOLIC)

if(GRAFT_BUILDS_FRAMEWORKS)
    set(component COMPONENT frameworks EXCLUDE_FROM_ALL)
    set(built "${PROJECT_BINARY_DIR}/${GRAFT_FOUNDATION_DIR}")
    install(CODE "execute_process(COMMAND \"${installer}\" \"${PROJECT_BINARY_DIR}\"
        COMMAND_ERROR_IS_FATAL ANY)" ${component})
    install(DIRECTORY "${built}/" DESTINATION "${GRAFT_FOUNDATION_DIR}" USE_SOURCE_PERMISSIONS ${component})
    install(DIRECTORY "${PROJECT_BINARY_DIR}/frameworks/pkgconfig"
        DESTINATION "${CMAKE_INSTALL_LIBDIR}" ${component})
    install(DIRECTORY "${built}/licences/"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/graft-frameworks" ${component})
endif()
