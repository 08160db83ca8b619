#include "edit/deck_tools.h"

#include "edit/breeding.h"
#include "edit/snapshot.h"
#include "scene/scene_carry.h"
#include "scene/scene_changes.h"
#include "scene/scene_file.h"
#include "show/cue.h"

enum {
    TOOL_SNAPSHOT,
    TOOL_MUTATE,
    TOOL_MUTATION,
    TOOL_CROSS,
    TOOL_MATE,
    TOOL_BREED_BEATS,
    TOOL_UNDO,
    TOOL_REDO,
    TOOL_NOTE,
    TOOL_EDITED,
};
static const Param ROWS[] = {
    [TOOL_SNAPSHOT] = {"snapshot", PARAM_TRIGGER, .flags = PARAM_FOR_HANDS,
                       .help =
                           "Save the scene as it stands as a new one of yours, at the set's end"},
    [TOOL_MUTATE] = {"mutate", PARAM_TRIGGER, .help = "Glide to a random variant of the scene"},
    [TOOL_MUTATION] = {"mutation", PARAM_FLOAT, "0.35", .help = "How far a variant strays"},
    [TOOL_CROSS] = {"cross", PARAM_TRIGGER, .help = "Glide to a child of the scene and its mate"},
    [TOOL_MATE] =
        {"mate", PARAM_TEXT, "any",
         .help = "A scene that shares a generator, or any, as it is again for each new scene"},
    [TOOL_BREED_BEATS] = {"breed_beats", PARAM_FLOAT, "4", 0, 64, CURVE_SQUARE, "beats",
                          .help = "Length of those glides"},
    [TOOL_UNDO] = {"undo", PARAM_TRIGGER,
                   .help = "Takes back the last breeding or edit, or brings back an edited scene"},
    [TOOL_REDO] = {"redo", PARAM_TRIGGER, .help = "Take back an undo"},
    [TOOL_NOTE] = {"note", PARAM_TEXT, .flags = PARAM_READ_ONLY, .help = "What these did last"},
    [TOOL_EDITED] = {"edited", PARAM_BOOL, "off", .flags = PARAM_READ_ONLY,
                     .help = "The scene has changes that its file has not"},
};

static const float UNDO_LAG_SECONDS = 0.2f;

// What has moved since the step stays where it is.
static Step swap_in(Deck *deck, Scene *scene, const Scene *after) {
    if (after) {
        scene_take_moves(scene, after, deck_newest(deck));
    }
    scene_succeed(scene, deck_newest(deck), UNDO_LAG_SECONDS);
    Scene *replaced = deck_replace_newest(deck, scene);
    return (Step){replaced, deck_copy_newest(deck)};
}

// Takes back the newest step of `from`, and puts the way back onto `to`. False if there is none.
static bool step_through_history(Deck *deck, StepStack *from, StepStack *to, bool keeps_moves) {
    if (from->count == 0) {
        return false;
    }
    // Read again, as one of its shaders may have been saved since.
    Problems problems = {0};
    Step step = from->steps[--from->count];
    Scene *scene = scene_copy(step.before, deck->catalog->nodes, &problems);
    if (!problems_report(&problems)) {
        scene_start_anew(scene);
        bool is_other = scene->entry != deck_newest(deck)->entry;
        Step back = is_other ? (Step){.before = deck_copy_newest(deck)}
                             : swap_in(deck, scene, keeps_moves ? step.after : NULL);
        if (is_other) {
            cue_scene(deck, scene);
        }
        if (back.before) {
            step_stack_push(to, back);
        }
        deck->history.trial.is_open = false;
    }
    step_free(step);
    return scene != NULL;
}

static BreedingPlan plan_breeding(const DeckTools *tools) {
    const Show *show = tools->show;
    return (BreedingPlan){
        .seed = show->seed,
        .frame = (uint32_t)show->frames,
        .seconds = knobs_base(&tools->knobs, TOOL_BREED_BEATS) * 60 /
                   knobs_base(&show->tempo.knobs, TEMPO_BPM),
        .mutation = knobs_base(&tools->knobs, TOOL_MUTATION),
        .mate = tools->knobs.knob[TOOL_MATE].base.text,
    };
}

