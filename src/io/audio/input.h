// How a live input is asked for and known, whether a sound server or a card gives it.
#pragma once

#include "analysis/analyzer.h"
#include "base/memory.h"
#include "base/problems.h"

enum { INPUT_NAME_SIZE = 256 };

#define NO_SUCH_INPUT "no input is named '%s' (see 'myxo list devices')"

typedef struct {
    enum { INPUT_NOWHERE, INPUT_ON_CARD, INPUT_ON_SERVER } place;
    uint32_t key; // of a server's input that no other may stand in for; else 0
    char name[INPUT_NAME_SIZE];
} InputIdentity;

typedef struct {
    const char *name; // all or part of one, or "monitor"; NULL is the default input
    ChannelMask channels;
    // What the name has led to so far. Once that is unplugged, the name may well fit another.
    InputIdentity heard;
} InputRequest;

// How well an input suits a request.
typedef enum {
    MATCH_NONE,
    MATCH_MONITOR, // by a part of its name, which it often shares with an input
    MATCH_NARROW,  // by a part of its name, but it lacks a chosen channel
    MATCH_PART,
    MATCH_WHOLE,
} Match;

// Up to the last one chosen, or else the first two.
static inline int input_channel_count(ChannelMask chosen, int available) {
    int wanted = chosen ? MOST_CHANNELS - __builtin_clzll(chosen) : 2;
    return wanted < available ? wanted : available;
}
