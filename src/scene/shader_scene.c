#include "scene/shader_scene.h"

#include <string.h>

#include "document/edit.h"
#include "param/value_text.h"
#include "scene/scene_file.h"

static char *text_for(const NodeSpec *spec) {
    TextBuilder macros = {0};
    TextBuilder routes = {0};
    for (int row = 0, count = 0; row < spec->params.count && count < MACRO_COUNT; row++) {
        const Param *param = &spec->params.rows[row];
        if (param->type == PARAM_FLOAT && strlen(param->name) < NAME_SIZE) {
            float travel = param_to_travel(param, param_default(param).part[0]);
            text_append(&macros, "'%s': %.9g, ", param->name, travel);
            text_append(&routes, "{from: macro/%s, to: main/shader/%s, center: %.9g}, ",
                        param->name, param->name, travel);
            count++;
        }
    }
    char *title = document_quote(spec->name);
    char *path = document_quote(spec->path);
    char *text = text_format("title: %s\nlayers:\n  main:\n    chain:\n      shader: {node: %s}\n"
                             "macros: {%s}\nmodulate: [%s]\n",
                             title, path, macros.chars ? macros.chars : "",
                             routes.chars ? routes.chars : "");
    free(title);
    free(path);
    free(macros.chars);
    free(routes.chars);
    return text;
}

Scene *shader_scene(const char *path, NodeSpecs nodes, Problems *problems) {
    const char *slash = strrchr(path, '/');
    int problems_before = problems->count;
    const NodeSpec *spec = nodes.find(nodes.context, slash ? slash + 1 : path, path, problems);
    if (!spec || spec->kind != NODE_GENERATOR) {
        if (problems->count == problems_before) {
            problems_add(problems, (Position){.path = path}, "%s",
                         spec ? "needs a picture to work on; name it in a scene's chain"
                              : "is gone");
        }
        return NULL;
    }
    char *text = text_for(spec);
    char *stand_in = text_format("%s.yaml", path);
    Scene *scene = scene_parse(stand_in, (FileText){text, strlen(text)}, nodes, problems);
    free(stand_in);
    free(text);
    return scene;
}
