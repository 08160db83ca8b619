#include "os/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <unistd.h>

void network_each_own_address(void (*take)(void *context, const char *address), void *context) {
    struct ifaddrs *all = NULL;
    for (struct ifaddrs *each = getifaddrs(&all) == 0 ? all : NULL; each; each = each->ifa_next) {
        char text[INET_ADDRSTRLEN];
        unsigned flags = each->ifa_flags;
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET && (flags & IFF_RUNNING) &&
            !(flags & IFF_LOOPBACK) &&
            inet_ntop(AF_INET, &((struct sockaddr_in *)each->ifa_addr)->sin_addr, text,
                      sizeof text)) {
            take(context, text);
        }
    }
    freeifaddrs(all);
}

void network_host_name(char name[HOST_NAME_SIZE]) {
    memset(name, 0, HOST_NAME_SIZE);
    gethostname(name, HOST_NAME_SIZE - 1);
}

bool network_is_address(const char *text) {
    struct in_addr address;
    return inet_pton(AF_INET, text, &address) == 1;
}

void network_limit_sending(intptr_t socket, int bytes) {
    setsockopt((int)socket, SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
}
