// An older header. The 64-bit runtime has no class List, so it declares nothing.
