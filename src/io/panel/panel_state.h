// Every value of the show at one moment, for other threads. It never changes, and is shared.
#pragma once

#include "control/activity.h"
#include "control/bound_controls.h"
#include "io/panel/address_list.h"

typedef struct {
    float base[PARAM_MOST_PARTS];
    float travel[PARAM_MOST_PARTS];
    float effective[PARAM_MOST_PARTS]; // along the travel
    float control;                     // where a bound control stands along it, or UNKNOWN_POSITION
    int text;                          // both are offsets into the panel state's texts
    int binding;
} Reading;

typedef struct {
    atomic_int holders;
    AddressList *addresses;
    Reading *readings; // one for each place
    TextBuilder texts;
    json_t *status;  // what has no address
    json_t *profile; // as render/profile.h has it, or NULL
} PanelState;

// On the render thread, with a current address list.
PanelState *panel_state_create(AddressList *addresses, const Mappings *mappings,
                               const Activity *activity, const char *hearing);
PanelState *panel_state_hold(PanelState *state);
void panel_state_release(PanelState *state);

// The status for a client that has had `before`, which may be NULL. NULL if it is the same; and the
// long list of bindings is left out unless it is new.
json_t *panel_state_status_news(const PanelState *state, const PanelState *before);

// The place's base value, as OSC gives it.
Answer panel_state_answer(const PanelState *state, int place);

// Both are for two panel states of one address list.
bool panel_states_differ_in_base(const PanelState *first, const PanelState *second, int place);
bool panel_states_differ(const PanelState *first, const PanelState *second, int place);
