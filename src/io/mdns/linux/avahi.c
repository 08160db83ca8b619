#include <avahi-client/publish.h>
#include <avahi-common/alternative.h>
#include <avahi-common/domain.h>
#include <avahi-common/error.h>
#include <avahi-common/malloc.h>
#include <avahi-common/simple-watch.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/mdns/announcer.h"
#include "io/mdns/linux/responder.h"
#include "os/clock.h"
#include "os/network.h"
#include "os/program.h"

static const double RETRY_SECONDS = 2;

enum { OSC_PORT, PANEL_PORT, PORT_COUNT };
static const struct {
    const char *type;
    int port;
} SERVICES[] = {{"_osc._udp", OSC_PORT}, {"_oscjson._tcp", PANEL_PORT}, {"_http._tcp", PANEL_PORT}};

typedef struct {
    int ports[PORT_COUNT];
    char name[AVAHI_LABEL_MAX];
    AvahiSimplePoll *poll;
    AvahiEntryGroup *group; // the client frees it
} Responder;

static void report(bool is_announced, const char *text) {
    ResponderNews news = {.is_announced = is_announced};
    text_put(news.text, sizeof news.text, "%s", text);
    if (fwrite(&news, sizeof news, 1, stdout) != 1 || fflush(stdout) != 0) {
        _Exit(EXIT_FAILURE);
    }
}

static void give_up(const Responder *responder, int error) {
    report(false, avahi_strerror(error));
    avahi_simple_poll_quit(responder->poll);
}

// From "myxo on stage" to "myxo on stage #2", and so on.
static void take_next_name(Responder *responder) {
    char *next = memory_checked(avahi_alternative_service_name(responder->name));
    text_put(responder->name, sizeof responder->name, "%s", next);
    avahi_free(next);
}

// Gives an error of Avahi's. The servers listen on IPv4 alone.
static int add_services(const Responder *responder, AvahiEntryGroup *group) {
    int error = avahi_entry_group_reset(group);
    for (int i = 0; !error && i < ARRAY_LENGTH(SERVICES); i++) {
        uint16_t port = (uint16_t)responder->ports[SERVICES[i].port];
        if (port) {
            error = avahi_entry_group_add_service(group, AVAHI_IF_UNSPEC, AVAHI_PROTO_INET, 0,
                                                  responder->name, SERVICES[i].type, NULL, NULL,
                                                  port, NULL);
        }
    }
    return error ? error : avahi_entry_group_commit(group);
}

// A namesake on this machine shows at once, and one on another in the group's state.
static void publish(Responder *responder, AvahiEntryGroup *group) {
    int error = 0;
    while ((error = add_services(responder, group)) == AVAHI_ERR_COLLISION) {
        take_next_name(responder);
    }
    if (error) {
        give_up(responder, error);
    }
}

static void on_group(AvahiEntryGroup *group, AvahiEntryGroupState state, void *context) {
    Responder *responder = context;
    if (state == AVAHI_ENTRY_GROUP_ESTABLISHED) {
        report(true, responder->name);
    } else if (state == AVAHI_ENTRY_GROUP_COLLISION) {
        take_next_name(responder);
        publish(responder, group);
    } else if (state == AVAHI_ENTRY_GROUP_FAILURE) {
        give_up(responder, avahi_client_errno(avahi_entry_group_get_client(group)));
    }
}

static void on_client(AvahiClient *client, AvahiClientState state, void *context) {
    Responder *responder = context;
    if (state == AVAHI_CLIENT_S_RUNNING && !responder->group) {
        responder->group = avahi_entry_group_new(client, on_group, responder);
    }
    if (state == AVAHI_CLIENT_S_RUNNING && responder->group) {
        publish(responder, responder->group);
    } else if (state == AVAHI_CLIENT_S_RUNNING || state == AVAHI_CLIENT_FAILURE) {
        give_up(responder, avahi_client_errno(client));
    } else if (state == AVAHI_CLIENT_CONNECTING) {
        report(false, avahi_strerror(AVAHI_ERR_NO_DAEMON));
    } else if (responder->group) { // the machine's own name is changing
        avahi_entry_group_reset(responder->group);
    }
}

// Until Avahi or D-Bus fails.
static void announce(Responder *responder) {
    responder->poll = memory_checked(avahi_simple_poll_new());
    responder->group = NULL;
    int error = 0;
    AvahiClient *client = avahi_client_new(avahi_simple_poll_get(responder->poll),
                                           AVAHI_CLIENT_NO_FAIL, on_client, responder, &error);
    if (client) {
        avahi_simple_poll_loop(responder->poll);
        avahi_client_free(client);
    } else {
        report(false, avahi_strerror(error));
    }
    avahi_simple_poll_free(responder->poll);
}

int responder_serve(char **ports) {
    program_attach_to_parent("myxo-mdns");
    Responder responder = {0};
    for (int i = 0; i < PORT_COUNT; i++) {
        if (!text_to_int(ports[i], 0, UINT16_MAX, &responder.ports[i])) {
            return EXIT_FAILURE;
        }
    }
    char host[HOST_NAME_SIZE];
    network_host_name(host);
    text_put(responder.name, sizeof responder.name, "myxo on %.*s", (int)strcspn(host, "."), host);
    for (;; clock_sleep(RETRY_SECONDS)) {
        announce(&responder);
    }
}
