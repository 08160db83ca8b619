// The machine's GPUs, for a laptop that has a weak and a strong one.
#pragma once

typedef struct {
    const char *maker;  // NULL if the strongest is in use, or the only one
    const char *advice; // how to get it
} StrongerGpu;

// `vendor` is OpenGL's name for the one in use.
StrongerGpu gpus_find_stronger(const char *vendor);
