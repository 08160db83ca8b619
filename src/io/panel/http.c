#include "io/panel/http.h"

#include <libwebsockets.h>
#include <string.h>

// A phone at the edge of the Wi-Fi can fall silent for long, and still come back.
enum { PATIENCE_SECONDS = 5, UPLOAD_SILENCE_SECONDS = 30, CHUNK_BYTES = 16384 };

// The caller frees it. It is empty if there is no such header.
static char *copy_header(struct lws *socket, enum lws_token_indexes header) {
    int size = lws_hdr_total_length(socket, header) + 2;
    char *text = memory_zeroed((size_t)size, 1);
    lws_hdr_copy(socket, text, size, header);
    return text;
}

static bool header_starts_with(struct lws *socket, enum lws_token_indexes header,
                               const char *start) {
    char *text = copy_header(socket, header);
    bool does = text_starts_with(text, start);
    free(text);
    return does;
}

// -1 unless it is all digits.
static int64_t read_size(const char *text) {
    return text[0] && text[strspn(text, "0123456789")] == '\0' ? strtoll(text, NULL, 10) : -1;
}

static void read_query(struct lws *socket, HttpRequest *request, Credentials *credentials) {
    char pair[MOST_REQUEST_BYTES];
    for (int i = 0;
         lws_hdr_copy_fragment(socket, pair, sizeof pair, WSI_TOKEN_HTTP_URI_ARGS, i) > 0; i++) {
        if (text_starts_with(pair, "token=")) {
            text_put(credentials->token, sizeof credentials->token, "%s", strchr(pair, '=') + 1);
        } else if (text_starts_with(pair, "size=") && site_takes_put(request->path)) {
            request->size = read_size(strchr(pair, '=') + 1);
        } else if (!request->attribute[0] && strcmp(pair, "/") != 0) { // the library's empty query
            text_put(request->attribute, sizeof request->attribute, "%.*s", (int)strcspn(pair, "="),
                     pair);
        }
    }
}

