#include "scene/shader_scene.h"

#include <string.h>

#include "document/change.h"
#include "document/write.h"
#include "param/value_text.h"

static void add_macro(Item *root, const Param *param) {
    float travel = param_to_travel(param, param_default(param).part[0]);
    item_set_number(item_at(item_at(root, "macros"), param->name), travel);
    Item *route = item_append(item_at(root, "modulate"));
    route->is_flow = true;
    char end[NAME_SIZE + sizeof "main/shader/"];
    text_put(end, sizeof end, "macro/%s", param->name);
    item_set_text(item_at(route, "from"), end);
    text_put(end, sizeof end, "main/shader/%s", param->name);
    item_set_text(item_at(route, "to"), end);
    item_set_number(item_at(route, "center"), travel);
}

static FileText text_for(const NodeSpec *spec) {
    Item root = {0};
    item_set_text(item_at(&root, "title"), spec->name);
    Item *chain = item_at(item_at(item_at(&root, "layers"), "main"), "chain");
    item_set_text(item_at(item_at(chain, "shader"), "node"), spec->path);
    for (int row = 0, count = 0; row < spec->params.count && count < MACRO_COUNT; row++) {
        const Param *param = &spec->params.rows[row];
        if (param->type == PARAM_FLOAT && strlen(param->name) < NAME_SIZE) {
            add_macro(&root, param);
            count++;
        }
    }
    FileText text = document_write(&root);
    item_free_contents(&root);
    return text;
}

FileText shader_scene_text(const char *path, NodeSpecs nodes, Problems *problems) {
    const char *slash = strrchr(path, '/');
    int problems_before = problems->count;
    const NodeSpec *spec = nodes.find(nodes.context, slash ? slash + 1 : path, path, problems);
    if (!spec || spec->kind != NODE_GENERATOR) {
        if (problems->count == problems_before) {
            problems_add(problems, (Position){.path = path}, "%s",
                         spec ? "needs a picture to work on; name it in a scene's chain"
                              : "is gone");
        }
        return (FileText){0};
    }
    return text_for(spec);
}
