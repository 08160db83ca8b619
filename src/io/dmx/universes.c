#include "io/dmx/universes.h"

#include "base/maths.h"
#include "base/memory.h"

static uint8_t *channels_of(Universes *universes, const Patch *patch, int number) {
    Universe *universe = NULL;
    for (int i = 0; !universe && i < universes->count; i++) {
        Universe *each = &universes->items[i];
        universe =
            each->number == number && node_addresses_equal(&each->to, &patch->to) ? each : NULL;
    }
    if (!universe) {
        if (universes->count == universes->capacity) {
            (void)ARRAY_APPEND(universes->items, universes->capacity);
        }
        universe = &universes->items[universes->count++];
        *universe = (Universe){patch->to, .number = number};
    }
    universe->priority =
        patch->priority > universe->priority ? patch->priority : universe->priority;
    return universe->channels;
}

static bool has_white(const Patch *patch) {
    bool has = false;
    for (int i = 0; i < patch->width; i++) {
        has |= patch->order[i] == CARRIES_WHITE;
    }
    return has;
}

// White takes over what the three colours have in common.
static void pack_fixture(Universes *universes, const Fixture *fixture, const uint8_t *levels) {
    const Patch *patch = &fixture->patch;
    int most_white = has_white(patch) ? UINT8_MAX : 0;
    uint8_t *channels = NULL;
    for (int pixel = 0; pixel < fixture_pixel_count(fixture); pixel++) {
        int slot = patch_slot(patch, pixel);
        if (!channels || slot % DMX_CHANNELS == 0) {
            channels = channels_of(universes, patch, slot / DMX_CHANNELS);
        }
        int cell = fixture->first_pixel + patch_cell(patch, pixel, fixture->columns, fixture->rows);
        const uint8_t *rgb = &levels[4 * (size_t)cell];
        int white = smaller(smaller(rgb[0], rgb[1]), smaller(rgb[2], most_white));
        int colors[] = {rgb[0] - white, rgb[1] - white, rgb[2] - white, white};
        for (int i = 0; i < patch->width; i++) {
            int carried = patch->order[i];
            channels[slot % DMX_CHANNELS + i] =
                (uint8_t)(carried < CARRIES_RED ? carried : colors[carried - CARRIES_RED]);
        }
    }
}

void universes_pack(Universes *universes, const Fixture *fixtures, int count,
                    const uint8_t *levels) {
    universes->count = 0;
    for (int i = 0; i < count; i++) {
        if (fixtures[i].patch.to.protocol) {
            pack_fixture(universes, &fixtures[i], levels);
        }
    }
}
