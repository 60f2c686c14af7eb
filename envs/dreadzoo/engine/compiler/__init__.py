"""Records and `@rule`: the only code that touches Numba's internals or LLVM."""
