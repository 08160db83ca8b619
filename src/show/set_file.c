#include "show/set_file.h"

#include "base/file_type.h"
#include "document/expect.h"
#include "scene/energy.h"
#include "scene/knobs_file.h"
#include "scene/scene_file.h"
#include "scene/target_use.h"
#include "show/brand.h"
#include "show/set_names.h"
#include "show/variant.h"

static const char *const KEYS[] = {"format", "title", "scenes", "sections", "brand",    "overlay",
                                   "hold",   "hits",  "macros", "modulate", "timeline", "music",
                                   "length", "end",   "rocket", NULL};
enum { FIRST_KEY_OF_SHOW = 3, MOST_VARIANTS = 512 };

typedef struct {
    SetFile *file;
    SetSurroundings around;
    Problems *mistakes;
    int scene_count;
    int variant_count;
    TextList variant_names; // of the section that is being filled
} Reader;

// The file is gone through twice: first for its own mistakes, and only then for what it names.

static void read_brand(Knobs *brand, const Item *map, Problems *problems) {
    if (map && expect_map(map, problems)) {
        knobs_read(brand, map, (const char *[]){NULL}, problems);
    }
}

// Whoever gives colours wants to see them, unless they also say how much.
static void read_brands(Knobs *brand, const Item *of_show, const Item *own, Problems *problems) {
    bool has_palette = false;
    bool has_amount = false;
    knobs_init(brand, BRAND_PARAMS);
    for (int i = 0; i < 2; i++) {
        const Item *map = i == 0 ? of_show : own;
        read_brand(brand, map, problems);
        has_palette |= map && item_get(map, "palette");
        has_amount |= map && item_get(map, "amount");
    }
    if (has_palette && !has_amount) {
        knobs_load(brand, BRAND_AMOUNT, &(ParamValue){.part = {1}});
    }
}

static void check_variant(const Item *item, Problems *problems) {
    if (expect_keys(item, (const char *[]){"scene", "title", "energy", "set", NULL}, problems)) {
        const Item *scene = expect_child(item, "scene", "veins", problems);
        const Item *title = item_get(item, "title");
        const Item *values = item_get(item, "set");
        (void)(scene && expect_text(scene, problems));
        (void)(title && expect_text(title, problems));
        (void)(values && expect_map(values, problems));
        energy_read(item, problems);
    }
}

static void check_scenes(Reader *reader, const Item *map) {
    Problems *problems = reader->mistakes;
    const Item *list = expect_child(map, "scenes", "[veins, bonfire]", problems);
    if (!list || !expect_list(list, problems) ||
        !expect_at_most(list, MOST_SET_SCENES, "scenes in a set", problems)) {
        return;
    }
    for (const Item *item = list->children; item < list->children + list->count; item++) {
        if (item->kind == ITEM_MAP) {
            check_variant(item, problems);
        } else {
            expect_text(item, problems);
        }
        if (++reader->scene_count == MOST_SET_SCENES + 1) {
            problems_add(problems, item->position, "the sections are over the limit of %d scenes",
                         MOST_SET_SCENES);
        }
        if (item->kind == ITEM_MAP && ++reader->variant_count == MOST_VARIANTS + 1) {
            problems_add(problems, item->position, "the variants are over the limit of %d",
                         MOST_VARIANTS);
        }
    }
}

static void read_section_name(SetFile *file, Section *section, const Item *map,
                              Problems *problems) {
    const Item *name = expect_child(map, "name", "Warm-up", problems);
    if (!name || !expect_text(name, problems)) {
        return;
    }
    if (set_file_find_section(file, name->text) >= 0) {
        problems_add(problems, name->position, "another section is named '%s'", name->text);
    } else if (!text_put(section->name, sizeof section->name, "%s", name->text)) {
        problems_add(problems, name->position, "a name must be 1 to %d bytes long", NAME_SIZE - 1);
    }
}

static void read_sections(Reader *reader, const Item *root, const Item *list) {
    SetFile *file = reader->file;
    Problems *problems = reader->mistakes;
    const Item *beside = item_get(root, "scenes");
    if (beside) {
        problems_add(problems, beside->key_position,
                     "with 'sections', every scene belongs in one; move these there");
    }
    if (list->count == 0) {
        problems_add(problems, list->key_position,
                     "'sections' needs a list, like [{name: Warm-up, scenes: [ink]}]");
    } else if (!expect_list(list, problems) ||
               !expect_at_most(list, MOST_SECTIONS, "sections", problems)) {
        return;
    }
    // The show's own brand is read once by itself, so that its mistakes are not listed for each.
    Knobs trial;
    int problems_before = problems->count;
    read_brands(&trial, item_get(root, "brand"), NULL, problems);
    knobs_free(&trial);
    const Item *brand = problems->count == problems_before ? item_get(root, "brand") : NULL;
    for (const Item *map = list->children; map < list->children + list->count; map++) {
        if (expect_keys(map, (const char *[]){"name", "brand", "scenes", NULL}, problems)) {
            Section *section = ARRAY_APPEND(file->sections, file->section_count);
            read_section_name(file, section, map, problems);
            read_brands(&section->brand, brand, item_get(map, "brand"), problems);
            check_scenes(reader, map);
        }
    }
}

