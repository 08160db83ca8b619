// Two runs of one show take turns. One serves a panel, and the baseline has no server at all.
#include <civetweb.h>

#include "app/bench/case.h"
#include "app/bench/run.h"
#include "app/publisher.h"
#include "base/clock.h"
#include "base/worker.h"
#include "io/panel/server.h"

static const Size FRAME = {1280, 720};
static const Position NOWHERE = {.path = "bench"};

typedef struct {
    Unseen play;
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
    Publisher publisher;
    struct mg_connection *websocket;
    atomic_int bulletins;
    Viewer viewers[PREVIEW_COUNT];
} Contest;

static bool start_closed(void *state, Workbench bench, Problems *problems) {
    (void)bench;
    Contest *contest = state;
    contest->registry = registry_create();
    contest->events = queue_create(1, sizeof(Event));
    for (Run *run = contest->runs; run < contest->runs + 2; run++) {
        if (!bench_run_start(&run->play, contest->registry, &(TextList){(char *[]){"veins"}, 1},
                             FRAME, problems)) {
            return false;
        }
    }
    Reason reason;
    contest->server = panel_server_start((PanelPlan){.events = contest->events}, &reason);
    if (!contest->server) {
        problems_add(problems, NOWHERE, "%s", reason.text);
        return false;
    }
    contest->publisher.board = panel_server_board(contest->server);
    return true;
}

static int count_bulletin(struct mg_connection *connection, int bits, char *bytes, size_t size,
                          void *contest) {
    (void)bytes, (void)size;
    ((Contest *)contest)->bulletins += (bits & 0xF) == MG_WEBSOCKET_OPCODE_TEXT;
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

static bool start_open(void *state, Workbench bench, Problems *problems) {
    static const char WATCH[] = "{\"COMMAND\": \"WATCH\"}";
    Contest *contest = state;
    if (!start_closed(state, bench, problems)) {
        return false;
    }
    char error[256] = "";
    int port = panel_server_port(contest->server);
    contest->websocket = mg_connect_websocket_client("127.0.0.1", port, 0, error, sizeof error, "/",
                                                     NULL, count_bulletin, NULL, contest);
    if (!contest->websocket) {
        problems_add(problems, NOWHERE, "the panel cannot be opened: %s", error);
        return false;
    }
    mg_websocket_client_write(contest->websocket, MG_WEBSOCKET_OPCODE_TEXT, WATCH,
                              sizeof WATCH - 1);
    for (int i = 0; i < PREVIEW_COUNT; i++) {
        contest->viewers[i] = (Viewer){port, .subject = i == PREVIEW_OUTPUT ? "output" : "deck"};
        worker_start(&contest->viewers[i].worker, "viewer", view, &contest->viewers[i]);
    }
    return true;
}

static void play_frame(Run *run, Publisher *publisher) {
    double start = clock_seconds();
    double frames = (double)run->play.engine.show->frames;
    Record record = {frames / 60, 1, .fps = (float)(frames / (run->seconds + 1e-9))};
    engine_advance(&run->play.engine, &record);
    if (publisher) {
        publisher_serve(publisher, &run->play.engine, run->seconds);
    }
    engine_draw(&run->play.engine, &run->play.output);
    glFinish();
    run->seconds += clock_seconds() - start;
}

static void step(void *state) {
    Contest *contest = state;
    play_frame(&contest->runs[0], &contest->publisher);
}

static void baseline_step(void *state, int slices) {
    (void)slices;
    Contest *contest = state;
    play_frame(&contest->runs[1], NULL);
}

static void describe(void *state, TextBuilder *facts) {
    Contest *contest = state;
    text_append(facts, "; it got %d bulletins and %d previews", contest->bulletins,
                contest->viewers[0].count + contest->viewers[1].count);
}

static void stop(void *state) {
    Contest *contest = state;
    if (contest->websocket) {
        board_close(contest->publisher.board);
        for (int i = 0; i < PREVIEW_COUNT; i++) {
            worker_finish(&contest->viewers[i].worker);
        }
        mg_close_connection(contest->websocket);
    }
    panel_server_stop(contest->server);
    publisher_free(&contest->publisher);
    bench_run_stop(&contest->runs[0].play);
    bench_run_stop(&contest->runs[1].play);
    queue_destroy(contest->events);
    registry_destroy(contest->registry);
}

const BenchCase PANEL_CLOSED_CASE = {
    .name = "panel-closed",
    .summary = "a frame of veins at 1280x720 while the server waits for a panel, against no server",
    .state_size = sizeof(Contest),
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
    .state_size = sizeof(Contest),
    .warming_steps = 32,
    .timed_steps = 288,
    .start = start_open,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
