#include "os/udp.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUFFER_BYTES = 1 << 20 };

struct UdpSocket {
    int descriptor;
    int port;
};

static struct sockaddr_in to_system(UdpAddress address) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)address.port),
                                .sin_addr = {htonl(address.host)}};
}

static UdpAddress from_system(const struct sockaddr_in *address) {
    return (UdpAddress){ntohl(address->sin_addr.s_addr), ntohs(address->sin_port)};
}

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
        hosts.items[hosts.count++] = from_system((struct sockaddr_in *)each->ai_addr).host;
    }
    freeaddrinfo(found);
    return hosts;
}

UdpSocket *udp_open(UdpAddress address) {
    UdpSocket *udp = malloc(sizeof *udp);
    if (!udp) {
        return NULL;
    }
    struct sockaddr_in bound = to_system(address);
    socklen_t size = sizeof bound;
    udp->descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (udp->descriptor < 0 || bind(udp->descriptor, (struct sockaddr *)&bound, size) != 0) {
        int error = errno;
        udp_close(udp);
        errno = error;
        return NULL;
    }
    setsockopt(udp->descriptor, SOL_SOCKET, SO_RCVBUF, &(int){BUFFER_BYTES}, sizeof(int));
    getsockname(udp->descriptor, (struct sockaddr *)&bound, &size);
    udp->port = ntohs(bound.sin_port);
    return udp;
}

void udp_close(UdpSocket *udp) {
    close(udp->descriptor);
    free(udp);
}

int udp_port(const UdpSocket *udp) {
    return udp->port;
}

int udp_receive(const UdpSocket *udp, void *bytes, size_t most, double seconds, UdpAddress *from) {
    if (poll(&(struct pollfd){udp->descriptor, POLLIN, 0}, 1, (int)(seconds * 1000)) <= 0) {
        return -1;
    }
    struct sockaddr_in sender = {0};
    ssize_t size = recvfrom(udp->descriptor, bytes, most, 0, (struct sockaddr *)&sender,
                            &(socklen_t){sizeof sender});
    *from = from_system(&sender);
    return (int)size;
}

void udp_send(const UdpSocket *udp, const void *bytes, size_t size, UdpAddress to) {
    struct sockaddr_in address = to_system(to);
    sendto(udp->descriptor, bytes, size, 0, (struct sockaddr *)&address, sizeof address);
}
