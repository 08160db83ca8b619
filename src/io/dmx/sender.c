#include "io/dmx/sender.h"

#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/open_problems.h"
#include "base/worker.h"
#include "io/dmx/nodes.h"
#include "os/clock.h"
#include "os/lock.h"

// The two travel together, so that new settings never meet old levels.
typedef struct {
    Fixture fixtures[MOST_FIXTURES]; // their knobs are the stage's, and not to be read
    int count;
    uint8_t levels[4 * MOST_FIXTURE_PIXELS];
} Look;

struct DmxSender {
    Worker worker;
    Lock lock;
    Look posted;

    Look look; // this and the rest are the thread's
    DmxStreams *streams;
    Universes universes;
    DmxNodes nodes;
    bool has_found_nodes;
    TextList unreachable; // by name
};

static void copy_look(Look *look, const Fixture *fixtures, int count, const uint8_t *levels) {
    int pixels =
        count ? fixtures[count - 1].first_pixel + fixture_pixel_count(&fixtures[count - 1]) : 0;
    look->count = count;
    memcpy(look->fixtures, fixtures, (size_t)count * sizeof *fixtures);
    memcpy(look->levels, levels, 4 * (size_t)pixels);
}

static void send_universe(DmxSender *sender, const Universe *universe, double now) {
    DmxNode *node = dmx_nodes_find(&sender->nodes, &universe->to);
    if (!dmx_node_is_ready(node)) {
        return;
    }
    DmxStream *stream =
        dmx_streams_feed(sender->streams, universe, dmx_node_destination(node, universe->number));
    uint8_t bytes[LARGEST_DMX_PACKET];
    size_t size = stream ? dmx_stream_write(sender->streams, stream, now, bytes) : 0;
    if (size > 0 && dmx_node_send(node, universe->number, bytes, size, now)) {
        dmx_stream_note_sent(stream, now);
    }
}

static void report_troubles(DmxSender *sender) {
    TextList unreachable = {0};
    for (const DmxNode *node = sender->nodes.items;
         node < sender->nodes.items + sender->nodes.count; node++) {
        if (node->trouble.text[0]) {
            NodeName name = node_address_name(&node->address);
            Reason problem;
            refuse(&problem, "its lights cannot be reached: %s", node->trouble.text);
            if (!text_list_has(&sender->unreachable, name.text)) {
                log_line("%s: %s", name.text, problem.text);
            }
            open_problem_put("lights", name.text, problem.text);
            text_list_add(&unreachable, text_copy(name.text));
        }
    }
    for (int i = 0; i < sender->unreachable.count; i++) {
        if (!text_list_has(&unreachable, sender->unreachable.items[i])) {
            open_problem_put("lights", sender->unreachable.items[i], NULL);
        }
    }
    text_list_free(&sender->unreachable);
    sender->unreachable = unreachable;
}

static void send_round(DmxSender *sender, double now) {
    Look *look = &sender->look;
    lock_take(&sender->lock);
    copy_look(look, sender->posted.fixtures, sender->posted.count, sender->posted.levels);
    lock_release(&sender->lock);
    dmx_nodes_follow(&sender->nodes, look->fixtures, look->count, now);
    universes_pack(&sender->universes, look->fixtures, look->count, look->levels);
    for (int i = 0; i < sender->universes.count; i++) {
        send_universe(sender, &sender->universes.items[i], now);
    }
    // After a restart, the streams of the last run must not go dark while their nodes are found
    // again.
    sender->has_found_nodes |= !dmx_nodes_are_new(&sender->nodes);
    if (sender->has_found_nodes) {
        dmx_streams_end_round(sender->streams);
    }
    report_troubles(sender);
}

static void send_until_stopped(void *context) {
    DmxSender *sender = context;
    for (double began = 0;
         worker_rest(&sender->worker, began + 1.0 / DMX_HERTZ - clock_seconds());) {
        began = clock_seconds();
        send_round(sender, began);
    }
}

DmxSender *dmx_sender_create(DmxStreams *streams) {
    DmxSender *sender = memory_zeroed(1, sizeof *sender);
    sender->streams = streams;
    return sender;
}

void dmx_sender_destroy(DmxSender *sender) {
    worker_finish(&sender->worker);
    dmx_streams_darken(sender->streams);
    dmx_nodes_follow(&sender->nodes, NULL, 0, 0);
    report_troubles(sender);
    free(sender->universes.items);
    free(sender);
}

void dmx_sender_show(DmxSender *sender, const Stage *stage, const uint8_t *levels) {
    lock_take(&sender->lock);
    copy_look(&sender->posted, stage->fixtures, stage->fixture_count, levels);
    lock_release(&sender->lock);
    if (!sender->worker.thread && (stage->fixture_count > 0 || sender->streams->count > 0)) {
        worker_start(&sender->worker, "lights", send_until_stopped, sender);
    }
}
