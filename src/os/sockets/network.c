#include "os/network.h"

#include <string.h>

#include "os/sockets/sockets.h"

void network_each_own_address(void (*take)(void *context, const char *address), void *context) {
    Interface interfaces[MOST_INTERFACES];
    int count = socket_list_interfaces(interfaces);
    for (int i = 0; i < count; i++) {
        char text[INET_ADDRSTRLEN];
        struct in_addr address = {.s_addr = htonl(interfaces[i].host)};
        if (interfaces[i].is_outward && inet_ntop(AF_INET, &address, text, sizeof text)) {
            take(context, text);
        }
    }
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
    socket_set_option((Socket)socket, SOL_SOCKET, SO_SNDBUF, bytes);
}
