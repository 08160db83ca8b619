#include "app/bench/all_pairs.h"

#include "render/knob_block.h"

bool all_pairs_init(AllPairs *pairs, const Contestant *contestant, const ProgramSpec *spec,
                    Programs *programs, Problems *problems) {
    const Knobs *knobs = &contestant->knobs;
    char *declarations = knob_block_declare(knobs->table);
    pairs->program = programs_add(programs, spec, declarations, problems);
    free(declarations);
    pairs->count = (int)knobs_value(knobs, param_find(knobs->table, "count"));
    pairs->results = scope_buffer(&pairs->scope, (size_t)pairs->count * sizeof(float[2][4]), NULL);
    return bench_check_scope(&pairs->scope, problems);
}

void all_pairs_run(AllPairs *pairs, Pass pass, int slices) {
    pairs->slice += 7; // strides through all the species
    pass_int(pass, "first", pairs->slice % slices * (pairs->count / slices));
    bind_storage(5, pairs->results);
    pass_dispatch(pass, (Size){pairs->count / slices, 1});
}
