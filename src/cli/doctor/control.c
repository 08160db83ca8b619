#include "cli/doctor/finding.h"
#include "io/link/link_process.h"
#include "io/midi/input.h"
#include "io/midi/ports.h"
#include "io/osc/server.h"
#include "io/panel/server.h"

void examine_midi(Checkup *checkup) {
    if (!midi_ports_are_within_reach()) {
        finding(checkup, FINDING_NOTE,
                "For a controller, run 'sudo modprobe snd-seq' and join the audio group.",
                "the ALSA sequencer cannot be opened");
        return;
    }
    TextList devices = {0};
    midi_list_inputs(&devices);
    int controllers = 0;
    for (int i = 0; i < devices.count; i++) {
        const char *device = devices.items[i];
        const Mapping *mapping = mappings_for_device(&checkup->instrument->mappings, device);
        if (midi_is_loopback(device)) {
            continue;
        }
        controllers++;
        if (mapping) {
            finding(checkup, FINDING_OK, NULL, "%s plays through %s", device, mapping->path);
        } else {
            finding(checkup, FINDING_NOTE,
                    "Use Learn in the panel, or write one as docs/mappings.md says.",
                    "%s has no mapping", device);
        }
    }
    if (controllers == 0) {
        finding(checkup, FINDING_NOTE, "One can be plugged in at any time.",
                "there is no controller");
    }
    text_list_free(&devices);
}

// It joins no session, as the peers would see that.
void examine_link(Checkup *checkup) {
    if (link_program_is_there()) {
        finding(checkup, FINDING_OK, NULL, LINK_PROGRAM " is installed, for --link");
    } else {
        finding(checkup, checkup->options->link ? FINDING_PROBLEM : FINDING_NOTE,
                "For Ableton Link, " LINK_ADVICE ".", LINK_PROGRAM " is missing");
    }
}

void examine_ports(Checkup *checkup) {
    Queue *events = queue_create(1, sizeof(Event));
    Reason reason;
    OscServer *osc = osc_server_start((int)checkup->options->osc_port,
                                      &checkup->options->osc_allowed, events, &reason);
    if (osc) {
        finding(checkup, FINDING_OK, NULL, "UDP %d is free for OSC", osc_server_port(osc));
    } else {
        finding(checkup, FINDING_PROBLEM, port_advice().text, "%s", reason.text);
    }
    osc_server_stop(osc);
    PanelServer *panel = panel_server_start(
        (PanelPlan){(int)checkup->options->panel_port, .events = events}, &reason);
    if (panel) {
        finding(checkup, FINDING_OK, NULL, "TCP %d is free for the panel",
                panel_server_port(panel));
    } else {
        finding(checkup, FINDING_PROBLEM, port_advice().text, "%s", reason.text);
    }
    panel_server_stop(panel);
    queue_destroy(events);
}
