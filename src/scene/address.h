// The address space. Groups of parameters register in it, and one walk over them serves exact
// addresses, wildcards and listings, for messages, mappings, routes and tracks alike.
#pragma once

#include "scene/address_pattern.h"
#include "scene/target.h"

enum { DECK_COUNT = 4 };

extern const char *const DECK_NAMES[DECK_COUNT];

typedef struct Walk Walk;

// How far down one branch a walk has come.
typedef struct {
    int depth;
    size_t path_length;
    int deck; // as a Target's
} Spot;

typedef struct {
    const char *name; // of one or two segments; NULL puts its rows directly in their parent
    Knobs *knobs;
    const Behaviour *behaviour; // NULL if its rows only hold values
    void *context;
    // In place of `knobs`, for what comes and goes: walks the groups that are there now.
    void (*walk)(void *context, Walk *walk, Spot spot);
} Group;

// Zero is empty.
typedef struct Addresses {
    Group *groups;
    int count;
    HandObserver observer;
} Addresses;

// Sets the group's knobs up with the table, and frees them with the addresses. Neither they nor
// the context may move.
void addresses_add(Addresses *addresses, Group group, ParamTable table);
void addresses_add_walk(Addresses *addresses, const char *name,
                        void (*walk)(void *context, Walk *walk, Spot spot), void *context);
void addresses_free(Addresses *addresses);

// One tick for the groups that are PARAM_STEADY as a whole. The rest are their owners' to tick.
void addresses_settle(const Addresses *addresses);

typedef void (*TargetVisitor)(void *context, const Target *target);

// Visits each parameter that the pattern names, and gives their number. Second names (/selected,
// a macro's name, /norm) are reached only when spelled out, so a wildcard hits nothing twice.
int address_walk(const Addresses *addresses, const char *pattern, TargetVisitor visit,
                 void *context);

// The last that it names; with no `knobs` if there is none.
KnobRef address_find(const Addresses *addresses, const char *pattern);

// Visits every parameter once.
void address_walk_all(const Addresses *addresses, TargetVisitor visit, void *context);

// Where a pattern that names nothing goes astray.
typedef struct {
    Segments segments;     // `next` is the first that matches nothing
    const Param *param;    // that those before it name, if any
    Suggestion suggestion; // for that one
} Miss;

void address_find_miss(const Addresses *addresses, const char *pattern, Miss *miss);

// Says that there is no such address, and where it goes astray. Always gives false.
bool address_refuse(const Addresses *addresses, const char *pattern, Reason *reason);

// True if it leads into a scene, a show file or the venue's stage, and so may exist under one and
// not under another.
bool address_comes_and_goes(const char *pattern);

// For a group's `walk`. Both of the first are false if the pattern does not lead that way.
bool walk_enter(Walk *walk, Spot from, const char *name, Spot *inside);
bool walk_enter_second_name(Walk *walk, Spot from, const char *name, Spot *inside);
void walk_row(Walk *walk, Spot spot, const Group *group, int row);
void walk_group(Walk *walk, Spot spot, const Group *group);
void walk_groups(Walk *walk, Spot spot, const Addresses *addresses);
