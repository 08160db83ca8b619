// The server and a show, over real loopback sockets.
#include <lo/lo.h>

#include "control/feedback.h"
#include "io/osc/schedule.h"
#include "io/osc/server.h"
#include "os/clock.h"
#include "os/udp.h"
#include "support/test_show.h"

enum { MOST_EVENTS = 4096, PATIENCE_SECONDS = 30 };

static struct {
    Show *show;
    Queue *queue;
    OscServer *server;
    UdpSocket *peers[2]; // both are receivers; the first also sends
    Event events[MOST_EVENTS];
} rig;

static void publish(void *server, const Answer *news) {
    osc_server_publish(server, news);
}

static void begin(void) {
    Reason reason;
    rig.show = test_show(MOULD, MOULD, MOULD, MOULD, MOULD, MOULD, MOULD, NULL);
    rig.queue = queue_create(MOST_EVENTS, sizeof(Event));
    rig.server = osc_server_start(0, &(TextList){0}, rig.queue, &reason);
    rig.show->outlets = (Outlets){rig.server, .publish = publish};
    for (int i = 0; i < 2; i++) {
        rig.peers[i] = udp_open((UdpAddress){UDP_LOOPBACK});
        char receiver[32];
        text_put(receiver, sizeof receiver, "127.0.0.1:%d", udp_port(rig.peers[i]));
        assert_true(osc_server_add_receiver(rig.server, receiver, &reason));
    }
}

static void end(void) {
    osc_server_stop(rig.server);
    queue_destroy(rig.queue);
    free_show(rig.show);
    udp_close(rig.peers[0]);
    udp_close(rig.peers[1]);
}

static void send_bundle(const char *address, float value, double seconds_ahead) {
    lo_timetag stamp;
    lo_timetag_now(&stamp);
    uint64_t time = ((uint64_t)stamp.sec << 32 | stamp.frac) + (uint64_t)ldexp(seconds_ahead, 32);
    lo_bundle bundle = lo_bundle_new((lo_timetag){(uint32_t)(time >> 32), (uint32_t)time});
    lo_message message = lo_message_new();
    lo_message_add_float(message, value);
    lo_bundle_add_message(bundle, address, message);
    char packet[256];
    size_t size = 0;
    lo_bundle_serialise(bundle, packet, &size);
    lo_bundle_free_recursive(bundle);
    udp_send(rig.peers[0], packet, size,
             (UdpAddress){UDP_LOOPBACK, (uint32_t)osc_server_port(rig.server)});
}

static void play_events(int count) {
    double deadline = clock_seconds() + PATIENCE_SECONDS;
    for (int taken = 0; taken < count; clock_sleep(0.0005)) {
        taken += queue_take(rig.queue, rig.events + taken, count - taken);
        assert_true(clock_seconds() < deadline);
    }
    instrument_begin_frame(instrument_of(rig.show),
                           &(FrameInput){.events = rig.events, .event_count = count});
    for (int i = 0; i < count; i++) {
        event_free(&rig.events[i]);
    }
}

// Loopback has delivered by the time that sending returns.
static int count_received(int peer, const char *address) {
    char packet[1024];
    int count = 0;
    while (udp_receive(rig.peers[peer], packet, sizeof packet, 0, &(UdpAddress){0}) > 0) {
        count += strcmp(packet, address) == 0;
    }
    return count;
}

TEST(changes_are_coalesced_never_echoed_and_resent_by_sync) {
    const char *fader = "/deck/1/opacity";
    begin();
    int told = 0;
    for (int i = 0; i < 10; i++) { // the whole state takes several sends
        feedback_send(&instrument_of(rig.show)->feedback, 1 + i / 10.0);
        told += count_received(0, fader) + count_received(1, fader);
    }
    assert_int_equal(told, 2);
    for (int i = 0; i < 60; i++) {
        send_bundle(fader, (float)i / 100, 0);
        play_events(1);
        feedback_send(&instrument_of(rig.show)->feedback, 2 + (i + 0.5) / 120);
    }
    assert_int_equal(count_received(0, fader), 0);
    assert_int_equal(count_received(1, fader), 15);

    run_ticks(rig.show, 31);
    feedback_send(&instrument_of(rig.show)->feedback, 3);
    assert_int_equal(count_received(0, "/tempo/beat"), 1);
    set(rig.show, "/sync", "");
    feedback_send(&instrument_of(rig.show)->feedback, 4);
    assert_int_equal(count_received(0, fader), 1);
    end();
}

TEST(a_large_state_reaches_a_receiver_whole) {
    begin();
    set(rig.show, "/deck/*/scene", "a");
    int received = 0;
    for (int send = 1; send <= 15; send++) {
        feedback_send(&instrument_of(rig.show)->feedback, send);
        received += count_received(1, "/status/fps");
    }
    assert_int_equal(received, 1); // it is among the last of some 1,000 values
    end();
}

TEST(stamped_bundles_wait_for_their_time) {
    begin();
    double start = clock_seconds();
    send_bundle("/deck/1/opacity", 0.1f, 1.5);
    send_bundle("/deck/1/opacity", 0.2f, 0);
    send_bundle("/deck/2/opacity", 0.3f, 3600); // a wrong clock
    play_events(3);
    assert_true(clock_seconds() - start > 1.49);
    assert_near(base(rig.show, "/deck/1/opacity"), 0.1f, 0);
    assert_near(base(rig.show, "/deck/2/opacity"), 0.3f, 0);
    end();
}

TEST(the_schedule_is_bounded_and_keeps_the_order_of_equals) {
    static Schedule schedule;
    for (int i = 0; i <= MOST_SCHEDULED; i++) {
        Event event = {.time = i % 2, .message.number_count = i};
        assert_int_equal(schedule_add(&schedule, &event), i < MOST_SCHEDULED);
    }
    for (int i = 0; i < MOST_SCHEDULED; i += 2) {
        assert_int_equal(schedule_take_due(&schedule, 0.5)->message.number_count, i);
    }
    assert_null(schedule_take_due(&schedule, 0.5));
}

TEST(a_flood_keeps_the_last_value_and_every_trigger) {
    begin();
    for (int i = 1; i <= 20000; i++) {
        send_bundle(i % 200 == 7 ? "/deck/1/next" : "/master/brightness", (float)i / 40000, 0);
        if (i % 100 == 0) {
            play_events(100);
        }
    }
    assert_near(base(rig.show, "/master/brightness"), 0.5, 0);
    assert_int_equal(rig.show->mixer.decks[0].place, 100 % 7);
    end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changes_are_coalesced_never_echoed_and_resent_by_sync),
        cmocka_unit_test(a_large_state_reaches_a_receiver_whole),
        cmocka_unit_test(stamped_bundles_wait_for_their_time),
        cmocka_unit_test(the_schedule_is_bounded_and_keeps_the_order_of_equals),
        cmocka_unit_test(a_flood_keeps_the_last_value_and_every_trigger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
