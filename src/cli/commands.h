// One function, in a file of its own, for each command. Each gives the exit status.
#pragma once

#include "base/exit_status.h"
#include "cli/options.h"
#include "live/shared_state.h"
#include "nodes/registry.h"

int command_play(const Options *options, SharedState *shared);
int command_render(const Options *options, Registry *registry);
int command_check(const Options *options, Registry *registry);
int command_list(const Options *options, Registry *registry);
int command_analyze(const Options *options, Registry *registry);
int command_profile(const Options *options, Registry *registry);
int command_bench(const Options *options, Registry *registry);
int command_doctor(const Options *options, Registry *registry);
