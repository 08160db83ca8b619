// A show for tests to play, with the real nodes' tables and no GL.
#pragma once

#include "engine/instrument.h"
#include "nodes/registry.h"
#include "support/testing.h"

#define MOULD "layers: {m: {chain: {physarum: {}}}}\n"

// One for the whole test program.
Registry *test_registry(void);
NodeSpecs test_nodes(void);

FileText text_of(const char *text);

// The set is the scenes given, named a, b, c...; deck 1 has the first. The list ends in NULL.
Show *test_show(const char *scene, ...);

// With no scenes. `free_show` frees either kind.
Show *empty_show(void);
void free_show(Show *show);
Instrument *instrument_of(const Show *show);

// The first is false, with a reason, if the message is refused. The others are false if nothing
// binds the control, or the message as one.
bool deliver(Show *show, const Message *message, Reason *reason);
bool play_control(Show *show, const Control *control);
bool send_foreign(Show *show, const Message *message);

// As the only event of a frame that runs no tick.
void send_event(Show *show, Event event);

void load_mapping(Show *show, const char *name, MappingOrigin origin, const char *text);

// As --set would. The first asserts success; the second asserts failure and gives the reason.
void set(Show *show, const char *address, const char *value);
const char *refusal(Show *show, const char *address, const char *value);

// The base value's text.
const char *words(const Show *show, const char *address);

// Of the first part that the address names.
float base(Show *show, const char *address);
float effective(Show *show, const char *address);

void run_ticks(Show *show, int count);
void run_ticks_hearing(Show *show, int count, Feature feature, float value);

// Three bytes from a device; the second is from "Pad MIDI 1".
void midi_from(Show *show, const char *device, int status, int first, int second);
void midi(Show *show, int status, int first, int second);
