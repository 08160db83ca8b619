// Every node that myxo has.
#pragma once

#include "nodes/node.h"

NodeSpecs registry_specs(void);

// `spec` must be one of the registry's.
const NodeClass *registry_class(const NodeSpec *spec);
