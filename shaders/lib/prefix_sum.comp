// Replaces each entry by the sum of those before it. Each invocation owns one run of entries.
const uint RUNS = 256u;
layout(local_size_x = 256) in;

layout(std430, binding = 0) buffer Entries {
    uint entries[];
};
uniform uint entry_count;

shared uint run_totals[RUNS];

void main() {
    uint run = gl_LocalInvocationIndex;
    uint run_length = (entry_count + RUNS - 1u) / RUNS;
    uint first = run * run_length;
    uint end = min(first + run_length, entry_count);

    uint total = 0u;
    for (uint i = first; i < end; i++) {
        total += entries[i];
    }
    run_totals[run] = total;
    memoryBarrierShared();
    barrier();

    uint before = 0u;
    for (uint i = 0u; i < run; i++) {
        before += run_totals[i];
    }
    for (uint i = first; i < end; i++) {
        uint entry = entries[i];
        entries[i] = before;
        before += entry;
    }
}
