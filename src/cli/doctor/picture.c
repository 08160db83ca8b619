#include "cli/doctor/finding.h"
#include "cli/doctor/gpus.h"
#include "engine/offscreen_show.h"
#include "live/window.h"
#include "show/cue.h"

static const Size TRIAL_SIZE = {320, 180};
enum { TRIAL_TICKS = 5 };

void examine_displays(Checkup *checkup) {
    Displays displays;
    window_survey_displays(&displays);
    const char *wanted =
        settings_display(&checkup->instrument->show.settings, checkup->options->display);
    const Monitor *chosen = displays_choose(&displays, wanted);
    if (!chosen) {
        finding(checkup, FINDING_PROBLEM, "Run myxo from the desktop, or set DISPLAY.",
                "there is none");
        return;
    }
    for (const Monitor *each = displays.items; each < displays.items + displays.count; each++) {
        finding(checkup, FINDING_OK, NULL, "%d: %s, %dx%d%s", (int)(each - displays.items) + 1,
                each->name, each->bounds.w, each->bounds.h,
                each == chosen ? "; the show goes here" : "");
    }
    static const char PLUG_IN[] = "Plug the projector in, and have the desktop extend onto it.";
    if (wanted && displays_find(&displays, wanted) < 0) {
        finding(checkup, FINDING_PROBLEM, PLUG_IN, "none is called '%s'", wanted);
    } else if (displays.count == 1) {
        finding(checkup, FINDING_NOTE, PLUG_IN,
                "there is only one, so the show will cover the panel");
    }
    if (displays.count > 1 && chosen != displays.items &&
        SDL_HasIntersection(&chosen->bounds, &displays.items[0].bounds)) {
        finding(checkup, FINDING_NOTE, PLUG_IN, "%s is a mirror, so the show will cover the panel",
                chosen->name);
    }
    if (chosen->hertz > 0 && chosen->hertz < 50) {
        finding(checkup, FINDING_NOTE, "Choose a 60 Hz mode, even if it has fewer pixels.",
                "%s runs at only %d Hz", chosen->name, chosen->hertz);
    }
}

static bool plays_first_scene(Checkup *checkup) {
    OffscreenShow trial;
    cue_stand_in(&checkup->instrument->show.mixer.decks[0]);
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
    const char *prime = getenv("DRI_PRIME");
    StrongerGpu stronger =
        gpus_find_stronger(PCI_DEVICES, gpu_vendor(), prime && !text_same(prime, "0"));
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
    window_survey_displays(&displays);
    Reason reason;
    Window *window = window_open(
        (WindowPlan){displays.count ? WINDOW_WINDOWED : WINDOW_HIDDEN, .size = TRIAL_SIZE},
        &reason);
    if (!window) {
        finding(checkup, FINDING_PROBLEM, GET_DRIVER, "%s", reason.text);
    } else if (!plays_first_scene(checkup)) {
        finding(checkup, FINDING_PROBLEM, GET_DRIVER, "%s cannot play the first scene", gpu_name());
    } else if (gpu_is_software()) {
        finding(checkup, FINDING_NOTE, GET_DRIVER,
                "%s is a software renderer, so the picture will be coarse", gpu_name());
    } else {
        finding(checkup, FINDING_OK, NULL, "%s plays the first scene", gpu_name());
    }
    if (window) {
        examine_driver(checkup);
    }
    window_close(window);
}
