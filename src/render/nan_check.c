#include "render/nan_check.h"

// The findings are read at a fixed tick, long after they have arrived, so that runs repeat.
enum { TICKS_A_ROUND = 60, READING_TICK = 20, FIELD_SAMPLES = 64 * 64 };

static const ProgramSpec INSPECT = {.compute = "render/nan_check.comp"};

const NodeClass NAN_CHECK_SHADERS = {.programs = PROGRAMS(ONE(INSPECT))};

bool nan_check_init(NanCheck *nan_check, const Program *const *programs) {
    *nan_check = (NanCheck){.program = programs[0]};
    nan_check->findings = scope_buffer(&nan_check->scope, sizeof nan_check->ids, NULL);
    return !nan_check->scope.failed;
}

void nan_check_free(NanCheck *nan_check) {
    readback_free(&nan_check->readback);
    scope_free(&nan_check->scope);
}

static void inspect(void *context, uint32_t id, const Node *node) {
    NanCheck *nan_check = context;
    if (!node->class->state_buffers || nan_check->count == MOST_WATCHED) {
        return;
    }
    StateBuffer state_buffers[MOST_STATE_BUFFERS] = {0};
    node->class->state_buffers(node, state_buffers);
    Pass pass = pass_begin(nan_check->program);
    pass_int(pass, "slot", nan_check->count);
    nan_check->ids[nan_check->count++] = id;
    bind_storage(0, nan_check->findings);
    for (StateBuffer *buffer = state_buffers; buffer < state_buffers + MOST_STATE_BUFFERS;
         buffer++) {
        if (buffer->field.id || buffer->agents) {
            pass_int(pass, "agent_count", buffer->count);
            bind_sampler_or_black(0, &buffer->field);
            bind_storage(1, buffer->agents ? buffer->agents : nan_check->findings);
            pass_dispatch(pass, (Size){buffer->agents ? buffer->count : FIELD_SAMPLES, 1});
        }
    }
}

void nan_check_watch(NanCheck *nan_check, Instances *instances) {
    int64_t tick = instances->signals.tick % TICKS_A_ROUND;
    if (tick == 0) {
        nan_check->count = 0;
        buffer_clear(nan_check->findings);
        instances_visit(instances, inspect, nan_check);
        readback_buffer(&nan_check->readback, nan_check->findings, sizeof nan_check->ids);
    } else if (tick == READING_TICK && nan_check->readback.fence) {
        uint32_t is_spoilt[MOST_WATCHED];
        readback_take(&nan_check->readback, is_spoilt);
        for (int i = 0; i < nan_check->count; i++) {
            if (is_spoilt[i]) {
                instances_start_over(instances, nan_check->ids[i]);
            }
        }
    }
}
