#include "base/hash.h"
#include "engine/gather.h"
#include "scene/target.h"
#include "support/test_show.h"

static char saved_path[256];
static char saved_text[1 << 16];

static void save(void *context, const Save *file) {
    FileRole role = file->role;
    const char *path = file->path;
    FileText text = file->after;
    (void)context;
    assert_int_equal(role, FILE_SCENE);
    text_put(saved_path, sizeof saved_path, "%s", path);
    text_put(saved_text, sizeof saved_text, "%s", text.bytes);
}

static const char *note(const Show *show) {
    return words(show, "/deck/1/note");
}

TEST(a_snapshot_is_the_file_with_its_comments_and_what_the_hands_changed) {
    Show *show = test_show(
        "title: Mine\nlayers:\n  m:  # the mould\n    chain:\n      physarum: {decay: 9, hue: 5}\n"
        "macros: {energy: 0.5}\nmodulate:\n  # the kick\n  - {from: audio/bass, to: m/opacity}\n",
        NULL);
    show->outlets.save = save;
    set(show, "/deck/1/layer/m/physarum/decay", "20.1");
    set(show, "/deck/1/layer/m/physarum/growth_color", "#123456");
    set(show, "/deck/1/macro/3", "0.25");
    set(show, "/deck/1/route/1/from", "lfo/sine");
    run_ticks(show, 30); // what routes add is not saved
    set(show, "/deck/1/snapshot", "");
    assert_string_equal(saved_path, "mine/a-2.yaml");
    assert_string_equal(saved_text,
                        "title: Mine 2\nlayers:\n  m:  # the mould\n    chain:\n"
                        "      physarum: {decay: 20.1, hue: 5, growth_color: \"#123456\"}\n"
                        "macros: {energy: 0.5, macro_2: 0, macro_3: 0.25}\nmodulate:\n  # the "
                        "kick\n  - {from: lfo/sine, to: m/opacity}\n");
    set(show, "/deck/1/scene", "2");
    set(show, "/deck/1/snapshot", "");
    assert_string_equal(note(show), "saving as a-3");
    assert_contains(saved_text, "title: Mine 3\n");
    assert_int_equal(show->catalog.set_count, 3);
    set(show, "/deck/1/scene", "none");
    set(show, "/deck/1/snapshot", "");
    assert_string_equal(note(show), "the deck is empty");
    free_show(show);
}

#define NODE "layers:\n m:\n  chain:\n   physarum:\n"
#define BLOCK                                                                                      \
    "    palette: # mine\n    - '#000' # a\n    # b\n    - [1, 0, 0] # c\n    - '#fff' # d\n"
#define FLOW                                                                                       \
    "    palette: [ # mine\n      '#000', # a\n      '#f00', # b\n      '#fff' # c\n    ]\n"

