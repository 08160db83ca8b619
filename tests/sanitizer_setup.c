// Linked into sanitized programs. Libraries stay loaded to the end, so that LeakSanitizer still
// sees the GL driver's own pointers and reports only what myxo leaks.
#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}
