#include "nodes/fluid/pressure.h"

enum { DIVERGE, RELAX, SOLVE, COARSEN, REFINE, PROJECT };
const ProgramSpec PRESSURE_PASSES[] = {
    [DIVERGE] = {.compute = "fluid/diverge.comp"},
    [RELAX] = {.compute = "fluid/relax.comp"},
    [SOLVE] = {.compute = "fluid/relax.comp", .defines = {"SOLVE"}},
    [COARSEN] = {.compute = "fluid/coarsen.comp"},
    [REFINE] = {.compute = "fluid/refine.comp"},
    [PROJECT] = {.compute = "fluid/project.comp"},
};

enum { SWEEPS = 2 };

void pressure_init(Pressure *pressure, Node *node, Size grid) {
    for (bool can_halve = true; can_halve && pressure->level_count < PRESSURE_MOST_LEVELS;) {
        pressure->pressures[pressure->level_count] = scope_texture(&node->scope, GL_R32F, grid);
        pressure->sources[pressure->level_count++] = scope_texture(&node->scope, GL_R32F, grid);
        can_halve = grid.width % 2 == 0 && grid.height % 2 == 0 && size_area(grid) > 200;
        grid = (Size){grid.width / 2, grid.height / 2};
    }
}

static Pass begin(const Pressure *pressure, const Node *node, int program, int level) {
    Pass pass = node_pass(node, &PRESSURE_PASSES[program]);
    pass_size(pass, "grid", pressure->pressures[level].size);
    pass_float(pass, "mirror", node_number(node, "walls") != 0 ? 1 : -1);
    bind_image(0, &pressure->pressures[level], GL_READ_WRITE);
    bind_image(1, &pressure->sources[level], GL_READ_WRITE);
    return pass;
}

static void relax(const Pressure *pressure, const Node *node, int level) {
    Size grid = pressure->pressures[level].size;
    Pass pass = begin(pressure, node, RELAX, level);
    for (int half = 0; half < 2 * SWEEPS; half++) {
        pass_int(pass, "parity", half % 2);
        pass_dispatch(pass, (Size){grid.width / 2, grid.height});
    }
}

static void cycle(const Pressure *pressure, const Node *node, int level) {
    if (level == pressure->level_count - 1) {
        pass_dispatch(begin(pressure, node, SOLVE, level), (Size){1, 1});
        return;
    }
    relax(pressure, node, level);
    Pass pass = begin(pressure, node, COARSEN, level);
    bind_image(2, &pressure->pressures[level + 1], GL_WRITE_ONLY);
    bind_image(3, &pressure->sources[level + 1], GL_WRITE_ONLY);
    pass_dispatch(pass, pressure->pressures[level + 1].size);

    cycle(pressure, node, level + 1);

    pass = begin(pressure, node, REFINE, level);
    bind_sampler(0, &pressure->pressures[level + 1]);
    pass_dispatch(pass, pressure->pressures[level].size);
    relax(pressure, node, level);
}

void pressure_project(const Pressure *pressure, const Node *node, const Texture *given,
                      const Texture *result) {
    Pass pass = begin(pressure, node, DIVERGE, 0);
    bind_image(2, given, GL_READ_ONLY);
    pass_dispatch(pass, pressure->pressures[0].size);

    cycle(pressure, node, 0);

    pass = begin(pressure, node, PROJECT, 0);
    bind_image(2, given, GL_READ_ONLY);
    bind_image(3, result, GL_WRITE_ONLY);
    bind_image(4, &node->flow, GL_WRITE_ONLY);
    pass_dispatch(pass, result->size);
}
