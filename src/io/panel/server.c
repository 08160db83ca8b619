#include "io/panel/server.h"

#include <string.h>

#include "io/panel/client.h"
#include "io/panel/invitation.h"
#include "io/panel/thumbnails.h"
#include "io/panel/tree.h"
#include "media/picture_file.h"

enum { MOST_CLIENTS = 8, FLOAT_DIGITS = 7 };
static const char PAGE[] = "/panel/";

// The page's files are read once, so a request only ever picks among them.
typedef struct {
    char *name;
    FileText text;
} PageFile;

struct PanelServer {
    PanelPlan plan;
    Gate gate;
    Board *board;
    Thumbnails *thumbnails;
    PageFile *files;
    int file_count;
    atomic_int client_count;
    struct mg_context *context;
};

typedef struct {
    PanelServer *server;
    struct mg_connection *connection;
} Call;

// Gives the status, as CivetWeb's handlers do.
static int reply(Call call, int status, const char *type, FileText body, const char *headers) {
    mg_printf(
        call.connection,
        "HTTP/1.1 %d %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\nCache-Control: no-store\r\n"
        "X-Content-Type-Options: nosniff\r\nCross-Origin-Resource-Policy: "
        "same-origin\r\nReferrer-Policy: no-referrer\r\n"
        "Content-Security-Policy: default-src 'self'; img-src 'self' blob:; frame-ancestors "
        "'none'\r\n%s\r\n",
        status, mg_get_response_code_text(call.connection, status), type, body.size, headers);
    mg_write(call.connection, body.bytes, body.size);
    return status;
}

static int reply_text(Call call, int status, const char *text) {
    return reply(call, status, "text/plain; charset=utf-8", (FileText){(char *)text, strlen(text)},
                 "");
}

static int reply_json(Call call, json_t *json) {
    char *text = memory_checked(json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(FLOAT_DIGITS)));
    int status = reply(call, 200, "application/json", (FileText){text, strlen(text)}, "");
    free(text);
    json_decref(json);
    return status;
}

// Without one, the client is to ask again.
static int reply_jpeg(Call call, FileText jpeg) {
    int status = jpeg.bytes ? reply(call, 200, "image/jpeg", jpeg, "") : reply_text(call, 202, "");
    free(jpeg.bytes);
    return status;
}

static int serve_preview(Call call, Preview preview) {
    Bitmap picture = board_await_preview(call.server->board, preview);
    FileText jpeg = picture.pixels ? jpeg_encode(&picture) : (FileText){0};
    free(picture.pixels);
    return reply_jpeg(call, jpeg);
}

static int serve_thumbnail(Call call, const char *wanted) {
    PanelState *state = board_latest(call.server->board);
    const Playlist *playlist = state ? state->layout->playlist : NULL;
    int status = 0;
    for (int i = 0; playlist && i < playlist->count && !status; i++) {
        char key[THUMBNAIL_KEY_SIZE];
        playlist_thumbnail_key(&playlist->scenes[i], key);
        if (strcmp(key, wanted) == 0) {
            status =
                reply_jpeg(call, thumbnails_fetch(call.server->thumbnails, &playlist->scenes[i]));
        }
    }
    panel_state_release(state);
    return status ? status : reply_text(call, 404, "No scene of the set has that thumbnail.");
}

static int serve_page(Call call, const char *name) {
    const PanelServer *server = call.server;
    if (strcmp(name, "preview/output") == 0 || strcmp(name, "preview/deck") == 0) {
        return serve_preview(call, text_ends_with(name, "deck") ? PREVIEW_DECK : PREVIEW_OUTPUT);
    }
    if (text_starts_with(name, "thumbnail/")) {
        return serve_thumbnail(call, strchr(name, '/') + 1);
    }
    char cookie[128];
    gate_cookie_header(&server->gate, cookie, sizeof cookie);
    for (const PageFile *file = server->files; file < server->files + server->file_count; file++) {
        if (strcmp(file->name, name[0] ? name : "index.html") == 0) {
            return reply(call, 200, mg_get_builtin_mime_type(file->name), file->text, cookie);
        }
    }
    return reply_text(call, 404, "The panel has no such file.");
}

static int serve_tree(Call call, const char *address, const char *attribute) {
    static const char KNOWN[] =
        " FULL_PATH CONTENTS TYPE ACCESS VALUE RANGE DESCRIPTION UNIT MYXO ";
    char spaced[64];
    text_put(spaced, sizeof spaced, " %s ", attribute);
    if (attribute[0] && !strstr(KNOWN, spaced)) {
        return reply_text(call, 400, "myxo has no such attribute.");
    }
    PanelState *state = board_await_state(call.server->board);
    if (!state) {
        return reply_text(call, 503, "The show is not answering.");
    }
    json_t *node = tree_describe(state, address);
    panel_state_release(state);
    if (!node || !attribute[0]) {
        return node ? reply_json(call, node) : reply_text(call, 404, "There is no such address.");
    }
    json_t *part = json_pack("{s:O}", attribute, json_object_get(node, attribute));
    json_decref(node);
    return part ? reply_json(call, part) : reply_text(call, 204, "");
}

// The part of the query that is not the token.
static void find_attribute(const char *query, char *attribute, size_t size) {
    if (query && text_starts_with(query, "token=")) {
        query += strcspn(query, "&");
        query += *query == '&';
    }
    text_put(attribute, size, "%.*s", query ? (int)strcspn(query, "&=") : 0, query ? query : "");
}

