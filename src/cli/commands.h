// One function, in a file of its own, for each command. Each gives the exit status.
#pragma once

#include "cli/options.h"
#include "live/shared_state.h"
#include "nodes/registry.h"

enum { EXIT_OK, EXIT_FAILED, EXIT_WRONG_CALL };

int command_play(const Options *options, SharedState *shared);
int command_render(const Options *options, Registry *registry);
int command_check(const Options *options, Registry *registry);
int command_list(const Options *options, Registry *registry);
int command_analyze(const Options *options, Registry *registry);
int command_profile(const Options *options, Registry *registry);
int command_bench(const Options *options, Registry *registry);
int command_doctor(const Options *options, Registry *registry);

// Both print the message and give the status.
int wrong_call(const char *message);
int failure(const Reason *reason);
