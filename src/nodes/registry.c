#include "nodes/registry.h"

#include <string.h>

#include "os/lock.h"

#define NODE(class) extern const NodeClass class;
#include "nodes/built_in.h"
#undef NODE

static const NodeClass *const BUILT_IN[] = {
#define NODE(class) &(class),
#include "nodes/built_in.h"
#undef NODE
};

typedef enum { SHIPPED, OF_USER, BY_PATH } Origin;

typedef struct {
    char *path; // canonical
    char *name;
    Origin origin;
    const ShaderFormat *format;
    const NodeClass *shader; // NULL while it is broken
    bool is_gone;            // so it is not listed, though scenes that name it still play
} Entry;

struct Registry {
    RecordedReads *reads;
    Lock lock;
    char *user_folder;
    Entry *entries; // the shipped ones first, so that no file of the user's can hide one
    int entry_count;
    NodeClass **shaders; // with the outdated ones, which a scene may still be playing
    int shader_count;
};

// A link may lead to a file with any name, so the format is given. Like all here that ask the
// disk, it is called with the lock held, and lets go meanwhile, as the render thread takes it each
// tick.
static Entry *entry_for(Registry *registry, const char *path, const ShaderFormat *format,
                        Origin origin) {
    lock_release(&registry->lock);
    char *canonical = recorded_path_canonical(registry->reads, path);
    lock_take(&registry->lock);
    for (int i = 0; i < registry->entry_count; i++) {
        if (strcmp(registry->entries[i].path, canonical) == 0) {
            free(canonical);
            return &registry->entries[i];
        }
    }
    Entry *entry = ARRAY_APPEND(registry->entries, registry->entry_count);
    *entry = (Entry){canonical, path_stem(path), origin, .format = format};
    return entry;
}

static void keep(Registry *registry, Entry *entry, NodeClass *shader) {
    if (shader) {
        *ARRAY_APPEND(registry->shaders, registry->shader_count) = shader;
        shader->spec.is_users = entry->origin != SHIPPED;
        entry->shader = shader;
        entry->is_gone = false;
    }
}

static const NodeSpec *spec_of(Registry *registry, Entry *entry, Problems *problems) {
    if (entry->shader) {
        return &entry->shader->spec;
    }
    ptrdiff_t index = entry - registry->entries; // entries may move meanwhile, but not their paths
    const char *path = entry->path;
    const ShaderFormat *format = entry->format;
    lock_release(&registry->lock);
    NodeClass *shader = format->load(registry->reads, path, NULL, problems);
    lock_take(&registry->lock);
    entry = &registry->entries[index];
    if (entry->shader) {
        format_destroy(shader);
    } else {
        keep(registry, entry, shader);
    }
    return entry->shader ? &entry->shader->spec : NULL;
}

// Among myxo's own files, any whose name leaves a doubt is a part of a node.
static bool is_node_file(const Registry *registry, const char *path, const ShaderFormat *format,
                         Origin origin) {
    return origin == SHIPPED ? !format->holds_shader : format_finds_shader(registry->reads, path);
}

static void add_folder(Registry *registry, const char *folder, Origin origin, int depth) {
    TextList paths = {0};
    Problems ignored = {0};
    recorded_folder_list(registry->reads, folder, &paths);
    for (int i = 0; i < paths.count; i++) {
        const ShaderFormat *format = format_of_shader(paths.items[i]);
        if (recorded_folder_exists(registry->reads, paths.items[i]) &&
            depth < DEEPEST_SHADER_FOLDER) {
            add_folder(registry, paths.items[i], origin, depth + 1);
        } else if (format && is_node_file(registry, paths.items[i], format, origin)) {
            spec_of(registry, entry_for(registry, paths.items[i], format, origin), &ignored);
        }
    }
    problems_free(&ignored);
    text_list_free(&paths);
}

Registry *registry_create(RecordedReads *reads) {
    Registry *registry = memory_zeroed(1, sizeof *registry);
    registry->reads = reads;
    char *shipped = recorded_path_shipped(registry->reads, "shaders");
    char *of_user = recorded_path_of_user(registry->reads, "shaders");
    registry->user_folder = recorded_path_canonical(registry->reads, of_user);
    lock_take(&registry->lock);
    add_folder(registry, shipped, SHIPPED, 0);
    add_folder(registry, of_user, OF_USER, 0);
    lock_release(&registry->lock);
    free(shipped);
    free(of_user);
    return registry;
}

