#include "edit/deck_tools.h"

#include "edit/breeding.h"
#include "edit/snapshot.h"
#include "scene/scene_file.h"

static const Param ROWS[] = {
    [TOOL_SNAPSHOT] = {"snapshot", PARAM_TRIGGER,
                       .help =
                           "Save the scene as it stands as a new one of yours, at the set's end"},
    [TOOL_MUTATE] = {"mutate", PARAM_TRIGGER, .help = "Glide to a random variant of the scene"},
    [TOOL_MUTATION] = {"mutation", PARAM_FLOAT, "0.35", .help = "How far a variant strays"},
    [TOOL_CROSS] = {"cross", PARAM_TRIGGER, .help = "Glide to a child of the scene and its mate"},
    [TOOL_MATE] = {"mate", PARAM_TEXT, "any", .help = "A scene that shares a generator, or any"},
    [TOOL_BREED_BEATS] = {"breed_beats", PARAM_FLOAT, "4", 0, 64, CURVE_SQUARE, "beats",
                          .help = "Length of those glides"},
    [TOOL_UNDO] = {"undo", PARAM_TRIGGER, .help = "Back to before the last breeding or edit"},
    [TOOL_REDO] = {"redo", PARAM_TRIGGER, .help = "Take back an undo"},
    [TOOL_NOTE] = {"note", PARAM_TEXT, .flags = PARAM_READ_ONLY, .help = "What these did last"},
};
const ParamTable TOOL_PARAMS = PARAM_TABLE(ROWS);

static const float UNDO_LAG_SECONDS = 0.2f;

bool tools_step_through_history(Show *show, Deck *deck, SceneStack *from, SceneStack *to) {
    if (from->count == 0) {
        return false;
    }
    // Read again, as one of its shaders may have been saved since.
    Problems problems = {0};
    Scene *kept = from->scenes[--from->count];
    Scene *scene = scene_copy(kept, show->nodes, &problems);
    scene_destroy(kept);
    if (problems_report(&problems)) {
        return false;
    }
    scene_succeed(scene, deck_newest(deck), UNDO_LAG_SECONDS);
    scene_number_nodes(scene, &show->last_node_id);
    scene_stack_push(to, deck_replace_newest(deck, scene));
    deck->history.trial.is_open = false;
    return true;
}

static bool use(Show *show, Deck *deck, int index, Reason *note) {
    History *history = &deck->history;
    if (index == TOOL_UNDO || index == TOOL_REDO) {
        bool is_done =
            index == TOOL_UNDO
                ? tools_step_through_history(show, deck, &history->past, &history->future)
                : tools_step_through_history(show, deck, &history->future, &history->past);
        text_put(note->text, sizeof note->text, index == TOOL_UNDO ? "undone" : "redone");
        return is_done || refuse(note, "nothing to %s", ROWS[index].name);
    }
    if (deck_newest(deck)->layer_count == 0) {
        return refuse(note, "the deck is empty");
    }
    return index == TOOL_SNAPSHOT ? snapshot_take(show, deck_newest(deck), note)
           : index == TOOL_MUTATE ? breeding_mutate(show, deck, note)
                                  : breeding_cross(show, deck, note);
}

void tools_fire(Show *show, Deck *deck, int index) {
    Reason note;
    if (!use(show, deck, index, &note)) {
        show_ignore(show, &note);
    }
    knobs_set_text(&deck->tools, TOOL_NOTE, "%s", note.text);
}
