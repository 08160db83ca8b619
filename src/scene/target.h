// What an address names, and the one way to read and set it, whoever asks.
#pragma once

#include "scene/knobs.h"

// Who waits for the reply to a command. Nobody does if `client` is 0.
typedef struct {
    uint32_t client;
    uint32_t number;
} Ticket;

// One wish to change something, and what came of it.
typedef struct {
    double time;       // of its arrival
    bool is_automatic; // a route's or a track's, and not a hand's
    Ticket ticket;     // whoever will reply later takes it
    Reason note;       // what was done, or why it was refused
    Reason failure; // why a part that was not refused came to nothing, as an undo may; else empty
} Command;

// Where a row that picks from a list stands. `place` counts from 0, and is -1 outside the list.
typedef struct {
    int place;
    int count;
} ListPlace;

typedef enum { LAMP_BY_VALUE, LAMP_OFF, LAMP_READY, LAMP_ON } Lamp;

typedef struct Target Target;

// What a group of parameters does beyond holding values. Every part is optional.
typedef struct {
    unsigned flags; // of all its rows
    // Refuses a value before anything has happened.
    bool (*check)(const Target *target, const ParamValue *value, Reason *reason);
    // Acts on a trigger at once, so that two in one frame both count.
    void (*fire)(const Target *target);
    // Acts in place of storing a value, and on a trigger if there is no `fire`.
    bool (*apply)(const Target *target, const ParamValue *value, Command *command);
    // True for a row that takes a name from a list, or a place in it from 1.
    bool (*find_place)(const Target *target, ListPlace *place);
    // Adds the names that a row takes, and gives true, unless they are the set's scenes.
    bool (*list_names)(const Target *target, TextList *names);
    // What the light shows on a button that sends `value`, which may be NULL.
    Lamp (*lamp)(const Target *target, const char *value);
} Behaviour;

// Is told of each value that a hand sets.
typedef struct {
    void *context;
    void (*notice)(void *context, const Target *target);
} HandObserver;

struct Target {
    KnobRef ref;
    const Behaviour *behaviour;
    void *context;       // of its group
    bool is_norm;        // the address ends in /norm
    int deck;            // that it lies in, from 1; else 0
    const char *address; // as matched; valid during the visit
    const struct Addresses *addresses;
    HandObserver observer;
};

// A value, as the reply to a "?" or as news.
typedef struct {
    Sender peer; // who asked; or who caused the news, and so is not told
    const char *address;
    float numbers[PARAM_MOST_PARTS];
    int number_count;
    bool is_whole;
    const char *text; // if there are no numbers
} Answer;

// Those of its row and of its group.
unsigned target_flags(const Target *target);
bool target_find_place(const Target *target, ListPlace *place);
int target_part_count(const Target *target);

// The base value of one of the target's parts, in real units or along the travel.
float target_number(const Target *target, int part);
float target_travel(const Target *target, int part);

// True if the base value is the one that the text gives.
bool target_holds_text(const Target *target, const char *text);

// Both borrow the value's text.
Answer answer_of(const char *address, const Param *param, const ParamValue *value);
Answer target_answer(const Target *target);

// The address without /selected, which may later mean another deck.
void target_fixed_address(const Target *target, char *address, size_t size);

// Each is false, with the reason in the command's note, if the value is refused. The first two take
// as many numbers as the target has parts. A text is as a user would type it.
bool target_set_numbers(const Target *target, const float *numbers, Command *command);
bool target_set_travel(const Target *target, const float *travel, Command *command);
bool target_set_text(const Target *target, const char *text, Command *command);

// As the second if the address ends in /norm, and else as the first.
bool target_set_parts(const Target *target, const float *parts, Command *command);

// Puts back a base value that was read from the same parameter earlier.
void target_restore(const Target *target, const ParamValue *value);
