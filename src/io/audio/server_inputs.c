#include "io/audio/server_inputs.h"

#include <string.h>

#include "base/hash.h"
#include "base/log.h"

enum { LONGEST_SHOWN_ID = 160 };

void server_inputs_free(ServerInputs *inputs) {
    for (int i = 0; i < inputs->count; i++) {
        free(inputs->items[i].id);
        free(inputs->items[i].description);
    }
    free(inputs->items);
    free(inputs->default_input);
    free(inputs->default_monitor);
    *inputs = (ServerInputs){0};
}

static uint32_t key_of(const ServerInput *input) {
    return hash_text(input->id) | 1;
}

static void put_plain_name(const ServerInput *input, char *name, size_t size) {
    bool is_described = input->description[0] && text_is_utf8(input->description);
    text_put(name, size, "%s", is_described ? input->description : input->id);
    log_make_printable(name);
}

// It depends on no other input, so a saved one holds whatever else is plugged in.
static void put_full_name(const ServerInput *input, char name[INPUT_NAME_SIZE]) {
    char ending[LONGEST_SHOWN_ID + sizeof " ()"];
    if (!text_put(ending, sizeof ending, " (%s)", input->id)) {
        text_put(ending, sizeof ending, " (%08x)", key_of(input));
    }
    put_plain_name(input, name, INPUT_NAME_SIZE - strlen(ending));
    text_put(name + strlen(name), INPUT_NAME_SIZE - strlen(name), "%s", ending);
}

static bool is_taken(const ServerInputs *inputs, const ServerInput *input, const char *name) {
    static const char *const RESERVED[] = {"default", "pulse", "monitor", "none"};
    bool taken = false;
    for (int i = 0; i < ARRAY_LENGTH(RESERVED); i++) {
        taken = taken || text_same(name, RESERVED[i]);
    }
    for (const ServerInput *other = inputs->items; other < inputs->items + inputs->count; other++) {
        char others[INPUT_NAME_SIZE];
        put_plain_name(other, others, sizeof others);
        taken =
            taken || (other != input && (text_same(name, others) || text_same(name, other->id)));
    }
    return taken;
}

InputIdentity server_inputs_identify(const ServerInputs *inputs, const ServerInput *input) {
    InputIdentity identity = {INPUT_ON_SERVER, key_of(input), ""};
    put_plain_name(input, identity.name, sizeof identity.name);
    if (is_taken(inputs, input, identity.name)) {
        put_full_name(input, identity.name);
    }
    return identity;
}

void server_inputs_list(const ServerInputs *inputs, TextList *names) {
    text_list_add(names, text_copy("default"));
    text_list_add(names, text_copy("monitor"));
    for (int monitors = 0; monitors <= 1; monitors++) {
        for (int i = 0; i < inputs->count; i++) {
            if (inputs->items[i].is_monitor == monitors) {
                InputIdentity identity = server_inputs_identify(inputs, &inputs->items[i]);
                text_list_add(names, text_copy(identity.name));
            }
        }
    }
}

bool request_wants_default(const InputRequest *request) {
    return !request->name || text_same(request->name, "default") ||
           text_same(request->name, "pulse");
}

bool request_wants_monitor(const InputRequest *request) {
    return request->name && text_same(request->name, "monitor");
}

static bool is_called(const ServerInput *input, const char *name) {
    char plain[INPUT_NAME_SIZE];
    char full[INPUT_NAME_SIZE];
    put_plain_name(input, plain, sizeof plain);
    put_full_name(input, full);
    return text_same(name, plain) || text_same(name, full) || text_same(name, input->description);
}

static Match match_of(const ServerInput *input, const InputRequest *request) {
    if (request->heard.key) {
        // Some devices come back under a new id.
        return is_called(input, request->heard.name) ? MATCH_WHOLE : MATCH_NONE;
    }
    if (is_called(input, request->name)) {
        return MATCH_WHOLE;
    }
    if (request->heard.place == INPUT_ON_CARD) {
        return MATCH_NONE;
    }
    if (!text_find(input->description, request->name) && !text_find(input->id, request->name)) {
        return MATCH_NONE;
    }
    return input->is_monitor                      ? MATCH_MONITOR
           : request->channels >> input->channels ? MATCH_NARROW
                                                  : MATCH_PART;
}

static const ServerInput *find_id(const ServerInputs *inputs, const char *id, Match *match) {
    for (int i = 0; id && i < inputs->count; i++) {
        if (strcmp(id, inputs->items[i].id) == 0) {
            *match = MATCH_WHOLE;
            return &inputs->items[i];
        }
    }
    return NULL;
}

const ServerInput *server_inputs_choose(const ServerInputs *inputs, const InputRequest *request,
                                        Match *match) {
    const ServerInput *best = NULL;
    *match = MATCH_NONE;
    if (request_wants_default(request)) {
        return find_id(inputs, inputs->default_input, match);
    }
    if (request_wants_monitor(request)) {
        return find_id(inputs, inputs->default_monitor, match);
    }
    for (const ServerInput *input = inputs->items; input < inputs->items + inputs->count; input++) {
        if (request->heard.key ? request->heard.key == key_of(input)
                               : text_same(request->name, input->id)) {
            *match = MATCH_WHOLE;
            return input;
        }
        Match own = match_of(input, request);
        if (own > *match) {
            *match = own;
            best = input;
        }
    }
    return best;
}

const ServerInput *server_inputs_require(const ServerInputs *inputs, const InputRequest *request,
                                         Reason *reason) {
    const ServerInput *input = server_inputs_choose(inputs, request, &(Match){0});
    if (input && request->channels >> input->channels) {
        refuse(reason, "%s has only %d channels; choose among those",
               server_inputs_identify(inputs, input).name, input->channels);
        return NULL;
    }
    if (!input && request_wants_monitor(request)) {
        refuse(reason, "this machine has no output to monitor");
    } else if (!input && request_wants_default(request)) {
        refuse(reason, "this machine has no input");
    } else if (!input && request->heard.place) {
        refuse(reason, "%s is unplugged", request->heard.name);
    } else if (!input) {
        refuse(reason, NO_SUCH_INPUT, request->name);
    }
    return input;
}

InputIdentity server_inputs_heard(const ServerInputs *inputs, const ServerInput *input,
                                  Match match) {
    InputIdentity heard = server_inputs_identify(inputs, input);
    if (match == MATCH_MONITOR) {
        heard.key = 0; // a device's monitor may only have come before its input
    }
    return heard;
}
