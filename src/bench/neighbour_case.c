#include "bench/neighbour_case.h"

#include "render/knob_block.h"

bool neighbour_case_init(NeighbourCase *run, const NodeClass *class, int count,
                         const ProgramSpec *all_pairs, BenchTools bench, Problems *problems) {
    run->count = count;
    run->slices = bench.slices;
    run->scratch = memory_zeroed((size_t)count, sizeof *run->scratch);
    subject_init(&run->small, class, bench.programs, problems);
    subject_init(&run->large, class, bench.programs, problems);
    subject_set(&run->small, "count", (float)count / 10);
    subject_set(&run->large, "count", (float)count);
    char *declarations = knob_block_declare(class->spec.params);
    run->all_pairs = programs_add(bench.programs, all_pairs, declarations, problems);
    free(declarations);
    run->results = scope_buffer(bench.scope, (size_t)count * sizeof(float[2][4]), NULL);
    return bench_check_scope(bench.scope, problems);
}

void neighbour_case_run_all_pairs(NeighbourCase *run, Pass pass) {
    run->slice += 7; // strides through all the species
    pass_int(pass, "first", run->slice % run->slices * (run->count / run->slices));
    bind_uniforms(0, run->large.instance->node.knob_buffer);
    bind_storage(5, run->results);
    pass_dispatch(pass, (Size){run->count / run->slices, 1});
}

void neighbour_case_describe(TextBuilder *facts, double neighbours, double neighbours_at_a_tenth) {
    text_append(facts, ", %.0f neighbours each (%.0f at a tenth)", neighbours,
                neighbours_at_a_tenth);
}

void neighbour_case_step(void *state) {
    subject_step(&((NeighbourCase *)state)->large);
}

void neighbour_case_step_tenth(void *state) {
    subject_step(&((NeighbourCase *)state)->small);
}

void neighbour_case_stop(void *state) {
    NeighbourCase *run = state;
    subject_free(&run->small);
    subject_free(&run->large);
    free(run->scratch);
}
