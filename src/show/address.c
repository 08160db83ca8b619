#include "show/address.h"

#include <string.h>

#include "scene/pattern.h"

// The deepest is /deck/N/layer/LAYER/NODE/PARAMETER/x/norm, and a parameter may be two segments.
enum { MOST_DEPTH = 9, LONGEST_SEGMENT = ADDRESS_SIZE };

typedef struct {
    const Segments *pattern; // NULL matches everything
    TargetVisitor visit;
    void *context;
    int found;
    Deck *deck;
    char path[MOST_DEPTH * (1 + LONGEST_SEGMENT) + 1];
    int deepest;            // the most segments that any branch matched
    Suggestion *suggestion; // if set, is offered the names at that depth
} Walk;

// How far down one branch the walk has come.
typedef struct {
    int depth;
    size_t path_length;
} Spot;

static const char *const DECK_NAMES[DECK_COUNT] = {"1", "2", "3", "4"};

static bool is_at_end(const Walk *walk, Spot spot) {
    return !walk->pattern || spot.depth == walk->pattern->count;
}

static bool enter_segment(Walk *walk, Spot *spot, const char *name) {
    if (walk->suggestion && spot->depth == walk->deepest) {
        suggestion_offer(walk->suggestion, name);
    }
    if (walk->pattern &&
        (is_at_end(walk, *spot) || !pattern_matches(walk->pattern->items[spot->depth], name))) {
        return false;
    }
    char *end = walk->path + spot->path_length;
    // Not by printf, which would be most of the cost of a walk over everything.
    size_t length = strnlen(name, LONGEST_SEGMENT);
    end[0] = '/';
    memcpy(end + 1, name, length);
    *spot = (Spot){spot->depth + 1, spot->path_length + 1 + length};
    walk->deepest = spot->depth > walk->deepest ? spot->depth : walk->deepest;
    return true;
}

// `name` may be two segments, as "band/3" is.
static bool enter(Walk *walk, Spot from, const char *name, Spot *inside) {
    *inside = from;
    const char *slash = strchr(name, '/');
    if (!slash) {
        return enter_segment(walk, inside, name);
    }
    char first[NAME_SIZE];
    text_put(first, sizeof first, "%.*s", (int)(slash - name), name);
    return enter_segment(walk, inside, first) && enter_segment(walk, inside, slash + 1);
}

static bool enter_second_name(Walk *walk, Spot from, const char *name, Spot *inside) {
    return name[0] && !is_at_end(walk, from) &&
           !pattern_has_wildcards(walk->pattern->items[from.depth]) &&
           enter(walk, from, name, inside);
}

static void walk_value(Walk *walk, Spot spot, KnobRef ref) {
    bool is_norm = enter_second_name(walk, spot, "norm", &spot);
    if (is_at_end(walk, spot)) {
        walk->found++;
        walk->path[spot.path_length] = '\0';
        if (walk->visit) {
            walk->visit(walk->context, &(Target){ref, is_norm, walk->deck, walk->path});
        }
    }
}

static void walk_knob(Walk *walk, Spot spot, Knobs *knobs, int index) {
    const Param *param = &knobs->table.rows[index];
    walk_value(walk, spot, (KnobRef){knobs, index, ALL_PARTS});
    for (int part = 0; part < param_part_count(param) && param_part_name(param, part); part++) {
        Spot inside;
        if (walk->pattern && enter(walk, spot, param_part_name(param, part), &inside)) {
            walk_value(walk, inside, (KnobRef){knobs, index, part});
        }
    }
}

static void walk_knobs(Walk *walk, Spot spot, Knobs *knobs) {
    for (int i = 0; i < knobs->table.count; i++) {
        Spot inside;
        if (enter(walk, spot, knobs->table.rows[i].name, &inside)) {
            walk_knob(walk, inside, knobs, i);
        }
    }
}

static void walk_group(Walk *walk, Spot spot, const char *name, Knobs *knobs) {
    if (enter(walk, spot, name, &spot)) {
        walk_knobs(walk, spot, knobs);
    }
}

static void walk_chain(Walk *walk, Spot spot, Chain *chain) {
    for (int i = 0; i < chain->count; i++) {
        walk_group(walk, spot, chain->nodes[i].name, &chain->nodes[i].knobs);
    }
}

