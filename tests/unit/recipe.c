#include "scene/scene_file.h"
#include "support/test_show.h"

#define SWARM "layers:\n  s:\n    chain:\n      swarm:\n"
#define BLOCK SWARM "        recipe: |\n"
#define LINE(text) "          " text "\n"
#define FIRST "100 * (80, 6, 9, 0.3, 0.4, 12, 0.25, 0.5)"
#define SECOND "300 * (45.5, 9, 5, 0.1, 0.9, 3, 0.1, 0.2)"
#define AT "/deck/1/layer/s/swarm/"

TEST(a_recipe_sets_the_genes_however_it_was_pasted) {
    static const char *const SPELLINGS[] = {
        BLOCK LINE(FIRST) LINE(SECOND),
        BLOCK LINE("# Mine") LINE(FIRST " # core") "\n" LINE("  " SECOND "  "),
        BLOCK LINE("100*(80,6,9,.3,0.4,12,0.25,0.5),") LINE("300  *\t( 45.5 ,9,  5,\xC2\xA0"
                                                            "0.1, 0.9, 3.0, 1e-1, 0.2 )"),
        BLOCK "          " FIRST "\r\n          " SECOND "\r\n",
        SWARM "        Recipe:\n" LINE(FIRST) LINE(SECOND),
        SWARM "        recipe:\n" LINE("- " FIRST) LINE("- " SECOND),
    };
    for (int i = 0; i < ARRAY_LENGTH(SPELLINGS); i++) {
        Show *show = test_show(SPELLINGS[i], NULL);
        assert_near(base(show, AT "rule"), 1, 0);
        assert_near(base(show, AT "species"), 2, 0);
        assert_near(base(show, AT "count"), 400, 0);
        assert_near(base(show, AT "population"), 400, 0);
        assert_near(base(show, AT "share_1"), 0.25, 0);
        assert_near(base(show, AT "top_speed_1"), 9, 0);
        assert_near(base(show, AT "wander_1"), 0.25, 0);
        assert_near(base(show, AT "radius_2"), 45.5, 0);
        assert_near(base(show, AT "pace_2"), 0.2, 1e-6);
        free_show(show);
    }
}

TEST(a_parameter_beside_a_recipe_wins_and_routes_reach_its_genes) {
    Show *show = test_show(
        SWARM "        count: 9000\n        radius_1: 7\n        recipe: " FIRST "\n"
              "macros: {a: 1}\nmodulate: [{from: macro/a, to: s/swarm/pace_1, amount: 0.25}]",
        NULL);
    run_ticks(show, 60);
    assert_near(base(show, AT "count"), 9000, 0);
    assert_near(base(show, AT "population"), 100, 0);
    assert_near(base(show, AT "radius_1"), 7, 0);
    assert_near(effective(show, AT "pace_1"), 0.75, 1e-3);
    free_show(show);
}

TEST(a_malformed_recipe_names_its_line_and_fault) {
    static const char *const CASES[][3] = {
        {BLOCK LINE(FIRST) LINE("9 * (1, 2, 3)"), ":7:1: recipe, line 2",
         "8 numbers in its brackets, not 3"},
        {BLOCK LINE(FIRST) "\n" LINE("9 (1)"), ":8:1: recipe, line 3", "expected '*' at '(1)'"},
        {BLOCK "\n" LINE("9 * 1, 2"), ":7:1: recipe, line 1", "expected '('"},
        {BLOCK LINE("9 * (1, 2") LINE(FIRST), ":6:1:", "ends where ',' or ')'"},
        {BLOCK LINE("9 * (1, nan, 3)"), ":6:1:", "expected a number at 'nan"},
        {BLOCK LINE("9 * (80, 6, 9, 0,3, 0,4, 12, 0, 1)"), ":6:1:", "a point for decimals"},
        {BLOCK LINE("9 * (80, 6, 9, 3, 0, 12, 0, 1)"), ":6:1:", "cohesion (c1) is 3, outside"},
        {BLOCK LINE("2.5 * (1)"), ":6:1:", "not a whole number"},
        {BLOCK LINE("My blob") LINE(FIRST), ":6:1:", "# before a remark"},
        {BLOCK LINE("300000 * (80, 6, 9, 0, 0, 12, 0, 1)"), ":6:1:", "limit of 250000"},
        {BLOCK LINE(FIRST FIRST FIRST FIRST FIRST FIRST FIRST FIRST FIRST), "line 9", "limit of 8"},
        {SWARM "        recipe:\n" LINE(FIRST) LINE("9 * (x)"), ":7:1: recipe, line 2", "a number"},
        {SWARM "        recipe:\n" LINE("- " FIRST) LINE("- 9"), ":7:13: recipe, line 2", "'*'"},
        {SWARM "        recipe:\n", ":5:", "no particles"},
        {BLOCK LINE(" " FIRST) LINE(SECOND), ":7:11:", "left of the first one after the |"},
        {BLOCK FIRST "\n" SECOND "\n", ":6:1:", "indent it further"},
        {BLOCK LINE(FIRST "; " FIRST) LINE("9"), ":7:1: recipe, line 2", "'*'"},
        {SWARM "        recipe: >\n" LINE(FIRST " # a") LINE(SECOND), ":5:17:", "write | instead"},
        {SWARM "        recipie: x\n", ":5:9:", "did you mean 'recipe'"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Problems problems = {0};
        assert_null(scene_parse("s.yaml", text_of(CASES[i][0]), test_nodes(), &problems));
        assert_contains(problems.lines.chars, CASES[i][1]);
        assert_contains(problems.lines.chars, CASES[i][2]);
        problems_free(&problems);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recipe_sets_the_genes_however_it_was_pasted),
        cmocka_unit_test(a_parameter_beside_a_recipe_wins_and_routes_reach_its_genes),
        cmocka_unit_test(a_malformed_recipe_names_its_line_and_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
