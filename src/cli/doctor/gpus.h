// The machine's GPUs, as the kernel lists them, for a laptop that has a weak and a strong one.
#pragma once

#include <stdbool.h>

#define PCI_DEVICES "/sys/bus/pci/devices"

typedef struct {
    const char *maker;  // NULL if the strongest is in use, or the only one
    const char *advice; // how to get it
} StrongerGpu;

// `vendor` is OpenGL's name for the one in use. `is_offloaded` if DRI_PRIME asked for another than
// the usual.
StrongerGpu gpus_find_stronger(const char *devices, const char *vendor, bool is_offloaded);
