// How other machines know this one.
#pragma once

#include <stdbool.h>

enum { HOST_NAME_SIZE = 256 };

// Gives `take` the IPv4 address, in dots, of each interface that is up and is not the loopback.
void network_each_own_address(void (*take)(void *context, const char *address), void *context);

// Empty if it has none.
void network_host_name(char name[HOST_NAME_SIZE]);

// True for an IPv4 address in dots, as opposed to a name.
bool network_is_address(const char *text);
