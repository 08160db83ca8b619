#include "io/midi/backlog.h"

#include <sound/asequencer.h>
#include <sys/ioctl.h>

#include "base/file.h"
#include "base/memory.h"

enum { MOST_KERNEL_EVENTS = 2000 };

static void widen(int descriptor) {
    struct snd_seq_client_pool pool = {0};
    if (ioctl(descriptor, SNDRV_SEQ_IOCTL_CLIENT_ID, &pool.client) == 0 &&
        ioctl(descriptor, SNDRV_SEQ_IOCTL_GET_CLIENT_POOL, &pool) == 0) {
        pool.input_pool = MOST_KERNEL_EVENTS;
        ioctl(descriptor, SNDRV_SEQ_IOCTL_SET_CLIENT_POOL, &pool);
    }
}

// PortMIDI keeps its handle to itself, so its descriptor is found among the process's own.
void backlog_widen(void) {
    TextList links = {0};
    folder_list("/proc/self/fd", &links);
    for (int i = 0; i < links.count; i++) {
        char *device = path_canonical(links.items[i]);
        char *number = path_stem(links.items[i]);
        int descriptor = 0;
        if (text_same(device, "/dev/snd/seq") && text_to_int(number, 0, INT32_MAX, &descriptor)) {
            widen(descriptor);
        }
        free(number);
        free(device);
    }
    text_list_free(&links);
}
