// Edits of a set, in each layout that a user may have given its file.
#include "base/hash.h"
#include "edit/set_files.h"
#include "support/test_show.h"

static const char *const LAYOUTS[] = {
    "# c1\nformat: 1\nsections: # c2\n  # c3\n  - name: A # c4\n    scenes: [a, b] # c5\n\n"
    "  - name: B\n    scenes:\n      # c6\n      - c # c7\n      - {scene: a, title: v, set: "
    "{macro/1: 1}}\n# c8\n",
    "sections:\r\n- scenes: # c1\r\n  - a # c2\r\n  # c3\r\n  - b\r\n  name: A # c4\r\n# c5\r\n"
    "- name: B # c6\r\n  scenes:\r\n  - c\r\n  - scene: a # c7\r\n    title: v\r\n    set:\r\n     "
    " macro/1: 1 # c8",
    "\xEF\xBB\xBF{sections: [ # c1\n  {name: A, scenes: [a, # c2\n     b]}, # c3\n  # c4\n"
    "  {name: B, scenes: [ # c5\n    c, # c6\n    {scene: a, title: v}, # c7\n  ]}]} # c8\n",
    "sections: [{name: A, scenes: [a, b]}, {name: B, scenes: [c, {scene: a, title: v}]}]\n"
    "# c1 # c2 # c3 # c4 # c5 # c6 # c7 # c8\n",
};

static Show *playing(const char *text) {
    Show *show = test_show(MOULD, MOULD, MOULD, NULL);
    show->catalog.start_folder = text_copy("/here");
    show->sets.own_folder = text_copy("sets");
    catalog_store_aside(&show->catalog, "/media/logo.png", text_of("1"));
    show->catalog.media_folder = text_copy("/media");
    for (const char *const *path = (const char *[]){"mine/d.yaml", "mine/e.yaml", NULL}; *path;
         path++) {
        catalog_store(&show->catalog, *path, text_of(MOULD));
    }
    send_event(show, (Event){EVENT_FILE, .file = {FILE_SET, "sets/n.yaml", text_of(text)}});
    set(show, "/set/load", "n");
    return show;
}

static const char *text_of_set(const Show *show) {
    return sets_show_file(&show->sets)->text.bytes;
}

static void edit(Show *show, const char *command, const char *format, ...) PRINTF_LIKE(3);
static void edit(Show *show, const char *command, const char *format, ...) {
    char parts[3][256];
    va_list arguments;
    va_start(arguments, format);
    text_put_list(parts[0], sizeof parts[0], format, arguments);
    va_end(arguments);
    text_put(parts[1], sizeof parts[1], "/library/%s", command);
    text_put(parts[2], sizeof parts[2], "{set: n, %s}", parts[0]);
    set(show, parts[1], parts[2]);
}

// A section is its capital letter, and then a letter for each scene.
static void expect_sections(const Show *show, const char *expected) {
    const SetFile *file = sets_show_file(&show->sets);
    TextBuilder found = {0};
    for (const Section *section = file->sections; section < file->sections + file->section_count;
         section++) {
        text_append(&found, "%s", section->name);
        for (int i = 0; i < section->count; i++) {
            text_append(&found, "%s", show->catalog.entries[section->entries[i]].name);
        }
    }
    assert_string_equal(found.chars, expected);
    free(found.chars);
}

// The same edits, on such letters.
typedef struct {
    char sections[24][128];
    int count;
    uint32_t chance;
    char next_name;
} Model;

static int pick(Model *model, int count) {
    model->chance = hash_pair(model->chance, 1);
    return (int)(model->chance % (uint32_t)count);
}

static void put_letter(char *letters, int place, char letter) {
    memmove(letters + place + 1, letters + place, strlen(letters + place) + 1);
    letters[place] = letter;
}

static void edit_scenes(Show *show, Model *model, char *from) {
    char *to = model->sections[pick(model, model->count)];
    int length = (int)strlen(from) - 1;
    int kind = length > 0 ? pick(model, 4) : 0;
    int place = length > 0 ? 1 + pick(model, length) : 0;
    char scene = *(kind == 0 ? &"de"[pick(model, 2)] : &from[place]);
    if (kind > 0) {
        memmove(from + place, from + place + 1, strlen(from + place));
    }
    int at = 1 + pick(model, (int)strlen(to));
    if (kind == 1) {
        edit(show, "remove_scene", "section: %c, scene: %c, place: %d", from[0], scene, place);
        return;
    }
    put_letter(to, at, scene);
    if (kind == 0) {
        edit(show, "add_scene", "section: %c, scene: %c, at: %d", to[0], scene, at);
    } else {
        edit(show, "move_scene", "section: %c, scene: %c, place: %d, to: %c, at: %d", from[0],
             scene, place, to[0], at);
    }
}

