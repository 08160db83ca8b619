// osc_ask PORT ADDRESS [FROM]   Sends "?" to myxo on loopback, from the loopback address FROM, and
// prints the answer's arguments. Fails if none comes within $OSC_PATIENCE seconds, or three.
#include <arpa/inet.h>
#include <lo/lo.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

int main(int count, char **arguments) {
    if (count < 3) {
        return 2;
    }
    struct sockaddr_in from = {AF_INET, 0, {inet_addr(count > 3 ? arguments[3] : "127.0.0.1")}};
    struct sockaddr_in to = {
        AF_INET, htons((uint16_t)strtol(arguments[1], NULL, 10)), {htonl(INADDR_LOOPBACK)}};
    char packet[2048];
    size_t size = 0;
    lo_message question = lo_message_new();
    lo_message_add_string(question, "?");
    lo_message_serialise(question, arguments[2], packet, &size);
    lo_message_free(question);

    const char *patience = getenv("OSC_PATIENCE");
    int seconds = patience ? (int)strtol(patience, NULL, 10) : 3;
    int own = socket(AF_INET, SOCK_DGRAM, 0);
    if (bind(own, (struct sockaddr *)&from, sizeof from) != 0 ||
        sendto(own, packet, size, 0, (struct sockaddr *)&to, sizeof to) < 0 ||
        poll(&(struct pollfd){own, POLLIN, 0}, 1, 1000 * seconds) <= 0) {
        return 1;
    }
    lo_message answer =
        lo_message_deserialise(packet, (size_t)recv(own, packet, sizeof packet, 0), NULL);
    const char *types = lo_message_get_types(answer);
    for (int i = 0; types[i]; i++) {
        const void *value = lo_message_get_argv(answer)[i];
        if (types[i] == LO_STRING) {
            printf("%s", (const char *)value);
        } else {
            printf("%s%g", i ? " " : "",
                   types[i] == LO_FLOAT ? *(const float *)value : (double)*(const int32_t *)value);
        }
    }
    putchar('\n');
    lo_message_free(answer);
    return 0;
}
