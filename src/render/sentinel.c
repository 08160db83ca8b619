#include "render/sentinel.h"

// The findings are read at a fixed tick, long after they have arrived, so that runs repeat.
enum { TICKS_A_ROUND = 60, READING_TICK = 20, FIELD_SAMPLES = 64 * 64 };

static const ProgramSpec INSPECT = {.compute = "render/sentinel.comp"};

const NodeClass SENTINEL_SHADERS = {.programs = PROGRAMS(ONE(INSPECT))};

bool sentinel_init(Sentinel *sentinel, const Program *const *programs) {
    *sentinel = (Sentinel){.program = programs[0]};
    sentinel->findings = scope_buffer(&sentinel->scope, sizeof sentinel->ids, NULL);
    return !sentinel->scope.failed;
}

void sentinel_free(Sentinel *sentinel) {
    readback_free(&sentinel->readback);
    scope_free(&sentinel->scope);
}

static void inspect(void *context, uint32_t id, const Node *node) {
    Sentinel *sentinel = context;
    if (!node->class->organs || sentinel->count == MOST_WATCHED) {
        return;
    }
    Organ organs[MOST_ORGANS] = {0};
    node->class->organs(node, organs);
    Pass pass = pass_begin(sentinel->program);
    pass_int(pass, "slot", sentinel->count);
    sentinel->ids[sentinel->count++] = id;
    bind_storage(0, sentinel->findings);
    for (Organ *organ = organs; organ < organs + MOST_ORGANS; organ++) {
        if (organ->field.id || organ->agents) {
            pass_int(pass, "agent_count", organ->count);
            bind_sampler_or_black(0, &organ->field);
            bind_storage(1, organ->agents ? organ->agents : sentinel->findings);
            pass_dispatch(pass, (Size){organ->agents ? organ->count : FIELD_SAMPLES, 1});
        }
    }
}

void sentinel_watch(Sentinel *sentinel, Troupe *troupe) {
    int64_t tick = troupe->senses.tick % TICKS_A_ROUND;
    if (tick == 0) {
        sentinel->count = 0;
        buffer_clear(sentinel->findings);
        troupe_visit(troupe, inspect, sentinel);
        readback_buffer(&sentinel->readback, sentinel->findings, sizeof sentinel->ids);
    } else if (tick == READING_TICK && sentinel->readback.fence) {
        uint32_t is_spoilt[MOST_WATCHED];
        readback_take(&sentinel->readback, is_spoilt);
        for (int i = 0; i < sentinel->count; i++) {
            if (is_spoilt[i]) {
                troupe_start_over(troupe, sentinel->ids[i]);
            }
        }
    }
}
