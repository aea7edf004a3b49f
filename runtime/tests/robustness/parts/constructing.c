void called_from_constructor(void);

__attribute__((constructor)) static void construct(void) { called_from_constructor(); }
