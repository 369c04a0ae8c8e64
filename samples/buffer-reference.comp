#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require

layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 8) buffer List { Node head; uint size; };
layout(buffer_reference, buffer_reference_align = 16) buffer Node {
    vec4 value;
    Node next;
    List owner;
};
layout(push_constant) uniform Roots { List list; uvec2 spare; };

void append(restrict Node last, Node added) {
    added.owner = last.owner;
    last.next = added;
    atomicAdd(last.owner.size, 1);
}

void main() {
    Node node = list.head;
    while (uint64_t(node.next) != 0) {
        node.next.value += node.value;
        node = node.next;
    }
    append(node, Node(spare) + int(gl_GlobalInvocationID.x));
}
