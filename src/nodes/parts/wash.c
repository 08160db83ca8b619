#include "nodes/parts/wash.h"

#include <math.h>
#include <string.h>

const ProgramSpec WASH_PROGRAM = {.compute = "wash/wash.comp"};

void wash_init(Wash *wash, Node *node) {
    wash->hues = scope_upload_texture(&node->scope, GL_RGBA16F, (Size){BRAND_STEPS, 1});
}

void wash_follow(Wash *wash, const Node *node) {
    if (brand_colors_follow(&wash->brand, node)) {
        float hues[BRAND_STEPS][4] = {0};
        for (int i = 0; i < BRAND_STEPS; i++) {
            memcpy(hues[i], wash->brand.hues[i], sizeof wash->brand.hues[i]);
        }
        texture_write(&wash->hues, GL_FLOAT, hues);
    }
}

void wash_picture(const Wash *wash, const Node *node, const Texture *picture, float brightness,
                  float highlight) {
    if (wash->brand.amount > 0) {
        Pass pass = node_pass(node, &WASH_PROGRAM);
        pass_float(pass, "amount", wash->brand.amount);
        pass_float(pass, "top", fmaxf(brightness, 1e-3f) * highlight);
        pass_float(pass, "white", fmaxf(brightness, 1));
        bind_sampler(0, &wash->hues);
        bind_image(0, picture, GL_READ_WRITE);
        pass_dispatch(pass, picture->size);
    }
}
