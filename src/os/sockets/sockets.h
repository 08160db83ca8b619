// What differs between the systems' sockets. The rest of this folder is the same for both.
#pragma once

#include <stdbool.h>

#include "os/udp.h"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
typedef SOCKET Socket;
#define NO_SOCKET INVALID_SOCKET
#define MSG_NOSIGNAL 0
#ifndef TCP_KEEPIDLE // Windows 10 has them, and mingw-w64 from version 11
enum { TCP_KEEPIDLE = 3, TCP_KEEPCNT = 16, TCP_KEEPINTVL = 17 };
#endif
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <unistd.h>
typedef int Socket;
#define NO_SOCKET (-1)
#endif

// Of IPv4. It never waits, and no child gets it.
Socket socket_open(int type);
void socket_close(Socket socket);

// Gives `result`. If that is false, it sets errno from the last call's error.
bool socket_check(bool result);
// As errno: why it did not connect, or 0.
int socket_take_error(Socket socket);

typedef enum { SOCKET_READABLE, SOCKET_WRITABLE } SocketState;
// True also if it has failed.
bool socket_await(Socket socket, SocketState state, double seconds);

// Before it is bound.
void socket_prepare_datagrams(Socket socket, bool is_shared);
// What to bind to, so as to hear what is sent to that host or group.
uint32_t socket_host_to_bind(uint32_t host);
// After the first, the second gives an errno for a datagram that has come back, or 0.
void socket_ask_for_returns(Socket socket);
int socket_take_returns(Socket socket);

typedef struct {
    uint32_t host;
    uint32_t mask;
    bool is_outward; // up, and not the loopback
} Interface;

enum { MOST_INTERFACES = 256 };
// One for each IPv4 address of this machine. Gives their number.
int socket_list_interfaces(Interface interfaces[MOST_INTERFACES]);

static inline void socket_set_option(Socket socket, int level, int option, int value) {
    setsockopt(socket, level, option, (const void *)&value, sizeof value);
}

static inline struct sockaddr_in socket_address(UdpAddress address) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)address.port),
                                .sin_addr.s_addr = htonl(address.host)};
}

static inline UdpAddress socket_read_address(const void *address) {
    const struct sockaddr_in *ipv4 = address;
    return (UdpAddress){ntohl(ipv4->sin_addr.s_addr), ntohs(ipv4->sin_port)};
}
