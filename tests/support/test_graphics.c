#include "support/test_graphics.h"

#include <SDL.h>

#include "gpu/device.h"

Graphics *test_graphics_open(Reason *reason) {
    gpu_avoid_driver_bugs();
    // SDL would turn both signals into an event, which only myxo looks for.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return graphics_open(GRAPHICS_OFFSCREEN, reason);
}
