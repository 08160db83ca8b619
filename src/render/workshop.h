// The compiled kits, made when they are first asked for. At first that is done on the spot, which
// suits an offline render. Once it has a second context, a thread does it and no frame waits.
#pragma once

#include "nodes/registry.h"
#include "render/instance.h"

typedef struct Workshop Workshop;

Workshop *workshop_create(Registry *registry, Problems *problems);
void workshop_destroy(Workshop *workshop);

// The thread also runs each kit once at that density, where the driver can bear it.
void workshop_start_thread(Workshop *workshop, SecondContext context, float density);
// For a replay: jobs wait as they did for the thread, and are done when they are collected.
void workshop_defer(Workshop *workshop);

// NULL while it is being built, and if that failed, which is reported once.
const NodeKit *workshop_kit(Workshop *workshop, const NodeClass *class);
// Asks for the kit, and says whether it is still being built.
bool workshop_is_building(Workshop *workshop, const NodeClass *class);
int workshop_failures(const Workshop *workshop);
// Jobs that have not yet been collected, and how many of them cannot be yet.
int workshop_jobs(const Workshop *workshop);
int workshop_backlog(const Workshop *workshop);

// Rebuilds what a saved file is part of. With any problem, the old kits play on.
void workshop_reload(Workshop *workshop, const char *path, const char *text);

// Takes in one finished job. Gives the spec of an ISF shader that has a new reading, else NULL.
const NodeSpec *workshop_collect(Workshop *workshop);

// Frees the kits of outdated readings, but for those that `is_in_use` claims.
void workshop_sweep(Workshop *workshop, bool (*is_in_use)(void *context, const NodeKit *kit),
                    void *context);

const ShaderSources *workshop_sources(const Workshop *workshop);
