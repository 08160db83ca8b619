#include "edit/library_commands.h"

#include "document/arguments.h"
#include "edit/scene_files.h"
#include "edit/set_edits.h"
#include "edit/set_files.h"
#include "scene/scene_carry.h"
#include "show/cue.h"

enum {
    SAVE_SCENE,
    OVERWRITE_SCENE,
    RENAME_SCENE,
    DELETE_SCENE,
    MAKE_SET,
    RENAME_SET,
    DELETE_SET,
    ADD_SECTION,
    RENAME_SECTION,
    MOVE_SECTION,
    REMOVE_SECTION,
    ADD_SCENE,
    MOVE_SCENE,
    REMOVE_SCENE,
    CHANGE,
    UNDO,
    LAST,
};
static const Param ROWS[] = {
    [SAVE_SCENE] = {"save_scene", PARAM_TEXT,
                    .help = "`{deck, name}`: saves a deck as a new scene"},
    [OVERWRITE_SCENE] = {"overwrite_scene", PARAM_TEXT,
                         .help = "`{deck, scene}`: saves it over one of yours"},
    [RENAME_SCENE] = {"rename_scene", PARAM_TEXT,
                      .help = "`{scene, name}`: your sets and bindings follow"},
    [DELETE_SCENE] = {"delete_scene", PARAM_TEXT,
                      .help = "`{scene}`, or a picture or clip of your media folder"},
    [MAKE_SET] = {"make_set", PARAM_TEXT,
                  .help = "`{name, set}`: a copy of `set`, or without that an empty one"},
    [RENAME_SET] = {"rename_set", PARAM_TEXT, .help = "`{set, name}`: its file and its title"},
    [DELETE_SET] = {"delete_set", PARAM_TEXT,
                    .help = "`{set}`: any of yours but the one that plays"},
    [ADD_SECTION] = {"add_section", PARAM_TEXT, .help = "`{set, name}`: at the end"},
    [RENAME_SECTION] = {"rename_section", PARAM_TEXT, .help = "`{set, section, name}`"},
    [MOVE_SECTION] = {"move_section", PARAM_TEXT,
                      .help = "`{set, section, at}`: to that place, from 1"},
    [REMOVE_SECTION] = {"remove_section", PARAM_TEXT, .help = "`{set, section}`"},
    [ADD_SCENE] = {"add_scene", PARAM_TEXT,
                   .help = "`{set, section, scene, at}`: without `at`, at the end"},
    [MOVE_SCENE] = {"move_scene", PARAM_TEXT,
                    .help = "`{set, section, scene, place, to, at}`: `to` is another section, and "
                            "`place` tells namesakes apart"},
    [REMOVE_SCENE] = {"remove_scene", PARAM_TEXT, .help = "`{set, section, scene, place}`"},
    [CHANGE] = {"change", PARAM_TEXT,
                .help = "`{set, section, key, value}`: a key of the brand, `overlay` or `hold`; no "
                        "value takes it out"},
    [UNDO] = {"undo", PARAM_TRIGGER, .help = "Takes back the last of these"},
    [LAST] = {"last", PARAM_TEXT, .flags = PARAM_READ_ONLY, .help = "What that would take back"},
};

static const struct {
    const char *keys[7];
    bool (*of_files)(LibraryEdit *edit);
    SetEdit within_set;
} COMMANDS[] = {
    [SAVE_SCENE] = {{"deck", "name"}, .of_files = scene_files_save},
    [OVERWRITE_SCENE] = {{"deck", "scene"}, .of_files = scene_files_overwrite},
    [RENAME_SCENE] = {{"scene", "name"}, .of_files = scene_files_rename},
    [DELETE_SCENE] = {{"scene"}, .of_files = scene_files_delete},
    [MAKE_SET] = {{"name", "set"}, .of_files = set_files_make},
    [RENAME_SET] = {{"set", "name"}, .of_files = set_files_rename},
    [DELETE_SET] = {{"set"}, .of_files = set_files_delete},
    [ADD_SECTION] = {{"set", "name"}, .within_set = set_add_section},
    [RENAME_SECTION] = {{"set", "section", "name"}, .within_set = set_rename_section},
    [MOVE_SECTION] = {{"set", "section", "at"}, .within_set = set_move_section},
    [REMOVE_SECTION] = {{"set", "section"}, .within_set = set_remove_section},
    [ADD_SCENE] = {{"set", "section", "scene", "at"}, .within_set = set_add_scene},
    [MOVE_SCENE] = {{"set", "section", "scene", "place", "to", "at"}, .within_set = set_move_scene},
    [REMOVE_SCENE] = {{"set", "section", "scene", "place"}, .within_set = set_remove_scene},
    [CHANGE] = {{"set", "section", "key", "value"}, .within_set = set_change_value},
};

// The deck goes on as the file that it was saved as, with no change in the picture.
static void play_as_saved(Deck *deck, const char *path) {
    Catalog *catalog = deck->catalog;
    int entry = catalog_find_path(catalog, path);
    Scene *scene = catalog_entry_parse(&catalog->entries[entry], catalog->nodes);
    scene->entry = entry;
    scene_carry(scene, deck_newest(deck));
    scene_destroy(deck_replace_newest(deck, scene));
    catalog_join(catalog, entry);
    cue_follow_name(deck);
}

static bool run(FileHistory *history, int row, const char *value, Command *command) {
    Item *arguments = arguments_read(value, COMMANDS[row].keys, &command->note);
    Show *show = history->show;
    LibraryEdit edit = {&show->catalog,   &show->sets, show->mixer.decks,
                        &show->addresses, arguments,   .reason = &command->note};
    bool ok =
        arguments && (COMMANDS[row].of_files ? COMMANDS[row].of_files(&edit)
                                             : set_edit_make(&edit, COMMANDS[row].within_set));
    document_free(arguments);
    if (!ok || edit.step.count == 0) {
        file_step_free(&edit.step);
        return ok;
    }
    if (edit.saved_deck) {
        deck_newest(edit.saved_deck)->is_edited = false; // so the reload finds no edits to keep
    }
    file_history_do(history, edit.step, command);
    if (edit.saved_deck) {
        play_as_saved(edit.saved_deck, edit.step.edits[0].after.path);
    }
    return true;
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    LibraryCommands *commands = target->context;
    FileHistory *history = &commands->history;
    bool ok = target->ref.index == UNDO ? file_history_undo(history, command)
                                        : run(history, target->ref.index, value->text, command);
    knobs_set_text(&commands->knobs, LAST, "%s", file_history_last(history));
    return ok;
}

void library_commands_init(LibraryCommands *commands, FileHistory history) {
    static const Behaviour BEHAVIOUR = {
        PARAM_STEADY | PARAM_TRANSIENT | PARAM_LOCAL | PARAM_FOR_HANDS, .apply = apply};
    commands->history = history;
    addresses_add(&history.show->addresses,
                  (Group){"library", &commands->knobs, &BEHAVIOUR, .context = commands},
                  (ParamTable)PARAM_TABLE(ROWS));
}
