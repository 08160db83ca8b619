#include "analysis/sections.h"

#include <math.h>

static const float STEP_SECONDS = 1.0f / RHYTHM_STEPS_A_SECOND;
static const float CUE_SECONDS = 0.4f;
static const float BREAKDOWN_STARTS = 0.7f;
static const float BREAKDOWN_ENDS = 0.25f;
static const float BREAKDOWN_SECONDS = 0.25f;
static const float BUILD_SECONDS = 0.4f;
static const float FAINTEST_TENSION = 0.1f;
// A beat must have been this clear to drop out, and after this long the music just has none.
static const float CLEAR_CONFIDENCE = 0.6f;
static const float FAINT_CONFIDENCE = 0.05f;
static const float LONGEST_BREAKDOWN_SECONDS = 180;

static const float READINESS_SECONDS = 2;
// A drop with no breakdown before it may be only the end of a fill.
static const float FULL_READINESS = 0.3f;
static const float COST_OF_SURPRISE = 0.35f;
static const float DROP_ON_BAR = 0.3f;
static const float DROP_OFF_BAR = 0.55f;
static const float DROP_AGAINST_BAR = 0.85f;
// A drop is about as loud as the track gets, and a kick that comes back for the build is not.
static const float FREE_DECIBELS = 1;
static const float COST_A_DECIBEL = 0.12f;
static const float DROP_PULSE_SECONDS = 1;
static const float SETTLING_SECONDS = 2;

// The bass is away while it is under the first share of its peak, and back at the second; or at the
// third, where there is no beat that it could be the build of.
static const float BASS_AWAY = 0.4f;
static const float BASS_BACK = 0.75f;
static const float BASS_BACK_WITHOUT_BEAT = 0.55f;
static const float BASS_KEPT_A_STEP = 0.9999f;
static const float LEAST_BASS = 0.3f; // of the whole, in music that has any
static const float SHORTEST_ABSENCE_SECONDS = 5;
static const float RETURNING_SECONDS = 0.05f;
static const float SILENT_LOUDNESS = 0.01f;

// The network is unsure of a breakdown that is only a drone or a pause, so this plain rule backs
// it.
static bool bass_returns(Sections *sections, Moment moment) {
    float bass = moment.loudness.bass;
    sections->returning -= STEP_SECONDS;
    sections->seconds_without_bass += STEP_SECONDS;
    if (bass > BASS_AWAY * sections->full_bass) {
        bool was_away = sections->seconds_without_bass > SHORTEST_ABSENCE_SECONDS;
        sections->returning = was_away ? RETURNING_SECONDS : sections->returning;
        sections->seconds_without_bass = 0;
    }
    float back = moment.confidence < FAINT_CONFIDENCE ? BASS_BACK_WITHOUT_BEAT : BASS_BACK;
    bool is_back = bass > back * fmaxf(sections->full_bass, LEAST_BASS);
    sections->full_bass = fmaxf(bass, sections->full_bass * BASS_KEPT_A_STEP + 1e-9f);
    return is_back && sections->returning > 0 && sections->beat_memory > 0;
}

// Such as a crash on the last beat of a build.
static bool is_against_bar(Moment moment) {
    return !moment.is_on_half_bar && moment.confidence > CLEAR_CONFIDENCE;
}

// It takes two steps together, which is as long as a drop can wait.
static bool is_drop(const Sections *sections, const RhythmCues *cues, Moment moment) {
    float shortfall = -amplitude_to_decibels(fmaxf(moment.loudness.whole, sections->last_loudness));
    float evidence = (cues->drop + sections->last_drop_cue) / 2 -
                     COST_A_DECIBEL * fmaxf(shortfall - FREE_DECIBELS, 0);
    evidence -= COST_OF_SURPRISE * fmaxf(1 - sections->readiness / FULL_READINESS, 0);
    float needed = moment.is_on_bar         ? DROP_ON_BAR
                   : is_against_bar(moment) ? DROP_AGAINST_BAR
                                            : DROP_OFF_BAR;
    return sections->settling == 0 && evidence > needed;
}

static void follow_breakdown(Sections *sections, const RhythmCues *cues, Moment moment) {
    sections->settling = fmaxf(sections->settling - STEP_SECONDS, 0);
    sections->beat_memory = moment.confidence > CLEAR_CONFIDENCE
                                ? LONGEST_BREAKDOWN_SECONDS
                                : fmaxf(sections->beat_memory - STEP_SECONDS, 0);
    bool is_bare = sections->seconds_without_bass > SHORTEST_ABSENCE_SECONDS &&
                   sections->beat_memory > 0 && moment.confidence < TRUSTED_CONFIDENCE &&
                   moment.loudness.whole > SILENT_LOUDNESS;
    float cue = sections->settling > 0 ? 0 : is_bare ? 1 : cues->breakdown;
    ease_feature(&sections->readiness, cue, STEP_SECONDS, READINESS_SECONDS);
    ease_feature(&sections->beatless_cue, cue, STEP_SECONDS, CUE_SECONDS);
    sections->is_beatless =
        sections->beatless_cue > (sections->is_beatless ? BREAKDOWN_ENDS : BREAKDOWN_STARTS);
}

bool sections_hear(Sections *sections, const RhythmCues *cues, Moment moment) {
    if ((bass_returns(sections, moment) && !is_against_bar(moment)) ||
        is_drop(sections, cues, moment)) {
        *sections = (Sections){.drop = 1,
                               .beat_memory = LONGEST_BREAKDOWN_SECONDS,
                               .settling = SETTLING_SECONDS,
                               .full_bass = sections->full_bass};
        return true;
    }
    sections->last_drop_cue = cues->drop;
    sections->last_loudness = moment.loudness.whole;
    follow_breakdown(sections, cues, moment);

    bool follows_beat = sections->beat_memory > 0 && sections->settling == 0;
    float tension = fmaxf(cues->tension - FAINTEST_TENSION, 0) / (1 - FAINTEST_TENSION);
    ease_feature(&sections->breakdown, follows_beat && sections->is_beatless ? 1 : 0, STEP_SECONDS,
                 BREAKDOWN_SECONDS);
    ease_feature(&sections->build, follows_beat ? tension : 0, STEP_SECONDS, BUILD_SECONDS);
    ease_feature(&sections->drop, 0, STEP_SECONDS, DROP_PULSE_SECONDS);
    return false;
}
