// Every value of the show at one moment, for other threads. It never changes, and is shared.
#pragma once

#include "io/panel/holds.h"
#include "io/panel/layout.h"

typedef struct {
    float base[PARAM_MOST_PARTS];
    float travel[PARAM_MOST_PARTS];
    float effective[PARAM_MOST_PARTS]; // along the travel
    float control;                     // where a bound control stands along it, or UNKNOWN_POSITION
    int text;                          // both are offsets into the bulletin's words
    int binding;
} Reading;

typedef struct {
    atomic_int holders;
    Layout *layout;
    Reading *readings; // one for each place
    TextBuilder words;
    json_t *status;  // what has no address
    json_t *profile; // as render/profile.h has it, or NULL
} Bulletin;

// On the render thread, with a current layout.
Bulletin *bulletin_create(Layout *layout, Show *show, const char *hearing);
Bulletin *bulletin_hold(Bulletin *bulletin);
void bulletin_release(Bulletin *bulletin);

// The place's base value, as OSC gives it.
Answer bulletin_answer(const Bulletin *bulletin, int place);

// Both are for two bulletins of one layout.
bool bulletins_differ_in_base(const Bulletin *first, const Bulletin *second, int place);
bool bulletins_differ(const Bulletin *first, const Bulletin *second, int place);
