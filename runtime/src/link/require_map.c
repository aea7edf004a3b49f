// Makes a static link take the debugger's map from the archive, though no code refers to it.

extern const char _graft_debuggerMap[];

__attribute__((used)) static const void *const required = _graft_debuggerMap;
