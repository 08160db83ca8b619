#include "bench/case.h"

const BenchCase *const BENCH_CASES[] = {&PHYSARUM_4M_CASE,    &PARTICLES_100K_CASE,
                                        &SWARM_75K_CASE,      &BOIDS_50K_CASE,
                                        &ISOSURFACE_128_CASE, &COMPOSITE_CASE,
                                        &FRAME_CPU_CASE,      &SHADER_RELOAD_CASE,
                                        &PANEL_CLOSED_CASE,   &PANEL_OPEN_CASE,
                                        &CLIP_DECODE_CASE,    &OUTPUTS_CASE,
                                        &WORLD_CASE,          NULL};
