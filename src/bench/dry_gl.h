// OpenGL without its work, so that a software renderer's time can be told from ours.
#pragma once

// From one call to the next, dispatches and all that writes to a picture do nothing.
void dry_gl_toggle(void);
