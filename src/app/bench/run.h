// A whole show that a benchmark plays, a frame at a time.
#pragma once

#include "app/unseen.h"

// Deck 1 opens on the first of `scenes`, deck 2 on the second, and so on. False, with a problem, on
// failure; call `bench_run_stop` whatever it gives.
bool bench_run_start(Unseen *run, Registry *registry, const TextList *scenes, Size frame,
                     Problems *problems);
void bench_run_stop(Unseen *run);
