#include "control/lit_lights.h"

enum { FIRST_STATUS = 0x90, LAST_STATUS = 0xBF, NUMBERS = 128 };

typedef struct LitDevice {
    char name[ADDRESS_SIZE];
    bool is_on[(LAST_STATUS - FIRST_STATUS + 1) * NUMBERS];
} LitDevice;

static LitDevice *device_named(Lit *lit, const char *name) {
    for (int i = 0; i < lit->count; i++) {
        if (text_same(lit->devices[i].name, name)) {
            return &lit->devices[i];
        }
    }
    LitDevice *device = ARRAY_APPEND(lit->devices, lit->count);
    text_put(device->name, sizeof device->name, "%s", name);
    return device;
}

void lit_note(Lit *lit, const char *device, MidiBytes message) {
    int light = (message.bytes[0] - FIRST_STATUS) * NUMBERS + message.bytes[1];
    device_named(lit, device)->is_on[light] = message.bytes[2] > 0;
}

bool lit_take(Lit *lit, const char *device, MidiBytes *message) {
    LitDevice *lights = device_named(lit, device);
    for (int i = 0; i < ARRAY_LENGTH(lights->is_on); i++) {
        if (lights->is_on[i]) {
            lights->is_on[i] = false;
            *message =
                (MidiBytes){{(uint8_t)(FIRST_STATUS + i / NUMBERS), (uint8_t)(i % NUMBERS), 0}, 3};
            return true;
        }
    }
    return false;
}

void lit_free(Lit *lit) {
    free(lit->devices);
}
