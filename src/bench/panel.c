// Two runs of one show take turns. One serves a panel, and the baseline has no server at all.
#include <libwebsockets.h>
#include <string.h>

#include "base/worker.h"
#include "bench/case.h"
#include "bench/run.h"
#include "io/panel/server.h"
#include "live/panel_feed.h"
#include "os/clock.h"

static const Size FRAME = {1280, 720};
static const Position NOWHERE = {.path = "bench"};

typedef struct {
    OffscreenShow play;
    double seconds; // that its own frames have taken
} Run;

// It asks for all that the page does, through real sockets.
typedef struct {
    int port;
    struct lws_context *context;
    Worker worker;
    atomic_int states;
    atomic_int previews;
} Viewer;

typedef struct {
    Run runs[2];
    Queue *events;
    PanelServer *server;
    PanelFeed feed;
    Viewer viewer;
} Comparison;

static bool start_closed(void *state, BenchTools bench, Problems *problems) {
    Comparison *comparison = state;
    comparison->events = queue_create(1, sizeof(Event));
    for (Run *run = comparison->runs; run < comparison->runs + 2; run++) {
        if (!bench_run_start(&run->play, bench.registry, &(TextList){(char *[]){"veins"}, 1}, FRAME,
                             problems)) {
            return false;
        }
    }
    Reason reason;
    comparison->server = panel_server_start((PanelPlan){.events = comparison->events}, &reason);
    if (!comparison->server) {
        problems_add(problems, NOWHERE, "%s", reason.text);
        return false;
    }
    comparison->feed.mailbox = panel_server_mailbox(comparison->server);
    return true;
}

// With no method, it opens a WebSocket.
static void dial(Viewer *viewer, const char *method, const char *path) {
    lws_client_connect_via_info(&(struct lws_client_connect_info){.context = viewer->context,
                                                                  .address = "127.0.0.1",
                                                                  .port = viewer->port,
                                                                  .host = "localhost",
                                                                  .method = method,
                                                                  .path = path,
                                                                  .userdata = (void *)path});
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *path, void *data,
                    size_t size) {
    static const char WATCH[] = "{\"COMMAND\": \"WATCH\"}";
    (void)data, (void)size;
    Viewer *viewer = socket ? lws_context_user(lws_get_context(socket)) : NULL;
    char buffer[LWS_PRE + 4096];
    char *bytes = buffer + LWS_PRE;
    if (!viewer) {
        return 0;
    }
    if (reason == LWS_CALLBACK_CLIENT_ESTABLISHED) {
        return lws_write(socket, memcpy(bytes, WATCH, sizeof WATCH), strlen(WATCH),
                         LWS_WRITE_TEXT) < 0;
    }
    if (reason == LWS_CALLBACK_RECEIVE_CLIENT_HTTP) {
        return lws_http_client_read(socket, &bytes, &(int){sizeof buffer - LWS_PRE});
    }
    if (reason == LWS_CALLBACK_CLIENT_RECEIVE) {
        viewer->states += lws_is_final_fragment(socket);
    } else if (reason == LWS_CALLBACK_ESTABLISHED_CLIENT_HTTP) {
        viewer->previews += lws_http_client_http_response(socket) == 200;
    } else if (reason == LWS_CALLBACK_COMPLETED_CLIENT_HTTP) {
        dial(viewer, "GET", path);
    }
    return 0;
}

static void view(void *context) {
    Viewer *viewer = context;
    dial(viewer, NULL, "/");
    dial(viewer, "GET", "/panel/preview/output");
    dial(viewer, "GET", "/panel/preview/deck");
    while (worker_rest(&viewer->worker, 0) && lws_service(viewer->context, 0) >= 0) {
    }
}

static bool start_open(void *state, BenchTools bench, Problems *problems) {
    static const struct lws_protocols PROTOCOLS[] = {{"viewer", .callback = on_event}, {0}};
    Comparison *comparison = state;
    Viewer *viewer = &comparison->viewer;
    if (!start_closed(state, bench, problems)) {
        return false;
    }
    viewer->port = panel_server_port(comparison->server);
    viewer->context = memory_checked(lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = PROTOCOLS,
        .user = viewer,
        .options = LWS_SERVER_OPTION_DISABLE_IPV6,
        .http_proxy_address = "", // or it would take the environment's
        .fd_limit_per_thread = 64}));
    worker_start(&viewer->worker, "viewer", view, viewer);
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

static void baseline_step(void *state) {
    Comparison *comparison = state;
    play_frame(&comparison->runs[1], NULL);
}

static void describe(void *state, TextBuilder *facts) {
    Comparison *comparison = state;
    text_append(facts, "; it got %d bulletins and %d previews", comparison->viewer.states,
                comparison->viewer.previews);
}

static void stop(void *state) {
    Comparison *comparison = state;
    Viewer *viewer = &comparison->viewer;
    if (viewer->context) {
        worker_ask_to_stop(&viewer->worker);
        lws_cancel_service(viewer->context);
        worker_finish(&viewer->worker);
        lws_context_destroy(viewer->context);
    }
    panel_server_stop(comparison->server);
    panel_feed_free(&comparison->feed);
    bench_run_stop(&comparison->runs[0].play);
    bench_run_stop(&comparison->runs[1].play);
    queue_destroy(comparison->events);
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
