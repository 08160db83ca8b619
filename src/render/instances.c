#include "render/instances.h"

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

void instances_free(Instances *instances) {
    for (int i = 0; i < instances->member_count; i++) {
        instance_destroy(instances->members[i].instance);
    }
    free(instances->members);
}

static Member *find_member(const Instances *instances, uint32_t id) {
    for (int i = 0; i < instances->member_count; i++) {
        if (instances->members[i].id == id) {
            return &instances->members[i];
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

static void rebuild(Instances *instances, Member *member, const SceneNode *node) {
    InstancePlan plan = {member->kit,       node->knobs.effective,
                         instances->canvas, hash_pair(instances->seed, node->id),
                         member->instance,  &instances->senses};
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
        instances->failures++;
        log_limited("%s: %s; lower its count or the quality", node->name, reason.text);
    }
    member->built_for = member->wanted;
    member->is_stale = false;
}

Instance *instances_call(Instances *instances, const SceneNode *node) {
    const NodeKit *kit = program_cache_kit(instances->cache, registry_class(node->spec));
    Member *member = find_member(instances, node->id);
    if (!kit || (member && member->was_called)) {
        return NULL;
    }
    if (!member) {
        member = ARRAY_APPEND(instances->members, instances->member_count);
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
    if (member->relapses > 0 && instances->senses.tick - member->spoilt_at > TICKS_TO_RECOVER) {
        member->relapses = 0;
    }
    bool is_due = member->is_stale || member->ticks_wanted >= TICKS_AT_REST;
    if (is_due && member->relapses < MOST_RELAPSES) {
        rebuild(instances, member, node);
    }
    return member->instance;
}

void instances_rest(Instances *instances, const SceneNode *node) {
    Member *member = find_member(instances, node->id);
    if (member) {
        member->was_called = ++member->ticks_off < TICKS_KEPT_WHILE_OFF;
    }
}

int instances_failures(const Instances *instances) {
    int failures = instances->failures;
    for (int i = 0; i < instances->member_count; i++) {
        const Instance *instance = instances->members[i].instance;
        failures += instance && (instance->node.scope.failed || instance->node.scope.refusals > 0);
    }
    return failures;
}

bool instances_remembers_frames(const Instances *instances) {
    bool remembers = false;
    for (int i = 0; i < instances->member_count; i++) {
        remembers |= instances->members[i].kit->class->remembers_frames;
    }
    return remembers;
}

bool instances_hears_trace(const Instances *instances) {
    bool hears = false;
    for (int i = 0; i < instances->member_count; i++) {
        hears |= instances->members[i].kit->class->hears_trace;
    }
    return hears;
}

static bool uses_kit(void *context, const NodeKit *kit) {
    const Instances *instances = context;
    bool uses = false;
    for (int i = 0; i < instances->member_count; i++) {
        uses |= instances->members[i].kit == kit;
    }
    return uses;
}

void instances_dismiss_idle(Instances *instances) {
    int kept = 0;
    for (int i = 0; i < instances->member_count; i++) {
        Member member = instances->members[i];
        if (member.was_called) {
            member.was_called = false;
            instances->members[kept++] = member;
        } else {
            instance_destroy(member.instance);
        }
    }
    instances->member_count = kept;
    program_cache_sweep(instances->cache, uses_kit, instances);
}

Instance *instances_find(const Instances *instances, const SceneNode *node) {
    const Member *member = find_member(instances, node->id);
    return member && !member->is_stale && &member->kit->class->spec == node->spec ? member->instance
                                                                                  : NULL;
}

void instances_visit(const Instances *instances,
                     void (*visit)(void *context, uint32_t id, const Node *node), void *context) {
    for (int i = 0; i < instances->member_count; i++) {
        if (instances->members[i].instance) {
            visit(context, instances->members[i].id, &instances->members[i].instance->node);
        }
    }
}

void instances_start_over(Instances *instances, uint32_t id) {
    Member *member = find_member(instances, id);
    if (!member) {
        return;
    }
    instance_destroy(member->instance);
    member->instance = NULL;
    member->is_stale = true;
    member->spoilt_at = instances->senses.tick;
    log_limited(++member->relapses < MOST_RELAPSES ? "%s turned NaN, and starts over"
                                                   : "%s keeps turning NaN, and is off for 30 s",
                member->kit->class->spec.name);
}

void instances_set_canvas(Instances *instances, Canvas canvas) {
    instances->canvas = canvas;
    for (int i = 0; i < instances->member_count; i++) {
        instances->members[i].is_stale = true;
    }
}
