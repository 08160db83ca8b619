#include "io/mdns/announcer.h"

#include <errno.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/worker.h"
#include "io/mdns/linux/responder.h"
#include "os/error.h"
#include "os/process.h"

static const double POLL_SECONDS = 0.05, RETRY_SECONDS = 2;
enum { POLLS_OF_PATIENCE = 200 };

struct Announcer {
    Worker worker;
    OpenPorts ports;
    ResponderNews told; // what the log last said
};

// One line for an outage, however its cause changes.
static void tell(Announcer *announcer, const ResponderNews *news) {
    const ResponderNews *told = &announcer->told;
    if (news->is_announced && strcmp(news->text, told->text) != 0) {
        log_line("mDNS: announced as '%s'", news->text);
    } else if (!news->is_announced && (told->is_announced || !told->text[0])) {
        log_line("mDNS: nothing is announced until Avahi answers (%s)", news->text);
    }
    announcer->told = *news;
}

// Until the worker is stopped, or the child ends.
static void follow(Announcer *announcer, const Process *child) {
    ResponderNews news;
    for (int count = 0, polls = 0; count >= 0 && worker_rest(&announcer->worker, 0);) {
        count = process_read(child, &news, sizeof news, POLL_SECONDS);
        if (count == sizeof news) {
            tell(announcer, &news);
        } else if (!announcer->told.text[0] && ++polls == POLLS_OF_PATIENCE) {
            tell(announcer, &(ResponderNews){.text = "it is silent"});
        }
    }
}

static void look_after(void *context) {
    Announcer *announcer = context;
    char ports[2][8];
    text_put(ports[0], sizeof *ports, "%d", announcer->ports.osc);
    text_put(ports[1], sizeof *ports, "%d", announcer->ports.panel);
    do {
        Process *child = process_start_self(
            PROCESS_READ, (const char *[]){"myxo", RESPONDER_FLAG, ports[0], ports[1], NULL});
        if (child) {
            follow(announcer, child);
            process_kill(child);
            process_finish(child);
        } else {
            ResponderNews news = {0};
            text_put(news.text, sizeof news.text, "cannot start myxo: %s", error_text(errno));
            tell(announcer, &news);
        }
    } while (worker_rest(&announcer->worker, RETRY_SECONDS));
}

Announcer *announcer_start(OpenPorts ports) {
    if (!ports.osc && !ports.panel) {
        return NULL;
    }
    Announcer *announcer = memory_zeroed(1, sizeof *announcer);
    announcer->ports = ports;
    worker_start(&announcer->worker, "mdns", look_after, announcer);
    return announcer;
}

void announcer_stop(Announcer *announcer) {
    if (announcer && worker_stop(&announcer->worker)) {
        free(announcer);
    }
}
