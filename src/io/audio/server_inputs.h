// A sound server's inputs and monitors: what each is called, and which one a name means.
#pragma once

#include "io/audio/input.h"

typedef struct {
    char *id;          // the server's own name for it
    char *description; // the desktop's
    bool is_monitor;
    uint32_t sample_rate;
    int channels;
} ServerInput;

// Zero is empty. It owns the strings.
typedef struct {
    ServerInput *items;
    int count;
    char *default_input; // these two are ids, or NULL
    char *default_monitor;
} ServerInputs;

void server_inputs_free(ServerInputs *inputs);

// Its name is the description, and then the id if that alone would not tell it from the rest.
InputIdentity server_inputs_identify(const ServerInputs *inputs, const ServerInput *input);

// With "default" and "monitor" first, and the monitors last.
void server_inputs_list(const ServerInputs *inputs, TextList *names);

bool request_wants_default(const InputRequest *request);
bool request_wants_monitor(const InputRequest *request);

// The one that suits the request's name best, or NULL.
const ServerInput *server_inputs_choose(const ServerInputs *inputs, const InputRequest *request,
                                        Match *match);
// The same, if it has the chosen channels.
const ServerInput *server_inputs_require(const ServerInputs *inputs, const InputRequest *request,
                                         Reason *reason);
// What the request has led to, now that `input` is being heard.
InputIdentity server_inputs_heard(const ServerInputs *inputs, const ServerInput *input,
                                  Match match);
