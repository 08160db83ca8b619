#include "io/audio/server_inputs.h"
#include "support/testing.h"

#define INPUTS(items) (&(ServerInputs){(items), ARRAY_LENGTH(items)})

static const char *chosen(const ServerInputs *inputs, InputRequest request) {
    Match match = MATCH_NONE;
    const ServerInput *input = server_inputs_choose(inputs, &request, &match);
    return input ? input->id : "";
}

TEST(text_is_cut_between_letters) {
    static const char TEXT[] = "aé音🎵z";
    static const size_t LENGTHS[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10, 11};
    for (size_t room = 0; room < sizeof TEXT; room++) {
        char cut[sizeof TEXT];
        assert_int_equal(text_put(cut, room + 1, "%s", TEXT), room == strlen(TEXT));
        assert_int_equal(strlen(cut), LENGTHS[room]);
    }
}

TEST(every_input_is_chosen_by_the_name_that_it_is_offered_under) {
    char *long_ones[] = {text_format("%0300d", 1), text_format("%0300d", 2)};
    ServerInput items[] = {
        {"a", "Twin"},       {"b", "twin"},          {"c", "Monitor"},       {"d", ""},
        {"e", "a"},          {"f", "Caf\xe9"},       {"g", "Two\nlines"},    {"h", long_ones[0]},
        {"i", long_ones[1]}, {long_ones[0], "Desk"}, {long_ones[1], "Desk"},
    };
    for (int i = 0; i < ARRAY_LENGTH(items); i++) {
        InputIdentity identity = server_inputs_identify(INPUTS(items), &items[i]);
        assert_true(text_is_utf8(identity.name));
        assert_false(text_same(identity.name, "monitor") || strchr(identity.name, '\n'));
        assert_string_equal(chosen(INPUTS(items), (InputRequest){identity.name}), items[i].id);
    }
    free(long_ones[0]);
    free(long_ones[1]);
}

TEST(a_part_means_an_input_with_the_channels_before_any_other) {
    ServerInput items[] = {{"out", "Monitor of Scarlett", true, .channels = 4},
                           {"one", "Scarlett Input 1", .channels = 1},
                           {"all", "Scarlett Pro", .channels = 4}};
    assert_string_equal(chosen(INPUTS(items), (InputRequest){"scarlett"}), "one");
    assert_string_equal(chosen(INPUTS(items), (InputRequest){"scarlett", 0xC}), "all");
    assert_string_equal(chosen(INPUTS(items), (InputRequest){"of scarlett"}), "out");
}

TEST(nothing_stands_in_for_what_was_heard) {
    ServerInput items[] = {{"left", "Twin", .channels = 2}, {"right", "Twin", .channels = 2}};
    ServerInputs left_alone = {items, 1};
    InputRequest right = {"twi", .heard = server_inputs_identify(INPUTS(items), &items[1])};
    assert_string_equal(chosen(INPUTS(items), right), "right");
    assert_string_equal(chosen(&left_alone, right), "");
    assert_string_equal(chosen(&left_alone, (InputRequest){"Twin (left)"}), "left");
    InputRequest card = {"twi", .heard = {INPUT_ON_CARD, .name = "Twist: USB Audio (hw:1,0)"}};
    assert_string_equal(chosen(INPUTS(items), card), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_letters),
        cmocka_unit_test(every_input_is_chosen_by_the_name_that_it_is_offered_under),
        cmocka_unit_test(a_part_means_an_input_with_the_channels_before_any_other),
        cmocka_unit_test(nothing_stands_in_for_what_was_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
