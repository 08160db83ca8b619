// A counting sort by one byte of the cell. Each invocation takes one batch of entries in order and
// has tallies of its own, which keeps the sort stable where atomics would shuffle a cell.
const int BATCH = 128;
layout(local_size_x = 32) in;

layout(std430, binding = 1) readonly buffer Entries {
    ivec2 entries[];
};
layout(std430, binding = 2) writeonly buffer Sorted {
    ivec2 sorted[];
};
layout(std430, binding = 3) buffer Tallies {
    int tallies[]; // by byte, then batch; when dealing, the next free slot
};
uniform int point_count;
uniform int shift;

void main() {
    int batch = int(gl_GlobalInvocationID.x);
    int batches = (point_count + BATCH - 1) / BATCH;
    int end = min((batch + 1) * BATCH, point_count);
    for (int i = batch * BATCH; i < end; i++) {
        ivec2 entry = entries[i];
        int slot = tallies[(entry.x >> shift & 255) * batches + batch]++;
#ifdef DEAL
        sorted[slot] = entry;
#endif
    }
}
