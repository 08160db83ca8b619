#include "bench/crowds.h"

#include "render/knob_block.h"

bool crowds_init(Crowds *crowds, const NodeClass *class, int count, const ProgramSpec *all_pairs,
                 Programs *programs, Problems *problems) {
    crowds->count = count;
    crowds->scratch = memory_zeroed((size_t)count, sizeof *crowds->scratch);
    subject_init(&crowds->small, class, programs, problems);
    subject_init(&crowds->large, class, programs, problems);
    subject_set(&crowds->small, "count", (float)count / 10);
    subject_set(&crowds->large, "count", (float)count);
    char *declarations = knob_block_declare(class->spec.params);
    crowds->all_pairs = programs_add(programs, all_pairs, declarations, problems);
    free(declarations);
    crowds->results = scope_buffer(&crowds->scope, (size_t)count * sizeof(float[2][4]), NULL);
    return bench_check_scope(&crowds->scope, problems);
}

void crowds_run_all_pairs(Crowds *crowds, Pass pass, int slices) {
    crowds->slice += 7; // strides through all the species
    pass_int(pass, "first", crowds->slice % slices * (crowds->count / slices));
    bind_uniforms(0, crowds->large.instance->node.knob_buffer);
    bind_storage(5, crowds->results);
    pass_dispatch(pass, (Size){crowds->count / slices, 1});
}

void crowds_describe(TextBuilder *facts, double neighbours, double neighbours_at_a_tenth) {
    text_append(facts, ", %.0f neighbours each (%.0f at a tenth)", neighbours,
                neighbours_at_a_tenth);
}

void crowds_step(void *state) {
    subject_step(&((Crowds *)state)->large);
}

void crowds_step_tenth(void *state) {
    subject_step(&((Crowds *)state)->small);
}

void crowds_stop(void *state) {
    Crowds *crowds = state;
    subject_free(&crowds->small);
    subject_free(&crowds->large);
    scope_free(&crowds->scope);
    free(crowds->scratch);
}
