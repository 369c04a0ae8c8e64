#version 450
// What an optimizer can get wrong: returns from loops, arguments of one type, and locals that are
// written in nested flow. Compile with: glslang -V calls.comp -o calls.spv

layout(local_size_x = 64) in;
layout(constant_id = 0) const uint MOST_STEPS = 1;
layout(push_constant) uniform Settings { float scale; };
layout(set = 0, binding = 0) buffer Cells { uint total; uint words[]; };

// The first pair of factors, as one number; 0 for a prime.
uint factors(uint number, uint most) {
    for (uint i = 2; i < most; i++) {
        uint j = i;
        do {
            if (i * j == number) return i * 1000 + j;
            j++;
        } while (i * j <= number);
        if (i * i > number) break;
    }
    return 0;
}

bool step_down(inout uint number, out uint kind) {
    switch (number % 3) {
    case 0:
        kind = 5;
        number /= 3;
        return number > 1;
    case 1:
        kind = 7;
        if (number == 1) return false;
        break;
    default:
        kind = 11;
    }
    number = number * 2 / 3;
    return true;
}

uint difference(uint from, uint amount) {
    uint borrowed = 0;
    if (amount > from) borrowed = 100000;
    return from + borrowed - amount;
}

void main() {
    uint at = gl_GlobalInvocationID.x * 4, number = words[at], kind, path = 0;
    words[at + 1] = factors(number, MOST_STEPS * 2);
    for (uint i = 0; i < MOST_STEPS && step_down(number, kind); i += difference(3, 2)) {
        if (kind == 7) continue;
        path = path * 3 + kind + factors(number, 6);
    }
    words[at + 2] = difference(path, number);
    words[at + 3] = floatBitsToUint(float(difference(words[at], 50)) * scale);
    atomicAdd(total, path);
}
