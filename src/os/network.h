// How other machines know this one, and what a library's sockets lack.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { HOST_NAME_SIZE = 256 };

// Gives `take` the IPv4 address, in dots, of each interface that is up and is not the loopback.
void network_each_own_address(void (*take)(void *context, const char *address), void *context);

// Empty if it has none.
void network_host_name(char name[HOST_NAME_SIZE]);

// True for an IPv4 address in dots, as opposed to a name.
bool network_is_address(const char *text);

// Of a socket that a library made: the system holds only about this much that is yet to be sent.
void network_limit_sending(intptr_t socket, int bytes);
