// One pass of src/gpu/prefix_sum.c over a stretch of entries. Each invocation owns a run of them,
// and one entry after the stretch: the run's total, and later the sum of the runs before it.
const int RUN = 64;
layout(local_size_x = 64) in;

layout(std430, binding = 0) buffer Entries {
    uint entries[];
};
uniform int first;
uniform int count;
uniform bool is_totalling;

void main() {
    int run = int(gl_GlobalInvocationID.x);
    int begin = first + run * RUN;
    int end = min(begin + RUN, first + count);
    int own = first + count + run;
    if (begin >= end) {
        return;
    }
    if (is_totalling) {
        uint total = 0u;
        for (int i = begin; i < end; i++) {
            total += entries[i];
        }
        entries[own] = total;
    } else {
        uint before = count > RUN ? entries[own] : 0u;
        for (int i = begin; i < end; i++) {
            uint entry = entries[i];
            entries[i] = before;
            before += entry;
        }
    }
}