static void walk_scene(Walk *walk, Spot spot, Scene *scene) {
    Spot group;
    Spot inside;
    if (enter(walk, spot, "macro", &group)) {
        walk_knobs(walk, group, &scene->macros.knobs);
        for (int i = 0; i < MACRO_COUNT; i++) {
            if (enter_second_name(walk, group, scene->macros.names[i], &inside)) {
                walk_knob(walk, inside, &scene->macros.knobs, i);
            }
        }
    }
    if (enter(walk, spot, "layer", &group)) {
        for (int i = 0; i < scene->layer_count; i++) {
            if (enter(walk, group, scene->layers[i].name, &inside)) {
                walk_knobs(walk, inside, &scene->layers[i].knobs);
                walk_chain(walk, inside, &scene->layers[i].chain);
            }
        }
    }
    if (enter(walk, spot, "route", &group)) {
        for (int i = 0; i < scene->route_count; i++) {
            walk_group(walk, group, scene->routes[i].name, &scene->routes[i].knobs);
        }
    }
}

static void walk_deck(Walk *walk, Spot spot, Deck *deck) {
    walk->deck = deck;
    walk_knobs(walk, spot, &deck->knobs); // these may change the scene, so it comes after
    walk_knobs(walk, spot, &deck->tools);
    walk_group(walk, spot, "edit", &deck->edits);
    Spot group;
    if (enter(walk, spot, "transitions", &group)) {
        walk_chain(walk, group, &deck->transitions);
    }
    walk_scene(walk, spot, deck_newest(deck));
    walk->deck = NULL;
}

static void walk_show(Walk *walk, Show *show) {
    Spot root = {0};
    Spot group;
    Spot inside;
    if (enter(walk, root, "deck", &group)) {
        for (int i = 0; i < DECK_COUNT; i++) {
            if (enter(walk, group, DECK_NAMES[i], &inside)) {
                walk_deck(walk, inside, &show->decks[i]);
            }
        }
        if (enter_second_name(walk, group, "selected", &inside)) {
            walk_deck(walk, inside, &show->decks[show->selected]);
        }
    }
    if (enter(walk, root, "master", &group)) {
        walk_knobs(walk, group, &show->master);
        if (enter(walk, group, "effect", &inside)) {
            walk_chain(walk, inside, &show->master_effects);
        }
    }
    walk_group(walk, root, "projector", &show->projector);
    walk_group(walk, root, "autopilot", &show->autopilot.knobs);
    walk_group(walk, root, "tempo", &show->tempo.knobs);
    walk_group(walk, root, "pointer", &show->pointer.knobs);
    if (enter(walk, root, "audio", &group)) {
        walk_knobs(walk, group, &show->listening);
        walk_knobs(walk, group, &show->heard);
    }
    walk_group(walk, root, "record", &show->recording);
    walk_group(walk, root, "learn", &show->learn.knobs);
    walk_knobs(walk, root, &show->sync);
    walk_group(walk, root, "status", &show->status);
    walk_group(walk, root, "app", &show->requests);
}

int address_walk(Show *show, const char *pattern, TargetVisitor visit, void *context) {
    Segments segments;
    segments_split(&segments, pattern);
    Walk walk = {.pattern = &segments, .visit = visit, .context = context};
    walk_show(&walk, show);
    return walk.found;
}

void address_walk_all(Show *show, TargetVisitor visit, void *context) {
    walk_show(&(Walk){.visit = visit, .context = context}, show);
}

bool address_refuse(Show *show, const char *pattern, Reason *reason) {
    Segments segments;
    segments_split(&segments, pattern);
    Walk walk = {.pattern = &segments};
    walk_show(&walk, show);

    segments.next = walk.deepest;
    Suggestion suggestion = {.typed = segments_peek(&segments)};
    walk.suggestion = &suggestion;
    walk_show(&walk, show);
    if (!suggestion.typed[0]) {
        return refuse(reason, "the address %s stops short of a parameter", pattern);
    }
    return refuse(reason, "the address %s has an unknown '%s'%s", pattern, suggestion.typed,
                  suggestion_hint(&suggestion));
}

bool address_depends_on_scene(const char *pattern) {
    Segments segments;
    segments_split(&segments, pattern);
    if (segments.count < 4 || !text_same(segments.items[0], "deck")) {
        return false;
    }
    bool names_deck = text_same(segments.items[1], "selected");
    for (int i = 0; i < DECK_COUNT; i++) {
        names_deck = names_deck || pattern_matches(segments.items[1], DECK_NAMES[i]);
    }
    const char *group = segments.items[2];
    double number = 0;
    bool is_named_macro = text_same(group, "macro") && !text_to_number(segments.items[3], &number);
    return names_deck && (text_same(group, "layer") || text_same(group, "route") || is_named_macro);
}
