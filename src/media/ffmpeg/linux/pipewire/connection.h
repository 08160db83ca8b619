// A job's connection to PipeWire. The job fails if the server is not there, goes or freezes.
// Listeners run on a thread of PipeWire's, which holds the loop's lock meanwhile.
#pragma once

#include <pipewire/pipewire.h>

// A node that gives pictures.
typedef struct {
    uint32_t id;
    const char *name;
    bool is_camera;
} VideoSource;

typedef struct {
    struct pw_thread_loop *loop;
    struct pw_core *core;
    struct spa_hook listener;
    int answered; // the last question that the server has
    int silent_seconds;
    bool is_strict; // an error of any of our objects ends the job, too
} Connection;

// It leaves the loop locked. The Connection must not move.
void connection_open(Connection *connection);

// Waits until the server has dealt with all that was sent, and we with its answers.
void connection_catch_up(Connection *connection);

// For each that there is now. A source's name lasts only for the call.
void connection_each_source(Connection *connection, void (*take)(void *context, VideoSource source),
                            void *context);
