#include "os/tcp.h"

#include <errno.h>
#include <stdlib.h>

#include "os/sockets/sockets.h"

// A peer whose cable is pulled counts as gone after about this long.
enum { QUIET_SECONDS = 5, PROBES = 3 };

struct TcpSocket {
    Socket socket;
};

// As errno.
static int connect_within(Socket socket, UdpAddress to, double seconds) {
    struct sockaddr_in address = socket_address(to);
    if (socket == NO_SOCKET ||
        (!socket_check(connect(socket, (struct sockaddr *)&address, sizeof address) == 0) &&
         errno != EINPROGRESS && errno != EAGAIN)) {
        return errno;
    }
    return socket_await(socket, SOCKET_WRITABLE, seconds) ? socket_take_error(socket) : ETIMEDOUT;
}

TcpSocket *tcp_connect(UdpAddress to, double seconds) {
    TcpSocket *tcp = malloc(sizeof *tcp);
    if (!tcp) {
        return NULL;
    }
    tcp->socket = socket_open(SOCK_STREAM);
    int error = connect_within(tcp->socket, to, seconds);
    if (error) {
        tcp_close(tcp);
        errno = error;
        return NULL;
    }
    socket_set_option(tcp->socket, IPPROTO_TCP, TCP_NODELAY, true);
    socket_set_option(tcp->socket, SOL_SOCKET, SO_KEEPALIVE, true);
    socket_set_option(tcp->socket, IPPROTO_TCP, TCP_KEEPIDLE, QUIET_SECONDS);
    socket_set_option(tcp->socket, IPPROTO_TCP, TCP_KEEPINTVL, 1);
    socket_set_option(tcp->socket, IPPROTO_TCP, TCP_KEEPCNT, PROBES);
    return tcp;
}

void tcp_close(TcpSocket *tcp) {
    if (tcp && tcp->socket != NO_SOCKET) {
        socket_close(tcp->socket);
    }
    free(tcp);
}

static int count_of(ssize_t result) {
    bool is_postponed = !socket_check(result >= 0) && (errno == EAGAIN || errno == EINTR);
    return result > 0 ? (int)result : is_postponed ? 0 : -1;
}

int tcp_receive(const TcpSocket *tcp, void *bytes, size_t most, double seconds) {
    return socket_await(tcp->socket, SOCKET_READABLE, seconds)
               ? count_of(recv(tcp->socket, bytes, most, 0))
               : 0;
}

int tcp_send(const TcpSocket *tcp, const void *bytes, size_t size, double seconds) {
    return socket_await(tcp->socket, SOCKET_WRITABLE, seconds)
               ? count_of(send(tcp->socket, bytes, size, MSG_NOSIGNAL))
               : 0;
}
