// midi_device PORT...   Plays a controller with these ports on ALSA's sequencer. Each line of hex
// bytes on stdin is sent from the last port and answered with "sent". Each message that arrives is
// printed as such a line. A port named "MIDI 2.0" is marked as that standard's endpoint.
#include <alsa/asoundlib.h>
#include <stdbool.h>

enum { MOST_BYTES = 32768, UMP_ENDPOINT = 1 << 9 };

static snd_seq_t *sequencer;
static snd_midi_event_t *coder;

static void print_arrivals(void) {
    for (snd_seq_event_t *event = NULL; snd_seq_event_input(sequencer, &event) >= 0;) {
        unsigned char bytes[256];
        long count = snd_midi_event_decode(coder, bytes, sizeof bytes, event);
        for (long i = 0; i < count; i++) {
            printf("%02X%c", bytes[i], i + 1 < count ? ' ' : '\n');
        }
    }
    fflush(stdout);
}

static void send_line(int port, char *line) {
    for (char *word = strtok(line, " \n"); word; word = strtok(NULL, " \n")) {
        snd_seq_event_t event = {.source.port = (unsigned char)port};
        snd_seq_ev_set_subs(&event);
        snd_seq_ev_set_direct(&event);
        if (snd_midi_event_encode_byte(coder, (int)strtol(word, NULL, 16), &event) == 1) {
            snd_seq_event_output_direct(sequencer, &event);
        }
    }
}

// False at the end. Not through stdio, whose buffer poll cannot see.
static bool read_line(char *line, size_t size) {
    size_t length = 0;
    while (length == 0 || line[length - 1] != '\n') {
        ssize_t count = read(STDIN_FILENO, line + length, size - 1 - length);
        if (count <= 0) {
            return false;
        }
        length += (size_t)count;
    }
    line[length] = '\0';
    return true;
}

int main(int count, char **arguments) {
    if (snd_seq_open(&sequencer, "default", SND_SEQ_OPEN_DUPLEX, SND_SEQ_NONBLOCK) < 0 ||
        snd_midi_event_new(MOST_BYTES, &coder) < 0) {
        return 1;
    }
    snd_midi_event_no_status(coder, 1);
    snd_seq_set_client_pool_input(sequencer, 2000);
    int port = 0;
    for (int i = 1; i < count; i++) {
        port = snd_seq_create_simple_port(sequencer, arguments[i],
                                          SND_SEQ_PORT_CAP_READ | SND_SEQ_PORT_CAP_SUBS_READ |
                                              SND_SEQ_PORT_CAP_WRITE | SND_SEQ_PORT_CAP_SUBS_WRITE |
                                              (strcmp(arguments[i], "MIDI 2.0") ? 0 : UMP_ENDPOINT),
                                          SND_SEQ_PORT_TYPE_MIDI_GENERIC);
    }
    struct pollfd watched[2] = {{.fd = STDIN_FILENO, .events = POLLIN}};
    snd_seq_poll_descriptors(sequencer, &watched[1], 1, POLLIN);
    static char line[3 * MOST_BYTES];
    while (poll(watched, 2, -1) > 0) {
        print_arrivals();
        if (watched[0].revents) {
            if (!read_line(line, sizeof line)) {
                break;
            }
            send_line(port, line);
            puts("sent");
            fflush(stdout);
        }
    }
    snd_midi_event_free(coder);
    return snd_seq_close(sequencer) < 0;
}
