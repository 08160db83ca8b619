#include "scene/scene_file.h"
#include "support/test_show.h"

#define NODE "layers:\n  m:\n    chain:\n      physarum:\n"
#define ROUTE(text) MOULD "modulate:\n  - " text "\n"

static void expect_problem(const char *text, const char *place, const char *cause) {
    Problems problems = {0};
    assert_null(scene_parse("s.yaml", text_of(text), test_nodes(), &problems));
    assert_contains(problems.lines.chars, place);
    assert_contains(problems.lines.chars, cause);
    problems_free(&problems);
}

TEST(problems_name_the_place_and_the_cause) {
    static const char *const CASES[][3] = {
        {NODE "        sensor_angel: 3\n", "s.yaml:5:9:", "did you mean 'sensor_angle'"},
        {"tags: techno\n" MOULD, "s.yaml:1:", "list"},
        {"tags: [a, [b]]\n" MOULD, "s.yaml:1:11:", "single"},
        {NODE "        deposit: 0,5\n", "s.yaml:5:18:", "comma"},
        {"layers: {m: {chain: {physarum: {deposit: 1,5, decay: 2,5}}}}", "s.yaml:1:44:", "comma"},
        {NODE "        deposit: 900\n", "s.yaml:5:18:", "outside its range, 0.2 to 3"},
        {NODE "        count: 0.3\n", "s.yaml:5:16:", "0.3 is outside"},
        {NODE "        deposit: .nan\n", "s.yaml:5:18:", "not a number"},
        {NODE "        count: 20000.5\n", "s.yaml:5:16:", "whole number"},
        {NODE "        growth_color: #ff8800\n", "s.yaml:5:9:", "quote it"},
        {NODE "        palette: [#000, #fff]\n", "s.yaml:5:", "quote a colour"},
        {NODE "        palette: embr\n", "s.yaml:5:18:", "did you mean 'ember'"},
        {NODE "        attractor: [1]\n", "s.yaml:5:20:", "needs 2 numbers"},
        {NODE "        burst: yes\n", "s.yaml:5:9:", "trigger"},
        {NODE "        decay: 2\n        Decay: 3\n", "s.yaml:6:9:", "already on line 5"},
        {NODE "\tdecay: 2\n", "s.yaml:5:1:", "tab"},
        {NODE "      decay: 3\n", "s.yaml:5:7:", "indent it under its node"},
        {NODE "        palette: [red, blue]\n", "s.yaml:5:18:", "'red' is not a colour"},
        {NODE "      particles:\n", "s.yaml:5:7:", "layer of its own"},
        {NODE "      opacity: 1\n", "s.yaml:5:7:", "cannot name a node"},
        {"title: caf\xE9 noir\n" NODE, "s.yaml:1:", "UTF-8"},
        {"format:\xC2\xA0"
         "1\n" NODE,
         "s.yaml:1:8:", "no-break space"},
        {"title: \"C:\\Users\"", "s.yaml:1:13:", "single quotes"},
        {"title: \"a\\media\"", "s.yaml:1:10:", "single quotes"},
        {"```yaml\n" NODE "```\n", "s.yaml:1:1:", "Markdown"},
        {"title: &a x\nlayers: *a\n", "s.yaml:2:9:", "aliases"},
        {"title: !!str x\n", "s.yaml:1:8:", "tags"},
        {"format: 2\nnovelty: 1\n", "s.yaml:1:9:", "format 2 is newer"},
        {"", "s.yaml:1:1:", "'layers' is missing"},
        {MOULD "---\n" MOULD, "s.yaml:3:1:", "second document"},
        {"layers: {a/b: {chain: {bloom: }}}", "s.yaml:1:10:", "cannot hold '/'"},
        {"layers: {m: {chain: {fysarum: }}}", "s.yaml:1:22:", "did you mean 'physarum'"},
        {ROUTE("{from: audio/base, to: m/opacity}"), "s.yaml:3:12:", "did you mean 'audio/bass'"},
        {ROUTE("{from: macro/none, to: m/opacity}"), "s.yaml:3:12:", "unknown source"},
        {ROUTE("{from: lfo/sine, to: n/opacity}"), "s.yaml:3:26:", "no layer is named 'n'"},
        {ROUTE("{from: lfo/sine, to: m/physarum/count}"), "s.yaml:3:26:", "cannot be modulated"},
        {ROUTE("{from: lfo/sine, to: m/physarum/drift/z}"), "s.yaml:3:26:", "no part 'z'"},
        {ROUTE("{from: lfo/sine}"), "s.yaml:3:5:", "'to' is missing"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        expect_problem(CASES[i][0], CASES[i][1], CASES[i][2]);
    }
}

static void expect_limit(const char *start, const char *before, const char *after, int count,
                         const char *cause) {
    TextBuilder text = {0};
    text_append(&text, "%s", start);
    for (int i = 0; i < count; i++) {
        text_append(&text, "%s%d%s", before, i, after);
    }
    expect_problem(text.chars, "s.yaml:", cause);
    free(text.chars);
}

TEST(limits_are_refused_by_name) {
    expect_limit("layers:\n", "  l", ": {chain: {bloom: }}\n", 33,
                 "layers are over the limit of 32");
    expect_limit(NODE, "      b", ": {node: bloom}\n", 16, "in a chain are over the limit of 16");
    expect_limit(MOULD "macros:\n", "  m", ": 0\n", 9, "macros are over the limit of 8");
    expect_limit(MOULD "modulate:\n", "- {from: lfo/sine, to: m/opacity, name: r", "}\n", 1025,
                 "routes are over the limit of 1024");
    expect_limit(MOULD "tags:\n", "- t", "\n", 33, "tags are over the limit of 32");
    expect_limit(MOULD "tags:\n- ", "t", "", 64, "a tag is over the limit of 63 bytes");
    expect_limit("title: ", "[", ",", 100000, "nesting is over the limit of 16");
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one) {
    Show *show =
        test_show("\xEF\xBB\xBF# caf\xC3\xA9\r\n---\r\nLAYERS:  \r\n\r\n  Mo\xC3\xBBld:\r\n"
                  "    Blend: Screen\r\n    Chain:\r\n      Physarum:\r\n"
                  "        Deposit: \"1.5\"  \r\n        SORT: No\r\n        count: 2e6\r\n"
                  "        palette: ['#000', [1, 0.5, 0]]\r\n---\r\n",
                  NULL);
    assert_near(base(show, "/deck/1/layer/mo\xC3\xBBld/physarum/deposit"), 1.5, 0);
    assert_near(base(show, "/deck/1/layer/*/physarum/sort"), 0, 0);
    assert_near(base(show, "/deck/1/layer/*/physarum/count"), 2e6, 0);
    assert_near(base(show, "/deck/1/layer/*/blend"), 2, 0);
    const Knobs *knobs = &deck_newest(&show->mixer.decks[0])->layers[0].chain.nodes[0].knobs;
    assert_string_equal(knobs->effective[param_find(knobs->table, "palette")].text, "#000 #ff8000");
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(problems_name_the_place_and_the_cause),
        cmocka_unit_test(limits_are_refused_by_name),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