// Every request comes here first, and CivetWeb handles none itself but a WebSocket's.
static int on_request(struct mg_connection *connection) {
    const struct mg_request_info *info = mg_get_request_info(connection);
    Call call = {info->user_data, connection};
    const char *refusal = gate_refusal(&call.server->gate, connection);
    const char *accepted = mg_get_header(connection, "Accept");
    char attribute[32];
    find_attribute(info->query_string, attribute, sizeof attribute);
    if (refusal || strcmp(info->request_method, "GET") != 0 || info->content_length > 0 ||
        !info->local_uri) {
        mg_disable_connection_keep_alive(connection);
        return reply_text(call, refusal ? 403 : 405, refusal ? refusal : "Only GET is served.");
    }
    if (mg_get_header(connection, "Upgrade") && mg_get_header(connection, "Sec-WebSocket-Key")) {
        return 0;
    }
    if (strcmp(attribute, "HOST_INFO") == 0) {
        return reply_json(call, tree_host_info(call.server->plan.osc_port));
    }
    if (text_starts_with(info->local_uri, PAGE)) {
        return serve_page(call, info->local_uri + strlen(PAGE));
    }
    bool is_typed = strcmp(info->local_uri, "/") == 0 && !attribute[0] && accepted &&
                    text_starts_with(accepted, "text/html");
    return is_typed || strcmp(attribute, "HTML") == 0 || strcmp(info->local_uri, "/panel") == 0
               ? serve_page(call, "")
               : serve_tree(call, info->local_uri, attribute);
}

static int on_connect(const struct mg_connection *connection, void *context) {
    const PanelServer *server = context;
    if (server->client_count >= MOST_CLIENTS) {
        reply_text((Call){context, (struct mg_connection *)connection}, 503,
                   "Eight panels are open already.");
        return 1;
    }
    return 0;
}

static void on_ready(struct mg_connection *connection, void *context) {
    PanelServer *server = context;
    server->client_count++;
    client_serve(connection, server->board, server->plan.events);
    server->client_count--;
}

static int on_stray_data(struct mg_connection *connection, int bits, char *bytes, size_t size,
                         void *context) {
    (void)connection, (void)bits, (void)bytes, (void)size, (void)context;
    return 0;
}

static void read_page(PanelServer *server) {
    char *folder = path_shipped("panel");
    TextList paths = {0};
    Problems problems = {0};
    folder_list(folder, &paths);
    for (int i = 0; i < paths.count; i++) {
        FileText text =
            file_exists(paths.items[i]) ? file_read(paths.items[i], &problems) : (FileText){0};
        if (text.bytes) {
            *ARRAY_APPEND(server->files, server->file_count) =
                (PageFile){text_copy(strrchr(paths.items[i], '/') + 1), text};
        }
    }
    problems_report(&problems);
    text_list_free(&paths);
    free(folder);
}

static bool listen_on_port(PanelServer *server, Reason *reason) {
    char port[32];
    text_put(port, sizeof port, "%s:%d", server->plan.is_on_lan ? "0.0.0.0" : "127.0.0.1",
             server->plan.port);
    // clang-format off
    const char *options[] = {
        "listening_ports", port,
        "num_threads", "40", // a WebSocket holds one, and so does a kept connection
        "tcp_nodelay", "1",
        "enable_keep_alive", "yes",
        "keep_alive_timeout_ms", "500",
        "request_timeout_ms", "4000",
        "max_request_size", "16384",
        NULL,
    };
    // clang-format on
    server->context =
        mg_start(&(struct mg_callbacks){.begin_request = on_request}, server, options);
    if (!server->context) {
        return refuse(reason, "TCP port %d is taken or forbidden; choose another with --panel-port",
                      server->plan.port);
    }
    mg_set_websocket_handler(server->context, "**", on_connect, on_ready, on_stray_data, NULL,
                             server);
    return true;
}

PanelServer *panel_server_start(PanelPlan plan, Reason *reason) {
    PanelServer *server = memory_zeroed(1, sizeof *server);
    server->plan = plan;
    server->board = board_create();
    server->thumbnails = thumbnails_start();
    json_object_seed(0); // before any thread does
    mg_init_library(MG_FEATURES_WEBSOCKET);
    read_page(server);
    if (!gate_init(&server->gate, plan.is_on_lan, reason) || !listen_on_port(server, reason)) {
        panel_server_stop(server);
        return NULL;
    }
    return server;
}

void panel_server_stop(PanelServer *server) {
    if (!server) {
        return;
    }
    board_close(server->board);
    mg_stop(server->context);
    mg_exit_library();
    thumbnails_stop(server->thumbnails);
    board_destroy(server->board);
    gate_free(&server->gate);
    for (int i = 0; i < server->file_count; i++) {
        free(server->files[i].name);
        free(server->files[i].text.bytes);
    }
    free(server->files);
    free(server);
}

int panel_server_port(const PanelServer *server) {
    struct mg_server_port port = {0};
    mg_get_server_ports(server->context, 1, &port);
    return port.port;
}

Board *panel_server_board(const PanelServer *server) {
    return server->board;
}

void panel_server_invite(const PanelServer *server) {
    invitation_print(&server->gate, panel_server_port(server));
}
