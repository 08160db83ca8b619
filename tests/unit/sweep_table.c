#include "render/sweep_table.h"
#include "support/testing.h"

typedef struct {
    int *releases;
    int refusals_left;
} Thing;

static bool release(void *item) {
    Thing *thing = item;
    if (thing->refusals_left > 0) {
        thing->refusals_left--;
        return false;
    }
    (*thing->releases)++;
    return true;
}

static Thing *add(SweepTable *table, int64_t key, Thing thing) {
    SweepEntry *entry = sweep_table_add(table, key, sizeof thing);
    entry->is_marked = true;
    *(Thing *)entry->item = thing;
    return entry->item;
}

TEST(an_item_stays_in_its_place_for_as_long_as_it_is_marked) {
    SweepTable table = {0};
    int releases = 0;
    const Thing *last = NULL;
    for (int key = -20; key <= 20; key++) {
        last = add(&table, key, (Thing){&releases});
    }
    sweep_table_sweep(&table, release);
    assert_int_equal(releases, 0);

    sweep_table_find(&table, 20)->is_marked = true;
    sweep_table_sweep(&table, release);
    assert_int_equal(releases, 40);
    assert_null(sweep_table_find(&table, 0));
    assert_ptr_equal(sweep_table_find(&table, 20)->item, last);

    sweep_table_free(&table, release);
    assert_int_equal(releases, 41);
}

TEST(an_item_that_is_slow_to_leave_gives_up_its_key_at_once) {
    SweepTable table = {0};
    int releases = 0;
    add(&table, 7, (Thing){&releases, .refusals_left = 1});
    sweep_table_sweep(&table, release);
    sweep_table_sweep(&table, release);
    assert_int_equal(releases, 0);
    assert_null(sweep_table_find(&table, 7));

    const Thing *heir = add(&table, 7, (Thing){&releases});
    assert_ptr_equal(sweep_table_find(&table, 7)->item, heir);
    sweep_table_sweep(&table, release);
    assert_int_equal(releases, 1);
    assert_int_equal(table.count, 1);
    assert_ptr_equal(sweep_table_find(&table, 7)->item, heir);
    sweep_table_free(&table, release);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_stays_in_its_place_for_as_long_as_it_is_marked),
        cmocka_unit_test(an_item_that_is_slow_to_leave_gives_up_its_key_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
