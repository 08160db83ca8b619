// Pictures of the set's scenes, kept in the user's cache. Another myxo renders each that is
// missing, one at a time and at the lowest priority, so that no scene can hold up or crash the
// show.
#pragma once

#include "io/panel/set_copy.h"

typedef struct Thumbnails Thumbnails;

Thumbnails *thumbnails_start(void);
void thumbnails_stop(Thumbnails *thumbnails);

// The JPEG, which the caller frees. If there is none yet, it is asked for.
FileText thumbnails_fetch(Thumbnails *thumbnails, const CatalogEntry *scene);
