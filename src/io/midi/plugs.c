#include "io/midi/plugs.h"

#include <alsa/asoundlib.h>

#include "base/hash.h"
#include "base/memory.h"

// Hardware has the client numbers below this.
enum { FIRST_PROGRAM_CLIENT = 128 };

struct Plugs {
    snd_seq_t *sequencer;
    snd_seq_client_info_t *client;
    snd_seq_port_info_t *port;
    uint32_t sources; // a hash of the ports that can be listened to
};

// PortMIDI's own ports cannot be subscribed to, so opening a device does not change this.
static uint32_t hash_sources(Plugs *plugs) {
    uint32_t hash = 0;
    snd_seq_client_info_set_client(plugs->client, -1);
    while (snd_seq_query_next_client(plugs->sequencer, plugs->client) == 0) {
        int client = snd_seq_client_info_get_client(plugs->client);
        snd_seq_port_info_set_client(plugs->port, client);
        snd_seq_port_info_set_port(plugs->port, -1);
        while (snd_seq_query_next_port(plugs->sequencer, plugs->port) == 0) {
            if (snd_seq_port_info_get_capability(plugs->port) & SND_SEQ_PORT_CAP_SUBS_READ) {
                uint32_t name = hash_text(snd_seq_port_info_get_name(plugs->port));
                hash = hash_pair(hash, hash_pair((uint32_t)client, name));
            }
        }
    }
    return hash;
}

Plugs *plugs_open(void) {
    snd_seq_t *sequencer = NULL;
    if (snd_seq_open(&sequencer, "default", SND_SEQ_OPEN_INPUT, SND_SEQ_NONBLOCK) < 0) {
        return NULL;
    }
    Plugs *plugs = memory_zeroed(1, sizeof *plugs);
    plugs->sequencer = sequencer;
    snd_seq_client_info_malloc(&plugs->client);
    snd_seq_port_info_malloc(&plugs->port);
    int port = snd_seq_create_simple_port(sequencer, "myxo plugs",
                                          SND_SEQ_PORT_CAP_WRITE | SND_SEQ_PORT_CAP_NO_EXPORT,
                                          SND_SEQ_PORT_TYPE_APPLICATION);
    snd_seq_connect_from(sequencer, port, SND_SEQ_CLIENT_SYSTEM, SND_SEQ_PORT_SYSTEM_ANNOUNCE);
    plugs->sources = hash_sources(plugs);
    return plugs;
}

void plugs_close(Plugs *plugs) {
    if (plugs) {
        snd_seq_port_info_free(plugs->port);
        snd_seq_client_info_free(plugs->client);
        snd_seq_close(plugs->sequencer);
        free(plugs);
    }
}

bool plugs_changed(Plugs *plugs) {
    bool was_announced = false;
    bool was_replugged = false; // out and in between two calls leaves the list as it was
    for (snd_seq_event_t *event = NULL; snd_seq_event_input(plugs->sequencer, &event) >= 0;) {
        was_announced = true;
        was_replugged = was_replugged || (event->type == SND_SEQ_EVENT_PORT_START &&
                                          event->data.addr.client < FIRST_PROGRAM_CLIENT);
    }
    uint32_t before = plugs->sources;
    plugs->sources = was_announced ? hash_sources(plugs) : before;
    return was_replugged || plugs->sources != before;
}
