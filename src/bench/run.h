// A whole show that a benchmark plays, a frame at a time.
#pragma once

#include "engine/offscreen_show.h"

// Deck 1 opens on the first of `scenes`, deck 2 on the second, and so on. False, with a problem, on
// failure; call `bench_run_stop` whatever it gives.
bool bench_run_start(OffscreenShow *run, Registry *registry, const TextList *scenes, Size frame,
                     Problems *problems);
void bench_run_stop(OffscreenShow *run);
