#include "param/value_text.h"
#include "scene/address.h"
#include "support/test_show.h"

static void check_row(const Param *param) {
    Reason reason;
    ParamValue initial = param_default(param);
    if (!param_check_range(param, &initial, &reason)) {
        fail_msg("%s: %s", param->name, reason.text);
    }
    assert_non_null(param->help);
    assert_true(param->curve != CURVE_LOG || param->min > 0);

    char text[PARAM_TEXT_SIZE];
    ParamValue again;
    param_print(param, &initial, text);
    assert_true(param_parse(param, text, &again, &reason));
    assert_near(again.part[0], initial.part[0], 1e-5);

    assert_true(param_from_travel(param, 0) == param->min);
    assert_true(param_from_travel(param, 1) == param_travel_max(param));
    float back = param_from_travel(param, param_to_travel(param, initial.part[0]));
    assert_near(back, initial.part[0], 1e-5 * (param_max(param) - param->min));
}

static void check_target(void *context, const Target *target) {
    (void)context;
    check_row(knob_param(target->ref));
}

TEST(every_row_has_a_sound_default_range_and_travel) {
    NodeSpecs nodes = test_nodes();
    for (int i = 0; node_spec_at(nodes, i); i++) {
        ParamTable table = node_spec_at(nodes, i)->params;
        assert_int_equal(param_find(table, "node"), -1);
        for (int row = 0; row < table.count; row++) {
            assert_int_equal(param_find(table, table.rows[row].name), row);
            check_row(&table.rows[row]);
        }
    }
    Show *show = test_show(MOULD "modulate: [{from: lfo/sine, to: m/opacity}]", NULL);
    address_walk_all(&show->addresses, check_target, NULL);
    free_show(show);
}

TEST(curves_put_the_middle_where_they_say) {
    assert_near(param_from_travel(&(Param){.min = 1, .max = 100}, 0.5f), 50.5, 1e-4);
    assert_near(param_from_travel(&(Param){.min = 1, .max = 100, .curve = CURVE_LOG}, 0.5f), 10,
                1e-4);
    assert_near(param_from_travel(&(Param){.max = 100, .curve = CURVE_SQUARE}, 0.5f), 25, 1e-4);
}

TEST(a_colour_reads_the_same_in_each_spelling) {
    const char *spellings[] = {"#f80", "#FF8800", "1 0.53333 0", "[1, 0.53333, 0]"};
    for (int i = 0; i < ARRAY_LENGTH(spellings); i++) {
        ParamValue value;
        Reason reason;
        assert_true(param_parse(&(Param){.type = PARAM_COLOR}, spellings[i], &value, &reason));
        assert_near(value.part[0], 1, 0);
        assert_near(value.part[1], 0x88 / 255.0, 1e-4);
        assert_near(value.part[2], 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_has_a_sound_default_range_and_travel),
        cmocka_unit_test(curves_put_the_middle_where_they_say),
        cmocka_unit_test(a_colour_reads_the_same_in_each_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
