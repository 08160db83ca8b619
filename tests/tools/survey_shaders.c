// survey_shaders [--quick] OUT SHADER...   Runs each shader, of any format, at its defaults for
// half a second, on a test card and with a steady sound. Prints a verdict for each, and writes into
// the folder OUT its last frame, and its passes as the driver got them, for a second compiler to
// read. With --quick it draws only six small frames, half a second apart.
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "media/picture_file.h"
#include "render/compiler.h"
#include "render/compositor.h"
#include "scene/knobs.h"
#include "support/test_graphics.h"

enum { WIDTH = 320, HEIGHT = 180 };

typedef struct {
    Size size;
    int frames;
    int ticks_a_frame;
} Plan;

static Plan plan = {{WIDTH, HEIGHT}, 30, 1};

typedef struct {
    CompileResult result;
    Knobs knobs;
    Instance *instance;
} Player;

static Compositor compositor;
static NodeSignals signals = {
    .bpm = 120, .loudness = {0.6f, 0.6f, 0.6f, 0.6f}, .date = {2000, 1, 1, 37230}};

static CompileResult compile(CompileJob job) {
    Problems problems = {0};
    Compiler *compiler = compiler_create(NULL, &problems);
    problems_report(&problems);
    CompileResult result = compiler_run(compiler, job);
    compiler_destroy(compiler);
    return result;
}

static bool open_player(Player *player, const char *path) {
    *player = (Player){.result = compile((CompileJob){.path = text_copy(path)})};
    if (problems_report(&player->result.problems)) {
        return false;
    }
    const CompiledClass *compiled = &player->result.builds[0]->compiled;
    knobs_init(&player->knobs, compiled->class->spec.params);
    Reason reason;
    player->instance = instance_create(
        (InstancePlan){compiled, player->knobs.effective, {plan.size, 1}, .signals = &signals},
        &reason);
    return player->instance != NULL;
}

static void close_player(Player *player) {
    instance_destroy(player->instance);
    knobs_free(&player->knobs);
    compile_result_free(&player->result);
}

static void play(Player *player, NodeFrame frame) {
    instance_tick(player->instance, player->knobs.effective, plan.ticks_a_frame);
    instance_draw(player->instance, player->knobs.effective, &frame);
}

// True unless the picture is uniform.
static bool save(const Texture *screen, const char *folder, const char *shader) {
    static uint8_t pixels[HEIGHT * WIDTH * 3];
    texture_read(screen, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    bool varies = false;
    for (int i = 0; i < plan.size.width * plan.size.height * 3; i++) {
        varies |= abs(pixels[i] - pixels[i % 3]) > 2;
    }
    char *name = path_stem(shader);
    char *path = text_format("%s/%s.png", folder, name);
    Reason reason;
    if (!png_save(path, plan.size.width, plan.size.height, 3, pixels, &reason)) {
        fprintf(stderr, "%s\n", reason.text);
    }
    free(name);
    free(path);
    return varies;
}

static void save_passes(const CompiledClass *compiled, const char *folder) {
    const ProgramSpec *spec = NULL;
    for (int i = 0; (spec = node_class_program(compiled->class, i)); i++) {
        if (spec->fragment && !text_starts_with(spec->fragment, "formats/")) {
            const char *text = compiled->programs[i]->stage_texts[1];
            char *path = text_format("%s/%s-%d.frag", folder, compiled->class->spec.name, i);
            Reason reason;
            if (!file_write(path, text, strlen(text), &reason)) {
                fprintf(stderr, "%s\n", reason.text);
            }
            free(path);
        }
    }
}

static const char *survey(Player *card, const Texture *screen, const char *folder,
                          const char *path) {
    Player player;
    int errors = gpu_error_count();
    const char *verdict = "refused";
    if (open_player(&player, path)) {
        save_passes(&player.result.builds[0]->compiled, folder);
        const Texture *pictures = compositor.pictures;
        for (int frame = 0; frame < plan.frames; frame++) {
            signals.tick++;
            for (int i = 0; i < 2; i++) {
                card->knobs.effective[0].part[0] = (float)i;
                play(card, (NodeFrame){.output = &pictures[i]});
            }
            play(&player, (NodeFrame){&pictures[0], &pictures[2], 0, &pictures[1], 0.4f});
        }
        compositor_shrink(&compositor, (FinalPicture){&pictures[2], .brightness = 1}, screen);
        verdict = save(screen, folder, path) ? "ok" : "uniform";
    }
    close_player(&player);
    return gpu_error_count() > errors ? "gl-error" : verdict;
}

int main(int count, char **arguments) {
    Reason reason = {"usage: survey_shaders [--quick] OUT SHADER..."};
    if (count > 1 && text_same(arguments[1], "--quick")) {
        plan = (Plan){{96, 54}, 6, 30};
        count--;
        arguments++;
    }
    Graphics *graphics = count > 2 ? test_graphics_open(&reason) : NULL;
    if (!graphics) {
        fprintf(stderr, "%s\n", reason.text);
        return 2;
    }
    for (int i = 0; i < MUSIC_SAMPLES; i++) {
        signals.wave[i] = 0.5f * sinf(0.05f * (float)i) + 0.2f * sinf(0.31f * (float)i);
        signals.spectrum[i] = expf(-0.005f * (float)i) * (0.6f + 0.3f * sinf(0.2f * (float)i));
    }
    CompileResult plumbing = compile((CompileJob){.class = &COMPOSITOR_SHADERS});
    compositor = (Compositor){.programs = plumbing.builds[0]->compiled.programs};
    Scope scope = {0};
    Texture screen = scope_texture(&scope, GL_RGBA8, plan.size);
    Player card;
    bool ok = compositor_resize(&compositor, plan.size, &reason) &&
              open_player(&card, "tests/shaders/card.fs");
    for (int i = 2; ok && i < count; i++) {
        printf("%s\t%s\n", survey(&card, &screen, arguments[1], arguments[i]), arguments[i]);
    }
    return !ok;
}
