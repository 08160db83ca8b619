#include "show/variant.h"

#include <string.h>

#include "base/recorded_reads.h"
#include "document/write.h"
#include "scene/knobs_file.h"
#include "scene/scene_addresses.h"
#include "scene/scene_draft.h"
#include "scene/scene_file.h"
#include "scene/timeline_file.h"

typedef struct {
    Scene *scene;
    const char *show_path;
    RecordedReads *reads;
} Varying;

static void set_value(const Varying *varying, const Item *item, Problems *problems) {
    KnobRef ref = {0};
    Reason reason;
    bool is_found = scene_find_target(varying->scene, item->key, &ref, &reason);
    if (!is_found || !ref.knobs || knob_param(ref)->type == PARAM_TRIGGER) {
        problems_add(problems, item->key_position, "%s",
                     is_found ? "a variant sets only its own scene's values, such as macro/energy"
                              : reason.text);
        return;
    }
    Param param = timeline_keyed_param(ref);
    ParamValue read = {0};
    if (item_to_value(&param, item, &read, problems)) {
        // A font may go by its family's name, which has no ending.
        char *path = param.type == PARAM_FILE && strchr(read.text, '.')
                         ? recorded_path_beside(varying->reads, varying->show_path, read.text)
                         : NULL;
        ParamValue value = ref.part == ALL_PARTS ? read : knob_at(ref)->base;
        value.part[ref.part == ALL_PARTS ? 0 : ref.part] = read.part[0];
        value.text = path ? path : read.text;
        knobs_set(ref.knobs, ref.index, &value);
        free(path);
    }
    param_value_free(&read);
}

static FileText text_with_values(const Scene *scene, const Item *variant) {
    Item *draft = scene_draft(scene);
    draft_take_values(draft, scene);
    for (const char *const *key = (const char *[]){"title", "energy", NULL}; *key; key++) {
        const Item *own = item_get(variant, *key);
        if (own) {
            item_set_text(item_at(draft, *key), own->text);
        }
    }
    FileText text = document_write(draft);
    document_free(draft);
    return text;
}

int variant_store(Catalog *catalog, int original, const char *name, const Item *item,
                  const char *section, Problems *problems) {
    Scene *scene = catalog_entry_parse(&catalog->entries[original], catalog->nodes);
    if (!scene) {
        return -1;
    }
    char *show_path =
        path_from(catalog->start_folder ? catalog->start_folder : ".", item->position.path);
    char *listed_in = text_format("%s/%s", show_path, section);
    const Item *values = item_get(item, "set");
    for (int i = 0; values && i < values->count; i++) {
        set_value(&(Varying){scene, show_path, catalog->nodes.reads}, &values->children[i],
                  problems);
    }
    FileText text = text_with_values(scene, item);
    Problems of_text = {0}; // an input that names no layer, say
    scene_destroy(scene_parse(scene->path, text, catalog->nodes, &of_text));
    Reason reason;
    bool is_sound = of_text.count == 0 || problems_to_reason(&of_text, &reason);
    if (!is_sound) {
        problems_add(problems, item->position, "with these values, %s", reason.text);
    }
    int entry =
        catalog_store_variant(catalog, listed_in, name, scene->path, is_sound ? text : scene->text);
    free(listed_in);
    free(show_path);
    free(text.bytes);
    scene_destroy(scene);
    return entry;
}
