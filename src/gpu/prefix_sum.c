#include "gpu/prefix_sum.h"

#include "base/maths.h"

const ProgramSpec PREFIX_SUM_PROGRAM = {.compute = "lib/prefix_sum.comp"};

enum { RUN = 64 }; // as in the shader

GLuint prefix_sum_buffer(Scope *scope, int count) {
    size_t entries = (size_t)count;
    do {
        count = divide_up(count, RUN);
        entries += (size_t)count;
    } while (count > 1);
    return scope_buffer(scope, entries * sizeof(GLuint), NULL);
}

static void run_over(Pass pass, int first, int count, bool is_totalling) {
    pass_int(pass, "first", first);
    pass_int(pass, "count", count);
    pass_int(pass, "is_totalling", is_totalling);
    pass_dispatch(pass, (Size){divide_up(count, RUN), 1});
}

// Totals each run, sums those totals in the same way, and spreads them back over the runs.
static void sum_stretch(Pass pass, int first, int count) {
    if (count > RUN) {
        run_over(pass, first, count, true);
        sum_stretch(pass, first + count, divide_up(count, RUN));
    }
    run_over(pass, first, count, false);
}

void prefix_sum(const Program *program, GLuint buffer, int count) {
    Pass pass = pass_begin(program);
    bind_storage(0, buffer);
    sum_stretch(pass, 0, count);
}
