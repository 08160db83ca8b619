#include "io/rocket/client.h"

#include <errno.h>
#include <string.h>

#include "base/log.h"
#include "base/open_problems.h"
#include "base/worker.h"
#include "io/rocket/export.h"
#include "io/rocket/protocol.h"
#include "os/clock.h"
#include "os/error.h"
#include "os/lock.h"
#include "os/tcp.h"

static const double POLL_SECONDS = 0.005, RETRY_SECONDS = 0.5, SECONDS_TO_CONNECT = 0.5;
// An editor may be busy with a dialog.
static const double SECONDS_TO_GREET = 5;

struct RocketClient {
    Worker worker;
    char *host;
    int port;
    Queue *events;
    atomic_int row;

    Lock lock; // guards all below
    TextList wanted;
    bool has_news;
    char *path;
};

// One connection.
typedef struct {
    RocketClient *client;
    TcpSocket *socket;
    TextList asked;
    Timeline tracks; // a copy of the show's, for an export
    bool is_playing;
    int row; // as the editor last had it
    uint8_t received[4096];
    size_t received_count;
    uint8_t unsent[ROCKET_LONGEST_COMMAND];
    size_t unsent_count;
    TextList to_ask;
    int next_to_ask;
} Session;

// The caller frees the host.
static bool split_editor(const char *editor, char **host, int *port) {
    size_t length = strcspn(editor, ":");
    *host = text_format("%.*s", (int)length, editor);
    *port = ROCKET_PORT;
    return length > 0 && (!editor[length] || text_to_int(editor + length + 1, 1, UINT16_MAX, port));
}

bool rocket_check_editor(const char *editor, Reason *reason) {
    char *host = NULL;
    bool ok = split_editor(editor, &host, &(int){0});
    free(host);
    return ok ||
           refuse(reason, "--rocket needs HOST or HOST:PORT, such as localhost, not '%s'", editor);
}

// A key must not be lost, so it waits for room.
static void tell(RocketClient *client, RocketMessage message) {
    while (!event_push(client->events, (Event){EVENT_ROCKET, clock_seconds(), .rocket = message}) &&
           worker_rest(&client->worker, POLL_SECONDS)) {
    }
}

static void export_tracks(Session *session) {
    lock_take(&session->client->lock);
    char *path = text_copy(session->client->path);
    lock_release(&session->client->lock);
    rocket_export(&session->tracks, path);
    free(path);
}

static void take_message(Session *session, const RocketMessage *message) {
    if (message->kind == ROCKET_SET_KEY) { // the show says if it is past a limit
        rocket_set_key(&session->tracks, message->address, message->key, &(Reason){0});
    } else if (message->kind == ROCKET_DELETE_KEY) {
        rocket_delete_key(&session->tracks, message->address, message->key.row);
    } else if (message->kind != ROCKET_SET_ROW) {
        session->is_playing = message->kind == ROCKET_PLAY;
    }
    tell(session->client, *message);
}

static void consume(Session *session, size_t count) {
    session->received_count -= count;
    memmove(session->received, session->received + count, session->received_count);
}

static bool take_commands(Session *session, Reason *reason) {
    for (size_t length = 0;; consume(session, length)) {
        RocketMessage message;
        switch (rocket_decode(session->received, session->received_count, &session->asked, &message,
                              &length)) {
        case ROCKET_NEEDS_MORE:
            return true;
        case ROCKET_MADE_NO_SENSE:
            return refuse(reason, "it sent something that is not in Rocket's protocol");
        case ROCKET_ASKED_TO_SAVE:
            export_tracks(session);
            break;
        case ROCKET_GAVE_MESSAGE:
            take_message(session, &message);
        }
    }
}

static void fetch_wishes(Session *session) {
    RocketClient *client = session->client;
    lock_take(&client->lock);
    if (client->has_news) {
        client->has_news = false;
        text_list_free(&session->to_ask);
        session->next_to_ask = 0;
        session->to_ask = text_list_copy(&client->wanted);
    }
    lock_release(&client->lock);
}

// Gives 0 if there is nothing to say.
static size_t next_command(Session *session) {
    fetch_wishes(session);
    while (session->next_to_ask < session->to_ask.count) {
        const char *name = session->to_ask.items[session->next_to_ask++];
        if (!text_list_has(&session->asked, name)) {
            text_list_add(&session->asked, text_copy(name));
            return rocket_encode_get_track(name, session->unsent);
        }
    }
    int row = session->client->row;
    if (!session->is_playing || row < 0 || row == session->row) {
        return 0;
    }
    session->row = row;
    return rocket_encode_set_row(row, session->unsent);
}

