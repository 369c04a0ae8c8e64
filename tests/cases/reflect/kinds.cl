// One argument of each kind, and the attributes of a kernel.
typedef struct { char tag; float3 point; } Vertex;

__attribute__((work_group_size_hint(8, 4, 2), vec_type_hint(float4)))
kernel void kinds(
    global const float *restrict source, global volatile int *flags, local uint *scratch,
    constant short *table, char narrow, ushort unsigned_narrow, Vertex vertex,
    read_only image2d_array_t layers, write_only image3d_t volume, sampler_t filter,
    write_only pipe int results, queue_t queue)
{
    *scratch = *flags;
    *flags = *source + *table + narrow + unsigned_narrow + vertex.tag;
}

__attribute__((reqd_work_group_size(16, 2, 1), vec_type_hint(long)))
kernel void required(void) {}