void registry_destroy(Registry *registry) {
    for (int i = 0; i < registry->entry_count; i++) {
        free(registry->entries[i].path);
        free(registry->entries[i].name);
    }
    for (int i = 0; i < registry->shader_count; i++) {
        format_destroy(registry->shaders[i]);
    }
    free(registry->entries);
    free(registry->shaders);
    free(registry->user_folder);
    free(registry);
}

static const NodeSpec *spec_at(void *context, int index) {
    Registry *registry = context;
    if (index < ARRAY_LENGTH(BUILT_IN)) {
        return &BUILT_IN[index]->spec;
    }
    index -= ARRAY_LENGTH(BUILT_IN);
    const NodeSpec *spec = NULL;
    lock_take(&registry->lock);
    for (int i = 0; i < registry->entry_count && !spec; i++) {
        const Entry *entry = &registry->entries[i];
        bool is_listed = entry->shader && entry->origin != BY_PATH && !entry->is_gone;
        spec = is_listed && index-- == 0 ? &entry->shader->spec : NULL;
    }
    lock_release(&registry->lock);
    return spec;
}

// Transitions have names of their own, so that "glitch" can be both. With no format, of namesakes
// a .fs file comes first.
static Entry *entry_named(const Registry *registry, const char *name, Origin first,
                          const ShaderFormat *format) {
    Entry *found = NULL;
    for (Entry *entry = registry->entries; entry < registry->entries + registry->entry_count;
         entry++) {
        bool is_transition = entry->shader && entry->shader->spec.kind == NODE_TRANSITION;
        if (entry->origin >= first && entry->origin != BY_PATH && text_same(entry->name, name) &&
            !(is_transition && entry->origin == SHIPPED) && (!format || entry->format == format) &&
            (!found || (found->format->holds_shader && !entry->format->holds_shader))) {
            found = entry;
        }
    }
    return found;
}

// Beside the file that names it, and else in the user's folder.
static Entry *entry_of_file(Registry *registry, const char *name, const char *named_in) {
    const ShaderFormat *format = format_of_shader(name);
    char *beside = recorded_path_beside(registry->reads, named_in, name);
    char *of_user = text_format("%s/%s", registry->user_folder, name);
    char *stem = path_stem(name);
    lock_release(&registry->lock);
    bool is_beside = recorded_file_exists(registry->reads, beside);
    bool is_of_user = !is_beside && recorded_file_exists(registry->reads, of_user);
    lock_take(&registry->lock);
    Entry *entry = is_beside               ? entry_for(registry, beside, format, BY_PATH)
                   : is_of_user            ? entry_for(registry, of_user, format, OF_USER)
                   : path_has_folder(name) ? NULL
                                           : entry_named(registry, stem, OF_USER, format);
    free(beside);
    free(of_user);
    free(stem);
    return entry;
}

static const NodeSpec *find(void *context, const char *name, const char *named_in,
                            Problems *problems) {
    Registry *registry = context;
    for (int i = 0; i < ARRAY_LENGTH(BUILT_IN); i++) {
        if (text_same(BUILT_IN[i]->spec.name, name)) {
            return &BUILT_IN[i]->spec;
        }
    }
    lock_take(&registry->lock);
    Entry *entry = format_is_shader(name) ? entry_of_file(registry, name, named_in)
                                          : entry_named(registry, name, SHIPPED, NULL);
    const NodeSpec *spec = entry ? spec_of(registry, entry, problems) : NULL;
    lock_release(&registry->lock);
    return spec;
}

NodeSpecs registry_specs(Registry *registry) {
    return (NodeSpecs){registry,       spec_at, find, format_is_shader, format_holds_shader,
                       registry->reads};
}

const NodeClass *registry_class(const NodeSpec *spec) {
    _Static_assert(offsetof(NodeClass, spec) == 0, "a spec's address is its class's");
    return (const NodeClass *)spec;
}

void registry_adopt(Registry *registry, NodeClass *shader) {
    const char *path = shader->spec.path;
    lock_take(&registry->lock);
    bool is_of_user = path_within(registry->user_folder, path) != NULL;
    keep(registry, entry_for(registry, path, shader->format, is_of_user ? OF_USER : BY_PATH),
         shader);
    lock_release(&registry->lock);
}

void registry_lose(Registry *registry, const char *path) {
    lock_take(&registry->lock);
    for (int i = 0; i < registry->entry_count; i++) {
        registry->entries[i].is_gone |= strcmp(registry->entries[i].path, path) == 0;
    }
    lock_release(&registry->lock);
}

void registry_list_paths(Registry *registry, TextList *paths) {
    lock_take(&registry->lock);
    for (int i = 0; i < registry->entry_count; i++) {
        text_list_add(paths, text_copy(registry->entries[i].path));
    }
    lock_release(&registry->lock);
}
