#include "live/linux/displays_wayland.h"

#include <string.h>
#include <wayland-client.h>

#include "base/text.h"

typedef struct {
    struct wl_output *proxy;
    char connector[DISPLAY_NAME_SIZE];
    char description[DISPLAY_NAME_SIZE];
} Output;

typedef struct {
    Output items[MOST_DISPLAYS];
    int count;
} Outputs;

// A listener would need a function for each of the six events.
static int hear_output(const void *unused, void *proxy, uint32_t opcode,
                       const struct wl_message *message, union wl_argument *arguments) {
    (void)unused, (void)opcode;
    Output *output = wl_output_get_user_data(proxy);
    if (strcmp(message->name, "name") == 0) {
        text_put(output->connector, sizeof output->connector, "%s", arguments[0].s);
    } else if (strcmp(message->name, "description") == 0) {
        text_put(output->description, sizeof output->description, "%s", arguments[0].s);
    }
    return 0;
}

static void hear_global(void *context, struct wl_registry *registry, uint32_t id,
                        const char *interface, uint32_t version) {
    Outputs *outputs = context;
    if (strcmp(interface, wl_output_interface.name) == 0 &&
        version >= WL_OUTPUT_NAME_SINCE_VERSION && outputs->count < MOST_DISPLAYS) {
        Output *output = &outputs->items[outputs->count++];
        output->proxy =
            wl_registry_bind(registry, id, &wl_output_interface, WL_OUTPUT_NAME_SINCE_VERSION);
        wl_proxy_add_dispatcher((struct wl_proxy *)output->proxy, hear_output, NULL, output);
    }
}

static void ignore_removal(void *context, struct wl_registry *registry, uint32_t id) {
    (void)context, (void)registry, (void)id;
}

static void list_outputs(Outputs *outputs) {
    static const struct wl_registry_listener LISTENER = {hear_global, ignore_removal};
    struct wl_display *connection = wl_display_connect(NULL);
    if (!connection) {
        return;
    }
    struct wl_registry *registry = wl_display_get_registry(connection);
    wl_registry_add_listener(registry, &LISTENER, outputs);
    wl_display_roundtrip(connection); // for the outputs
    wl_display_roundtrip(connection); // and for what each says of itself
    for (int i = 0; i < outputs->count; i++) {
        wl_output_destroy(outputs->items[i].proxy);
    }
    wl_registry_destroy(registry);
    wl_display_disconnect(connection);
}

// Twins have one description, and come in the same order to both of us.
static Output *find_unused(Outputs *outputs, const char *description) {
    for (Output *output = outputs->items; output < outputs->items + outputs->count; output++) {
        if (output->connector[0] && strcmp(output->description, description) == 0) {
            return output;
        }
    }
    return NULL;
}

void displays_wayland_add_connectors(Displays *displays) {
    Outputs outputs = {0};
    list_outputs(&outputs);
    for (Monitor *monitor = displays->items; monitor < displays->items + displays->count;
         monitor++) {
        Output *output = find_unused(&outputs, monitor->name);
        if (output) {
            text_put(monitor->name, sizeof monitor->name, "%s %s", output->connector,
                     output->description);
            output->connector[0] = '\0';
        }
    }
}
