#include "show/set_names.h"

#include "base/recorded_reads.h"

typedef void (*NameVisitor)(void *context, const Item *name);

static void visit_text(const Item *item, NameVisitor visit, void *context) {
    if (item && item->kind == ITEM_TEXT) {
        visit(context, item);
    }
}

static void visit_section(const Item *section, NameVisitor visit, void *context) {
    const Item *brand = item_get(section, "brand");
    const Item *scenes = item_get(section, "scenes");
    visit_text(brand ? item_get(brand, "logo") : NULL, visit, context);
    for (int i = 0; scenes && scenes->count <= MOST_SET_SCENES && i < scenes->count; i++) {
        const Item *item = &scenes->children[i];
        visit_text(item->kind == ITEM_MAP ? item_get(item, "scene") : item, visit, context);
    }
}

void set_names_visit(const Item *root, NameVisitor visit, void *context) {
    const Item *sections = item_get(root, "sections");
    visit_section(root, visit, context);
    for (int i = 0; sections && i < sections->count; i++) {
        visit_section(&sections->children[i], visit, context);
    }
    visit_text(item_get(root, "overlay"), visit, context);
    visit_text(item_get(root, "hold"), visit, context);
}

TextList set_name_paths(const Item *name, NodeSpecs nodes) {
    char *beside = recorded_path_beside(nodes.reads, name->position.path, name->text);
    TextList paths = {0};
    text_list_add(&paths, beside);
    text_list_add(&paths, text_format("%s.yaml", beside));
    text_list_add(&paths, text_format("%s.yml", beside));
    return paths;
}

// The catalog may have it from the root, or from the folder that myxo started in.
static int find_file(const Catalog *catalog, const char *path) {
    if (!catalog->start_folder) {
        return catalog_find_path(catalog, path);
    }
    char *tidy = path_tidy(catalog->start_folder, path);
    const char *relative = path_within(catalog->start_folder, tidy);
    int entry = catalog_find_path(catalog, path);
    entry = entry < 0 ? catalog_find_path(catalog, tidy) : entry;
    entry = entry < 0 && relative ? catalog_find_path(catalog, relative) : entry;
    free(tidy);
    return entry;
}

int set_name_find_beside(const Catalog *catalog, const Item *name) {
    TextList paths = set_name_paths(name, catalog->nodes);
    int entry = -1;
    for (int i = 0; i < paths.count && entry < 0; i++) {
        entry = find_file(catalog, paths.items[i]);
    }
    text_list_free(&paths);
    return entry;
}

int set_name_find(Catalog *catalog, const Item *name, Reason *reason) {
    int entry = set_name_find_beside(catalog, name);
    return entry >= 0 ? entry : catalog_take_name(catalog, name->text, reason);
}
