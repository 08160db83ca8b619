// Announces OSC, OSCQuery and the panel by mDNS, on Linux. A child process does the talking, since
// a frozen Avahi or D-Bus hangs its callers, and what a process has announced is withdrawn when it
// ends.
#pragma once

// myxo RESPONDER_FLAG OSC_PORT PANEL_PORT   A port of 0 is left out.
#define RESPONDER_FLAG "--internal-announce"

typedef struct Announcer Announcer;

// Those that another machine can reach; 0 for one that it cannot.
typedef struct {
    int osc;
    int panel;
} OpenPorts;

// NULL if there is nothing to announce.
Announcer *announcer_start(OpenPorts ports);
void announcer_stop(Announcer *announcer);

// The child's side. It takes the arguments after the flag, and goes on until it is killed.
int responder_serve(char **ports);
