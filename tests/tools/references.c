// references check|prove|remake FOLDER SCENE...   Compares each scene to FOLDER/NAME.png.
//   check    fails if one no longer looks like its picture
//   prove    breaks each scene in several ways, and fails if `check` would not notice one
//   remake   writes the pictures
// tests/support/references.sh runs this on every node and shipped scene.
#include <string.h>

#include "base/exit_status.h"
#include "engine/offscreen_show.h"
#include "engine/setup.h"
#include "param/value_text.h"
#include "support/barrier_audit.h"
#include "support/likeness.h"
#include "support/test_graphics.h"

enum {
    EARLIER_TICK = 44,
    LATER_TICK = 56,
    TICKS_A_FRAME = 4,
    TICKS_A_BEAT = 24,
    LAST_LIVING_TICK = 8
};

typedef enum { UNBROKEN, LOST_LAYER, WRONG_PALETTE, DEAD_SIMULATION, BREAKAGE_COUNT } Breakage;
static const char *const BREAKAGES[] = {"", "lost", "in a wrong palette", "dead"};

typedef struct {
    Breakage kind;
    int layer;
} Fault;

typedef struct {
    const char *transition; // into the set's second scene; NULL for none
    Fault fault;
    OffscreenShow run;
    NodeClass dead_class;
} Shoot;

static Scene *scene_of(const Shoot *shoot) {
    return deck_newest(&shoot->run.engine.show->mixer.decks[0]);
}

static float *opacity_of(const Shoot *shoot, int layer) {
    return scene_of(shoot)->layers[layer].knobs.effective[LAYER_OPACITY].part;
}

// A kick on every beat, over steady music.
static AudioFeatures music_at(int tick) {
    AudioFeatures music = {0};
    float kick = expf(-(float)(tick % TICKS_A_BEAT) / 7);
    for (int i = 0; i < FEATURE_DROP; i++) {
        bool is_onset = i >= FEATURE_FIRST_ONSET && i < FEATURE_ENERGY;
        music.value[i] = is_onset ? kick : 0.4f + 0.4f * kick;
    }
    return music;
}

static Pane draw(Shoot *shoot) {
    if (shoot->fault.kind == LOST_LAYER) {
        *opacity_of(shoot, shoot->fault.layer) = 0;
    }
    Pane pane;
    engine_draw(&shoot->run.engine, &shoot->run.output);
    texture_read(&shoot->run.output, GL_RGB, GL_UNSIGNED_BYTE, pane.pixels);
    return pane;
}

// False if its first node is no simulation.
static bool kill_simulation(Shoot *shoot) {
    const SceneNode *first = scene_of(shoot)->layers[shoot->fault.layer].chain.nodes;
    Instance *instance = renderer_instance(shoot->run.engine.renderer, first);
    if (!instance || param_find(first->knobs.table, "reseed") < 0) {
        return false;
    }
    shoot->dead_class = *instance->node.class;
    shoot->dead_class.step = NULL;
    instance->node.class = &shoot->dead_class;
    return true;
}

// False if its first node has none.
static bool swap_palette(const Shoot *shoot) {
    Knobs *knobs = &scene_of(shoot)->layers[shoot->fault.layer].chain.nodes[0].knobs;
    int row = param_find(knobs->table, "palette");
    ParamValue wrong;
    if (row < 0 || !param_parse(&knobs->table.rows[row], "#021 #0a2 #cf0", &wrong, &(Reason){0})) {
        return false;
    }
    knobs_place(knobs, row, &wrong);
    return true;
}

static void send(Instrument *instrument, const char *address, const char *text) {
    Reason reason;
    if (!instrument_set(instrument, address, text, &reason)) {
        exit(failure(&reason));
    }
}

// False if the fault is one that this scene cannot have.
static bool play(Shoot *shoot, Strip *strip) {
    Engine *engine = &shoot->run.engine;
    if (shoot->fault.kind == WRONG_PALETTE && !swap_palette(shoot)) {
        return false;
    }
    for (int tick = TICKS_A_FRAME; tick <= LATER_TICK; tick += TICKS_A_FRAME) {
        engine_advance(engine, &(FrameInput){tick / 60.0, TICKS_A_FRAME, .audio = music_at(tick)});
        if (shoot->fault.kind != UNBROKEN && tick == TICKS_A_FRAME &&
            *opacity_of(shoot, shoot->fault.layer) == 0) {
            return false;
        }
        if (shoot->fault.kind == DEAD_SIMULATION && tick == LAST_LIVING_TICK &&
            !kill_simulation(shoot)) {
            return false;
        }
        if (shoot->transition && tick == TICKS_A_FRAME) {
            send(engine->instrument, "/deck/1/transition", shoot->transition);
            send(engine->instrument, "/deck/1/transition_beats", "1");
            send(engine->instrument, "/deck/1/scene", "2");
        }
        strip->panes[tick <= EARLIER_TICK ? EARLIER_PANE : LATER_PANE] = draw(shoot);
    }
    strip->count = FIRST_LAYER_PANE;
    for (int layer = 0; scene_of(shoot)->layer_count > 1 && layer < scene_of(shoot)->layer_count;
         layer++) {
        Knobs *knobs = &scene_of(shoot)->layers[layer].knobs;
        float opacity = *opacity_of(shoot, layer);
        if (knobs_base(knobs, LAYER_OPACITY) > 0) {
            Pane with = draw(shoot);
            *opacity_of(shoot, layer) = 0;
            Pane without = draw(shoot);
            *opacity_of(shoot, layer) = opacity;
            strip->panes[strip->count++] = pane_difference(&with, &without);
        }
    }
    return true;
}

