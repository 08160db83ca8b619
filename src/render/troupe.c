#include "render/troupe.h"

#include "base/hash.h"
#include "base/log.h"

// A knob that sweeps an agent count rebuilds the node once, when it has come to rest.
enum { TICKS_AT_REST = 12, TICKS_KEPT_WHILE_OFF = 10 * 60 };
enum { MOST_RELAPSES = 3, TICKS_TO_RECOVER = 30 * 60 };

typedef struct Member {
    uint32_t id;
    const NodeKit *kit;
    Instance *instance;
    uint32_t built_for; // a hash of the values that reallocate
    uint32_t wanted;
    int ticks_wanted;
    int ticks_off;
    int relapses;
    int64_t spoilt_at; // the tick of the last
    bool is_stale;
    bool was_called;
} Member;

void troupe_free(Troupe *troupe) {
    for (int i = 0; i < troupe->member_count; i++) {
        instance_destroy(troupe->members[i].instance);
    }
    free(troupe->members);
}

static Member *find_member(const Troupe *troupe, uint32_t id) {
    for (int i = 0; i < troupe->member_count; i++) {
        if (troupe->members[i].id == id) {
            return &troupe->members[i];
        }
    }
    return NULL;
}

static uint32_t allocation_hash(const Knobs *knobs) {
    uint32_t hash = 0;
    for (int i = 0; i < knobs->table.count; i++) {
        if (knobs->table.rows[i].flags & PARAM_REALLOCATES) {
            hash = hash_pair(hash, (uint32_t)knobs_value(knobs, i));
        }
    }
    return hash;
}

static void rebuild(Troupe *troupe, Member *member, const SceneNode *node) {
    InstancePlan plan = {member->kit,      node->knobs.effective,
                         troupe->canvas,   hash_pair(troupe->seed, node->id),
                         member->instance, &troupe->senses};
    Reason reason;
    Instance *fresh = instance_create(plan, &reason);
    // After a failure the old one plays on, unless it has the wrong size for the canvas.
    if (fresh || member->is_stale) {
        instance_destroy(member->instance);
        member->instance = fresh;
    }
    if (!member->instance && plan.earlier) { // there may be room now that the old one is gone
        plan.earlier = NULL;
        member->instance = fresh = instance_create(plan, &reason);
    }
    if (!fresh) {
        troupe->failures++;
        log_limited("%s: %s; lower its count or the quality", node->name, reason.text);
    }
    member->built_for = member->wanted;
    member->is_stale = false;
}

Instance *troupe_call(Troupe *troupe, const SceneNode *node) {
    const NodeKit *kit = workshop_kit(troupe->workshop, registry_class(node->spec));
    Member *member = find_member(troupe, node->id);
    if (!kit || (member && member->was_called)) {
        return NULL;
    }
    if (!member) {
        member = ARRAY_APPEND(troupe->members, troupe->member_count);
        *member = (Member){.id = node->id};
    }
    member->is_stale |= member->kit != kit; // new, or its shader was saved
    member->kit = kit;
    member->ticks_off = 0;
    member->was_called = true;
    uint32_t wanted = allocation_hash(&node->knobs);
    bool is_waiting = wanted == member->wanted && wanted != member->built_for;
    member->ticks_wanted = is_waiting ? member->ticks_wanted + 1 : 0;
    member->wanted = wanted;
    if (member->relapses > 0 && troupe->senses.tick - member->spoilt_at > TICKS_TO_RECOVER) {
        member->relapses = 0;
    }
    bool is_due = member->is_stale || member->ticks_wanted >= TICKS_AT_REST;
    if (is_due && member->relapses < MOST_RELAPSES) {
        rebuild(troupe, member, node);
    }
    return member->instance;
}

void troupe_rest(Troupe *troupe, const SceneNode *node) {
    Member *member = find_member(troupe, node->id);
    if (member) {
        member->was_called = ++member->ticks_off < TICKS_KEPT_WHILE_OFF;
    }
}

int troupe_failures(const Troupe *troupe) {
    int failures = troupe->failures;
    for (int i = 0; i < troupe->member_count; i++) {
        const Instance *instance = troupe->members[i].instance;
        failures += instance && (instance->node.scope.failed || instance->node.scope.refusals > 0);
    }
    return failures;
}

bool troupe_remembers_frames(const Troupe *troupe) {
    bool remembers = false;
    for (int i = 0; i < troupe->member_count; i++) {
        remembers |= troupe->members[i].kit->class->remembers_frames;
    }
    return remembers;
}

bool troupe_hears_trace(const Troupe *troupe) {
    bool hears = false;
    for (int i = 0; i < troupe->member_count; i++) {
        hears |= troupe->members[i].kit->class->hears_trace;
    }
    return hears;
}

static bool uses_kit(void *context, const NodeKit *kit) {
    const Troupe *troupe = context;
    bool uses = false;
    for (int i = 0; i < troupe->member_count; i++) {
        uses |= troupe->members[i].kit == kit;
    }
    return uses;
}

void troupe_dismiss_idle(Troupe *troupe) {
    int kept = 0;
    for (int i = 0; i < troupe->member_count; i++) {
        Member member = troupe->members[i];
        if (member.was_called) {
            member.was_called = false;
            troupe->members[kept++] = member;
        } else {
            instance_destroy(member.instance);
        }
    }
    troupe->member_count = kept;
    workshop_sweep(troupe->workshop, uses_kit, troupe);
}

Instance *troupe_find(const Troupe *troupe, const SceneNode *node) {
    const Member *member = find_member(troupe, node->id);
    return member && !member->is_stale && &member->kit->class->spec == node->spec ? member->instance
                                                                                  : NULL;
}

void troupe_visit(const Troupe *troupe, void (*visit)(void *context, uint32_t id, const Node *node),
                  void *context) {
    for (int i = 0; i < troupe->member_count; i++) {
        if (troupe->members[i].instance) {
            visit(context, troupe->members[i].id, &troupe->members[i].instance->node);
        }
    }
}

void troupe_start_over(Troupe *troupe, uint32_t id) {
    Member *member = find_member(troupe, id);
    if (!member) {
        return;
    }
    instance_destroy(member->instance);
    member->instance = NULL;
    member->is_stale = true;
    member->spoilt_at = troupe->senses.tick;
    log_limited(++member->relapses < MOST_RELAPSES ? "%s turned NaN, and starts over"
                                                   : "%s keeps turning NaN, and is off for 30 s",
                member->kit->class->spec.name);
}

void troupe_set_canvas(Troupe *troupe, Canvas canvas) {
    troupe->canvas = canvas;
    for (int i = 0; i < troupe->member_count; i++) {
        troupe->members[i].is_stale = true;
    }
}