// Gives the refusal, or status 0 if the request may pass.
static HttpResponse read_request(struct lws *socket, const Site *site, HttpRequest *request) {
    bool is_put = lws_hdr_total_length(socket, WSI_TOKEN_PUT_URI) > 0;
    *request = (HttpRequest){
        copy_header(socket, is_put ? WSI_TOKEN_PUT_URI : WSI_TOKEN_GET_URI), .is_put = is_put,
        .size = -1, .wants_html = header_starts_with(socket, WSI_TOKEN_HTTP_ACCEPT, "text/html")};
    Credentials credentials = {.host = copy_header(socket, WSI_TOKEN_HOST),
                               .origin = copy_header(socket, WSI_TOKEN_ORIGIN),
                               .cookies = copy_header(socket, WSI_TOKEN_HTTP_COOKIE)};
    lws_get_peer_simple(socket, credentials.peer, sizeof credentials.peer);
    read_query(socket, request, &credentials);
    const char *refusal = access_refusal(&site->access, &credentials);
    char *body_size = copy_header(socket, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    bool is_served = is_put ? site_takes_put(request->path)
                            : request->path[0] && body_size[strspn(body_size, "0")] == '\0';
    if (is_put) { // the library would pass on a chunked body with its framing
        bool is_chunked = lws_hdr_total_length(socket, WSI_TOKEN_HTTP_TRANSFER_ENCODING) > 0;
        request->size = is_chunked ? -1 : read_size(body_size);
    }
    free(body_size);
    free(credentials.host);
    free(credentials.origin);
    free(credentials.cookies);
    return refusal     ? response_of_text(403, refusal)
           : is_served ? (HttpResponse){0}
                       : response_of_text(405, "Only GET is served, and PUT for an upload.");
}

static bool send_head(struct lws *socket, const Site *site, const Transaction *transaction) {
    const HttpResponse *response = &transaction->response;
    char cookie[128];
    access_cookie(&site->access, cookie, sizeof cookie);
    const char *const headers[][2] = {
        {"Cache-Control:", "no-store"},
        {"X-Content-Type-Options:", "nosniff"},
        {"Cross-Origin-Resource-Policy:", "same-origin"},
        {"Referrer-Policy:", "no-referrer"},
        {"Content-Security-Policy:",
         "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'"},
        {"Set-Cookie:", response->sets_cookie ? cookie : ""},
        {"Connection:", transaction->is_refused ? "close" : ""},
    };
    uint8_t buffer[LWS_PRE + 1024];
    uint8_t *next = buffer + LWS_PRE;
    uint8_t *end = buffer + sizeof buffer;
    int failed = lws_add_http_common_headers(socket, (unsigned)response->status, response->type,
                                             response->body.size, &next, end);
    for (int i = 0; i < ARRAY_LENGTH(headers); i++) {
        const char *value = headers[i][1];
        failed |= value[0] && lws_add_http_header_by_name(socket, (const uint8_t *)headers[i][0],
                                                          (const uint8_t *)value,
                                                          (int)strlen(value), &next, end);
    }
    return !failed && lws_finalize_write_http_header(socket, buffer + LWS_PRE, &next, end) == 0;
}

static bool send_chunk(struct lws *socket, const Site *site, Transaction *transaction) {
    if (transaction->sent == 0 && !send_head(socket, site, transaction)) {
        return false;
    }
    uint8_t buffer[LWS_PRE + CHUNK_BYTES];
    size_t left = transaction->response.body.size - transaction->sent;
    size_t size = left < CHUNK_BYTES ? left : CHUNK_BYTES;
    memcpy(buffer + LWS_PRE, transaction->response.body.bytes + transaction->sent, size);
    transaction->sent += size;
    return size == 0 || lws_write(socket, buffer + LWS_PRE, size, LWS_WRITE_HTTP) >= 0;
}

// A refusal is short enough to go at once, before the library reads any body.
static void refuse_request(struct lws *socket, const Site *site, Transaction *transaction) {
    transaction->is_refused = true;
    if (lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0) {
        transaction->response.body.size = 0;
    }
    send_chunk(socket, site, transaction);
    http_end(transaction);
}

static void await_room(struct lws *socket) {
    lws_set_timeout(socket, PENDING_TIMEOUT_HTTP_CONTENT, STALL_SECONDS);
    lws_callback_on_writable(socket);
}

bool http_begin(struct lws *socket, const Site *site, Transaction *transaction) {
    transaction->response = read_request(socket, site, &transaction->request);
    if (!transaction->response.status && transaction->request.is_put &&
        transaction->request.size <= 0) {
        transaction->response = site_answer(site, &transaction->request); // with no body to await
    }
    if (transaction->response.status) {
        refuse_request(socket, site, transaction);
        return false;
    }
    transaction->is_parked = true;
    transaction->awaits_go_ahead =
        header_starts_with(socket, WSI_TOKEN_HTTP_EXPECT, "100-continue");
    lws_rx_flow_control(socket, 0); // else the library spins on what it will not yet read
    lws_set_timeout(socket, NO_PENDING_TIMEOUT, 0);
    lws_set_timer_usecs(socket, PATIENCE_SECONDS * LWS_USEC_PER_SEC);
    http_resume(socket, site, transaction, false);
    return true;
}

// Reads a body only as fast as the disk takes it. While it is the disk that is slow, there is no
// time limit.
static void pace_body(struct lws *socket, Transaction *transaction) {
    static const char GO_AHEAD[] = "HTTP/1.1 100 Continue\r\n\r\n";
    bool wants_more = !transaction->has_body && upload_wants_bytes(transaction->request.upload);
    lws_rx_flow_control(socket, wants_more || transaction->has_body); // the second to see it leave
    if (!wants_more) {
        lws_set_timeout(socket, NO_PENDING_TIMEOUT, 0);
    } else if (!transaction->is_timed) {
        lws_set_timeout(socket, PENDING_TIMEOUT_HTTP_CONTENT, UPLOAD_SILENCE_SECONDS);
    }
    transaction->is_timed = wants_more;
    if (wants_more && transaction->awaits_go_ahead) {
        transaction->awaits_go_ahead = false;
        uint8_t buffer[LWS_PRE + sizeof GO_AHEAD];
        lws_write(socket, memcpy(buffer + LWS_PRE, GO_AHEAD, sizeof GO_AHEAD), strlen(GO_AHEAD),
                  LWS_WRITE_HTTP);
    }
}

// Once an upload is refused, the rest of its body is read and dropped: a browser that is hung up on
// while it sends does not show the answer.
bool http_take_body(struct lws *socket, Transaction *transaction, const char *bytes, size_t size) {
    if (!transaction->is_parked || !transaction->request.upload) {
        return true;
    }
    bool fits = upload_add(transaction->request.upload, bytes, size);
    lws_rx_flow_control(socket, upload_wants_bytes(transaction->request.upload));
    // The library sets its own short time limit after this call, so ours must come later.
    transaction->is_timed = false;
    lws_set_timer_usecs(socket, 1);
    return fits;
}

// The library says so again and again if more follows the body.
bool http_end_body(Transaction *transaction) {
    bool is_news = !transaction->has_body;
    transaction->has_body = true;
    return is_news;
}

void http_resume(struct lws *socket, const Site *site, Transaction *transaction, bool is_overdue) {
    if (!transaction->is_parked) {
        return;
    }
    transaction->request.is_overdue = is_overdue;
    transaction->response = site_answer(site, &transaction->request);
    if (transaction->response.status) {
        transaction->is_parked = false;
        transaction->is_refused =
            transaction->request.is_put && transaction->response.status != 200;
        lws_rx_flow_control(socket, 1);
        await_room(socket);
    } else if (transaction->request.is_put) {
        pace_body(socket, transaction);
    }
}

bool http_send_more(struct lws *socket, const Site *site, Transaction *transaction) {
    if (!transaction->response.status) {
        return true;
    }
    if (!send_chunk(socket, site, transaction)) {
        return false;
    }
    if (transaction->sent < transaction->response.body.size) {
        await_room(socket);
        return true;
    }
    http_end(transaction);
    return lws_http_transaction_completed(socket) == 0;
}

void http_end(Transaction *transaction) {
    if (transaction->request.upload) {
        upload_end(transaction->request.upload);
    }
    free(transaction->request.path);
    free(transaction->response.body.bytes);
    *transaction = (Transaction){0};
}

bool http_allow_upgrade(struct lws *socket, const Site *site, char *protocol) {
    // Some clients offer HTTP/2 with every request. Blanking the offer is the one way to have the
    // library answer in HTTP/1.1.
    if (header_starts_with(socket, WSI_TOKEN_UPGRADE, "h2c")) {
        protocol[0] = '\0';
        return true;
    }
    Transaction transaction = {0};
    transaction.response = read_request(socket, site, &transaction.request);
    if (!transaction.response.status) {
        transaction.response = site_refuse_seat(site);
    }
    if (transaction.response.status) {
        refuse_request(socket, site, &transaction);
        return false;
    }
    http_end(&transaction);
    return true;
}
