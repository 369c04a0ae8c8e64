#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_NV_shader_subgroup_partitioned : require
#extension GL_EXT_maximal_reconvergence : require
#extension GL_EXT_shader_quad_control : require

layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { vec2 real; int whole; uint mask; };

void main() [[maximally_reconverges]] {
    uint lane = gl_SubgroupInvocationID;
    vec2 f = subgroupMax(subgroupMin(subgroupInclusiveMul(subgroupExclusiveAdd(real))));
    int i = subgroupMax(subgroupMin(subgroupClusteredMul(subgroupAdd(whole), 4)));
    uint u = subgroupMax(subgroupMin(subgroupXor(subgroupOr(subgroupAnd(mask)))));
    bool b = subgroupXor(subgroupOr(subgroupAnd(subgroupAll(subgroupAny(subgroupAllEqual(i))))));

    f = subgroupShuffleDown(subgroupShuffleUp(subgroupShuffleXor(subgroupShuffle(f, u), 1), 2), 3);
    f = subgroupQuadSwapDiagonal(subgroupQuadBroadcast(subgroupBroadcastFirst(subgroupBroadcast(f, 5)), 1));
    i = subgroupPartitionedAddNV(subgroupClusteredRotate(subgroupRotate(i, u), 1, 8), subgroupPartitionNV(i));

    uvec4 votes = subgroupBallot(subgroupQuadAll(subgroupQuadAny(b))) & gl_SubgroupLtMask;
    u = subgroupBallotExclusiveBitCount(votes) + subgroupBallotFindLSB(votes) + subgroupBallotFindMSB(votes);
    subgroupBarrier();
    if (subgroupElect() && subgroupInverseBallot(votes) == subgroupBallotBitExtract(votes, lane)) {
        real = f;
        whole = i;
        mask = u + gl_SubgroupSize * gl_NumSubgroups + gl_SubgroupID;
    }
}
