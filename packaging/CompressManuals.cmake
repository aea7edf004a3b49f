# Run by cpack on the staged files: Debian keeps manual pages compressed.

file(GLOB_RECURSE manuals "${CPACK_TEMPORARY_DIRECTORY}/*.1")
list(FILTER manuals INCLUDE REGEX "/man1/[^/]+$")
execute_process(COMMAND gzip -9n ${manuals} COMMAND_ERROR_IS_FATAL ANY)
