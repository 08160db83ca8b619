// A sound server's inputs and monitors: what each is called, and which one a name means.
#pragma once

#include <pulse/channelmap.h>

#include "io/audio/input.h"

typedef struct {
    char *id;          // the server's own name for it
    char *description; // the desktop's
    bool is_monitor;
    uint32_t index; // changes when it is plugged in again
    uint32_t sample_rate;
    pa_channel_map map;
} ServerInput;

// Zero is empty. It owns the strings.
typedef struct {
    ServerInput *items;
    int count;
} ServerInputs;

void server_inputs_free(ServerInputs *inputs);

// Its name is the description, and then the id if that alone would not tell it from the rest.
InputIdentity server_inputs_identify(const ServerInputs *inputs, const ServerInput *input);

// The one that suits the request's name best, or NULL.
const ServerInput *server_inputs_choose(const ServerInputs *inputs, const InputRequest *request,
                                        Match *match);
