#include "scene/target_use.h"

bool track_can_set(const Param *param, unsigned flags, Reason *reason) {
    if (flags & PARAM_READ_ONLY) {
        return refuse(reason, "%s can only be read", param->name);
    }
    return !(flags & (PARAM_LOCAL | PARAM_OF_VENUE | PARAM_FOR_HANDS)) ||
           refuse(reason, "%s is not open to scenes; bind it in a mapping", param->name);
}

bool route_can_move(const Param *param, unsigned flags, Reason *reason) {
    const char *cause = flags & PARAM_REALLOCATES ? "a change rebuilds the node"
                        : param_is_words(param)   ? "it is not a number"
                        : (flags & PARAM_STEADY) && param->type != PARAM_TRIGGER
                            ? "it is a setting; key it in a timeline"
                            : NULL;
    return track_can_set(param, flags, reason) &&
           (!cause || refuse(reason, "%s cannot be modulated, as %s", param->name, cause));
}

typedef struct {
    bool (*can_use)(const Param *param, unsigned flags, Reason *reason);
    Reason *reason;
    bool is_any_usable;
} UseCheck;

static void check_use(void *context, const Target *target) {
    UseCheck *check = context;
    check->is_any_usable |=
        check->can_use(knob_param(target->ref), target_flags(target), check->reason);
}

bool address_check_use(const Addresses *addresses, const char *address,
                       bool (*can_use)(const Param *param, unsigned flags, Reason *reason),
                       Reason *reason) {
    UseCheck check = {can_use, reason, address_comes_and_goes(address)};
    if (!check.is_any_usable && address_walk(addresses, address, check_use, &check) == 0) {
        return address_refuse(addresses, address, reason);
    }
    return check.is_any_usable;
}
