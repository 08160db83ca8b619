#include "io/panel/access.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/file_replace.h"
#include "base/log.h"
#include "os/error.h"
#include "os/network.h"
#include "os/random.h"

static const char COOKIE[] = "myxo_token=";

static void add_address(void *addresses, const char *address) {
    text_list_add(addresses, text_copy(address));
}

static bool make_token(char token[TOKEN_SIZE], const char *path, Reason *reason) {
    uint8_t secret[TOKEN_SIZE / 2];
    if (!random_secret(secret, sizeof secret)) {
        return refuse(reason, "no random token could be made: %s", error_text(errno));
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

bool access_init(Access *access, bool is_on_lan, Reason *reason) {
    *access = (Access){0};
    if (!is_on_lan) {
        return true;
    }
    network_each_own_address(add_address, &access->addresses);
    char *path = path_of_state("panel-token");
    FileText kept = file_read(path, NULL);
    bool is_kept = kept.bytes && strspn(kept.bytes, "0123456789abcdef") == TOKEN_SIZE - 1;
    text_put(access->token, TOKEN_SIZE, "%s", is_kept ? kept.bytes : "");
    bool ok = is_kept || make_token(access->token, path, reason);
    free(kept.bytes);
    free(path);
    return ok;
}

void access_free(Access *access) {
    text_list_free(&access->addresses);
}

// A name that someone else controls could be pointed at this machine; a bare address cannot.
static bool is_own_host(const Access *access, const char *host) {
    char name[256];
    char own[HOST_NAME_SIZE];
    char own_local[sizeof own + 8];
    text_put(name, sizeof name, "%.*s", (int)strcspn(host, ":"), host);
    network_host_name(own);
    text_put(own_local, sizeof own_local, "%s.local", own);
    bool is_lan_name =
        network_is_address(name) || text_same(name, own) || text_same(name, own_local);
    return text_same(name, "localhost") || text_same(name, "127.0.0.1") ||
           (access->token[0] && is_lan_name);
}

// In constant time.
static bool is_token(const Access *access, const char *given, size_t length) {
    unsigned difference = length != TOKEN_SIZE - 1;
    for (size_t i = 0; i < length && i < TOKEN_SIZE; i++) {
        difference |= (unsigned)(access->token[i] ^ given[i]);
    }
    return difference == 0;
}

static bool has_token(const Access *access, const Credentials *credentials) {
    for (const char *pair = credentials->cookies; *(pair += strspn(pair, "; "));) {
        size_t length = strcspn(pair, "; ");
        if (text_starts_with(pair, COOKIE) &&
            is_token(access, pair + strlen(COOKIE), length - strlen(COOKIE))) {
            return true;
        }
        pair += length;
    }
    return is_token(access, credentials->token, strlen(credentials->token));
}

const char *access_refusal(const Access *access, const Credentials *credentials) {
    const char *host = credentials->host;
    const char *origin = credentials->origin;
    if (!is_own_host(access, host)) {
        return "That Host is not this machine. Use the link that myxo printed.";
    }
    if (origin[0] &&
        !(text_starts_with(origin, "http://") && text_same(origin + strlen("http://"), host))) {
        return "Only the panel's own page may use it, and that Origin is another.";
    }
    // libwebsockets listens everywhere if a sandbox keeps it from listing the interfaces.
    bool is_known = access->token[0] ? has_token(access, credentials)
                                     : text_starts_with(credentials->peer, "127.");
    return is_known ? NULL : "This needs the token. Use the link that myxo printed.";
}

void access_cookie(const Access *access, char *cookie, size_t size) {
    cookie[0] = '\0';
    if (access->token[0]) {
        text_put(cookie, size, "%s%s; Path=/; HttpOnly; SameSite=Strict", COOKIE, access->token);
    }
}
