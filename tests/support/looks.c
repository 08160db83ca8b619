#include "support/looks.h"

#include <math.h>

static const double LEAST_LIT_SHARE = 0.01;
static const double MOST_WHITE_SHARE = 0.02, MOST_BRIGHTNESS = 170;
static const double LEAST_MOTION = 0.05, LEAST_KICK = 1.2;
static const double LEAST_CONTRAST = 12, LEAST_SPREAD = 0.08;

void looks_judge(TestScene *tested, const BeatLook *beats, int count, LooksWanted wanted) {
    double before = 0;
    double after = 0;
    double lit = 0;
    double white = 0;
    double brightest = 0;
    for (const BeatLook *beat = beats; beat < beats + count; beat++) {
        before += miniature_mean_brightness(&beat->before);
        after += miniature_mean_brightness(&beat->after);
        lit += miniature_lit_share(&beat->before) / count;
        white = fmax(white, miniature_white_share(&beat->after));
        brightest = fmax(brightest, miniature_mean_brightness(&beat->after));
    }
    const BeatLook *last = &beats[count - 1];
    double moved = miniature_change(&last[-1].before, &last->before);
    test_scene_report(tested, "lit", lit, lit >= LEAST_LIT_SHARE, " BLACK");
    test_scene_report(tested, "white", white, white <= MOST_WHITE_SHARE, " BLOWN OUT");
    test_scene_report(tested, "mean", brightest, brightest <= MOST_BRIGHTNESS, " BLOWN OUT");
    test_scene_report(tested, "motion", moved, moved >= LEAST_MOTION, " STILL");
    if (wanted == LOOKS_KICKING) {
        double kick = after / fmax(before, 1);
        test_scene_report(tested, "kick", kick, kick >= LEAST_KICK, " DEAF");
    }
    if (wanted >= LOOKS_GOOD) {
        double contrast = miniature_contrast(&last->after);
        double spread = miniature_spread_of_detail(&last->after);
        test_scene_report(tested, "contrast", contrast, contrast >= LEAST_CONTRAST, " FLAT");
        test_scene_report(tested, "detail", spread, spread >= LEAST_SPREAD, " FLAT");
    }
}
