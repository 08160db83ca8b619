// Finds what a mistyped name was meant to be. Start with `{.typed = name}` and offer each valid
// name.
#pragma once

typedef struct {
    const char *typed;
    int offers;
    int distance;
    char nearest[256];
    char last[256];    // a name that comes twice running counts once
    char offered[160]; // the names so far, while they fit
    char hint[320];
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

// The end of a message: "; did you mean 'x'?", or the valid names if none is near and they are few.
const char *suggestion_hint(Suggestion *suggestion);
