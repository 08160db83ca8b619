#include "scene/address.h"

#include <string.h>

// The deepest is /deck/N/layer/LAYER/NODE/PARAMETER/x/norm, and a parameter may be two segments.
enum { MOST_DEPTH = 9, LONGEST_SEGMENT = ADDRESS_SIZE };

const char *const DECK_NAMES[DECK_COUNT] = {"1", "2", "3", "4"};

struct Walk {
    const Addresses *addresses;
    const Segments *pattern; // NULL matches everything
    TargetVisitor visit;
    void *context;
    int found;
    char path[MOST_DEPTH * (1 + LONGEST_SEGMENT) + 1];
    int deepest;            // the most segments that any branch matched
    const Param *param;     // the last that was reached
    Suggestion *suggestion; // if set, is offered the names at that depth
};

void addresses_add(Addresses *addresses, Group group, ParamTable table) {
    knobs_init(group.knobs, table);
    *ARRAY_APPEND(addresses->groups, addresses->count) = group;
}

void addresses_add_walk(Addresses *addresses, const char *name,
                        void (*walk)(void *context, Walk *walk, Spot spot), void *context) {
    *ARRAY_APPEND(addresses->groups, addresses->count) =
        (Group){name, .context = context, .walk = walk};
}

void addresses_free(Addresses *addresses) {
    for (int i = 0; i < addresses->count; i++) {
        if (addresses->groups[i].knobs) {
            knobs_free(addresses->groups[i].knobs);
        }
    }
    free(addresses->groups);
}

void addresses_settle(const Addresses *addresses) {
    for (int i = 0; i < addresses->count; i++) {
        const Group *group = &addresses->groups[i];
        if (group->behaviour && (group->behaviour->flags & PARAM_STEADY)) {
            knobs_tick(group->knobs, true);
        }
    }
}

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
    spot->depth++;
    spot->path_length += 1 + length;
    walk->deepest = spot->depth > walk->deepest ? spot->depth : walk->deepest;
    return true;
}

// `name` may be two segments, as "band/3" is.
bool walk_enter(Walk *walk, Spot from, const char *name, Spot *inside) {
    *inside = from;
    const char *slash = strchr(name, '/');
    if (!slash) {
        return enter_segment(walk, inside, name);
    }
    char first[LONGEST_SEGMENT];
    text_put(first, sizeof first, "%.*s", (int)(slash - name), name);
    return enter_segment(walk, inside, first) && enter_segment(walk, inside, slash + 1);
}

bool walk_enter_second_name(Walk *walk, Spot from, const char *name, Spot *inside) {
    return name[0] && !is_at_end(walk, from) &&
           !pattern_has_wildcards(walk->pattern->items[from.depth]) &&
           walk_enter(walk, from, name, inside);
}

static void walk_value(Walk *walk, Spot spot, const Group *group, KnobRef ref) {
    static const Behaviour PLAIN = {0};
    bool is_norm = walk_enter_second_name(walk, spot, "norm", &spot);
    if (is_at_end(walk, spot)) {
        walk->found++;
        walk->path[spot.path_length] = '\0';
        if (walk->visit) {
            walk->visit(walk->context, &(Target){ref, group->behaviour ? group->behaviour : &PLAIN,
                                                 group->context, is_norm, spot.deck, walk->path,
                                                 walk->addresses, walk->addresses->observer});
        }
    }
}

void walk_row(Walk *walk, Spot spot, const Group *group, int row) {
    const Param *param = walk->param = &group->knobs->table.rows[row];
    walk_value(walk, spot, group, (KnobRef){group->knobs, row, ALL_PARTS});
    for (int part = 0; part < param_part_count(param) && param_part_name(param, part); part++) {
        Spot inside;
        if (walk->pattern && walk_enter(walk, spot, param_part_name(param, part), &inside)) {
            walk_value(walk, inside, group, (KnobRef){group->knobs, row, part});
        }
    }
}

void walk_group(Walk *walk, Spot spot, const Group *group) {
    if (group->name && !walk_enter(walk, spot, group->name, &spot)) {
        return;
    }
    if (group->walk) {
        group->walk(group->context, walk, spot);
    }
    for (int i = 0; group->knobs && i < group->knobs->table.count; i++) {
        Spot inside;
        if (walk_enter(walk, spot, group->knobs->table.rows[i].name, &inside)) {
            walk_row(walk, inside, group, i);
        }
    }
}

void walk_groups(Walk *walk, Spot spot, const Addresses *addresses) {
    for (int i = 0; i < addresses->count; i++) {
        walk_group(walk, spot, &addresses->groups[i]);
    }
}

int address_walk(const Addresses *addresses, const char *pattern, TargetVisitor visit,
                 void *context) {
    Segments segments;
    segments_split(&segments, pattern);
    Walk walk = {addresses, &segments, visit, .context = context};
    walk_groups(&walk, (Spot){0}, addresses);
    return walk.found;
}

static void note_ref(void *found, const Target *target) {
    *(KnobRef *)found = target->ref;
}

KnobRef address_find(const Addresses *addresses, const char *pattern) {
    KnobRef found = {0};
    address_walk(addresses, pattern, note_ref, &found);
    return found;
}

void address_walk_all(const Addresses *addresses, TargetVisitor visit, void *context) {
    walk_groups(&(Walk){addresses, .visit = visit, .context = context}, (Spot){0}, addresses);
}

void address_find_miss(const Addresses *addresses, const char *pattern, Miss *miss) {
    segments_split(&miss->segments, pattern);
    Walk walk = {addresses, .pattern = &miss->segments};
    walk_groups(&walk, (Spot){0}, addresses);
    miss->segments.next = walk.deepest;
    miss->param = walk.param;
    miss->suggestion = (Suggestion){.typed = segments_peek(&miss->segments)};
    walk.suggestion = &miss->suggestion;
    walk_groups(&walk, (Spot){0}, addresses);
}

bool address_refuse(const Addresses *addresses, const char *pattern, Reason *reason) {
    Miss miss;
    address_find_miss(addresses, pattern, &miss);
    if (!miss.suggestion.typed[0]) {
        return refuse(reason, "the address %s stops short of a parameter", pattern);
    }
    return refuse(reason, "the address %s has an unknown '%s'%s", pattern, miss.suggestion.typed,
                  suggestion_hint(&miss.suggestion));
}

// The number of segments that name where a scene plays, or 0.
static int depth_of_scene(const Segments *segments) {
    const char *first = segments->count > 1 ? segments->items[0] : "";
    if (!text_same(first, "deck")) {
        return text_same(first, "overlay") || text_same(first, "hold") || text_same(first, "set");
    }
    bool names_deck = text_same(segments->items[1], "selected");
    for (int i = 0; i < DECK_COUNT; i++) {
        names_deck = names_deck || pattern_matches(segments->items[1], DECK_NAMES[i]);
    }
    return names_deck ? 2 : 0;
}

bool address_comes_and_goes(const char *pattern) {
    Segments segments;
    segments_split(&segments, pattern);
    if (segments.count > 2 &&
        (text_same(segments.items[0], "output") || text_same(segments.items[0], "light"))) {
        return true;
    }
    int depth = depth_of_scene(&segments);
    if (depth == 0 || segments.count < depth + 2) {
        return false;
    }
    const char *group = segments.items[depth];
    double number = 0;
    return text_same(group, "layer") || text_same(group, "route") ||
           (text_same(group, "macro") && !text_to_number(segments.items[depth + 1], &number));
}
