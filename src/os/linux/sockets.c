#include "os/sockets/sockets.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>

Socket socket_open(int type) {
    return socket(AF_INET, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

void socket_close(Socket socket) {
    close(socket);
}

bool socket_check(bool result) {
    return result;
}

int socket_take_error(Socket socket) {
    int error = 0;
    getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error});
    return error;
}

bool socket_await(Socket socket, SocketState state, double seconds) {
    struct pollfd watched = {socket, state == SOCKET_READABLE ? POLLIN : POLLOUT, 0};
    return poll(&watched, 1, (int)(seconds * 1000)) > 0;
}

void socket_prepare_datagrams(Socket socket, bool is_shared) {
    socket_set_option(socket, SOL_SOCKET, SO_REUSEADDR, is_shared);
    socket_set_option(socket, IPPROTO_IP, IP_MULTICAST_ALL, false); // only the groups that it joins
}

uint32_t socket_host_to_bind(uint32_t host) {
    return host;
}

void socket_ask_for_returns(Socket socket) {
    socket_set_option(socket, IPPROTO_IP, IP_RECVERR, true);
}

int socket_take_returns(Socket socket) {
    int error = socket_take_error(socket);
    while (recv(socket, NULL, 0, MSG_ERRQUEUE) >= 0) { // the packets themselves
    }
    return error;
}

int socket_list_interfaces(Interface interfaces[MOST_INTERFACES]) {
    struct ifaddrs *all = NULL;
    int count = 0;
    for (const struct ifaddrs *each = getifaddrs(&all) == 0 ? all : NULL;
         each && count < MOST_INTERFACES; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET) {
            uint32_t host = socket_read_address(each->ifa_addr).host;
            uint32_t mask = socket_read_address(each->ifa_netmask).host;
            interfaces[count++] = (Interface){
                host, mask, (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING};
        }
    }
    freeifaddrs(all);
    return count;
}
