#include "show/brand.h"

#include "param/palettes.h"

static const Param ROWS[] = {
    [BRAND_NAME] = {"name", PARAM_TEXT, "", .flags = PARAM_LOADS,
                    .help = "Shown by every text that says the name"},
    [BRAND_LOGO] = {"logo", PARAM_FILE, "", .flags = PARAM_READ_ONLY,
                    .help = "Shown by every image that shows the logo; a show file names it"},
    [BRAND_PALETTE] = {"palette", PARAM_PALETTE, "ember", .choices = PALETTES,
                       .help = "A named gradient, or a list of your own colours, darkest first"},
    [BRAND_AMOUNT] = {"amount", PARAM_FLOAT, "0",
                      .help = "How far every generator is pulled to that palette"},
};
const ParamTable BRAND_PARAMS = PARAM_TABLE(ROWS);

static const float AMOUNT_LAG_SECONDS = 0.5f;

void brand_init(Knobs *brand, Addresses *addresses) {
    addresses_add(addresses, (Group){"brand", .knobs = brand}, BRAND_PARAMS);
}

void brand_load(Knobs *brand, const Knobs *said) {
    Knob *amount = &brand->knob[BRAND_AMOUNT];
    float glide = amount->glide[0];
    knobs_take_edited(brand, said);
    if (amount->glide[0] != glide) {
        amount->glide[0] = glide;
        amount->lag = AMOUNT_LAG_SECONDS;
    }
}