TEST(comments_inside_a_changed_list_stay) {
    static const char *const CASES[][4] = {
        {"    attractor:\n    - 0 # x\n    # up\n    - 0\n", "attractor", "0.5 0.25",
         "    attractor:\n    - 0.5 # x\n    # up\n    - 0.25\n"},
        {"    attractor: [0, # x\n      0] # y\n", "attractor", "0.5 0.25",
         "    attractor: [0.5, # x\n      0.25] # y\n"},
        {"    growth_color: [0, # r\n      0, 0]\n", "growth_color", "0.1 0.3 0.5",
         "    growth_color: [0.1, # r\n      0.3, 0.5]\n"},
        {"    growth_color: [0, # r\n      0, 0]\n", "growth_color", "#123456",
         "    # r\n    growth_color: \"#123456\"\n"},
        {BLOCK, "palette", "#111 #222",
         "    # d\n    palette: # mine\n    - \"#111111\" # a\n    # b\n    - \"#222222\" # c\n"},
        {BLOCK, "palette", "ember",
         "    # a\n    # b\n    # c\n    # d\n    palette: ember # mine\n"},
        {FLOW, "palette", "#111 #222",
         "    # c\n    palette: [ # mine\n      \"#111111\", # a\n      \"#222222\", # b\n    ]\n"},
        {FLOW, "palette", "#111 #222 #333 #444",
         "    palette: [ # mine\n      \"#111111\", # a\n      \"#222222\", # b\n"
         "      \"#333333\", # c\n      \"#444444\"    ]\n"},
        {FLOW, "palette", "ember", "    # mine\n    # a\n    # b\n    # c\n    palette: ember\n"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        char text[256];
        text_put(text, sizeof text, NODE "%s", CASES[i][0]);
        Show *show = test_show(text, NULL);
        show->outlets.save = save;
        text_put(text, sizeof text, "/deck/1/layer/m/physarum/%s", CASES[i][1]);
        set(show, text, CASES[i][2]);
        set(show, "/deck/1/snapshot", "");
        assert_contains(saved_text, CASES[i][3]);
        set(show, "/deck/2/scene", "a-2");
        free_show(show);
    }
}

TEST(a_text_keeps_the_spaces_around_it) {
    Show *show = test_show("layers: {t: {chain: {text: }}}", NULL);
    show->outlets.save = save;
    set(show, "/deck/1/layer/t/text/text", "  DJ ");
    set(show, "/deck/1/snapshot", "");
    set(show, "/deck/2/scene", "a-2");
    assert_string_equal(words(show, "/deck/2/layer/t/text/text"), "  DJ ");
    free_show(show);
}

TEST(a_scene_in_utf_16_can_be_saved) {
    static const uint_least16_t WIDE[] = u"\uFEFF" MOULD;
    Show *show = test_show(MOULD, NULL);
    show->outlets.save = save;
    FileText text = {(char *)WIDE, sizeof WIDE - 2};
    catalog_add_to_set(&show->catalog, catalog_store(&show->catalog, "wide.yaml", text));
    set(show, "/deck/1/scene", "wide");
    set(show, "/deck/1/layer/m/physarum/decay", "20");
    set(show, "/deck/1/snapshot", "");
    assert_string_equal(saved_path, "mine/wide-2.yaml");
    assert_contains(saved_text, "{decay: 20}");
    free_show(show);
}

static void scramble(void *context, const Target *target) {
    (void)context;
    const Param *param = knob_param(target->ref);
    float travel[PARAM_MOST_PARTS];
    for (uint32_t part = 0; part < PARAM_MOST_PARTS; part++) {
        travel[part] = hash_to_unit(hash_pair(hash_text(target->address), part));
    }
    if (!param_is_words(param) && hash_text(target->address) % 3 > 0) {
        assert_true(target_set_travel(target, travel, &(Command){0}));
    }
}

static void expect_base(void *expected, const Target *target) {
    const Param *param = knob_param(target->ref);
    if (param->type != PARAM_TRIGGER &&
        !param_values_equal(expected, &target->ref.knobs->knob[target->ref.index].base)) {
        fail_msg("%s differs", target->address);
    }
}

static void compare_with_deck_2(void *show, const Target *target) {
    char address[2 * ADDRESS_SIZE];
    text_put(address, sizeof address, "/deck/2%s", target->address + strlen("/deck/1"));
    assert_int_equal(address_walk(&((Show *)show)->addresses, address, expect_base,
                                  &target->ref.knobs->knob[target->ref.index].base),
                     1);
}

TEST(every_shipped_scene_comes_back_with_exactly_its_values) {
    const char *patterns[] = {"/deck/1/layer/*/*", "/deck/1/layer/*/*/*", "/deck/1/macro/*",
                              "/deck/1/route/*/*"};
    Show *show = empty_show();
    gather_scenes(&show->catalog);
    gather_default_set(show, &(Problems){0});
    int count = show->catalog.set_count;
    assert_between(count, 24, 1000);
    for (int place = 0; place < count; place++) {
        set(show, "/deck/1/scene", show->catalog.entries[show->catalog.set[place]].name);
        for (int i = 1; i < ARRAY_LENGTH(patterns); i++) {
            address_walk(&show->addresses, patterns[i], scramble, show);
        }
        set(show, "/deck/1/snapshot", "");
        assert_contains(note(show), "saving as ");
        set(show, "/deck/2/scene", note(show) + strlen("saving as "));
        for (int i = 0; i < ARRAY_LENGTH(patterns); i++) {
            address_walk(&show->addresses, patterns[i], compare_with_deck_2, show);
        }
    }
    free_show(show);
}

TEST(its_files_are_still_found_from_the_users_folder) {
    Show *show =
        test_show("layers: {a: {chain: {image: {file: tests/shaders/red-over-blue.png}, own: "
                  "{node: tests/shaders/filter.fs}}},"
                  "b: {chain: {text: {font: serif}}}, c: {chain: {video: {file: none}}}}",
                  NULL);
    show->outlets.save = save;
    show->catalog.start_folder = text_copy("/start");
    set(show, "/deck/1/snapshot", "");
    assert_contains(saved_text, "file: \"/start/tests/shaders/red-over-blue.png\"");
    assert_contains(saved_text, "file: none");
    char *shader = path_canonical("tests/shaders/filter.fs");
    assert_contains(saved_text, shader);
    free(shader);
    assert_contains(saved_text, "font: serif");
    catalog_add_to_set(&show->catalog,
                       catalog_store(&show->catalog, "tests/shaders/card.fs", text_of("")));
    set(show, "/deck/1/scene", "card");
    set(show, "/deck/1/snapshot", "");
    assert_string_equal(note(show), "saving as card-2");
    free_show(show);
}

TEST(tags_outlast_edits_breeding_and_a_snapshot) {
    Show *show =
        test_show("tags: [Techno, 3D, techno, my night]\nlayers: {m: {chain: {physarum: }}}", NULL);
    show->outlets.save = save;
    set(show, "/deck/1/edit/add_layer", "fluid");
    set(show, "/deck/1/mutate", "");
    const TextList *tags = &deck_newest(&show->mixer.decks[0])->tags;
    assert_int_equal(tags->count, 3);
    assert_string_equal(tags->items[0], "techno");
    assert_string_equal(tags->items[1], "3d");
    assert_string_equal(tags->items[2], "my night");
    set(show, "/deck/1/snapshot", "");
    assert_contains(saved_text, "tags: [Techno, 3D, techno, my night]\n");
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_is_the_file_with_its_comments_and_what_the_hands_changed),
        cmocka_unit_test(comments_inside_a_changed_list_stay),
        cmocka_unit_test(a_text_keeps_the_spaces_around_it),
        cmocka_unit_test(a_scene_in_utf_16_can_be_saved),
        cmocka_unit_test(every_shipped_scene_comes_back_with_exactly_its_values),
        cmocka_unit_test(its_files_are_still_found_from_the_users_folder),
        cmocka_unit_test(tags_outlast_edits_breeding_and_a_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
