# The command graft, with the inspector if that is built.

graft_path_to_prefix(prefix_from_bin "${CMAKE_INSTALL_BINDIR}")

add_executable(graft-command main.c)
set_target_properties(graft-command PROPERTIES OUTPUT_NAME graft)
target_include_directories(graft-command PRIVATE ..)
target_compile_options(graft-command PRIVATE -std=gnu11 ${GRAFT_WARNINGS})
target_compile_definitions(graft-command PRIVATE
    _GNU_SOURCE
    GRAFT_HAS_INSPECTOR=$<TARGET_EXISTS:graft-inspector>
    GRAFT_VERSION="${PROJECT_VERSION}"
    GRAFT_PREFIX_FROM_BIN="${prefix_from_bin}"
    GRAFT_INSTALLER="${CMAKE_INSTALL_BINDIR}/graft-install-foundation"
    GRAFT_PROJECT_TOOL="${GRAFT_FOUNDATION_DIR}/libexec/graft-project")
target_link_libraries(graft-command PRIVATE $<TARGET_NAME_IF_EXISTS:graft-inspector>)
install(TARGETS graft-command)
install(FILES graft.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
