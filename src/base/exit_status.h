// How a command ends.
#pragma once

#include "base/problems.h"

enum { EXIT_OK, EXIT_FAILED, EXIT_WRONG_CALL };

// Both print the message and give the status.
int wrong_call(const char *message);
int failure(const Reason *reason);
