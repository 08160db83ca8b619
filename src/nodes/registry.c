#include "nodes/registry.h"

extern const NodeClass PHYSARUM_NODE, PARTICLES_NODE, SWARM_NODE, AQUARIUM_NODE, BLOOM_NODE;

static const NodeSpec *const SPECS[] = {
    &PHYSARUM_NODE.spec, &PARTICLES_NODE.spec, &SWARM_NODE.spec,
    &AQUARIUM_NODE.spec, &BLOOM_NODE.spec,
};

NodeSpecs registry_specs(void) {
    return (NodeSpecs){SPECS, ARRAY_LENGTH(SPECS)};
}

const NodeClass *registry_class(const NodeSpec *spec) {
    _Static_assert(offsetof(NodeClass, spec) == 0, "a spec's address is its class's");
    return (const NodeClass *)spec;
}