static void read_hits(Reader *reader, const Item *map) {
    Problems *problems = reader->mistakes;
    for (int i = 0; expect_map(map, problems) && i < map->count; i++) {
        const Item *item = &map->children[i];
        const Item *to = item_get(item, "to");
        int number = 0;
        Reason reason;
        if (!text_to_int(item->key, 1, HIT_COUNT, &number)) {
            problems_add(problems, item->key_position, "the hits are numbered 1 to %d", HIT_COUNT);
        } else if (to && !address_check_use(reader->around.addresses, to->text, route_can_move,
                                            &reason)) {
            problems_add(problems, to->position, "%s", reason.text);
        } else if (expect_keys(item, (const char *[]){"to", "amount", "release", NULL}, problems)) {
            knobs_read(&reader->file->hits[number - 1], item, (const char *[]){NULL}, problems);
        }
    }
}

static void read_shape(Reader *reader, const Item *root) {
    SetFile *file = reader->file;
    Problems *problems = reader->mistakes;
    const Item *title = item_get(root, "title");
    file->title = text_copy(title ? title->text : "");
    if (item_get(root, "sections")) {
        read_sections(reader, root, item_get(root, "sections"));
    } else {
        read_brands(&ARRAY_APPEND(file->sections, file->section_count)->brand,
                    item_get(root, "brand"), NULL, problems);
        check_scenes(reader, root);
    }
    for (const char *const *key = (const char *[]){"overlay", "hold", NULL}; *key; key++) {
        (void)(item_get(root, *key) && expect_text(item_get(root, *key), problems));
    }
    if (item_get(root, "hits")) {
        read_hits(reader, item_get(root, "hits"));
    }
    file->routes = scene_read_modulation(root, reader->around.addresses, problems);
    file->routes->timeline.is_sharp = true;
    sequence_file_read(&file->sequence, root, &file->routes->timeline,
                       reader->around.catalog->nodes.reads, reader->around.addresses, problems);
    file->is_show = file->has_variants = reader->variant_count > 0;
    for (const char *const *key = KEYS + FIRST_KEY_OF_SHOW; *key; key++) {
        file->is_show |= item_get(root, *key) != NULL;
    }
}

static bool is_named(const SetFile *file, int entry) {
    int index = 0;
    while (index < file->named_count && file->named[index] != entry) {
        index++;
    }
    return index < file->named_count;
}

static void note_entry(Reader *reader, int entry) {
    SetFile *file = reader->file;
    if (!is_named(file, entry)) {
        *ARRAY_APPEND(file->named, file->named_count) = entry;
        catalog_check(reader->around.catalog, entry, reader->around.addresses, &file->missing);
    }
}

// -1 if it is missing. One that is broken keeps its place, for a later save to mend.
static int find(Reader *reader, const Item *name) {
    if (reader->around.refused && text_list_has(reader->around.refused, name->text)) {
        return -1;
    }
    Reason reason;
    int entry = set_name_find(reader->around.catalog, name, &reason);
    if (entry < 0) {
        problems_add(&reader->file->missing, name->position, "%s", reason.text);
    } else {
        note_entry(reader, entry);
    }
    return entry;
}

// It goes by its title, or by its scene's name and a number.
static int find_variant(Reader *reader, const Section *section, const Item *item) {
    Catalog *catalog = reader->around.catalog;
    int original = find(reader, item_get(item, "scene"));
    const Item *title = item_get(item, "title");
    if (original < 0 || (!title && !item_get(item, "energy") && !item_get(item, "set"))) {
        return original;
    }
    const char *stem = title ? title->text : catalog->entries[original].name;
    char *name = title ? text_copy(stem) : NULL;
    for (int number = 2; !name || text_list_has(&reader->variant_names, name); number++) {
        free(name);
        name = text_format("%s %d", stem, number);
    }
    text_list_add(&reader->variant_names, name);
    int entry = variant_store(catalog, original, name, item, section->name, &reader->file->missing);
    if (entry >= 0) {
        note_entry(reader, entry);
    }
    return entry;
}

// Gives its path, "" for none, or `otherwise` if it is not said or not there.
static const char *find_logo(Reader *reader, const Item *map, const char *otherwise) {
    const Item *brand = item_get(map, "brand");
    const Item *name = brand ? item_get(brand, "logo") : NULL;
    if (!name || text_same(name->text, "none")) {
        return name ? "" : otherwise;
    }
    if (file_type_of_name(name->text) != FILE_TYPE_PICTURE) {
        problems_add(&reader->file->missing, name->position,
                     "the logo %s must be a picture, such as a .png or an .svg", name->text);
        return otherwise;
    }
    int entry = find(reader, name);
    return entry < 0 ? otherwise : reader->around.catalog->entries[entry].path;
}

