#version 450
// Counts each number's Collatz steps, and sums the counts across its work group.

const uint GROUP = 64;
layout(local_size_x = GROUP) in;

layout(constant_id = 0) const uint MOST_STEPS = 1;
layout(push_constant) uniform Push { float scale; } push;

struct Cell {
    uint number;
    uint steps;
    uint running_total;
    float scaled;
};

layout(std430, set = 0, binding = 0) buffer Cells {
    uint all_steps;
    Cell cells[];
};

shared uint totals[GROUP];

uint count_steps(uint n) {
    uint steps = 0;
    for (; n != 1 && steps < MOST_STEPS; steps++) {
        switch (n & 1) {
        case 0: n >>= 1; break;
        default: n = 3 * n + 1;
        }
    }
    return steps;
}

void main() {
    uint index = gl_GlobalInvocationID.x, lane = gl_LocalInvocationIndex;
    uint steps = count_steps(cells[index].number);

    totals[lane] = steps;
    for (uint reach = 1; reach < GROUP; reach *= 2) {
        barrier();
        uint before = lane >= reach ? totals[lane - reach] : 0;
        barrier();
        totals[lane] += before;
    }

    cells[index].steps = steps;
    cells[index].running_total = totals[lane];
    cells[index].scaled = max(float(steps) * push.scale, 4.0);
    atomicAdd(all_steps, steps);
}
