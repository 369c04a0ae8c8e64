#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
layout(binding = 0) uniform Settings { vec4 used; vec4 dead; } settings;
layout(binding = 1) buffer Counts { uint idle; uint total; uint items[]; } counts;
layout(binding = 2) buffer Tiles { float before; float tile[4]; float after; } tiles;
layout(binding = 3) buffer Results { vec4 skipped; vec4 color; } results[2];
layout(binding = 4) buffer Spare { vec4 first; vec4 second; } spare;
layout(push_constant) uniform Push { uint dead; uint index; } push;

void main() {
    atomicAdd(counts.total, uint(counts.items.length()));
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> matrix;
    coopMatLoad(matrix, tiles.tile, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    results[push.index].color = settings.used * matrix[0];
}
