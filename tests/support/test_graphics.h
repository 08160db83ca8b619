// Offscreen graphics for a test or a tool, which SIGTERM and Ctrl+C still end.
#pragma once

#include "live/graphics.h"

Graphics *test_graphics_open(Reason *reason);
