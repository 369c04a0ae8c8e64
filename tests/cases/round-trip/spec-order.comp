#version 450
// Both the ids and the first uses are in another order than the declarations.
layout(constant_id = 7) const uint first = 1;
layout(constant_id = 3) const uint second = 2;
layout(constant_id = 5) const uint third = 3;
layout(set = 0, binding = 0) buffer B { uint a, b, c; };
shared uint scratch[third];
uint late() { return first + second; }
void main() {
    scratch[0] = second;
    c = late() + scratch[0];
}
