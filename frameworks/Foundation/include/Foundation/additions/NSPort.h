// Base needs this name for its own declarations only. It is not a Mac's.
#undef SOCKET
