#include "io/admission.h"

#include "base/log.h"
#include "base/memory.h"

UdpHosts host_look_up(const char *name, Reason *reason) {
    UdpHosts found = udp_look_up(name);
    if (found.count == 0) {
        refuse(reason, "cannot find an IPv4 address for '%s': %s", name, found.error);
    }
    return found;
}

bool host_is_loopback(uint32_t host) {
    return host >> 24 == UDP_LOOPBACK >> 24;
}

bool admission_add(Admission *admission, const char *host, Reason *reason) {
    if (text_same(host, "any")) {
        admission->admits_all = true;
        return true;
    }
    UdpHosts found = host_look_up(host, reason);
    for (int i = 0; i < found.count; i++) {
        *ARRAY_APPEND(admission->hosts, admission->count) = found.items[i];
    }
    return found.count > 0;
}

bool admission_is_open(const Admission *admission) {
    return admission->admits_all || admission->count > 0;
}

bool admission_has_other_machines(const Admission *admission) {
    bool has_any = admission->admits_all;
    for (int i = 0; i < admission->count; i++) {
        has_any |= !host_is_loopback(admission->hosts[i]);
    }
    return has_any;
}

uint32_t admission_own_host(const Admission *admission) {
    return admission_is_open(admission) ? UDP_ANY_HOST : UDP_LOOPBACK;
}

bool admission_check(const Admission *admission, uint32_t host, const char *what) {
    bool is_admitted = admission->admits_all || host == UDP_LOOPBACK;
    for (int i = 0; i < admission->count; i++) {
        is_admitted = is_admitted || admission->hosts[i] == host;
    }
    if (!is_admitted) {
        HostName name = host_in_dots(host);
        log_limited("ignored %s from %s; --osc-allow %s would admit it", what, name.text,
                    name.text);
    }
    return is_admitted;
}

HostName host_in_dots(uint32_t host) {
    HostName name;
    text_put(name.text, sizeof name.text, "%u.%u.%u.%u", host >> 24, host >> 16 & 255,
             host >> 8 & 255, host & 255);
    return name;
}
