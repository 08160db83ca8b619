#include "io/dmx/nodes.h"

#include <errno.h>

#include "io/dmx/packet.h"
#include "os/error.h"

static const double SECONDS_BETWEEN_LOOKUPS = 2;
// The system reports an absent machine only every three or four seconds.
static const double SECONDS_TO_TRUST = 5;

static void fail(DmxNode *node, const char *why, double now) {
    node->failed_at = now;
    if (!node->trouble.text[0]) {
        refuse(&node->trouble, "%s", why);
    }
}

DmxNode *dmx_nodes_find(DmxNodes *nodes, const NodeAddress *address) {
    for (int i = 0; i < nodes->count; i++) {
        if (node_addresses_equal(&nodes->items[i].address, address)) {
            return &nodes->items[i];
        }
    }
    return NULL;
}

static void close_unnamed(DmxNodes *nodes, const Fixture *fixtures, int count) {
    for (int i = nodes->count - 1; i >= 0; i--) {
        DmxNode *node = &nodes->items[i];
        bool is_named = false;
        for (int j = 0; !is_named && j < count; j++) {
            is_named = node_addresses_equal(&fixtures[j].patch.to, &node->address);
        }
        if (!is_named) {
            udp_close(node->socket);
            lookup_drop(node->lookup);
            *node = nodes->items[--nodes->count];
        }
    }
}

// A node that fails may have been given another address.
static void find_host(DmxNode *node, double now) {
    const UdpHosts *found = node->lookup ? lookup_result(node->lookup) : NULL;
    if (found) {
        if (found->count > 0) {
            node->host = found->items[0];
            node->is_found = true;
            node->reaches_many = udp_route(node->host).reaches_many;
        } else if (!node->is_found) {
            fail(node, found->error, now);
        }
        lookup_drop(node->lookup);
        node->lookup = NULL;
        node->next_lookup = now + SECONDS_BETWEEN_LOOKUPS;
    }
    if (!node->lookup && (!node->is_found || node->trouble.text[0]) && now >= node->next_lookup) {
        node->lookup = lookup_start(node->address.host);
    }
}

static void refresh(DmxNode *node, double now) {
    if (node->address.host[0]) {
        find_host(node, now);
    } else {
        node->is_found = node->reaches_many = true;
    }
    node->socket = node->socket ? node->socket : udp_open_sender();
    int error = node->socket ? udp_take_error(node->socket) : errno;
    if (error) {
        fail(node, error_text(error), now);
    } else if (node->is_found && now > node->failed_at + SECONDS_TO_TRUST) {
        node->trouble.text[0] = '\0';
    }
    node->is_muted = false;
}

static bool may_meet(const DmxNode *first, const DmxNode *second) {
    return first != second && dmx_node_is_ready(first) && dmx_node_is_ready(second) &&
           first->address.protocol == second->address.protocol &&
           first->address.port == second->address.port &&
           (first->host == second->host || first->reaches_many || second->reaches_many);
}

// A node that got a universe under two addresses would strobe between the two.
static void mute_if_rival(DmxNodes *nodes, const Fixture *fixture, const Fixture *earlier,
                          double now) {
    if (!fixture->patch.to.protocol || !earlier->patch.to.protocol ||
        fixture->patch.universe > fixture_last_universe(earlier) ||
        earlier->patch.universe > fixture_last_universe(fixture)) {
        return;
    }
    DmxNode *node = dmx_nodes_find(nodes, &fixture->patch.to);
    if (may_meet(node, dmx_nodes_find(nodes, &earlier->patch.to))) {
        node->is_muted = true;
        node->failed_at = now;
        refuse(&node->trouble, "%s would fight %s for a universe; give both the same 'to'",
               fixture->name, earlier->name);
    }
}

void dmx_nodes_follow(DmxNodes *nodes, const Fixture *fixtures, int count, double now) {
    close_unnamed(nodes, fixtures, count);
    for (int i = 0; i < count; i++) {
        const NodeAddress *to = &fixtures[i].patch.to;
        if (to->protocol && !dmx_nodes_find(nodes, to)) {
            nodes->items[nodes->count++] = (DmxNode){.address = *to};
        }
    }
    for (int i = 0; i < nodes->count; i++) {
        refresh(&nodes->items[i], now);
    }
    for (int i = 0; i < count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            mute_if_rival(nodes, &fixtures[i], &fixtures[earlier], now);
        }
    }
}

bool dmx_nodes_are_new(const DmxNodes *nodes) {
    bool is_any = false;
    for (const DmxNode *node = nodes->items; node < nodes->items + nodes->count; node++) {
        is_any |= node->lookup && node->next_lookup == 0;
    }
    return is_any;
}

UdpAddress dmx_node_destination(const DmxNode *node, int universe) {
    return (UdpAddress){node->address.host[0] ? node->host : sacn_group(universe),
                        (uint32_t)node->address.port};
}

bool dmx_node_send(DmxNode *node, int universe, const void *bytes, size_t size, double now) {
    bool is_sent = udp_send(node->socket, bytes, size, dmx_node_destination(node, universe));
    if (!is_sent) {
        fail(node, error_text(errno), now);
    }
    return is_sent;
}
