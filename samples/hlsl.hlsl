struct Splat {
    float3 position;
    uint color;
};

struct Pixel {
    float4 position : SV_Position;
    centroid float2 uv : TEXCOORD0;
    nointerpolation uint id : SPLAT_ID;
};

cbuffer Frame : register(b0) {
    row_major float4x4 unproject;
    float threshold : packoffset(c4.y);
};

Texture2D<float4> albedo : register(t1);
Texture2D<float> shadowMap : register(t2);
SamplerState bilinear : register(s3);
SamplerComparisonState nearer : register(s4);
RWStructuredBuffer<Splat> splats : register(u5);
RWStructuredBuffer<uint> visits : register(u6);
ByteAddressBuffer palette : register(t7);

float4 main(Pixel pixel, out float depth : SV_DepthLessEqual) : SV_Target0 {
    float4 color = albedo.Sample(bilinear, pixel.uv);
    clip(color.a - threshold);

    Splat splat;
    splat.position = mul(pixel.position, unproject).xyz;
    splat.color = palette.Load(pixel.id * 4);
    uint slot = splats.IncrementCounter();
    splats[slot] = splat;
    uint visit = visits.DecrementCounter();
    visits[visit] = pixel.id;

    depth = saturate(fmod(pixel.position.z, threshold));
    return color * shadowMap.SampleCmpLevelZero(nearer, pixel.uv, depth);
}
