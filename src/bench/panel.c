// Two runs of one show take turns. One serves a panel, and the baseline has no server at all.
#include <civetweb.h>

#include "base/clock.h"
#include "base/worker.h"
#include "bench/case.h"
#include "bench/run.h"
#include "io/panel/server.h"
#include "live/panel_feed.h"

static const Size FRAME = {1280, 720};
static const Position NOWHERE = {.path = "bench"};

typedef struct {
    OffscreenShow play;
    double seconds; // that its own frames have taken
} Run;

// It asks for all that the page does, through real sockets.
typedef struct {
    int port;
    const char *subject;
    Worker worker;
    atomic_int count;
} Viewer;

typedef struct {
    Registry *registry;
    Run runs[2];
    Queue *events;
    PanelServer *server;
    PanelFeed feed;
    struct mg_connection *websocket;
    atomic_int states;
    Viewer viewers[PREVIEW_COUNT];
} Comparison;

static bool start_closed(void *state, BenchTools bench, Problems *problems) {
    (void)bench;
    Comparison *comparison = state;
    comparison->registry = registry_create(NULL);
    comparison->events = queue_create(1, sizeof(Event));
    for (Run *run = comparison->runs; run < comparison->runs + 2; run++) {
        if (!bench_run_start(&run->play, comparison->registry, &(TextList){(char *[]){"veins"}, 1},
                             FRAME, problems)) {
            return false;
        }
    }
    Reason reason;
    comparison->server = panel_server_start((PanelPlan){.events = comparison->events}, &reason);
    if (!comparison->server) {
        problems_add(problems, NOWHERE, "%s", reason.text);
        return false;
    }
    comparison->feed.board = panel_server_board(comparison->server);
    return true;
}

static int count_state(struct mg_connection *connection, int bits, char *bytes, size_t size,
                       void *comparison) {
    (void)bytes, (void)size;
    ((Comparison *)comparison)->states += (bits & 0xF) == MG_WEBSOCKET_OPCODE_TEXT;
    return (bits & 0xF) != MG_WEBSOCKET_OPCODE_PING ||
           mg_websocket_client_write(connection, MG_WEBSOCKET_OPCODE_PONG, "", 0) > 0;
}

static void view(void *context) {
    Viewer *viewer = context;
    char buffer[4096];
    while (worker_rest(&viewer->worker, 0)) {
        struct mg_connection *connection = mg_download(
            "127.0.0.1", viewer->port, 0, buffer, sizeof buffer,
            "GET /panel/preview/%s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n",
            viewer->subject);
        if (!connection) {
            return;
        }
        viewer->count += mg_get_response_info(connection)->status_code == 200;
        while (mg_read(connection, buffer, sizeof buffer) > 0) {
        }
        mg_close_connection(connection);
    }
}

static bool start_open(void *state, BenchTools bench, Problems *problems) {
    static const char WATCH[] = "{\"COMMAND\": \"WATCH\"}";
    Comparison *comparison = state;
    if (!start_closed(state, bench, problems)) {
        return false;
    }
    char error[256] = "";
    int port = panel_server_port(comparison->server);
    comparison->websocket = mg_connect_websocket_client("127.0.0.1", port, 0, error, sizeof error,
                                                        "/", NULL, count_state, NULL, comparison);
    if (!comparison->websocket) {
        problems_add(problems, NOWHERE, "the panel cannot be opened: %s", error);
        return false;
    }
    mg_websocket_client_write(comparison->websocket, MG_WEBSOCKET_OPCODE_TEXT, WATCH,
                              sizeof WATCH - 1);
    for (int i = 0; i < PREVIEW_COUNT; i++) {
        comparison->viewers[i] = (Viewer){port, .subject = i == PREVIEW_OUTPUT ? "output" : "deck"};
        worker_start(&comparison->viewers[i].worker, "viewer", view, &comparison->viewers[i]);
    }
    return true;
}

static void play_frame(Run *run, PanelFeed *feed) {
    double start = clock_seconds();
    double frames = (double)run->play.engine.show->frames;
    FrameInput input = {frames / 60, 1, .fps = (float)(frames / (run->seconds + 1e-9))};
    engine_advance(&run->play.engine, &input);
    if (feed) {
        panel_feed_serve(feed, &run->play.engine, run->seconds);
    }
    engine_draw(&run->play.engine, &run->play.output);
    glFinish();
    run->seconds += clock_seconds() - start;
}

static void step(void *state) {
    Comparison *comparison = state;
    play_frame(&comparison->runs[0], &comparison->feed);
}

static void baseline_step(void *state, int slices) {
    (void)slices;
    Comparison *comparison = state;
    play_frame(&comparison->runs[1], NULL);
}

static void describe(void *state, TextBuilder *facts) {
    Comparison *comparison = state;
    text_append(facts, "; it got %d bulletins and %d previews", comparison->states,
                comparison->viewers[0].count + comparison->viewers[1].count);
}

static void stop(void *state) {
    Comparison *comparison = state;
    if (comparison->websocket) {
        board_close(comparison->feed.board);
        for (int i = 0; i < PREVIEW_COUNT; i++) {
            worker_finish(&comparison->viewers[i].worker);
        }
        mg_close_connection(comparison->websocket);
    }
    panel_server_stop(comparison->server);
    panel_feed_free(&comparison->feed);
    bench_run_stop(&comparison->runs[0].play);
    bench_run_stop(&comparison->runs[1].play);
    queue_destroy(comparison->events);
    registry_destroy(comparison->registry);
}

const BenchCase PANEL_CLOSED_CASE = {
    .name = "panel-closed",
    .summary = "a frame of veins at 1280x720 while the server waits for a panel, against no server",
    .state_size = sizeof(Comparison),
    .warming_steps = 32,
    .timed_steps = 288,
    .start = start_closed,
    .step = step,
    .baseline_step = baseline_step,
    .stop = stop,
};

const BenchCase PANEL_OPEN_CASE = {
    .name = "panel-open",
    .summary = "the same with a panel that follows every value and both previews",
    .state_size = sizeof(Comparison),
    .warming_steps = 32,
    .timed_steps = 288,
    .start = start_open,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