static bool use(const Target *target, Command *command) {
    DeckTools *tools = target->context;
    int index = target->ref.index;
    Deck *deck = tools->deck;
    History *history = &deck->history;
    Reason *note = &command->note;
    if (index == TOOL_UNDO || index == TOOL_REDO) {
        bool is_done = index == TOOL_UNDO
                           ? step_through_history(deck, &history->past, &history->future, true)
                           : step_through_history(deck, &history->future, &history->past, true);
        text_put(note->text, sizeof note->text, index == TOOL_UNDO ? "undone" : "redone");
        return is_done || refuse(note, "nothing to %s", ROWS[index].name);
    }
    if (deck_newest(deck)->layer_count == 0) {
        return refuse(note, "the deck is empty");
    }
    if (index == TOOL_SNAPSHOT) {
        return snapshot_take(deck, target->deck, &tools->show->outlets, command);
    }
    return (index == TOOL_MUTATE ? breeding_mutate : breeding_cross)(deck, plan_breeding(tools),
                                                                     note);
}

static bool check(const Target *target, const ParamValue *value, Reason *reason) {
    const Catalog *catalog = ((const DeckTools *)target->context)->deck->catalog;
    return target->ref.index != TOOL_MATE || text_same(value->text, "any") ||
           catalog_find_name(catalog, value->text) >= 0 ||
           catalog_refuse_name(catalog, value->text, reason);
}

// A mate is chosen for one scene, and may be the very next.
static void follow_scene(DeckTools *tools) {
    int entry = deck_newest(tools->deck)->entry;
    if (entry != tools->entry && tools->deck->has_ticked) {
        knobs_set_text(&tools->knobs, TOOL_MATE, "any");
    }
    tools->entry = entry;
}

void deck_tools_follow(DeckTools *tools, bool had_events) {
    const Scene *scene = deck_newest(tools->deck);
    follow_scene(tools);
    if (had_events || scene->serial != tools->serial) {
        tools->serial = scene->serial;
        knobs_set_number(&tools->knobs, TOOL_EDITED, scene_has_changes(scene));
    }
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    DeckTools *tools = target->context;
    follow_scene(tools);
    if (knob_param(target->ref)->type != PARAM_TRIGGER) {
        knobs_set(&tools->knobs, target->ref.index, value);
        return true;
    }
    tools->serial = 0; // a route may have asked, with no event
    if (!use(target, command)) {
        command->failure = command->note;
    }
    knobs_set_text(&tools->knobs, TOOL_NOTE, "%s", command->note.text);
    return true;
}

void deck_tools_init(DeckTools *tools, Deck *deck, const Show *show) {
    static const Behaviour BEHAVIOUR = {PARAM_STEADY, check, .apply = apply};
    *tools = (DeckTools){deck, .show = show};
    addresses_add(&deck->addresses, (Group){NULL, &tools->knobs, &BEHAVIOUR, .context = tools},
                  (ParamTable)PARAM_TABLE(ROWS));
}

void deck_tools_hear_verdict(DeckTools *tools, const Verdict *verdict) {
    static const char *const FAULTS[] = {
        [HEALTH_BLACK] = "black", [HEALTH_BLOWN_OUT] = "blown out", [HEALTH_FROZEN] = "frozen"};
    Deck *deck = tools->deck;
    History *history = &deck->history;
    if (!history->trial.is_open || history->trial.number != verdict->trial) {
        return;
    }
    history->trial.is_open = false;
    bool is_slowed = verdict->health == HEALTH_FROZEN && deck->pace.speed < 1; // by the mixer
    if (verdict->health != HEALTH_GOOD && !is_slowed) {
        for (int i = 0; i < history->trial.generations; i++) {
            // All of the parent, which is the last state that is known to be sound.
            step_through_history(deck, &history->past, &history->future, false);
        }
        knobs_set_text(&tools->knobs, TOOL_NOTE, "taken back, as it was %s",
                       FAULTS[verdict->health]);
    }
}

void deck_tools_hear_saved(DeckTools *tools, const SaveResult *result) {
    snapshot_hear_saved(tools->deck->catalog, result);
    knobs_set_text(&tools->knobs, TOOL_NOTE, "%s", result->note);
}
