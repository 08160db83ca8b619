#include "cli/doctor/finding.h"
#include "io/dmx/desks.h"
#include "io/dmx/nodes.h"
#include "os/clock.h"

// The system takes three seconds to give a machine up.
static const double PATIENCE_SECONDS = 3.5, KNOCK_SECONDS = 0.25;

// With empty packets, which change no light.
static void knock(DmxNodes *nodes, const Stage *stage) {
    double deadline = clock_seconds() + PATIENCE_SECONDS;
    for (bool is_unsure = true; is_unsure && clock_seconds() < deadline;) {
        dmx_nodes_follow(nodes, stage->fixtures, stage->fixture_count, clock_seconds());
        is_unsure = false;
        for (DmxNode *node = nodes->items; node < nodes->items + nodes->count; node++) {
            if (dmx_node_is_ready(node)) {
                dmx_node_send(node, LAST_UNIVERSE, "", 0, clock_seconds());
            }
            is_unsure |= !node->trouble.text[0];
        }
        clock_sleep(is_unsure ? KNOCK_SECONDS : 0);
    }
}

static void examine_fixture(Checkup *checkup, const Fixture *fixture, const DmxNode *node) {
    const Patch *patch = &fixture->patch;
    if (!node) {
        finding(checkup, FINDING_NOTE, "Give it a 'to' in settings.yaml.", "%s is sent nowhere",
                fixture->name);
        return;
    }
    int last = patch_last_slot(patch, fixture_pixel_count(fixture));
    Reason place;
    refuse(&place, "%s is on %s, from %d/%d to %d/%d", fixture->name,
           node_address_name(&patch->to).text, patch->universe, patch->channel, last / DMX_CHANNELS,
           last % DMX_CHANNELS + 1);
    if (node->is_found && !node->trouble.text[0]) {
        finding(checkup, FINDING_OK, NULL, "%s", place.text);
    } else {
        finding(checkup, FINDING_PROBLEM,
                "Check the node's power, cable and address; a show uses it when it comes.",
                "%s, and cannot be reached: %s", place.text,
                node->trouble.text[0] ? node->trouble.text : "the name server does not answer");
    }
}

static void examine_desk_ports(Checkup *checkup) {
    DeskWish wish;
    desk_wish_read(&wish, &checkup->instrument->mappings);
    for (int protocol = PROTOCOL_ARTNET; wish.count > 0 && protocol < PROTOCOL_COUNT; protocol++) {
        const ProtocolFacts *facts = &DMX_PROTOCOLS[protocol];
        UdpSocket *socket = udp_open_shared((UdpAddress){UDP_LOOPBACK, (uint32_t)facts->port});
        finding(checkup, socket ? FINDING_OK : FINDING_PROBLEM, socket ? NULL : port_advice().text,
                "a desk %s be heard by %s on UDP %d", socket ? "can" : "cannot", facts->name,
                facts->port);
        udp_close(socket);
    }
}

void examine_lights(Checkup *checkup) {
    const Stage *stage = &checkup->instrument->show.stage;
    DmxNodes nodes = {0};
    knock(&nodes, stage);
    for (int i = 0; i < stage->fixture_count; i++) {
        const Fixture *fixture = &stage->fixtures[i];
        examine_fixture(checkup, fixture, dmx_nodes_find(&nodes, &fixture->patch.to));
    }
    dmx_nodes_follow(&nodes, NULL, 0, 0);
    examine_desk_ports(checkup);
}
