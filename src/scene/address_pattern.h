// Addresses as lists of segments, and OSC's wildcards within a segment.
#pragma once

#include <stdbool.h>

enum { ADDRESS_SIZE = 256 };

typedef struct {
    char storage[ADDRESS_SIZE];
    const char *items[ADDRESS_SIZE / 2];
    int count;
    int next;
} Segments;

// Empty segments are dropped. The Segments must not be copied afterwards.
void segments_split(Segments *segments, const char *address);
// Both give "" at the end.
const char *segments_peek(const Segments *segments);
const char *segments_next(Segments *segments);

// Matches ?, *, [a-z], [!a-z] and {one,two} in any letter case. Its time is bounded by the product
// of the two lengths; liblo's matcher is exponential.
bool pattern_matches(const char *pattern, const char *name);
bool pattern_has_wildcards(const char *pattern);
