#include "render/master.h"

#include <cglm/cglm.h>

#include "base/maths.h"
#include "param/value_text.h"
#include "show/mixer.h"
#include "show/projector.h"

// An adjusted projector and an overlay have programs of their own, so that the others pay nothing.
enum { ADJUSTED = 1, COVERED = 2, PRESENT = 0, PROBE = 4, LIMIT = 8, PACK };
static const ProgramSpec PASSES[] = {
    [PRESENT] = {.fragment = "master/present.frag"},
    {.fragment = "master/present.frag", .defines = {"ADJUSTED"}},
    {.fragment = "master/present.frag", .defines = {"COVERED"}},
    {.fragment = "master/present.frag", .defines = {"ADJUSTED", "COVERED"}},
    [PROBE] = {.fragment = "master/probe.frag"},
    {.fragment = "master/probe.frag", .defines = {"ADJUSTED"}},
    {.fragment = "master/probe.frag", .defines = {"COVERED"}},
    {.fragment = "master/probe.frag", .defines = {"ADJUSTED", "COVERED"}},
    [LIMIT] = {.compute = "master/limit.comp"},
    [PACK] = {.fragment = "master/pack.frag"},
};

const NodeClass MASTER_SHADERS = {
    .programs = PROGRAMS(ALL_OF(PASSES)),
};

static const Size CELLS = {48, 27};
enum { PROBE_BYTES = 144, VERDICT_BINDING = 1 };

// As in master/limit.comp.
typedef struct {
    float dimming;
    float paling;
    float its_own[2];
} FlashVerdict;

bool master_init(Master *master, const Program *const *programs) {
    *master = (Master){.programs = programs};
    Size both_tracks = {CELLS.width, 2 * CELLS.height};
    master->lights = scope_texture(&master->scope, GL_RGBA32F, both_tracks);
    master->probes =
        scope_buffer(&master->scope, (size_t)size_area(both_tracks) * PROBE_BYTES, NULL);
    master->verdict = scope_buffer(&master->scope, sizeof(FlashVerdict), &(FlashVerdict){0});
    if (!master->scope.failed) {
        buffer_clear(master->probes);
    }
    return !master->scope.failed;
}

void master_free(Master *master) {
    readback_free(&master->readback);
    scope_free(&master->scope);
}

static Pass begin(const Master *master, int program, MasterKnobs knobs, FinalPicture final) {
    const Knobs *projector = knobs.projector;
    bool is_lit = knobs_base(knobs.master, MASTER_BLACKOUT) == 0;
    float black_level = is_lit ? knobs_base(projector, PROJECTOR_BLACK_LEVEL) : 0;
    Pass pass =
        pass_begin(master->programs[program + (final_picture_is_covered(final) ? COVERED : 0)]);
    final_picture_send(final, pass);
    bind_uniforms(VERDICT_BINDING, master->verdict);
    pass_int(pass, "is_test_card", is_lit && knobs_base(projector, PROJECTOR_TEST_CARD) != 0);
    pass_float(pass, "gamma", knobs_base(projector, PROJECTOR_GAMMA));
    pass_float(pass, "black_level", copysignf(color_to_linear(fabsf(black_level)), black_level));
    pass_float(pass, "aspect", size_aspect(final.picture->size));
    return pass;
}

static void limit_flashes(Master *master, Pass probe, float seconds) {
    pass_size(probe, "cells", CELLS);
    cover(&master->lights);

    Pass pass = pass_begin(master->programs[LIMIT]);
    pass_float(pass, "seconds", seconds);
    bind_sampler(0, &master->lights);
    bind_storage(0, master->probes);
    bind_storage(1, master->verdict);
    pass_dispatch(pass, (Size){1, 1});

    if (readback_has_arrived(&master->readback)) {
        FlashVerdict verdict;
        readback_take(&master->readback, &verdict);
        master->limiting = fmaxf(1 - exp2f(-verdict.dimming), verdict.paling);
    }
    if (!master->readback.fence) {
        readback_buffer(&master->readback, master->verdict, sizeof(FlashVerdict));
    }
}

static void send_shape(Pass pass, const Knobs *projector) {
    mat3 homography;
    mat4 to_picture = GLM_MAT4_IDENTITY_INIT;
    projector_homography(projector, homography);
    glm_mat3_inv(homography, homography);
    glm_mat4_ins3(homography, to_picture);
    pass_floats(pass, "to_picture", to_picture[0], 16);
    float masks[4];
    for (int side = 0; side < 4; side++) {
        masks[side] = knobs_base(projector, PROJECTOR_FIRST_MASK + side);
    }
    pass_floats(pass, "masks", masks, 4);
    pass_float(pass, "softness", knobs_base(projector, PROJECTOR_SOFTNESS));
}

void master_draw_wall(const Master *master, MasterKnobs knobs, FinalPicture final,
                      const Texture *wall) {
    int adjusted = projector_is_adjusted(knobs.projector) ? ADJUSTED : 0;
    Pass pass = begin(master, PRESENT + adjusted, knobs, final);
    pass_float(pass, "aspect", size_aspect(wall->size));
    send_shape(pass, knobs.projector);
    cover(wall);
}

void master_present(Master *master, MasterKnobs knobs, FinalPicture final, float seconds,
                    Outputs outputs) {
    int adjusted = projector_is_adjusted(knobs.projector) ? ADJUSTED : 0;
    if (knobs_base(knobs.master, MASTER_FLASH_LIMIT) != 0) {
        limit_flashes(master, begin(master, PROBE + adjusted, knobs, final), seconds);
    } else {
        buffer_clear(master->verdict);
        master->limiting = 0;
    }
    if (outputs.clean) {
        begin(master, PRESENT, knobs, final);
        cover(outputs.clean);
    }
    if (outputs.wall) {
        master_draw_wall(master, knobs, final, outputs.wall);
    }
}

void master_pack(const Master *master, const Texture *clean, const Texture *planes) {
    pass_int(pass_begin(master->programs[PACK]), "rows", planes->size.height / 3 * 2);
    bind_sampler(0, clean);
    cover(planes);
}