// It goes on reading while the editor does not, so that neither can hold the other up.
static bool exchange(Session *session, Reason *reason) {
    int sent = session->unsent_count > 0
                   ? tcp_send(session->socket, session->unsent, session->unsent_count, 0)
                   : 0;
    if (sent > 0) {
        session->unsent_count -= (size_t)sent;
        memmove(session->unsent, session->unsent + sent, session->unsent_count);
    }
    int count = tcp_receive(session->socket, session->received + session->received_count,
                            sizeof session->received - session->received_count,
                            sent > 0 ? 0 : POLL_SECONDS);
    session->received_count += (size_t)(count > 0 ? count : 0);
    return count >= 0 || refuse(reason, "it has closed the connection");
}

static bool greet(Session *session, Reason *reason) {
    size_t length = strlen(ROCKET_THEIR_GREETING);
    double deadline = clock_seconds() + SECONDS_TO_GREET;
    session->unsent_count = strlen(ROCKET_OUR_GREETING);
    memcpy(session->unsent, ROCKET_OUR_GREETING, session->unsent_count);
    while (session->received_count < length && clock_seconds() < deadline &&
           !session->client->worker.stopping) {
        if (!exchange(session, reason)) {
            return refuse(reason, "it hung up; an editor serves one demo at a time");
        }
    }
    if (session->received_count < length ||
        memcmp(session->received, ROCKET_THEIR_GREETING, length) != 0) {
        return refuse(reason, "what is there does not answer as an editor does");
    }
    consume(session, length);
    return true;
}

static void follow_editor(Session *session, Reason *reason) {
    RocketClient *client = session->client;
    log_line("Rocket: following the editor at %s:%d", client->host, client->port);
    open_problem_put("rocket", "Rocket", NULL);
    lock_take(&client->lock);
    client->has_news = true;
    lock_release(&client->lock);
    tell(client, (RocketMessage){.kind = ROCKET_CAME});
    while (!client->worker.stopping && take_commands(session, reason) &&
           exchange(session, reason)) {
        session->unsent_count =
            session->unsent_count ? session->unsent_count : next_command(session);
    }
    tell(client, (RocketMessage){.kind = ROCKET_LEFT});
}

// True if an editor was there. The reason says why none is now.
static bool visit(RocketClient *client, Reason *reason) {
    UdpHosts hosts = udp_look_up(client->host);
    if (hosts.count == 0) {
        return refuse(reason, "%s", hosts.error);
    }
    Session session = {
        client,
        tcp_connect((UdpAddress){hosts.items[0], (uint32_t)client->port}, SECONDS_TO_CONNECT),
        .row = -1};
    bool is_editor =
        session.socket ? greet(&session, reason) : refuse(reason, "%s", error_text(errno));
    if (is_editor) {
        follow_editor(&session, reason);
    }
    tcp_close(session.socket);
    text_list_free(&session.asked);
    text_list_free(&session.to_ask);
    timeline_free(&session.tracks);
    return is_editor;
}

static void visit_until_stopped(void *context) {
    RocketClient *client = context;
    bool is_first = true;
    do {
        Reason reason = {""};
        if ((visit(client, &reason) || is_first) && !client->worker.stopping) {
            Reason problem;
            refuse(&problem, "no editor at %s:%d: %s; playing on, and trying again", client->host,
                   client->port, reason.text);
            log_limited("Rocket: %s", problem.text);
            open_problem_put("rocket", "Rocket", problem.text);
        }
        is_first = false;
    } while (worker_rest(&client->worker, RETRY_SECONDS));
}

RocketClient *rocket_client_create(const char *editor, Queue *events) {
    RocketClient *client = memory_zeroed(1, sizeof *client);
    split_editor(editor, &client->host, &client->port);
    client->events = events;
    client->row = -1;
    return client;
}

void rocket_client_ask_for(RocketClient *client, TextList tracks, const char *path) {
    lock_take(&client->lock);
    bool is_first = !client->path;
    text_list_free(&client->wanted);
    free(client->path);
    client->wanted = tracks;
    client->path = text_copy(path);
    client->has_news = true;
    lock_release(&client->lock);
    if (is_first) {
        worker_start(&client->worker, "rocket", visit_until_stopped, client);
    }
}

void rocket_client_show_row(RocketClient *client, int row) {
    client->row = row;
}

bool rocket_client_destroy(RocketClient *client) {
    bool has_stopped = !client || worker_stop(&client->worker);
    if (client && has_stopped) {
        text_list_free(&client->wanted);
        free(client->path);
        free(client->host);
        free(client);
    }
    return has_stopped;
}
