#include "gpu/prefix_sum.h"

const ProgramSpec PREFIX_SUM_PROGRAM = {.compute = "lib/prefix_sum.comp"};

void prefix_sum(const Program *program, GLuint buffer, int count) {
    Pass pass = pass_begin(program);
    pass_uint(pass, "entry_count", (unsigned)count);
    bind_storage(0, buffer);
    pass_dispatch(pass, (Size){1, 1});
}
