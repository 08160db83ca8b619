#include "render/loader.h"

#include <string.h>

#include "base/hash.h"
#include "base/log.h"
#include "base/pipeline.h"
#include "nodes/registry.h"

enum { MOST_ORDERS = 256, TICKS_BETWEEN_LOOKS = 30 };

// It goes to the thread, and comes back filled in.
typedef struct {
    uint32_t id;
    const NodeClass *class;
    ParamValue *values;
    char *named_in;
    uint32_t version; // of the words and files behind the source image; unchanged if none was made
    SourceImage image;
    bool has_failed;
    Reason reason;
} Order;

typedef struct {
    uint32_t id;
    SourceImage image;
    uint32_t words; // a hash of those last ordered
    uint32_t version;
    int ticks_since_order;
    bool is_awaited;
    bool was_called;
    Order spare; // the last one's memory, so that looking again allocates nothing
} Account;

struct Loader {
    Account *accounts;
    int account_count;
    Pipeline pipeline; // of Orders
    int failures;
};

static void order_free(Order *order) {
    free(order->values);
    free(order->named_in);
    free(order->image.bitmap.pixels);
}

static void account_free(Account *account) {
    free(account->image.bitmap.pixels);
    order_free(&account->spare);
}

static uint32_t hash_of_words(ParamTable table, const ParamValue *values) {
    uint32_t hash = 1;
    for (int row = 0; row < table.count; row++) {
        if (table.rows[row].flags & PARAM_LOADS) {
            hash = hash_pair(hash, hash_text(values[row].text) + (values[row].part[0] != 0));
        }
    }
    return hash;
}

static void fulfil(Order *order) {
    ParamTable table = order->class->spec.params;
    uint32_t version = hash_of_words(table, order->values);
    for (int row = 0; row < table.count; row++) {
        if (table.rows[row].type == PARAM_FILE) {
            char *path = path_beside(order->named_in, order->values[row].text);
            version = hash_pair(version, file_stamp(path));
            free(path);
        }
    }
    if (version != order->version) {
        order->version = version;
        order->has_failed =
            !order->class->load(order->values, order->named_in, &order->image, &order->reason);
    }
}

static void work(void *context, void *order) {
    (void)context;
    fulfil(order);
}

static void discard(void *order) {
    order_free(order);
}

Loader *loader_create(void) {
    Loader *loader = memory_zeroed(1, sizeof *loader);
    pipeline_init(&loader->pipeline, (PipelinePlan){sizeof(Order), MOST_ORDERS, .work = work});
    return loader;
}

void loader_destroy(Loader *loader) {
    if (loader->pipeline.worker.thread && !worker_stop(&loader->pipeline.worker)) {
        return;
    }
    pipeline_free(&loader->pipeline, discard);
    for (int i = 0; i < loader->account_count; i++) {
        account_free(&loader->accounts[i]);
    }
    free(loader->accounts);
    free(loader);
}

void loader_start_thread(Loader *loader) {
    pipeline_start_thread(&loader->pipeline, "loader");
}

void loader_defer(Loader *loader) {
    pipeline_defer(&loader->pipeline);
}

static Account *find_account(const Loader *loader, uint32_t id) {
    for (int i = 0; i < loader->account_count; i++) {
        if (loader->accounts[i].id == id) {
            return &loader->accounts[i];
        }
    }
    return NULL;
}

// After a failure with no stand-in, the old picture plays on.
static void take_in(Loader *loader, Order order) {
    Account *account = find_account(loader, order.id);
    if (order.has_failed) {
        loader->failures++;
        log_limited("%s: %s", order.named_in, order.reason.text);
    }
    if (account && account->version != order.version &&
        (!order.has_failed || order.image.bitmap.pixels)) {
        SourceImage old = account->image;
        account->image = order.image;
        account->image.edition = old.edition + 1;
        order.image = old;
    }
    if (account) {
        account->version = order.version;
        account->is_awaited = false;
        order_free(&account->spare);
        account->spare =
            (Order){.class = order.class, .values = order.values, .named_in = order.named_in};
        order = (Order){.image = order.image};
    }
    order_free(&order);
}

int loader_backlog(const Loader *loader) {
    return pipeline_backlog(&loader->pipeline);
}

void loader_collect(Loader *loader, int backlog) {
    for (Order order;
         loader->pipeline.count > backlog && pipeline_collect(&loader->pipeline, &order);) {
        take_in(loader, order);
    }
}

// Uses up `spare`.
static Order order_for(const SceneNode *node, uint32_t version, Order *spare) {
    size_t bytes = (size_t)node->knobs.table.count * sizeof(ParamValue);
    Order order = {node->id, registry_class(node->spec), spare->values, spare->named_in,
                   .version = version};
    if (!spare->values || spare->class != order.class ||
        strcmp(spare->named_in, node->named_in) != 0) {
        order_free(spare);
        order.values = memory_zeroed(bytes, 1);
        order.named_in = text_copy(node->named_in);
    }
    *spare = (Order){0};
    memcpy(order.values, node->knobs.effective, bytes);
    return order;
}

static void place_order(Loader *loader, Order order) {
    pipeline_hand_in(&loader->pipeline, &order);
    if (pipeline_works_on_the_spot(&loader->pipeline)) {
        loader_collect(loader, 0);
    }
}

const SourceImage *loader_image(Loader *loader, const SceneNode *node) {
    if (!registry_class(node->spec)->load) {
        return NULL;
    }
    Account *account = find_account(loader, node->id);
    if (!account) {
        account = ARRAY_APPEND(loader->accounts, loader->account_count);
        *account = (Account){.id = node->id};
    }
    account->was_called = true;
    uint32_t words = hash_of_words(node->knobs.table, node->knobs.effective);
    bool is_due = words != account->words || account->ticks_since_order >= TICKS_BETWEEN_LOOKS;
    account->ticks_since_order += !is_due;
    if (is_due && !account->is_awaited && pipeline_has_room(&loader->pipeline)) {
        account->words = words;
        account->ticks_since_order = 0;
        account->is_awaited = true;
        place_order(loader, order_for(node, account->version, &account->spare));
    }
    return account->image.edition > 0 ? &account->image : NULL;
}

void loader_dismiss_idle(Loader *loader) {
    int kept = 0;
    for (int i = 0; i < loader->account_count; i++) {
        Account account = loader->accounts[i];
        if (account.was_called) {
            account.was_called = false;
            loader->accounts[kept++] = account;
        } else {
            account_free(&account);
        }
    }
    loader->account_count = kept;
}

int loader_failures(const Loader *loader) {
    return loader->failures;
}

void loader_check(const SceneNode *node, Problems *problems) {
    if (registry_class(node->spec)->load) {
        Order order = order_for(node, 0, &(Order){0});
        fulfil(&order);
        if (order.has_failed) {
            problems_add(problems, (Position){.path = node->named_in}, "%s", order.reason.text);
        }
        order_free(&order);
    }
}
