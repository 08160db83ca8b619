// The address space. One walk over the show serves exact addresses, wildcards and listings.
#pragma once

#include "show/show.h"

typedef struct {
    KnobRef ref;
    bool is_norm;        // the address ends in /norm
    Deck *deck;          // that it lies in, if any
    const char *address; // as matched; valid during the visit
} Target;

typedef void (*TargetVisitor)(void *context, const Target *target);

// Visits each parameter that the pattern names, and gives their number. Second names (/selected,
// a macro's name, /norm) are reached only when spelled out, so a wildcard hits nothing twice.
int address_walk(Show *show, const char *pattern, TargetVisitor visit, void *context);

// Visits every parameter once.
void address_walk_all(Show *show, TargetVisitor visit, void *context);

// Says that there is no such address, and where it goes astray. Always gives false.
bool address_refuse(Show *show, const char *pattern, Reason *reason);

// True if it leads into a deck's scene, and so may exist under one scene and not under another.
bool address_depends_on_scene(const char *pattern);