static void move_row(Model *model, int from, int to) {
    char held[sizeof model->sections[0]];
    for (int step = from < to ? 1 : -1; from != to; from += step) {
        memcpy(held, model->sections[from], sizeof held);
        memcpy(model->sections[from], model->sections[from + step], sizeof held);
        memcpy(model->sections[from + step], held, sizeof held);
    }
}

static void edit_at_random(Show *show, Model *model) {
    static const char *const CHANGES[] = {"key: name, value: 'DJ \"Zoë\": #1'", "key: name",
                                          "key: palette, value: '#100 #fff'",   "key: palette",
                                          "key: logo, value: logo.png",         "key: logo"};
    int index = pick(model, model->count);
    char *section = model->sections[index];
    int kind = pick(model, 12);
    if (kind == 0 && model->next_name < 'X') {
        text_put(model->sections[model->count++], sizeof model->sections[0], "%c",
                 model->next_name);
        edit(show, "add_section", "name: %c", model->next_name++);
    } else if (kind == 1 && model->next_name < 'X') {
        edit(show, "rename_section", "section: %c, name: %c", section[0], model->next_name);
        section[0] = model->next_name++;
    } else if (kind == 2) {
        int to = pick(model, model->count);
        edit(show, "move_section", "section: %c, at: %d", section[0], to + 1);
        move_row(model, index, to);
    } else if (kind == 3 && model->count > 2) {
        edit(show, "remove_section", "section: %c", section[0]);
        move_row(model, index, --model->count);
    } else if (kind == 4 || kind == 5) {
        edit(show, "change", "section: '%.*s', %s", kind - 4, section,
             CHANGES[pick(model, ARRAY_LENGTH(CHANGES))]);
    } else if (kind == 6) {
        edit(show, "change", "key: hold, value: '%s'", pick(model, 2) ? "d" : "");
    } else {
        edit_scenes(show, model, section);
    }
}

TEST(any_run_of_edits_gives_the_right_set_keeps_each_comment_and_is_undone) {
    for (int run = 0; run < 20 * ARRAY_LENGTH(LAYOUTS); run++) {
        const char *layout = LAYOUTS[run % ARRAY_LENGTH(LAYOUTS)];
        Show *show = playing(layout);
        Model model = {{"Aab", "Bcv"}, 2, (uint32_t)run, 'C'};
        for (int step = 0; step < 40; step++) {
            edit_at_random(show, &model);
            TextBuilder expected = {0};
            for (int i = 0; i < model.count; i++) {
                text_append(&expected, "%s", model.sections[i]);
            }
            expect_sections(show, expected.chars);
            free(expected.chars);
        }
        for (char comment[] = "# c1"; comment[3] <= '8'; comment[3]++) {
            assert_contains(text_of_set(show), comment);
            assert_null(strstr(strstr(text_of_set(show), comment) + 1, comment));
        }
        while (words(show, "/library/last")[0]) {
            set(show, "/library/undo", "");
        }
        assert_string_equal(text_of_set(show), layout);
        free_show(show);
    }
}

TEST(a_plain_list_is_edited_and_becomes_the_first_section) {
    Show *show = playing("# mine\nscenes:\n  - a # first\n  - b\n");
    edit(show, "add_scene", "scene: d, at: 2");
    edit(show, "move_scene", "scene: b, at: 1");
    assert_string_equal(text_of_set(show), "# mine\nscenes:\n  - b\n  - a # first\n  - d\n");
    edit(show, "add_section", "name: Late");
    expect_sections(show, "StartbadLate");
    edit(show, "add_scene", "section: Late, scene: e");
    assert_string_equal(text_of_set(show),
                        "# mine\nsections:\n  - name: Start\n    scenes:\n      - b\n      - a # "
                        "first\n      - d\n  - name: Late\n    scenes: [e]\n");
    free_show(show);
}

