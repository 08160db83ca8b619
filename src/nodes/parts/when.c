#include "nodes/parts/when.h"

enum { ALWAYS, HAS_NAME, HAS_LOGO, NO_NAME, NO_LOGO };
const ParamChoice WHEN_CHOICES[] = {{.name = "always"},  {.name = "has_name"}, {.name = "has_logo"},
                                    {.name = "no_name"}, {.name = "no_logo"},  {0}};

bool when_holds(const Node *node) {
    const NodeBrand *brand = &node->signals->brand;
    switch ((int)node_number(node, "when")) {
    case HAS_NAME:
        return brand->name[0];
    case HAS_LOGO:
        return brand->logo[0];
    case NO_NAME:
        return !brand->name[0];
    case NO_LOGO:
        return !brand->logo[0];
    default:
        return true;
    }
}
