#include "edit/snapshot.h"

#include <string.h>

#include "document/write.h"
#include "scene/scene_draft.h"
#include "scene/scene_file.h"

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
    const char *parent = scene->entry == NO_ENTRY ? "scene" : catalog->entries[scene->entry].name;
    int number = 1;
    do {
        text_put(name, PARAM_TEXT_SIZE, "%.*s-%d", length_before_number(parent, '-'), parent,
                 ++number);
    } while (catalog_find_name(catalog, name) >= 0);
    return number;
}

// The snapshot lies in another folder than the scene that it was taken from.
static void anchor_files(Item *map, const SceneNode *node, NodeSpecs nodes) {
    const Item *named = item_get(map, "node");
    if (node->spec->path && nodes.is_shader_path(named ? named->text : map->key)) {
        item_set_text(item_at(map, "node"), node->spec->path);
    }
    for (int row = 0; row < node->knobs.table.count; row++) {
        const char *written = node->knobs.knob[row].base.text;
        if (node->knobs.table.rows[row].type == PARAM_FILE && written[0]) {
            char *beside = path_beside(node->named_in, written);
            char *anchored = path_canonical(beside);
            if (file_exists(anchored)) { // else it may be the name of a font
                item_set_text(item_at(map, node->knobs.table.rows[row].name), anchored);
            }
            free(beside);
            free(anchored);
        }
    }
}

static FileText text_of(const Scene *scene, int number, NodeSpecs nodes) {
    Item *draft = scene_draft(scene);
    draft_take_values(draft, scene);
    for (int i = 0; i < scene->layer_count; i++) {
        for (int j = 0; j < scene->layers[i].chain.count; j++) {
            anchor_files(&draft_chain(draft, i)->children[j], &scene->layers[i].chain.nodes[j],
                         nodes);
        }
    }
    char title[PARAM_TEXT_SIZE];
    if (scene->title[0] &&
        text_put(title, sizeof title, "%.*s %d", length_before_number(scene->title, ' '),
                 scene->title, number)) {
        item_set_text(item_at(draft, "title"), title);
    }
    FileText text = document_write(draft);
    document_free(draft);
    return text;
}

bool snapshot_take(Catalog *catalog, const Scene *scene, const Outlets *outlets, Command *command) {
    Reason *note = &command->note;
    if (catalog->set_count == MOST_SET_SCENES) {
        return refuse(note, "the set is at its limit of %d scenes", MOST_SET_SCENES);
    }
    char name[PARAM_TEXT_SIZE];
    FileText text = text_of(scene, find_free_name(catalog, scene, name), catalog->nodes);
    char *path = text_format("%s/%s.yaml", catalog->own_folder, name);
    Problems problems = {0};
    scene_destroy(scene_parse(path, text, catalog->nodes, &problems));
    bool ok = problems.count == 0 || problems_to_reason(&problems, note);
    if (ok) {
        catalog_add_to_set(catalog, catalog_store(catalog, path, text));
        text_put(note->text, sizeof note->text, "saved as %s", name);
        outlets_save(outlets, (FileChange){FILE_SCENE, path, text}, command);
    }
    free(path);
    free(text.bytes);
    return ok;
}
