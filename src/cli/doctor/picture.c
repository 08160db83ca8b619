#include "cli/doctor/finding.h"
#include "cli/doctor/gpus.h"
#include "engine/offscreen_show.h"
#include "live/display_choice.h"
#include "live/graphics.h"
#include "show/cue.h"

static const Size TRIAL_SIZE = {320, 180};
enum { TRIAL_TICKS = 5 };

static const char PLUG_IN[] = "Plug the projector in, and have the desktop extend onto it.";

static void examine_display(Checkup *checkup, const Displays *displays, const Monitor *monitor,
                            const DisplayChoice choices[MOST_OUTPUTS]) {
    const Stage *stage = &checkup->instrument->show.stage;
    TextBuilder shown = {0};
    for (int i = 0; i < stage->output_count; i++) {
        if (choices[i].monitor == monitor) {
            const char *name = stage->outputs[i].name;
            text_append(&shown, "; %s goes here", name[0] ? name : "the show");
        }
    }
    finding(checkup, FINDING_OK, NULL, "%d: %s, %dx%d%s", (int)(monitor - displays->items) + 1,
            monitor->name, monitor->bounds.w, monitor->bounds.h, shown.chars ? shown.chars : "");
    if (shown.chars && monitor != displays->items &&
        SDL_HasIntersection(&monitor->bounds, &displays->items[0].bounds)) {
        finding(checkup, FINDING_NOTE, PLUG_IN, "%s is a mirror, so the show will cover the panel",
                monitor->name);
    }
    if (shown.chars && monitor->hertz > 0 && monitor->hertz < 50) {
        finding(checkup, FINDING_NOTE, "Choose a 60 Hz mode, even if it has fewer pixels.",
                "%s runs at only %d Hz", monitor->name, monitor->hertz);
    }
    free(shown.chars);
}

void examine_displays(Checkup *checkup) {
    const Show *show = &checkup->instrument->show;
    Displays displays;
    graphics_survey_displays(&displays);
    if (displays.count == 0) {
        finding(checkup, FINDING_PROBLEM, "Run myxo from the desktop, or set DISPLAY.",
                "there is none");
        return;
    }
    DisplayChoice choices[MOST_OUTPUTS];
    displays_choose_all(&displays, &show->stage,
                        settings_display(&show->settings, checkup->options->display), true,
                        choices);
    for (int i = 0; i < displays.count; i++) {
        examine_display(checkup, &displays, &displays.items[i], choices);
    }
    for (int i = 0; i < show->stage.output_count; i++) {
        if (choices[i].is_missing) {
            finding(checkup, FINDING_PROBLEM, PLUG_IN, "none is called '%s'", choices[i].wanted);
        }
    }
    if (displays.count == 1 && !choices[0].is_missing) {
        finding(checkup, FINDING_NOTE, PLUG_IN,
                "there is only one, so the show will cover the panel");
    }
    if (show->stage.output_count > 1 && !show->stage.width) {
        finding(checkup, FINDING_NOTE, "Add a line such as 'canvas: 3840x1080' to the settings.",
                "the outputs share a canvas of the first one's size, and may be stretched");
    }
}

static bool plays_first_scene(Checkup *checkup) {
    OffscreenShow trial;
    Deck *deck = &checkup->instrument->show.mixer.decks[0];
    if (deck->place < 0) { // a --set has opened it already
        cue_stand_in(deck);
    }
    bool ok =
        offscreen_show_start(&trial, checkup->instrument, checkup->registry, TRIAL_SIZE, 0.1f);
    if (ok) {
        offscreen_show_play(&trial, TRIAL_TICKS);
        glFinish();
        ok = renderer_status(trial.engine.renderer).failures == 0 && gpu_error_count() == 0;
    }
    offscreen_show_stop(&trial);
    return ok;
}

static void examine_driver(Checkup *checkup) {
    finding(checkup, FINDING_OK, NULL, "its driver is %s's, with OpenGL %s", gpu_vendor(),
            gpu_version());
    StrongerGpu stronger = gpus_find_stronger(gpu_vendor());
    if (stronger.maker) {
        finding(checkup, FINDING_NOTE, stronger.advice,
                "this machine also has a stronger GPU, by %s, which myxo is not using",
                stronger.maker);
    }
}

// On the display if there is one, as a laptop may give a hidden window another GPU.
void examine_gpu(Checkup *checkup) {
    static const char GET_DRIVER[] = "Install or update the GPU's driver.";
    Displays displays;
    graphics_survey_displays(&displays);
    Reason reason;
    Graphics *graphics =
        graphics_open(displays.count ? GRAPHICS_ON_DESKTOP : GRAPHICS_OFFSCREEN, &reason);
    if (!graphics) {
        finding(checkup, FINDING_PROBLEM, GET_DRIVER, "%s", reason.text);
    } else if (!plays_first_scene(checkup)) {
        finding(checkup, FINDING_PROBLEM, GET_DRIVER, "%s cannot play the first scene", gpu_name());
    } else if (gpu_is_software()) {
        finding(checkup, FINDING_NOTE, GET_DRIVER,
                "%s is a software renderer, so the picture will be coarse", gpu_name());
    } else {
        finding(checkup, FINDING_OK, NULL, "%s plays the first scene", gpu_name());
    }
    if (graphics) {
        examine_driver(checkup);
    }
    graphics_close(graphics);
}
