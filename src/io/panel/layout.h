// The address space as it stands between two changes of scene. It never changes, and is shared.
#pragma once

#include "io/panel/playlist.h"
#include "show/show.h"

typedef struct {
    char *address;
    const Param *param;
    char *saved;   // the file's value, as text
    KnobRef ref;   // only for the render thread, and only while the layout is current
    bool is_scene; // a deck's `scene`
} Place;

typedef struct {
    atomic_int holders;
    uint32_t key;
    Place *places;
    int count;
    json_t
        *notes; // by address: what the page needs to know of a container, or may offer for a text
    Playlist *playlist;
} Layout;

// Takes `layout`, which may be NULL, and gives it back unless the show has changed shape.
Layout *layout_renew(Layout *layout, const Show *show, const TextList *audio_inputs);

Layout *layout_hold(Layout *layout);
void layout_release(Layout *layout);
