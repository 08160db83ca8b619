#include "os/sockets/sockets.h"

#include <errno.h>
#include <mswsock.h>

#include "os/win32/windows_api.h"

Socket socket_open(int type) {
    Socket socket =
        WSASocketW(AF_INET, type, 0, NULL, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (socket_check(socket != NO_SOCKET)) {
        ioctlsocket(socket, (long)FIONBIO, &(u_long){true});
    }
    return socket;
}

void socket_close(Socket socket) {
    closesocket(socket);
}

bool socket_check(bool result) {
    return windows_check(result);
}

int socket_take_error(Socket socket) {
    int error = 0;
    getsockopt(socket, SOL_SOCKET, SO_ERROR, (char *)&error, &(int){sizeof error});
    return windows_errno((DWORD)error);
}

// WSAPoll does not tell of a failed connection before Windows 10 2004.
bool socket_await(Socket socket, SocketState state, double seconds) {
    fd_set ready = {1, {socket}};
    fd_set failed = ready;
    struct timeval span = {(long)seconds, (long)(fmod(seconds, 1) * 1e6)};
    return select(0, state == SOCKET_READABLE ? &ready : NULL,
                  state == SOCKET_WRITABLE ? &ready : NULL, &failed, &span) > 0;
}

static void hear_returns(Socket socket, BOOL hears) {
    WSAIoctl(socket, SIO_UDP_CONNRESET, &hears, sizeof hears, NULL, 0, &(DWORD){0}, NULL, NULL);
}

// Unasked, a reply that met a closed port would make the next read fail.
void socket_prepare_datagrams(Socket socket, bool is_shared) {
    socket_set_option(socket, SOL_SOCKET, is_shared ? SO_REUSEADDR : SO_EXCLUSIVEADDRUSE, true);
    hear_returns(socket, false);
}

// A group cannot be bound to. A socket gets only those that it joins.
uint32_t socket_host_to_bind(uint32_t host) {
    return IN_MULTICAST(host) ? UDP_ANY_HOST : host;
}

void socket_ask_for_returns(Socket socket) {
    hear_returns(socket, true);
}

int socket_take_returns(Socket socket) {
    enum { MOST_AT_ONCE = 1024 };
    int error = 0;
    for (int i = 0; i < MOST_AT_ONCE; i++) {
        if (!socket_check(recv(socket, &(char){0}, 1, 0) >= 0) && errno != EMSGSIZE) {
            if (errno == EAGAIN) {
                break;
            }
            error = errno;
        }
    }
    return error;
}

int socket_list_interfaces(Interface interfaces[MOST_INTERFACES]) {
    INTERFACE_INFO all[MOST_INTERFACES];
    DWORD size = 0;
    Socket socket = socket_open(SOCK_DGRAM);
    WSAIoctl(socket, SIO_GET_INTERFACE_LIST, NULL, 0, all, sizeof all, &size, NULL, NULL);
    socket_close(socket);
    int count = (int)(size / sizeof *all);
    for (int i = 0; i < count; i++) {
        interfaces[i] = (Interface){socket_read_address(&all[i].iiAddress).host,
                                    socket_read_address(&all[i].iiNetmask).host,
                                    (all[i].iiFlags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP};
    }
    return count;
}
