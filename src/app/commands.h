// One function, in a file of its own, for each command. Each gives the exit status.
#pragma once

#include "app/options.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_WRONG_CALL };

int command_play(const Options *options);
int command_render(const Options *options);
int command_check(const Options *options);
int command_list(const Options *options);
int command_analyze(const Options *options);
int command_bench(const Options *options);

// Both print the message and give the status.
int wrong_call(const char *message);
int failure(const Reason *reason);
