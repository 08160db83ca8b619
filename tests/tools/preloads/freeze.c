// Preloaded, it hangs the frame loop for good when the file $FREEZE_FLAG appears.
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-identifier-naming): it stands in for SDL's
int SDL_PollEvent(void *event) {
    const char *flag = getenv("FREEZE_FLAG");
    if (flag && unlink(flag) == 0) {
        pause();
    }
    int (*real)(void *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_PollEvent");
    return real(event);
}
