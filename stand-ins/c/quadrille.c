/* Is compiled into every C and C++ program. */
#include <stdio.h>
#include <stdlib.h>

/* Into a file C prints in blocks, and a crash or a limit would lose the last one. */
__attribute__((constructor)) static void quadrille_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }

#ifdef __linux__
/* The library's own uses /tmp, which is outside the sandbox. */
__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "temporary-XXXXXX";
    int descriptor = mkstemp(name);
    return descriptor < 0 ? 0 : (remove(name), fdopen(descriptor, "w+b"));
}
#endif