static void fill_section(Reader *reader, Section *section, const Item *map, const char *logo) {
    knobs_load(&section->brand, BRAND_LOGO, &(ParamValue){.text = logo});
    const Item *list = item_get(map, "scenes");
    for (const Item *item = list->children; item < list->children + list->count; item++) {
        int entry =
            item->kind == ITEM_MAP ? find_variant(reader, section, item) : find(reader, item);
        if (entry >= 0) {
            *ARRAY_APPEND(section->entries, section->count) = entry;
        }
    }
    text_list_free(&reader->variant_names);
}

static int find_top_entry(Reader *reader, const Item *name) {
    if (!name || text_same(name->text, "none")) {
        return name ? NO_ENTRY : UNSAID;
    }
    int entry = find(reader, name);
    return entry < 0 ? NOT_FOUND : entry;
}

static void find_missing_in_sequence(const Reader *reader, const Item *root) {
    SetFile *file = reader->file;
    SetScenes set = {reader->around.catalog, file->named, .count = file->named_count};
    for (const Section *each = file->sections; each < file->sections + file->section_count;
         each++) {
        for (int i = 0; i < each->count; i++) {
            *ARRAY_APPEND(set.listed, set.listed_count) = each->entries[i];
        }
        set.places = each->count > set.places ? each->count : set.places;
    }
    sequence_file_find_missing(&file->sequence, root, &file->routes->timeline, set,
                               reader->around.addresses, &file->missing);
    free(set.listed);
}

static void find_named(Reader *reader, const Item *root) {
    SetFile *file = reader->file;
    const Item *sections = item_get(root, "sections");
    char *logo = text_copy(find_logo(reader, root, ""));
    file->overlay = find_top_entry(reader, item_get(root, "overlay"));
    file->hold = find_top_entry(reader, item_get(root, "hold"));
    for (int i = 0; i < file->section_count; i++) {
        const Item *map = sections ? &sections->children[i] : root;
        fill_section(reader, &file->sections[i], map,
                     sections ? find_logo(reader, map, logo) : logo);
    }
    free(logo);
    find_missing_in_sequence(reader, root);
}

static SetFile *read_file(const char *path, FileText text, SetSurroundings around, bool finds_named,
                          Problems *problems) {
    int problems_before = problems->count;
    SetFile *file = memory_zeroed(1, sizeof *file);
    file->path = text_copy(path);
    file->text = file_text_copy(text);
    for (int i = 0; i < HIT_COUNT; i++) {
        knobs_init(&file->hits[i], around.hits[i].knobs.table);
    }
    Reader reader = {file, around, .mistakes = problems};
    Item *root = document_parse(path, text, problems);
    if (root && expect_format(root, problems) && expect_keys(root, KEYS, problems)) {
        read_shape(&reader, root);
    }
    if (!root || problems->count > problems_before) {
        set_file_free(file);
        file = NULL;
    } else if (finds_named) {
        find_named(&reader, root);
    }
    document_free(root);
    return file;
}

SetFile *set_file_read(const char *path, FileText text, SetSurroundings around,
                       Problems *problems) {
    return read_file(path, text, around, true, problems);
}

bool set_file_check(const char *path, FileText text, SetSurroundings around, Problems *problems) {
    SetFile *file = read_file(path, text, around, false, problems);
    if (file) {
        set_file_free(file);
    }
    return file != NULL;
}

bool set_file_has_scenes(const SetFile *file) {
    bool has_any = false;
    for (int i = 0; i < file->section_count; i++) {
        has_any |= file->sections[i].count > 0;
    }
    return has_any;
}

int set_file_find_section(const SetFile *file, const char *name) {
    for (int i = 0; name[0] && i < file->section_count; i++) {
        if (text_same(file->sections[i].name, name)) {
            return i;
        }
    }
    return -1;
}

// Of those with a new name, the one whose scenes are most alike; of equals, the one in its place.
int set_file_find_renamed(const SetFile *file, const SetFile *old, int old_section) {
    const Section *before = &old->sections[old_section];
    int best = -1;
    int best_score = 0;
    for (int i = 0; i < file->section_count; i++) {
        const Section *section = &file->sections[i];
        int score = i == old_section;
        for (int j = 0; j < section->count && j < before->count; j++) {
            score += 2 * (section->entries[j] == before->entries[j]);
        }
        if (section->name[0] && set_file_find_section(old, section->name) < 0 &&
            score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

void set_file_free(SetFile *file) {
    for (int i = 0; i < file->section_count; i++) {
        free(file->sections[i].entries);
        knobs_free(&file->sections[i].brand);
    }
    for (int i = 0; i < HIT_COUNT; i++) {
        knobs_free(&file->hits[i]);
    }
    scene_destroy(file->routes);
    sequence_file_free(&file->sequence);
    problems_free(&file->missing);
    free(file->sections);
    free(file->named);
    free(file->title);
    free(file->path);
    free(file->text.bytes);
    free(file);
}
