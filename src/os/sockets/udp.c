#include "os/udp.h"

#include <errno.h>
#include <stdlib.h>

#include "os/sockets/sockets.h"

enum { BUFFER_BYTES = 1 << 20 };

struct UdpSocket {
    Socket socket;
    int port;
};

UdpHosts udp_look_up(const char *name) {
    struct addrinfo *found = NULL;
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    int error = getaddrinfo(name, NULL, &wanted, &found);
    if (error) {
        return (UdpHosts){.error = gai_strerror(error)};
    }
    UdpHosts hosts = {0};
    for (struct addrinfo *each = found; each && hosts.count < UDP_MOST_HOSTS;
         each = each->ai_next) {
        hosts.items[hosts.count++] = socket_read_address(each->ai_addr).host;
    }
    freeaddrinfo(found);
    return hosts;
}

static UdpAddress own_address(Socket socket) {
    struct sockaddr_in address = {0};
    getsockname(socket, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return socket_read_address(&address);
}

static UdpSocket *open_bound(UdpAddress address, bool is_shared) {
    UdpSocket *udp = malloc(sizeof *udp);
    if (!udp) {
        return NULL;
    }
    struct sockaddr_in bound =
        socket_address((UdpAddress){socket_host_to_bind(address.host), address.port});
    udp->socket = socket_open(SOCK_DGRAM);
    if (udp->socket != NO_SOCKET) {
        socket_prepare_datagrams(udp->socket, is_shared);
    }
    if (udp->socket == NO_SOCKET ||
        !socket_check(bind(udp->socket, (struct sockaddr *)&bound, sizeof bound) == 0)) {
        int error = errno;
        udp_close(udp);
        errno = error;
        return NULL;
    }
    socket_set_option(udp->socket, SOL_SOCKET, SO_RCVBUF, BUFFER_BYTES);
    udp->port = (int)own_address(udp->socket).port;
    return udp;
}

UdpSocket *udp_open(UdpAddress address) {
    return open_bound(address, false);
}

UdpSocket *udp_open_shared(UdpAddress address) {
    return open_bound(address, true);
}

UdpSocket *udp_open_sender(void) {
    UdpSocket *udp = udp_open((UdpAddress){0});
    if (udp) {
        socket_set_option(udp->socket, SOL_SOCKET, SO_BROADCAST, true);
        socket_set_option(udp->socket, SOL_SOCKET, SO_SNDBUF, BUFFER_BYTES);
        socket_ask_for_returns(udp->socket);
    }
    return udp;
}

void udp_close(UdpSocket *udp) {
    if (udp) {
        socket_close(udp->socket);
    }
    free(udp);
}

int udp_port(const UdpSocket *udp) {
    return udp->port;
}

int udp_receive(const UdpSocket *udp, void *bytes, size_t most, double seconds, UdpAddress *from) {
    if (!socket_await(udp->socket, SOCKET_READABLE, seconds)) {
        return -1;
    }
    struct sockaddr_in sender = {0};
    ssize_t size = recvfrom(udp->socket, bytes, most, 0, (struct sockaddr *)&sender,
                            &(socklen_t){sizeof sender});
    bool is_cut = !socket_check(size >= 0) && errno == EMSGSIZE; // as Windows reports it
    *from = socket_read_address(&sender);
    return is_cut ? (int)most : (int)size;
}

bool udp_send(const UdpSocket *udp, const void *bytes, size_t size, UdpAddress to) {
    struct sockaddr_in address = socket_address(to);
    return socket_check(
        sendto(udp->socket, bytes, size, 0, (struct sockaddr *)&address, sizeof address) >= 0);
}

int udp_take_error(const UdpSocket *udp) {
    return socket_take_returns(udp->socket);
}

void udp_join(const UdpSocket *udp, uint32_t group) {
    Interface interfaces[MOST_INTERFACES];
    int count = socket_list_interfaces(interfaces);
    for (int i = 0; i < count; i++) {
        struct ip_mreq wish = {.imr_multiaddr.s_addr = htonl(group),
                               .imr_interface.s_addr = htonl(interfaces[i].host)};
        setsockopt(udp->socket, IPPROTO_IP, IP_ADD_MEMBERSHIP, (const void *)&wish, sizeof wish);
    }
}

// A network of one or two addresses has none.
static bool is_broadcast(uint32_t host) {
    Interface interfaces[MOST_INTERFACES];
    int count = socket_list_interfaces(interfaces);
    bool is_so = host == INADDR_BROADCAST;
    for (int i = 0; i < count; i++) {
        is_so |= ~interfaces[i].mask > 1 && host == (interfaces[i].host | ~interfaces[i].mask);
    }
    return is_so;
}

// Connecting sends nothing. Linux refuses it for any broadcast address, as this socket may not use
// one.
UdpRoute udp_route(uint32_t host) {
    UdpRoute route = {.reaches_many = IN_MULTICAST(host) || is_broadcast(host)};
    struct sockaddr_in address = socket_address((UdpAddress){host, 1});
    Socket socket = socket_open(SOCK_DGRAM);
    if (socket == NO_SOCKET) {
        return route;
    }
    if (socket_check(connect(socket, (struct sockaddr *)&address, sizeof address) == 0)) {
        route.own_host = own_address(socket).host;
    } else {
        route.reaches_many |= errno == EACCES;
    }
    socket_close(socket);
    return route;
}
