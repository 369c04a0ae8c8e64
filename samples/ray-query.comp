#version 460
#extension GL_EXT_ray_query : require

layout(binding = 0) uniform accelerationStructureEXT world;
layout(binding = 1) buffer Probe { vec3 origin; uint ids; vec3 direction; float reach; };

void main() {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, world, gl_RayFlagsNoneEXT, 0xff, origin, 0.0, direction, reach);
    while (rayQueryProceedEXT(query)) {
        if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT) {
            rayQueryConfirmIntersectionEXT(query);
        } else if (rayQueryGetIntersectionCandidateAABBOpaqueEXT(query)) {
            rayQueryGenerateIntersectionEXT(query, rayQueryGetRayTMinEXT(query));
        } else {
            rayQueryTerminateEXT(query);
        }
    }
    reach = rayQueryGetIntersectionTEXT(query, true) * float(rayQueryGetIntersectionFrontFaceEXT(query, true));
    ids = rayQueryGetIntersectionInstanceIdEXT(query, true) + rayQueryGetIntersectionPrimitiveIndexEXT(query, true)
        + rayQueryGetIntersectionGeometryIndexEXT(query, true) + rayQueryGetRayFlagsEXT(query);
    origin = rayQueryGetIntersectionObjectToWorldEXT(query, true)
        * rayQueryGetIntersectionBarycentricsEXT(query, true).xyxy;
    direction = rayQueryGetWorldRayDirectionEXT(query) + rayQueryGetIntersectionObjectRayOriginEXT(query, true);
}
