// Pictures of scenes. A shipped scene's is shipped too, and the rest are kept in the user's cache.
// Another myxo renders each that is missing, one at a time and at the lowest priority, so that no
// scene can hold up or crash the show.
#pragma once

#include "io/panel/set_copy.h"

typedef struct Thumbnails Thumbnails;

// `wake` is called once the cache has answered, and must not wait.
Thumbnails *thumbnails_start(void (*wake)(void *context), void *context);
void thumbnails_stop(Thumbnails *thumbnails);

// Never touches the disk. It asks while `*ticket` is 0, and sets it; false means to call again
// after a waking. The caller frees the JPEG, which is left empty if it is yet to be made.
bool thumbnails_fetch(Thumbnails *thumbnails, const CatalogEntry *scene, uint64_t *ticket,
                      FileText *jpeg);
