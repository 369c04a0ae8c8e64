// Each `CASE` is a kernel with one argument of a type. The compiler records its own `sizeof` and
// `_Alignof` of that type as the kernel's required work-group size, for the tests to compare.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define RECORD(T) __attribute__((reqd_work_group_size(sizeof(T), _Alignof(T), 1)))
#define CASE(name, T) RECORD(T) kernel void name(T value) {}
// A struct that holds pointers cannot be passed by value.
#define POINTEE(name, T) RECORD(T) kernel void pointee_##name(global T *value) {}
#define VECTORS(T) \
    CASE(of_##T, T) CASE(of_##T##2, T##2) CASE(of_##T##3, T##3) \
    CASE(of_##T##4, T##4) CASE(of_##T##8, T##8) CASE(of_##T##16, T##16)

VECTORS(char)
VECTORS(ushort)
VECTORS(int)
VECTORS(ulong)
VECTORS(half)
VECTORS(float)
VECTORS(double)

typedef struct { char tag; int count; char last; } Padded;
typedef struct { char tag; float3 point; char last; } HasVec3;
typedef struct { char3 a; short3 b; char c; } SmallVec3s;
typedef struct { char tag; long wide; } HasLong;
typedef struct { char tag; double16 wide; } HasWidest;
typedef struct { char bytes[3]; } Bytes;
typedef struct { float3 points[5]; short grid[3][7]; } Arrays;
typedef struct { char tag; Padded items[3]; HasVec3 inner; short last; } Nested;
typedef struct __attribute__((packed)) { char tag; int count; float3 point; short last; } Packed;
typedef struct { char tag; Packed items[2]; short last; } HoldsPacked;
typedef struct __attribute__((packed)) { char tag; Padded inner; } PackedHolder;
typedef struct __attribute__((aligned(64))) { int count; } OverAligned;
typedef struct { char tag; int count __attribute__((aligned(16))); } AlignedMember;
typedef struct __attribute__((packed, aligned(2))) { char tag; int count; } PackedAligned;
typedef union { char bytes[17]; long wide; float2 pair; } Either;
typedef struct { char tag; global int *first; global int *second; char last; } TwoPointers;
typedef struct Node { global struct Node *next; short value; } Node;

CASE(padded, Padded)
CASE(has_vec3, HasVec3)
CASE(small_vec3s, SmallVec3s)
CASE(has_long, HasLong)
CASE(has_widest, HasWidest)
CASE(bytes, Bytes)
CASE(arrays, Arrays)
CASE(nested, Nested)
CASE(packed, Packed)
CASE(holds_packed, HoldsPacked)
CASE(packed_holder, PackedHolder)
CASE(over_aligned, OverAligned)
CASE(aligned_member, AlignedMember)
CASE(packed_aligned, PackedAligned)
CASE(either, Either)
POINTEE(two_pointers, TwoPointers)
POINTEE(node, Node)
CASE(global_pointer, global float3 *)
CASE(local_pointer, local Padded *)
CASE(constant_pointer, constant char *)
