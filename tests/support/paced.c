#include "support/paced.h"

#include "support/stage.h"

static void paint_hills(Specimen *specimen) {
    Size size = specimen->input.size;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            float height = 0.3f + 0.3f * sinf(0.3f * (float)x) * sinf(0.25f * (float)y);
            memcpy(specimen->pixels[y * size.width + x], (float[]){height, height, height, 1},
                   sizeof(float[4]));
        }
    }
    texture_write(&specimen->input, GL_FLOAT, specimen->pixels);
}

Specimen *paced_specimen(const char *node, Size size, const char *settings) {
    Problems problems = {0};
    NodeSpecs nodes = test_nodes();
    const NodeSpec *spec = nodes.find(nodes.context, node, "tests/shaders/scene.yaml", &problems);
    assert_false(problems_report(&problems));
    assert_non_null(spec);
    Specimen *specimen = specimen_of(spec, size, settings);
    paint_hills(specimen);
    return specimen;
}

double pictures_apart(float (*first)[4], float (*second)[4], int pixel_count) {
    double sum = 0;
    for (int i = 0; i < pixel_count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            sum += fabsf(sqrtf(fabsf(first[i][channel])) - sqrtf(fabsf(second[i][channel])));
        }
    }
    return 255 * sum / (3.0 * pixel_count);
}

double paced_frame(Specimen *specimen, Pace *pace, float speed) {
    pace_tick(pace, speed);
    knobs_tick(&specimen->knobs, true);
    if (speed > 0 && pace->steps == 0) {
        knobs_fire_again(&specimen->knobs);
    }
    specimen->signals.tick++;
    specimen->instance->node.speed = speed;
    instance_tick(specimen->instance, specimen->knobs.effective, pace->steps);
    instance_draw(specimen->instance, specimen->knobs.effective,
                  &(NodeFrame){&specimen->input, &specimen->output,
                               .ticks_behind = pace_steps_behind(*pace, 0)});

    float(*before)[4] = specimen->pixels;
    specimen->pixels = memory_zeroed((size_t)specimen->pixel_count, sizeof(float[4]));
    texture_read(&specimen->output, GL_RGBA, GL_FLOAT, specimen->pixels);
    double change = pictures_apart(specimen->pixels, before, specimen->pixel_count);
    free(before);
    return change;
}
