// The named gradients, as the choices of a PARAM_PALETTE row.
#pragma once

#include "param/param.h"

extern const ParamChoice PALETTES[];
