#include "io/panel/server.h"

#include <libwebsockets.h>
#include <string.h>

#include "base/worker.h"
#include "io/panel/links.h"
#include "io/panel/websocket.h"

// Without a limit on connections, the library sizes its tables by the process's limit on files.
enum { MOST_CONNECTIONS = 128 };
static const enum lws_callback_reasons MAIL_HAS_COME = LWS_CALLBACK_USER;

struct PanelServer {
    Site site;
    Queue *events;
    Websocket websockets[MOST_PANEL_CLIENTS];
    uint32_t clients_seen;
    char protocol_name[64];
    struct lws_protocols protocols[2]; // the second ends the list
    struct lws_context *context;
    struct lws_vhost *host;
    Worker worker;
};

// For NULL, one that is free.
static Websocket *find_websocket(PanelServer *server, const struct lws *socket) {
    for (int i = 0; i < MOST_PANEL_CLIENTS; i++) {
        if (server->websockets[i].socket == socket) {
            return &server->websockets[i];
        }
    }
    return NULL;
}

static bool serve_websocket(Websocket *websocket, enum lws_callback_reasons reason,
                            const char *bytes, size_t size) {
    if (reason == LWS_CALLBACK_CLOSED || reason == LWS_CALLBACK_WSI_DESTROY) {
        websocket_close(websocket);
    } else if (reason == MAIL_HAS_COME) {
        websocket_ask_to_send(websocket);
    }
    return reason == LWS_CALLBACK_RECEIVE            ? websocket_receive(websocket, bytes, size)
           : reason == LWS_CALLBACK_SERVER_WRITEABLE ? websocket_send(websocket)
                                                     : true;
}

static bool serve_http(struct lws *socket, const Site *site, enum lws_callback_reasons reason,
                       Transaction *transaction, const char *bytes, size_t size) {
    if (reason == LWS_CALLBACK_HTTP_DROP_PROTOCOL || reason == LWS_CALLBACK_CLOSED_HTTP) {
        http_end(transaction);
    } else if (reason == MAIL_HAS_COME || reason == LWS_CALLBACK_TIMER) {
        http_resume(socket, site, transaction, reason == LWS_CALLBACK_TIMER);
    }
    return reason == LWS_CALLBACK_HTTP        ? http_begin(socket, site, transaction)
           : reason == LWS_CALLBACK_HTTP_BODY ? http_take_body(socket, transaction, bytes, size)
           : reason == LWS_CALLBACK_HTTP_BODY_COMPLETION ? http_end_body(transaction)
           : reason == LWS_CALLBACK_HTTP_WRITEABLE       ? http_send_more(socket, site, transaction)
                                                         : true;
}

static void deliver_replies(PanelServer *server) {
    int count = 0;
    Reply *replies = mailbox_take_replies(server->site.mailbox, &count);
    for (int i = 0; i < MOST_PANEL_CLIENTS; i++) {
        for (int each = 0; server->websockets[i].socket && each < count; each++) {
            client_reply(server->websockets[i].client, &replies[each]);
        }
    }
    free(replies);
}

// The library drops a WebSocket that names only subprotocols which it does not know. So ours takes
// the first name that is offered, for the handshake that follows at once.
static void take_protocol_name(PanelServer *server, struct lws *socket) {
    char offer[MOST_REQUEST_BYTES];
    if (lws_hdr_copy(socket, offer, sizeof offer, WSI_TOKEN_PROTOCOL) > 0) {
        text_put(server->protocol_name, sizeof server->protocol_name, "%.*s",
                 (int)strcspn(offer, ", \t"), offer);
    }
}

// -1 hangs up.
static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *transaction,
                    void *data, size_t size) {
    if (!socket) {
        return 0;
    }
    PanelServer *server = lws_context_user(lws_get_context(socket));
    Websocket *websocket = find_websocket(server, socket);
    Websocket *vacant = find_websocket(server, NULL);
    server->site.is_full = !vacant;
    switch (reason) {
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED:
        deliver_replies(server);
        return lws_callback_all_protocol(lws_get_context(socket), lws_get_protocol(socket),
                                         MAIL_HAS_COME);
    case LWS_CALLBACK_RAW_ADOPT: // what CONNECT would become
        return -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        take_protocol_name(server, socket);
        return http_allow_upgrade(socket, &server->site, data) ? 0 : -1;
    case LWS_CALLBACK_ESTABLISHED:
        websocket_open(vacant, socket,
                       client_create(server->site.mailbox, server->events, ++server->clients_seen));
        return 0;
    default:
        if (websocket) {
            return serve_websocket(websocket, reason, data, size) ? 0 : -1;
        }
        return !transaction || serve_http(socket, &server->site, reason, transaction, data, size)
                   ? 0
                   : -1;
    }
}