TEST(the_brand_overlay_and_hold_play_at_once) {
    Show *show = playing("format: 1\nsections:\n  - name: A\n    scenes: [a]\n");
    edit(show, "change", "key: name, value: Friday");
    edit(show, "change", "section: A, key: logo, value: logo.png");
    edit(show, "change", "key: overlay, value: d");
    assert_string_equal(text_of_set(show),
                        "format: 1\nbrand: {name: Friday}\noverlay: d\nsections:\n"
                        "  - name: A\n    brand: {logo: logo.png}\n    scenes: [a]\n");
    assert_string_equal(words(show, "/brand/name"), "Friday");
    assert_string_equal(words(show, "/brand/logo"), "/media/logo.png");
    assert_string_equal(words(show, "/overlay/scene"), "d");
    edit(show, "add_scene", "section: A, scene: b"); // which is in no folder that myxo knows
    assert_contains(text_of_set(show), "[a, \"/here/b.yaml\"]");
    expect_sections(show, "Aab");
    free_show(show);
}

TEST(a_client_that_is_behind_changes_what_it_meant_or_nothing) {
    Show *show = playing(LAYOUTS[0]);
    edit(show, "add_scene", "section: A, scene: d, at: 1");
    edit(show, "remove_scene", "section: A, scene: a, place: 1");
    expect_sections(show, "AdbBcv");
    static const char *const REFUSED[][3] = {
        {"/library/remove_scene", "{set: n, section: A, scene: a, place: 1}", "no longer there"},
        {"/library/add_scene", "{set: n, section: Z, scene: a}", "no section 'Z'"},
        {"/library/add_scene", "{set: n, scene: a}", "must name one"},
        {"/library/add_scene", "{set: n, section: A, scene: /etc/a.yaml}", "no scene is named"},
        {"/library/add_section", "{set: n, name: a}", "another section"},
        {"/library/add_section", "{set: n}", "'name' is missing"},
        {"/library/add_section", "{set: m, name: C}", "no set is named"},
        {"/library/add_section", "{set: n, nam: C}", "did you mean 'name'"},
        {"/library/change", "{set: n, key: amount, value: 7}", "amount"},
        {"/library/change", "{set: n, key: sections}", "the key must be"},
        {"/library/change", "{set: n, section: A, key: hold, value: d}", "unknown key"},
    };
    for (int i = 0; i < ARRAY_LENGTH(REFUSED); i++) {
        assert_contains(refusal(show, REFUSED[i][0], REFUSED[i][1]), REFUSED[i][2]);
    }
    expect_sections(show, "AdbBcv");
    send_event(show, (Event){EVENT_FILE, .file = {FILE_SET, "sets/n.yaml", text_of("scenes: [a")}});
    refusal(show, "/library/add_section", "{set: n, name: C}");
    assert_contains(refusal(show, "/library/undo", ""), "changed by another program");
    free_show(show);
}

TEST(a_scene_takes_its_comments_into_a_list_in_brackets) {
    Show *show = playing("sections:\n- name: A\n  scenes:\n  - a # of a\n  # over b\n  - b\n- "
                         "{name: B, scenes: [c]}\n");
    edit(show, "move_scene", "section: A, scene: b, to: B");
    edit(show, "move_scene", "section: A, scene: a, to: B");
    assert_contains(text_of_set(show), "[c,\n");
    assert_contains(text_of_set(show), " # over b\n");
    assert_contains(text_of_set(show), " a # of a\n ");
    free_show(show);
}

TEST(checking_a_text_stores_none_of_its_variants) {
    Show *show = playing("scenes: [{scene: a, title: v, energy: 0.1}]\n");
    uint32_t revision = show->catalog.revision;
    Reason reason;
    LibraryEdit check = {&show->catalog, &show->sets, .addresses = &show->addresses,
                         .reason = &reason};
    assert_true(set_files_check(&check, "sets/n.yaml",
                                text_of("scenes: [{scene: a, title: v, energy: 0.9}]\n")));
    assert_false(set_files_check(&check, "sets/n.yaml", text_of("scenes: [{title: v}]\n")));
    assert_int_equal(show->catalog.revision, revision);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_of_edits_gives_the_right_set_keeps_each_comment_and_is_undone),
        cmocka_unit_test(a_plain_list_is_edited_and_becomes_the_first_section),
        cmocka_unit_test(the_brand_overlay_and_hold_play_at_once),
        cmocka_unit_test(a_client_that_is_behind_changes_what_it_meant_or_nothing),
        cmocka_unit_test(a_scene_takes_its_comments_into_a_list_in_brackets),
        cmocka_unit_test(checking_a_text_stores_none_of_its_variants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
