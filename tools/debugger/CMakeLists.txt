set(folder "${CMAKE_INSTALL_DATADIR}/graft")
configure_file(graft_debugger.py "${PROJECT_BINARY_DIR}/${folder}/graft_debugger.py" COPYONLY)
install(FILES graft_debugger.py DESTINATION "${folder}")
