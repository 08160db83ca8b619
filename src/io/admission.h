// Whose packets may play the show: this machine's, and those of the hosts of --osc-allow.
#pragma once

#include "base/problems.h"
#include "os/udp.h"

// Zero admits this machine only. The owner frees `hosts`.
typedef struct {
    bool admits_all;
    uint32_t *hosts;
    int count;
} Admission;

// "any" admits all. It may wait for the network.
bool admission_add(Admission *admission, const char *host, Reason *reason);

bool admission_is_open(const Admission *admission);
// Beyond the addresses of the loopback.
bool admission_has_other_machines(const Admission *admission);
// What a socket must be bound to, to hear them.
uint32_t admission_own_host(const Admission *admission);

// If it is not admitted, the log says that `what` from it was ignored.
bool admission_check(const Admission *admission, uint32_t host, const char *what);

typedef struct {
    char text[sizeof "255.255.255.255"];
} HostName;

HostName host_in_dots(uint32_t host);
bool host_is_loopback(uint32_t host);
// With a reason if it finds none. It may wait for the network.
UdpHosts host_look_up(const char *name, Reason *reason);