static bool listen_on_port(PanelServer *server, PanelPlan plan, Reason *reason) {
    text_put(server->protocol_name, sizeof server->protocol_name, "oscquery");
    server->protocols[0] = (struct lws_protocols){server->protocol_name, on_event,
                                                  sizeof(Transaction), .tx_packet_size = 65536};
    // A phone that walks out of range never says goodbye.
    static const lws_retry_bo_t PINGS = {.secs_since_valid_ping = 3, .secs_since_valid_hangup = 12};
    struct lws_context_creation_info settings = {
        .iface = plan.is_on_lan ? NULL : "127.0.0.1",
        .port = plan.port,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6 |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
        .protocols = server->protocols,
        .user = server,
        .fd_limit_per_thread = MOST_CONNECTIONS,
        .max_http_header_data = MOST_REQUEST_BYTES,
        .timeout_secs = STALL_SECONDS,
        .timeout_secs_ah_idle = STALL_SECONDS,
        .keepalive_timeout = STALL_SECONDS,
        .retry_and_idle_policy = &PINGS,
#if LWS_LIBRARY_VERSION_MAJOR >= 5
        .max_http_body_size = INT64_MAX, // else it refuses over 100 MiB, and gives no reason
#endif
    };
    lws_set_log_level(0, NULL);
    server->context = lws_create_context(&settings);
    server->host = server->context ? lws_create_vhost(server->context, &settings) : NULL;
    return server->host ||
           refuse(reason, "TCP port %d is taken or forbidden; choose another with --panel-port",
                  plan.port);
}

static void serve(void *context) {
    PanelServer *server = context;
    while (worker_rest(&server->worker, 0) && lws_service(server->context, 0) >= 0) {
    }
}

static void wake(void *server) {
    lws_cancel_service(((PanelServer *)server)->context);
}

PanelServer *panel_server_start(PanelPlan plan, Reason *reason) {
    PanelServer *server = memory_zeroed(1, sizeof *server);
    server->events = plan.events;
    server->site = (Site){.mailbox = mailbox_create(wake, server),
                          .thumbnails = thumbnails_start(wake, server),
                          .uploads = uploads_start(wake, server),
                          .osc_port = plan.osc_port};
    json_object_seed(0); // before any thread does
    site_read_page(&server->site);
    if (!access_init(&server->site.access, plan.is_on_lan, reason) ||
        !listen_on_port(server, plan, reason)) {
        panel_server_stop(server);
        return NULL;
    }
    worker_start(&server->worker, "panel", serve, server);
    return server;
}

void panel_server_stop(PanelServer *server) {
    if (!server) {
        return;
    }
    if (server->host) {
        worker_ask_to_stop(&server->worker);
        wake(server);
        worker_finish(&server->worker);
    }
    thumbnails_stop(server->site.thumbnails); // which wakes the context, as uploads do
    bool have_uploads_ended = uploads_stop(server->site.uploads);
    lws_context_destroy(server->context); // which still ends their requests
    if (have_uploads_ended) {
        uploads_free(server->site.uploads);
    }
    mailbox_destroy(server->site.mailbox);
    access_free(&server->site.access);
    site_free_page(&server->site);
    free(server);
}

void panel_server_reply(PanelServer *server, const Reply *reply) {
    mailbox_post_reply(server->site.mailbox, reply);
}

int panel_server_port(const PanelServer *server) {
    return lws_get_vhost_listen_port(server->host);
}

Mailbox *panel_server_mailbox(const PanelServer *server) {
    return server->site.mailbox;
}

void panel_server_print_links(const PanelServer *server) {
    links_print(&server->site.access, panel_server_port(server));
}

void panel_server_open_page(const PanelServer *server) {
    links_open(&server->site.access, panel_server_port(server));
}