// A scene named transition-NAME gives way, by that transition, to next.yaml beside it.
// Gives its number of layers, or 0 if it cannot have the fault.
static int photograph(Registry *registry, char *scene, Fault fault, Strip *strip) {
    char *name = path_stem(scene);
    char *set[] = {scene, path_beside(scene, "next.yaml")};
    Shoot shoot = {text_starts_with(name, "transition-") ? strchr(name, '-') + 1 : NULL, fault};
    Instrument *instrument = instrument_create(registry_specs(registry));
    if (setup_show(instrument, &(ShowPlan){1, .operands = {set, shoot.transition ? 2 : 1}}) !=
            EXIT_OK ||
        !offscreen_show_start(&shoot.run, instrument, registry, (Size){PANE_WIDTH, PANE_HEIGHT},
                              0.5f)) {
        exit(EXIT_FAILED);
    }
    int layers = play(&shoot, strip) ? scene_of(&shoot)->layer_count : 0;
    if (renderer_status(shoot.run.engine.renderer).failures > 0) {
        exit(EXIT_FAILED);
    }
    offscreen_show_stop(&shoot.run);
    instrument_destroy(instrument);
    free(set[1]);
    free(name);
    return layers;
}

static bool check(Registry *registry, char *scene, const Strip *reference) {
    static Strip strip;
    Reason worst;
    photograph(registry, scene, (Fault){0}, &strip);
    double distance = strip_distance(&strip, reference, &worst);
    printf("%-24s %.2f, in %s%s\n", path_name(scene), distance, worst.text,
           distance > 1 ? ": UNLIKE" : "");
    return distance <= 1;
}

static bool prove(Registry *registry, char *scene, const Strip *reference) {
    static Strip whole;
    static Strip strip;
    int layers = photograph(registry, scene, (Fault){0}, &whole);
    bool ok = true;
    for (Fault fault = {LOST_LAYER}; fault.kind < BREAKAGE_COUNT; fault.kind++) {
        for (fault.layer = 0; fault.layer < layers; fault.layer++) {
            Reason worst;
            // Species and schools have colours of their own, and may not use the palette at all.
            if (photograph(registry, scene, fault, &strip) &&
                (fault.kind != WRONG_PALETTE || strip_distance(&strip, &whole, &worst) > 0)) {
                double distance = strip_distance(&strip, reference, &worst);
                printf("%-24s layer %d %s: %.2f, in %s%s\n", path_name(scene), fault.layer + 1,
                       BREAKAGES[fault.kind], distance, worst.text,
                       distance > 1 ? "" : ": UNNOTICED");
                ok &= distance > 1;
            }
        }
    }
    return ok;
}

static bool run(const char *verb, Registry *registry, char *scene, const char *path) {
    static Strip strip;
    Reason reason;
    if (text_same(verb, "remake")) {
        photograph(registry, scene, (Fault){0}, &strip);
        return strip_save(&strip, path, &reason) || !failure(&reason);
    }
    if (!strip_load(&strip, path, &reason)) {
        return !failure(&reason);
    }
    return (text_same(verb, "prove") ? prove : check)(registry, scene, &strip);
}

int main(int count, char **arguments) {
    Reason reason = {"usage: references check|prove|remake FOLDER SCENE..."};
    Graphics *graphics = count > 3 ? test_graphics_open(&reason) : NULL;
    if (!graphics) {
        return failure(&reason);
    }
    barrier_audit_start();
    Registry *registry = registry_create(NULL);
    int failures = 0;
    for (int i = 3; i < count; i++) {
        char *name = path_stem(arguments[i]);
        char *path = text_format("%s/%s.png", arguments[2], name);
        failures += !run(arguments[1], registry, arguments[i], path);
        fflush(stdout);
        free(path);
        free(name);
    }
    registry_destroy(registry);
    graphics_close(graphics);
    return failures > 0 || gpu_error_count() > 0;
}
