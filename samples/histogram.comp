#version 450

layout(local_size_x_id = 0, local_size_y = 2) in;
layout(constant_id = 1) const uint BINS = 64;
layout(constant_id = 2) const bool CLEAR = true;
layout(constant_id = 3) const float GAIN = 1.5;
const uint LAST_BIN = BINS - 1;

layout(binding = 0) restrict readonly buffer Samples { float samples[]; };
layout(binding = 1) coherent buffer Result {
    volatile uint lock;
    int low;
    int high;
    uint seen;
    uint counts[];
};

shared uint bins[BINS];
shared float scratch[gl_WorkGroupSize.x * 2];

void main() {
    uint lane = gl_LocalInvocationIndex;
    if (CLEAR && lane < BINS) {
        bins[lane] = 0;
    }
    memoryBarrierShared();
    barrier();

    if (gl_GlobalInvocationID.x < samples.length()) {
        scratch[lane] = samples[gl_GlobalInvocationID.x] * GAIN;
        uint bin = min(uint(scratch[lane] * BINS), LAST_BIN);
        atomicAdd(bins[bin], 1);
        atomicMin(low, int(bin));
        atomicMax(high, int(bin));
        atomicOr(seen, 1u << bin % 32);
    }
    groupMemoryBarrier();
    barrier();

    if (atomicCompSwap(lock, 0, gl_WorkGroupID.x + 1) == 0) {
        atomicXor(seen, atomicAnd(counts[0], gl_NumWorkGroups.x));
        atomicMax(counts[1], atomicMin(counts[2], lane));
        atomicExchange(lock, 0);
    }
    atomicAdd(counts[lane], bins[lane]);
}
