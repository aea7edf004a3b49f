# `graft build` and `graft test`. It is written on Foundation, so the frameworks' project builds it.
if(NOT COMMAND graft_add_tool)
    install(FILES graft-test.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES graft-test.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" RENAME graft-build.1)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.m support/*.m model/*.m read/*.m plan/*.m run/*.m)
graft_add_tool(graft-project Foundation ${sources})
target_compile_options(graft-project PRIVATE -fobjc-arc)
target_include_directories(graft-project PRIVATE .)
target_link_libraries(graft-project PRIVATE Graft::Driver)
