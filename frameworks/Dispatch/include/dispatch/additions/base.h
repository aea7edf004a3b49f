// Acting as a Mac does not give the library's symbols the names that they have there.
#undef DISPATCH_ALIAS_V2
#define DISPATCH_ALIAS_V2(symbol)
