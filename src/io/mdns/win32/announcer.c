// Windows has no Avahi.
#include "io/mdns/announcer.h"

#include <stddef.h>

#include "base/exit_status.h"
#include "base/log.h"

Announcer *announcer_start(OpenPorts ports) {
    if (ports.osc || ports.panel) {
        log_line(
            "mDNS: myxo announces itself only on Linux; give other machines this one's address");
    }
    return NULL;
}

void announcer_stop(Announcer *announcer) {
    (void)announcer;
}

int responder_serve(char **ports) {
    (void)ports;
    return EXIT_FAILED;
}
