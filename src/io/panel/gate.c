#include "io/panel/gate.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/file.h"
#include "base/log.h"
#include "base/memory.h"

static const char COOKIE[] = "myxo_token";

static void add_own_addresses(Gate *gate) {
    struct ifaddrs *all = NULL;
    for (struct ifaddrs *each = getifaddrs(&all) == 0 ? all : NULL; each; each = each->ifa_next) {
        char text[INET_ADDRSTRLEN];
        unsigned flags = each->ifa_flags;
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET && (flags & IFF_RUNNING) &&
            !(flags & IFF_LOOPBACK) &&
            inet_ntop(AF_INET, &((struct sockaddr_in *)each->ifa_addr)->sin_addr, text,
                      sizeof text)) {
            text_list_add(&gate->addresses, text_copy(text));
        }
    }
    freeifaddrs(all);
}

static bool make_token(char token[TOKEN_SIZE], const char *path, Reason *reason) {
    uint8_t secret[TOKEN_SIZE / 2];
    if (getrandom(secret, sizeof secret, 0) != sizeof secret) {
        return refuse(reason, "no random token could be made: %s", strerror(errno));
    }
    for (size_t i = 0; i < sizeof secret; i++) {
        text_put(token + 2 * i, 3, "%02x", secret[i]);
    }
    Reason cause;
    if (!file_replace_private(path, (FileText){token, TOKEN_SIZE - 1}, &cause)) {
        log_failed_write(cause.text);
    }
    return true;
}

bool gate_init(Gate *gate, bool is_on_lan, Reason *reason) {
    *gate = (Gate){0};
    if (!is_on_lan) {
        return true;
    }
    add_own_addresses(gate);
    char *path = path_of_state("panel-token");
    Problems ignored = {0};
    FileText kept = file_read(path, &ignored);
    bool is_kept = kept.bytes && strspn(kept.bytes, "0123456789abcdef") == TOKEN_SIZE - 1;
    text_put(gate->token, TOKEN_SIZE, "%s", is_kept ? kept.bytes : "");
    bool ok = is_kept || make_token(gate->token, path, reason);
    problems_free(&ignored);
    free(kept.bytes);
    free(path);
    return ok;
}

void gate_free(Gate *gate) {
    text_list_free(&gate->addresses);
}

// A name that someone else controls could be pointed at this machine; a bare address cannot.
static bool is_own_host(const Gate *gate, const char *host) {
    char name[256];
    char own[256] = "";
    char own_local[sizeof own + 8];
    struct in_addr address;
    text_put(name, sizeof name, "%.*s", (int)strcspn(host, ":"), host);
    gethostname(own, sizeof own - 1);
    text_put(own_local, sizeof own_local, "%s.local", own);
    bool is_lan_name = inet_pton(AF_INET, name, &address) == 1 || text_same(name, own) ||
                       text_same(name, own_local);
    return text_same(name, "localhost") || text_same(name, "127.0.0.1") ||
           (gate->token[0] && is_lan_name);
}

// In constant time.
static bool is_token(const Gate *gate, const char given[TOKEN_SIZE]) {
    unsigned difference = 0;
    for (int i = 0; i < TOKEN_SIZE; i++) {
        difference |= (unsigned)(gate->token[i] ^ given[i]);
    }
    return difference == 0;
}

static bool has_token(const Gate *gate, const struct mg_connection *connection) {
    const char *query = mg_get_request_info(connection)->query_string;
    const char *cookies = mg_get_header(connection, "Cookie");
    char given[2][TOKEN_SIZE] = {0};
    return (query && mg_get_var(query, strlen(query), "token", given[0], TOKEN_SIZE) > 0 &&
            is_token(gate, given[0])) ||
           (cookies && mg_get_cookie(cookies, COOKIE, given[1], TOKEN_SIZE) > 0 &&
            is_token(gate, given[1]));
}

const char *gate_refusal(const Gate *gate, const struct mg_connection *connection) {
    const char *host = mg_get_header(connection, "Host");
    const char *origin = mg_get_header(connection, "Origin");
    if (!host || !is_own_host(gate, host)) {
        return "That Host is not this machine. Use the link that myxo printed.";
    }
    if (origin &&
        !(text_starts_with(origin, "http://") && text_same(origin + strlen("http://"), host))) {
        return "Only the panel's own page may use it, and that Origin is another.";
    }
    return gate->token[0] && !has_token(gate, connection)
               ? "This needs the token. Use the link that myxo printed."
               : NULL;
}

void gate_cookie_header(const Gate *gate, char *header, size_t size) {
    header[0] = '\0';
    if (gate->token[0]) {
        text_put(header, size, "Set-Cookie: %s=%s; Path=/; HttpOnly; SameSite=Strict\r\n", COOKIE,
                 gate->token);
    }
}
