// A user's model: glTF, OBJ, PLY or STL.
#pragma once

#include "base/recorded_reads.h"
#include "media/mesh.h"

// With the file's own axes. `reads` is told of the files that it names. After a success, `reason`
// is empty, or else names a material or a texture that it lacks. It waits, so it is for a worker.
bool model_file_read(const char *path, RecordedReads *reads, Mesh *mesh, Reason *reason);
