// The address space as it stands between two changes of scene. It never changes, and is shared.
#pragma once

#include "io/panel/set_copy.h"
#include "show/show.h"

typedef struct {
    char *address;
    const Param *param;
    char *saved;    // the file's value, as text
    KnobRef ref;    // only for the render thread, and only while the address list is current
    bool is_scene;  // a deck's `scene`
    TextList names; // that it takes, if they are neither scenes nor its choices
} Place;

typedef struct {
    atomic_int holders;
    uint32_t key;
    Place *places;
    int count;
    // By address: what the page needs to know of a container, or may offer for a text.
    json_t *notes;
    SetCopy *set;
} AddressList;

// Widths and heights in pixels, which the show does not know. Zero is unknown.
typedef struct {
    int canvas[2];
    int displays[MOST_OUTPUTS][2];
} StageSizes;

// Takes `addresses`, which may be NULL, and gives it back unless the show has changed shape.
AddressList *address_list_renew(AddressList *addresses, const Show *show,
                                const TextList *audio_inputs, const StageSizes *sizes);

AddressList *address_list_hold(AddressList *addresses);
void address_list_release(AddressList *addresses);
