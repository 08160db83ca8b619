#include "scene/implied_scene.h"

#include <string.h>

#include "base/file_type.h"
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

// Gives the node.
static Item *add_layer(Item *root, const char *title, const char *node) {
    item_set_text(item_at(root, "title"), title);
    return item_at(item_at(item_at(item_at(root, "layers"), "main"), "chain"), node);
}

static FileText write_and_free(Item *root) {
    FileText text = document_write(root);
    item_free_contents(root);
    return text;
}

static FileText text_for(const NodeSpec *spec) {
    Item root = {0};
    item_set_text(
        item_at(add_layer(&root, spec->credit ? spec->credit : spec->name, "shader"), "node"),
        spec->path);
    for (int row = 0, count = 0; row < spec->params.count && count < MACRO_COUNT; row++) {
        const Param *param = &spec->params.rows[row];
        if (param->type == PARAM_FLOAT && strlen(param->name) < NAME_SIZE) {
            add_macro(&root, param);
            count++;
        }
    }
    return write_and_free(&root);
}

static FileText text_for_shader(const char *path, NodeSpecs nodes, Problems *problems) {
    int problems_before = problems->count;
    const NodeSpec *spec = nodes.find(nodes.context, path_name(path), path, problems);
    if (!spec || !node_spec_can_be_scene(spec)) {
        if (problems->count == problems_before) {
            problems_add(problems, (Position){.path = path}, "%s",
                         spec ? "needs a picture to work on; name it in a scene's chain"
                              : "is gone");
        }
        return (FileText){0};
    }
    return text_for(spec);
}

static FileText text_for_media(const char *path, Problems *problems) {
    if (!text_is_utf8(path_name(path))) {
        problems_add(problems, (Position){.path = path}, "its name is not UTF-8; rename it");
        return (FileText){0};
    }
    Item root = {0};
    char *title = path_stem(path);
    const char *name = path_name(path);
    char *file = text_format("%s%s", name[0] == ' ' ? "./" : "", name); // or the space is lost
    FileType type = file_type_of_name(path);
    Item *node = add_layer(&root, title,
                           type == FILE_TYPE_MODEL  ? "model"
                           : type == FILE_TYPE_CLIP ? "video"
                                                    : "image");
    item_set_text(item_at(node, "file"), file);
    if (type != FILE_TYPE_MODEL) {
        item_set_text(item_at(node, "fit"), "fit");
        item_set_number(item_at(node, "brightness"), 1);
    }
    free(title);
    free(file);
    return write_and_free(&root);
}

bool file_implies_scene(const char *path, const char *text, NodeSpecs nodes) {
    return path_is_media(path) || nodes.holds_shader(path, text);
}

FileText implied_scene_text(const char *path, NodeSpecs nodes, Problems *problems) {
    return path_is_media(path) ? text_for_media(path, problems)
                               : text_for_shader(path, nodes, problems);
}

char *scene_text_path(const char *path, NodeSpecs nodes) {
    return text_format("%s%s", path, file_implies_scene(path, "", nodes) ? ".yaml" : "");
}
