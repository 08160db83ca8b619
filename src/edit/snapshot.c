#include "edit/snapshot.h"

#include <string.h>

#include "base/file_type.h"
#include "document/comments.h"
#include "document/write.h"
#include "scene/scene_draft.h"
#include "scene/scene_file.h"

// With a number and an ending, it is still a name that any file system takes.
enum { STEM_SIZE = 240 };

// Without the number that an earlier snapshot put after the separator.
static int length_before_number(const char *text, char separator) {
    const char *last = strrchr(text, separator);
    int number = 0;
    return (int)(last && last > text && text_to_int(last + 1, 1, INT32_MAX, &number)
                     ? (size_t)(last - text)
                     : strlen(text));
}

// Gives its number.
static int find_free_name(const Catalog *catalog, const Scene *scene, char name[PARAM_TEXT_SIZE]) {
    const char *own = scene->entry == NO_ENTRY ? "scene" : catalog->entries[scene->entry].name;
    char *parent = path_is_media(own) ? path_stem(own) : text_copy(own);
    char stem[STEM_SIZE];
    text_put(stem, sizeof stem, "%.*s", length_before_number(parent, '-'), parent);
    free(parent);
    int number = 1;
    for (bool is_taken = true; is_taken;) {
        text_put(name, PARAM_TEXT_SIZE, "%s-%d", stem, ++number);
        char *path = text_format("%s/%s.yaml", catalog->own_folder, name);
        // A deleted one keeps its name, for an undo.
        is_taken =
            catalog_find_name(catalog, name) >= 0 || catalog_find_any_path(catalog, path) >= 0;
        free(path);
    }
    return number;
}

// Going by how it is written, as a frame may not ask the disk.
static bool is_relative_file(const Param *row, const char *written) {
    bool is_word = row->file_type == FILE_TYPE_FONT
                       ? !font_name_is_file(written)
                       : row->file_type == FILE_TYPE_CLIP && text_same(written, "none");
    return row->type == PARAM_FILE && written[0] && !path_is_absolute(written) && !is_word &&
           !path_is_from_home(written) && !path_pipewire_name(written);
}

// The snapshot lies in another folder than the scene that it was taken from.
static void anchor_files(Item *map, const SceneNode *node, const Catalog *catalog) {
    const char *start = catalog->start_folder ? catalog->start_folder : "/";
    const Item *named = item_get(map, "node");
    const char *name = named ? named->text : map->key;
    if (node->spec->path && catalog->nodes.is_shader_path(name) && !path_is_from_home(name)) {
        item_set_text(item_at(map, "node"), node->spec->path);
    }
    for (int row = 0; row < node->knobs.table.count; row++) {
        const char *written = node->knobs.knob[row].base.text;
        if (is_relative_file(&node->knobs.table.rows[row], written)) {
            char *beside = path_beside(node->named_in, written);
            // Where .. leads depends on links.
            char *anchored = (strstr(beside, "../") ? path_from : path_tidy)(start, beside);
            item_set_text(item_at(map, node->knobs.table.rows[row].name), anchored);
            free(beside);
            free(anchored);
        }
    }
}

// Frees the draft.
static FileText write_numbered(Item *draft, int number) {
    const Item *old = item_get(draft, "title");
    char title[PARAM_TEXT_SIZE];
    if (old && old->text[0] &&
        text_put(title, sizeof title, "%.*s %d", length_before_number(old->text, ' '), old->text,
                 number)) {
        item_set_text(item_at(draft, "title"), title);
    }
    FileText text = document_write(draft);
    document_free(draft);
    return text;
}

Item *snapshot_draft(const Scene *scene, const char *path, const Catalog *catalog) {
    Item *draft = scene_draft(scene);
    draft_take_values(draft, scene);
    for (int i = 0; i < scene->layer_count && !paths_share_folder(scene->path, path); i++) {
        for (int j = 0; j < scene->layers[i].chain.count; j++) {
            anchor_files(&draft_chain(draft, i)->children[j], &scene->layers[i].chain.nodes[j],
                         catalog);
        }
    }
    return draft;
}

bool snapshot_take(Deck *deck, int number, const Outlets *outlets, Command *command) {
    Catalog *catalog = deck->catalog;
    const Scene *scene = deck_newest(deck);
    Reason *note = &command->note;
    if (catalog->set_count == MOST_SET_SCENES) {
        return refuse(note, "the set is at its limit of %d scenes", MOST_SET_SCENES);
    }
    char name[PARAM_TEXT_SIZE];
    int name_number = find_free_name(catalog, scene, name);
    char *path = text_format("%s/%s.yaml", catalog->own_folder, name);
    FileText text = write_numbered(snapshot_draft(scene, path, catalog), name_number);
    Problems problems = {0};
    scene_destroy(scene_parse(path, text, catalog->nodes, &problems));
    bool ok = problems.count == 0 || problems_to_reason(&problems, note);
    if (ok) {
        int entry = catalog_store(catalog, path, text);
        catalog->entries[entry].is_unsaved = true;
        catalog_join(catalog, entry);
        text_put(note->text, sizeof note->text, "saving as %s", name);
        outlets_save(outlets, (Save){FILE_SCENE, path, .after = text, .deck = number}, command);
    }
    free(path);
    free(text.bytes);
    return ok;
}

void snapshot_renumber(FileChange *file) {
    char *stem = path_stem(file->path);
    int length = length_before_number(stem, '-');
    int number = stem[length] ? (int)(strtol(stem + length + 1, NULL, 10) % INT32_MAX) + 1 : 2;
    int folder_length = (int)(path_name(file->path) - file->path);
    Item *draft = document_parse_commented("", file->text, NULL); // none for a text of UTF-16
    FileChange next = {file->role,
                       text_format("%.*s-%d.yaml", folder_length + length, file->path, number),
                       draft ? write_numbered(draft, number) : file_text_copy(file->text)};
    free(stem);
    file_change_free(file);
    *file = next;
}

// -1 after a restart, or if the file that has its name has been read in its place.
static int find_unsaved(const Catalog *catalog, const char *path) {
    int entry = catalog->entry_count - 1;
    while (entry >= 0 && !(catalog->entries[entry].is_unsaved &&
                           strcmp(catalog->entries[entry].path, path) == 0)) {
        entry--;
    }
    return entry;
}

void snapshot_hear_saved(Catalog *catalog, const SaveResult *result) {
    const FileChange *file = &result->file;
    int entry = find_unsaved(catalog, result->asked_path);
    if (entry >= 0) {
        catalog_replace(catalog, entry, file->path, file->text);
    } else if (result->is_done || catalog_find_path(catalog, file->path) < 0) {
        entry = catalog_store(catalog, file->path, file->text);
    } else {
        return;
    }
    catalog->entries[entry].is_unsaved = !result->is_done;
    catalog_join(catalog, entry);
}
