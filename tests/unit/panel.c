#include "io/panel/client.h"
#include "io/panel/tree.h"
#include "support/testing.h"

static void wake_nobody(void *context) {
    (void)context;
}

static void assert_sends(Client *client, const char *part) {
    Outgoing message = client_take_outgoing(client);
    assert_contains(message.bytes, part);
    free(message.bytes);
}

TEST(a_command_that_finds_the_queue_full_is_refused) {
    static const char DO[] =
        "{\"COMMAND\": \"DO\", \"DATA\": {\"id\": 7, \"address\": \"/a\", \"value\": \"b\"}}";
    Mailbox *mailbox = mailbox_create(wake_nobody, NULL);
    Queue *events = queue_create(1, sizeof(Event));
    Client *client = client_create(mailbox, events, 3);
    client_receive(client, true, DO, strlen(DO));
    assert_null(client_take_outgoing(client).bytes);
    client_receive(client, true, DO, strlen(DO));
    assert_sends(client, "\"id\":7,\"done\":false");

    Event event;
    assert_int_equal(queue_take(events, &event, 1), 1);
    client_reply(client, &(Reply){event.message.ticket, true, {"made"}});
    assert_sends(client, "\"id\":7,\"done\":true,\"note\":\"made\"");
    event_free(&event);
    client_destroy(client);
    queue_destroy(events);
    mailbox_destroy(mailbox);
}

static void give(Client *client, const char *address, int value) {
    char *text = text_format(
        "{\"COMMAND\": \"DO\", \"DATA\": {\"id\": 1, \"address\": \"%s\", \"value\": %d}}", address,
        value);
    client_receive(client, true, text, strlen(text));
    free(text);
}

TEST(a_client_that_leaves_lets_go_of_what_it_held_and_of_nothing_else) {
    static const Param PRESS = {"press", PARAM_FLOAT, .flags = PARAM_TRANSIENT};
    static const Param FADER = {"fader", PARAM_FLOAT, .flags = PARAM_STEADY};
    Place places[] = {{"/a/1/press", .param = &PRESS},
                      {"/a/2/press", .param = &PRESS},
                      {"/lifted", .param = &PRESS},
                      {"/another's", .param = &PRESS},
                      {"/fader", .param = &FADER}};
    PanelState panel = {
        .holders = 2, .addresses = &(AddressList){.places = places, .count = ARRAY_LENGTH(places)}};
    Mailbox *mailbox = mailbox_create(wake_nobody, NULL);
    Event taken[8];
    Queue *events = queue_create(ARRAY_LENGTH(taken), sizeof(Event));
    Client *client = client_create(mailbox, events, 1);
    give(client, "/A/*/press/norm", 1);
    give(client, "/lifted", 1);
    give(client, "/lifted", 0);
    give(client, "/fader", 1);
    assert_int_equal(queue_take(events, taken, ARRAY_LENGTH(taken)), 4);
    mailbox_post_state(mailbox, &panel);
    client_destroy(client);
    assert_int_equal(queue_take(events, taken, ARRAY_LENGTH(taken)), 2);
    for (int i = 0; i < 2; i++) {
        assert_string_equal(taken[i].message.address, places[i].address);
        assert_true(taken[i].message.number_count == 1 && taken[i].message.numbers[0] == 0);
    }
    queue_destroy(events);
    mailbox_destroy(mailbox);
}

TEST(the_tree_gives_four_parts) {
    static const Param ROWS[] = {{"a", PARAM_VEC4, .max = 1, .help = ""},
                                 {"a", PARAM_RGBA, .help = ""}};
    for (const Param *param = ROWS; param < ROWS + ARRAY_LENGTH(ROWS); param++) {
        AddressList addresses = {.places = &(Place){"/a", param, .saved = ""}, .count = 1};
        PanelState panel = {.addresses = &addresses,
                            .readings = &(Reading){.base = {1, 0.5f, 0, 0.25f}},
                            .texts.chars = ""};
        json_t *node = tree_describe(&panel, "/a");
        assert_int_equal(json_array_size(json_object_get(node, "RANGE")), 4);
        char *text = tree_print(node);
        assert_contains(text, "\"TYPE\":\"ffff\"");
        assert_contains(text, "\"VALUE\":[1.0,0.5,0.0,0.25]");
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_that_finds_the_queue_full_is_refused),
        cmocka_unit_test(a_client_that_leaves_lets_go_of_what_it_held_and_of_nothing_else),
        cmocka_unit_test(the_tree_gives_four_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
