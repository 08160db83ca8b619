// /brand: the name, logo and colours of whoever is playing. They belong to no scene.
#pragma once

#include "scene/address.h"

enum { BRAND_NAME, BRAND_LOGO, BRAND_PALETTE, BRAND_AMOUNT };
extern const ParamTable BRAND_PARAMS;

void brand_init(Knobs *brand, Addresses *addresses);

// Takes on what a show file now says. A value that it said before too stays as a hand has left it.
void brand_load(Knobs *brand, const Knobs *said);
