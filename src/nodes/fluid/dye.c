#include "nodes/fluid/dye.h"

#include <cglm/cglm.h>
#include <string.h>

#include "base/maths.h"
#include "nodes/fluid/splats.h"

// How firmly colours that the palette lacks, such as another layer's, stay as they are.
static const float STIFFNESS = 0.02f;

// At full strength, as in fluid/splat.vert.
static void ink_color(const Palette *palette, int sample, float color[3]) {
    palette_color(palette, mix(DARKEST_INK, LIGHTEST_INK, (float)sample / (DYE_SAMPLES - 1)),
                  color);
    glm_vec3_divs(color, sqrtf(fmaxf(glm_vec3_max(color), 0.01f)), color);
}

void dye_settle(Dye *dye, const Palette *palette) {
    for (int i = 0; i < DYE_SAMPLES; i++) {
        ink_color(palette, i, dye->laid[i]);
    }
    memcpy(dye->change, GLM_MAT4_IDENTITY, sizeof dye->change);
    dye->has_changed = false;
}

// By least squares.
void dye_fit(Dye *dye, const Palette *palette) {
    mat3 old_by_old = {{STIFFNESS}, {0, STIFFNESS}, {0, 0, STIFFNESS}};
    mat3 new_by_old = {{STIFFNESS}, {0, STIFFNESS}, {0, 0, STIFFNESS}};
    for (int i = 0; i < DYE_SAMPLES; i++) {
        vec3 wanted;
        ink_color(palette, i, wanted);
        for (int column = 0; column < 3; column++) {
            glm_vec3_muladds(dye->laid[i], dye->laid[i][column], old_by_old[column]);
            glm_vec3_muladds(wanted, dye->laid[i][column], new_by_old[column]);
        }
    }
    mat3 inverse;
    mat3 change;
    glm_mat3_inv(old_by_old, inverse);
    glm_mat3_mul(new_by_old, inverse, change);
    for (int column = 0; column < 3; column++) {
        glm_vec3_copy(change[column], dye->change[column]);
    }
    dye->has_changed = true;
}
