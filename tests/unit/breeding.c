#include "edit/breeding.h"
#include "edit/deck_tools.h"
#include "support/test_show.h"

static const Knobs *mould_of(const Show *show) {
    return &deck_newest(&show->mixer.decks[0])->layers[0].chain.nodes[0].knobs;
}

// The mean distance along their travel of the base or effective values from the file's.
static double strayed(const Show *show, bool is_effective) {
    const Knobs *knobs = mould_of(show);
    double sum = 0;
    for (int i = 0; i < knobs->table.count; i++) {
        const Param *param = &knobs->table.rows[i];
        double way = fabsf(
            param_to_travel(param, is_effective ? knobs_value(knobs, i) : knobs_base(knobs, i)) -
            param_to_travel(param, knobs->knob[i].saved.part[0]));
        assert_true(way == 0 || !(param->flags & (PARAM_FRAMES | PARAM_REALLOCATES)));
        sum += way;
    }
    return sum / knobs->table.count;
}

TEST(a_mutation_strays_by_its_amount_glides_there_and_is_undone) {
    double far[2];
    for (int i = 0; i < 2; i++) {
        Show *show = test_show(MOULD, NULL);
        run_ticks(show, 1);
        uint32_t id = deck_newest(&show->mixer.decks[0])->layers[0].chain.nodes[0].id;
        set(show, "/deck/1/mutation", i ? "0.4" : "0.1");
        set(show, "/deck/1/mutate", "");
        far[i] = strayed(show, false);
        run_ticks(show, 30);
        assert_near(strayed(show, true) / far[i], 1 - exp(-1), 0.03); // a quarter of four beats
        set(show, "/deck/1/undo", "");
        assert_near(strayed(show, false), 0, 0);
        run_ticks(show, 1);
        assert_between(strayed(show, true) / far[i], 0.5, 0.65);
        set(show, "/deck/1/redo", "");
        assert_near(strayed(show, false), far[i], 0);
        assert_int_equal(deck_newest(&show->mixer.decks[0])->layers[0].chain.nodes[0].id, id);
        free_show(show);
    }
    assert_between(far[0], 1e-3, 0.02);
    assert_near(far[1] / far[0], 4, 0.3);
}

TEST(a_cross_takes_each_gene_from_one_parent) {
    const char *genes[] = {"sensor_angle",    "turn_angle", "decay",   "sensor_distance",
                           "step_size_dense", "exposure",   "deposit", "scale"};
    Show *show =
        test_show(MOULD, "layers: {w: {chain: {text: }}}",
                  "layers: {x: {chain: {physarum: {sensor_angle: 3, turn_angle: 3, decay: 3, "
                  "sensor_distance: 3,"
                  "step_size_dense: 3, exposure: 3, deposit: 3, scale: 3, count: 10000}}}}",
                  NULL);
    int taken = 0;
    for (int round = 0; round < 20; round++) {
        set(show, "/deck/1/cross", "");
        assert_string_equal(words(show, "/deck/1/note"), "crossed with c");
        strayed(show, false);
        for (int i = 0; i < ARRAY_LENGTH(genes); i++) {
            const Knob *knob = &mould_of(show)->knob[param_find(mould_of(show)->table, genes[i])];
            assert_true(knob->base.part[0] == 3 || knob->base.part[0] == knob->saved.part[0]);
            taken += knob->base.part[0] == 3;
        }
        set(show, "/deck/1/undo", "");
    }
    assert_near(taken, 80, 20);
    assert_contains(refusal(show, "/deck/1/mate", "z"), "no scene is named");
    set(show, "/deck/1/mate", "b");
    set(show, "/deck/1/cross", "");
    assert_contains(words(show, "/deck/1/note"), "b has no generator in common");
    free_show(show);
}

TEST(a_bad_verdict_goes_back_to_the_last_that_was_found_sound) {
    Show *show = test_show(MOULD, NULL);
    const Trial *trial = &show->mixer.decks[0].history.trial;
    set(show, "/deck/1/mutate", "");
    deck_tools_hear_verdict(instrument_of(show)->tools, &(Verdict){0, trial->number, HEALTH_GOOD});
    double sound = strayed(show, false);
    set(show, "/deck/1/mutate", "");
    set(show, "/deck/1/mutate", "");
    deck_tools_hear_verdict(instrument_of(show)->tools,
                            &(Verdict){0, trial->number - 1, HEALTH_BLACK}); // too late
    assert_true(strayed(show, false) != sound);
    deck_tools_hear_verdict(instrument_of(show)->tools, &(Verdict){0, trial->number, HEALTH_BLACK});
    assert_near(strayed(show, false), sound, 0);
    free_show(show);
}

TEST(a_pad_plays_it_and_the_history_is_bounded) {
    Show *show = test_show(MOULD, NULL);
    load_mapping(show, "m.yaml", MAPPING_NAMED, "controls: [{note: 1, to: /deck/selected/mutate}]");
    for (int i = 0; i < 100; i++) {
        midi(show, 0x90, 1, 127);
        midi(show, 0x80, 1, 0);
    }
    assert_int_equal(show->mixer.decks[0].history.trial.number, 100);
    assert_int_equal(show->mixer.decks[0].history.past.count, MOST_UNDOS);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mutation_strays_by_its_amount_glides_there_and_is_undone),
        cmocka_unit_test(a_cross_takes_each_gene_from_one_parent),
        cmocka_unit_test(a_bad_verdict_goes_back_to_the_last_that_was_found_sound),
        cmocka_unit_test(a_pad_plays_it_and_the_history_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
