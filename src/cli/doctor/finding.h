// What `myxo doctor` looks at, and how it says so.
#pragma once

#include "cli/options.h"
#include "nodes/registry.h"

typedef struct {
    const Options *options;
    Registry *registry;
    Instrument *instrument;
    const char *subject; // of the findings that follow
    int problems;
} Checkup;

// A note is worth knowing, and no reason not to play.
typedef enum { FINDING_OK, FINDING_NOTE, FINDING_PROBLEM } Severity;

// `advice` says what to do about it, and may be NULL.
void finding(Checkup *checkup, Severity severity, const char *advice, const char *format, ...)
    PRINTF_LIKE(4);

Reason port_advice(void);

void examine_files(Checkup *checkup);
void examine_folders(Checkup *checkup);
void examine_displays(Checkup *checkup);
void examine_gpu(Checkup *checkup);
void examine_sound(Checkup *checkup);
void examine_media(Checkup *checkup);
void examine_midi(Checkup *checkup);
void examine_link(Checkup *checkup);
void examine_lights(Checkup *checkup);
void examine_ports(Checkup *checkup);
