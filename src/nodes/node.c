#include "nodes/node.h"

#include <math.h>
#include <string.h>

#include "base/log.h"

const ParamValue *node_value(const Node *node, const char *name) {
    ParamTable table = node->class->spec.params;
    for (int i = 0; i < table.count; i++) {
        if (table.rows[i].name[0] == name[0] && strcmp(table.rows[i].name, name) == 0) {
            return &node->values[i];
        }
    }
    log_line("%s has no parameter %s", node->class->spec.name, name);
    abort();
}

float node_number(const Node *node, const char *name) {
    return node_value(node, name)->part[0];
}

const NodeInput *node_input(const Node *node, const char *name) {
    const NodeInput *input = &node->inputs[node_value(node, name) - node->values];
    return input->texture.id ? input : NULL;
}

void node_bind_input(const Node *node, const char *name, int binding) {
    const NodeInput *input = node_input(node, name);
    bind_sampler_or_black(binding, input ? &input->texture : NULL);
}

const ParamValue *node_member(const Node *node, const char *family, int index) {
    char name[64];
    text_put(name, sizeof name, "%s_%d", family, index + 1);
    return node_value(node, name);
}

const ProgramSpec *node_class_program(const NodeClass *class, int index) {
    const ProgramGroup *group = class->programs;
    for (; group && group->specs && index >= group->count; group++) {
        index -= group->count;
    }
    return group && group->specs ? &group->specs[index] : NULL;
}

const Program *node_program(const Node *node, const ProgramSpec *spec) {
    const ProgramSpec *listed = NULL;
    for (int i = 0; (listed = node_class_program(node->class, i)); i++) {
        if (listed == spec) {
            return node->programs[i];
        }
    }
    log_line("%s uses a program that it does not list", node->class->spec.name);
    abort();
}

int node_thinned_count(const Node *node, int fewest) {
    float count = node_number(node, "count");
    return (int)fmaxf(count * node->canvas.density, fminf(count, (float)fewest));
}

float node_slow_behind(const Node *node, const NodeFrame *frame) {
    return node->speed == 1 ? 0 : frame->ticks_behind;
}

Pass node_pass(const Node *node, const ProgramSpec *spec) {
    Pass pass = pass_begin(node_program(node, spec));
    pass_uint(pass, "seed", node->seed);
    bind_uniforms(0, node->knob_buffer);
    return pass;
}

void node_prefix_sum(const Node *node, GLuint buffer, int count) {
    prefix_sum(node_program(node, &PREFIX_SUM_PROGRAM), buffer, count);
}
