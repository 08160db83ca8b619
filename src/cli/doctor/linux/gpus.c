#include "cli/doctor/gpus.h"

#include <stdlib.h>

#include "base/file.h"

enum { DISPLAY_CLASS = 0x03, INTEL = 0x8086, AMD = 0x1002, NVIDIA = 0x10de };

#define FROM_MENU "Start myxo from the applications menu, or as: "

typedef struct {
    const char *maker;
    char driver[32]; // empty if there is none
    bool is_usual;   // the firmware started on it, and programs get it unless they ask
    double strength;
} Gpu;

// 0 if there is no such file.
static double read_number(const char *device, const char *name) {
    char *path = text_format("%s/%s", device, name);
    FileText text = file_read(path, NULL);
    double number = text.bytes ? strtod(text.bytes, NULL) : 0;
    free(text.bytes);
    free(path);
    return number;
}

// Intel's integrated GPU always has one address. AMD's has less memory of its own than any card.
static Gpu read_gpu(const char *device) {
    static const double CARD = 1e12;
    int vendor = (int)read_number(device, "vendor");
    Gpu gpu = {.is_usual = read_number(device, "boot_vga") == 1};
    if (vendor == NVIDIA) {
        gpu.maker = "NVIDIA";
        gpu.strength = CARD;
    } else if (vendor == AMD) {
        gpu.maker = "AMD";
        gpu.strength = 1 + read_number(device, "mem_info_vram_total");
    } else if (vendor == INTEL) {
        gpu.maker = "Intel";
        gpu.strength = text_ends_with(device, ":00:02.0") ? 0 : CARD;
    }
    char *link = text_format("%s/driver", device);
    char *driver = path_canonical(link);
    text_put(gpu.driver, sizeof gpu.driver, "%s", folder_exists(link) ? path_name(driver) : "");
    free(driver);
    free(link);
    return gpu;
}

static bool is_named(const Gpu *gpu, const char *vendor) {
    return text_find(vendor, gpu->maker) != NULL;
}

static const char *advice_for(const Gpu *gpu) {
    if (!gpu->driver[0]) {
        return "It has no driver; install one.";
    }
    return text_same(gpu->driver, "nvidia") ? FROM_MENU
               "__NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia myxo"
                                            : FROM_MENU "DRI_PRIME=1 myxo";
}

StrongerGpu gpus_find_stronger(const char *vendor) {
    const char *prime = getenv("DRI_PRIME"); // which asks for another than the usual
    bool is_offloaded = prime && !text_same(prime, "0");
    TextList paths = {0};
    folder_list("/sys/bus/pci/devices", &paths);
    Gpu usual = {0};
    Gpu strongest = {0};
    for (int i = 0; i < paths.count; i++) {
        if ((int)read_number(paths.items[i], "class") >> 16 == DISPLAY_CLASS) {
            Gpu gpu = read_gpu(paths.items[i]);
            usual = gpu.is_usual ? gpu : usual;
            strongest = gpu.strength > strongest.strength ? gpu : strongest;
        }
    }
    text_list_free(&paths);
    bool is_on_weaker = usual.maker && strongest.maker && strongest.strength > usual.strength &&
                        is_named(&usual, vendor) && !(is_offloaded && is_named(&strongest, vendor));
    return is_on_weaker ? (StrongerGpu){strongest.maker, advice_for(&strongest)} : (StrongerGpu){0};
}
