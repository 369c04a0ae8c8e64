// This file is generated: run `cargo xtask grammar`. Its facts are from tools/xtask/grammar/.
use super::{Class, Count::*, EnumInfo, Item, Needs, Param, Row, Run, Text, Yields::*};
use super::{Kind::{self, Enum, Id, Number, Scope, Semantics}, item, needs, row};

pub(crate) const SETS: [&str; 14] = [
    "GLSL.std.450",
    "OpenCL.std",
    "NonSemantic.Shader.DebugInfo.100",
    "OpenCL.DebugInfo.100",
    "DebugInfo",
    "NonSemantic.DebugPrintf",
    "NonSemantic.DebugBreak",
    "SPV_AMD_gcn_shader",
    "SPV_AMD_shader_ballot",
    "SPV_AMD_shader_explicit_vertex_parameter",
    "SPV_AMD_shader_trinary_minmax",
    "TOSA.001000.1",
    "Arm.MotionEngine.100",
    "Arm.ExperimentalMLOperations.1",
];

pub(crate) static ROWS: [Row; 1324] = [
    row(0x1001, Text(74147, 5), Run(2403, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Round: spirv_glsl_round
    row(0x1002, Text(74168, 9), Run(2404, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // RoundEven: spirv_glsl_round_even
    row(0x1003, Text(74198, 5), Run(2405, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Trunc: spirv_glsl_trunc
    row(0x1004, Text(74219, 4), Run(2406, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // FAbs: spirv_glsl_f_abs
    row(0x1005, Text(74239, 4), Run(2407, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // SAbs: spirv_glsl_s_abs
    row(0x1006, Text(74259, 5), Run(2408, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // FSign: spirv_glsl_f_sign
    row(0x1007, Text(74281, 5), Run(2409, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // SSign: spirv_glsl_s_sign
    row(0x1008, Text(74303, 5), Run(2410, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Floor: spirv_glsl_floor
    row(0x1009, Text(74324, 4), Run(2411, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Ceil: spirv_glsl_ceil
    row(0x100a, Text(74343, 5), Run(2412, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Fract: spirv_glsl_fract
    row(0x100b, Text(74364, 7), Run(2413, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Radians: spirv_glsl_radians
    row(0x100c, Text(74389, 7), Run(2414, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Degrees: spirv_glsl_degrees
    row(0x100d, Text(74414, 3), Run(2415, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Sin: spirv_glsl_sin
    row(0x100e, Text(74431, 3), Run(2416, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Cos: spirv_glsl_cos
    row(0x100f, Text(74448, 3), Run(2417, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Tan: spirv_glsl_tan
    row(0x1010, Text(74465, 4), Run(2418, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Asin: spirv_glsl_asin
    row(0x1011, Text(74484, 4), Run(2419, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Acos: spirv_glsl_acos
    row(0x1012, Text(74503, 4), Run(2420, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Atan: spirv_glsl_atan
    row(0x1013, Text(74522, 4), Run(2421, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Sinh: spirv_glsl_sinh
    row(0x1014, Text(74541, 4), Run(2422, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Cosh: spirv_glsl_cosh
    row(0x1015, Text(74560, 4), Run(2423, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Tanh: spirv_glsl_tanh
    row(0x1016, Text(74579, 5), Run(2424, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Asinh: spirv_glsl_asinh
    row(0x1017, Text(74600, 5), Run(2425, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Acosh: spirv_glsl_acosh
    row(0x1018, Text(74621, 5), Run(2426, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Atanh: spirv_glsl_atanh
    row(0x1019, Text(74642, 5), Run(2427, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // Atan2: spirv_glsl_atan2
    row(0x101a, Text(74663, 3), Run(2428, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // Pow: spirv_glsl_pow
    row(0x101b, Text(74680, 3), Run(2429, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Exp: spirv_glsl_exp
    row(0x101c, Text(74697, 3), Run(2430, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Log: spirv_glsl_log
    row(0x101d, Text(74714, 4), Run(2431, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Exp2: spirv_glsl_exp2
    row(0x101e, Text(74733, 4), Run(2432, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Log2: spirv_glsl_log2
    row(0x101f, Text(74752, 4), Run(2433, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Sqrt: spirv_glsl_sqrt
    row(0x1020, Text(74771, 11), Run(2434, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // InverseSqrt: spirv_glsl_inverse_sqrt
    row(0x1021, Text(74805, 11), Run(2435, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Determinant: spirv_glsl_determinant
    row(0x1022, Text(74838, 13), Run(2436, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // MatrixInverse: spirv_glsl_matrix_inverse
    row(0x1023, Text(74876, 4), Run(2437, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // Modf: spirv_glsl_modf
    row(0x1024, Text(74895, 10), Run(2438, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // ModfStruct: spirv_glsl_modf_struct
    row(0x1025, Text(74927, 4), Run(2439, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // FMin: spirv_glsl_f_min
    row(0x1026, Text(74947, 4), Run(2440, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // UMin: spirv_glsl_u_min
    row(0x1027, Text(74967, 4), Run(2441, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // SMin: spirv_glsl_s_min
    row(0x1028, Text(74987, 4), Run(2442, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // FMax: spirv_glsl_f_max
    row(0x1029, Text(75007, 4), Run(2443, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // UMax: spirv_glsl_u_max
    row(0x102a, Text(75027, 4), Run(2444, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // SMax: spirv_glsl_s_max
    row(0x102b, Text(75047, 6), Run(2445, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // FClamp: spirv_glsl_f_clamp
    row(0x102c, Text(75071, 6), Run(2446, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // UClamp: spirv_glsl_u_clamp
    row(0x102d, Text(75095, 6), Run(2447, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // SClamp: spirv_glsl_s_clamp
    row(0x102e, Text(75119, 4), Run(2448, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // FMix: spirv_glsl_f_mix
    row(0x102f, Text(75139, 4), Run(2449, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // IMix: spirv_glsl_i_mix
    row(0x1030, Text(75159, 4), Run(2450, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // Step: spirv_glsl_step
    row(0x1031, Text(75178, 10), Run(2451, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // SmoothStep: spirv_glsl_smooth_step
    row(0x1032, Text(75210, 3), Run(2452, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // Fma: spirv_glsl_fma
    row(0x1033, Text(75227, 5), Run(2453, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // Frexp: spirv_glsl_frexp
    row(0x1034, Text(75248, 11), Run(2454, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // FrexpStruct: spirv_glsl_frexp_struct
    row(0x1035, Text(75282, 5), Run(2455, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // Ldexp: spirv_glsl_ldexp
    row(0x1036, Text(75303, 12), Run(2456, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // PackSnorm4x8: spirv_glsl_pack_snorm4x8
    row(0x1037, Text(75339, 12), Run(2457, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // PackUnorm4x8: spirv_glsl_pack_unorm4x8
    row(0x1038, Text(75375, 13), Run(2458, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // PackSnorm2x16: spirv_glsl_pack_snorm2x16
    row(0x1039, Text(75413, 13), Run(2459, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // PackUnorm2x16: spirv_glsl_pack_unorm2x16
    row(0x103a, Text(75451, 12), Run(2460, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // PackHalf2x16: spirv_glsl_pack_half2x16
    row(0x103b, Text(75487, 14), Run(2461, 1), Typed, Class::Other, Run(0, 1), Run(482, 1)), // PackDouble2x32: spirv_glsl_pack_double2x32
    row(0x103c, Text(75527, 15), Run(2462, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // UnpackSnorm2x16: spirv_glsl_unpack_snorm2x16
    row(0x103d, Text(75569, 15), Run(2463, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // UnpackUnorm2x16: spirv_glsl_unpack_unorm2x16
    row(0x103e, Text(75611, 14), Run(2464, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // UnpackHalf2x16: spirv_glsl_unpack_half2x16
    row(0x103f, Text(75651, 14), Run(2465, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // UnpackSnorm4x8: spirv_glsl_unpack_snorm4x8
    row(0x1040, Text(75691, 14), Run(2466, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // UnpackUnorm4x8: spirv_glsl_unpack_unorm4x8
    row(0x1041, Text(75731, 16), Run(2467, 1), Typed, Class::Other, Run(0, 1), Run(482, 1)), // UnpackDouble2x32: spirv_glsl_unpack_double2x32
    row(0x1042, Text(75775, 6), Run(2468, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Length: spirv_glsl_length
    row(0x1043, Text(75798, 8), Run(2469, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // Distance: spirv_glsl_distance
    row(0x1044, Text(75825, 5), Run(2470, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // Cross: spirv_glsl_cross
    row(0x1045, Text(75846, 9), Run(2471, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // Normalize: spirv_glsl_normalize
    row(0x1046, Text(75875, 11), Run(2472, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // FaceForward: spirv_glsl_face_forward
    row(0x1047, Text(75909, 7), Run(2473, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // Reflect: spirv_glsl_reflect
    row(0x1048, Text(75934, 7), Run(2474, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // Refract: spirv_glsl_refract
    row(0x1049, Text(75959, 8), Run(2475, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // FindILsb: spirv_glsl_find_i_lsb
    row(0x104a, Text(75988, 8), Run(2476, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // FindSMsb: spirv_glsl_find_s_msb
    row(0x104b, Text(76017, 8), Run(2477, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // FindUMsb: spirv_glsl_find_u_msb
    row(0x104c, Text(76046, 21), Run(2478, 1), Typed, Class::Other, Run(0, 1), Run(483, 1)), // InterpolateAtCentroid: spirv_glsl_interpolate_at_centroid
    row(0x104d, Text(76101, 19), Run(2479, 1), Typed, Class::Other, Run(1, 2), Run(483, 1)), // InterpolateAtSample: spirv_glsl_interpolate_at_sample
    row(0x104e, Text(76152, 19), Run(2480, 1), Typed, Class::Other, Run(1, 2), Run(483, 1)), // InterpolateAtOffset: spirv_glsl_interpolate_at_offset
    row(0x104f, Text(76203, 4), Run(2481, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // NMin: spirv_glsl_n_min
    row(0x1050, Text(76223, 4), Run(2482, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // NMax: spirv_glsl_n_max
    row(0x1051, Text(76243, 6), Run(2483, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // NClamp: spirv_glsl_n_clamp
    row(0x1200, Text(76267, 4), Run(2484, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // acos: opencl_acos
    row(0x1201, Text(76282, 5), Run(2485, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // acosh: opencl_acosh
    row(0x1202, Text(76299, 6), Run(2486, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // acospi: opencl_acospi
    row(0x1203, Text(76318, 4), Run(2487, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // asin: opencl_asin
    row(0x1204, Text(76333, 5), Run(2488, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // asinh: opencl_asinh
    row(0x1205, Text(76350, 6), Run(2489, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // asinpi: opencl_asinpi
    row(0x1206, Text(76369, 4), Run(2490, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // atan: opencl_atan
    row(0x1207, Text(76384, 5), Run(2491, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // atan2: opencl_atan2
    row(0x1208, Text(76401, 5), Run(2492, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // atanh: opencl_atanh
    row(0x1209, Text(76418, 6), Run(2493, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // atanpi: opencl_atanpi
    row(0x120a, Text(76437, 7), Run(2494, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // atan2pi: opencl_atan2pi
    row(0x120b, Text(76458, 4), Run(2495, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // cbrt: opencl_cbrt
    row(0x120c, Text(76473, 4), Run(2496, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // ceil: opencl_ceil
    row(0x120d, Text(76488, 8), Run(2497, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // copysign: opencl_copysign
    row(0x120e, Text(76511, 3), Run(2498, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // cos: opencl_cos
    row(0x120f, Text(76524, 4), Run(2499, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // cosh: opencl_cosh
    row(0x1210, Text(76539, 5), Run(2500, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // cospi: opencl_cospi
    row(0x1211, Text(76556, 4), Run(2501, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // erfc: opencl_erfc
    row(0x1212, Text(76571, 3), Run(2502, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // erf: opencl_erf
    row(0x1213, Text(76584, 3), Run(2503, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // exp: opencl_exp
    row(0x1214, Text(76597, 4), Run(2504, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // exp2: opencl_exp2
    row(0x1215, Text(76612, 5), Run(2505, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // exp10: opencl_exp10
    row(0x1216, Text(76629, 5), Run(2506, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // expm1: opencl_expm1
    row(0x1217, Text(76646, 4), Run(2507, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // fabs: opencl_fabs
    row(0x1218, Text(76661, 4), Run(2508, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // fdim: opencl_fdim
    row(0x1219, Text(76676, 5), Run(2509, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // floor: opencl_floor
    row(0x121a, Text(76693, 3), Run(2510, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // fma: opencl_fma
    row(0x121b, Text(76706, 4), Run(2511, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // fmax: opencl_fmax
    row(0x121c, Text(76721, 4), Run(2512, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // fmin: opencl_fmin
    row(0x121d, Text(76736, 4), Run(2513, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // fmod: opencl_fmod
    row(0x121e, Text(76751, 5), Run(2514, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // fract: opencl_fract
    row(0x121f, Text(76768, 5), Run(2515, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // frexp: opencl_frexp
    row(0x1220, Text(76785, 5), Run(2516, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // hypot: opencl_hypot
    row(0x1221, Text(76802, 5), Run(2517, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // ilogb: opencl_ilogb
    row(0x1222, Text(76819, 5), Run(2518, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // ldexp: opencl_ldexp
    row(0x1223, Text(76836, 6), Run(2519, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // lgamma: opencl_lgamma
    row(0x1224, Text(76855, 8), Run(2520, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // lgamma_r: opencl_lgamma_r
    row(0x1225, Text(76878, 3), Run(2521, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // log: opencl_log
    row(0x1226, Text(76891, 4), Run(2522, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // log2: opencl_log2
    row(0x1227, Text(76906, 5), Run(2523, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // log10: opencl_log10
    row(0x1228, Text(76923, 5), Run(2524, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // log1p: opencl_log1p
    row(0x1229, Text(76940, 4), Run(2525, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // logb: opencl_logb
    row(0x122a, Text(76955, 3), Run(2526, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // mad: opencl_mad
    row(0x122b, Text(76968, 6), Run(2527, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // maxmag: opencl_maxmag
    row(0x122c, Text(76987, 6), Run(2528, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // minmag: opencl_minmag
    row(0x122d, Text(77006, 4), Run(2529, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // modf: opencl_modf
    row(0x122e, Text(77021, 3), Run(2530, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // nan: opencl_nan
    row(0x122f, Text(77034, 9), Run(2531, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // nextafter: opencl_nextafter
    row(0x1230, Text(77059, 3), Run(2532, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // pow: opencl_pow
    row(0x1231, Text(77072, 4), Run(2533, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // pown: opencl_pown
    row(0x1232, Text(77087, 4), Run(2534, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // powr: opencl_powr
    row(0x1233, Text(77102, 9), Run(2535, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // remainder: opencl_remainder
    row(0x1234, Text(77127, 6), Run(2536, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // remquo: opencl_remquo
    row(0x1235, Text(77146, 4), Run(2537, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // rint: opencl_rint
    row(0x1236, Text(77161, 5), Run(2538, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // rootn: opencl_rootn
    row(0x1237, Text(77178, 5), Run(2539, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // round: opencl_round
    row(0x1238, Text(77195, 5), Run(2540, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // rsqrt: opencl_rsqrt
    row(0x1239, Text(77212, 3), Run(2541, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // sin: opencl_sin
    row(0x123a, Text(77225, 6), Run(2542, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // sincos: opencl_sincos
    row(0x123b, Text(77244, 4), Run(2543, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // sinh: opencl_sinh
    row(0x123c, Text(77259, 5), Run(2544, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // sinpi: opencl_sinpi
    row(0x123d, Text(77276, 4), Run(2545, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // sqrt: opencl_sqrt
    row(0x123e, Text(77291, 3), Run(2546, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // tan: opencl_tan
    row(0x123f, Text(77304, 4), Run(2547, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // tanh: opencl_tanh
    row(0x1240, Text(77319, 5), Run(2548, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // tanpi: opencl_tanpi
    row(0x1241, Text(77336, 6), Run(2549, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // tgamma: opencl_tgamma
    row(0x1242, Text(77355, 5), Run(2550, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // trunc: opencl_trunc
    row(0x1243, Text(77372, 8), Run(2551, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_cos: opencl_half_cos
    row(0x1244, Text(77395, 11), Run(2552, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // half_divide: opencl_half_divide
    row(0x1245, Text(77424, 8), Run(2553, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_exp: opencl_half_exp
    row(0x1246, Text(77447, 9), Run(2554, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_exp2: opencl_half_exp2
    row(0x1247, Text(77472, 10), Run(2555, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_exp10: opencl_half_exp10
    row(0x1248, Text(77499, 8), Run(2556, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_log: opencl_half_log
    row(0x1249, Text(77522, 9), Run(2557, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_log2: opencl_half_log2
    row(0x124a, Text(77547, 10), Run(2558, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_log10: opencl_half_log10
    row(0x124b, Text(77574, 9), Run(2559, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // half_powr: opencl_half_powr
    row(0x124c, Text(77599, 10), Run(2560, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_recip: opencl_half_recip
    row(0x124d, Text(77626, 10), Run(2561, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_rsqrt: opencl_half_rsqrt
    row(0x124e, Text(77653, 8), Run(2562, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_sin: opencl_half_sin
    row(0x124f, Text(77676, 9), Run(2563, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_sqrt: opencl_half_sqrt
    row(0x1250, Text(77701, 8), Run(2564, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // half_tan: opencl_half_tan
    row(0x1251, Text(77724, 10), Run(2565, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_cos: opencl_native_cos
    row(0x1252, Text(77751, 13), Run(2566, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // native_divide: opencl_native_divide
    row(0x1253, Text(77784, 10), Run(2567, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_exp: opencl_native_exp
    row(0x1254, Text(77811, 11), Run(2568, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_exp2: opencl_native_exp2
    row(0x1255, Text(77840, 12), Run(2569, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_exp10: opencl_native_exp10
    row(0x1256, Text(77871, 10), Run(2570, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_log: opencl_native_log
    row(0x1257, Text(77898, 11), Run(2571, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_log2: opencl_native_log2
    row(0x1258, Text(77927, 12), Run(2572, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_log10: opencl_native_log10
    row(0x1259, Text(77958, 11), Run(2573, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // native_powr: opencl_native_powr
    row(0x125a, Text(77987, 12), Run(2574, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_recip: opencl_native_recip
    row(0x125b, Text(78018, 12), Run(2575, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_rsqrt: opencl_native_rsqrt
    row(0x125c, Text(78049, 10), Run(2576, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_sin: opencl_native_sin
    row(0x125d, Text(78076, 11), Run(2577, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_sqrt: opencl_native_sqrt
    row(0x125e, Text(78105, 10), Run(2578, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // native_tan: opencl_native_tan
    row(0x125f, Text(78132, 6), Run(2579, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // fclamp: opencl_fclamp
    row(0x1260, Text(78151, 7), Run(2580, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // degrees: opencl_degrees
    row(0x1261, Text(78172, 11), Run(2581, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // fmax_common: opencl_fmax_common
    row(0x1262, Text(78201, 11), Run(2582, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // fmin_common: opencl_fmin_common
    row(0x1263, Text(78230, 3), Run(2583, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // mix: opencl_mix
    row(0x1264, Text(78243, 7), Run(2584, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // radians: opencl_radians
    row(0x1265, Text(78264, 4), Run(2585, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // step: opencl_step
    row(0x1266, Text(78279, 10), Run(2586, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // smoothstep: opencl_smoothstep
    row(0x1267, Text(78306, 4), Run(2587, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // sign: opencl_sign
    row(0x1268, Text(78321, 5), Run(2588, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // cross: opencl_cross
    row(0x1269, Text(78338, 8), Run(2589, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // distance: opencl_distance
    row(0x126a, Text(78361, 6), Run(2590, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // length: opencl_length
    row(0x126b, Text(78380, 9), Run(2591, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // normalize: opencl_normalize
    row(0x126c, Text(78405, 13), Run(2592, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // fast_distance: opencl_fast_distance
    row(0x126d, Text(78438, 11), Run(2593, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // fast_length: opencl_fast_length
    row(0x126e, Text(78467, 14), Run(2594, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // fast_normalize: opencl_fast_normalize
    row(0x128d, Text(78502, 5), Run(2595, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // s_abs: opencl_s_abs
    row(0x128e, Text(78519, 10), Run(2596, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_abs_diff: opencl_s_abs_diff
    row(0x128f, Text(78546, 9), Run(2597, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_add_sat: opencl_s_add_sat
    row(0x1290, Text(78571, 9), Run(2598, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_add_sat: opencl_u_add_sat
    row(0x1291, Text(78596, 6), Run(2599, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_hadd: opencl_s_hadd
    row(0x1292, Text(78615, 6), Run(2600, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_hadd: opencl_u_hadd
    row(0x1293, Text(78634, 7), Run(2601, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_rhadd: opencl_s_rhadd
    row(0x1294, Text(78655, 7), Run(2602, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_rhadd: opencl_u_rhadd
    row(0x1295, Text(78676, 7), Run(2603, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // s_clamp: opencl_s_clamp
    row(0x1296, Text(78697, 7), Run(2604, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // u_clamp: opencl_u_clamp
    row(0x1297, Text(78718, 3), Run(2605, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // clz: opencl_clz
    row(0x1298, Text(78731, 3), Run(2606, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // ctz: opencl_ctz
    row(0x1299, Text(78744, 8), Run(2607, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // s_mad_hi: opencl_s_mad_hi
    row(0x129a, Text(78767, 9), Run(2608, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // u_mad_sat: opencl_u_mad_sat
    row(0x129b, Text(78792, 9), Run(2609, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // s_mad_sat: opencl_s_mad_sat
    row(0x129c, Text(78817, 5), Run(2610, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_max: opencl_s_max
    row(0x129d, Text(78834, 5), Run(2611, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_max: opencl_u_max
    row(0x129e, Text(78851, 5), Run(2612, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_min: opencl_s_min
    row(0x129f, Text(78868, 5), Run(2613, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_min: opencl_u_min
    row(0x12a0, Text(78885, 8), Run(2614, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_mul_hi: opencl_s_mul_hi
    row(0x12a1, Text(78908, 6), Run(2615, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // rotate: opencl_rotate
    row(0x12a2, Text(78927, 9), Run(2616, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_sub_sat: opencl_s_sub_sat
    row(0x12a3, Text(78952, 9), Run(2617, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_sub_sat: opencl_u_sub_sat
    row(0x12a4, Text(78977, 10), Run(2618, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_upsample: opencl_u_upsample
    row(0x12a5, Text(79004, 10), Run(2619, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_upsample: opencl_s_upsample
    row(0x12a6, Text(79031, 8), Run(2620, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // popcount: opencl_popcount
    row(0x12a7, Text(79054, 7), Run(2621, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // s_mad24: opencl_s_mad24
    row(0x12a8, Text(79075, 7), Run(2622, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // u_mad24: opencl_u_mad24
    row(0x12a9, Text(79096, 7), Run(2623, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // s_mul24: opencl_s_mul24
    row(0x12aa, Text(79117, 7), Run(2624, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_mul24: opencl_u_mul24
    row(0x12ab, Text(79138, 6), Run(2625, 1), Typed, Class::Other, Run(231, 3), Run(0, 1)), // vloadn: opencl_vloadn
    row(0x12ac, Text(79157, 7), Run(2626, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // vstoren: opencl_vstoren
    row(0x12ad, Text(79178, 10), Run(2627, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // vload_half: opencl_vload_half
    row(0x12ae, Text(79205, 11), Run(2628, 1), Typed, Class::Other, Run(231, 3), Run(0, 1)), // vload_halfn: opencl_vload_halfn
    row(0x12af, Text(79234, 11), Run(2629, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // vstore_half: opencl_vstore_half
    row(0x12b0, Text(79263, 13), Run(2630, 1), Typed, Class::Other, Run(520, 4), Run(0, 1)), // vstore_half_r: opencl_vstore_half_r
    row(0x12b1, Text(79296, 12), Run(2631, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // vstore_halfn: opencl_vstore_halfn
    row(0x12b2, Text(79327, 14), Run(2632, 1), Typed, Class::Other, Run(520, 4), Run(0, 1)), // vstore_halfn_r: opencl_vstore_halfn_r
    row(0x12b3, Text(79362, 12), Run(2633, 1), Typed, Class::Other, Run(231, 3), Run(0, 1)), // vloada_halfn: opencl_vloada_halfn
    row(0x12b4, Text(79393, 13), Run(2634, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // vstorea_halfn: opencl_vstorea_halfn
    row(0x12b5, Text(79426, 15), Run(2635, 1), Typed, Class::Other, Run(520, 4), Run(0, 1)), // vstorea_halfn_r: opencl_vstorea_halfn_r
    row(0x12b6, Text(79463, 7), Run(2636, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // shuffle: opencl_shuffle
    row(0x12b7, Text(79484, 8), Run(2637, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // shuffle2: opencl_shuffle2
    row(0x12b8, Text(79507, 6), Run(2638, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // printf: opencl_printf
    row(0x12b9, Text(79526, 8), Run(2639, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // prefetch: opencl_prefetch
    row(0x12ba, Text(79549, 9), Run(2640, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // bitselect: opencl_bitselect
    row(0x12bb, Text(79574, 6), Run(2641, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // select: opencl_select
    row(0x12c9, Text(79593, 5), Run(2642, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // u_abs: opencl_u_abs
    row(0x12ca, Text(79610, 10), Run(2643, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_abs_diff: opencl_u_abs_diff
    row(0x12cb, Text(79637, 8), Run(2644, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // u_mul_hi: opencl_u_mul_hi
    row(0x12cc, Text(79660, 8), Run(2645, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // u_mad_hi: opencl_u_mad_hi
    row(0x1400, Text(80364, 13), Run(2691, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // DebugInfoNone: debug_info_none
    row(0x1401, Text(80392, 20), Run(2692, 1), Typed, Class::Other, Run(129, 4), Run(0, 1)), // DebugCompilationUnit: debug_compilation_unit
    row(0x1402, Text(80434, 14), Run(2693, 1), Typed, Class::Other, Run(129, 4), Run(0, 1)), // DebugTypeBasic: debug_type_basic
    row(0x1403, Text(80464, 16), Run(2694, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // DebugTypePointer: debug_type_pointer
    row(0x1404, Text(80222, 18), Run(2695, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugTypeQualifier: debug_type_qualifier
    row(0x1405, Text(80518, 14), Run(2696, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // DebugTypeArray: debug_type_array
    row(0x1406, Text(80548, 15), Run(2697, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugTypeVector: debug_type_vector
    row(0x1407, Text(80580, 12), Run(2698, 1), Typed, Class::Other, Run(174, 6), Run(0, 1)), // DebugTypedef: debug_typedef
    row(0x1408, Text(80605, 17), Run(2699, 1), Typed, Class::Other, Run(102, 3), Run(0, 1)), // DebugTypeFunction: debug_type_function
    row(0x1409, Text(80641, 13), Run(2700, 1), Typed, Class::Other, Run(524, 9), Run(0, 1)), // DebugTypeEnum: debug_type_enum
    row(0x140a, Text(80669, 18), Run(2701, 1), Typed, Class::Other, Run(533, 10), Run(0, 1)), // DebugTypeComposite: debug_type_composite
    row(0x140b, Text(80707, 15), Run(2702, 1), Typed, Class::Other, Run(543, 9), Run(0, 1)), // DebugTypeMember: debug_type_member
    row(0x140c, Text(80739, 20), Run(2703, 1), Typed, Class::Other, Run(129, 4), Run(0, 1)), // DebugTypeInheritance: debug_type_inheritance
    row(0x140d, Text(80781, 20), Run(2704, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugTypePtrToMember: debug_type_ptr_to_member
    row(0x140e, Text(80825, 17), Run(2705, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // DebugTypeTemplate: debug_type_template
    row(0x140f, Text(80861, 26), Run(2706, 1), Typed, Class::Other, Run(174, 6), Run(0, 1)), // DebugTypeTemplateParameter: debug_type_template_parameter
    row(0x1410, Text(80916, 34), Run(2707, 1), Typed, Class::Other, Run(196, 5), Run(0, 1)), // DebugTypeTemplateTemplateParameter: debug_type_template_template_parameter
    row(0x1411, Text(80988, 30), Run(2708, 1), Typed, Class::Other, Run(552, 5), Run(0, 1)), // DebugTypeTemplateParameterPack: debug_type_template_parameter_pack
    row(0x1412, Text(81052, 19), Run(2709, 1), Typed, Class::Other, Run(557, 10), Run(0, 1)), // DebugGlobalVariable: debug_global_variable
    row(0x1413, Text(81092, 24), Run(2710, 1), Typed, Class::Other, Run(288, 8), Run(0, 1)), // DebugFunctionDeclaration: debug_function_declaration
    row(0x1414, Text(81142, 13), Run(2711, 1), Typed, Class::Other, Run(557, 10), Run(0, 1)), // DebugFunction: debug_function
    row(0x1415, Text(81169, 17), Run(2712, 1), Typed, Class::Other, Run(387, 5), Run(0, 1)), // DebugLexicalBlock: debug_lexical_block
    row(0x1416, Text(81205, 30), Run(2713, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // DebugLexicalBlockDiscriminator: debug_lexical_block_discriminator
    row(0x1417, Text(81268, 10), Run(2714, 1), Typed, Class::Other, Run(205, 2), Run(0, 1)), // DebugScope: debug_scope
    row(0x1418, Text(81289, 12), Run(2715, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // DebugNoScope: debug_no_scope
    row(0x1419, Text(81315, 14), Run(2716, 1), Typed, Class::Other, Run(567, 3), Run(0, 1)), // DebugInlinedAt: debug_inlined_at
    row(0x141a, Text(81345, 18), Run(2717, 1), Typed, Class::Other, Run(570, 8), Run(0, 1)), // DebugLocalVariable: debug_local_variable
    row(0x141b, Text(81383, 20), Run(2718, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugInlinedVariable: debug_inlined_variable
    row(0x141c, Text(81425, 12), Run(2719, 1), Typed, Class::Other, Run(227, 4), Run(0, 1)), // DebugDeclare: debug_declare
    row(0x141d, Text(81450, 10), Run(2720, 1), Typed, Class::Other, Run(227, 4), Run(0, 1)), // DebugValue: debug_value
    row(0x141e, Text(80298, 14), Run(2721, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // DebugOperation: debug_operation
    row(0x141f, Text(81486, 15), Run(2722, 1), Typed, Class::Other, Run(74, 1), Run(0, 1)), // DebugExpression: debug_expression
    row(0x1420, Text(81517, 13), Run(2723, 1), Typed, Class::Other, Run(379, 4), Run(0, 1)), // DebugMacroDef: debug_macro_def
    row(0x1421, Text(81545, 15), Run(2724, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // DebugMacroUndef: debug_macro_undef
    row(0x1422, Text(80345, 19), Run(2725, 1), Typed, Class::Other, Run(328, 7), Run(0, 1)), // DebugImportedEntity: debug_imported_entity
    row(0x1423, Text(81598, 11), Run(2726, 1), Typed, Class::Other, Run(205, 2), Run(0, 1)), // DebugSource: debug_source
    row(0x1465, Text(81621, 23), Run(2727, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugFunctionDefinition: debug_function_definition
    row(0x1466, Text(81669, 20), Run(2728, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // DebugSourceContinued: debug_source_continued
    row(0x1467, Text(81711, 9), Run(2729, 1), Typed, Class::Other, Run(196, 5), Run(0, 1)), // DebugLine: debug_line
    row(0x1468, Text(81730, 11), Run(2730, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // DebugNoLine: debug_no_line
    row(0x1469, Text(81754, 20), Run(2731, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugBuildIdentifier: debug_build_identifier
    row(0x146a, Text(81796, 16), Run(2732, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // DebugStoragePath: debug_storage_path
    row(0x146b, Text(81830, 15), Run(2733, 1), Typed, Class::Other, Run(129, 4), Run(0, 1)), // DebugEntryPoint: debug_entry_point
    row(0x146c, Text(81862, 15), Run(2734, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // DebugTypeMatrix: debug_type_matrix
    row(0x1600, Text(80364, 13), Run(2735, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // DebugInfoNone: opencl_debug_info_none
    row(0x1601, Text(80392, 20), Run(2736, 1), Typed, Class::Other, Run(578, 4), Run(0, 1)), // DebugCompilationUnit: opencl_debug_compilation_unit
    row(0x1602, Text(80434, 14), Run(2737, 1), Typed, Class::Other, Run(582, 3), Run(0, 1)), // DebugTypeBasic: opencl_debug_type_basic
    row(0x1603, Text(80464, 16), Run(2738, 1), Typed, Class::Other, Run(585, 3), Run(0, 1)), // DebugTypePointer: opencl_debug_type_pointer
    row(0x1604, Text(80222, 18), Run(2739, 1), Typed, Class::Other, Run(588, 2), Run(0, 1)), // DebugTypeQualifier: opencl_debug_type_qualifier
    row(0x1605, Text(80518, 14), Run(2740, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // DebugTypeArray: opencl_debug_type_array
    row(0x1606, Text(80548, 15), Run(2741, 1), Typed, Class::Other, Run(64, 2), Run(0, 1)), // DebugTypeVector: opencl_debug_type_vector
    row(0x1607, Text(80580, 12), Run(2742, 1), Typed, Class::Other, Run(590, 6), Run(0, 1)), // DebugTypedef: opencl_debug_typedef
    row(0x1608, Text(80605, 17), Run(2743, 1), Typed, Class::Other, Run(596, 3), Run(0, 1)), // DebugTypeFunction: opencl_debug_type_function
    row(0x1609, Text(80641, 13), Run(2744, 1), Typed, Class::Other, Run(599, 9), Run(0, 1)), // DebugTypeEnum: opencl_debug_type_enum
    row(0x160a, Text(80669, 18), Run(2745, 1), Typed, Class::Other, Run(608, 10), Run(0, 1)), // DebugTypeComposite: opencl_debug_type_composite
    row(0x160b, Text(80707, 15), Run(2746, 1), Typed, Class::Other, Run(618, 10), Run(0, 1)), // DebugTypeMember: opencl_debug_type_member
    row(0x160c, Text(80739, 20), Run(2747, 1), Typed, Class::Other, Run(628, 5), Run(0, 1)), // DebugTypeInheritance: opencl_debug_type_inheritance
    row(0x160d, Text(80781, 20), Run(2748, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugTypePtrToMember: opencl_debug_type_ptr_to_member
    row(0x160e, Text(80825, 17), Run(2749, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // DebugTypeTemplate: opencl_debug_type_template
    row(0x160f, Text(80861, 26), Run(2750, 1), Typed, Class::Other, Run(633, 6), Run(0, 1)), // DebugTypeTemplateParameter: opencl_debug_type_template_parameter
    row(0x1610, Text(80916, 34), Run(2751, 1), Typed, Class::Other, Run(639, 5), Run(0, 1)), // DebugTypeTemplateTemplateParameter: opencl_debug_type_template_template_parameter
    row(0x1611, Text(80988, 30), Run(2752, 1), Typed, Class::Other, Run(644, 5), Run(0, 1)), // DebugTypeTemplateParameterPack: opencl_debug_type_template_parameter_pack
    row(0x1612, Text(81052, 19), Run(2753, 1), Typed, Class::Other, Run(618, 10), Run(0, 1)), // DebugGlobalVariable: opencl_debug_global_variable
    row(0x1613, Text(81092, 24), Run(2754, 1), Typed, Class::Other, Run(649, 8), Run(0, 1)), // DebugFunctionDeclaration: opencl_debug_function_declaration
    row(0x1614, Text(81142, 13), Run(2755, 1), Typed, Class::Other, Run(657, 11), Run(0, 1)), // DebugFunction: opencl_debug_function
    row(0x1615, Text(81169, 17), Run(2756, 1), Typed, Class::Other, Run(668, 5), Run(0, 1)), // DebugLexicalBlock: opencl_debug_lexical_block
    row(0x1616, Text(81205, 30), Run(2757, 1), Typed, Class::Other, Run(673, 3), Run(0, 1)), // DebugLexicalBlockDiscriminator: opencl_debug_lexical_block_discriminator
    row(0x1617, Text(81268, 10), Run(2758, 1), Typed, Class::Other, Run(205, 2), Run(0, 1)), // DebugScope: opencl_debug_scope
    row(0x1618, Text(81289, 12), Run(2759, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // DebugNoScope: opencl_debug_no_scope
    row(0x1619, Text(81315, 14), Run(2760, 1), Typed, Class::Other, Run(676, 3), Run(0, 1)), // DebugInlinedAt: opencl_debug_inlined_at
    row(0x161a, Text(81345, 18), Run(2761, 1), Typed, Class::Other, Run(679, 8), Run(0, 1)), // DebugLocalVariable: opencl_debug_local_variable
    row(0x161b, Text(81383, 20), Run(2762, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugInlinedVariable: opencl_debug_inlined_variable
    row(0x161c, Text(81425, 12), Run(2763, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // DebugDeclare: opencl_debug_declare
    row(0x161d, Text(81450, 10), Run(2764, 1), Typed, Class::Other, Run(227, 4), Run(0, 1)), // DebugValue: opencl_debug_value
    row(0x161e, Text(80298, 14), Run(2765, 1), Typed, Class::Other, Run(687, 2), Run(0, 1)), // DebugOperation: opencl_debug_operation
    row(0x161f, Text(81486, 15), Run(2766, 1), Typed, Class::Other, Run(74, 1), Run(0, 1)), // DebugExpression: opencl_debug_expression
    row(0x1620, Text(81517, 13), Run(2767, 1), Typed, Class::Other, Run(689, 4), Run(0, 1)), // DebugMacroDef: opencl_debug_macro_def
    row(0x1621, Text(81545, 15), Run(2768, 1), Typed, Class::Other, Run(673, 3), Run(0, 1)), // DebugMacroUndef: opencl_debug_macro_undef
    row(0x1622, Text(80345, 19), Run(2769, 1), Typed, Class::Other, Run(693, 7), Run(0, 1)), // DebugImportedEntity: opencl_debug_imported_entity
    row(0x1623, Text(81598, 11), Run(2770, 1), Typed, Class::Other, Run(205, 2), Run(0, 1)), // DebugSource: opencl_debug_source
    row(0x1624, Text(82836, 16), Run(2771, 1), Typed, Class::Other, Run(700, 8), Run(0, 1)), // DebugModuleINTEL: opencl_debug_module_intel
    row(0x1800, Text(80364, 13), Run(2772, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // DebugInfoNone: legacy_debug_info_none
    row(0x1801, Text(80392, 20), Run(2773, 1), Typed, Class::Other, Run(47, 3), Run(0, 1)), // DebugCompilationUnit: legacy_debug_compilation_unit
    row(0x1802, Text(80434, 14), Run(2774, 1), Typed, Class::Other, Run(708, 3), Run(0, 1)), // DebugTypeBasic: legacy_debug_type_basic
    row(0x1803, Text(80464, 16), Run(2775, 1), Typed, Class::Other, Run(711, 3), Run(0, 1)), // DebugTypePointer: legacy_debug_type_pointer
    row(0x1804, Text(80222, 18), Run(2776, 1), Typed, Class::Other, Run(714, 2), Run(0, 1)), // DebugTypeQualifier: legacy_debug_type_qualifier
    row(0x1805, Text(80518, 14), Run(2777, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // DebugTypeArray: legacy_debug_type_array
    row(0x1806, Text(80548, 15), Run(2778, 1), Typed, Class::Other, Run(64, 2), Run(0, 1)), // DebugTypeVector: legacy_debug_type_vector
    row(0x1807, Text(80580, 12), Run(2779, 1), Typed, Class::Other, Run(590, 6), Run(0, 1)), // DebugTypedef: legacy_debug_typedef
    row(0x1808, Text(80605, 17), Run(2780, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // DebugTypeFunction: legacy_debug_type_function
    row(0x1809, Text(80641, 13), Run(2781, 1), Typed, Class::Other, Run(716, 9), Run(0, 1)), // DebugTypeEnum: legacy_debug_type_enum
    row(0x180a, Text(80669, 18), Run(2782, 1), Typed, Class::Other, Run(725, 9), Run(0, 1)), // DebugTypeComposite: legacy_debug_type_composite
    row(0x180b, Text(80707, 15), Run(2783, 1), Typed, Class::Other, Run(734, 10), Run(0, 1)), // DebugTypeMember: legacy_debug_type_member
    row(0x180c, Text(80739, 20), Run(2784, 1), Typed, Class::Other, Run(744, 5), Run(0, 1)), // DebugTypeInheritance: legacy_debug_type_inheritance
    row(0x180d, Text(80781, 20), Run(2785, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugTypePtrToMember: legacy_debug_type_ptr_to_member
    row(0x180e, Text(80825, 17), Run(2786, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // DebugTypeTemplate: legacy_debug_type_template
    row(0x180f, Text(80861, 26), Run(2787, 1), Typed, Class::Other, Run(633, 6), Run(0, 1)), // DebugTypeTemplateParameter: legacy_debug_type_template_parameter
    row(0x1810, Text(80916, 34), Run(2788, 1), Typed, Class::Other, Run(639, 5), Run(0, 1)), // DebugTypeTemplateTemplateParameter: legacy_debug_type_template_template_parameter
    row(0x1811, Text(80988, 30), Run(2789, 1), Typed, Class::Other, Run(644, 5), Run(0, 1)), // DebugTypeTemplateParameterPack: legacy_debug_type_template_parameter_pack
    row(0x1812, Text(81052, 19), Run(2790, 1), Typed, Class::Other, Run(734, 10), Run(0, 1)), // DebugGlobalVariable: legacy_debug_global_variable
    row(0x1813, Text(81092, 24), Run(2791, 1), Typed, Class::Other, Run(749, 8), Run(0, 1)), // DebugFunctionDeclaration: legacy_debug_function_declaration
    row(0x1814, Text(81142, 13), Run(2792, 1), Typed, Class::Other, Run(757, 11), Run(0, 1)), // DebugFunction: legacy_debug_function
    row(0x1815, Text(81169, 17), Run(2793, 1), Typed, Class::Other, Run(668, 5), Run(0, 1)), // DebugLexicalBlock: legacy_debug_lexical_block
    row(0x1816, Text(81205, 30), Run(2794, 1), Typed, Class::Other, Run(673, 3), Run(0, 1)), // DebugLexicalBlockDiscriminator: legacy_debug_lexical_block_discriminator
    row(0x1817, Text(81268, 10), Run(2795, 1), Typed, Class::Other, Run(205, 2), Run(0, 1)), // DebugScope: legacy_debug_scope
    row(0x1818, Text(81289, 12), Run(2796, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // DebugNoScope: legacy_debug_no_scope
    row(0x1819, Text(81315, 14), Run(2797, 1), Typed, Class::Other, Run(676, 3), Run(0, 1)), // DebugInlinedAt: legacy_debug_inlined_at
    row(0x181a, Text(81345, 18), Run(2798, 1), Typed, Class::Other, Run(768, 7), Run(0, 1)), // DebugLocalVariable: legacy_debug_local_variable
    row(0x181b, Text(81383, 20), Run(2799, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // DebugInlinedVariable: legacy_debug_inlined_variable
    row(0x181c, Text(81425, 12), Run(2800, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // DebugDeclare: legacy_debug_declare
    row(0x181d, Text(81450, 10), Run(2801, 1), Typed, Class::Other, Run(102, 3), Run(0, 1)), // DebugValue: legacy_debug_value
    row(0x181e, Text(80298, 14), Run(2802, 1), Typed, Class::Other, Run(775, 2), Run(0, 1)), // DebugOperation: legacy_debug_operation
    row(0x181f, Text(81486, 15), Run(2803, 1), Typed, Class::Other, Run(74, 1), Run(0, 1)), // DebugExpression: legacy_debug_expression
    row(0x1820, Text(81517, 13), Run(2804, 1), Typed, Class::Other, Run(689, 4), Run(0, 1)), // DebugMacroDef: legacy_debug_macro_def
    row(0x1821, Text(81545, 15), Run(2805, 1), Typed, Class::Other, Run(673, 3), Run(0, 1)), // DebugMacroUndef: legacy_debug_macro_undef
    row(0x1a01, Text(83772, 11), Run(2806, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // DebugPrintf: debug_printf
    row(0x1c01, Text(83795, 10), Run(2807, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // DebugBreak: debug_break
    row(0x1e01, Text(83834, 16), Run(2809, 1), Typed, Class::Other, Run(0, 1), Run(484, 1)), // CubeFaceIndexAMD: cube_face_index_amd
    row(0x1e02, Text(83869, 16), Run(2810, 1), Typed, Class::Other, Run(0, 1), Run(484, 1)), // CubeFaceCoordAMD: cube_face_coord_amd
    row(0x1e03, Text(83904, 7), Run(2811, 1), Typed, Class::Other, Run(0, 0), Run(484, 1)), // TimeAMD: time_amd
    row(0x2001, Text(83919, 21), Run(2812, 1), Typed, Class::Other, Run(1, 2), Run(175, 1)), // SwizzleInvocationsAMD: swizzle_invocations_amd
    row(0x2002, Text(83963, 27), Run(2813, 1), Typed, Class::Other, Run(1, 2), Run(175, 1)), // SwizzleInvocationsMaskedAMD: swizzle_invocations_masked_amd
    row(0x2003, Text(84020, 18), Run(2814, 1), Typed, Class::Other, Run(8, 3), Run(175, 1)), // WriteInvocationAMD: write_invocation_amd
    row(0x2004, Text(84058, 8), Run(2815, 1), Typed, Class::Other, Run(0, 1), Run(175, 1)), // MbcntAMD: mbcnt_amd
    row(0x2201, Text(84075, 22), Run(2816, 1), Typed, Class::Other, Run(1, 2), Run(485, 1)), // InterpolateAtVertexAMD: interpolate_at_vertex_amd
    row(0x2401, Text(84151, 8), Run(2818, 1), Typed, Class::Other, Run(8, 3), Run(486, 1)), // FMin3AMD: f_min3_amd
    row(0x2402, Text(84169, 8), Run(2819, 1), Typed, Class::Other, Run(8, 3), Run(486, 1)), // UMin3AMD: u_min3_amd
    row(0x2403, Text(84187, 8), Run(2820, 1), Typed, Class::Other, Run(8, 3), Run(486, 1)), // SMin3AMD: s_min3_amd
    row(0x2404, Text(84205, 8), Run(2821, 1), Typed, Class::Other, Run(8, 3), Run(486, 1)), // FMax3AMD: f_max3_amd
    row(0x2405, Text(84223, 8), Run(2822, 1), Typed, Class::Other, Run(8, 3), Run(486, 1)), // UMax3AMD: u_max3_amd
    row(0x2406, Text(84241, 8), Run(2823, 1), Typed, Class::Other, Run(8, 3), Run(486, 1)), // SMax3AMD: s_max3_amd
    row(0x2407, Text(84259, 8), Run(2824, 1), Typed, Class::Other, Run(8, 3), Run(486, 1)), // FMid3AMD: f_mid3_amd
    row(0x2408, Text(84277, 8), Run(2825, 1), Typed, Class::Other, Run(8, 3), Run(486, 1)), // UMid3AMD: u_mid3_amd
    row(0x2409, Text(84295, 8), Run(2826, 1), Typed, Class::Other, Run(8, 3), Run(486, 1)), // SMid3AMD: s_mid3_amd
    row(0x2600, Text(84313, 6), Run(2827, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // ARGMAX: tosa_argmax
    row(0x2601, Text(84330, 10), Run(2828, 1), Typed, Class::Other, Run(328, 7), Run(0, 1)), // AVG_POOL2D: tosa_avg_pool2d
    row(0x2602, Text(84355, 6), Run(2829, 1), Typed, Class::Other, Run(474, 10), Run(0, 1)), // CONV2D: tosa_conv2d
    row(0x2603, Text(84372, 6), Run(2830, 1), Typed, Class::Other, Run(474, 10), Run(0, 1)), // CONV3D: tosa_conv3d
    row(0x2604, Text(84389, 16), Run(2831, 1), Typed, Class::Other, Run(474, 10), Run(0, 1)), // DEPTHWISE_CONV2D: tosa_depthwise_conv2d
    row(0x2605, Text(84426, 5), Run(2832, 1), Typed, Class::Other, Run(129, 4), Run(0, 1)), // FFT2D: tosa_fft2d
    row(0x2606, Text(84441, 6), Run(2833, 1), Typed, Class::Other, Run(129, 4), Run(0, 1)), // MATMUL: tosa_matmul
    row(0x2607, Text(84458, 10), Run(2834, 1), Typed, Class::Other, Run(196, 5), Run(0, 1)), // MAX_POOL2D: tosa_max_pool2d
    row(0x2608, Text(84483, 6), Run(2835, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // RFFT2D: tosa_rfft2d
    row(0x2609, Text(84500, 16), Run(2836, 1), Typed, Class::Other, Run(484, 9), Run(0, 1)), // TRANSPOSE_CONV2D: tosa_transpose_conv2d
    row(0x260a, Text(84537, 5), Run(2837, 1), Typed, Class::Other, Run(129, 4), Run(0, 1)), // CLAMP: tosa_clamp
    row(0x260b, Text(84552, 3), Run(2838, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // ERF: tosa_erf
    row(0x260c, Text(84563, 7), Run(2839, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // SIGMOID: tosa_sigmoid
    row(0x260d, Text(84582, 4), Run(2840, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // TANH: tosa_tanh
    row(0x260e, Text(84595, 3), Run(2841, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // ADD: tosa_add
    row(0x260f, Text(84606, 22), Run(2842, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // ARITHMETIC_RIGHT_SHIFT: tosa_arithmetic_right_shift
    row(0x2610, Text(84655, 11), Run(2843, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // BITWISE_AND: tosa_bitwise_and
    row(0x2611, Text(84682, 10), Run(2844, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // BITWISE_OR: tosa_bitwise_or
    row(0x2612, Text(84707, 11), Run(2845, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // BITWISE_XOR: tosa_bitwise_xor
    row(0x2613, Text(84734, 6), Run(2846, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // INTDIV: tosa_intdiv
    row(0x2614, Text(84751, 11), Run(2847, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // LOGICAL_AND: tosa_logical_and
    row(0x2615, Text(84778, 18), Run(2848, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // LOGICAL_LEFT_SHIFT: tosa_logical_left_shift
    row(0x2616, Text(84819, 19), Run(2849, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // LOGICAL_RIGHT_SHIFT: tosa_logical_right_shift
    row(0x2617, Text(84862, 10), Run(2850, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // LOGICAL_OR: tosa_logical_or
    row(0x2618, Text(84887, 11), Run(2851, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // LOGICAL_XOR: tosa_logical_xor
    row(0x2619, Text(84914, 7), Run(2852, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // MAXIMUM: tosa_maximum
    row(0x261a, Text(84933, 7), Run(2853, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // MINIMUM: tosa_minimum
    row(0x261b, Text(84952, 3), Run(2854, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // MUL: tosa_mul
    row(0x261c, Text(84963, 3), Run(2855, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // POW: tosa_pow
    row(0x261d, Text(84974, 3), Run(2856, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // SUB: tosa_sub
    row(0x261e, Text(84985, 5), Run(2857, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // TABLE: tosa_table
    row(0x261f, Text(85000, 3), Run(2858, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // ABS: tosa_abs
    row(0x2620, Text(85011, 11), Run(2859, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // BITWISE_NOT: tosa_bitwise_not
    row(0x2621, Text(85038, 4), Run(2860, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // CEIL: tosa_ceil
    row(0x2622, Text(85051, 3), Run(2861, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // CLZ: tosa_clz
    row(0x2623, Text(85062, 3), Run(2862, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // COS: tosa_cos
    row(0x2624, Text(85073, 3), Run(2863, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // EXP: tosa_exp
    row(0x2625, Text(85084, 5), Run(2864, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // FLOOR: tosa_floor
    row(0x2626, Text(85099, 3), Run(2865, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // LOG: tosa_log
    row(0x2627, Text(85110, 11), Run(2866, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // LOGICAL_NOT: tosa_logical_not
    row(0x2628, Text(85137, 6), Run(2867, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // NEGATE: tosa_negate
    row(0x2629, Text(85154, 10), Run(2868, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // RECIPROCAL: tosa_reciprocal
    row(0x262a, Text(85179, 5), Run(2869, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // RSQRT: tosa_rsqrt
    row(0x262b, Text(85194, 3), Run(2870, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // SIN: tosa_sin
    row(0x262c, Text(85205, 6), Run(2871, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // SELECT: tosa_select
    row(0x262d, Text(85222, 5), Run(2872, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // EQUAL: tosa_equal
    row(0x262e, Text(85237, 7), Run(2873, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // GREATER: tosa_greater
    row(0x262f, Text(85256, 13), Run(2874, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // GREATER_EQUAL: tosa_greater_equal
    row(0x2630, Text(85287, 10), Run(2875, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // REDUCE_ALL: tosa_reduce_all
    row(0x2631, Text(85312, 10), Run(2876, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // REDUCE_ANY: tosa_reduce_any
    row(0x2632, Text(85337, 10), Run(2877, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // REDUCE_MAX: tosa_reduce_max
    row(0x2633, Text(85362, 10), Run(2878, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // REDUCE_MIN: tosa_reduce_min
    row(0x2634, Text(85387, 14), Run(2879, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // REDUCE_PRODUCT: tosa_reduce_product
    row(0x2635, Text(85420, 10), Run(2880, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // REDUCE_SUM: tosa_reduce_sum
    row(0x2636, Text(85445, 6), Run(2881, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // CONCAT: tosa_concat
    row(0x2637, Text(85462, 3), Run(2882, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // PAD: tosa_pad
    row(0x2638, Text(85473, 7), Run(2883, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // RESHAPE: tosa_reshape
    row(0x2639, Text(85492, 7), Run(2884, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // REVERSE: tosa_reverse
    row(0x263a, Text(85511, 5), Run(2885, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // SLICE: tosa_slice
    row(0x263b, Text(85526, 4), Run(2886, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // TILE: tosa_tile
    row(0x263c, Text(85539, 9), Run(2887, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // TRANSPOSE: tosa_transpose
    row(0x263d, Text(85562, 6), Run(2888, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // GATHER: tosa_gather
    row(0x263e, Text(85579, 7), Run(2889, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // SCATTER: tosa_scatter
    row(0x263f, Text(85598, 6), Run(2890, 1), Typed, Class::Other, Run(196, 5), Run(0, 1)), // RESIZE: tosa_resize
    row(0x2640, Text(85615, 4), Run(2891, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // CAST: tosa_cast
    row(0x2641, Text(85628, 7), Run(2892, 1), Typed, Class::Other, Run(474, 10), Run(0, 1)), // RESCALE: tosa_rescale
    row(0x2800, Text(85647, 7), Run(2893, 1), Typed, Class::Other, Run(484, 9), Run(0, 1)), // MIN_SAD: motion_min_sad
    row(0x2801, Text(85668, 12), Run(2894, 1), Typed, Class::Other, Run(484, 9), Run(0, 1)), // MIN_SAD_COST: motion_min_sad_cost
    row(0x2802, Text(85699, 7), Run(2895, 1), Typed, Class::Other, Run(288, 8), Run(0, 1)), // RAW_SAD: motion_raw_sad
    row(0x2a00, Text(85720, 4), Run(2896, 1), Typed, Class::Other, Run(221, 2), Run(0, 1)), // CALL: arm_ml_call
    row(0x8000, Text(27429, 5), Run(1458, 1), Nothing, Class::Other, Run(0, 0), Run(0, 1)), // OpNop: nop
    row(0x8001, Text(27437, 7), Run(1459, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // OpUndef: spirv_undef
    row(0x8002, Text(27455, 17), Run(1460, 1), Nothing, Class::Other, Run(18, 1), Run(0, 1)), // OpSourceContinued: spirv_source_continued
    row(0x8003, Text(27494, 8), Run(1461, 1), Nothing, Class::Other, Run(38, 4), Run(0, 1)), // OpSource: spirv_source
    row(0x8004, Text(27514, 17), Run(1462, 1), Nothing, Class::Other, Run(18, 1), Run(0, 1)), // OpSourceExtension: spirv_source_extension
    row(0x8005, Text(27553, 6), Run(1463, 1), Nothing, Class::Other, Run(42, 2), Run(0, 1)), // OpName: spirv_name
    row(0x8006, Text(27569, 12), Run(1464, 1), Nothing, Class::Other, Run(44, 3), Run(0, 1)), // OpMemberName: spirv_member_name
    row(0x8007, Text(27598, 8), Run(1465, 1), Untyped, Class::Other, Run(18, 1), Run(0, 1)), // OpString: spirv_string
    row(0x8008, Text(27618, 6), Run(1466, 1), Nothing, Class::Other, Run(47, 3), Run(0, 1)), // OpLine: spirv_line
    row(0x800a, Text(27634, 11), Run(1467, 1), Nothing, Class::Other, Run(18, 1), Run(0, 1)), // OpExtension: spirv_extension
    row(0x800b, Text(27660, 15), Run(1468, 1), Untyped, Class::Other, Run(18, 1), Run(0, 1)), // OpExtInstImport: spirv_ext_inst_import
    row(0x800c, Text(27696, 9), Run(1469, 1), Typed, Class::Other, Run(50, 3), Run(0, 1)), // OpExtInst: spirv_ext_inst
    row(0x800e, Text(27719, 13), Run(1470, 1), Nothing, Class::Other, Run(53, 2), Run(0, 1)), // OpMemoryModel: spirv_memory_model
    row(0x800f, Text(27750, 12), Run(1471, 1), Nothing, Class::Other, Run(55, 4), Run(0, 1)), // OpEntryPoint: spirv_entry_point
    row(0x8010, Text(27779, 15), Run(1472, 1), Nothing, Class::Other, Run(59, 2), Run(0, 1)), // OpExecutionMode: spirv_execution_mode
    row(0x8011, Text(27814, 12), Run(1473, 1), Nothing, Class::Other, Run(61, 1), Run(0, 1)), // OpCapability: spirv_capability
    row(0x8013, Text(27842, 10), Run(1474, 1), Untyped, Class::Type, Run(0, 0), Run(0, 1)), // OpTypeVoid: spirv_type_void
    row(0x8014, Text(27867, 10), Run(1475, 1), Untyped, Class::Type, Run(0, 0), Run(0, 1)), // OpTypeBool: spirv_type_bool
    row(0x8015, Text(27892, 9), Run(1476, 1), Untyped, Class::Type, Run(26, 2), Run(0, 1)), // OpTypeInt: spirv_type_int
    row(0x8016, Text(27915, 11), Run(1477, 1), Untyped, Class::Type, Run(62, 2), Run(0, 1)), // OpTypeFloat: spirv_type_float
    row(0x8017, Text(27942, 12), Run(1478, 1), Untyped, Class::Type, Run(64, 2), Run(0, 1)), // OpTypeVector: spirv_type_vector
    row(0x8018, Text(27971, 12), Run(1479, 1), Untyped, Class::Type, Run(64, 2), Run(93, 1)), // OpTypeMatrix: spirv_type_matrix
    row(0x8019, Text(28000, 11), Run(1480, 1), Untyped, Class::Type, Run(66, 8), Run(0, 1)), // OpTypeImage: spirv_type_image
    row(0x801a, Text(28027, 13), Run(1481, 1), Untyped, Class::Type, Run(0, 0), Run(0, 1)), // OpTypeSampler: spirv_type_sampler
    row(0x801b, Text(28058, 18), Run(1482, 1), Untyped, Class::Type, Run(0, 1), Run(0, 1)), // OpTypeSampledImage: spirv_type_sampled_image
    row(0x801c, Text(28100, 11), Run(1483, 1), Untyped, Class::Type, Run(1, 2), Run(0, 1)), // OpTypeArray: spirv_type_array
    row(0x801d, Text(28127, 18), Run(1484, 1), Untyped, Class::Type, Run(0, 1), Run(1, 1)), // OpTypeRuntimeArray: spirv_type_runtime_array
    row(0x801e, Text(28169, 12), Run(1485, 1), Untyped, Class::Type, Run(74, 1), Run(0, 1)), // OpTypeStruct: spirv_type_struct
    row(0x801f, Text(28198, 12), Run(1486, 1), Untyped, Class::Type, Run(18, 1), Run(14, 1)), // OpTypeOpaque: type_opaque
    row(0x8020, Text(28221, 13), Run(1487, 1), Untyped, Class::Type, Run(75, 2), Run(0, 1)), // OpTypePointer: spirv_type_pointer
    row(0x8021, Text(28252, 14), Run(1488, 1), Untyped, Class::Type, Run(77, 2), Run(0, 1)), // OpTypeFunction: spirv_type_function
    row(0x8022, Text(28285, 11), Run(1489, 1), Untyped, Class::Type, Run(0, 0), Run(14, 1)), // OpTypeEvent: type_event
    row(0x8023, Text(28306, 17), Run(1490, 1), Untyped, Class::Type, Run(0, 0), Run(374, 1)), // OpTypeDeviceEvent: type_device_event
    row(0x8024, Text(28340, 15), Run(1491, 1), Untyped, Class::Type, Run(0, 0), Run(375, 1)), // OpTypeReserveId: type_reserve_id
    row(0x8025, Text(28370, 11), Run(1492, 1), Untyped, Class::Type, Run(0, 0), Run(374, 1)), // OpTypeQueue: type_queue
    row(0x8026, Text(28391, 10), Run(1493, 1), Untyped, Class::Type, Run(30, 1), Run(375, 1)), // OpTypePipe: type_pipe
    row(0x8027, Text(28410, 20), Run(1494, 1), Nothing, Class::Other, Run(79, 2), Run(376, 1)), // OpTypeForwardPointer: spirv_type_forward_pointer
    row(0x8029, Text(28456, 14), Run(1495, 1), Typed, Class::Constant, Run(0, 0), Run(0, 1)), // OpConstantTrue: spirv_constant_true
    row(0x802a, Text(28489, 15), Run(1496, 1), Typed, Class::Constant, Run(0, 0), Run(0, 1)), // OpConstantFalse: spirv_constant_false
    row(0x802b, Text(28524, 10), Run(1497, 1), Typed, Class::Constant, Run(4, 1), Run(0, 1)), // OpConstant: spirv_constant
    row(0x802c, Text(28548, 19), Run(1498, 1), Typed, Class::Constant, Run(74, 1), Run(0, 1)), // OpConstantComposite: spirv_constant_composite
    row(0x802d, Text(28591, 17), Run(1499, 1), Typed, Class::Constant, Run(81, 3), Run(377, 1)), // OpConstantSampler: constant_sampler
    row(0x802e, Text(28624, 14), Run(1500, 1), Typed, Class::Constant, Run(0, 0), Run(0, 1)), // OpConstantNull: spirv_constant_null
    row(0x8030, Text(28657, 18), Run(1501, 1), Typed, Class::SpecConstant, Run(0, 0), Run(0, 1)), // OpSpecConstantTrue: spirv_spec_constant_true
    row(0x8031, Text(28699, 19), Run(1502, 1), Typed, Class::SpecConstant, Run(0, 0), Run(0, 1)), // OpSpecConstantFalse: spirv_spec_constant_false
    row(0x8032, Text(28743, 14), Run(1503, 1), Typed, Class::SpecConstant, Run(4, 1), Run(0, 1)), // OpSpecConstant: spirv_spec_constant
    row(0x8033, Text(28776, 23), Run(1504, 1), Typed, Class::SpecConstant, Run(74, 1), Run(0, 1)), // OpSpecConstantComposite: spirv_spec_constant_composite
    row(0x8034, Text(28828, 16), Run(1505, 1), Typed, Class::SpecConstant, Run(4, 1), Run(0, 1)), // OpSpecConstantOp: spirv_spec_constant_op
    row(0x8036, Text(28866, 10), Run(1506, 1), Typed, Class::Other, Run(84, 2), Run(0, 1)), // OpFunction: spirv_function
    row(0x8037, Text(28890, 19), Run(1507, 1), Typed, Class::Other, Run(0, 0), Run(0, 1)), // OpFunctionParameter: spirv_function_parameter
    row(0x8038, Text(28933, 13), Run(1508, 1), Nothing, Class::Other, Run(0, 0), Run(0, 1)), // OpFunctionEnd: spirv_function_end
    row(0x8039, Text(28964, 14), Run(1509, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // OpFunctionCall: spirv_function_call
    row(0x803b, Text(28997, 10), Run(1510, 1), Typed, Class::Other, Run(86, 2), Run(0, 1)), // OpVariable: spirv_variable
    row(0x803c, Text(29021, 19), Run(1511, 1), Typed, Class::Other, Run(8, 3), Run(0, 1)), // OpImageTexelPointer: image_texel_pointer
    row(0x803d, Text(29059, 6), Run(1512, 1), Typed, Class::Other, Run(88, 2), Run(0, 1)), // OpLoad: spirv_load
    row(0x803e, Text(29075, 7), Run(1513, 1), Nothing, Class::Other, Run(90, 3), Run(0, 1)), // OpStore: spirv_store
    row(0x803f, Text(29093, 12), Run(1514, 1), Nothing, Class::Other, Run(93, 4), Run(0, 1)), // OpCopyMemory: spirv_copy_memory
    row(0x8040, Text(29122, 17), Run(1515, 1), Nothing, Class::Other, Run(97, 5), Run(378, 1)), // OpCopyMemorySized: copy_memory_sized
    row(0x8041, Text(29156, 13), Run(1516, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // OpAccessChain: spirv_access_chain
    row(0x8042, Text(29187, 21), Run(1517, 1), Typed, Class::Other, Run(77, 2), Run(0, 1)), // OpInBoundsAccessChain: spirv_in_bounds_access_chain
    row(0x8043, Text(29236, 16), Run(1518, 1), Typed, Class::Other, Run(102, 3), Run(379, 1)), // OpPtrAccessChain: spirv_ptr_access_chain
    row(0x8044, Text(29274, 13), Run(1519, 1), Typed, Class::Other, Run(64, 2), Run(1, 1)), // OpArrayLength: array_length
    row(0x8045, Text(29299, 24), Run(1520, 1), Typed, Class::Other, Run(0, 1), Run(14, 1)), // OpGenericPtrMemSemantics: generic_ptr_mem_semantics
    row(0x8046, Text(29348, 24), Run(1521, 1), Typed, Class::Other, Run(102, 3), Run(25, 1)), // OpInBoundsPtrAccessChain: spirv_in_bounds_ptr_access_chain
    row(0x8047, Text(29404, 10), Run(1522, 1), Nothing, Class::Other, Run(105, 2), Run(0, 1)), // OpDecorate: spirv_decorate
    row(0x8048, Text(29428, 16), Run(1523, 1), Nothing, Class::Other, Run(107, 3), Run(0, 1)), // OpMemberDecorate: spirv_member_decorate
    row(0x8049, Text(29465, 17), Run(1524, 1), Untyped, Class::Other, Run(0, 0), Run(0, 1)), // OpDecorationGroup: spirv_decoration_group
    row(0x804a, Text(29504, 15), Run(1525, 1), Nothing, Class::Other, Run(77, 2), Run(0, 1)), // OpGroupDecorate: spirv_group_decorate
    row(0x804b, Text(29539, 21), Run(1526, 1), Nothing, Class::Other, Run(77, 2), Run(0, 1)), // OpGroupMemberDecorate: spirv_group_member_decorate
    row(0x804d, Text(29587, 22), Run(1527, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpVectorExtractDynamic: spirv_vector_extract_dynamic
    row(0x804e, Text(29637, 21), Run(1528, 1), Typed, Class::Pure, Run(8, 3), Run(0, 1)), // OpVectorInsertDynamic: spirv_vector_insert_dynamic
    row(0x804f, Text(29685, 15), Run(1529, 1), Typed, Class::Pure, Run(110, 3), Run(0, 1)), // OpVectorShuffle: spirv_vector_shuffle
    row(0x8050, Text(29720, 20), Run(1530, 1), Typed, Class::Pure, Run(74, 1), Run(0, 1)), // OpCompositeConstruct: spirv_composite_construct
    row(0x8051, Text(29765, 18), Run(1531, 1), Typed, Class::Pure, Run(113, 2), Run(0, 1)), // OpCompositeExtract: spirv_composite_extract
    row(0x8052, Text(29806, 17), Run(1532, 1), Typed, Class::Pure, Run(110, 3), Run(0, 1)), // OpCompositeInsert: spirv_composite_insert
    row(0x8053, Text(29845, 12), Run(1533, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpCopyObject: spirv_copy_object
    row(0x8054, Text(29874, 11), Run(1534, 1), Typed, Class::Pure, Run(0, 1), Run(93, 1)), // OpTranspose: spirv_transpose
    row(0x8056, Text(29900, 14), Run(1535, 1), Typed, Class::Other, Run(1, 2), Run(0, 1)), // OpSampledImage: sampled_image
    row(0x8057, Text(29927, 24), Run(1536, 1), Typed, Class::Other, Run(115, 3), Run(1, 1)), // OpImageSampleImplicitLod: spirv_image_sample_implicit_lod
    row(0x8058, Text(29982, 24), Run(1537, 1), Typed, Class::Other, Run(118, 3), Run(0, 1)), // OpImageSampleExplicitLod: spirv_image_sample_explicit_lod
    row(0x8059, Text(30037, 28), Run(1538, 1), Typed, Class::Other, Run(121, 4), Run(1, 1)), // OpImageSampleDrefImplicitLod: spirv_image_sample_dref_implicit_lod
    row(0x805a, Text(30101, 28), Run(1539, 1), Typed, Class::Other, Run(125, 4), Run(1, 1)), // OpImageSampleDrefExplicitLod: spirv_image_sample_dref_explicit_lod
    row(0x805b, Text(30165, 28), Run(1540, 1), Typed, Class::Other, Run(115, 3), Run(1, 1)), // OpImageSampleProjImplicitLod: spirv_image_sample_proj_implicit_lod
    row(0x805c, Text(30229, 28), Run(1541, 1), Typed, Class::Other, Run(118, 3), Run(1, 1)), // OpImageSampleProjExplicitLod: spirv_image_sample_proj_explicit_lod
    row(0x805d, Text(30293, 32), Run(1542, 1), Typed, Class::Other, Run(121, 4), Run(1, 1)), // OpImageSampleProjDrefImplicitLod: spirv_image_sample_proj_dref_implicit_lod
    row(0x805e, Text(30366, 32), Run(1543, 1), Typed, Class::Other, Run(125, 4), Run(1, 1)), // OpImageSampleProjDrefExplicitLod: spirv_image_sample_proj_dref_explicit_lod
    row(0x805f, Text(30439, 12), Run(1544, 1), Typed, Class::Other, Run(115, 3), Run(0, 1)), // OpImageFetch: spirv_image_fetch
    row(0x8060, Text(30468, 13), Run(1545, 1), Typed, Class::Other, Run(121, 4), Run(1, 1)), // OpImageGather: spirv_image_gather
    row(0x8061, Text(30499, 17), Run(1546, 1), Typed, Class::Other, Run(121, 4), Run(1, 1)), // OpImageDrefGather: spirv_image_dref_gather
    row(0x8062, Text(30539, 11), Run(1547, 1), Typed, Class::Other, Run(115, 3), Run(0, 1)), // OpImageRead: spirv_image_read
    row(0x8063, Text(30566, 12), Run(1548, 1), Nothing, Class::Other, Run(121, 4), Run(0, 1)), // OpImageWrite: spirv_image_write
    row(0x8064, Text(30595, 7), Run(1549, 1), Typed, Class::Other, Run(0, 1), Run(0, 1)), // OpImage: image
    row(0x8065, Text(30607, 18), Run(1550, 1), Typed, Class::Other, Run(0, 1), Run(14, 1)), // OpImageQueryFormat: spirv_image_query_format
    row(0x8066, Text(30649, 17), Run(1551, 1), Typed, Class::Other, Run(0, 1), Run(14, 1)), // OpImageQueryOrder: spirv_image_query_order
    row(0x8067, Text(30689, 19), Run(1552, 1), Typed, Class::Other, Run(1, 2), Run(380, 1)), // OpImageQuerySizeLod: spirv_image_query_size_lod
    row(0x8068, Text(30734, 16), Run(1553, 1), Typed, Class::Other, Run(0, 1), Run(380, 1)), // OpImageQuerySize: spirv_image_query_size
    row(0x8069, Text(30772, 15), Run(1554, 1), Typed, Class::Other, Run(1, 2), Run(381, 1)), // OpImageQueryLod: spirv_image_query_lod
    row(0x806a, Text(30808, 18), Run(1555, 1), Typed, Class::Other, Run(0, 1), Run(380, 1)), // OpImageQueryLevels: spirv_image_query_levels
    row(0x806b, Text(30850, 19), Run(1556, 1), Typed, Class::Other, Run(0, 1), Run(380, 1)), // OpImageQuerySamples: spirv_image_query_samples
    row(0x806d, Text(30894, 13), Run(1557, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpConvertFToU: spirv_convert_f_to_u
    row(0x806e, Text(30927, 13), Run(1558, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpConvertFToS: spirv_convert_f_to_s
    row(0x806f, Text(30960, 13), Run(1559, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpConvertSToF: spirv_convert_s_to_f
    row(0x8070, Text(30993, 13), Run(1560, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpConvertUToF: spirv_convert_u_to_f
    row(0x8071, Text(31026, 10), Run(1561, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpUConvert: spirv_u_convert
    row(0x8072, Text(31051, 10), Run(1562, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpSConvert: spirv_s_convert
    row(0x8073, Text(31076, 10), Run(1563, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpFConvert: spirv_f_convert
    row(0x8074, Text(31101, 15), Run(1564, 1), Typed, Class::Pure, Run(0, 1), Run(1, 1)), // OpQuantizeToF16: spirv_quantize_to_f16
    row(0x8075, Text(31137, 15), Run(1565, 1), Typed, Class::Pure, Run(0, 1), Run(376, 1)), // OpConvertPtrToU: convert_ptr_to_u
    row(0x8076, Text(31168, 16), Run(1566, 1), Typed, Class::Pure, Run(0, 1), Run(14, 1)), // OpSatConvertSToU: sat_convert_s_to_u
    row(0x8077, Text(31202, 16), Run(1567, 1), Typed, Class::Pure, Run(0, 1), Run(14, 1)), // OpSatConvertUToS: sat_convert_u_to_s
    row(0x8078, Text(31236, 15), Run(1568, 1), Typed, Class::Pure, Run(0, 1), Run(376, 1)), // OpConvertUToPtr: convert_u_to_ptr
    row(0x8079, Text(31267, 18), Run(1569, 1), Typed, Class::Pure, Run(0, 1), Run(14, 1)), // OpPtrCastToGeneric: ptr_cast_to_generic
    row(0x807a, Text(31304, 18), Run(1570, 1), Typed, Class::Pure, Run(0, 1), Run(14, 1)), // OpGenericCastToPtr: generic_cast_to_ptr
    row(0x807b, Text(31341, 26), Run(1571, 1), Typed, Class::Pure, Run(79, 2), Run(14, 1)), // OpGenericCastToPtrExplicit: generic_cast_to_ptr_explicit
    row(0x807c, Text(31395, 9), Run(1572, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpBitcast: spirv_bitcast
    row(0x807e, Text(31417, 9), Run(1573, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpSNegate: spirv_s_negate
    row(0x807f, Text(31440, 9), Run(1574, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpFNegate: spirv_f_negate
    row(0x8080, Text(31463, 6), Run(1575, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpIAdd: spirv_i_add
    row(0x8081, Text(31480, 6), Run(1576, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFAdd: spirv_f_add
    row(0x8082, Text(31497, 6), Run(1577, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpISub: spirv_i_sub
    row(0x8083, Text(31514, 6), Run(1578, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFSub: spirv_f_sub
    row(0x8084, Text(31531, 6), Run(1579, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpIMul: spirv_i_mul
    row(0x8085, Text(31548, 6), Run(1580, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFMul: spirv_f_mul
    row(0x8086, Text(31565, 6), Run(1581, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpUDiv: spirv_u_div
    row(0x8087, Text(31582, 6), Run(1582, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpSDiv: spirv_s_div
    row(0x8088, Text(31599, 6), Run(1583, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFDiv: spirv_f_div
    row(0x8089, Text(31616, 6), Run(1584, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpUMod: spirv_u_mod
    row(0x808a, Text(31633, 6), Run(1585, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpSRem: spirv_s_rem
    row(0x808b, Text(31650, 6), Run(1586, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpSMod: spirv_s_mod
    row(0x808c, Text(31667, 6), Run(1587, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFRem: spirv_f_rem
    row(0x808d, Text(31684, 6), Run(1588, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFMod: spirv_f_mod
    row(0x808e, Text(31701, 19), Run(1589, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpVectorTimesScalar: spirv_vector_times_scalar
    row(0x808f, Text(31745, 19), Run(1590, 1), Typed, Class::Pure, Run(1, 2), Run(93, 1)), // OpMatrixTimesScalar: spirv_matrix_times_scalar
    row(0x8090, Text(31789, 19), Run(1591, 1), Typed, Class::Pure, Run(1, 2), Run(93, 1)), // OpVectorTimesMatrix: spirv_vector_times_matrix
    row(0x8091, Text(31833, 19), Run(1592, 1), Typed, Class::Pure, Run(1, 2), Run(93, 1)), // OpMatrixTimesVector: spirv_matrix_times_vector
    row(0x8092, Text(31877, 19), Run(1593, 1), Typed, Class::Pure, Run(1, 2), Run(93, 1)), // OpMatrixTimesMatrix: spirv_matrix_times_matrix
    row(0x8093, Text(31921, 14), Run(1594, 1), Typed, Class::Pure, Run(1, 2), Run(93, 1)), // OpOuterProduct: spirv_outer_product
    row(0x8094, Text(31954, 5), Run(1595, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpDot: spirv_dot
    row(0x8095, Text(31968, 11), Run(1596, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpIAddCarry: spirv_i_add_carry
    row(0x8096, Text(31996, 12), Run(1597, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpISubBorrow: spirv_i_sub_borrow
    row(0x8097, Text(32026, 14), Run(1598, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpUMulExtended: spirv_u_mul_extended
    row(0x8098, Text(32060, 14), Run(1599, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpSMulExtended: spirv_s_mul_extended
    row(0x809a, Text(32094, 5), Run(1600, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpAny: spirv_any
    row(0x809b, Text(32108, 5), Run(1601, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpAll: spirv_all
    row(0x809c, Text(32122, 7), Run(1602, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpIsNan: spirv_is_nan
    row(0x809d, Text(32141, 7), Run(1603, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpIsInf: spirv_is_inf
    row(0x809e, Text(32160, 10), Run(1604, 1), Typed, Class::Pure, Run(0, 1), Run(14, 1)), // OpIsFinite: spirv_is_finite
    row(0x809f, Text(32185, 10), Run(1605, 1), Typed, Class::Pure, Run(0, 1), Run(14, 1)), // OpIsNormal: spirv_is_normal
    row(0x80a0, Text(32210, 12), Run(1606, 1), Typed, Class::Pure, Run(0, 1), Run(14, 1)), // OpSignBitSet: spirv_sign_bit_set
    row(0x80a1, Text(32240, 15), Run(1607, 1), Typed, Class::Pure, Run(1, 2), Run(14, 1)), // OpLessOrGreater: less_or_greater
    row(0x80a2, Text(32270, 9), Run(1608, 1), Typed, Class::Pure, Run(1, 2), Run(14, 1)), // OpOrdered: spirv_ordered
    row(0x80a3, Text(32292, 11), Run(1609, 1), Typed, Class::Pure, Run(1, 2), Run(14, 1)), // OpUnordered: spirv_unordered
    row(0x80a4, Text(32318, 14), Run(1610, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpLogicalEqual: spirv_logical_equal
    row(0x80a5, Text(32351, 17), Run(1611, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpLogicalNotEqual: spirv_logical_not_equal
    row(0x80a6, Text(32391, 11), Run(1612, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpLogicalOr: spirv_logical_or
    row(0x80a7, Text(32418, 12), Run(1613, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpLogicalAnd: spirv_logical_and
    row(0x80a8, Text(32447, 12), Run(1614, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpLogicalNot: spirv_logical_not
    row(0x80a9, Text(32476, 8), Run(1615, 1), Typed, Class::Pure, Run(8, 3), Run(0, 1)), // OpSelect: spirv_select
    row(0x80aa, Text(32496, 8), Run(1616, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpIEqual: spirv_i_equal
    row(0x80ab, Text(32517, 11), Run(1617, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpINotEqual: spirv_i_not_equal
    row(0x80ac, Text(32545, 14), Run(1618, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpUGreaterThan: spirv_u_greater_than
    row(0x80ad, Text(32579, 14), Run(1619, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpSGreaterThan: spirv_s_greater_than
    row(0x80ae, Text(32613, 19), Run(1620, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpUGreaterThanEqual: spirv_u_greater_than_equal
    row(0x80af, Text(32658, 19), Run(1621, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpSGreaterThanEqual: spirv_s_greater_than_equal
    row(0x80b0, Text(32703, 11), Run(1622, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpULessThan: spirv_u_less_than
    row(0x80b1, Text(32731, 11), Run(1623, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpSLessThan: spirv_s_less_than
    row(0x80b2, Text(32759, 16), Run(1624, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpULessThanEqual: spirv_u_less_than_equal
    row(0x80b3, Text(32798, 16), Run(1625, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpSLessThanEqual: spirv_s_less_than_equal
    row(0x80b4, Text(32837, 11), Run(1626, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFOrdEqual: spirv_f_ord_equal
    row(0x80b5, Text(32865, 13), Run(1627, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFUnordEqual: spirv_f_unord_equal
    row(0x80b6, Text(32897, 14), Run(1628, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFOrdNotEqual: spirv_f_ord_not_equal
    row(0x80b7, Text(32932, 16), Run(1629, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFUnordNotEqual: spirv_f_unord_not_equal
    row(0x80b8, Text(32971, 14), Run(1630, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFOrdLessThan: spirv_f_ord_less_than
    row(0x80b9, Text(33006, 16), Run(1631, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFUnordLessThan: spirv_f_unord_less_than
    row(0x80ba, Text(33045, 17), Run(1632, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFOrdGreaterThan: spirv_f_ord_greater_than
    row(0x80bb, Text(33086, 19), Run(1633, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFUnordGreaterThan: spirv_f_unord_greater_than
    row(0x80bc, Text(33131, 19), Run(1634, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFOrdLessThanEqual: spirv_f_ord_less_than_equal
    row(0x80bd, Text(33177, 21), Run(1635, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFUnordLessThanEqual: spirv_f_unord_less_than_equal
    row(0x80be, Text(33227, 22), Run(1636, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFOrdGreaterThanEqual: spirv_f_ord_greater_than_equal
    row(0x80bf, Text(33279, 24), Run(1637, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpFUnordGreaterThanEqual: spirv_f_unord_greater_than_equal
    row(0x80c2, Text(33335, 19), Run(1638, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpShiftRightLogical: spirv_shift_right_logical
    row(0x80c3, Text(33379, 22), Run(1639, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpShiftRightArithmetic: spirv_shift_right_arithmetic
    row(0x80c4, Text(33429, 18), Run(1640, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpShiftLeftLogical: spirv_shift_left_logical
    row(0x80c5, Text(33471, 11), Run(1641, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpBitwiseOr: spirv_bitwise_or
    row(0x80c6, Text(33498, 12), Run(1642, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpBitwiseXor: spirv_bitwise_xor
    row(0x80c7, Text(33527, 12), Run(1643, 1), Typed, Class::Pure, Run(1, 2), Run(0, 1)), // OpBitwiseAnd: spirv_bitwise_and
    row(0x80c8, Text(33556, 5), Run(1644, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpNot: spirv_not
    row(0x80c9, Text(33570, 16), Run(1645, 1), Typed, Class::Pure, Run(129, 4), Run(382, 1)), // OpBitFieldInsert: spirv_bit_field_insert
    row(0x80ca, Text(33608, 18), Run(1646, 1), Typed, Class::Pure, Run(8, 3), Run(382, 1)), // OpBitFieldSExtract: spirv_bit_field_s_extract
    row(0x80cb, Text(33651, 18), Run(1647, 1), Typed, Class::Pure, Run(8, 3), Run(382, 1)), // OpBitFieldUExtract: spirv_bit_field_u_extract
    row(0x80cc, Text(33694, 12), Run(1648, 1), Typed, Class::Pure, Run(0, 1), Run(382, 1)), // OpBitReverse: spirv_bit_reverse
    row(0x80cd, Text(33723, 10), Run(1649, 1), Typed, Class::Pure, Run(0, 1), Run(0, 1)), // OpBitCount: spirv_bit_count
    row(0x80cf, Text(33748, 6), Run(1650, 1), Typed, Class::Other, Run(0, 1), Run(1, 1)), // OpDPdx: spirv_d_pdx
    row(0x80d0, Text(33765, 6), Run(1651, 1), Typed, Class::Other, Run(0, 1), Run(1, 1)), // OpDPdy: spirv_d_pdy
    row(0x80d1, Text(33782, 8), Run(1652, 1), Typed, Class::Other, Run(0, 1), Run(1, 1)), // OpFwidth: spirv_fwidth
    row(0x80d2, Text(33802, 10), Run(1653, 1), Typed, Class::Other, Run(0, 1), Run(383, 1)), // OpDPdxFine: spirv_d_pdx_fine
    row(0x80d3, Text(33828, 10), Run(1654, 1), Typed, Class::Other, Run(0, 1), Run(383, 1)), // OpDPdyFine: spirv_d_pdy_fine
    row(0x80d4, Text(33854, 12), Run(1655, 1), Typed, Class::Other, Run(0, 1), Run(383, 1)), // OpFwidthFine: spirv_fwidth_fine
    row(0x80d5, Text(33883, 12), Run(1656, 1), Typed, Class::Other, Run(0, 1), Run(383, 1)), // OpDPdxCoarse: spirv_d_pdx_coarse
    row(0x80d6, Text(33913, 12), Run(1657, 1), Typed, Class::Other, Run(0, 1), Run(383, 1)), // OpDPdyCoarse: spirv_d_pdy_coarse
    row(0x80d7, Text(33943, 14), Run(1658, 1), Typed, Class::Other, Run(0, 1), Run(383, 1)), // OpFwidthCoarse: spirv_fwidth_coarse
    row(0x80da, Text(33976, 12), Run(1659, 1), Nothing, Class::Other, Run(0, 0), Run(21, 1)), // OpEmitVertex: emit_vertex
    row(0x80db, Text(33999, 14), Run(1660, 1), Nothing, Class::Other, Run(0, 0), Run(21, 1)), // OpEndPrimitive: end_primitive
    row(0x80dc, Text(34026, 18), Run(1661, 1), Nothing, Class::Other, Run(0, 1), Run(97, 1)), // OpEmitStreamVertex: emit_stream_vertex
    row(0x80dd, Text(34062, 20), Run(1662, 1), Nothing, Class::Other, Run(0, 1), Run(97, 1)), // OpEndStreamPrimitive: end_stream_primitive
    row(0x80e0, Text(34102, 16), Run(1663, 1), Nothing, Class::Other, Run(133, 3), Run(0, 1)), // OpControlBarrier: control_barrier
    row(0x80e1, Text(34133, 15), Run(1664, 1), Nothing, Class::Other, Run(136, 2), Run(0, 1)), // OpMemoryBarrier: memory_barrier
    row(0x80e3, Text(34162, 12), Run(1665, 1), Typed, Class::Atomic, Run(138, 3), Run(0, 1)), // OpAtomicLoad: atomic_load
    row(0x80e4, Text(34185, 13), Run(1666, 1), Nothing, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicStore: atomic_store
    row(0x80e5, Text(34210, 16), Run(1667, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicExchange: atomic_exchange
    row(0x80e6, Text(34241, 23), Run(1668, 1), Typed, Class::Atomic, Run(145, 6), Run(0, 1)), // OpAtomicCompareExchange: atomic_compare_exchange
    row(0x80e7, Text(34287, 27), Run(1669, 1), Typed, Class::Atomic, Run(145, 6), Run(14, 1)), // OpAtomicCompareExchangeWeak: atomic_compare_exchange_weak
    row(0x80e8, Text(34342, 18), Run(1670, 1), Typed, Class::Atomic, Run(138, 3), Run(0, 1)), // OpAtomicIIncrement: atomic_i_increment
    row(0x80e9, Text(34378, 18), Run(1671, 1), Typed, Class::Atomic, Run(138, 3), Run(0, 1)), // OpAtomicIDecrement: atomic_i_decrement
    row(0x80ea, Text(34414, 12), Run(1672, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicIAdd: atomic_i_add
    row(0x80eb, Text(34438, 12), Run(1673, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicISub: atomic_i_sub
    row(0x80ec, Text(34462, 12), Run(1674, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicSMin: atomic_s_min
    row(0x80ed, Text(34486, 12), Run(1675, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicUMin: atomic_u_min
    row(0x80ee, Text(34510, 12), Run(1676, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicSMax: atomic_s_max
    row(0x80ef, Text(34534, 12), Run(1677, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicUMax: atomic_u_max
    row(0x80f0, Text(34558, 11), Run(1678, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicAnd: atomic_and
    row(0x80f1, Text(34579, 10), Run(1679, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicOr: atomic_or
    row(0x80f2, Text(34598, 11), Run(1680, 1), Typed, Class::Atomic, Run(141, 4), Run(0, 1)), // OpAtomicXor: atomic_xor
    row(0x80f5, Text(34619, 5), Run(1681, 1), Typed, Class::Other, Run(74, 1), Run(0, 1)), // OpPhi: spirv_phi
    row(0x80f6, Text(34633, 11), Run(1682, 1), Nothing, Class::Other, Run(151, 3), Run(0, 1)), // OpLoopMerge: spirv_loop_merge
    row(0x80f7, Text(34660, 16), Run(1683, 1), Nothing, Class::Other, Run(154, 2), Run(0, 1)), // OpSelectionMerge: spirv_selection_merge
    row(0x80f8, Text(34697, 7), Run(1684, 1), Untyped, Class::Other, Run(0, 0), Run(0, 1)), // OpLabel: spirv_label
    row(0x80f9, Text(34715, 8), Run(1685, 1), Nothing, Class::Other, Run(0, 1), Run(0, 1)), // OpBranch: spirv_branch
    row(0x80fa, Text(34735, 19), Run(1686, 1), Nothing, Class::Other, Run(156, 4), Run(0, 1)), // OpBranchConditional: spirv_branch_conditional
    row(0x80fb, Text(34778, 8), Run(1687, 1), Nothing, Class::Other, Run(102, 3), Run(0, 1)), // OpSwitch: spirv_switch
    row(0x80fc, Text(34798, 6), Run(1688, 1), Nothing, Class::Other, Run(0, 0), Run(1, 1)), // OpKill: spirv_kill
    row(0x80fd, Text(34814, 8), Run(1689, 1), Nothing, Class::Other, Run(0, 0), Run(0, 1)), // OpReturn: spirv_return
    row(0x80fe, Text(34834, 13), Run(1690, 1), Nothing, Class::Other, Run(0, 1), Run(0, 1)), // OpReturnValue: spirv_return_value
    row(0x80ff, Text(34865, 13), Run(1691, 1), Nothing, Class::Other, Run(0, 0), Run(0, 1)), // OpUnreachable: spirv_unreachable
    row(0x8100, Text(34895, 15), Run(1692, 1), Nothing, Class::Other, Run(64, 2), Run(14, 1)), // OpLifetimeStart: lifetime_start
    row(0x8101, Text(34924, 14), Run(1693, 1), Nothing, Class::Other, Run(64, 2), Run(14, 1)), // OpLifetimeStop: lifetime_stop
    row(0x8103, Text(34951, 16), Run(1694, 1), Typed, Class::Other, Run(160, 6), Run(14, 1)), // OpGroupAsyncCopy: group_async_copy
    row(0x8104, Text(34983, 17), Run(1695, 1), Nothing, Class::Other, Run(166, 3), Run(14, 1)), // OpGroupWaitEvents: group_wait_events
    row(0x8105, Text(35017, 10), Run(1696, 1), Typed, Class::Other, Run(169, 2), Run(384, 1)), // OpGroupAll: group_all
    row(0x8106, Text(35036, 10), Run(1697, 1), Typed, Class::Other, Run(169, 2), Run(384, 1)), // OpGroupAny: group_any
    row(0x8107, Text(35055, 16), Run(1698, 1), Typed, Class::Other, Run(166, 3), Run(384, 1)), // OpGroupBroadcast: group_broadcast
    row(0x8108, Text(35086, 11), Run(1699, 1), Typed, Class::Other, Run(171, 3), Run(384, 1)), // OpGroupIAdd: group_i_add
    row(0x8109, Text(35108, 11), Run(1700, 1), Typed, Class::Other, Run(171, 3), Run(384, 1)), // OpGroupFAdd: group_f_add
    row(0x810a, Text(35130, 11), Run(1701, 1), Typed, Class::Other, Run(171, 3), Run(384, 1)), // OpGroupFMin: group_f_min
    row(0x810b, Text(35152, 11), Run(1702, 1), Typed, Class::Other, Run(171, 3), Run(384, 1)), // OpGroupUMin: group_u_min
    row(0x810c, Text(35174, 11), Run(1703, 1), Typed, Class::Other, Run(171, 3), Run(384, 1)), // OpGroupSMin: group_s_min
    row(0x810d, Text(35196, 11), Run(1704, 1), Typed, Class::Other, Run(171, 3), Run(384, 1)), // OpGroupFMax: group_f_max
    row(0x810e, Text(35218, 11), Run(1705, 1), Typed, Class::Other, Run(171, 3), Run(384, 1)), // OpGroupUMax: group_u_max
    row(0x810f, Text(35240, 11), Run(1706, 1), Typed, Class::Other, Run(171, 3), Run(384, 1)), // OpGroupSMax: group_s_max
    row(0x8112, Text(35262, 10), Run(1707, 1), Typed, Class::Other, Run(129, 4), Run(375, 1)), // OpReadPipe: read_pipe
    row(0x8113, Text(35281, 11), Run(1708, 1), Typed, Class::Other, Run(129, 4), Run(375, 1)), // OpWritePipe: write_pipe
    row(0x8114, Text(35302, 18), Run(1709, 1), Typed, Class::Other, Run(174, 6), Run(375, 1)), // OpReservedReadPipe: reserved_read_pipe
    row(0x8115, Text(35338, 19), Run(1710, 1), Typed, Class::Other, Run(174, 6), Run(375, 1)), // OpReservedWritePipe: reserved_write_pipe
    row(0x8116, Text(35376, 24), Run(1711, 1), Typed, Class::Other, Run(129, 4), Run(375, 1)), // OpReserveReadPipePackets: reserve_read_pipe_packets
    row(0x8117, Text(35425, 25), Run(1712, 1), Typed, Class::Other, Run(129, 4), Run(375, 1)), // OpReserveWritePipePackets: reserve_write_pipe_packets
    row(0x8118, Text(35476, 16), Run(1713, 1), Nothing, Class::Other, Run(129, 4), Run(375, 1)), // OpCommitReadPipe: commit_read_pipe
    row(0x8119, Text(35508, 17), Run(1714, 1), Nothing, Class::Other, Run(129, 4), Run(375, 1)), // OpCommitWritePipe: commit_write_pipe
    row(0x811a, Text(35542, 18), Run(1715, 1), Typed, Class::Other, Run(0, 1), Run(375, 1)), // OpIsValidReserveId: is_valid_reserve_id
    row(0x811b, Text(35579, 19), Run(1716, 1), Typed, Class::Other, Run(8, 3), Run(375, 1)), // OpGetNumPipePackets: get_num_pipe_packets
    row(0x811c, Text(35618, 19), Run(1717, 1), Typed, Class::Other, Run(8, 3), Run(375, 1)), // OpGetMaxPipePackets: get_max_pipe_packets
    row(0x811d, Text(35657, 29), Run(1718, 1), Typed, Class::Other, Run(180, 5), Run(375, 1)), // OpGroupReserveReadPipePackets: group_reserve_read_pipe_packets
    row(0x811e, Text(35717, 30), Run(1719, 1), Typed, Class::Other, Run(180, 5), Run(375, 1)), // OpGroupReserveWritePipePackets: group_reserve_write_pipe_packets
    row(0x811f, Text(35779, 21), Run(1720, 1), Nothing, Class::Other, Run(180, 5), Run(375, 1)), // OpGroupCommitReadPipe: group_commit_read_pipe
    row(0x8120, Text(35822, 22), Run(1721, 1), Nothing, Class::Other, Run(180, 5), Run(375, 1)), // OpGroupCommitWritePipe: group_commit_write_pipe
    row(0x8123, Text(35867, 15), Run(1722, 1), Typed, Class::Other, Run(129, 4), Run(374, 1)), // OpEnqueueMarker: enqueue_marker
    row(0x8124, Text(35896, 15), Run(1723, 1), Typed, Class::Other, Run(185, 11), Run(374, 1)), // OpEnqueueKernel: enqueue_kernel
    row(0x8125, Text(35925, 31), Run(1724, 1), Typed, Class::Other, Run(196, 5), Run(374, 1)), // OpGetKernelNDrangeSubGroupCount: get_kernel_n_drange_sub_group_count
    row(0x8126, Text(35991, 33), Run(1725, 1), Typed, Class::Other, Run(196, 5), Run(374, 1)), // OpGetKernelNDrangeMaxSubGroupSize: get_kernel_n_drange_max_sub_group_size
    row(0x8127, Text(36062, 24), Run(1726, 1), Typed, Class::Other, Run(129, 4), Run(374, 1)), // OpGetKernelWorkGroupSize: get_kernel_work_group_size
    row(0x8128, Text(36112, 41), Run(1727, 1), Typed, Class::Other, Run(129, 4), Run(374, 1)), // OpGetKernelPreferredWorkGroupSizeMultiple: get_kernel_preferred_work_group_size_multiple
    row(0x8129, Text(36198, 13), Run(1728, 1), Nothing, Class::Other, Run(0, 1), Run(374, 1)), // OpRetainEvent: retain_event
    row(0x812a, Text(36223, 14), Run(1729, 1), Nothing, Class::Other, Run(0, 1), Run(374, 1)), // OpReleaseEvent: release_event
    row(0x812b, Text(36250, 17), Run(1730, 1), Typed, Class::Other, Run(0, 0), Run(374, 1)), // OpCreateUserEvent: create_user_event
    row(0x812c, Text(36284, 14), Run(1731, 1), Typed, Class::Other, Run(0, 1), Run(374, 1)), // OpIsValidEvent: is_valid_event
    row(0x812d, Text(36312, 20), Run(1732, 1), Nothing, Class::Other, Run(1, 2), Run(374, 1)), // OpSetUserEventStatus: set_user_event_status
    row(0x812e, Text(36353, 27), Run(1733, 1), Nothing, Class::Other, Run(8, 3), Run(374, 1)), // OpCaptureEventProfilingInfo: capture_event_profiling_info
    row(0x812f, Text(36408, 17), Run(1734, 1), Typed, Class::Other, Run(0, 0), Run(374, 1)), // OpGetDefaultQueue: get_default_queue
    row(0x8130, Text(36442, 14), Run(1735, 1), Typed, Class::Other, Run(8, 3), Run(374, 1)), // OpBuildNDRange: build_nd_range
    row(0x8131, Text(36470, 30), Run(1736, 1), Typed, Class::Other, Run(115, 3), Run(385, 1)), // OpImageSparseSampleImplicitLod: spirv_image_sparse_sample_implicit_lod
    row(0x8132, Text(36538, 30), Run(1737, 1), Typed, Class::Other, Run(118, 3), Run(385, 1)), // OpImageSparseSampleExplicitLod: spirv_image_sparse_sample_explicit_lod
    row(0x8133, Text(36606, 34), Run(1738, 1), Typed, Class::Other, Run(121, 4), Run(385, 1)), // OpImageSparseSampleDrefImplicitLod: spirv_image_sparse_sample_dref_implicit_lod
    row(0x8134, Text(36683, 34), Run(1739, 1), Typed, Class::Other, Run(125, 4), Run(385, 1)), // OpImageSparseSampleDrefExplicitLod: spirv_image_sparse_sample_dref_explicit_lod
    row(0x8135, Text(36760, 34), Run(1740, 1), Typed, Class::Other, Run(115, 3), Run(386, 1)), // OpImageSparseSampleProjImplicitLod: spirv_image_sparse_sample_proj_implicit_lod
    row(0x8136, Text(36837, 34), Run(1741, 1), Typed, Class::Other, Run(118, 3), Run(386, 1)), // OpImageSparseSampleProjExplicitLod: spirv_image_sparse_sample_proj_explicit_lod
    row(0x8137, Text(36914, 38), Run(1742, 1), Typed, Class::Other, Run(121, 4), Run(386, 1)), // OpImageSparseSampleProjDrefImplicitLod: spirv_image_sparse_sample_proj_dref_implicit_lod
    row(0x8138, Text(37000, 38), Run(1743, 1), Typed, Class::Other, Run(125, 4), Run(386, 1)), // OpImageSparseSampleProjDrefExplicitLod: spirv_image_sparse_sample_proj_dref_explicit_lod
    row(0x8139, Text(37086, 18), Run(1744, 1), Typed, Class::Other, Run(115, 3), Run(385, 1)), // OpImageSparseFetch: spirv_image_sparse_fetch
    row(0x813a, Text(37128, 19), Run(1745, 1), Typed, Class::Other, Run(121, 4), Run(385, 1)), // OpImageSparseGather: spirv_image_sparse_gather
    row(0x813b, Text(37172, 23), Run(1746, 1), Typed, Class::Other, Run(121, 4), Run(385, 1)), // OpImageSparseDrefGather: spirv_image_sparse_dref_gather
    row(0x813c, Text(37225, 27), Run(1747, 1), Typed, Class::Other, Run(0, 1), Run(385, 1)), // OpImageSparseTexelsResident: image_sparse_texels_resident
    row(0x813d, Text(37280, 8), Run(1748, 1), Nothing, Class::Other, Run(0, 0), Run(0, 1)), // OpNoLine: spirv_no_line
    row(0x813e, Text(37301, 22), Run(1749, 1), Typed, Class::Atomic, Run(138, 3), Run(14, 1)), // OpAtomicFlagTestAndSet: atomic_flag_test_and_set
    row(0x813f, Text(37347, 17), Run(1750, 1), Nothing, Class::Atomic, Run(138, 3), Run(14, 1)), // OpAtomicFlagClear: atomic_flag_clear
    row(0x8140, Text(37381, 17), Run(1751, 1), Typed, Class::Other, Run(115, 3), Run(385, 1)), // OpImageSparseRead: spirv_image_sparse_read
    row(0x8141, Text(37421, 8), Run(1752, 1), Typed, Class::Other, Run(0, 1), Run(99, 1)), // OpSizeOf: size_of
    row(0x8142, Text(37436, 17), Run(1753, 1), Untyped, Class::Type, Run(0, 0), Run(387, 1)), // OpTypePipeStorage: type_pipe_storage
    row(0x8143, Text(37470, 21), Run(1754, 1), Typed, Class::Constant, Run(5, 3), Run(387, 1)), // OpConstantPipeStorage: constant_pipe_storage
    row(0x8144, Text(37512, 27), Run(1755, 1), Typed, Class::Other, Run(0, 1), Run(387, 1)), // OpCreatePipeFromPipeStorage: create_pipe_from_pipe_storage
    row(0x8145, Text(37568, 36), Run(1756, 1), Typed, Class::Other, Run(196, 5), Run(32, 1)), // OpGetKernelLocalSizeForSubgroupCount: get_kernel_local_size_for_subgroup_count
    row(0x8146, Text(37644, 26), Run(1757, 1), Typed, Class::Other, Run(129, 4), Run(32, 1)), // OpGetKernelMaxNumSubgroups: get_kernel_max_num_subgroups
    row(0x8147, Text(37698, 18), Run(1758, 1), Untyped, Class::Type, Run(0, 0), Run(388, 1)), // OpTypeNamedBarrier: type_named_barrier
    row(0x8148, Text(37734, 24), Run(1759, 1), Typed, Class::Other, Run(0, 1), Run(388, 1)), // OpNamedBarrierInitialize: named_barrier_initialize
    row(0x8149, Text(37782, 20), Run(1760, 1), Nothing, Class::Other, Run(138, 3), Run(388, 1)), // OpMemoryNamedBarrier: memory_named_barrier
    row(0x814a, Text(37822, 17), Run(1761, 1), Nothing, Class::Other, Run(18, 1), Run(9, 1)), // OpModuleProcessed: spirv_module_processed
    row(0x814b, Text(37861, 17), Run(1762, 1), Nothing, Class::Other, Run(59, 2), Run(34, 1)), // OpExecutionModeId: spirv_execution_mode_id
    row(0x814c, Text(37901, 12), Run(1763, 1), Nothing, Class::Other, Run(105, 2), Run(389, 1)), // OpDecorateId: spirv_decorate_id
    row(0x814d, Text(37930, 22), Run(1764, 1), Typed, Class::Other, Run(3, 1), Run(180, 1)), // OpGroupNonUniformElect: group_non_uniform_elect
    row(0x814e, Text(37975, 20), Run(1765, 1), Typed, Class::Other, Run(169, 2), Run(390, 1)), // OpGroupNonUniformAll: group_non_uniform_all
    row(0x814f, Text(38016, 20), Run(1766, 1), Typed, Class::Other, Run(169, 2), Run(390, 1)), // OpGroupNonUniformAny: group_non_uniform_any
    row(0x8150, Text(38057, 25), Run(1767, 1), Typed, Class::Other, Run(169, 2), Run(390, 1)), // OpGroupNonUniformAllEqual: group_non_uniform_all_equal
    row(0x8151, Text(38109, 26), Run(1768, 1), Typed, Class::Other, Run(166, 3), Run(391, 1)), // OpGroupNonUniformBroadcast: group_non_uniform_broadcast
    row(0x8152, Text(38162, 31), Run(1769, 1), Typed, Class::Other, Run(169, 2), Run(391, 1)), // OpGroupNonUniformBroadcastFirst: group_non_uniform_broadcast_first
    row(0x8153, Text(38226, 23), Run(1770, 1), Typed, Class::Other, Run(169, 2), Run(391, 1)), // OpGroupNonUniformBallot: group_non_uniform_ballot
    row(0x8154, Text(38273, 30), Run(1771, 1), Typed, Class::Other, Run(169, 2), Run(391, 1)), // OpGroupNonUniformInverseBallot: group_non_uniform_inverse_ballot
    row(0x8155, Text(38335, 33), Run(1772, 1), Typed, Class::Other, Run(166, 3), Run(391, 1)), // OpGroupNonUniformBallotBitExtract: group_non_uniform_ballot_bit_extract
    row(0x8156, Text(38404, 31), Run(1773, 1), Typed, Class::Other, Run(171, 3), Run(391, 1)), // OpGroupNonUniformBallotBitCount: group_non_uniform_ballot_bit_count
    row(0x8157, Text(38469, 30), Run(1774, 1), Typed, Class::Other, Run(169, 2), Run(391, 1)), // OpGroupNonUniformBallotFindLSB: group_non_uniform_ballot_find_lsb
    row(0x8158, Text(38532, 30), Run(1775, 1), Typed, Class::Other, Run(169, 2), Run(391, 1)), // OpGroupNonUniformBallotFindMSB: group_non_uniform_ballot_find_msb
    row(0x8159, Text(38595, 24), Run(1776, 1), Typed, Class::Other, Run(166, 3), Run(392, 1)), // OpGroupNonUniformShuffle: group_non_uniform_shuffle
    row(0x815a, Text(38644, 27), Run(1777, 1), Typed, Class::Other, Run(166, 3), Run(392, 1)), // OpGroupNonUniformShuffleXor: group_non_uniform_shuffle_xor
    row(0x815b, Text(38700, 26), Run(1778, 1), Typed, Class::Other, Run(166, 3), Run(393, 1)), // OpGroupNonUniformShuffleUp: group_non_uniform_shuffle_up
    row(0x815c, Text(38754, 28), Run(1779, 1), Typed, Class::Other, Run(166, 3), Run(393, 1)), // OpGroupNonUniformShuffleDown: group_non_uniform_shuffle_down
    row(0x815d, Text(38812, 21), Run(1780, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformIAdd: group_non_uniform_i_add
    row(0x815e, Text(38856, 21), Run(1781, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformFAdd: group_non_uniform_f_add
    row(0x815f, Text(38900, 21), Run(1782, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformIMul: group_non_uniform_i_mul
    row(0x8160, Text(38944, 21), Run(1783, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformFMul: group_non_uniform_f_mul
    row(0x8161, Text(38988, 21), Run(1784, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformSMin: group_non_uniform_s_min
    row(0x8162, Text(39032, 21), Run(1785, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformUMin: group_non_uniform_u_min
    row(0x8163, Text(39076, 21), Run(1786, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformFMin: group_non_uniform_f_min
    row(0x8164, Text(39120, 21), Run(1787, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformSMax: group_non_uniform_s_max
    row(0x8165, Text(39164, 21), Run(1788, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformUMax: group_non_uniform_u_max
    row(0x8166, Text(39208, 21), Run(1789, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformFMax: group_non_uniform_f_max
    row(0x8167, Text(39252, 27), Run(1790, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformBitwiseAnd: group_non_uniform_bitwise_and
    row(0x8168, Text(39308, 26), Run(1791, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformBitwiseOr: group_non_uniform_bitwise_or
    row(0x8169, Text(39362, 27), Run(1792, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformBitwiseXor: group_non_uniform_bitwise_xor
    row(0x816a, Text(39418, 27), Run(1793, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformLogicalAnd: group_non_uniform_logical_and
    row(0x816b, Text(39474, 26), Run(1794, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformLogicalOr: group_non_uniform_logical_or
    row(0x816c, Text(39528, 27), Run(1795, 1), Typed, Class::Other, Run(201, 4), Run(394, 1)), // OpGroupNonUniformLogicalXor: group_non_uniform_logical_xor
    row(0x816d, Text(39584, 30), Run(1796, 1), Typed, Class::Other, Run(166, 3), Run(395, 1)), // OpGroupNonUniformQuadBroadcast: group_non_uniform_quad_broadcast
    row(0x816e, Text(39646, 25), Run(1797, 1), Typed, Class::Other, Run(166, 3), Run(395, 1)), // OpGroupNonUniformQuadSwap: group_non_uniform_quad_swap
    row(0x8190, Text(39698, 13), Run(1798, 1), Typed, Class::Pure, Run(0, 1), Run(5, 1)), // OpCopyLogical: spirv_copy_logical
    row(0x8191, Text(39729, 10), Run(1799, 1), Typed, Class::Other, Run(1, 2), Run(5, 1)), // OpPtrEqual: ptr_equal
    row(0x8192, Text(39748, 13), Run(1800, 1), Typed, Class::Other, Run(1, 2), Run(5, 1)), // OpPtrNotEqual: ptr_not_equal
    row(0x8193, Text(39774, 9), Run(1801, 1), Typed, Class::Other, Run(1, 2), Run(396, 1)), // OpPtrDiff: ptr_diff
    row(0x9040, Text(39791, 24), Run(1802, 1), Typed, Class::Other, Run(205, 2), Run(36, 1)), // OpColorAttachmentReadEXT: color_attachment_read_ext
    row(0x9041, Text(39840, 24), Run(1803, 1), Typed, Class::Other, Run(207, 1), Run(37, 1)), // OpDepthAttachmentReadEXT: depth_attachment_read_ext
    row(0x9042, Text(39889, 26), Run(1804, 1), Typed, Class::Other, Run(207, 1), Run(38, 1)), // OpStencilAttachmentReadEXT: stencil_attachment_read_ext
    row(0x9043, Text(39942, 15), Run(1805, 1), Untyped, Class::Type, Run(208, 3), Run(373, 1)), // OpTypeTensorARM: type_tensor_arm
    row(0x9044, Text(39972, 15), Run(1806, 1), Typed, Class::Other, Run(211, 3), Run(373, 1)), // OpTensorReadARM: tensor_read_arm
    row(0x9045, Text(40002, 16), Run(1807, 1), Nothing, Class::Other, Run(214, 4), Run(373, 1)), // OpTensorWriteARM: tensor_write_arm
    row(0x9046, Text(40034, 20), Run(1808, 1), Typed, Class::Other, Run(1, 2), Run(373, 1)), // OpTensorQuerySizeARM: tensor_query_size_arm
    row(0x9055, Text(40075, 18), Run(1809, 1), Typed, Class::Graph, Run(4, 1), Run(397, 1)), // OpGraphConstantARM: graph_constant_arm
    row(0x9056, Text(40111, 20), Run(1810, 1), Nothing, Class::Graph, Run(218, 3), Run(397, 1)), // OpGraphEntryPointARM: graph_entry_point_arm
    row(0x9057, Text(40152, 10), Run(1811, 1), Typed, Class::Graph, Run(0, 0), Run(397, 1)), // OpGraphARM: graph_arm
    row(0x9058, Text(40171, 15), Run(1812, 1), Typed, Class::Graph, Run(77, 2), Run(397, 1)), // OpGraphInputARM: graph_input_arm
    row(0x9059, Text(40201, 19), Run(1813, 1), Nothing, Class::Graph, Run(102, 3), Run(397, 1)), // OpGraphSetOutputARM: graph_set_output_arm
    row(0x905a, Text(40240, 13), Run(1814, 1), Nothing, Class::Graph, Run(0, 0), Run(397, 1)), // OpGraphEndARM: graph_end_arm
    row(0x905e, Text(40266, 14), Run(1815, 1), Untyped, Class::Type, Run(221, 2), Run(397, 1)), // OpTypeGraphARM: type_graph_arm
    row(0x9063, Text(40294, 19), Run(1816, 1), Typed, Class::Pure, Run(1, 2), Run(398, 1)), // OpBitcastExtractEXT: bitcast_extract_ext
    row(0x9140, Text(40360, 21), Run(1818, 1), Nothing, Class::Other, Run(0, 0), Run(399, 1)), // OpTerminateInvocation: spirv_terminate_invocation
    row(0x9141, Text(40407, 23), Run(1819, 1), Untyped, Class::Type, Run(223, 1), Run(400, 1)), // OpTypeUntypedPointerKHR: spirv_type_untyped_pointer_khr
    row(0x9142, Text(40460, 20), Run(1820, 1), Typed, Class::Other, Run(224, 3), Run(400, 1)), // OpUntypedVariableKHR: spirv_untyped_variable_khr
    row(0x9143, Text(40506, 23), Run(1821, 1), Typed, Class::Other, Run(102, 3), Run(400, 1)), // OpUntypedAccessChainKHR: untyped_access_chain_khr
    row(0x9144, Text(40553, 31), Run(1822, 1), Typed, Class::Other, Run(102, 3), Run(400, 1)), // OpUntypedInBoundsAccessChainKHR: untyped_in_bounds_access_chain_khr
    row(0x9145, Text(40618, 19), Run(1823, 1), Typed, Class::Other, Run(0, 1), Run(401, 1)), // OpSubgroupBallotKHR: subgroup_ballot_khr
    row(0x9146, Text(40656, 28), Run(1824, 1), Typed, Class::Other, Run(0, 1), Run(401, 1)), // OpSubgroupFirstInvocationKHR: subgroup_first_invocation_khr
    row(0x9147, Text(40713, 26), Run(1825, 1), Typed, Class::Other, Run(227, 4), Run(400, 1)), // OpUntypedPtrAccessChainKHR: untyped_ptr_access_chain_khr
    row(0x9148, Text(40767, 34), Run(1826, 1), Typed, Class::Other, Run(227, 4), Run(400, 1)), // OpUntypedInBoundsPtrAccessChainKHR: untyped_in_bounds_ptr_access_chain_khr
    row(0x9149, Text(40839, 23), Run(1827, 1), Typed, Class::Other, Run(231, 3), Run(400, 1)), // OpUntypedArrayLengthKHR: untyped_array_length_khr
    row(0x914a, Text(40886, 20), Run(1828, 1), Nothing, Class::Other, Run(234, 5), Run(400, 1)), // OpUntypedPrefetchKHR: untyped_prefetch_khr
    row(0x914b, Text(40926, 8), Run(1829, 1), Typed, Class::Pure, Run(8, 3), Run(402, 1)), // OpFmaKHR: fma_khr
    row(0x914c, Text(40941, 16), Run(1830, 1), Typed, Class::Other, Run(0, 1), Run(403, 1)), // OpSubgroupAllKHR: subgroup_all_khr
    row(0x914d, Text(40973, 16), Run(1831, 1), Typed, Class::Other, Run(0, 1), Run(403, 1)), // OpSubgroupAnyKHR: subgroup_any_khr
    row(0x914e, Text(41005, 21), Run(1832, 1), Typed, Class::Other, Run(0, 1), Run(403, 1)), // OpSubgroupAllEqualKHR: subgroup_all_equal_khr
    row(0x914f, Text(41048, 26), Run(1833, 1), Typed, Class::Other, Run(239, 4), Run(404, 1)), // OpGroupNonUniformRotateKHR: group_non_uniform_rotate_khr
    row(0x9150, Text(41102, 27), Run(1834, 1), Typed, Class::Other, Run(1, 2), Run(401, 1)), // OpSubgroupReadInvocationKHR: subgroup_read_invocation_khr
    row(0x9151, Text(41193, 27), Run(1836, 1), Typed, Class::Other, Run(50, 3), Run(405, 1)), // OpExtInstWithForwardRefsKHR: spirv_ext_inst_with_forward_refs_khr
    row(0x9152, Text(41256, 26), Run(1837, 1), Typed, Class::Other, Run(243, 9), Run(400, 1)), // OpUntypedGroupAsyncCopyKHR: untyped_group_async_copy_khr
    row(0x915d, Text(41310, 13), Run(1838, 1), Nothing, Class::Other, Run(252, 11), Run(162, 1)), // OpTraceRayKHR: trace_ray_khr
    row(0x915e, Text(41336, 20), Run(1839, 1), Nothing, Class::Other, Run(1, 2), Run(162, 1)), // OpExecuteCallableKHR: execute_callable_khr
    row(0x915f, Text(41376, 36), Run(1842, 1), Typed, Class::Other, Run(0, 1), Run(406, 1)), // OpConvertUToAccelerationStructureKHR: convert_u_to_acceleration_structure_khr
    row(0x9160, Text(41451, 23), Run(1843, 1), Nothing, Class::Other, Run(0, 0), Run(162, 1)), // OpIgnoreIntersectionKHR: spirv_ignore_intersection_khr
    row(0x9161, Text(41503, 17), Run(1844, 1), Nothing, Class::Other, Run(0, 0), Run(162, 1)), // OpTerminateRayKHR: spirv_terminate_ray_khr
    row(0x9162, Text(41543, 6), Run(1845, 2), Typed, Class::Pure, Run(263, 3), Run(407, 1)), // OpSDot: s_dot s_dot_khr
    row(0x9163, Text(41563, 6), Run(1847, 2), Typed, Class::Pure, Run(263, 3), Run(407, 1)), // OpUDot: u_dot u_dot_khr
    row(0x9164, Text(41583, 7), Run(1849, 2), Typed, Class::Pure, Run(263, 3), Run(407, 1)), // OpSUDot: su_dot su_dot_khr
    row(0x9165, Text(41606, 12), Run(1851, 2), Typed, Class::Pure, Run(266, 4), Run(407, 1)), // OpSDotAccSat: s_dot_acc_sat s_dot_acc_sat_khr
    row(0x9166, Text(41648, 12), Run(1853, 2), Typed, Class::Pure, Run(266, 4), Run(407, 1)), // OpUDotAccSat: u_dot_acc_sat u_dot_acc_sat_khr
    row(0x9167, Text(41690, 13), Run(1855, 2), Typed, Class::Pure, Run(266, 4), Run(407, 1)), // OpSUDotAccSat: su_dot_acc_sat su_dot_acc_sat_khr
    row(0x9168, Text(41735, 26), Run(1857, 1), Untyped, Class::Type, Run(270, 5), Run(408, 1)), // OpTypeCooperativeMatrixKHR: type_cooperative_matrix_khr
    row(0x9169, Text(41788, 26), Run(1858, 1), Typed, Class::Other, Run(275, 4), Run(408, 1)), // OpCooperativeMatrixLoadKHR: cooperative_matrix_load_khr
    row(0x916a, Text(41841, 27), Run(1859, 1), Nothing, Class::Other, Run(279, 5), Run(408, 1)), // OpCooperativeMatrixStoreKHR: cooperative_matrix_store_khr
    row(0x916b, Text(41896, 28), Run(1860, 1), Typed, Class::Pure, Run(284, 4), Run(408, 1)), // OpCooperativeMatrixMulAddKHR: cooperative_matrix_mul_add_khr
    row(0x916c, Text(41954, 28), Run(1861, 1), Typed, Class::Other, Run(0, 1), Run(408, 1)), // OpCooperativeMatrixLengthKHR: cooperative_matrix_length_khr
    row(0x916d, Text(42011, 31), Run(1862, 1), Typed, Class::Constant, Run(0, 1), Run(409, 1)), // OpConstantCompositeReplicateEXT: constant_composite_replicate_ext
    row(0x916e, Text(42074, 35), Run(1863, 1), Typed, Class::SpecConstant, Run(0, 1), Run(409, 1)), // OpSpecConstantCompositeReplicateEXT: spec_constant_composite_replicate_ext
    row(0x916f, Text(42146, 32), Run(1864, 1), Typed, Class::Pure, Run(0, 1), Run(409, 1)), // OpCompositeConstructReplicateEXT: composite_construct_replicate_ext
    row(0x9178, Text(42211, 17), Run(1865, 1), Untyped, Class::Type, Run(0, 0), Run(410, 1)), // OpTypeRayQueryKHR: type_ray_query_khr
    row(0x9179, Text(42246, 23), Run(1866, 1), Nothing, Class::Other, Run(288, 8), Run(410, 1)), // OpRayQueryInitializeKHR: ray_query_initialize_khr
    row(0x917a, Text(42293, 22), Run(1867, 1), Nothing, Class::Other, Run(0, 1), Run(410, 1)), // OpRayQueryTerminateKHR: ray_query_terminate_khr
    row(0x917b, Text(42338, 33), Run(1868, 1), Nothing, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGenerateIntersectionKHR: ray_query_generate_intersection_khr
    row(0x917c, Text(42406, 32), Run(1869, 1), Nothing, Class::Other, Run(0, 1), Run(410, 1)), // OpRayQueryConfirmIntersectionKHR: ray_query_confirm_intersection_khr
    row(0x917d, Text(42472, 20), Run(1870, 1), Typed, Class::Other, Run(0, 1), Run(410, 1)), // OpRayQueryProceedKHR: ray_query_proceed_khr
    row(0x917f, Text(42513, 32), Run(1871, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionTypeKHR: ray_query_get_intersection_type_khr
    row(0x9180, Text(42580, 25), Run(1872, 1), Typed, Class::Other, Run(8, 3), Run(411, 1)), // OpImageSampleWeightedQCOM: image_sample_weighted_qcom
    row(0x9181, Text(42631, 20), Run(1873, 1), Typed, Class::Other, Run(8, 3), Run(412, 1)), // OpImageBoxFilterQCOM: image_box_filter_qcom
    row(0x9182, Text(42672, 24), Run(1874, 1), Typed, Class::Other, Run(196, 5), Run(413, 1)), // OpImageBlockMatchSSDQCOM: image_block_match_ssdqcom
    row(0x9183, Text(42721, 24), Run(1875, 1), Typed, Class::Other, Run(196, 5), Run(413, 1)), // OpImageBlockMatchSADQCOM: image_block_match_sadqcom
    row(0x9191, Text(42770, 18), Run(1876, 1), Typed, Class::Pure, Run(0, 1), Run(414, 1)), // OpBitCastArrayQCOM: bit_cast_array_qcom
    row(0x9194, Text(42807, 30), Run(1877, 1), Typed, Class::Other, Run(196, 5), Run(415, 1)), // OpImageBlockMatchWindowSSDQCOM: image_block_match_window_ssdqcom
    row(0x9195, Text(42869, 30), Run(1878, 1), Typed, Class::Other, Run(196, 5), Run(415, 1)), // OpImageBlockMatchWindowSADQCOM: image_block_match_window_sadqcom
    row(0x9196, Text(42931, 30), Run(1879, 1), Typed, Class::Other, Run(196, 5), Run(415, 1)), // OpImageBlockMatchGatherSSDQCOM: image_block_match_gather_ssdqcom
    row(0x9197, Text(42993, 30), Run(1880, 1), Typed, Class::Other, Run(196, 5), Run(415, 1)), // OpImageBlockMatchGatherSADQCOM: image_block_match_gather_sadqcom
    row(0x9199, Text(43055, 20), Run(1881, 1), Typed, Class::Pure, Run(8, 3), Run(416, 1)), // OpBFloat16MulAddQCOM: b_float16_mul_add_qcom
    row(0x91bc, Text(43097, 31), Run(1882, 1), Typed, Class::Pure, Run(0, 1), Run(414, 1)), // OpCompositeConstructCoopMatQCOM: composite_construct_coop_mat_qcom
    row(0x91bd, Text(43161, 29), Run(1883, 1), Typed, Class::Pure, Run(0, 1), Run(414, 1)), // OpCompositeExtractCoopMatQCOM: composite_extract_coop_mat_qcom
    row(0x91be, Text(43221, 21), Run(1884, 1), Typed, Class::Pure, Run(1, 2), Run(414, 1)), // OpExtractSubArrayQCOM: extract_sub_array_qcom
    row(0x91c1, Text(43264, 17), Run(1885, 1), Typed, Class::Other, Run(296, 5), Run(417, 1)), // OpImageGatherQCOM: image_gather_qcom
    row(0x9388, Text(43298, 24), Run(1886, 1), Typed, Class::Other, Run(171, 3), Run(418, 1)), // OpGroupIAddNonUniformAMD: group_i_add_non_uniform_amd
    row(0x9389, Text(43349, 24), Run(1887, 1), Typed, Class::Other, Run(171, 3), Run(418, 1)), // OpGroupFAddNonUniformAMD: group_f_add_non_uniform_amd
    row(0x938a, Text(43400, 24), Run(1888, 1), Typed, Class::Other, Run(171, 3), Run(418, 1)), // OpGroupFMinNonUniformAMD: group_f_min_non_uniform_amd
    row(0x938b, Text(43451, 24), Run(1889, 1), Typed, Class::Other, Run(171, 3), Run(418, 1)), // OpGroupUMinNonUniformAMD: group_u_min_non_uniform_amd
    row(0x938c, Text(43502, 24), Run(1890, 1), Typed, Class::Other, Run(171, 3), Run(418, 1)), // OpGroupSMinNonUniformAMD: group_s_min_non_uniform_amd
    row(0x938d, Text(43553, 24), Run(1891, 1), Typed, Class::Other, Run(171, 3), Run(418, 1)), // OpGroupFMaxNonUniformAMD: group_f_max_non_uniform_amd
    row(0x938e, Text(43604, 24), Run(1892, 1), Typed, Class::Other, Run(171, 3), Run(418, 1)), // OpGroupUMaxNonUniformAMD: group_u_max_non_uniform_amd
    row(0x938f, Text(43655, 24), Run(1893, 1), Typed, Class::Other, Run(171, 3), Run(418, 1)), // OpGroupSMaxNonUniformAMD: group_s_max_non_uniform_amd
    row(0x9393, Text(43706, 22), Run(1894, 1), Typed, Class::Other, Run(1, 2), Run(419, 1)), // OpFragmentMaskFetchAMD: fragment_mask_fetch_amd
    row(0x9394, Text(43751, 18), Run(1895, 1), Typed, Class::Other, Run(8, 3), Run(419, 1)), // OpFragmentFetchAMD: fragment_fetch_amd
    row(0x93c0, Text(43787, 14), Run(1896, 1), Typed, Class::Other, Run(3, 1), Run(420, 1)), // OpReadClockKHR: read_clock_khr
    row(0x93d2, Text(43815, 26), Run(1897, 1), Typed, Class::Other, Run(166, 3), Run(50, 1)), // OpAllocateNodePayloadsAMDX: allocate_node_payloads_amdx
    row(0x93d3, Text(43868, 25), Run(1898, 1), Nothing, Class::Other, Run(0, 1), Run(50, 1)), // OpEnqueueNodePayloadsAMDX: enqueue_node_payloads_amdx
    row(0x93d4, Text(43919, 26), Run(1899, 1), Untyped, Class::Type, Run(0, 1), Run(50, 1)), // OpTypeNodePayloadArrayAMDX: type_node_payload_array_amdx
    row(0x93d6, Text(43973, 30), Run(1900, 1), Typed, Class::Other, Run(0, 1), Run(50, 1)), // OpFinishWritingNodePayloadAMDX: finish_writing_node_payload_amdx
    row(0x93e2, Text(44035, 28), Run(1901, 1), Typed, Class::Other, Run(0, 1), Run(50, 1)), // OpNodePayloadArrayLengthAMDX: node_payload_array_length_amdx
    row(0x93ed, Text(44093, 24), Run(1902, 1), Typed, Class::Other, Run(1, 2), Run(50, 1)), // OpIsNodePayloadValidAMDX: is_node_payload_valid_amdx
    row(0x93ef, Text(44143, 20), Run(1903, 1), Untyped, Class::Other, Run(18, 1), Run(50, 1)), // OpConstantStringAMDX: constant_string_amdx
    row(0x93f0, Text(44183, 24), Run(1904, 1), Untyped, Class::Other, Run(18, 1), Run(50, 1)), // OpSpecConstantStringAMDX: spec_constant_string_amdx
    row(0x93f6, Text(44232, 27), Run(1905, 1), Typed, Class::Other, Run(0, 1), Run(52, 1)), // OpGroupNonUniformQuadAllKHR: group_non_uniform_quad_all_khr
    row(0x93f7, Text(44289, 27), Run(1906, 1), Typed, Class::Other, Run(0, 1), Run(52, 1)), // OpGroupNonUniformQuadAnyKHR: group_non_uniform_quad_any_khr
    row(0x93fb, Text(44346, 15), Run(1907, 1), Untyped, Class::Type, Run(223, 1), Run(106, 1)), // OpTypeBufferEXT: type_buffer_ext
    row(0x93ff, Text(44376, 18), Run(1908, 1), Typed, Class::Other, Run(0, 1), Run(106, 1)), // OpBufferPointerEXT: buffer_pointer_ext
    row(0x9401, Text(44412, 10), Run(1909, 1), Nothing, Class::Other, Run(1, 2), Run(421, 1)), // OpAbortKHR: spirv_abort_khr
    row(0x9406, Text(44437, 29), Run(1910, 1), Typed, Class::Other, Run(129, 4), Run(106, 1)), // OpUntypedImageTexelPointerEXT: untyped_image_texel_pointer_ext
    row(0x9407, Text(44497, 21), Run(1911, 1), Nothing, Class::Other, Run(107, 3), Run(106, 1)), // OpMemberDecorateIdEXT: spirv_member_decorate_id_ext
    row(0x9409, Text(44546, 19), Run(1912, 1), Typed, Class::Constant, Run(0, 1), Run(106, 1)), // OpConstantSizeOfEXT: constant_size_of_ext
    row(0x941b, Text(44585, 17), Run(1913, 1), Typed, Class::Constant, Run(25, 1), Run(107, 1)), // OpConstantDataKHR: constant_data_khr
    row(0x941c, Text(44619, 21), Run(1914, 1), Typed, Class::SpecConstant, Run(25, 1), Run(107, 1)), // OpSpecConstantDataKHR: spec_constant_data_khr
    row(0x9426, Text(44662, 11), Run(1915, 1), Typed, Class::Other, Run(0, 0), Run(53, 1)), // OpPoisonKHR: poison_khr
    row(0x9427, Text(44683, 11), Run(1916, 1), Typed, Class::Other, Run(0, 1), Run(53, 1)), // OpFreezeKHR: freeze_khr
    row(0x9481, Text(44704, 28), Run(1917, 1), Nothing, Class::Other, Run(301, 14), Run(422, 1)), // OpHitObjectRecordHitMotionNV: hit_object_record_hit_motion_nv
    row(0x9482, Text(44763, 37), Run(1918, 1), Nothing, Class::Other, Run(315, 13), Run(422, 1)), // OpHitObjectRecordHitWithIndexMotionNV: hit_object_record_hit_with_index_motion_nv
    row(0x9483, Text(44842, 29), Run(1919, 1), Nothing, Class::Other, Run(328, 7), Run(422, 1)), // OpHitObjectRecordMissMotionNV: hit_object_record_miss_motion_nv
    row(0x9484, Text(44903, 29), Run(1920, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetWorldToObjectNV: hit_object_get_world_to_object_nv
    row(0x9485, Text(44965, 29), Run(1921, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetObjectToWorldNV: hit_object_get_object_to_world_nv
    row(0x9486, Text(45027, 34), Run(1922, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetObjectRayDirectionNV: hit_object_get_object_ray_direction_nv
    row(0x9487, Text(45099, 31), Run(1923, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetObjectRayOriginNV: hit_object_get_object_ray_origin_nv
    row(0x9488, Text(45165, 27), Run(1924, 1), Nothing, Class::Other, Run(315, 13), Run(422, 1)), // OpHitObjectTraceRayMotionNV: hit_object_trace_ray_motion_nv
    row(0x9489, Text(45222, 40), Run(1925, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetShaderRecordBufferHandleNV: hit_object_get_shader_record_buffer_handle_nv
    row(0x948a, Text(45307, 45), Run(1926, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetShaderBindingTableRecordIndexNV: hit_object_get_shader_binding_table_record_index_nv
    row(0x948b, Text(45403, 24), Run(1927, 1), Nothing, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectRecordEmptyNV: hit_object_record_empty_nv
    row(0x948c, Text(45453, 21), Run(1928, 1), Nothing, Class::Other, Run(335, 12), Run(74, 1)), // OpHitObjectTraceRayNV: hit_object_trace_ray_nv
    row(0x948d, Text(45497, 22), Run(1929, 1), Nothing, Class::Other, Run(315, 13), Run(74, 1)), // OpHitObjectRecordHitNV: hit_object_record_hit_nv
    row(0x948e, Text(45543, 31), Run(1930, 1), Nothing, Class::Other, Run(335, 12), Run(74, 1)), // OpHitObjectRecordHitWithIndexNV: hit_object_record_hit_with_index_nv
    row(0x948f, Text(45609, 23), Run(1931, 1), Nothing, Class::Other, Run(174, 6), Run(74, 1)), // OpHitObjectRecordMissNV: hit_object_record_miss_nv
    row(0x9490, Text(45657, 26), Run(1932, 1), Nothing, Class::Other, Run(1, 2), Run(74, 1)), // OpHitObjectExecuteShaderNV: hit_object_execute_shader_nv
    row(0x9491, Text(45711, 27), Run(1933, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetCurrentTimeNV: hit_object_get_current_time_nv
    row(0x9492, Text(45768, 26), Run(1934, 1), Nothing, Class::Other, Run(1, 2), Run(74, 1)), // OpHitObjectGetAttributesNV: hit_object_get_attributes_nv
    row(0x9493, Text(45822, 23), Run(1935, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetHitKindNV: hit_object_get_hit_kind_nv
    row(0x9494, Text(45871, 30), Run(1936, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetPrimitiveIndexNV: hit_object_get_primitive_index_nv
    row(0x9495, Text(45934, 29), Run(1937, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetGeometryIndexNV: hit_object_get_geometry_index_nv
    row(0x9496, Text(45995, 26), Run(1938, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetInstanceIdNV: hit_object_get_instance_id_nv
    row(0x9497, Text(46050, 35), Run(1939, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetInstanceCustomIndexNV: hit_object_get_instance_custom_index_nv
    row(0x9498, Text(46124, 33), Run(1940, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetWorldRayDirectionNV: hit_object_get_world_ray_direction_nv
    row(0x9499, Text(46194, 30), Run(1941, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetWorldRayOriginNV: hit_object_get_world_ray_origin_nv
    row(0x949a, Text(46258, 23), Run(1942, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetRayTMaxNV: hit_object_get_ray_t_max_nv
    row(0x949b, Text(46308, 23), Run(1943, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectGetRayTMinNV: hit_object_get_ray_t_min_nv
    row(0x949c, Text(46358, 20), Run(1944, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectIsEmptyNV: hit_object_is_empty_nv
    row(0x949d, Text(46400, 18), Run(1945, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectIsHitNV: hit_object_is_hit_nv
    row(0x949e, Text(46438, 19), Run(1946, 1), Typed, Class::Other, Run(0, 1), Run(74, 1)), // OpHitObjectIsMissNV: hit_object_is_miss_nv
    row(0x949f, Text(46478, 30), Run(1947, 1), Nothing, Class::Other, Run(208, 3), Run(74, 1)), // OpReorderThreadWithHitObjectNV: reorder_thread_with_hit_object_nv
    row(0x94a0, Text(46541, 25), Run(1948, 1), Nothing, Class::Other, Run(1, 2), Run(74, 1)), // OpReorderThreadWithHintNV: reorder_thread_with_hint_nv
    row(0x94a1, Text(46593, 17), Run(1949, 1), Untyped, Class::Type, Run(0, 0), Run(74, 1)), // OpTypeHitObjectNV: type_hit_object_nv
    row(0x94a3, Text(46628, 24), Run(1950, 1), Typed, Class::Other, Run(296, 5), Run(423, 1)), // OpImageSampleFootprintNV: image_sample_footprint_nv
    row(0x94a8, Text(46677, 17), Run(1951, 2), Untyped, Class::Type, Run(1, 2), Run(424, 1)), // OpTypeVectorIdEXT: type_vector_id_ext type_cooperative_vector_nv
    row(0x94a9, Text(46738, 30), Run(1953, 1), Typed, Class::Other, Run(347, 11), Run(425, 1)), // OpCooperativeVectorMatrixMulNV: cooperative_vector_matrix_mul_nv
    row(0x94aa, Text(46800, 43), Run(1954, 1), Nothing, Class::Other, Run(358, 7), Run(426, 1)), // OpCooperativeVectorOuterProductAccumulateNV: cooperative_vector_outer_product_accumulate_nv
    row(0x94ab, Text(46889, 40), Run(1955, 1), Nothing, Class::Other, Run(8, 3), Run(426, 1)), // OpCooperativeVectorReduceSumAccumulateNV: cooperative_vector_reduce_sum_accumulate_nv
    row(0x94ac, Text(46972, 33), Run(1956, 1), Typed, Class::Other, Run(365, 14), Run(425, 1)), // OpCooperativeVectorMatrixMulAddNV: cooperative_vector_matrix_mul_add_nv
    row(0x94ad, Text(47041, 32), Run(1957, 2), Typed, Class::Pure, Run(0, 1), Run(427, 1)), // OpCooperativeMatrixConvertUseEXT: cooperative_matrix_convert_use_ext cooperative_matrix_convert_nv
    row(0x94ae, Text(47136, 18), Run(1959, 1), Nothing, Class::Other, Run(379, 4), Run(24, 1)), // OpEmitMeshTasksEXT: spirv_emit_mesh_tasks_ext
    row(0x94af, Text(47179, 19), Run(1960, 1), Nothing, Class::Other, Run(1, 2), Run(24, 1)), // OpSetMeshOutputsEXT: set_mesh_outputs_ext
    row(0x94b0, Text(47218, 29), Run(1961, 2), Typed, Class::Other, Run(0, 1), Run(172, 1)), // OpGroupNonUniformPartitionEXT: group_non_uniform_partition_ext group_non_uniform_partition_nv
    row(0x94b3, Text(47308, 34), Run(1963, 1), Nothing, Class::Other, Run(1, 2), Run(112, 1)), // OpWritePackedPrimitiveIndices4x8NV: write_packed_primitive_indices4x8_nv
    row(0x94b4, Text(47378, 36), Run(1964, 1), Typed, Class::Other, Run(196, 5), Run(428, 1)), // OpFetchMicroTriangleVertexPositionNV: fetch_micro_triangle_vertex_position_nv
    row(0x94b5, Text(47453, 39), Run(1965, 1), Typed, Class::Other, Run(196, 5), Run(428, 1)), // OpFetchMicroTriangleVertexBarycentricNV: fetch_micro_triangle_vertex_barycentric_nv
    row(0x94b6, Text(47534, 25), Run(1966, 1), Typed, Class::Other, Run(90, 3), Run(425, 1)), // OpCooperativeVectorLoadNV: cooperative_vector_load_nv
    row(0x94b7, Text(47585, 26), Run(1967, 1), Nothing, Class::Other, Run(383, 4), Run(425, 1)), // OpCooperativeVectorStoreNV: cooperative_vector_store_nv
    row(0x94b8, Text(47638, 29), Run(1968, 1), Nothing, Class::Other, Run(387, 5), Run(76, 1)), // OpHitObjectRecordFromQueryEXT: hit_object_record_from_query_ext
    row(0x94b9, Text(47699, 24), Run(1969, 1), Nothing, Class::Other, Run(328, 7), Run(76, 1)), // OpHitObjectRecordMissEXT: hit_object_record_miss_ext
    row(0x94ba, Text(47749, 30), Run(1970, 1), Nothing, Class::Other, Run(288, 8), Run(429, 1)), // OpHitObjectRecordMissMotionEXT: hit_object_record_miss_motion_ext
    row(0x94bb, Text(47812, 52), Run(1971, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetIntersectionTriangleVertexPositionsEXT: hit_object_get_intersection_triangle_vertex_positions_ext
    row(0x94bc, Text(47921, 25), Run(1972, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetRayFlagsEXT: hit_object_get_ray_flags_ext
    row(0x94bd, Text(47974, 46), Run(1973, 1), Nothing, Class::Other, Run(1, 2), Run(76, 1)), // OpHitObjectSetShaderBindingTableRecordIndexEXT: hit_object_set_shader_binding_table_record_index_ext
    row(0x94be, Text(48072, 34), Run(1974, 1), Nothing, Class::Other, Run(392, 4), Run(76, 1)), // OpHitObjectReorderExecuteShaderEXT: hit_object_reorder_execute_shader_ext
    row(0x94bf, Text(48143, 33), Run(1975, 1), Nothing, Class::Other, Run(396, 14), Run(76, 1)), // OpHitObjectTraceReorderExecuteEXT: hit_object_trace_reorder_execute_ext
    row(0x94c0, Text(48212, 39), Run(1976, 1), Nothing, Class::Other, Run(410, 15), Run(429, 1)), // OpHitObjectTraceMotionReorderExecuteEXT: hit_object_trace_motion_reorder_execute_ext
    row(0x94c1, Text(48294, 18), Run(1977, 1), Untyped, Class::Type, Run(0, 0), Run(76, 1)), // OpTypeHitObjectEXT: type_hit_object_ext
    row(0x94c2, Text(48331, 26), Run(1978, 1), Nothing, Class::Other, Run(1, 2), Run(76, 1)), // OpReorderThreadWithHintEXT: reorder_thread_with_hint_ext
    row(0x94c3, Text(48385, 31), Run(1979, 1), Nothing, Class::Other, Run(208, 3), Run(76, 1)), // OpReorderThreadWithHitObjectEXT: reorder_thread_with_hit_object_ext
    row(0x94c4, Text(48450, 22), Run(1980, 1), Nothing, Class::Other, Run(335, 12), Run(76, 1)), // OpHitObjectTraceRayEXT: hit_object_trace_ray_ext
    row(0x94c5, Text(48496, 28), Run(1981, 1), Nothing, Class::Other, Run(315, 13), Run(429, 1)), // OpHitObjectTraceRayMotionEXT: hit_object_trace_ray_motion_ext
    row(0x94c6, Text(48555, 25), Run(1982, 1), Nothing, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectRecordEmptyEXT: hit_object_record_empty_ext
    row(0x94c7, Text(48607, 27), Run(1983, 1), Nothing, Class::Other, Run(1, 2), Run(76, 1)), // OpHitObjectExecuteShaderEXT: hit_object_execute_shader_ext
    row(0x94c8, Text(48663, 28), Run(1984, 1), Typed, Class::Other, Run(0, 1), Run(429, 1)), // OpHitObjectGetCurrentTimeEXT: hit_object_get_current_time_ext
    row(0x94c9, Text(48722, 27), Run(1985, 1), Nothing, Class::Other, Run(1, 2), Run(76, 1)), // OpHitObjectGetAttributesEXT: hit_object_get_attributes_ext
    row(0x94ca, Text(48778, 24), Run(1986, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetHitKindEXT: hit_object_get_hit_kind_ext
    row(0x94cb, Text(48829, 31), Run(1987, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetPrimitiveIndexEXT: hit_object_get_primitive_index_ext
    row(0x94cc, Text(48894, 30), Run(1988, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetGeometryIndexEXT: hit_object_get_geometry_index_ext
    row(0x94cd, Text(48957, 27), Run(1989, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetInstanceIdEXT: hit_object_get_instance_id_ext
    row(0x94ce, Text(49014, 36), Run(1990, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetInstanceCustomIndexEXT: hit_object_get_instance_custom_index_ext
    row(0x94cf, Text(49090, 32), Run(1991, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetObjectRayOriginEXT: hit_object_get_object_ray_origin_ext
    row(0x94d0, Text(49158, 35), Run(1992, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetObjectRayDirectionEXT: hit_object_get_object_ray_direction_ext
    row(0x94d1, Text(49232, 34), Run(1993, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetWorldRayDirectionEXT: hit_object_get_world_ray_direction_ext
    row(0x94d2, Text(49304, 31), Run(1994, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetWorldRayOriginEXT: hit_object_get_world_ray_origin_ext
    row(0x94d3, Text(49370, 30), Run(1995, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetObjectToWorldEXT: hit_object_get_object_to_world_ext
    row(0x94d4, Text(49434, 30), Run(1996, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetWorldToObjectEXT: hit_object_get_world_to_object_ext
    row(0x94d5, Text(49498, 24), Run(1997, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetRayTMaxEXT: hit_object_get_ray_t_max_ext
    row(0x94d6, Text(49550, 23), Run(1998, 2), Typed, Class::Other, Run(1, 2), Run(73, 1)), // OpReportIntersectionKHR: report_intersection_khr report_intersection_nv
    row(0x94d7, Text(49618, 22), Run(2000, 1), Nothing, Class::Other, Run(0, 0), Run(158, 1)), // OpIgnoreIntersectionNV: ignore_intersection_nv
    row(0x94d8, Text(49662, 16), Run(2001, 1), Nothing, Class::Other, Run(0, 0), Run(158, 1)), // OpTerminateRayNV: terminate_ray_nv
    row(0x94d9, Text(49694, 9), Run(2002, 1), Nothing, Class::Other, Run(252, 11), Run(158, 1)), // OpTraceNV: trace_nv
    row(0x94da, Text(49711, 15), Run(2003, 1), Nothing, Class::Other, Run(335, 12), Run(159, 1)), // OpTraceMotionNV: trace_motion_nv
    row(0x94db, Text(49741, 18), Run(2004, 1), Nothing, Class::Other, Run(335, 12), Run(159, 1)), // OpTraceRayMotionNV: trace_ray_motion_nv
    row(0x94dc, Text(49778, 51), Run(2005, 1), Typed, Class::Other, Run(1, 2), Run(430, 1)), // OpRayQueryGetIntersectionTriangleVertexPositionsKHR: ray_query_get_intersection_triangle_vertex_positions_khr
    row(0x94dd, Text(49885, 30), Run(2010, 2), Untyped, Class::Type, Run(0, 0), Run(431, 1)), // OpTypeAccelerationStructureKHR: type_acceleration_structure_khr type_acceleration_structure_nv
    row(0x94e0, Text(49976, 19), Run(2012, 1), Nothing, Class::Other, Run(1, 2), Run(158, 1)), // OpExecuteCallableNV: execute_callable_nv
    row(0x94e1, Text(50014, 36), Run(2013, 2), Typed, Class::Other, Run(1, 2), Run(432, 1)), // OpRayQueryGetIntersectionClusterIdNV: ray_query_get_intersection_cluster_id_nv ray_query_get_cluster_id_nv
    row(0x94e2, Text(50117, 25), Run(2015, 1), Typed, Class::Other, Run(0, 1), Run(432, 1)), // OpHitObjectGetClusterIdNV: hit_object_get_cluster_id_nv
    row(0x94e3, Text(50170, 24), Run(2016, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetRayTMinEXT: hit_object_get_ray_t_min_ext
    row(0x94e4, Text(50222, 46), Run(2017, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetShaderBindingTableRecordIndexEXT: hit_object_get_shader_binding_table_record_index_ext
    row(0x94e5, Text(50320, 41), Run(2018, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectGetShaderRecordBufferHandleEXT: hit_object_get_shader_record_buffer_handle_ext
    row(0x94e6, Text(50407, 21), Run(2019, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectIsEmptyEXT: hit_object_is_empty_ext
    row(0x94e7, Text(50451, 19), Run(2020, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectIsHitEXT: hit_object_is_hit_ext
    row(0x94e8, Text(50491, 20), Run(2021, 1), Typed, Class::Other, Run(0, 1), Run(76, 1)), // OpHitObjectIsMissEXT: hit_object_is_miss_ext
    row(0x94ee, Text(50533, 25), Run(2022, 1), Untyped, Class::Type, Run(425, 4), Run(433, 1)), // OpTypeCooperativeMatrixNV: type_cooperative_matrix_nv
    row(0x94ef, Text(50584, 25), Run(2023, 1), Typed, Class::Other, Run(383, 4), Run(433, 1)), // OpCooperativeMatrixLoadNV: cooperative_matrix_load_nv
    row(0x94f0, Text(50635, 26), Run(2024, 1), Nothing, Class::Other, Run(429, 5), Run(433, 1)), // OpCooperativeMatrixStoreNV: cooperative_matrix_store_nv
    row(0x94f1, Text(50688, 27), Run(2025, 1), Typed, Class::Other, Run(8, 3), Run(433, 1)), // OpCooperativeMatrixMulAddNV: cooperative_matrix_mul_add_nv
    row(0x94f2, Text(50744, 27), Run(2026, 1), Typed, Class::Other, Run(0, 1), Run(433, 1)), // OpCooperativeMatrixLengthNV: cooperative_matrix_length_nv
    row(0x94f3, Text(50799, 35), Run(2027, 1), Typed, Class::Other, Run(1, 2), Run(434, 1)), // OpCooperativeMatrixGetCoordinateEXT: cooperative_matrix_get_coordinate_ext
    row(0x94f4, Text(50871, 29), Run(2028, 1), Nothing, Class::Other, Run(0, 0), Run(435, 1)), // OpBeginInvocationInterlockEXT: begin_invocation_interlock_ext
    row(0x94f5, Text(50930, 27), Run(2029, 1), Nothing, Class::Other, Run(0, 0), Run(435, 1)), // OpEndInvocationInterlockEXT: end_invocation_interlock_ext
    row(0x94f6, Text(50985, 28), Run(2030, 2), Typed, Class::Other, Run(434, 3), Run(436, 1)), // OpCooperativeMatrixReduceEXT: cooperative_matrix_reduce_ext cooperative_matrix_reduce_nv
    row(0x94f7, Text(51070, 31), Run(2032, 1), Typed, Class::Other, Run(437, 5), Run(365, 1)), // OpCooperativeMatrixLoadTensorNV: cooperative_matrix_load_tensor_nv
    row(0x94f8, Text(51134, 32), Run(2033, 1), Nothing, Class::Other, Run(437, 5), Run(365, 1)), // OpCooperativeMatrixStoreTensorNV: cooperative_matrix_store_tensor_nv
    row(0x94f9, Text(51200, 34), Run(2034, 2), Typed, Class::Other, Run(102, 3), Run(437, 1)), // OpCooperativeMatrixPerElementOpEXT: cooperative_matrix_per_element_op_ext cooperative_matrix_per_element_op_nv
    row(0x94fa, Text(51307, 20), Run(2036, 1), Untyped, Class::Type, Run(1, 2), Run(438, 1)), // OpTypeTensorLayoutNV: type_tensor_layout_nv
    row(0x94fb, Text(51348, 18), Run(2037, 1), Untyped, Class::Type, Run(102, 3), Run(438, 1)), // OpTypeTensorViewNV: type_tensor_view_nv
    row(0x94fc, Text(51385, 22), Run(2038, 1), Typed, Class::Other, Run(0, 0), Run(438, 1)), // OpCreateTensorLayoutNV: create_tensor_layout_nv
    row(0x94fd, Text(51430, 28), Run(2039, 1), Typed, Class::Other, Run(77, 2), Run(438, 1)), // OpTensorLayoutSetDimensionNV: tensor_layout_set_dimension_nv
    row(0x94fe, Text(51488, 25), Run(2040, 1), Typed, Class::Other, Run(77, 2), Run(438, 1)), // OpTensorLayoutSetStrideNV: tensor_layout_set_stride_nv
    row(0x94ff, Text(51540, 21), Run(2041, 1), Typed, Class::Other, Run(77, 2), Run(438, 1)), // OpTensorLayoutSliceNV: tensor_layout_slice_nv
    row(0x9500, Text(51583, 29), Run(2042, 1), Typed, Class::Other, Run(1, 2), Run(438, 1)), // OpTensorLayoutSetClampValueNV: tensor_layout_set_clamp_value_nv
    row(0x9501, Text(51644, 20), Run(2043, 1), Typed, Class::Other, Run(0, 0), Run(438, 1)), // OpCreateTensorViewNV: create_tensor_view_nv
    row(0x9502, Text(51685, 26), Run(2044, 1), Typed, Class::Other, Run(77, 2), Run(438, 1)), // OpTensorViewSetDimensionNV: tensor_view_set_dimension_nv
    row(0x9503, Text(51739, 23), Run(2045, 1), Typed, Class::Other, Run(77, 2), Run(438, 1)), // OpTensorViewSetStrideNV: tensor_view_set_stride_nv
    row(0x9504, Text(51787, 26), Run(2046, 2), Nothing, Class::Other, Run(0, 0), Run(439, 1)), // OpDemoteToHelperInvocation: spirv_demote_to_helper_invocation spirv_demote_to_helper_invocation_ext
    row(0x9505, Text(51883, 23), Run(2048, 1), Typed, Class::Other, Run(0, 0), Run(440, 1)), // OpIsHelperInvocationEXT: is_helper_invocation_ext
    row(0x9506, Text(51930, 21), Run(2049, 1), Typed, Class::Other, Run(196, 5), Run(438, 1)), // OpTensorViewSetClipNV: tensor_view_set_clip_nv
    row(0x9508, Text(51974, 28), Run(2050, 1), Typed, Class::Other, Run(77, 2), Run(438, 1)), // OpTensorLayoutSetBlockSizeNV: tensor_layout_set_block_size_nv
    row(0x950e, Text(52033, 30), Run(2051, 1), Typed, Class::Pure, Run(0, 1), Run(441, 1)), // OpCooperativeMatrixTransposeNV: cooperative_matrix_transpose_nv
    row(0x950f, Text(52094, 19), Run(2052, 1), Typed, Class::Other, Run(0, 1), Run(116, 1)), // OpConvertUToImageNV: convert_u_to_image_nv
    row(0x9510, Text(52134, 21), Run(2053, 1), Typed, Class::Other, Run(0, 1), Run(116, 1)), // OpConvertUToSamplerNV: convert_u_to_sampler_nv
    row(0x9511, Text(52178, 19), Run(2054, 1), Typed, Class::Other, Run(0, 1), Run(116, 1)), // OpConvertImageToUNV: convert_image_to_unv
    row(0x9512, Text(52217, 21), Run(2055, 1), Typed, Class::Other, Run(0, 1), Run(116, 1)), // OpConvertSamplerToUNV: convert_sampler_to_unv
    row(0x9513, Text(52260, 26), Run(2056, 1), Typed, Class::Other, Run(0, 1), Run(116, 1)), // OpConvertUToSampledImageNV: convert_u_to_sampled_image_nv
    row(0x9514, Text(52315, 26), Run(2057, 1), Typed, Class::Other, Run(0, 1), Run(116, 1)), // OpConvertSampledImageToUNV: convert_sampled_image_to_unv
    row(0x9515, Text(52369, 30), Run(2058, 1), Nothing, Class::Other, Run(4, 1), Run(116, 1)), // OpSamplerImageAddressingModeNV: sampler_image_addressing_mode_nv
    row(0x9516, Text(52431, 18), Run(2059, 1), Typed, Class::Other, Run(442, 5), Run(19, 1)), // OpRawAccessChainNV: raw_access_chain_nv
    row(0x9533, Text(52468, 41), Run(2060, 1), Typed, Class::Other, Run(1, 2), Run(442, 1)), // OpRayQueryGetIntersectionSpherePositionNV: ray_query_get_intersection_sphere_position_nv
    row(0x9534, Text(52554, 39), Run(2061, 1), Typed, Class::Other, Run(1, 2), Run(442, 1)), // OpRayQueryGetIntersectionSphereRadiusNV: ray_query_get_intersection_sphere_radius_nv
    row(0x9535, Text(52636, 39), Run(2062, 1), Typed, Class::Other, Run(1, 2), Run(443, 1)), // OpRayQueryGetIntersectionLSSPositionsNV: ray_query_get_intersection_lss_positions_nv
    row(0x9536, Text(52718, 35), Run(2063, 1), Typed, Class::Other, Run(1, 2), Run(443, 1)), // OpRayQueryGetIntersectionLSSRadiiNV: ray_query_get_intersection_lss_radii_nv
    row(0x9537, Text(52792, 38), Run(2064, 1), Typed, Class::Other, Run(1, 2), Run(443, 1)), // OpRayQueryGetIntersectionLSSHitValueNV: ray_query_get_intersection_lss_hit_value_nv
    row(0x9538, Text(52873, 30), Run(2065, 1), Typed, Class::Other, Run(0, 1), Run(442, 1)), // OpHitObjectGetSpherePositionNV: hit_object_get_sphere_position_nv
    row(0x9539, Text(52936, 28), Run(2066, 1), Typed, Class::Other, Run(0, 1), Run(442, 1)), // OpHitObjectGetSphereRadiusNV: hit_object_get_sphere_radius_nv
    row(0x953a, Text(52995, 28), Run(2067, 1), Typed, Class::Other, Run(0, 1), Run(443, 1)), // OpHitObjectGetLSSPositionsNV: hit_object_get_lss_positions_nv
    row(0x953b, Text(53054, 24), Run(2068, 1), Typed, Class::Other, Run(0, 1), Run(443, 1)), // OpHitObjectGetLSSRadiiNV: hit_object_get_lss_radii_nv
    row(0x953c, Text(53105, 24), Run(2069, 1), Typed, Class::Other, Run(0, 1), Run(442, 1)), // OpHitObjectIsSphereHitNV: hit_object_is_sphere_hit_nv
    row(0x953d, Text(53156, 21), Run(2070, 1), Typed, Class::Other, Run(0, 1), Run(443, 1)), // OpHitObjectIsLSSHitNV: hit_object_is_lss_hit_nv
    row(0x953e, Text(53201, 23), Run(2071, 1), Typed, Class::Other, Run(1, 2), Run(442, 1)), // OpRayQueryIsSphereHitNV: ray_query_is_sphere_hit_nv
    row(0x953f, Text(53250, 20), Run(2072, 1), Typed, Class::Other, Run(1, 2), Run(443, 1)), // OpRayQueryIsLSSHitNV: ray_query_is_lss_hit_nv
    row(0x95c3, Text(53293, 22), Run(2073, 1), Typed, Class::Other, Run(1, 2), Run(444, 1)), // OpSubgroupShuffleINTEL: subgroup_shuffle_intel
    row(0x95c4, Text(53337, 26), Run(2074, 1), Typed, Class::Other, Run(8, 3), Run(444, 1)), // OpSubgroupShuffleDownINTEL: subgroup_shuffle_down_intel
    row(0x95c5, Text(53390, 24), Run(2075, 1), Typed, Class::Other, Run(8, 3), Run(444, 1)), // OpSubgroupShuffleUpINTEL: subgroup_shuffle_up_intel
    row(0x95c6, Text(53439, 25), Run(2076, 1), Typed, Class::Other, Run(1, 2), Run(444, 1)), // OpSubgroupShuffleXorINTEL: subgroup_shuffle_xor_intel
    row(0x95c7, Text(53490, 24), Run(2077, 1), Typed, Class::Other, Run(0, 1), Run(445, 1)), // OpSubgroupBlockReadINTEL: subgroup_block_read_intel
    row(0x95c8, Text(53539, 25), Run(2078, 1), Nothing, Class::Other, Run(1, 2), Run(445, 1)), // OpSubgroupBlockWriteINTEL: subgroup_block_write_intel
    row(0x95c9, Text(53590, 29), Run(2079, 1), Typed, Class::Other, Run(1, 2), Run(446, 1)), // OpSubgroupImageBlockReadINTEL: subgroup_image_block_read_intel
    row(0x95ca, Text(53650, 30), Run(2080, 1), Nothing, Class::Other, Run(8, 3), Run(446, 1)), // OpSubgroupImageBlockWriteINTEL: subgroup_image_block_write_intel
    row(0x95cc, Text(53712, 34), Run(2081, 1), Typed, Class::Other, Run(129, 4), Run(447, 1)), // OpSubgroupImageMediaBlockReadINTEL: subgroup_image_media_block_read_intel
    row(0x95cd, Text(53783, 35), Run(2082, 1), Nothing, Class::Other, Run(196, 5), Run(447, 1)), // OpSubgroupImageMediaBlockWriteINTEL: subgroup_image_media_block_write_intel
    row(0x95d1, Text(53856, 25), Run(2083, 1), Typed, Class::Other, Run(0, 1), Run(448, 1)), // OpUCountLeadingZerosINTEL: u_count_leading_zeros_intel
    row(0x95d2, Text(53908, 26), Run(2084, 1), Typed, Class::Other, Run(0, 1), Run(448, 1)), // OpUCountTrailingZerosINTEL: u_count_trailing_zeros_intel
    row(0x95d3, Text(53962, 14), Run(2085, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpAbsISubINTEL: abs_i_sub_intel
    row(0x95d4, Text(53991, 14), Run(2086, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpAbsUSubINTEL: abs_u_sub_intel
    row(0x95d5, Text(54020, 14), Run(2087, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpIAddSatINTEL: i_add_sat_intel
    row(0x95d6, Text(54049, 14), Run(2088, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpUAddSatINTEL: u_add_sat_intel
    row(0x95d7, Text(54078, 15), Run(2089, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpIAverageINTEL: i_average_intel
    row(0x95d8, Text(54108, 15), Run(2090, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpUAverageINTEL: u_average_intel
    row(0x95d9, Text(54138, 22), Run(2091, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpIAverageRoundedINTEL: i_average_rounded_intel
    row(0x95da, Text(54183, 22), Run(2092, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpUAverageRoundedINTEL: u_average_rounded_intel
    row(0x95db, Text(54228, 14), Run(2093, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpISubSatINTEL: i_sub_sat_intel
    row(0x95dc, Text(54257, 14), Run(2094, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpUSubSatINTEL: u_sub_sat_intel
    row(0x95dd, Text(54286, 16), Run(2095, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpIMul32x16INTEL: i_mul32x16_intel
    row(0x95de, Text(54318, 16), Run(2096, 1), Typed, Class::Other, Run(1, 2), Run(448, 1)), // OpUMul32x16INTEL: u_mul32x16_intel
    row(0x95e0, Text(54350, 30), Run(2097, 1), Typed, Class::Constant, Run(0, 1), Run(77, 1)), // OpConstantFunctionPointerINTEL: constant_function_pointer_intel
    row(0x95e1, Text(54411, 26), Run(2098, 1), Typed, Class::Other, Run(74, 1), Run(77, 1)), // OpFunctionPointerCallINTEL: function_pointer_call_intel
    row(0x95e9, Text(54464, 16), Run(2099, 1), Untyped, Class::Other, Run(18, 1), Run(119, 1)), // OpAsmTargetINTEL: asm_target_intel
    row(0x95ea, Text(54496, 10), Run(2100, 1), Typed, Class::Other, Run(447, 4), Run(119, 1)), // OpAsmINTEL: asm_intel
    row(0x95eb, Text(54515, 14), Run(2101, 1), Typed, Class::Other, Run(77, 2), Run(119, 1)), // OpAsmCallINTEL: asm_call_intel
    row(0x95ee, Text(54543, 15), Run(2102, 1), Typed, Class::Atomic, Run(141, 4), Run(449, 1)), // OpAtomicFMinEXT: atomic_f_min_ext
    row(0x95ef, Text(54574, 15), Run(2103, 1), Typed, Class::Atomic, Run(141, 4), Run(449, 1)), // OpAtomicFMaxEXT: atomic_f_max_ext
    row(0x95fe, Text(54605, 15), Run(2104, 1), Nothing, Class::Other, Run(0, 1), Run(450, 1)), // OpAssumeTrueKHR: assume_true_khr
    row(0x95ff, Text(54635, 11), Run(2105, 1), Typed, Class::Other, Run(1, 2), Run(450, 1)), // OpExpectKHR: expect_khr
    row(0x9600, Text(54682, 16), Run(2108, 2), Nothing, Class::Other, Run(105, 2), Run(451, 1)), // OpDecorateString: spirv_decorate_string spirv_decorate_string_google
    row(0x9601, Text(54747, 22), Run(2110, 2), Nothing, Class::Other, Run(107, 3), Run(451, 1)), // OpMemberDecorateString: spirv_member_decorate_string spirv_member_decorate_string_google
    row(0x9643, Text(54832, 15), Run(2112, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpVmeImageINTEL: vme_image_intel
    row(0x9644, Text(54862, 19), Run(2113, 1), Untyped, Class::Type, Run(0, 1), Run(452, 1)), // OpTypeVmeImageINTEL: type_vme_image_intel
    row(0x9645, Text(54901, 24), Run(2114, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcImePayloadINTEL: type_avc_ime_payload_intel
    row(0x9646, Text(54951, 24), Run(2115, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcRefPayloadINTEL: type_avc_ref_payload_intel
    row(0x9647, Text(55001, 24), Run(2116, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcSicPayloadINTEL: type_avc_sic_payload_intel
    row(0x9648, Text(55051, 24), Run(2117, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcMcePayloadINTEL: type_avc_mce_payload_intel
    row(0x9649, Text(55101, 23), Run(2118, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcMceResultINTEL: type_avc_mce_result_intel
    row(0x964a, Text(55149, 23), Run(2119, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcImeResultINTEL: type_avc_ime_result_intel
    row(0x964b, Text(55197, 47), Run(2120, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcImeResultSingleReferenceStreamoutINTEL: type_avc_ime_result_single_reference_streamout_intel
    row(0x964c, Text(55296, 45), Run(2121, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcImeResultDualReferenceStreamoutINTEL: type_avc_ime_result_dual_reference_streamout_intel
    row(0x964d, Text(55391, 40), Run(2122, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcImeSingleReferenceStreaminINTEL: type_avc_ime_single_reference_streamin_intel
    row(0x964e, Text(55475, 38), Run(2123, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcImeDualReferenceStreaminINTEL: type_avc_ime_dual_reference_streamin_intel
    row(0x964f, Text(55555, 23), Run(2124, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcRefResultINTEL: type_avc_ref_result_intel
    row(0x9650, Text(55603, 23), Run(2125, 1), Untyped, Class::Type, Run(0, 0), Run(452, 1)), // OpTypeAvcSicResultINTEL: type_avc_sic_result_intel
    row(0x9651, Text(55651, 61), Run(2126, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL: subgroup_avc_mce_get_default_inter_base_multi_reference_penalty_intel
    row(0x9652, Text(55781, 54), Run(2127, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL: subgroup_avc_mce_set_inter_base_multi_reference_penalty_intel
    row(0x9653, Text(55896, 48), Run(2128, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL: subgroup_avc_mce_get_default_inter_shape_penalty_intel
    row(0x9654, Text(55998, 41), Run(2129, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcMceSetInterShapePenaltyINTEL: subgroup_avc_mce_set_inter_shape_penalty_intel
    row(0x9655, Text(56085, 52), Run(2130, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL: subgroup_avc_mce_get_default_inter_direction_penalty_intel
    row(0x9656, Text(56195, 45), Run(2131, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcMceSetInterDirectionPenaltyINTEL: subgroup_avc_mce_set_inter_direction_penalty_intel
    row(0x9657, Text(56290, 52), Run(2132, 1), Typed, Class::Other, Run(1, 2), Run(453, 1)), // OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL: subgroup_avc_mce_get_default_intra_luma_shape_penalty_intel
    row(0x9658, Text(56401, 57), Run(2133, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL: subgroup_avc_mce_get_default_inter_motion_vector_cost_table_intel
    row(0x9659, Text(56523, 51), Run(2134, 1), Typed, Class::Other, Run(0, 0), Run(452, 1)), // OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL: subgroup_avc_mce_get_default_high_penalty_cost_table_intel
    row(0x965a, Text(56632, 53), Run(2135, 1), Typed, Class::Other, Run(0, 0), Run(452, 1)), // OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL: subgroup_avc_mce_get_default_medium_penalty_cost_table_intel
    row(0x965b, Text(56745, 50), Run(2136, 1), Typed, Class::Other, Run(0, 0), Run(452, 1)), // OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL: subgroup_avc_mce_get_default_low_penalty_cost_table_intel
    row(0x965c, Text(56852, 48), Run(2137, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL: subgroup_avc_mce_set_motion_vector_cost_function_intel
    row(0x965d, Text(56954, 51), Run(2138, 1), Typed, Class::Other, Run(1, 2), Run(453, 1)), // OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL: subgroup_avc_mce_get_default_intra_luma_mode_penalty_intel
    row(0x965e, Text(57063, 52), Run(2139, 1), Typed, Class::Other, Run(0, 0), Run(453, 1)), // OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL: subgroup_avc_mce_get_default_non_dc_luma_intra_penalty_intel
    row(0x965f, Text(57175, 57), Run(2140, 1), Typed, Class::Other, Run(0, 0), Run(454, 1)), // OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL: subgroup_avc_mce_get_default_intra_chroma_mode_base_penalty_intel
    row(0x9660, Text(57297, 34), Run(2141, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceSetAcOnlyHaarINTEL: subgroup_avc_mce_set_ac_only_haar_intel
    row(0x9661, Text(57370, 53), Run(2142, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL: subgroup_avc_mce_set_source_interlaced_field_polarity_intel
    row(0x9662, Text(57482, 62), Run(2143, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL: subgroup_avc_mce_set_single_reference_interlaced_field_polarity_intel
    row(0x9663, Text(57613, 62), Run(2144, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL: subgroup_avc_mce_set_dual_reference_interlaced_field_polarities_intel
    row(0x9664, Text(57744, 40), Run(2145, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceConvertToImePayloadINTEL: subgroup_avc_mce_convert_to_ime_payload_intel
    row(0x9665, Text(57829, 39), Run(2146, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceConvertToImeResultINTEL: subgroup_avc_mce_convert_to_ime_result_intel
    row(0x9666, Text(57912, 40), Run(2147, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceConvertToRefPayloadINTEL: subgroup_avc_mce_convert_to_ref_payload_intel
    row(0x9667, Text(57997, 39), Run(2148, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceConvertToRefResultINTEL: subgroup_avc_mce_convert_to_ref_result_intel
    row(0x9668, Text(58080, 40), Run(2149, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceConvertToSicPayloadINTEL: subgroup_avc_mce_convert_to_sic_payload_intel
    row(0x9669, Text(58165, 39), Run(2150, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceConvertToSicResultINTEL: subgroup_avc_mce_convert_to_sic_result_intel
    row(0x966a, Text(58248, 37), Run(2151, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceGetMotionVectorsINTEL: subgroup_avc_mce_get_motion_vectors_intel
    row(0x966b, Text(58326, 40), Run(2152, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceGetInterDistortionsINTEL: subgroup_avc_mce_get_inter_distortions_intel
    row(0x966c, Text(58410, 44), Run(2153, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceGetBestInterDistortionsINTEL: subgroup_avc_mce_get_best_inter_distortions_intel
    row(0x966d, Text(58503, 39), Run(2154, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceGetInterMajorShapeINTEL: subgroup_avc_mce_get_inter_major_shape_intel
    row(0x966e, Text(58586, 39), Run(2155, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceGetInterMinorShapeINTEL: subgroup_avc_mce_get_inter_minor_shape_intel
    row(0x966f, Text(58669, 39), Run(2156, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceGetInterDirectionsINTEL: subgroup_avc_mce_get_inter_directions_intel
    row(0x9670, Text(58751, 46), Run(2157, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceGetInterMotionVectorCountINTEL: subgroup_avc_mce_get_inter_motion_vector_count_intel
    row(0x9671, Text(58849, 41), Run(2158, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcMceGetInterReferenceIdsINTEL: subgroup_avc_mce_get_inter_reference_ids_intel
    row(0x9672, Text(58936, 63), Run(2159, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL: subgroup_avc_mce_get_inter_reference_interlaced_field_polarities_intel
    row(0x9673, Text(59069, 31), Run(2160, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcImeInitializeINTEL: subgroup_avc_ime_initialize_intel
    row(0x9674, Text(59133, 39), Run(2161, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcImeSetSingleReferenceINTEL: subgroup_avc_ime_set_single_reference_intel
    row(0x9675, Text(59215, 37), Run(2162, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcImeSetDualReferenceINTEL: subgroup_avc_ime_set_dual_reference_intel
    row(0x9676, Text(59293, 34), Run(2163, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcImeRefWindowSizeINTEL: subgroup_avc_ime_ref_window_size_intel
    row(0x9677, Text(59365, 36), Run(2164, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcImeAdjustRefOffsetINTEL: subgroup_avc_ime_adjust_ref_offset_intel
    row(0x9678, Text(59441, 40), Run(2165, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeConvertToMcePayloadINTEL: subgroup_avc_ime_convert_to_mce_payload_intel
    row(0x9679, Text(59526, 44), Run(2166, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcImeSetMaxMotionVectorCountINTEL: subgroup_avc_ime_set_max_motion_vector_count_intel
    row(0x967a, Text(59620, 48), Run(2167, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL: subgroup_avc_ime_set_unidirectional_mix_disable_intel
    row(0x967b, Text(59721, 55), Run(2168, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL: subgroup_avc_ime_set_early_search_termination_threshold_intel
    row(0x967c, Text(59837, 35), Run(2169, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcImeSetWeightedSadINTEL: subgroup_avc_ime_set_weighted_sad_intel
    row(0x967d, Text(59911, 48), Run(2170, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL: subgroup_avc_ime_evaluate_with_single_reference_intel
    row(0x967e, Text(60012, 46), Run(2171, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcImeEvaluateWithDualReferenceINTEL: subgroup_avc_ime_evaluate_with_dual_reference_intel
    row(0x967f, Text(60109, 56), Run(2172, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL: subgroup_avc_ime_evaluate_with_single_reference_streamin_intel
    row(0x9680, Text(60227, 54), Run(2173, 1), Typed, Class::Other, Run(196, 5), Run(452, 1)), // OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL: subgroup_avc_ime_evaluate_with_dual_reference_streamin_intel
    row(0x9681, Text(60341, 57), Run(2174, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL: subgroup_avc_ime_evaluate_with_single_reference_streamout_intel
    row(0x9682, Text(60461, 55), Run(2175, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL: subgroup_avc_ime_evaluate_with_dual_reference_streamout_intel
    row(0x9683, Text(60577, 59), Run(2176, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL: subgroup_avc_ime_evaluate_with_single_reference_streaminout_intel
    row(0x9684, Text(60701, 57), Run(2177, 1), Typed, Class::Other, Run(196, 5), Run(452, 1)), // OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL: subgroup_avc_ime_evaluate_with_dual_reference_streaminout_intel
    row(0x9685, Text(60821, 39), Run(2178, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeConvertToMceResultINTEL: subgroup_avc_ime_convert_to_mce_result_intel
    row(0x9686, Text(60904, 47), Run(2179, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeGetSingleReferenceStreaminINTEL: subgroup_avc_ime_get_single_reference_streamin_intel
    row(0x9687, Text(61003, 45), Run(2180, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeGetDualReferenceStreaminINTEL: subgroup_avc_ime_get_dual_reference_streamin_intel
    row(0x9688, Text(61098, 50), Run(2181, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL: subgroup_avc_ime_strip_single_reference_streamout_intel
    row(0x9689, Text(61203, 48), Run(2182, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeStripDualReferenceStreamoutINTEL: subgroup_avc_ime_strip_dual_reference_streamout_intel
    row(0x968a, Text(61304, 71), Run(2183, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL: subgroup_avc_ime_get_streamout_single_reference_major_shape_motion_vectors_intel
    row(0x968b, Text(61455, 69), Run(2184, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL: subgroup_avc_ime_get_streamout_single_reference_major_shape_distortions_intel
    row(0x968c, Text(61601, 70), Run(2185, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL: subgroup_avc_ime_get_streamout_single_reference_major_shape_reference_ids_intel
    row(0x968d, Text(61750, 69), Run(2186, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL: subgroup_avc_ime_get_streamout_dual_reference_major_shape_motion_vectors_intel
    row(0x968e, Text(61897, 67), Run(2187, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL: subgroup_avc_ime_get_streamout_dual_reference_major_shape_distortions_intel
    row(0x968f, Text(62039, 68), Run(2188, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL: subgroup_avc_ime_get_streamout_dual_reference_major_shape_reference_ids_intel
    row(0x9690, Text(62184, 37), Run(2189, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcImeGetBorderReachedINTEL: subgroup_avc_ime_get_border_reached_intel
    row(0x9691, Text(62262, 49), Run(2190, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL: subgroup_avc_ime_get_truncated_search_indication_intel
    row(0x9692, Text(62365, 60), Run(2191, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL: subgroup_avc_ime_get_unidirectional_early_search_termination_intel
    row(0x9693, Text(62491, 59), Run(2192, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL: subgroup_avc_ime_get_weighting_pattern_minimum_motion_vector_intel
    row(0x9694, Text(62616, 57), Run(2193, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL: subgroup_avc_ime_get_weighting_pattern_minimum_distortion_intel
    row(0x9695, Text(62736, 31), Run(2194, 1), Typed, Class::Other, Run(328, 7), Run(452, 1)), // OpSubgroupAvcFmeInitializeINTEL: subgroup_avc_fme_initialize_intel
    row(0x9696, Text(62800, 31), Run(2195, 1), Typed, Class::Other, Run(288, 8), Run(452, 1)), // OpSubgroupAvcBmeInitializeINTEL: subgroup_avc_bme_initialize_intel
    row(0x9697, Text(62864, 40), Run(2196, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcRefConvertToMcePayloadINTEL: subgroup_avc_ref_convert_to_mce_payload_intel
    row(0x9698, Text(62949, 47), Run(2197, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcRefSetBidirectionalMixDisableINTEL: subgroup_avc_ref_set_bidirectional_mix_disable_intel
    row(0x9699, Text(63048, 44), Run(2198, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcRefSetBilinearFilterEnableINTEL: subgroup_avc_ref_set_bilinear_filter_enable_intel
    row(0x969a, Text(63141, 48), Run(2199, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL: subgroup_avc_ref_evaluate_with_single_reference_intel
    row(0x969b, Text(63242, 46), Run(2200, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcRefEvaluateWithDualReferenceINTEL: subgroup_avc_ref_evaluate_with_dual_reference_intel
    row(0x969c, Text(63339, 47), Run(2201, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL: subgroup_avc_ref_evaluate_with_multi_reference_intel
    row(0x969d, Text(63438, 57), Run(2202, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL: subgroup_avc_ref_evaluate_with_multi_reference_interlaced_intel
    row(0x969e, Text(63558, 39), Run(2203, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcRefConvertToMceResultINTEL: subgroup_avc_ref_convert_to_mce_result_intel
    row(0x969f, Text(63641, 31), Run(2204, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcSicInitializeINTEL: subgroup_avc_sic_initialize_intel
    row(0x96a0, Text(63705, 33), Run(2205, 1), Typed, Class::Other, Run(174, 6), Run(452, 1)), // OpSubgroupAvcSicConfigureSkcINTEL: subgroup_avc_sic_configure_skc_intel
    row(0x96a1, Text(63774, 37), Run(2206, 1), Typed, Class::Other, Run(288, 8), Run(453, 1)), // OpSubgroupAvcSicConfigureIpeLumaINTEL: subgroup_avc_sic_configure_ipe_luma_intel
    row(0x96a2, Text(63852, 43), Run(2207, 1), Typed, Class::Other, Run(252, 11), Run(454, 1)), // OpSubgroupAvcSicConfigureIpeLumaChromaINTEL: subgroup_avc_sic_configure_ipe_luma_chroma_intel
    row(0x96a3, Text(63943, 40), Run(2208, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcSicGetMotionVectorMaskINTEL: subgroup_avc_sic_get_motion_vector_mask_intel
    row(0x96a4, Text(64028, 40), Run(2209, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcSicConvertToMcePayloadINTEL: subgroup_avc_sic_convert_to_mce_payload_intel
    row(0x96a5, Text(64113, 45), Run(2210, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL: subgroup_avc_sic_set_intra_luma_shape_penalty_intel
    row(0x96a6, Text(64209, 49), Run(2211, 1), Typed, Class::Other, Run(129, 4), Run(453, 1)), // OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL: subgroup_avc_sic_set_intra_luma_mode_cost_function_intel
    row(0x96a7, Text(64314, 51), Run(2212, 1), Typed, Class::Other, Run(1, 2), Run(454, 1)), // OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL: subgroup_avc_sic_set_intra_chroma_mode_cost_function_intel
    row(0x96a8, Text(64423, 44), Run(2213, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcSicSetBilinearFilterEnableINTEL: subgroup_avc_sic_set_bilinear_filter_enable_intel
    row(0x96a9, Text(64516, 49), Run(2214, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL: subgroup_avc_sic_set_skc_forward_transform_enable_intel
    row(0x96aa, Text(64620, 44), Run(2215, 1), Typed, Class::Other, Run(1, 2), Run(452, 1)), // OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL: subgroup_avc_sic_set_block_based_raw_skip_sad_intel
    row(0x96ab, Text(64715, 32), Run(2216, 1), Typed, Class::Other, Run(1, 2), Run(453, 1)), // OpSubgroupAvcSicEvaluateIpeINTEL: subgroup_avc_sic_evaluate_ipe_intel
    row(0x96ac, Text(64782, 48), Run(2217, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL: subgroup_avc_sic_evaluate_with_single_reference_intel
    row(0x96ad, Text(64883, 46), Run(2218, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcSicEvaluateWithDualReferenceINTEL: subgroup_avc_sic_evaluate_with_dual_reference_intel
    row(0x96ae, Text(64980, 47), Run(2219, 1), Typed, Class::Other, Run(8, 3), Run(452, 1)), // OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL: subgroup_avc_sic_evaluate_with_multi_reference_intel
    row(0x96af, Text(65079, 57), Run(2220, 1), Typed, Class::Other, Run(129, 4), Run(452, 1)), // OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL: subgroup_avc_sic_evaluate_with_multi_reference_interlaced_intel
    row(0x96b0, Text(65199, 39), Run(2221, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcSicConvertToMceResultINTEL: subgroup_avc_sic_convert_to_mce_result_intel
    row(0x96b1, Text(65282, 36), Run(2222, 1), Typed, Class::Other, Run(0, 1), Run(453, 1)), // OpSubgroupAvcSicGetIpeLumaShapeINTEL: subgroup_avc_sic_get_ipe_luma_shape_intel
    row(0x96b2, Text(65359, 45), Run(2223, 1), Typed, Class::Other, Run(0, 1), Run(453, 1)), // OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL: subgroup_avc_sic_get_best_ipe_luma_distortion_intel
    row(0x96b3, Text(65455, 47), Run(2224, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL: subgroup_avc_sic_get_best_ipe_chroma_distortion_intel
    row(0x96b4, Text(65555, 42), Run(2225, 1), Typed, Class::Other, Run(0, 1), Run(453, 1)), // OpSubgroupAvcSicGetPackedIpeLumaModesINTEL: subgroup_avc_sic_get_packed_ipe_luma_modes_intel
    row(0x96b5, Text(65645, 37), Run(2226, 1), Typed, Class::Other, Run(0, 1), Run(454, 1)), // OpSubgroupAvcSicGetIpeChromaModeINTEL: subgroup_avc_sic_get_ipe_chroma_mode_intel
    row(0x96b6, Text(65724, 51), Run(2227, 1), Typed, Class::Other, Run(0, 1), Run(453, 1)), // OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL: subgroup_avc_sic_get_packed_skc_luma_count_threshold_intel
    row(0x96b7, Text(65833, 49), Run(2228, 1), Typed, Class::Other, Run(0, 1), Run(453, 1)), // OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL: subgroup_avc_sic_get_packed_skc_luma_sum_threshold_intel
    row(0x96b8, Text(65938, 36), Run(2229, 1), Typed, Class::Other, Run(0, 1), Run(452, 1)), // OpSubgroupAvcSicGetInterRawSadsINTEL: subgroup_avc_sic_get_inter_raw_sads_intel
    row(0x96ba, Text(66015, 26), Run(2230, 1), Typed, Class::Other, Run(0, 1), Run(455, 1)), // OpVariableLengthArrayINTEL: variable_length_array_intel
    row(0x96bb, Text(66068, 17), Run(2231, 1), Typed, Class::Other, Run(0, 0), Run(455, 1)), // OpSaveMemoryINTEL: save_memory_intel
    row(0x96bc, Text(66102, 20), Run(2232, 1), Nothing, Class::Other, Run(0, 1), Run(455, 1)), // OpRestoreMemoryINTEL: restore_memory_intel
    row(0x96d0, Text(66142, 30), Run(2233, 2), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatSinCosPiALTERA: arbitrary_float_sin_cos_pi_altera arbitrary_float_sin_cos_pi_intel
    row(0x96d1, Text(66237, 26), Run(2235, 2), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatCastALTERA: arbitrary_float_cast_altera arbitrary_float_cast_intel
    row(0x96d2, Text(66316, 33), Run(2237, 2), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatCastFromIntALTERA: arbitrary_float_cast_from_int_altera arbitrary_float_cast_from_int_intel
    row(0x96d3, Text(66420, 31), Run(2239, 2), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatCastToIntALTERA: arbitrary_float_cast_to_int_altera arbitrary_float_cast_to_int_intel
    row(0x96d6, Text(66518, 25), Run(2241, 2), Typed, Class::Other, Run(457, 8), Run(456, 1)), // OpArbitraryFloatAddALTERA: arbitrary_float_add_altera arbitrary_float_add_intel
    row(0x96d7, Text(66594, 25), Run(2243, 2), Typed, Class::Other, Run(457, 8), Run(456, 1)), // OpArbitraryFloatSubALTERA: arbitrary_float_sub_altera arbitrary_float_sub_intel
    row(0x96d8, Text(66670, 25), Run(2245, 2), Typed, Class::Other, Run(457, 8), Run(456, 1)), // OpArbitraryFloatMulALTERA: arbitrary_float_mul_altera arbitrary_float_mul_intel
    row(0x96d9, Text(66746, 25), Run(2247, 2), Typed, Class::Other, Run(457, 8), Run(456, 1)), // OpArbitraryFloatDivALTERA: arbitrary_float_div_altera arbitrary_float_div_intel
    row(0x96da, Text(66822, 24), Run(2249, 2), Typed, Class::Other, Run(465, 4), Run(456, 1)), // OpArbitraryFloatGTALTERA: arbitrary_float_gtaltera arbitrary_float_gtintel
    row(0x96db, Text(66893, 24), Run(2251, 2), Typed, Class::Other, Run(465, 4), Run(456, 1)), // OpArbitraryFloatGEALTERA: arbitrary_float_gealtera arbitrary_float_geintel
    row(0x96dc, Text(66964, 24), Run(2253, 2), Typed, Class::Other, Run(465, 4), Run(456, 1)), // OpArbitraryFloatLTALTERA: arbitrary_float_ltaltera arbitrary_float_ltintel
    row(0x96dd, Text(67035, 24), Run(2255, 2), Typed, Class::Other, Run(465, 4), Run(456, 1)), // OpArbitraryFloatLEALTERA: arbitrary_float_lealtera arbitrary_float_leintel
    row(0x96de, Text(67106, 24), Run(2257, 2), Typed, Class::Other, Run(465, 4), Run(456, 1)), // OpArbitraryFloatEQALTERA: arbitrary_float_eqaltera arbitrary_float_eqintel
    row(0x96df, Text(67177, 27), Run(2259, 2), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatRecipALTERA: arbitrary_float_recip_altera arbitrary_float_recip_intel
    row(0x96e0, Text(67259, 27), Run(2261, 2), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatRSqrtALTERA: arbitrary_float_r_sqrt_altera arbitrary_float_r_sqrt_intel
    row(0x96e1, Text(67343, 26), Run(2263, 2), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatCbrtALTERA: arbitrary_float_cbrt_altera arbitrary_float_cbrt_intel
    row(0x96e2, Text(67422, 27), Run(2265, 2), Typed, Class::Other, Run(457, 8), Run(456, 1)), // OpArbitraryFloatHypotALTERA: arbitrary_float_hypot_altera arbitrary_float_hypot_intel
    row(0x96e3, Text(67504, 26), Run(2267, 2), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatSqrtALTERA: arbitrary_float_sqrt_altera arbitrary_float_sqrt_intel
    row(0x96e4, Text(67583, 24), Run(2269, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatLogINTEL: arbitrary_float_log_intel
    row(0x96e5, Text(67632, 25), Run(2270, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatLog2INTEL: arbitrary_float_log2_intel
    row(0x96e6, Text(67683, 26), Run(2271, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatLog10INTEL: arbitrary_float_log10_intel
    row(0x96e7, Text(67736, 26), Run(2272, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatLog1pINTEL: arbitrary_float_log1p_intel
    row(0x96e8, Text(67789, 24), Run(2273, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatExpINTEL: arbitrary_float_exp_intel
    row(0x96e9, Text(67838, 25), Run(2274, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatExp2INTEL: arbitrary_float_exp2_intel
    row(0x96ea, Text(67889, 26), Run(2275, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatExp10INTEL: arbitrary_float_exp10_intel
    row(0x96eb, Text(67942, 26), Run(2276, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatExpm1INTEL: arbitrary_float_expm1_intel
    row(0x96ec, Text(67995, 24), Run(2277, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatSinINTEL: arbitrary_float_sin_intel
    row(0x96ed, Text(68044, 24), Run(2278, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatCosINTEL: arbitrary_float_cos_intel
    row(0x96ee, Text(68093, 27), Run(2279, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatSinCosINTEL: arbitrary_float_sin_cos_intel
    row(0x96ef, Text(68149, 26), Run(2280, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatSinPiINTEL: arbitrary_float_sin_pi_intel
    row(0x96f0, Text(68203, 26), Run(2281, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatCosPiINTEL: arbitrary_float_cos_pi_intel
    row(0x96f1, Text(68257, 25), Run(2282, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatASinINTEL: arbitrary_float_a_sin_intel
    row(0x96f2, Text(68309, 27), Run(2283, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatASinPiINTEL: arbitrary_float_a_sin_pi_intel
    row(0x96f3, Text(68366, 25), Run(2284, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatACosINTEL: arbitrary_float_a_cos_intel
    row(0x96f4, Text(68418, 27), Run(2285, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatACosPiINTEL: arbitrary_float_a_cos_pi_intel
    row(0x96f5, Text(68475, 25), Run(2286, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatATanINTEL: arbitrary_float_a_tan_intel
    row(0x96f6, Text(68527, 27), Run(2287, 1), Typed, Class::Other, Run(451, 6), Run(456, 1)), // OpArbitraryFloatATanPiINTEL: arbitrary_float_a_tan_pi_intel
    row(0x96f7, Text(68584, 26), Run(2288, 1), Typed, Class::Other, Run(457, 8), Run(456, 1)), // OpArbitraryFloatATan2INTEL: arbitrary_float_a_tan2_intel
    row(0x96f8, Text(68638, 24), Run(2289, 1), Typed, Class::Other, Run(457, 8), Run(456, 1)), // OpArbitraryFloatPowINTEL: arbitrary_float_pow_intel
    row(0x96f9, Text(68687, 25), Run(2290, 1), Typed, Class::Other, Run(457, 8), Run(456, 1)), // OpArbitraryFloatPowRINTEL: arbitrary_float_pow_rintel
    row(0x96fa, Text(68738, 25), Run(2291, 1), Typed, Class::Other, Run(457, 8), Run(456, 1)), // OpArbitraryFloatPowNINTEL: arbitrary_float_pow_nintel
    row(0x96ff, Text(68789, 18), Run(2292, 1), Nothing, Class::Other, Run(25, 1), Run(457, 1)), // OpLoopControlINTEL: loop_control_intel
    row(0x9717, Text(68825, 22), Run(2293, 1), Untyped, Class::Other, Run(207, 1), Run(13, 1)), // OpAliasDomainDeclINTEL: alias_domain_decl_intel
    row(0x9718, Text(68870, 21), Run(2294, 1), Untyped, Class::Other, Run(205, 2), Run(13, 1)), // OpAliasScopeDeclINTEL: alias_scope_decl_intel
    row(0x9719, Text(68913, 25), Run(2295, 1), Untyped, Class::Other, Run(74, 1), Run(13, 1)), // OpAliasScopeListDeclINTEL: alias_scope_list_decl_intel
    row(0x9723, Text(68965, 17), Run(2296, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedSqrtALTERA: fixed_sqrt_altera fixed_sqrt_intel
    row(0x9724, Text(69015, 18), Run(2298, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedRecipALTERA: fixed_recip_altera fixed_recip_intel
    row(0x9725, Text(69068, 18), Run(2300, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedRsqrtALTERA: fixed_rsqrt_altera fixed_rsqrt_intel
    row(0x9726, Text(69121, 16), Run(2302, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedSinALTERA: fixed_sin_altera fixed_sin_intel
    row(0x9727, Text(69168, 16), Run(2304, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedCosALTERA: fixed_cos_altera fixed_cos_intel
    row(0x9728, Text(69215, 19), Run(2306, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedSinCosALTERA: fixed_sin_cos_altera fixed_sin_cos_intel
    row(0x9729, Text(69273, 18), Run(2308, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedSinPiALTERA: fixed_sin_pi_altera fixed_sin_pi_intel
    row(0x972a, Text(69328, 18), Run(2310, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedCosPiALTERA: fixed_cos_pi_altera fixed_cos_pi_intel
    row(0x972b, Text(69383, 21), Run(2312, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedSinCosPiALTERA: fixed_sin_cos_pi_altera fixed_sin_cos_pi_intel
    row(0x972c, Text(69449, 16), Run(2314, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedLogALTERA: fixed_log_altera fixed_log_intel
    row(0x972d, Text(69496, 16), Run(2316, 2), Typed, Class::Other, Run(451, 6), Run(86, 1)), // OpFixedExpALTERA: fixed_exp_altera fixed_exp_intel
    row(0x972e, Text(69543, 31), Run(2318, 2), Typed, Class::Other, Run(0, 1), Run(78, 1)), // OpPtrCastToCrossWorkgroupALTERA: ptr_cast_to_cross_workgroup_altera ptr_cast_to_cross_workgroup_intel
    row(0x9732, Text(69641, 31), Run(2320, 2), Typed, Class::Other, Run(0, 1), Run(78, 1)), // OpCrossWorkgroupCastToPtrALTERA: cross_workgroup_cast_to_ptr_altera cross_workgroup_cast_to_ptr_intel
    row(0x973a, Text(69739, 24), Run(2322, 2), Nothing, Class::Other, Run(129, 4), Run(458, 1)), // OpReadPipeBlockingALTERA: read_pipe_blocking_altera read_pipe_blocking_intel
    row(0x973b, Text(69812, 25), Run(2324, 2), Nothing, Class::Other, Run(129, 4), Run(458, 1)), // OpWritePipeBlockingALTERA: write_pipe_blocking_altera write_pipe_blocking_intel
    row(0x973d, Text(69888, 15), Run(2326, 2), Typed, Class::Other, Run(0, 1), Run(459, 1)), // OpFPGARegALTERA: fpga_reg_altera fpga_reg_intel
    row(0x9780, Text(69932, 23), Run(2328, 1), Typed, Class::Other, Run(0, 1), Run(410, 1)), // OpRayQueryGetRayTMinKHR: ray_query_get_ray_t_min_khr
    row(0x9781, Text(69982, 24), Run(2329, 1), Typed, Class::Other, Run(0, 1), Run(410, 1)), // OpRayQueryGetRayFlagsKHR: ray_query_get_ray_flags_khr
    row(0x9782, Text(70033, 29), Run(2330, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionTKHR: ray_query_get_intersection_tkhr
    row(0x9783, Text(70093, 47), Run(2331, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionInstanceCustomIndexKHR: ray_query_get_intersection_instance_custom_index_khr
    row(0x9784, Text(70192, 38), Run(2332, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionInstanceIdKHR: ray_query_get_intersection_instance_id_khr
    row(0x9785, Text(70272, 66), Run(2333, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR: ray_query_get_intersection_instance_shader_binding_table_record_offset_khr
    row(0x9786, Text(70412, 41), Run(2334, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionGeometryIndexKHR: ray_query_get_intersection_geometry_index_khr
    row(0x9787, Text(70498, 42), Run(2335, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionPrimitiveIndexKHR: ray_query_get_intersection_primitive_index_khr
    row(0x9788, Text(70586, 40), Run(2336, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionBarycentricsKHR: ray_query_get_intersection_barycentrics_khr
    row(0x9789, Text(70669, 37), Run(2337, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionFrontFaceKHR: ray_query_get_intersection_front_face_khr
    row(0x978a, Text(70747, 47), Run(2338, 1), Typed, Class::Other, Run(0, 1), Run(410, 1)), // OpRayQueryGetIntersectionCandidateAABBOpaqueKHR: ray_query_get_intersection_candidate_aabb_opaque_khr
    row(0x978b, Text(70846, 46), Run(2339, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionObjectRayDirectionKHR: ray_query_get_intersection_object_ray_direction_khr
    row(0x978c, Text(70943, 43), Run(2340, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionObjectRayOriginKHR: ray_query_get_intersection_object_ray_origin_khr
    row(0x978d, Text(71034, 33), Run(2341, 1), Typed, Class::Other, Run(0, 1), Run(410, 1)), // OpRayQueryGetWorldRayDirectionKHR: ray_query_get_world_ray_direction_khr
    row(0x978e, Text(71104, 30), Run(2342, 1), Typed, Class::Other, Run(0, 1), Run(410, 1)), // OpRayQueryGetWorldRayOriginKHR: ray_query_get_world_ray_origin_khr
    row(0x978f, Text(71168, 41), Run(2343, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionObjectToWorldKHR: ray_query_get_intersection_object_to_world_khr
    row(0x9790, Text(71255, 41), Run(2344, 1), Typed, Class::Other, Run(1, 2), Run(410, 1)), // OpRayQueryGetIntersectionWorldToObjectKHR: ray_query_get_intersection_world_to_object_khr
    row(0x9793, Text(71342, 15), Run(2345, 1), Typed, Class::Atomic, Run(141, 4), Run(460, 1)), // OpAtomicFAddEXT: atomic_f_add_ext
    row(0x97c6, Text(71373, 24), Run(2346, 1), Untyped, Class::Type, Run(30, 1), Run(61, 1)), // OpTypeBufferSurfaceINTEL: type_buffer_surface_intel
    row(0x97ca, Text(71422, 26), Run(2347, 1), Nothing, Class::Other, Run(74, 1), Run(461, 1)), // OpTypeStructContinuedINTEL: spirv_type_struct_continued_intel
    row(0x97cb, Text(71481, 33), Run(2348, 1), Nothing, Class::Other, Run(74, 1), Run(461, 1)), // OpConstantCompositeContinuedINTEL: spirv_constant_composite_continued_intel
    row(0x97cc, Text(71554, 37), Run(2349, 1), Nothing, Class::Other, Run(74, 1), Run(461, 1)), // OpSpecConstantCompositeContinuedINTEL: spirv_spec_constant_composite_continued_intel
    row(0x97d0, Text(71636, 34), Run(2350, 1), Nothing, Class::Pure, Run(74, 1), Run(461, 1)), // OpCompositeConstructContinuedINTEL: composite_construct_continued_intel
    row(0x97e4, Text(71705, 21), Run(2351, 1), Typed, Class::Pure, Run(0, 1), Run(462, 1)), // OpConvertFToBF16INTEL: convert_f_to_bf16intel
    row(0x97e5, Text(71748, 21), Run(2352, 1), Typed, Class::Pure, Run(0, 1), Run(462, 1)), // OpConvertBF16ToFINTEL: convert_bf16_to_fintel
    row(0x97fe, Text(71791, 25), Run(2353, 2), Nothing, Class::Other, Run(133, 3), Run(463, 1)), // OpControlBarrierArriveEXT: control_barrier_arrive_ext control_barrier_arrive_intel
    row(0x97ff, Text(71870, 23), Run(2355, 2), Nothing, Class::Other, Run(133, 3), Run(463, 1)), // OpControlBarrierWaitEXT: control_barrier_wait_ext control_barrier_wait_intel
    row(0x9801, Text(71943, 20), Run(2357, 1), Typed, Class::Other, Run(0, 1), Run(464, 1)), // OpArithmeticFenceEXT: arithmetic_fence_ext
    row(0x9813, Text(71983, 26), Run(2358, 2), Typed, Class::Other, Run(469, 5), Run(465, 1)), // OpTaskSequenceCreateALTERA: task_sequence_create_altera task_sequence_create_intel
    row(0x9814, Text(72062, 25), Run(2360, 2), Nothing, Class::Other, Run(77, 2), Run(465, 1)), // OpTaskSequenceAsyncALTERA: task_sequence_async_altera task_sequence_async_intel
    row(0x9815, Text(72138, 23), Run(2362, 2), Typed, Class::Other, Run(0, 1), Run(465, 1)), // OpTaskSequenceGetALTERA: task_sequence_get_altera task_sequence_get_intel
    row(0x9816, Text(72208, 27), Run(2364, 2), Nothing, Class::Other, Run(0, 1), Run(465, 1)), // OpTaskSequenceReleaseALTERA: task_sequence_release_altera task_sequence_release_intel
    row(0x9837, Text(72290, 24), Run(2366, 2), Untyped, Class::Type, Run(0, 0), Run(465, 1)), // OpTypeTaskSequenceALTERA: type_task_sequence_altera type_task_sequence_intel
    row(0x984d, Text(72363, 28), Run(2368, 1), Nothing, Class::Other, Run(90, 3), Run(466, 1)), // OpSubgroupBlockPrefetchINTEL: subgroup_block_prefetch_intel
    row(0x9857, Text(72420, 26), Run(2369, 1), Nothing, Class::Other, Run(474, 10), Run(467, 1)), // OpSubgroup2DBlockLoadINTEL: subgroup2_d_block_load_intel
    row(0x9858, Text(72474, 35), Run(2370, 1), Nothing, Class::Other, Run(474, 10), Run(468, 1)), // OpSubgroup2DBlockLoadTransformINTEL: subgroup2_d_block_load_transform_intel
    row(0x9859, Text(72547, 35), Run(2371, 1), Nothing, Class::Other, Run(474, 10), Run(469, 1)), // OpSubgroup2DBlockLoadTransposeINTEL: subgroup2_d_block_load_transpose_intel
    row(0x985a, Text(72620, 30), Run(2372, 1), Nothing, Class::Other, Run(484, 9), Run(467, 1)), // OpSubgroup2DBlockPrefetchINTEL: subgroup2_d_block_prefetch_intel
    row(0x985b, Text(72682, 27), Run(2373, 1), Nothing, Class::Other, Run(474, 10), Run(467, 1)), // OpSubgroup2DBlockStoreINTEL: subgroup2_d_block_store_intel
    row(0x985d, Text(72738, 39), Run(2374, 1), Typed, Class::Other, Run(493, 5), Run(470, 1)), // OpSubgroupMatrixMultiplyAccumulateINTEL: subgroup_matrix_multiply_accumulate_intel
    row(0x9862, Text(72818, 22), Run(2375, 1), Typed, Class::Pure, Run(129, 4), Run(471, 1)), // OpBitwiseFunctionINTEL: bitwise_function_intel
    row(0x9864, Text(72862, 33), Run(2376, 1), Typed, Class::Other, Run(1, 2), Run(472, 1)), // OpUntypedVariableLengthArrayINTEL: untyped_variable_length_array_intel
    row(0x9868, Text(72930, 27), Run(2377, 1), Nothing, Class::Other, Run(42, 2), Run(136, 1)), // OpConditionalExtensionINTEL: conditional_extension_intel
    row(0x9869, Text(72984, 28), Run(2378, 1), Nothing, Class::Other, Run(498, 5), Run(136, 1)), // OpConditionalEntryPointINTEL: conditional_entry_point_intel
    row(0x986a, Text(73041, 28), Run(2379, 1), Nothing, Class::Other, Run(503, 2), Run(136, 1)), // OpConditionalCapabilityINTEL: conditional_capability_intel
    row(0x986b, Text(73097, 25), Run(2380, 1), Typed, Class::SpecConstant, Run(505, 2), Run(473, 1)), // OpSpecConstantTargetINTEL: spec_constant_target_intel
    row(0x986c, Text(73148, 31), Run(2381, 1), Typed, Class::SpecConstant, Run(507, 4), Run(473, 1)), // OpSpecConstantArchitectureINTEL: spec_constant_architecture_intel
    row(0x986d, Text(73211, 31), Run(2382, 1), Typed, Class::SpecConstant, Run(511, 1), Run(473, 1)), // OpSpecConstantCapabilitiesINTEL: spec_constant_capabilities_intel
    row(0x986e, Text(73274, 28), Run(2383, 1), Typed, Class::Pure, Run(74, 1), Run(136, 1)), // OpConditionalCopyObjectINTEL: conditional_copy_object_intel
    row(0x9872, Text(73331, 21), Run(2384, 1), Typed, Class::Other, Run(383, 4), Run(474, 1)), // OpPredicatedLoadINTEL: predicated_load_intel
    row(0x9873, Text(73373, 22), Run(2385, 1), Nothing, Class::Other, Run(383, 4), Run(474, 1)), // OpPredicatedStoreINTEL: predicated_store_intel
    row(0x9901, Text(73417, 14), Run(2386, 1), Typed, Class::Other, Run(171, 3), Run(475, 1)), // OpGroupIMulKHR: group_i_mul_khr
    row(0x9902, Text(73446, 14), Run(2387, 1), Typed, Class::Other, Run(171, 3), Run(475, 1)), // OpGroupFMulKHR: group_f_mul_khr
    row(0x9903, Text(73475, 20), Run(2388, 1), Typed, Class::Other, Run(171, 3), Run(475, 1)), // OpGroupBitwiseAndKHR: group_bitwise_and_khr
    row(0x9904, Text(73516, 19), Run(2389, 1), Typed, Class::Other, Run(171, 3), Run(475, 1)), // OpGroupBitwiseOrKHR: group_bitwise_or_khr
    row(0x9905, Text(73555, 20), Run(2390, 1), Typed, Class::Other, Run(171, 3), Run(475, 1)), // OpGroupBitwiseXorKHR: group_bitwise_xor_khr
    row(0x9906, Text(73596, 20), Run(2391, 1), Typed, Class::Other, Run(171, 3), Run(475, 1)), // OpGroupLogicalAndKHR: group_logical_and_khr
    row(0x9907, Text(73637, 19), Run(2392, 1), Typed, Class::Other, Run(171, 3), Run(475, 1)), // OpGroupLogicalOrKHR: group_logical_or_khr
    row(0x9908, Text(73676, 20), Run(2393, 1), Typed, Class::Other, Run(171, 3), Run(475, 1)), // OpGroupLogicalXorKHR: group_logical_xor_khr
    row(0x991a, Text(73717, 19), Run(2394, 1), Typed, Class::Pure, Run(0, 1), Run(476, 1)), // OpRoundFToTF32INTEL: round_f_to_tf32intel
    row(0x991c, Text(73756, 19), Run(2395, 1), Typed, Class::Other, Run(512, 4), Run(477, 1)), // OpMaskedGatherINTEL: masked_gather_intel
    row(0x991d, Text(73794, 20), Run(2396, 1), Nothing, Class::Other, Run(516, 4), Run(477, 1)), // OpMaskedScatterINTEL: masked_scatter_intel
    row(0x9981, Text(73834, 27), Run(2397, 1), Typed, Class::Other, Run(0, 1), Run(478, 1)), // OpConvertHandleToImageINTEL: convert_handle_to_image_intel
    row(0x9982, Text(73890, 29), Run(2398, 1), Typed, Class::Other, Run(0, 1), Run(478, 1)), // OpConvertHandleToSamplerINTEL: convert_handle_to_sampler_intel
    row(0x9983, Text(73950, 34), Run(2399, 1), Typed, Class::Other, Run(0, 1), Run(478, 1)), // OpConvertHandleToSampledImageINTEL: convert_handle_to_sampled_image_intel
    row(0x9b04, Text(74021, 20), Run(2400, 1), Typed, Class::Other, Run(8, 3), Run(479, 1)), // OpFDot2MixAcc32VALVE: f_dot2_mix_acc32_valve
    row(0x9b05, Text(74063, 20), Run(2401, 1), Typed, Class::Other, Run(8, 3), Run(480, 1)), // OpFDot2MixAcc16VALVE: f_dot2_mix_acc16_valve
    row(0x9b06, Text(74105, 20), Run(2402, 1), Typed, Class::Other, Run(8, 3), Run(481, 1)), // OpFDot4MixAcc32VALVE: f_dot4_mix_acc32_valve
];

pub(crate) static ENUMS: [EnumInfo; 76] = [
    EnumInfo { name: Text(257, 13), is_mask: true, items: Run(0, 17) }, // ImageOperands
    EnumInfo { name: Text(377, 14), is_mask: true, items: Run(17, 9) }, // FPFastMathMode
    EnumInfo { name: Text(409, 16), is_mask: true, items: Run(26, 3) }, // SelectionControl
    EnumInfo { name: Text(961, 11), is_mask: true, items: Run(29, 21) }, // LoopControl
    EnumInfo { name: Text(1019, 15), is_mask: true, items: Run(50, 6) }, // FunctionControl
    EnumInfo { name: Text(1272, 15), is_mask: true, items: Run(56, 15) }, // MemorySemantics
    EnumInfo { name: Text(1480, 12), is_mask: true, items: Run(71, 9) }, // MemoryAccess
    EnumInfo { name: Text(1503, 19), is_mask: true, items: Run(80, 2) }, // KernelProfilingInfo
    EnumInfo { name: Text(1784, 8), is_mask: true, items: Run(82, 12) }, // RayFlags
    EnumInfo { name: Text(1856, 19), is_mask: true, items: Run(94, 4) }, // FragmentShadingRate
    EnumInfo { name: Text(1921, 22), is_mask: true, items: Run(98, 3) }, // RawAccessChainOperands
    EnumInfo { name: Text(2036, 14), is_mask: false, items: Run(101, 16) }, // SourceLanguage
    EnumInfo { name: Text(2290, 14), is_mask: false, items: Run(117, 17) }, // ExecutionModel
    EnumInfo { name: Text(2442, 15), is_mask: false, items: Run(134, 4) }, // AddressingModel
    EnumInfo { name: Text(2491, 11), is_mask: false, items: Run(138, 4) }, // MemoryModel
    EnumInfo { name: Text(4863, 13), is_mask: false, items: Run(142, 101) }, // ExecutionMode
    EnumInfo { name: Text(5560, 12), is_mask: false, items: Run(243, 29) }, // StorageClass
    EnumInfo { name: Text(5619, 3), is_mask: false, items: Run(272, 8) }, // Dim
    EnumInfo { name: Text(5658, 21), is_mask: false, items: Run(280, 5) }, // SamplerAddressingMode
    EnumInfo { name: Text(5692, 17), is_mask: false, items: Run(285, 2) }, // SamplerFilterMode
    EnumInfo { name: Text(5953, 11), is_mask: false, items: Run(287, 42) }, // ImageFormat
    EnumInfo { name: Text(6052, 17), is_mask: false, items: Run(329, 20) }, // ImageChannelOrder
    EnumInfo { name: Text(6413, 20), is_mask: false, items: Run(349, 26) }, // ImageChannelDataType
    EnumInfo { name: Text(6445, 14), is_mask: false, items: Run(375, 4) }, // FPRoundingMode
    EnumInfo { name: Text(6478, 12), is_mask: false, items: Run(379, 2) }, // FPDenormMode
    EnumInfo { name: Text(6550, 17), is_mask: false, items: Run(381, 8) }, // QuantizationModes
    EnumInfo { name: Text(6574, 15), is_mask: false, items: Run(389, 2) }, // FPOperationMode
    EnumInfo { name: Text(6611, 13), is_mask: false, items: Run(391, 4) }, // OverflowModes
    EnumInfo { name: Text(6674, 11), is_mask: false, items: Run(395, 4) }, // LinkageType
    EnumInfo { name: Text(6711, 15), is_mask: false, items: Run(399, 3) }, // AccessQualifier
    EnumInfo { name: Text(6768, 19), is_mask: false, items: Run(402, 4) }, // HostAccessQualifier
    EnumInfo { name: Text(6877, 26), is_mask: false, items: Run(406, 9) }, // FunctionParameterAttribute
    EnumInfo { name: Text(10568, 10), is_mask: false, items: Run(415, 152) }, // Decoration
    EnumInfo { name: Text(7007, 7), is_mask: false, items: Run(567, 128) }, // BuiltIn
    EnumInfo { name: Text(13332, 5), is_mask: false, items: Run(695, 7) }, // Scope
    EnumInfo { name: Text(13529, 14), is_mask: false, items: Run(702, 7) }, // GroupOperation
    EnumInfo { name: Text(13572, 18), is_mask: false, items: Run(709, 3) }, // KernelEnqueueFlags
    EnumInfo { name: Text(25348, 10), is_mask: false, items: Run(712, 305) }, // Capability
    EnumInfo { name: Text(25422, 20), is_mask: false, items: Run(1017, 2) }, // RayQueryIntersection
    EnumInfo { name: Text(25559, 33), is_mask: false, items: Run(1019, 3) }, // RayQueryCommittedIntersectionType
    EnumInfo { name: Text(25668, 33), is_mask: false, items: Run(1022, 2) }, // RayQueryCandidateIntersectionType
    EnumInfo { name: Text(25752, 18), is_mask: false, items: Run(1024, 1) }, // PackedVectorFormat
    EnumInfo { name: Text(25904, 25), is_mask: true, items: Run(1025, 6) }, // CooperativeMatrixOperands
    EnumInfo { name: Text(26005, 23), is_mask: false, items: Run(1031, 4) }, // CooperativeMatrixLayout
    EnumInfo { name: Text(26068, 20), is_mask: false, items: Run(1035, 3) }, // CooperativeMatrixUse
    EnumInfo { name: Text(26100, 23), is_mask: true, items: Run(1038, 3) }, // CooperativeMatrixReduce
    EnumInfo { name: Text(26132, 15), is_mask: false, items: Run(1041, 5) }, // TensorClampMode
    EnumInfo { name: Text(26183, 24), is_mask: true, items: Run(1046, 4) }, // TensorAddressingOperands
    EnumInfo { name: Text(26305, 27), is_mask: false, items: Run(1050, 2) }, // InitializationModeQualifier
    EnumInfo { name: Text(26410, 16), is_mask: false, items: Run(1052, 5) }, // LoadCacheControl
    EnumInfo { name: Text(26457, 17), is_mask: false, items: Run(1057, 4) }, // StoreCacheControl
    EnumInfo { name: Text(26483, 29), is_mask: false, items: Run(1061, 1) }, // NamedMaximumNumberOfRegisters
    EnumInfo { name: Text(26835, 32), is_mask: true, items: Run(1062, 15) }, // MatrixMultiplyAccumulateOperands
    EnumInfo { name: Text(26943, 10), is_mask: false, items: Run(1077, 8) }, // FPEncoding
    EnumInfo { name: Text(27013, 29), is_mask: false, items: Run(1085, 4) }, // CooperativeVectorMatrixLayout
    EnumInfo { name: Text(27239, 13), is_mask: false, items: Run(1089, 15) }, // ComponentType
    EnumInfo { name: Text(27300, 11), is_mask: false, items: Run(1104, 4) }, // GatherModes
    EnumInfo { name: Text(27415, 14), is_mask: true, items: Run(1108, 6) }, // TensorOperands
    EnumInfo { name: Text(79989, 14), is_mask: true, items: Run(1114, 20) }, // DebugInfoFlags
    EnumInfo { name: Text(80031, 20), is_mask: true, items: Run(1134, 1) }, // BuildIdentifierFlags
    EnumInfo { name: Text(80112, 30), is_mask: false, items: Run(1135, 8) }, // DebugBaseTypeAttributeEncoding
    EnumInfo { name: Text(80161, 18), is_mask: false, items: Run(1143, 3) }, // DebugCompositeType
    EnumInfo { name: Text(80222, 18), is_mask: false, items: Run(1146, 4) }, // DebugTypeQualifier
    EnumInfo { name: Text(80298, 14), is_mask: false, items: Run(1150, 10) }, // DebugOperation
    EnumInfo { name: Text(80345, 19), is_mask: false, items: Run(1160, 2) }, // DebugImportedEntity
    EnumInfo { name: Text(79989, 14), is_mask: true, items: Run(1162, 19) }, // DebugInfoFlags
    EnumInfo { name: Text(80112, 30), is_mask: false, items: Run(1181, 8) }, // DebugBaseTypeAttributeEncoding
    EnumInfo { name: Text(80161, 18), is_mask: false, items: Run(1189, 3) }, // DebugCompositeType
    EnumInfo { name: Text(80222, 18), is_mask: false, items: Run(1192, 4) }, // DebugTypeQualifier
    EnumInfo { name: Text(80298, 14), is_mask: false, items: Run(1196, 10) }, // DebugOperation
    EnumInfo { name: Text(80345, 19), is_mask: false, items: Run(1206, 2) }, // DebugImportedEntity
    EnumInfo { name: Text(79989, 14), is_mask: true, items: Run(1208, 16) }, // DebugInfoFlags
    EnumInfo { name: Text(80112, 30), is_mask: false, items: Run(1224, 8) }, // DebugBaseTypeAttributeEncoding
    EnumInfo { name: Text(80161, 18), is_mask: false, items: Run(1232, 3) }, // DebugCompositeType
    EnumInfo { name: Text(80222, 18), is_mask: false, items: Run(1235, 3) }, // DebugTypeQualifier
    EnumInfo { name: Text(80298, 14), is_mask: false, items: Run(1238, 9) }, // DebugOperation
];

pub(crate) static ITEMS: [Item; 1247] = [
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(1, 1), Run(0, 1), Run(1, 1)), // Bias
    item(2, Run(2, 1), Run(0, 1), Run(0, 1)), // Lod
    item(4, Run(3, 1), Run(1, 2), Run(0, 1)), // Grad
    item(8, Run(4, 1), Run(0, 1), Run(0, 1)), // ConstOffset
    item(16, Run(5, 1), Run(0, 1), Run(2, 1)), // Offset
    item(32, Run(6, 1), Run(0, 1), Run(2, 1)), // ConstOffsets
    item(64, Run(7, 1), Run(0, 1), Run(0, 1)), // Sample
    item(128, Run(8, 1), Run(0, 1), Run(3, 1)), // MinLod
    item(256, Run(10, 2), Run(3, 1), Run(4, 1)), // MakeTexelAvailable MakeTexelAvailableKHR
    item(512, Run(12, 2), Run(3, 1), Run(4, 1)), // MakeTexelVisible MakeTexelVisibleKHR
    item(1024, Run(14, 2), Run(0, 0), Run(4, 1)), // NonPrivateTexel NonPrivateTexelKHR
    item(2048, Run(16, 2), Run(0, 0), Run(4, 1)), // VolatileTexel VolatileTexelKHR
    item(4096, Run(18, 1), Run(0, 0), Run(5, 1)), // SignExtend
    item(8192, Run(19, 1), Run(0, 0), Run(5, 1)), // ZeroExtend
    item(16384, Run(20, 1), Run(0, 0), Run(6, 1)), // Nontemporal
    item(65536, Run(21, 1), Run(0, 1), Run(0, 1)), // Offsets
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(22, 1), Run(0, 0), Run(0, 1)), // NotNaN
    item(2, Run(23, 1), Run(0, 0), Run(0, 1)), // NotInf
    item(4, Run(24, 1), Run(0, 0), Run(0, 1)), // NSZ
    item(8, Run(25, 1), Run(0, 0), Run(0, 1)), // AllowRecip
    item(16, Run(26, 1), Run(0, 0), Run(0, 1)), // Fast
    item(65536, Run(27, 2), Run(0, 0), Run(7, 1)), // AllowContract AllowContractFastINTEL
    item(131072, Run(29, 2), Run(0, 0), Run(7, 1)), // AllowReassoc AllowReassocINTEL
    item(262144, Run(31, 1), Run(0, 0), Run(8, 1)), // AllowTransform
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(32, 1), Run(0, 0), Run(0, 1)), // Flatten
    item(2, Run(33, 1), Run(0, 0), Run(0, 1)), // DontFlatten
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(34, 1), Run(0, 0), Run(0, 1)), // Unroll
    item(2, Run(35, 1), Run(0, 0), Run(0, 1)), // DontUnroll
    item(4, Run(36, 1), Run(0, 0), Run(9, 1)), // DependencyInfinite
    item(8, Run(37, 1), Run(4, 1), Run(9, 1)), // DependencyLength
    item(16, Run(38, 1), Run(4, 1), Run(5, 1)), // MinIterations
    item(32, Run(39, 1), Run(4, 1), Run(5, 1)), // MaxIterations
    item(64, Run(40, 1), Run(4, 1), Run(5, 1)), // IterationMultiple
    item(128, Run(41, 1), Run(4, 1), Run(5, 1)), // PeelCount
    item(256, Run(42, 1), Run(4, 1), Run(5, 1)), // PartialCount
    item(65536, Run(43, 2), Run(4, 1), Run(10, 1)), // InitiationIntervalALTERA InitiationIntervalINTEL
    item(131072, Run(45, 2), Run(4, 1), Run(10, 1)), // MaxConcurrencyALTERA MaxConcurrencyINTEL
    item(262144, Run(47, 2), Run(4, 1), Run(10, 1)), // DependencyArrayALTERA DependencyArrayINTEL
    item(524288, Run(49, 2), Run(4, 1), Run(10, 1)), // PipelineEnableALTERA PipelineEnableINTEL
    item(1048576, Run(51, 2), Run(4, 1), Run(10, 1)), // LoopCoalesceALTERA LoopCoalesceINTEL
    item(2097152, Run(53, 2), Run(4, 1), Run(10, 1)), // MaxInterleavingALTERA MaxInterleavingINTEL
    item(4194304, Run(55, 2), Run(4, 1), Run(10, 1)), // SpeculatedIterationsALTERA SpeculatedIterationsINTEL
    item(8388608, Run(57, 2), Run(0, 0), Run(10, 1)), // NoFusionALTERA NoFusionINTEL
    item(16777216, Run(59, 2), Run(4, 1), Run(10, 1)), // LoopCountALTERA LoopCountINTEL
    item(33554432, Run(61, 2), Run(4, 1), Run(10, 1)), // MaxReinvocationDelayALTERA MaxReinvocationDelayINTEL
    item(268435456, Run(63, 1), Run(4, 1), Run(0, 1)), // MultipleWaitQueuesQCOM
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(64, 1), Run(0, 0), Run(0, 1)), // Inline
    item(2, Run(65, 1), Run(0, 0), Run(0, 1)), // DontInline
    item(4, Run(66, 1), Run(0, 0), Run(0, 1)), // Pure
    item(8, Run(67, 1), Run(0, 0), Run(0, 1)), // Const
    item(65536, Run(68, 2), Run(0, 0), Run(11, 1)), // OptNoneEXT OptNoneINTEL
    item(0, Run(70, 2), Run(0, 0), Run(0, 1)), // Relaxed None
    item(2, Run(72, 1), Run(0, 0), Run(0, 1)), // Acquire
    item(4, Run(73, 1), Run(0, 0), Run(0, 1)), // Release
    item(8, Run(74, 1), Run(0, 0), Run(0, 1)), // AcquireRelease
    item(16, Run(75, 1), Run(0, 0), Run(0, 1)), // SequentiallyConsistent
    item(64, Run(76, 1), Run(0, 0), Run(1, 1)), // UniformMemory
    item(128, Run(77, 1), Run(0, 0), Run(0, 1)), // SubgroupMemory
    item(256, Run(78, 1), Run(0, 0), Run(0, 1)), // WorkgroupMemory
    item(512, Run(79, 1), Run(0, 0), Run(0, 1)), // CrossWorkgroupMemory
    item(1024, Run(80, 1), Run(0, 0), Run(12, 1)), // AtomicCounterMemory
    item(2048, Run(81, 1), Run(0, 0), Run(0, 1)), // ImageMemory
    item(4096, Run(82, 2), Run(0, 0), Run(4, 1)), // OutputMemory OutputMemoryKHR
    item(8192, Run(84, 2), Run(0, 0), Run(4, 1)), // MakeAvailable MakeAvailableKHR
    item(16384, Run(86, 2), Run(0, 0), Run(4, 1)), // MakeVisible MakeVisibleKHR
    item(32768, Run(88, 1), Run(0, 0), Run(4, 1)), // Volatile
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(88, 1), Run(0, 0), Run(0, 1)), // Volatile
    item(2, Run(89, 1), Run(4, 1), Run(0, 1)), // Aligned
    item(4, Run(20, 1), Run(0, 0), Run(0, 1)), // Nontemporal
    item(8, Run(90, 2), Run(3, 1), Run(4, 1)), // MakePointerAvailable MakePointerAvailableKHR
    item(16, Run(92, 2), Run(3, 1), Run(4, 1)), // MakePointerVisible MakePointerVisibleKHR
    item(32, Run(94, 2), Run(0, 0), Run(4, 1)), // NonPrivatePointer NonPrivatePointerKHR
    item(65536, Run(97, 1), Run(0, 1), Run(13, 1)), // AliasScopeINTELMask
    item(131072, Run(98, 1), Run(0, 1), Run(13, 1)), // NoAliasINTELMask
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(99, 1), Run(0, 0), Run(14, 1)), // CmdExecTime
    item(0, Run(100, 1), Run(0, 0), Run(15, 1)), // NoneKHR
    item(1, Run(101, 1), Run(0, 0), Run(15, 1)), // OpaqueKHR
    item(2, Run(102, 1), Run(0, 0), Run(15, 1)), // NoOpaqueKHR
    item(4, Run(103, 1), Run(0, 0), Run(15, 1)), // TerminateOnFirstHitKHR
    item(8, Run(104, 1), Run(0, 0), Run(15, 1)), // SkipClosestHitShaderKHR
    item(16, Run(105, 1), Run(0, 0), Run(15, 1)), // CullBackFacingTrianglesKHR
    item(32, Run(106, 1), Run(0, 0), Run(15, 1)), // CullFrontFacingTrianglesKHR
    item(64, Run(107, 1), Run(0, 0), Run(15, 1)), // CullOpaqueKHR
    item(128, Run(108, 1), Run(0, 0), Run(15, 1)), // CullNoOpaqueKHR
    item(256, Run(109, 2), Run(0, 0), Run(16, 1)), // SkipTrianglesKHR SkipBuiltinPrimitivesNV
    item(512, Run(111, 1), Run(0, 0), Run(16, 1)), // SkipAABBsKHR
    item(1024, Run(112, 2), Run(0, 0), Run(17, 1)), // ForceOpacityMicromap2StateKHR ForceOpacityMicromap2StateEXT
    item(1, Run(114, 1), Run(0, 0), Run(18, 1)), // Vertical2Pixels
    item(2, Run(115, 1), Run(0, 0), Run(18, 1)), // Vertical4Pixels
    item(4, Run(116, 1), Run(0, 0), Run(18, 1)), // Horizontal2Pixels
    item(8, Run(117, 1), Run(0, 0), Run(18, 1)), // Horizontal4Pixels
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(118, 1), Run(0, 0), Run(19, 1)), // RobustnessPerComponentNV
    item(2, Run(119, 1), Run(0, 0), Run(19, 1)), // RobustnessPerElementNV
    item(0, Run(120, 1), Run(0, 0), Run(0, 1)), // Unknown
    item(1, Run(121, 1), Run(0, 0), Run(0, 1)), // ESSL
    item(2, Run(122, 1), Run(0, 0), Run(0, 1)), // GLSL
    item(3, Run(123, 1), Run(0, 0), Run(0, 1)), // OpenCL_C
    item(4, Run(124, 1), Run(0, 0), Run(0, 1)), // OpenCL_CPP
    item(5, Run(125, 1), Run(0, 0), Run(0, 1)), // HLSL
    item(6, Run(126, 1), Run(0, 0), Run(0, 1)), // CPP_for_OpenCL
    item(7, Run(127, 1), Run(0, 0), Run(0, 1)), // SYCL
    item(8, Run(128, 1), Run(0, 0), Run(0, 1)), // HERO_C
    item(9, Run(129, 1), Run(0, 0), Run(0, 1)), // NZSL
    item(10, Run(130, 1), Run(0, 0), Run(0, 1)), // WGSL
    item(11, Run(131, 1), Run(0, 0), Run(0, 1)), // Slang
    item(12, Run(132, 1), Run(0, 0), Run(0, 1)), // Zig
    item(13, Run(133, 1), Run(0, 0), Run(0, 1)), // Rust
    item(14, Run(134, 1), Run(0, 0), Run(0, 1)), // Pred
    item(15, Run(135, 1), Run(0, 0), Run(0, 1)), // ApilaJai
    item(0, Run(136, 1), Run(0, 0), Run(1, 1)), // Vertex
    item(1, Run(137, 1), Run(0, 0), Run(20, 1)), // TessellationControl
    item(2, Run(138, 1), Run(0, 0), Run(20, 1)), // TessellationEvaluation
    item(3, Run(139, 1), Run(0, 0), Run(21, 1)), // Geometry
    item(4, Run(140, 1), Run(0, 0), Run(1, 1)), // Fragment
    item(5, Run(141, 1), Run(0, 0), Run(1, 1)), // GLCompute
    item(6, Run(142, 1), Run(0, 0), Run(14, 1)), // Kernel
    item(5267, Run(143, 1), Run(0, 0), Run(22, 1)), // TaskNV
    item(5268, Run(144, 1), Run(0, 0), Run(22, 1)), // MeshNV
    item(5313, Run(145, 2), Run(0, 0), Run(23, 1)), // RayGenerationKHR RayGenerationNV
    item(5314, Run(147, 2), Run(0, 0), Run(23, 1)), // IntersectionKHR IntersectionNV
    item(5315, Run(149, 2), Run(0, 0), Run(23, 1)), // AnyHitKHR AnyHitNV
    item(5316, Run(151, 2), Run(0, 0), Run(23, 1)), // ClosestHitKHR ClosestHitNV
    item(5317, Run(153, 2), Run(0, 0), Run(23, 1)), // MissKHR MissNV
    item(5318, Run(155, 2), Run(0, 0), Run(23, 1)), // CallableKHR CallableNV
    item(5364, Run(157, 1), Run(0, 0), Run(24, 1)), // TaskEXT
    item(5365, Run(158, 1), Run(0, 0), Run(24, 1)), // MeshEXT
    item(0, Run(159, 1), Run(0, 0), Run(0, 1)), // Logical
    item(1, Run(160, 1), Run(0, 0), Run(25, 1)), // Physical32
    item(2, Run(161, 1), Run(0, 0), Run(25, 1)), // Physical64
    item(5348, Run(164, 2), Run(0, 0), Run(26, 1)), // PhysicalStorageBuffer64 PhysicalStorageBuffer64EXT
    item(0, Run(166, 1), Run(0, 0), Run(1, 1)), // Simple
    item(1, Run(167, 1), Run(0, 0), Run(1, 1)), // GLSL450
    item(2, Run(168, 1), Run(0, 0), Run(14, 1)), // OpenCL
    item(3, Run(169, 2), Run(0, 0), Run(4, 1)), // Vulkan VulkanKHR
    item(0, Run(171, 1), Run(4, 1), Run(21, 1)), // Invocations
    item(1, Run(172, 1), Run(0, 0), Run(20, 1)), // SpacingEqual
    item(2, Run(173, 1), Run(0, 0), Run(20, 1)), // SpacingFractionalEven
    item(3, Run(174, 1), Run(0, 0), Run(20, 1)), // SpacingFractionalOdd
    item(4, Run(175, 1), Run(0, 0), Run(20, 1)), // VertexOrderCw
    item(5, Run(176, 1), Run(0, 0), Run(20, 1)), // VertexOrderCcw
    item(6, Run(177, 1), Run(0, 0), Run(1, 1)), // PixelCenterInteger
    item(7, Run(178, 1), Run(0, 0), Run(1, 1)), // OriginUpperLeft
    item(8, Run(179, 1), Run(0, 0), Run(1, 1)), // OriginLowerLeft
    item(9, Run(180, 1), Run(0, 0), Run(1, 1)), // EarlyFragmentTests
    item(10, Run(181, 1), Run(0, 0), Run(20, 1)), // PointMode
    item(11, Run(182, 1), Run(0, 0), Run(27, 1)), // Xfb
    item(12, Run(183, 1), Run(0, 0), Run(1, 1)), // DepthReplacing
    item(14, Run(184, 1), Run(0, 0), Run(1, 1)), // DepthGreater
    item(15, Run(185, 1), Run(0, 0), Run(1, 1)), // DepthLess
    item(16, Run(186, 1), Run(0, 0), Run(1, 1)), // DepthUnchanged
    item(17, Run(187, 1), Run(5, 3), Run(0, 1)), // LocalSize
    item(18, Run(188, 1), Run(5, 3), Run(14, 1)), // LocalSizeHint
    item(19, Run(189, 1), Run(0, 0), Run(21, 1)), // InputPoints
    item(20, Run(190, 1), Run(0, 0), Run(21, 1)), // InputLines
    item(21, Run(191, 1), Run(0, 0), Run(21, 1)), // InputLinesAdjacency
    item(22, Run(192, 1), Run(0, 0), Run(28, 1)), // Triangles
    item(23, Run(193, 1), Run(0, 0), Run(21, 1)), // InputTrianglesAdjacency
    item(24, Run(194, 1), Run(0, 0), Run(20, 1)), // Quads
    item(25, Run(195, 1), Run(0, 0), Run(20, 1)), // Isolines
    item(26, Run(196, 1), Run(4, 1), Run(29, 1)), // OutputVertices
    item(27, Run(197, 1), Run(0, 0), Run(30, 1)), // OutputPoints
    item(28, Run(198, 1), Run(0, 0), Run(21, 1)), // OutputLineStrip
    item(29, Run(199, 1), Run(0, 0), Run(21, 1)), // OutputTriangleStrip
    item(30, Run(200, 1), Run(4, 1), Run(14, 1)), // VecTypeHint
    item(31, Run(201, 1), Run(0, 0), Run(14, 1)), // ContractionOff
    item(33, Run(202, 1), Run(0, 0), Run(31, 1)), // Initializer
    item(34, Run(203, 1), Run(0, 0), Run(31, 1)), // Finalizer
    item(35, Run(204, 1), Run(4, 1), Run(32, 1)), // SubgroupSize
    item(36, Run(205, 1), Run(4, 1), Run(32, 1)), // SubgroupsPerWorkgroup
    item(37, Run(206, 1), Run(0, 1), Run(33, 1)), // SubgroupsPerWorkgroupId
    item(38, Run(207, 1), Run(8, 3), Run(34, 1)), // LocalSizeId
    item(39, Run(208, 1), Run(8, 3), Run(35, 1)), // LocalSizeHintId
    item(4169, Run(209, 1), Run(0, 0), Run(36, 1)), // NonCoherentColorAttachmentReadEXT
    item(4170, Run(210, 1), Run(0, 0), Run(37, 1)), // NonCoherentDepthAttachmentReadEXT
    item(4171, Run(211, 1), Run(0, 0), Run(38, 1)), // NonCoherentStencilAttachmentReadEXT
    item(4421, Run(213, 1), Run(0, 0), Run(39, 1)), // SubgroupUniformControlFlowKHR
    item(4446, Run(215, 1), Run(0, 0), Run(40, 1)), // PostDepthCoverage
    item(4459, Run(217, 1), Run(4, 1), Run(41, 1)), // DenormPreserve
    item(4460, Run(218, 1), Run(4, 1), Run(42, 1)), // DenormFlushToZero
    item(4461, Run(219, 1), Run(4, 1), Run(43, 1)), // SignedZeroInfNanPreserve
    item(4462, Run(220, 1), Run(4, 1), Run(44, 1)), // RoundingModeRTE
    item(4463, Run(221, 1), Run(4, 1), Run(45, 1)), // RoundingModeRTZ
    item(4489, Run(222, 1), Run(0, 0), Run(46, 1)), // NonCoherentTileAttachmentReadQCOM
    item(4490, Run(223, 1), Run(5, 3), Run(46, 1)), // TileShadingRateQCOM
    item(4507, Run(224, 1), Run(0, 0), Run(47, 1)), // SubgroupSizeHalfQCOM
    item(4508, Run(225, 1), Run(0, 0), Run(47, 1)), // SubgroupSizeFullQCOM
    item(5017, Run(227, 1), Run(0, 0), Run(48, 1)), // EarlyAndLateFragmentTestsAMD
    item(5027, Run(229, 1), Run(0, 0), Run(49, 1)), // StencilRefReplacingEXT
    item(5069, Run(230, 1), Run(0, 0), Run(50, 1)), // CoalescingAMDX
    item(5070, Run(231, 1), Run(0, 1), Run(50, 1)), // IsApiEntryAMDX
    item(5071, Run(232, 1), Run(0, 1), Run(50, 1)), // MaxNodeRecursionAMDX
    item(5072, Run(233, 1), Run(8, 3), Run(50, 1)), // StaticNumWorkgroupsAMDX
    item(5073, Run(234, 1), Run(0, 1), Run(50, 1)), // ShaderIndexAMDX
    item(5077, Run(235, 1), Run(8, 3), Run(50, 1)), // MaxNumWorkgroupsAMDX
    item(5079, Run(238, 1), Run(0, 0), Run(51, 1)), // StencilRefUnchangedFrontAMD
    item(5080, Run(239, 1), Run(0, 0), Run(51, 1)), // StencilRefGreaterFrontAMD
    item(5081, Run(240, 1), Run(0, 0), Run(51, 1)), // StencilRefLessFrontAMD
    item(5082, Run(241, 1), Run(0, 0), Run(51, 1)), // StencilRefUnchangedBackAMD
    item(5083, Run(242, 1), Run(0, 0), Run(51, 1)), // StencilRefGreaterBackAMD
    item(5084, Run(243, 1), Run(0, 0), Run(51, 1)), // StencilRefLessBackAMD
    item(5088, Run(244, 1), Run(0, 0), Run(52, 1)), // QuadDerivativesKHR
    item(5089, Run(245, 1), Run(0, 0), Run(52, 1)), // RequireFullQuadsKHR
    item(5102, Run(246, 1), Run(1, 2), Run(50, 1)), // SharesInputWithAMDX
    item(5157, Run(247, 1), Run(0, 0), Run(53, 1)), // ArithmeticPoisonKHR
    item(5269, Run(250, 2), Run(0, 0), Run(54, 1)), // OutputLinesEXT OutputLinesNV
    item(5270, Run(252, 2), Run(4, 1), Run(54, 1)), // OutputPrimitivesEXT OutputPrimitivesNV
    item(5289, Run(256, 2), Run(0, 0), Run(55, 1)), // DerivativeGroupQuadsKHR DerivativeGroupQuadsNV
    item(5290, Run(258, 2), Run(0, 0), Run(56, 1)), // DerivativeGroupLinearKHR DerivativeGroupLinearNV
    item(5298, Run(260, 2), Run(0, 0), Run(54, 1)), // OutputTrianglesEXT OutputTrianglesNV
    item(5366, Run(263, 1), Run(0, 0), Run(57, 1)), // PixelInterlockOrderedEXT
    item(5367, Run(264, 1), Run(0, 0), Run(57, 1)), // PixelInterlockUnorderedEXT
    item(5368, Run(265, 1), Run(0, 0), Run(58, 1)), // SampleInterlockOrderedEXT
    item(5369, Run(266, 1), Run(0, 0), Run(58, 1)), // SampleInterlockUnorderedEXT
    item(5370, Run(267, 1), Run(0, 0), Run(59, 1)), // ShadingRateInterlockOrderedEXT
    item(5371, Run(268, 1), Run(0, 0), Run(59, 1)), // ShadingRateInterlockUnorderedEXT
    item(5427, Run(269, 1), Run(0, 0), Run(60, 1)), // Shader64BitIndexingEXT
    item(5618, Run(270, 1), Run(4, 1), Run(61, 1)), // SharedLocalMemorySizeINTEL
    item(5620, Run(271, 1), Run(4, 1), Run(62, 1)), // RoundingModeRTPINTEL
    item(5621, Run(272, 1), Run(4, 1), Run(62, 1)), // RoundingModeRTNINTEL
    item(5622, Run(273, 1), Run(4, 1), Run(62, 1)), // FloatingPointModeALTINTEL
    item(5623, Run(274, 1), Run(4, 1), Run(62, 1)), // FloatingPointModeIEEEINTEL
    item(5893, Run(276, 1), Run(5, 3), Run(63, 1)), // MaxWorkgroupSizeINTEL
    item(5894, Run(277, 1), Run(4, 1), Run(63, 1)), // MaxWorkDimINTEL
    item(5895, Run(278, 1), Run(0, 0), Run(63, 1)), // NoGlobalOffsetINTEL
    item(5896, Run(279, 1), Run(4, 1), Run(64, 1)), // NumSIMDWorkitemsINTEL
    item(5903, Run(280, 1), Run(4, 1), Run(65, 1)), // SchedulerTargetFmaxMhzINTEL
    item(6023, Run(282, 1), Run(0, 0), Run(66, 1)), // MaximallyReconvergesKHR
    item(6028, Run(283, 1), Run(1, 2), Run(8, 1)), // FPFastMathDefault
    item(6031, Run(284, 1), Run(0, 1), Run(67, 1)), // OpacityMicromapIdKHR
    item(6154, Run(285, 1), Run(4, 1), Run(65, 1)), // StreamingInterfaceINTEL
    item(6160, Run(286, 1), Run(4, 1), Run(68, 1)), // RegisterMapInterfaceINTEL
    item(6417, Run(287, 1), Run(4, 1), Run(61, 1)), // NamedBarrierCountINTEL
    item(6461, Run(288, 1), Run(4, 1), Run(69, 1)), // MaximumRegistersINTEL
    item(6462, Run(289, 1), Run(0, 1), Run(69, 1)), // MaximumRegistersIdINTEL
    item(6463, Run(290, 1), Run(11, 1), Run(69, 1)), // NamedMaximumRegistersINTEL
    item(0, Run(291, 1), Run(0, 0), Run(0, 1)), // UniformConstant
    item(1, Run(292, 1), Run(0, 0), Run(0, 1)), // Input
    item(2, Run(293, 1), Run(0, 0), Run(1, 1)), // Uniform
    item(3, Run(294, 1), Run(0, 0), Run(1, 1)), // Output
    item(4, Run(295, 1), Run(0, 0), Run(0, 1)), // Workgroup
    item(5, Run(296, 1), Run(0, 0), Run(0, 1)), // CrossWorkgroup
    item(6, Run(297, 1), Run(0, 0), Run(70, 1)), // Private
    item(7, Run(298, 1), Run(0, 0), Run(0, 1)), // Function
    item(8, Run(299, 1), Run(0, 0), Run(71, 1)), // Generic
    item(9, Run(300, 1), Run(0, 0), Run(1, 1)), // PushConstant
    item(10, Run(301, 1), Run(0, 0), Run(12, 1)), // AtomicCounter
    item(11, Run(302, 1), Run(0, 0), Run(0, 1)), // Image
    item(12, Run(305, 1), Run(0, 0), Run(72, 1)), // StorageBuffer
    item(4172, Run(306, 1), Run(0, 0), Run(36, 1)), // TileImageEXT
    item(4491, Run(307, 1), Run(0, 0), Run(46, 1)), // TileAttachmentQCOM
    item(5068, Run(308, 1), Run(0, 0), Run(50, 1)), // NodePayloadAMDX
    item(5328, Run(311, 2), Run(0, 0), Run(73, 1)), // CallableDataKHR CallableDataNV
    item(5329, Run(313, 2), Run(0, 0), Run(73, 1)), // IncomingCallableDataKHR IncomingCallableDataNV
    item(5338, Run(315, 2), Run(0, 0), Run(73, 1)), // RayPayloadKHR RayPayloadNV
    item(5339, Run(317, 2), Run(0, 0), Run(73, 1)), // HitAttributeKHR HitAttributeNV
    item(5342, Run(319, 2), Run(0, 0), Run(73, 1)), // IncomingRayPayloadKHR IncomingRayPayloadNV
    item(5343, Run(321, 2), Run(0, 0), Run(73, 1)), // ShaderRecordBufferKHR ShaderRecordBufferNV
    item(5349, Run(323, 2), Run(0, 0), Run(26, 1)), // PhysicalStorageBuffer PhysicalStorageBufferEXT
    item(5385, Run(325, 1), Run(0, 0), Run(74, 1)), // HitObjectAttributeNV
    item(5402, Run(327, 1), Run(0, 0), Run(75, 1)), // TaskPayloadWorkgroupEXT
    item(5411, Run(328, 1), Run(0, 0), Run(76, 1)), // HitObjectAttributeEXT
    item(5605, Run(330, 1), Run(0, 0), Run(77, 1)), // CodeSectionINTEL
    item(5936, Run(331, 2), Run(0, 0), Run(78, 1)), // DeviceOnlyALTERA DeviceOnlyINTEL
    item(5937, Run(333, 2), Run(0, 0), Run(78, 1)), // HostOnlyALTERA HostOnlyINTEL
    item(0, Run(335, 1), Run(0, 0), Run(79, 1)), // 1D
    item(1, Run(336, 1), Run(0, 0), Run(0, 1)), // 2D
    item(2, Run(337, 1), Run(0, 0), Run(0, 1)), // 3D
    item(3, Run(338, 1), Run(0, 0), Run(1, 1)), // Cube
    item(4, Run(339, 1), Run(0, 0), Run(80, 1)), // Rect
    item(5, Run(340, 1), Run(0, 0), Run(81, 1)), // Buffer
    item(6, Run(341, 1), Run(0, 0), Run(82, 1)), // SubpassData
    item(4173, Run(342, 1), Run(0, 0), Run(36, 1)), // TileImageDataEXT
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(343, 1), Run(0, 0), Run(0, 1)), // ClampToEdge
    item(2, Run(344, 1), Run(0, 0), Run(0, 1)), // Clamp
    item(3, Run(345, 1), Run(0, 0), Run(0, 1)), // Repeat
    item(4, Run(346, 1), Run(0, 0), Run(0, 1)), // RepeatMirrored
    item(0, Run(347, 1), Run(0, 0), Run(0, 1)), // Nearest
    item(1, Run(348, 1), Run(0, 0), Run(0, 1)), // Linear
    item(0, Run(120, 1), Run(0, 0), Run(0, 1)), // Unknown
    item(1, Run(349, 1), Run(0, 0), Run(1, 1)), // Rgba32f
    item(2, Run(350, 1), Run(0, 0), Run(1, 1)), // Rgba16f
    item(3, Run(351, 1), Run(0, 0), Run(1, 1)), // R32f
    item(4, Run(352, 1), Run(0, 0), Run(1, 1)), // Rgba8
    item(5, Run(353, 1), Run(0, 0), Run(1, 1)), // Rgba8Snorm
    item(6, Run(354, 1), Run(0, 0), Run(83, 1)), // Rg32f
    item(7, Run(355, 1), Run(0, 0), Run(83, 1)), // Rg16f
    item(8, Run(356, 1), Run(0, 0), Run(83, 1)), // R11fG11fB10f
    item(9, Run(357, 1), Run(0, 0), Run(83, 1)), // R16f
    item(10, Run(358, 1), Run(0, 0), Run(83, 1)), // Rgba16
    item(11, Run(359, 1), Run(0, 0), Run(83, 1)), // Rgb10A2
    item(12, Run(360, 1), Run(0, 0), Run(83, 1)), // Rg16
    item(13, Run(361, 1), Run(0, 0), Run(83, 1)), // Rg8
    item(14, Run(362, 1), Run(0, 0), Run(83, 1)), // R16
    item(15, Run(363, 1), Run(0, 0), Run(83, 1)), // R8
    item(16, Run(364, 1), Run(0, 0), Run(83, 1)), // Rgba16Snorm
    item(17, Run(365, 1), Run(0, 0), Run(83, 1)), // Rg16Snorm
    item(18, Run(366, 1), Run(0, 0), Run(83, 1)), // Rg8Snorm
    item(19, Run(367, 1), Run(0, 0), Run(83, 1)), // R16Snorm
    item(20, Run(368, 1), Run(0, 0), Run(83, 1)), // R8Snorm
    item(21, Run(369, 1), Run(0, 0), Run(1, 1)), // Rgba32i
    item(22, Run(370, 1), Run(0, 0), Run(1, 1)), // Rgba16i
    item(23, Run(371, 1), Run(0, 0), Run(1, 1)), // Rgba8i
    item(24, Run(372, 1), Run(0, 0), Run(1, 1)), // R32i
    item(25, Run(373, 1), Run(0, 0), Run(83, 1)), // Rg32i
    item(26, Run(374, 1), Run(0, 0), Run(83, 1)), // Rg16i
    item(27, Run(375, 1), Run(0, 0), Run(83, 1)), // Rg8i
    item(28, Run(376, 1), Run(0, 0), Run(83, 1)), // R16i
    item(29, Run(377, 1), Run(0, 0), Run(83, 1)), // R8i
    item(30, Run(378, 1), Run(0, 0), Run(1, 1)), // Rgba32ui
    item(31, Run(379, 1), Run(0, 0), Run(1, 1)), // Rgba16ui
    item(32, Run(380, 1), Run(0, 0), Run(1, 1)), // Rgba8ui
    item(33, Run(381, 1), Run(0, 0), Run(1, 1)), // R32ui
    item(34, Run(382, 1), Run(0, 0), Run(83, 1)), // Rgb10a2ui
    item(35, Run(383, 1), Run(0, 0), Run(83, 1)), // Rg32ui
    item(36, Run(384, 1), Run(0, 0), Run(83, 1)), // Rg16ui
    item(37, Run(385, 1), Run(0, 0), Run(83, 1)), // Rg8ui
    item(38, Run(386, 1), Run(0, 0), Run(83, 1)), // R16ui
    item(39, Run(387, 1), Run(0, 0), Run(83, 1)), // R8ui
    item(40, Run(388, 1), Run(0, 0), Run(84, 1)), // R64ui
    item(41, Run(389, 1), Run(0, 0), Run(84, 1)), // R64i
    item(0, Run(390, 1), Run(0, 0), Run(0, 1)), // R
    item(1, Run(391, 1), Run(0, 0), Run(0, 1)), // A
    item(2, Run(392, 1), Run(0, 0), Run(0, 1)), // RG
    item(3, Run(393, 1), Run(0, 0), Run(0, 1)), // RA
    item(4, Run(394, 1), Run(0, 0), Run(0, 1)), // RGB
    item(5, Run(395, 1), Run(0, 0), Run(0, 1)), // RGBA
    item(6, Run(396, 1), Run(0, 0), Run(0, 1)), // BGRA
    item(7, Run(397, 1), Run(0, 0), Run(0, 1)), // ARGB
    item(8, Run(398, 1), Run(0, 0), Run(0, 1)), // Intensity
    item(9, Run(399, 1), Run(0, 0), Run(0, 1)), // Luminance
    item(10, Run(400, 1), Run(0, 0), Run(0, 1)), // Rx
    item(11, Run(401, 1), Run(0, 0), Run(0, 1)), // RGx
    item(12, Run(402, 1), Run(0, 0), Run(0, 1)), // RGBx
    item(13, Run(403, 1), Run(0, 0), Run(0, 1)), // Depth
    item(14, Run(404, 1), Run(0, 0), Run(0, 1)), // DepthStencil
    item(15, Run(405, 1), Run(0, 0), Run(0, 1)), // sRGB
    item(16, Run(406, 1), Run(0, 0), Run(0, 1)), // sRGBx
    item(17, Run(407, 1), Run(0, 0), Run(0, 1)), // sRGBA
    item(18, Run(408, 1), Run(0, 0), Run(0, 1)), // sBGRA
    item(19, Run(409, 1), Run(0, 0), Run(0, 1)), // ABGR
    item(0, Run(410, 1), Run(0, 0), Run(0, 1)), // SnormInt8
    item(1, Run(411, 1), Run(0, 0), Run(0, 1)), // SnormInt16
    item(2, Run(412, 1), Run(0, 0), Run(0, 1)), // UnormInt8
    item(3, Run(413, 1), Run(0, 0), Run(0, 1)), // UnormInt16
    item(4, Run(414, 1), Run(0, 0), Run(0, 1)), // UnormShort565
    item(5, Run(415, 1), Run(0, 0), Run(0, 1)), // UnormShort555
    item(6, Run(416, 1), Run(0, 0), Run(0, 1)), // UnormInt101010
    item(7, Run(417, 1), Run(0, 0), Run(0, 1)), // SignedInt8
    item(8, Run(418, 1), Run(0, 0), Run(0, 1)), // SignedInt16
    item(9, Run(419, 1), Run(0, 0), Run(0, 1)), // SignedInt32
    item(10, Run(420, 1), Run(0, 0), Run(0, 1)), // UnsignedInt8
    item(11, Run(421, 1), Run(0, 0), Run(0, 1)), // UnsignedInt16
    item(12, Run(422, 1), Run(0, 0), Run(0, 1)), // UnsignedInt32
    item(13, Run(423, 1), Run(0, 0), Run(0, 1)), // HalfFloat
    item(14, Run(424, 1), Run(0, 0), Run(0, 1)), // Float
    item(15, Run(425, 1), Run(0, 0), Run(0, 1)), // UnormInt24
    item(16, Run(426, 1), Run(0, 0), Run(0, 1)), // UnormInt101010_2
    item(17, Run(427, 1), Run(0, 0), Run(0, 1)), // UnormInt10X6EXT
    item(19, Run(428, 1), Run(0, 0), Run(0, 1)), // UnsignedIntRaw10EXT
    item(20, Run(429, 1), Run(0, 0), Run(0, 1)), // UnsignedIntRaw12EXT
    item(21, Run(430, 1), Run(0, 0), Run(0, 1)), // UnormInt2_101010EXT
    item(22, Run(431, 1), Run(0, 0), Run(0, 1)), // UnsignedInt10X6EXT
    item(23, Run(432, 1), Run(0, 0), Run(0, 1)), // UnsignedInt12X4EXT
    item(24, Run(433, 1), Run(0, 0), Run(0, 1)), // UnsignedInt14X2EXT
    item(25, Run(434, 1), Run(0, 0), Run(0, 1)), // UnormInt12X4EXT
    item(26, Run(435, 1), Run(0, 0), Run(0, 1)), // UnormInt14X2EXT
    item(0, Run(436, 1), Run(0, 0), Run(0, 1)), // RTE
    item(1, Run(437, 1), Run(0, 0), Run(0, 1)), // RTZ
    item(2, Run(438, 1), Run(0, 0), Run(0, 1)), // RTP
    item(3, Run(439, 1), Run(0, 0), Run(0, 1)), // RTN
    item(0, Run(440, 1), Run(0, 0), Run(85, 1)), // Preserve
    item(1, Run(441, 1), Run(0, 0), Run(85, 1)), // FlushToZero
    item(0, Run(442, 1), Run(0, 0), Run(86, 1)), // TRN
    item(1, Run(443, 1), Run(0, 0), Run(86, 1)), // TRN_ZERO
    item(2, Run(444, 1), Run(0, 0), Run(86, 1)), // RND
    item(3, Run(445, 1), Run(0, 0), Run(86, 1)), // RND_ZERO
    item(4, Run(446, 1), Run(0, 0), Run(86, 1)), // RND_INF
    item(5, Run(447, 1), Run(0, 0), Run(86, 1)), // RND_MIN_INF
    item(6, Run(448, 1), Run(0, 0), Run(86, 1)), // RND_CONV
    item(7, Run(449, 1), Run(0, 0), Run(86, 1)), // RND_CONV_ODD
    item(0, Run(450, 1), Run(0, 0), Run(85, 1)), // IEEE
    item(1, Run(451, 1), Run(0, 0), Run(85, 1)), // ALT
    item(0, Run(452, 1), Run(0, 0), Run(86, 1)), // WRAP
    item(1, Run(453, 1), Run(0, 0), Run(86, 1)), // SAT
    item(2, Run(454, 1), Run(0, 0), Run(86, 1)), // SAT_ZERO
    item(3, Run(455, 1), Run(0, 0), Run(86, 1)), // SAT_SYM
    item(0, Run(456, 1), Run(0, 0), Run(87, 1)), // Export
    item(1, Run(457, 1), Run(0, 0), Run(87, 1)), // Import
    item(2, Run(459, 1), Run(0, 0), Run(88, 1)), // LinkOnceODR
    item(3, Run(460, 1), Run(0, 0), Run(89, 1)), // WeakAMD
    item(0, Run(461, 1), Run(0, 0), Run(14, 1)), // ReadOnly
    item(1, Run(462, 1), Run(0, 0), Run(14, 1)), // WriteOnly
    item(2, Run(463, 1), Run(0, 0), Run(14, 1)), // ReadWrite
    item(0, Run(464, 1), Run(0, 0), Run(90, 1)), // NoneINTEL
    item(1, Run(465, 1), Run(0, 0), Run(90, 1)), // ReadINTEL
    item(2, Run(466, 1), Run(0, 0), Run(90, 1)), // WriteINTEL
    item(3, Run(467, 1), Run(0, 0), Run(90, 1)), // ReadWriteINTEL
    item(0, Run(468, 1), Run(0, 0), Run(14, 1)), // Zext
    item(1, Run(469, 1), Run(0, 0), Run(14, 1)), // Sext
    item(2, Run(470, 1), Run(0, 0), Run(14, 1)), // ByVal
    item(3, Run(471, 1), Run(0, 0), Run(14, 1)), // Sret
    item(4, Run(472, 1), Run(0, 0), Run(14, 1)), // NoAlias
    item(5, Run(473, 1), Run(0, 0), Run(14, 1)), // NoCapture
    item(6, Run(474, 1), Run(0, 0), Run(14, 1)), // NoWrite
    item(7, Run(475, 1), Run(0, 0), Run(14, 1)), // NoReadWrite
    item(5940, Run(476, 2), Run(0, 0), Run(91, 1)), // RuntimeAlignedALTERA RuntimeAlignedINTEL
    item(0, Run(478, 1), Run(0, 0), Run(1, 1)), // RelaxedPrecision
    item(1, Run(479, 1), Run(4, 1), Run(92, 1)), // SpecId
    item(2, Run(480, 1), Run(0, 0), Run(1, 1)), // Block
    item(3, Run(481, 1), Run(0, 0), Run(1, 1)), // BufferBlock
    item(4, Run(482, 1), Run(0, 0), Run(93, 1)), // RowMajor
    item(5, Run(483, 1), Run(0, 0), Run(93, 1)), // ColMajor
    item(6, Run(484, 1), Run(4, 1), Run(1, 1)), // ArrayStride
    item(7, Run(485, 1), Run(4, 1), Run(93, 1)), // MatrixStride
    item(8, Run(486, 1), Run(0, 0), Run(1, 1)), // GLSLShared
    item(9, Run(487, 1), Run(0, 0), Run(1, 1)), // GLSLPacked
    item(10, Run(488, 1), Run(0, 0), Run(14, 1)), // CPacked
    item(11, Run(489, 1), Run(12, 1), Run(0, 1)), // BuiltIn
    item(13, Run(490, 1), Run(0, 0), Run(1, 1)), // NoPerspective
    item(14, Run(491, 1), Run(0, 0), Run(1, 1)), // Flat
    item(15, Run(492, 1), Run(0, 0), Run(20, 1)), // Patch
    item(16, Run(493, 1), Run(0, 0), Run(1, 1)), // Centroid
    item(17, Run(7, 1), Run(0, 0), Run(94, 1)), // Sample
    item(18, Run(494, 1), Run(0, 0), Run(1, 1)), // Invariant
    item(19, Run(495, 1), Run(0, 0), Run(0, 1)), // Restrict
    item(20, Run(496, 1), Run(0, 0), Run(0, 1)), // Aliased
    item(21, Run(88, 1), Run(0, 0), Run(0, 1)), // Volatile
    item(22, Run(497, 1), Run(0, 0), Run(14, 1)), // Constant
    item(23, Run(498, 1), Run(0, 0), Run(0, 1)), // Coherent
    item(24, Run(499, 1), Run(0, 0), Run(0, 1)), // NonWritable
    item(25, Run(500, 1), Run(0, 0), Run(0, 1)), // NonReadable
    item(26, Run(293, 1), Run(0, 0), Run(95, 1)), // Uniform
    item(27, Run(501, 1), Run(3, 1), Run(96, 1)), // UniformId
    item(28, Run(502, 1), Run(0, 0), Run(14, 1)), // SaturatedConversion
    item(29, Run(503, 1), Run(4, 1), Run(97, 1)), // Stream
    item(30, Run(504, 1), Run(4, 1), Run(1, 1)), // Location
    item(31, Run(505, 1), Run(4, 1), Run(1, 1)), // Component
    item(32, Run(506, 1), Run(4, 1), Run(1, 1)), // Index
    item(33, Run(507, 1), Run(4, 1), Run(1, 1)), // Binding
    item(34, Run(508, 1), Run(4, 1), Run(1, 1)), // DescriptorSet
    item(35, Run(5, 1), Run(4, 1), Run(1, 1)), // Offset
    item(36, Run(509, 1), Run(4, 1), Run(27, 1)), // XfbBuffer
    item(37, Run(510, 1), Run(4, 1), Run(27, 1)), // XfbStride
    item(38, Run(511, 1), Run(13, 1), Run(14, 1)), // FuncParamAttr
    item(39, Run(512, 1), Run(14, 1), Run(0, 1)), // FPRoundingMode
    item(40, Run(513, 1), Run(15, 1), Run(98, 1)), // FPFastMathMode
    item(41, Run(514, 1), Run(16, 2), Run(87, 1)), // LinkageAttributes
    item(42, Run(515, 1), Run(0, 0), Run(1, 1)), // NoContraction
    item(43, Run(516, 1), Run(4, 1), Run(82, 1)), // InputAttachmentIndex
    item(44, Run(517, 1), Run(4, 1), Run(14, 1)), // Alignment
    item(45, Run(518, 1), Run(4, 1), Run(99, 1)), // MaxByteOffset
    item(46, Run(519, 1), Run(0, 1), Run(35, 1)), // AlignmentId
    item(47, Run(520, 1), Run(0, 1), Run(100, 1)), // MaxByteOffsetId
    item(4216, Run(521, 1), Run(0, 0), Run(101, 1)), // SaturatedToLargestFloat8NormalConversionEXT
    item(4469, Run(523, 1), Run(0, 0), Run(102, 1)), // NoSignedWrap
    item(4470, Run(524, 1), Run(0, 0), Run(102, 1)), // NoUnsignedWrap
    item(4487, Run(526, 1), Run(0, 0), Run(103, 1)), // WeightTextureQCOM
    item(4488, Run(527, 1), Run(0, 0), Run(103, 1)), // BlockMatchTextureQCOM
    item(4499, Run(529, 1), Run(0, 0), Run(104, 1)), // BlockMatchSamplerQCOM
    item(4999, Run(531, 1), Run(0, 0), Run(105, 1)), // ExplicitInterpAMD
    item(5019, Run(532, 1), Run(0, 1), Run(50, 1)), // NodeSharesPayloadLimitsWithAMDX
    item(5020, Run(533, 1), Run(0, 1), Run(50, 1)), // NodeMaxPayloadsAMDX
    item(5078, Run(534, 1), Run(0, 0), Run(50, 1)), // TrackFinishWritingAMDX
    item(5091, Run(535, 1), Run(0, 1), Run(50, 1)), // PayloadNodeNameAMDX
    item(5098, Run(536, 1), Run(0, 1), Run(50, 1)), // PayloadNodeBaseIndexAMDX
    item(5099, Run(537, 1), Run(0, 0), Run(50, 1)), // PayloadNodeSparseArrayAMDX
    item(5100, Run(538, 1), Run(0, 1), Run(50, 1)), // PayloadNodeArraySizeAMDX
    item(5105, Run(539, 1), Run(0, 0), Run(50, 1)), // PayloadDispatchIndirectAMDX
    item(5124, Run(540, 1), Run(0, 1), Run(106, 1)), // ArrayStrideIdEXT
    item(5125, Run(541, 1), Run(0, 1), Run(106, 1)), // OffsetIdEXT
    item(5145, Run(542, 1), Run(0, 0), Run(107, 1)), // UTFEncodedKHR
    item(5248, Run(544, 1), Run(0, 0), Run(108, 1)), // OverrideCoverageNV
    item(5250, Run(546, 1), Run(0, 0), Run(109, 1)), // PassthroughNV
    item(5252, Run(547, 1), Run(0, 0), Run(110, 1)), // ViewportRelativeNV
    item(5256, Run(549, 1), Run(4, 1), Run(111, 1)), // SecondaryViewportRelativeNV
    item(5271, Run(550, 2), Run(0, 0), Run(54, 1)), // PerPrimitiveEXT PerPrimitiveNV
    item(5272, Run(553, 1), Run(0, 0), Run(112, 1)), // PerViewNV
    item(5273, Run(554, 1), Run(0, 0), Run(112, 1)), // PerTaskNV
    item(5285, Run(557, 2), Run(0, 0), Run(113, 1)), // PerVertexKHR PerVertexNV
    item(5300, Run(560, 2), Run(0, 0), Run(114, 1)), // NonUniform NonUniformEXT
    item(5355, Run(562, 2), Run(0, 0), Run(26, 1)), // RestrictPointer RestrictPointerEXT
    item(5356, Run(564, 2), Run(0, 0), Run(26, 1)), // AliasedPointer AliasedPointerEXT
    item(5358, Run(566, 1), Run(4, 1), Run(115, 1)), // MemberOffsetNV
    item(5386, Run(567, 1), Run(0, 0), Run(74, 1)), // HitObjectShaderRecordBufferNV
    item(5389, Run(568, 1), Run(0, 0), Run(76, 1)), // HitObjectShaderRecordBufferEXT
    item(5397, Run(569, 1), Run(4, 1), Run(115, 1)), // BankNV
    item(5398, Run(570, 1), Run(0, 0), Run(116, 1)), // BindlessSamplerNV
    item(5399, Run(571, 1), Run(0, 0), Run(116, 1)), // BindlessImageNV
    item(5400, Run(572, 1), Run(0, 0), Run(116, 1)), // BoundSamplerNV
    item(5401, Run(573, 1), Run(0, 0), Run(116, 1)), // BoundImageNV
    item(5440, Run(574, 1), Run(0, 0), Run(117, 1)), // CooperativeMatrixTransposeEXT
    item(5599, Run(575, 1), Run(4, 1), Run(61, 1)), // SIMTCallINTEL
    item(5602, Run(576, 1), Run(0, 0), Run(118, 1)), // ReferencedIndirectlyINTEL
    item(5607, Run(577, 1), Run(18, 1), Run(119, 1)), // ClobberINTEL
    item(5608, Run(578, 1), Run(0, 0), Run(119, 1)), // SideEffectsINTEL
    item(5624, Run(579, 1), Run(0, 0), Run(61, 1)), // VectorComputeVariableINTEL
    item(5625, Run(580, 1), Run(4, 1), Run(61, 1)), // FuncParamIOKindINTEL
    item(5626, Run(581, 1), Run(0, 0), Run(61, 1)), // VectorComputeFunctionINTEL
    item(5627, Run(582, 1), Run(0, 0), Run(61, 1)), // StackCallINTEL
    item(5628, Run(583, 1), Run(4, 1), Run(61, 1)), // GlobalVariableOffsetINTEL
    item(5634, Run(585, 2), Run(0, 1), Run(120, 1)), // CounterBuffer HlslCounterBufferGOOGLE
    item(5635, Run(587, 2), Run(18, 1), Run(120, 1)), // UserSemantic HlslSemanticGOOGLE
    item(5636, Run(590, 1), Run(18, 1), Run(121, 1)), // UserTypeGOOGLE
    item(5822, Run(591, 1), Run(19, 2), Run(85, 1)), // FunctionRoundingModeINTEL
    item(5823, Run(592, 1), Run(21, 2), Run(85, 1)), // FunctionDenormModeINTEL
    item(5825, Run(593, 2), Run(0, 0), Run(122, 1)), // RegisterALTERA RegisterINTEL
    item(5826, Run(595, 2), Run(18, 1), Run(122, 1)), // MemoryALTERA MemoryINTEL
    item(5827, Run(597, 2), Run(4, 1), Run(122, 1)), // NumbanksALTERA NumbanksINTEL
    item(5828, Run(599, 2), Run(4, 1), Run(122, 1)), // BankwidthALTERA BankwidthINTEL
    item(5829, Run(601, 2), Run(4, 1), Run(122, 1)), // MaxPrivateCopiesALTERA MaxPrivateCopiesINTEL
    item(5830, Run(603, 2), Run(0, 0), Run(122, 1)), // SinglepumpALTERA SinglepumpINTEL
    item(5831, Run(605, 2), Run(0, 0), Run(122, 1)), // DoublepumpALTERA DoublepumpINTEL
    item(5832, Run(607, 2), Run(4, 1), Run(122, 1)), // MaxReplicatesALTERA MaxReplicatesINTEL
    item(5833, Run(609, 2), Run(0, 0), Run(122, 1)), // SimpleDualPortALTERA SimpleDualPortINTEL
    item(5834, Run(611, 2), Run(23, 2), Run(122, 1)), // MergeALTERA MergeINTEL
    item(5835, Run(613, 2), Run(25, 1), Run(122, 1)), // BankBitsALTERA BankBitsINTEL
    item(5836, Run(615, 2), Run(4, 1), Run(122, 1)), // ForcePow2DepthALTERA ForcePow2DepthINTEL
    item(5883, Run(617, 2), Run(4, 1), Run(122, 1)), // StridesizeALTERA StridesizeINTEL
    item(5884, Run(619, 2), Run(4, 1), Run(122, 1)), // WordsizeALTERA WordsizeINTEL
    item(5885, Run(621, 2), Run(0, 0), Run(122, 1)), // TrueDualPortALTERA TrueDualPortINTEL
    item(5899, Run(623, 2), Run(0, 0), Run(123, 1)), // BurstCoalesceALTERA BurstCoalesceINTEL
    item(5900, Run(625, 2), Run(4, 1), Run(123, 1)), // CacheSizeALTERA CacheSizeINTEL
    item(5901, Run(627, 2), Run(0, 0), Run(123, 1)), // DontStaticallyCoalesceALTERA DontStaticallyCoalesceINTEL
    item(5902, Run(629, 2), Run(4, 1), Run(123, 1)), // PrefetchALTERA PrefetchINTEL
    item(5905, Run(631, 2), Run(0, 0), Run(124, 1)), // StallEnableALTERA StallEnableINTEL
    item(5907, Run(633, 2), Run(0, 0), Run(125, 1)), // FuseLoopsInFunctionALTERA FuseLoopsInFunctionINTEL
    item(5909, Run(635, 2), Run(26, 2), Run(126, 1)), // MathOpDSPModeALTERA MathOpDSPModeINTEL
    item(5914, Run(637, 1), Run(0, 1), Run(127, 1)), // AliasScopeINTEL
    item(5915, Run(638, 1), Run(0, 1), Run(127, 1)), // NoAliasINTEL
    item(5917, Run(43, 2), Run(4, 1), Run(128, 1)), // InitiationIntervalALTERA InitiationIntervalINTEL
    item(5918, Run(45, 2), Run(4, 1), Run(128, 1)), // MaxConcurrencyALTERA MaxConcurrencyINTEL
    item(5919, Run(49, 2), Run(4, 1), Run(128, 1)), // PipelineEnableALTERA PipelineEnableINTEL
    item(5921, Run(639, 2), Run(4, 1), Run(129, 1)), // BufferLocationALTERA BufferLocationINTEL
    item(5944, Run(641, 2), Run(4, 1), Run(130, 1)), // IOPipeStorageALTERA IOPipeStorageINTEL
    item(6080, Run(643, 1), Run(28, 2), Run(85, 1)), // FunctionFloatingPointModeINTEL
    item(6085, Run(644, 1), Run(0, 0), Run(61, 1)), // SingleElementVectorINTEL
    item(6087, Run(645, 1), Run(0, 0), Run(61, 1)), // VectorComputeCallableFunctionINTEL
    item(6140, Run(646, 1), Run(0, 0), Run(61, 1)), // MediaBlockIOINTEL
    item(6151, Run(647, 2), Run(0, 0), Run(131, 1)), // StallFreeALTERA StallFreeINTEL
    item(6170, Run(649, 1), Run(4, 1), Run(132, 1)), // FPMaxErrorDecorationINTEL
    item(6172, Run(650, 2), Run(4, 1), Run(133, 1)), // LatencyControlLabelALTERA LatencyControlLabelINTEL
    item(6173, Run(652, 2), Run(5, 3), Run(133, 1)), // LatencyControlConstraintALTERA LatencyControlConstraintINTEL
    item(6175, Run(654, 2), Run(0, 0), Run(134, 1)), // ConduitKernelArgumentALTERA ConduitKernelArgumentINTEL
    item(6176, Run(656, 2), Run(0, 0), Run(134, 1)), // RegisterMapKernelArgumentALTERA RegisterMapKernelArgumentINTEL
    item(6177, Run(658, 2), Run(4, 1), Run(134, 1)), // MMHostInterfaceAddressWidthALTERA MMHostInterfaceAddressWidthINTEL
    item(6178, Run(660, 2), Run(4, 1), Run(134, 1)), // MMHostInterfaceDataWidthALTERA MMHostInterfaceDataWidthINTEL
    item(6179, Run(662, 2), Run(4, 1), Run(134, 1)), // MMHostInterfaceLatencyALTERA MMHostInterfaceLatencyINTEL
    item(6180, Run(664, 2), Run(30, 1), Run(134, 1)), // MMHostInterfaceReadWriteModeALTERA MMHostInterfaceReadWriteModeINTEL
    item(6181, Run(666, 2), Run(4, 1), Run(134, 1)), // MMHostInterfaceMaxBurstALTERA MMHostInterfaceMaxBurstINTEL
    item(6182, Run(668, 2), Run(4, 1), Run(134, 1)), // MMHostInterfaceWaitRequestALTERA MMHostInterfaceWaitRequestINTEL
    item(6183, Run(670, 2), Run(0, 0), Run(134, 1)), // StableKernelArgumentALTERA StableKernelArgumentINTEL
    item(6188, Run(672, 1), Run(31, 2), Run(90, 1)), // HostAccessINTEL
    item(6190, Run(673, 2), Run(33, 1), Run(135, 1)), // InitModeALTERA InitModeINTEL
    item(6191, Run(675, 2), Run(4, 1), Run(135, 1)), // ImplementInRegisterMapALTERA ImplementInRegisterMapINTEL
    item(6247, Run(677, 1), Run(0, 1), Run(136, 1)), // ConditionalINTEL
    item(6442, Run(678, 1), Run(34, 2), Run(137, 1)), // CacheControlLoadINTEL
    item(6443, Run(679, 1), Run(36, 2), Run(137, 1)), // CacheControlStoreINTEL
    item(7040, Run(680, 1), Run(4, 1), Run(138, 1)), // IntrinsicSAMSUNG
    item(0, Run(681, 1), Run(0, 0), Run(1, 1)), // Position
    item(1, Run(682, 1), Run(0, 0), Run(1, 1)), // PointSize
    item(3, Run(683, 1), Run(0, 0), Run(139, 1)), // ClipDistance
    item(4, Run(684, 1), Run(0, 0), Run(140, 1)), // CullDistance
    item(5, Run(685, 1), Run(0, 0), Run(1, 1)), // VertexId
    item(6, Run(686, 1), Run(0, 0), Run(1, 1)), // InstanceId
    item(7, Run(687, 1), Run(0, 0), Run(141, 1)), // PrimitiveId
    item(8, Run(688, 1), Run(0, 0), Run(28, 1)), // InvocationId
    item(9, Run(689, 1), Run(0, 0), Run(142, 1)), // Layer
    item(10, Run(690, 1), Run(0, 0), Run(143, 1)), // ViewportIndex
    item(11, Run(691, 1), Run(0, 0), Run(20, 1)), // TessLevelOuter
    item(12, Run(692, 1), Run(0, 0), Run(20, 1)), // TessLevelInner
    item(13, Run(693, 1), Run(0, 0), Run(20, 1)), // TessCoord
    item(14, Run(694, 1), Run(0, 0), Run(20, 1)), // PatchVertices
    item(15, Run(695, 1), Run(0, 0), Run(1, 1)), // FragCoord
    item(16, Run(696, 1), Run(0, 0), Run(1, 1)), // PointCoord
    item(17, Run(697, 1), Run(0, 0), Run(1, 1)), // FrontFacing
    item(18, Run(698, 1), Run(0, 0), Run(94, 1)), // SampleId
    item(19, Run(699, 1), Run(0, 0), Run(94, 1)), // SamplePosition
    item(20, Run(700, 1), Run(0, 0), Run(1, 1)), // SampleMask
    item(22, Run(701, 1), Run(0, 0), Run(1, 1)), // FragDepth
    item(23, Run(702, 1), Run(0, 0), Run(1, 1)), // HelperInvocation
    item(24, Run(703, 1), Run(0, 0), Run(0, 1)), // NumWorkgroups
    item(25, Run(704, 1), Run(0, 0), Run(0, 1)), // WorkgroupSize
    item(26, Run(705, 1), Run(0, 0), Run(0, 1)), // WorkgroupId
    item(27, Run(706, 1), Run(0, 0), Run(0, 1)), // LocalInvocationId
    item(28, Run(707, 1), Run(0, 0), Run(0, 1)), // GlobalInvocationId
    item(29, Run(708, 1), Run(0, 0), Run(0, 1)), // LocalInvocationIndex
    item(30, Run(709, 1), Run(0, 0), Run(14, 1)), // WorkDim
    item(31, Run(710, 1), Run(0, 0), Run(14, 1)), // GlobalSize
    item(32, Run(711, 1), Run(0, 0), Run(14, 1)), // EnqueuedWorkgroupSize
    item(33, Run(712, 1), Run(0, 0), Run(14, 1)), // GlobalOffset
    item(34, Run(713, 1), Run(0, 0), Run(14, 1)), // GlobalLinearId
    item(36, Run(204, 1), Run(0, 0), Run(144, 1)), // SubgroupSize
    item(37, Run(714, 1), Run(0, 0), Run(14, 1)), // SubgroupMaxSize
    item(38, Run(715, 1), Run(0, 0), Run(145, 1)), // NumSubgroups
    item(39, Run(716, 1), Run(0, 0), Run(14, 1)), // NumEnqueuedSubgroups
    item(40, Run(717, 1), Run(0, 0), Run(145, 1)), // SubgroupId
    item(41, Run(718, 1), Run(0, 0), Run(144, 1)), // SubgroupLocalInvocationId
    item(42, Run(719, 1), Run(0, 0), Run(1, 1)), // VertexIndex
    item(43, Run(720, 1), Run(0, 0), Run(1, 1)), // InstanceIndex
    item(4160, Run(721, 1), Run(0, 0), Run(146, 1)), // CoreIDARM
    item(4161, Run(722, 1), Run(0, 0), Run(146, 1)), // CoreCountARM
    item(4162, Run(723, 1), Run(0, 0), Run(146, 1)), // CoreMaxIDARM
    item(4163, Run(724, 1), Run(0, 0), Run(146, 1)), // WarpIDARM
    item(4164, Run(725, 1), Run(0, 0), Run(146, 1)), // WarpMaxIDARM
    item(4416, Run(727, 2), Run(0, 0), Run(147, 1)), // SubgroupEqMask SubgroupEqMaskKHR
    item(4417, Run(729, 2), Run(0, 0), Run(147, 1)), // SubgroupGeMask SubgroupGeMaskKHR
    item(4418, Run(731, 2), Run(0, 0), Run(147, 1)), // SubgroupGtMask SubgroupGtMaskKHR
    item(4419, Run(733, 2), Run(0, 0), Run(147, 1)), // SubgroupLeMask SubgroupLeMaskKHR
    item(4420, Run(735, 2), Run(0, 0), Run(147, 1)), // SubgroupLtMask SubgroupLtMaskKHR
    item(4424, Run(738, 1), Run(0, 0), Run(148, 1)), // BaseVertex
    item(4425, Run(739, 1), Run(0, 0), Run(148, 1)), // BaseInstance
    item(4426, Run(743, 1), Run(0, 0), Run(149, 1)), // DrawIndex
    item(4432, Run(745, 1), Run(0, 0), Run(150, 1)), // PrimitiveShadingRateKHR
    item(4438, Run(747, 1), Run(0, 0), Run(151, 1)), // DeviceIndex
    item(4440, Run(749, 1), Run(0, 0), Run(152, 1)), // ViewIndex
    item(4444, Run(750, 1), Run(0, 0), Run(150, 1)), // ShadingRateKHR
    item(4492, Run(751, 1), Run(0, 0), Run(46, 1)), // TileOffsetQCOM
    item(4493, Run(752, 1), Run(0, 0), Run(46, 1)), // TileDimensionQCOM
    item(4494, Run(753, 1), Run(0, 0), Run(46, 1)), // TileApronSizeQCOM
    item(4992, Run(754, 1), Run(0, 0), Run(105, 1)), // BaryCoordNoPerspAMD
    item(4993, Run(755, 1), Run(0, 0), Run(105, 1)), // BaryCoordNoPerspCentroidAMD
    item(4994, Run(756, 1), Run(0, 0), Run(105, 1)), // BaryCoordNoPerspSampleAMD
    item(4995, Run(757, 1), Run(0, 0), Run(105, 1)), // BaryCoordSmoothAMD
    item(4996, Run(758, 1), Run(0, 0), Run(105, 1)), // BaryCoordSmoothCentroidAMD
    item(4997, Run(759, 1), Run(0, 0), Run(105, 1)), // BaryCoordSmoothSampleAMD
    item(4998, Run(760, 1), Run(0, 0), Run(105, 1)), // BaryCoordPullModelAMD
    item(5014, Run(761, 1), Run(0, 0), Run(49, 1)), // FragStencilRefEXT
    item(5021, Run(762, 1), Run(0, 0), Run(50, 1)), // RemainingRecursionLevelsAMDX
    item(5073, Run(234, 1), Run(0, 0), Run(50, 1)), // ShaderIndexAMDX
    item(5122, Run(763, 1), Run(0, 0), Run(106, 1)), // SamplerHeapEXT
    item(5123, Run(764, 1), Run(0, 0), Run(106, 1)), // ResourceHeapEXT
    item(5253, Run(767, 1), Run(0, 0), Run(153, 1)), // ViewportMaskNV
    item(5257, Run(768, 1), Run(0, 0), Run(111, 1)), // SecondaryPositionNV
    item(5258, Run(769, 1), Run(0, 0), Run(111, 1)), // SecondaryViewportMaskNV
    item(5261, Run(772, 1), Run(0, 0), Run(154, 1)), // PositionPerViewNV
    item(5262, Run(773, 1), Run(0, 0), Run(154, 1)), // ViewportMaskPerViewNV
    item(5264, Run(775, 1), Run(0, 0), Run(155, 1)), // FullyCoveredEXT
    item(5274, Run(776, 1), Run(0, 0), Run(112, 1)), // TaskCountNV
    item(5275, Run(777, 1), Run(0, 0), Run(112, 1)), // PrimitiveCountNV
    item(5276, Run(778, 1), Run(0, 0), Run(112, 1)), // PrimitiveIndicesNV
    item(5277, Run(779, 1), Run(0, 0), Run(112, 1)), // ClipDistancePerViewNV
    item(5278, Run(780, 1), Run(0, 0), Run(112, 1)), // CullDistancePerViewNV
    item(5279, Run(781, 1), Run(0, 0), Run(112, 1)), // LayerPerViewNV
    item(5280, Run(782, 1), Run(0, 0), Run(112, 1)), // MeshViewCountNV
    item(5281, Run(783, 1), Run(0, 0), Run(112, 1)), // MeshViewIndicesNV
    item(5286, Run(784, 2), Run(0, 0), Run(113, 1)), // BaryCoordKHR BaryCoordNV
    item(5287, Run(786, 2), Run(0, 0), Run(113, 1)), // BaryCoordNoPerspKHR BaryCoordNoPerspNV
    item(5292, Run(790, 2), Run(0, 0), Run(156, 1)), // FragSizeEXT FragmentSizeNV
    item(5293, Run(792, 2), Run(0, 0), Run(156, 1)), // FragInvocationCountEXT InvocationsPerPixelNV
    item(5294, Run(794, 1), Run(0, 0), Run(157, 1)), // PrimitivePointIndicesEXT
    item(5295, Run(795, 1), Run(0, 0), Run(157, 1)), // PrimitiveLineIndicesEXT
    item(5296, Run(796, 1), Run(0, 0), Run(157, 1)), // PrimitiveTriangleIndicesEXT
    item(5299, Run(797, 1), Run(0, 0), Run(157, 1)), // CullPrimitiveEXT
    item(5319, Run(798, 2), Run(0, 0), Run(73, 1)), // LaunchIdKHR LaunchIdNV
    item(5320, Run(800, 2), Run(0, 0), Run(73, 1)), // LaunchSizeKHR LaunchSizeNV
    item(5321, Run(802, 2), Run(0, 0), Run(73, 1)), // WorldRayOriginKHR WorldRayOriginNV
    item(5322, Run(804, 2), Run(0, 0), Run(73, 1)), // WorldRayDirectionKHR WorldRayDirectionNV
    item(5323, Run(806, 2), Run(0, 0), Run(73, 1)), // ObjectRayOriginKHR ObjectRayOriginNV
    item(5324, Run(808, 2), Run(0, 0), Run(73, 1)), // ObjectRayDirectionKHR ObjectRayDirectionNV
    item(5325, Run(810, 2), Run(0, 0), Run(73, 1)), // RayTminKHR RayTminNV
    item(5326, Run(812, 2), Run(0, 0), Run(73, 1)), // RayTmaxKHR RayTmaxNV
    item(5327, Run(814, 2), Run(0, 0), Run(73, 1)), // InstanceCustomIndexKHR InstanceCustomIndexNV
    item(5330, Run(816, 2), Run(0, 0), Run(73, 1)), // ObjectToWorldKHR ObjectToWorldNV
    item(5331, Run(818, 2), Run(0, 0), Run(73, 1)), // WorldToObjectKHR WorldToObjectNV
    item(5332, Run(821, 1), Run(0, 0), Run(158, 1)), // HitTNV
    item(5333, Run(822, 2), Run(0, 0), Run(73, 1)), // HitKindKHR HitKindNV
    item(5334, Run(825, 1), Run(0, 0), Run(159, 1)), // CurrentRayTimeNV
    item(5335, Run(826, 1), Run(0, 0), Run(160, 1)), // HitTriangleVertexPositionsKHR
    item(5337, Run(827, 1), Run(0, 0), Run(161, 1)), // HitMicroTriangleVertexPositionsNV
    item(5344, Run(828, 1), Run(0, 0), Run(161, 1)), // HitMicroTriangleVertexBarycentricsNV
    item(5351, Run(829, 2), Run(0, 0), Run(73, 1)), // IncomingRayFlagsKHR IncomingRayFlagsNV
    item(5352, Run(832, 1), Run(0, 0), Run(162, 1)), // RayGeometryIndexKHR
    item(5359, Run(834, 1), Run(0, 0), Run(163, 1)), // HitIsSphereNV
    item(5360, Run(835, 1), Run(0, 0), Run(164, 1)), // HitIsLSSNV
    item(5361, Run(836, 1), Run(0, 0), Run(163, 1)), // HitSpherePositionNV
    item(5374, Run(838, 1), Run(0, 0), Run(165, 1)), // WarpsPerSMNV
    item(5375, Run(839, 1), Run(0, 0), Run(165, 1)), // SMCountNV
    item(5376, Run(840, 1), Run(0, 0), Run(165, 1)), // WarpIDNV
    item(5377, Run(841, 1), Run(0, 0), Run(165, 1)), // SMIDNV
    item(5396, Run(842, 1), Run(0, 0), Run(164, 1)), // HitLSSPositionsNV
    item(5405, Run(843, 1), Run(0, 0), Run(161, 1)), // HitKindFrontFacingMicroTriangleNV
    item(5406, Run(844, 1), Run(0, 0), Run(161, 1)), // HitKindBackFacingMicroTriangleNV
    item(5420, Run(845, 1), Run(0, 0), Run(163, 1)), // HitSphereRadiusNV
    item(5421, Run(846, 1), Run(0, 0), Run(164, 1)), // HitLSSRadiiNV
    item(5436, Run(848, 1), Run(0, 0), Run(166, 1)), // ClusterIDNV
    item(6021, Run(850, 1), Run(0, 0), Run(167, 1)), // CullMaskKHR
    item(0, Run(851, 1), Run(0, 0), Run(0, 1)), // CrossDevice
    item(1, Run(852, 1), Run(0, 0), Run(0, 1)), // Device
    item(2, Run(295, 1), Run(0, 0), Run(0, 1)), // Workgroup
    item(3, Run(853, 1), Run(0, 0), Run(0, 1)), // Subgroup
    item(4, Run(854, 1), Run(0, 0), Run(0, 1)), // Invocation
    item(5, Run(855, 2), Run(0, 0), Run(168, 1)), // QueueFamily QueueFamilyKHR
    item(6, Run(857, 1), Run(0, 0), Run(169, 1)), // ShaderCallKHR
    item(0, Run(858, 1), Run(0, 0), Run(170, 1)), // Reduce
    item(1, Run(859, 1), Run(0, 0), Run(170, 1)), // InclusiveScan
    item(2, Run(860, 1), Run(0, 0), Run(170, 1)), // ExclusiveScan
    item(3, Run(861, 1), Run(0, 0), Run(171, 1)), // ClusteredReduce
    item(6, Run(862, 2), Run(0, 0), Run(172, 1)), // PartitionedReduceEXT PartitionedReduceNV
    item(7, Run(864, 2), Run(0, 0), Run(172, 1)), // PartitionedInclusiveScanEXT PartitionedInclusiveScanNV
    item(8, Run(866, 2), Run(0, 0), Run(172, 1)), // PartitionedExclusiveScanEXT PartitionedExclusiveScanNV
    item(0, Run(868, 1), Run(0, 0), Run(14, 1)), // NoWait
    item(1, Run(869, 1), Run(0, 0), Run(14, 1)), // WaitKernel
    item(2, Run(870, 1), Run(0, 0), Run(14, 1)), // WaitWorkGroup
    item(0, Run(871, 1), Run(0, 0), Run(0, 1)), // Matrix
    item(1, Run(872, 1), Run(0, 0), Run(93, 1)), // Shader
    item(2, Run(139, 1), Run(0, 0), Run(1, 1)), // Geometry
    item(3, Run(873, 1), Run(0, 0), Run(1, 1)), // Tessellation
    item(4, Run(874, 1), Run(0, 0), Run(0, 1)), // Addresses
    item(5, Run(875, 1), Run(0, 0), Run(0, 1)), // Linkage
    item(6, Run(142, 1), Run(0, 0), Run(0, 1)), // Kernel
    item(7, Run(876, 1), Run(0, 0), Run(14, 1)), // Vector16
    item(8, Run(877, 1), Run(0, 0), Run(14, 1)), // Float16Buffer
    item(9, Run(878, 1), Run(0, 0), Run(0, 1)), // Float16
    item(10, Run(879, 1), Run(0, 0), Run(0, 1)), // Float64
    item(11, Run(880, 1), Run(0, 0), Run(0, 1)), // Int64
    item(12, Run(881, 1), Run(0, 0), Run(173, 1)), // Int64Atomics
    item(13, Run(882, 1), Run(0, 0), Run(14, 1)), // ImageBasic
    item(14, Run(883, 1), Run(0, 0), Run(174, 1)), // ImageReadWrite
    item(15, Run(884, 1), Run(0, 0), Run(174, 1)), // ImageMipmap
    item(17, Run(885, 1), Run(0, 0), Run(14, 1)), // Pipes
    item(18, Run(887, 1), Run(0, 0), Run(175, 1)), // Groups
    item(19, Run(888, 1), Run(0, 0), Run(14, 1)), // DeviceEnqueue
    item(20, Run(889, 1), Run(0, 0), Run(14, 1)), // LiteralSampler
    item(21, Run(890, 1), Run(0, 0), Run(1, 1)), // AtomicStorage
    item(22, Run(891, 1), Run(0, 0), Run(0, 1)), // Int16
    item(23, Run(892, 1), Run(0, 0), Run(20, 1)), // TessellationPointSize
    item(24, Run(893, 1), Run(0, 0), Run(21, 1)), // GeometryPointSize
    item(25, Run(894, 1), Run(0, 0), Run(1, 1)), // ImageGatherExtended
    item(27, Run(895, 1), Run(0, 0), Run(1, 1)), // StorageImageMultisample
    item(28, Run(896, 1), Run(0, 0), Run(1, 1)), // UniformBufferArrayDynamicIndexing
    item(29, Run(897, 1), Run(0, 0), Run(1, 1)), // SampledImageArrayDynamicIndexing
    item(30, Run(898, 1), Run(0, 0), Run(1, 1)), // StorageBufferArrayDynamicIndexing
    item(31, Run(899, 1), Run(0, 0), Run(1, 1)), // StorageImageArrayDynamicIndexing
    item(32, Run(683, 1), Run(0, 0), Run(1, 1)), // ClipDistance
    item(33, Run(684, 1), Run(0, 0), Run(1, 1)), // CullDistance
    item(34, Run(900, 1), Run(0, 0), Run(176, 1)), // ImageCubeArray
    item(35, Run(901, 1), Run(0, 0), Run(1, 1)), // SampleRateShading
    item(36, Run(902, 1), Run(0, 0), Run(80, 1)), // ImageRect
    item(37, Run(903, 1), Run(0, 0), Run(1, 1)), // SampledRect
    item(38, Run(904, 1), Run(0, 0), Run(25, 1)), // GenericPointer
    item(39, Run(905, 1), Run(0, 0), Run(0, 1)), // Int8
    item(40, Run(906, 1), Run(0, 0), Run(1, 1)), // InputAttachment
    item(41, Run(907, 1), Run(0, 0), Run(1, 1)), // SparseResidency
    item(42, Run(8, 1), Run(0, 0), Run(1, 1)), // MinLod
    item(43, Run(908, 1), Run(0, 0), Run(0, 1)), // Sampled1D
    item(44, Run(909, 1), Run(0, 0), Run(79, 1)), // Image1D
    item(45, Run(910, 1), Run(0, 0), Run(1, 1)), // SampledCubeArray
    item(46, Run(911, 1), Run(0, 0), Run(0, 1)), // SampledBuffer
    item(47, Run(912, 1), Run(0, 0), Run(81, 1)), // ImageBuffer
    item(48, Run(913, 1), Run(0, 0), Run(1, 1)), // ImageMSArray
    item(49, Run(914, 1), Run(0, 0), Run(1, 1)), // StorageImageExtendedFormats
    item(50, Run(915, 1), Run(0, 0), Run(1, 1)), // ImageQuery
    item(51, Run(916, 1), Run(0, 0), Run(1, 1)), // DerivativeControl
    item(52, Run(917, 1), Run(0, 0), Run(1, 1)), // InterpolationFunction
    item(53, Run(918, 1), Run(0, 0), Run(1, 1)), // TransformFeedback
    item(54, Run(919, 1), Run(0, 0), Run(21, 1)), // GeometryStreams
    item(55, Run(920, 1), Run(0, 0), Run(1, 1)), // StorageImageReadWithoutFormat
    item(56, Run(921, 1), Run(0, 0), Run(1, 1)), // StorageImageWriteWithoutFormat
    item(57, Run(922, 1), Run(0, 0), Run(21, 1)), // MultiViewport
    item(58, Run(923, 1), Run(0, 0), Run(177, 1)), // SubgroupDispatch
    item(59, Run(924, 1), Run(0, 0), Run(31, 1)), // NamedBarrier
    item(60, Run(925, 1), Run(0, 0), Run(178, 1)), // PipeStorage
    item(61, Run(926, 1), Run(0, 0), Run(179, 1)), // GroupNonUniform
    item(62, Run(927, 1), Run(0, 0), Run(180, 1)), // GroupNonUniformVote
    item(63, Run(928, 1), Run(0, 0), Run(180, 1)), // GroupNonUniformArithmetic
    item(64, Run(929, 1), Run(0, 0), Run(180, 1)), // GroupNonUniformBallot
    item(65, Run(930, 1), Run(0, 0), Run(180, 1)), // GroupNonUniformShuffle
    item(66, Run(931, 1), Run(0, 0), Run(180, 1)), // GroupNonUniformShuffleRelative
    item(67, Run(932, 1), Run(0, 0), Run(180, 1)), // GroupNonUniformClustered
    item(68, Run(933, 1), Run(0, 0), Run(180, 1)), // GroupNonUniformQuad
    item(69, Run(934, 1), Run(0, 0), Run(181, 1)), // ShaderLayer
    item(70, Run(935, 1), Run(0, 0), Run(181, 1)), // ShaderViewportIndex
    item(71, Run(936, 1), Run(0, 0), Run(6, 1)), // UniformDecoration
    item(4165, Run(938, 1), Run(0, 0), Run(182, 1)), // CoreBuiltinsARM
    item(4166, Run(940, 1), Run(0, 0), Run(183, 1)), // TileImageColorReadAccessEXT
    item(4167, Run(941, 1), Run(0, 0), Run(183, 1)), // TileImageDepthReadAccessEXT
    item(4168, Run(942, 1), Run(0, 0), Run(183, 1)), // TileImageStencilReadAccessEXT
    item(4174, Run(944, 1), Run(0, 0), Run(184, 1)), // TensorsARM
    item(4175, Run(945, 1), Run(0, 0), Run(184, 1)), // StorageTensorArrayDynamicIndexingARM
    item(4176, Run(946, 1), Run(0, 0), Run(184, 1)), // StorageTensorArrayNonUniformIndexingARM
    item(4191, Run(948, 1), Run(0, 0), Run(185, 1)), // GraphARM
    item(4201, Run(950, 1), Run(0, 0), Run(186, 1)), // CooperativeMatrixLayoutsARM
    item(4212, Run(952, 1), Run(0, 0), Run(187, 1)), // Float8EXT
    item(4213, Run(953, 1), Run(0, 0), Run(188, 1)), // Float8CooperativeMatrixEXT
    item(4228, Run(955, 1), Run(0, 0), Run(189, 1)), // Float6EXT
    item(4229, Run(956, 1), Run(0, 0), Run(189, 1)), // Float4EXT
    item(4230, Run(957, 1), Run(0, 0), Run(189, 1)), // Float8UnsignedE8M0EXT
    item(4231, Run(958, 1), Run(0, 0), Run(189, 1)), // MXInt8EXT
    item(4232, Run(959, 1), Run(0, 0), Run(189, 1)), // BitcastExtractEXT
    item(4422, Run(960, 1), Run(0, 0), Run(190, 1)), // FragmentShadingRateKHR
    item(4423, Run(961, 1), Run(0, 0), Run(191, 1)), // SubgroupBallotKHR
    item(4427, Run(962, 1), Run(0, 0), Run(192, 1)), // DrawParameters
    item(4428, Run(964, 1), Run(0, 0), Run(193, 1)), // WorkgroupMemoryExplicitLayoutKHR
    item(4429, Run(965, 1), Run(0, 0), Run(194, 1)), // WorkgroupMemoryExplicitLayout8BitAccessKHR
    item(4430, Run(966, 1), Run(0, 0), Run(194, 1)), // WorkgroupMemoryExplicitLayout16BitAccessKHR
    item(4431, Run(968, 1), Run(0, 0), Run(195, 1)), // SubgroupVoteKHR
    item(4433, Run(970, 2), Run(0, 0), Run(196, 1)), // StorageBuffer16BitAccess StorageUniformBufferBlock16
    item(4434, Run(972, 2), Run(0, 0), Run(197, 1)), // UniformAndStorageBuffer16BitAccess StorageUniform16
    item(4435, Run(974, 1), Run(0, 0), Run(196, 1)), // StoragePushConstant16
    item(4436, Run(975, 1), Run(0, 0), Run(196, 1)), // StorageInputOutput16
    item(4437, Run(976, 1), Run(0, 0), Run(198, 1)), // DeviceGroup
    item(4439, Run(977, 1), Run(0, 0), Run(199, 1)), // MultiView
    item(4441, Run(979, 1), Run(0, 0), Run(200, 1)), // VariablePointersStorageBuffer
    item(4442, Run(980, 1), Run(0, 0), Run(201, 1)), // VariablePointers
    item(4445, Run(982, 1), Run(0, 0), Run(202, 1)), // AtomicStorageOps
    item(4447, Run(983, 1), Run(0, 0), Run(203, 1)), // SampleMaskPostDepthCoverage
    item(4448, Run(985, 1), Run(0, 0), Run(204, 1)), // StorageBuffer8BitAccess
    item(4449, Run(986, 1), Run(0, 0), Run(205, 1)), // UniformAndStorageBuffer8BitAccess
    item(4450, Run(987, 1), Run(0, 0), Run(204, 1)), // StoragePushConstant8
    item(4464, Run(217, 1), Run(0, 0), Run(206, 1)), // DenormPreserve
    item(4465, Run(218, 1), Run(0, 0), Run(206, 1)), // DenormFlushToZero
    item(4466, Run(219, 1), Run(0, 0), Run(206, 1)), // SignedZeroInfNanPreserve
    item(4467, Run(220, 1), Run(0, 0), Run(206, 1)), // RoundingModeRTE
    item(4468, Run(221, 1), Run(0, 0), Run(206, 1)), // RoundingModeRTZ
    item(4471, Run(989, 1), Run(0, 0), Run(207, 1)), // RayQueryProvisionalKHR
    item(4472, Run(990, 1), Run(0, 0), Run(207, 1)), // RayQueryKHR
    item(4473, Run(992, 1), Run(0, 0), Run(208, 1)), // UntypedPointersKHR
    item(4478, Run(995, 1), Run(0, 0), Run(209, 1)), // RayTraversalPrimitiveCullingKHR
    item(4479, Run(996, 1), Run(0, 0), Run(210, 1)), // RayTracingKHR
    item(4484, Run(997, 1), Run(0, 0), Run(103, 1)), // TextureSampleWeightedQCOM
    item(4485, Run(998, 1), Run(0, 0), Run(103, 1)), // TextureBoxFilterQCOM
    item(4486, Run(999, 1), Run(0, 0), Run(103, 1)), // TextureBlockMatchQCOM
    item(4495, Run(1001, 1), Run(0, 0), Run(211, 1)), // TileShadingQCOM
    item(4496, Run(1003, 1), Run(0, 0), Run(212, 1)), // CooperativeMatrixConversionQCOM
    item(4498, Run(1004, 1), Run(0, 0), Run(104, 1)), // TextureBlockMatch2QCOM
    item(4504, Run(1006, 1), Run(0, 0), Run(213, 1)), // BFloat16MulAddQCOM
    item(4506, Run(1008, 1), Run(0, 0), Run(214, 1)), // SubgroupSizeQCOM
    item(4539, Run(63, 1), Run(0, 0), Run(215, 1)), // MultipleWaitQueuesQCOM
    item(4543, Run(1011, 1), Run(0, 0), Run(216, 1)), // ImageGatherLinearQCOM
    item(4544, Run(1012, 1), Run(0, 0), Run(216, 1)), // ImageGatherExtendedModesQCOM
    item(5008, Run(1014, 1), Run(0, 0), Run(217, 1)), // Float16ImageAMD
    item(5009, Run(1016, 1), Run(0, 0), Run(218, 1)), // ImageGatherBiasLodAMD
    item(5010, Run(1018, 1), Run(0, 0), Run(219, 1)), // FragmentMaskAMD
    item(5013, Run(1019, 1), Run(0, 0), Run(220, 1)), // StencilExportEXT
    item(5015, Run(1021, 1), Run(0, 0), Run(221, 1)), // ImageReadWriteLodAMD
    item(5016, Run(1023, 1), Run(0, 0), Run(222, 1)), // Int64ImageEXT
    item(5055, Run(1025, 1), Run(0, 0), Run(223, 1)), // ShaderClockKHR
    item(5067, Run(1027, 1), Run(0, 0), Run(224, 1)), // ShaderEnqueueAMDX
    item(5087, Run(1029, 1), Run(0, 0), Run(225, 1)), // QuadControlKHR
    item(5112, Run(1031, 1), Run(0, 0), Run(226, 1)), // Int4TypeINTEL
    item(5114, Run(1032, 1), Run(0, 0), Run(227, 1)), // Int4CooperativeMatrixINTEL
    item(5116, Run(1034, 1), Run(0, 0), Run(228, 1)), // BFloat16TypeKHR
    item(5117, Run(1035, 1), Run(0, 0), Run(229, 1)), // BFloat16DotProductKHR
    item(5118, Run(1036, 1), Run(0, 0), Run(230, 1)), // BFloat16CooperativeMatrixKHR
    item(5120, Run(1038, 1), Run(0, 0), Run(231, 1)), // AbortKHR
    item(5128, Run(1040, 1), Run(0, 0), Run(232, 1)), // DescriptorHeapEXT
    item(5146, Run(1042, 1), Run(0, 0), Run(233, 1)), // ConstantDataKHR
    item(5156, Run(1044, 1), Run(0, 0), Run(234, 1)), // PoisonFreezeKHR
    item(5181, Run(1046, 1), Run(0, 0), Run(235, 1)), // WeakLinkageAMD
    item(5249, Run(1047, 1), Run(0, 0), Run(236, 1)), // SampleMaskOverrideCoverageNV
    item(5251, Run(1048, 1), Run(0, 0), Run(237, 1)), // GeometryShaderPassthroughNV
    item(5254, Run(1051, 2), Run(0, 0), Run(238, 1)), // ShaderViewportIndexLayerEXT ShaderViewportIndexLayerNV
    item(5255, Run(1054, 1), Run(0, 0), Run(239, 1)), // ShaderViewportMaskNV
    item(5259, Run(1055, 1), Run(0, 0), Run(240, 1)), // ShaderStereoViewNV
    item(5260, Run(1057, 1), Run(0, 0), Run(241, 1)), // PerViewAttributesNV
    item(5265, Run(1058, 1), Run(0, 0), Run(242, 1)), // FragmentFullyCoveredEXT
    item(5266, Run(1059, 1), Run(0, 0), Run(243, 1)), // MeshShadingNV
    item(5282, Run(1061, 1), Run(0, 0), Run(244, 1)), // ImageFootprintNV
    item(5283, Run(1062, 1), Run(0, 0), Run(245, 1)), // MeshShadingEXT
    item(5284, Run(1063, 2), Run(0, 0), Run(246, 1)), // FragmentBarycentricKHR FragmentBarycentricNV
    item(5288, Run(1065, 2), Run(0, 0), Run(247, 1)), // ComputeDerivativeGroupQuadsKHR ComputeDerivativeGroupQuadsNV
    item(5291, Run(1067, 2), Run(0, 0), Run(248, 1)), // FragmentDensityEXT ShadingRateNV
    item(5297, Run(1071, 2), Run(0, 0), Run(249, 1)), // GroupNonUniformPartitionedEXT GroupNonUniformPartitionedNV
    item(5301, Run(1073, 2), Run(0, 0), Run(250, 1)), // ShaderNonUniform ShaderNonUniformEXT
    item(5302, Run(1075, 2), Run(0, 0), Run(250, 1)), // RuntimeDescriptorArray RuntimeDescriptorArrayEXT
    item(5303, Run(1077, 2), Run(0, 0), Run(251, 1)), // InputAttachmentArrayDynamicIndexing InputAttachmentArrayDynamicIndexingEXT
    item(5304, Run(1079, 2), Run(0, 0), Run(252, 1)), // UniformTexelBufferArrayDynamicIndexing UniformTexelBufferArrayDynamicIndexingEXT
    item(5305, Run(1081, 2), Run(0, 0), Run(253, 1)), // StorageTexelBufferArrayDynamicIndexing StorageTexelBufferArrayDynamicIndexingEXT
    item(5306, Run(1083, 2), Run(0, 0), Run(114, 1)), // UniformBufferArrayNonUniformIndexing UniformBufferArrayNonUniformIndexingEXT
    item(5307, Run(1085, 2), Run(0, 0), Run(114, 1)), // SampledImageArrayNonUniformIndexing SampledImageArrayNonUniformIndexingEXT
    item(5308, Run(1087, 2), Run(0, 0), Run(114, 1)), // StorageBufferArrayNonUniformIndexing StorageBufferArrayNonUniformIndexingEXT
    item(5309, Run(1089, 2), Run(0, 0), Run(114, 1)), // StorageImageArrayNonUniformIndexing StorageImageArrayNonUniformIndexingEXT
    item(5310, Run(1091, 2), Run(0, 0), Run(254, 1)), // InputAttachmentArrayNonUniformIndexing InputAttachmentArrayNonUniformIndexingEXT
    item(5311, Run(1093, 2), Run(0, 0), Run(255, 1)), // UniformTexelBufferArrayNonUniformIndexing UniformTexelBufferArrayNonUniformIndexingEXT
    item(5312, Run(1095, 2), Run(0, 0), Run(256, 1)), // StorageTexelBufferArrayNonUniformIndexing StorageTexelBufferArrayNonUniformIndexingEXT
    item(5336, Run(1098, 1), Run(0, 0), Run(257, 1)), // RayTracingPositionFetchKHR
    item(5340, Run(1099, 1), Run(0, 0), Run(258, 1)), // RayTracingNV
    item(5341, Run(1100, 1), Run(0, 0), Run(259, 1)), // RayTracingMotionBlurNV
    item(5345, Run(1101, 2), Run(0, 0), Run(260, 1)), // VulkanMemoryModel VulkanMemoryModelKHR
    item(5346, Run(1103, 2), Run(0, 0), Run(260, 1)), // VulkanMemoryModelDeviceScope VulkanMemoryModelDeviceScopeKHR
    item(5347, Run(1105, 2), Run(0, 0), Run(261, 1)), // PhysicalStorageBufferAddresses PhysicalStorageBufferAddressesEXT
    item(5350, Run(1107, 2), Run(0, 0), Run(247, 1)), // ComputeDerivativeGroupLinearKHR ComputeDerivativeGroupLinearNV
    item(5353, Run(1109, 1), Run(0, 0), Run(210, 1)), // RayTracingProvisionalKHR
    item(5357, Run(1111, 1), Run(0, 0), Run(262, 1)), // CooperativeMatrixNV
    item(5363, Run(1112, 1), Run(0, 0), Run(263, 1)), // FragmentShaderSampleInterlockEXT
    item(5372, Run(1113, 1), Run(0, 0), Run(263, 1)), // FragmentShaderShadingRateInterlockEXT
    item(5373, Run(1114, 1), Run(0, 0), Run(264, 1)), // ShaderSMBuiltinsNV
    item(5378, Run(1115, 1), Run(0, 0), Run(263, 1)), // FragmentShaderPixelInterlockEXT
    item(5379, Run(1117, 2), Run(0, 0), Run(265, 1)), // DemoteToHelperInvocation DemoteToHelperInvocationEXT
    item(5380, Run(1120, 1), Run(0, 0), Run(266, 1)), // DisplacementMicromapNV
    item(5381, Run(1123, 2), Run(0, 0), Run(267, 1)), // RayTracingOpacityMicromapKHR RayTracingOpacityMicromapEXT
    item(5383, Run(1126, 1), Run(0, 0), Run(268, 1)), // ShaderInvocationReorderNV
    item(5388, Run(1128, 1), Run(0, 0), Run(269, 1)), // ShaderInvocationReorderEXT
    item(5390, Run(1130, 1), Run(0, 0), Run(270, 1)), // BindlessTextureNV
    item(5391, Run(1131, 1), Run(0, 0), Run(257, 1)), // RayQueryPositionFetchKHR
    item(5394, Run(1133, 1), Run(0, 0), Run(271, 1)), // CooperativeVectorNV
    item(5404, Run(1135, 1), Run(0, 0), Run(272, 1)), // AtomicFloat16VectorNV
    item(5409, Run(1136, 1), Run(0, 0), Run(273, 1)), // RayTracingDisplacementMicromapNV
    item(5414, Run(1138, 1), Run(0, 0), Run(274, 1)), // RawAccessChainsNV
    item(5418, Run(1139, 1), Run(0, 0), Run(275, 1)), // RayTracingSpheresGeometryNV
    item(5419, Run(1140, 1), Run(0, 0), Run(275, 1)), // RayTracingLinearSweptSpheresGeometryNV
    item(5423, Run(1142, 1), Run(0, 0), Run(276, 1)), // PushConstantBanksNV
    item(5425, Run(1144, 1), Run(0, 0), Run(277, 1)), // LongVectorEXT
    item(5426, Run(269, 1), Run(0, 0), Run(278, 1)), // Shader64BitIndexingEXT
    item(5429, Run(1147, 1), Run(0, 0), Run(279, 1)), // CooperativeMatrixConversionsEXT
    item(5430, Run(1150, 2), Run(0, 0), Run(280, 1)), // CooperativeMatrixReductionsEXT CooperativeMatrixReductionsNV
    item(5431, Run(1153, 1), Run(0, 0), Run(281, 1)), // CooperativeMatrixConversionsNV
    item(5432, Run(1154, 2), Run(0, 0), Run(280, 1)), // CooperativeMatrixPerElementOperationsEXT CooperativeMatrixPerElementOperationsNV
    item(5433, Run(1156, 1), Run(0, 0), Run(281, 1)), // CooperativeMatrixTensorAddressingNV
    item(5434, Run(1157, 1), Run(0, 0), Run(281, 1)), // CooperativeMatrixBlockLoadsNV
    item(5435, Run(1158, 1), Run(0, 0), Run(271, 1)), // CooperativeVectorTrainingNV
    item(5437, Run(1159, 1), Run(0, 0), Run(282, 1)), // RayTracingClusterAccelerationStructureNV
    item(5438, Run(1160, 1), Run(0, 0), Run(279, 1)), // CooperativeMatrixGetCoordinateEXT
    item(5439, Run(1162, 1), Run(0, 0), Run(283, 1)), // TensorAddressingNV
    item(5447, Run(1164, 1), Run(0, 0), Run(284, 1)), // CooperativeMatrixDecodeVectorNV
    item(5568, Run(1166, 1), Run(0, 0), Run(285, 1)), // SubgroupShuffleINTEL
    item(5569, Run(1167, 1), Run(0, 0), Run(285, 1)), // SubgroupBufferBlockIOINTEL
    item(5570, Run(1168, 1), Run(0, 0), Run(285, 1)), // SubgroupImageBlockIOINTEL
    item(5579, Run(1170, 1), Run(0, 0), Run(286, 1)), // SubgroupImageMediaBlockIOINTEL
    item(5582, Run(1172, 1), Run(0, 0), Run(287, 1)), // RoundToInfinityINTEL
    item(5583, Run(1173, 1), Run(0, 0), Run(287, 1)), // FloatingPointModeINTEL
    item(5584, Run(1175, 1), Run(0, 0), Run(288, 1)), // IntegerFunctions2INTEL
    item(5603, Run(1176, 1), Run(0, 0), Run(289, 1)), // FunctionPointersINTEL
    item(5604, Run(1177, 1), Run(0, 0), Run(289, 1)), // IndirectReferencesINTEL
    item(5606, Run(1179, 1), Run(0, 0), Run(290, 1)), // AsmINTEL
    item(5612, Run(1181, 1), Run(0, 0), Run(291, 1)), // AtomicFloat32MinMaxEXT
    item(5613, Run(1182, 1), Run(0, 0), Run(291, 1)), // AtomicFloat64MinMaxEXT
    item(5616, Run(1183, 1), Run(0, 0), Run(291, 1)), // AtomicFloat16MinMaxEXT
    item(5617, Run(1185, 1), Run(0, 0), Run(292, 1)), // VectorComputeINTEL
    item(5619, Run(1186, 1), Run(0, 0), Run(293, 1)), // VectorAnyINTEL
    item(5629, Run(1188, 1), Run(0, 0), Run(294, 1)), // ExpectAssumeKHR
    item(5696, Run(1190, 1), Run(0, 0), Run(295, 1)), // SubgroupAvcMotionEstimationINTEL
    item(5697, Run(1191, 1), Run(0, 0), Run(295, 1)), // SubgroupAvcMotionEstimationIntraINTEL
    item(5698, Run(1192, 1), Run(0, 0), Run(295, 1)), // SubgroupAvcMotionEstimationChromaINTEL
    item(5817, Run(1194, 1), Run(0, 0), Run(296, 1)), // VariableLengthArrayINTEL
    item(5821, Run(1195, 1), Run(0, 0), Run(287, 1)), // FunctionFloatControlINTEL
    item(5824, Run(1198, 2), Run(0, 0), Run(297, 1)), // FPGAMemoryAttributesALTERA FPGAMemoryAttributesINTEL
    item(5837, Run(1201, 1), Run(0, 0), Run(298, 1)), // FPFastMathModeINTEL
    item(5844, Run(1204, 2), Run(0, 0), Run(299, 1)), // ArbitraryPrecisionIntegersALTERA ArbitraryPrecisionIntegersINTEL
    item(5845, Run(1208, 2), Run(0, 0), Run(300, 1)), // ArbitraryPrecisionFloatingPointALTERA ArbitraryPrecisionFloatingPointINTEL
    item(5886, Run(1211, 1), Run(0, 0), Run(301, 1)), // UnstructuredLoopControlsINTEL
    item(5888, Run(1214, 2), Run(0, 0), Run(302, 1)), // FPGALoopControlsALTERA FPGALoopControlsINTEL
    item(5892, Run(1216, 1), Run(0, 0), Run(303, 1)), // KernelAttributesINTEL
    item(5897, Run(1217, 1), Run(0, 0), Run(303, 1)), // FPGAKernelAttributesINTEL
    item(5898, Run(1220, 2), Run(0, 0), Run(304, 1)), // FPGAMemoryAccessesALTERA FPGAMemoryAccessesINTEL
    item(5904, Run(1224, 2), Run(0, 0), Run(305, 1)), // FPGAClusterAttributesALTERA FPGAClusterAttributesINTEL
    item(5906, Run(1228, 2), Run(0, 0), Run(306, 1)), // LoopFuseALTERA LoopFuseINTEL
    item(5908, Run(1232, 2), Run(0, 0), Run(307, 1)), // FPGADSPControlALTERA FPGADSPControlINTEL
    item(5910, Run(1234, 1), Run(0, 0), Run(308, 1)), // MemoryAccessAliasingINTEL
    item(5916, Run(1237, 2), Run(0, 0), Run(309, 1)), // FPGAInvocationPipeliningAttributesALTERA FPGAInvocationPipeliningAttributesINTEL
    item(5920, Run(1241, 2), Run(0, 0), Run(310, 1)), // FPGABufferLocationALTERA FPGABufferLocationINTEL
    item(5922, Run(1245, 2), Run(0, 0), Run(311, 1)), // ArbitraryPrecisionFixedPointALTERA ArbitraryPrecisionFixedPointINTEL
    item(5935, Run(1249, 2), Run(0, 0), Run(312, 1)), // USMStorageClassesALTERA USMStorageClassesINTEL
    item(5939, Run(1253, 2), Run(0, 0), Run(313, 1)), // RuntimeAlignedAttributeALTERA RuntimeAlignedAttributeINTEL
    item(5943, Run(1257, 2), Run(0, 0), Run(314, 1)), // IOPipesALTERA IOPipesINTEL
    item(5945, Run(1261, 2), Run(0, 0), Run(315, 1)), // BlockingPipesALTERA BlockingPipesINTEL
    item(5948, Run(1265, 2), Run(0, 0), Run(316, 1)), // FPGARegALTERA FPGARegINTEL
    item(6016, Run(1268, 2), Run(0, 0), Run(317, 1)), // DotProductInputAll DotProductInputAllKHR
    item(6017, Run(1270, 2), Run(0, 0), Run(318, 1)), // DotProductInput4x8Bit DotProductInput4x8BitKHR
    item(6018, Run(1272, 2), Run(0, 0), Run(317, 1)), // DotProductInput4x8BitPacked DotProductInput4x8BitPackedKHR
    item(6019, Run(1274, 2), Run(0, 0), Run(317, 1)), // DotProduct DotProductKHR
    item(6020, Run(1276, 1), Run(0, 0), Run(319, 1)), // RayCullMaskKHR
    item(6022, Run(1278, 1), Run(0, 0), Run(320, 1)), // CooperativeMatrixKHR
    item(6024, Run(1280, 1), Run(0, 0), Run(321, 1)), // ReplicatedCompositesEXT
    item(6025, Run(1282, 1), Run(0, 0), Run(322, 1)), // BitInstructions
    item(6026, Run(1284, 1), Run(0, 0), Run(323, 1)), // GroupNonUniformRotateKHR
    item(6029, Run(1286, 1), Run(0, 0), Run(324, 1)), // FloatControls2
    item(6030, Run(1288, 1), Run(0, 0), Run(325, 1)), // FMAKHR
    item(6032, Run(1290, 1), Run(0, 0), Run(326, 1)), // RayTracingOpacityMicromapExecutionModeKHR
    item(6033, Run(1292, 1), Run(0, 0), Run(327, 1)), // AtomicFloat32AddEXT
    item(6034, Run(1293, 1), Run(0, 0), Run(327, 1)), // AtomicFloat64AddEXT
    item(6089, Run(1295, 1), Run(0, 0), Run(328, 1)), // LongCompositesINTEL
    item(6094, Run(68, 2), Run(0, 0), Run(329, 1)), // OptNoneEXT OptNoneINTEL
    item(6095, Run(1299, 1), Run(0, 0), Run(330, 1)), // AtomicFloat16AddEXT
    item(6114, Run(1301, 1), Run(0, 0), Run(331, 1)), // DebugInfoModuleINTEL
    item(6115, Run(1303, 1), Run(0, 0), Run(332, 1)), // BFloat16ConversionINTEL
    item(6141, Run(1306, 2), Run(0, 0), Run(333, 1)), // SplitBarrierEXT SplitBarrierINTEL
    item(6144, Run(1309, 1), Run(0, 0), Run(334, 1)), // ArithmeticFenceEXT
    item(6150, Run(1310, 2), Run(0, 0), Run(335, 1)), // FPGAClusterAttributesV2ALTERA FPGAClusterAttributesV2INTEL
    item(6161, Run(1312, 1), Run(0, 0), Run(64, 1)), // FPGAKernelAttributesv2INTEL
    item(6162, Run(1315, 2), Run(0, 0), Run(336, 1)), // TaskSequenceALTERA TaskSequenceINTEL
    item(6169, Run(1318, 1), Run(0, 0), Run(337, 1)), // FPMaxErrorINTEL
    item(6171, Run(1321, 2), Run(0, 0), Run(338, 1)), // FPGALatencyControlALTERA FPGALatencyControlINTEL
    item(6174, Run(1325, 2), Run(0, 0), Run(339, 1)), // FPGAArgumentInterfacesALTERA FPGAArgumentInterfacesINTEL
    item(6187, Run(1328, 1), Run(0, 0), Run(340, 1)), // GlobalVariableHostAccessINTEL
    item(6189, Run(1331, 2), Run(0, 0), Run(341, 1)), // GlobalVariableFPGADecorationsALTERA GlobalVariableFPGADecorationsINTEL
    item(6220, Run(1334, 1), Run(0, 0), Run(342, 1)), // SubgroupBufferPrefetchINTEL
    item(6228, Run(1336, 1), Run(0, 0), Run(343, 1)), // Subgroup2DBlockIOINTEL
    item(6229, Run(1337, 1), Run(0, 0), Run(344, 1)), // Subgroup2DBlockTransformINTEL
    item(6230, Run(1338, 1), Run(0, 0), Run(344, 1)), // Subgroup2DBlockTransposeINTEL
    item(6236, Run(1340, 1), Run(0, 0), Run(345, 1)), // SubgroupMatrixMultiplyAccumulateINTEL
    item(6241, Run(1342, 1), Run(0, 0), Run(346, 1)), // TernaryBitwiseFunctionINTEL
    item(6243, Run(1343, 1), Run(0, 0), Run(347, 1)), // UntypedVariableLengthArrayINTEL
    item(6245, Run(1345, 1), Run(0, 0), Run(348, 1)), // SpecConditionalINTEL
    item(6246, Run(1346, 1), Run(0, 0), Run(349, 1)), // FunctionVariantsINTEL
    item(6257, Run(1348, 1), Run(0, 0), Run(350, 1)), // PredicatedIOINTEL
    item(6265, Run(1350, 1), Run(0, 0), Run(351, 1)), // RoundedDivideSqrtINTEL
    item(6400, Run(1352, 1), Run(0, 0), Run(352, 1)), // GroupUniformArithmeticKHR
    item(6425, Run(1354, 1), Run(0, 0), Run(353, 1)), // TensorFloat32RoundingINTEL
    item(6427, Run(1356, 1), Run(0, 0), Run(354, 1)), // MaskedGatherScatterINTEL
    item(6441, Run(1358, 1), Run(0, 0), Run(355, 1)), // CacheControlsINTEL
    item(6460, Run(1360, 1), Run(0, 0), Run(356, 1)), // RegisterLimitsINTEL
    item(6528, Run(1362, 1), Run(0, 0), Run(357, 1)), // BindlessImagesINTEL
    item(6912, Run(1364, 1), Run(0, 0), Run(358, 1)), // DotProductFloat16AccFloat32VALVE
    item(6913, Run(1365, 1), Run(0, 0), Run(358, 1)), // DotProductFloat16AccFloat16VALVE
    item(6914, Run(1366, 1), Run(0, 0), Run(359, 1)), // DotProductBFloat16AccVALVE
    item(6915, Run(1367, 1), Run(0, 0), Run(360, 1)), // DotProductFloat8AccFloat32VALVE
    item(7041, Run(680, 1), Run(0, 0), Run(361, 1)), // IntrinsicSAMSUNG
    item(0, Run(1369, 1), Run(0, 0), Run(362, 1)), // RayQueryCandidateIntersectionKHR
    item(1, Run(1370, 1), Run(0, 0), Run(362, 1)), // RayQueryCommittedIntersectionKHR
    item(0, Run(1371, 1), Run(0, 0), Run(362, 1)), // RayQueryCommittedIntersectionNoneKHR
    item(1, Run(1372, 1), Run(0, 0), Run(362, 1)), // RayQueryCommittedIntersectionTriangleKHR
    item(2, Run(1373, 1), Run(0, 0), Run(362, 1)), // RayQueryCommittedIntersectionGeneratedKHR
    item(0, Run(1374, 1), Run(0, 0), Run(362, 1)), // RayQueryCandidateIntersectionTriangleKHR
    item(1, Run(1375, 1), Run(0, 0), Run(362, 1)), // RayQueryCandidateIntersectionAABBKHR
    item(0, Run(1376, 2), Run(0, 0), Run(317, 1)), // PackedVectorFormat4x8Bit PackedVectorFormat4x8BitKHR
    item(0, Run(100, 1), Run(0, 0), Run(363, 1)), // NoneKHR
    item(1, Run(1378, 1), Run(0, 0), Run(363, 1)), // MatrixASignedComponentsKHR
    item(2, Run(1379, 1), Run(0, 0), Run(363, 1)), // MatrixBSignedComponentsKHR
    item(4, Run(1380, 1), Run(0, 0), Run(363, 1)), // MatrixCSignedComponentsKHR
    item(8, Run(1381, 1), Run(0, 0), Run(363, 1)), // MatrixResultSignedComponentsKHR
    item(16, Run(1382, 1), Run(0, 0), Run(363, 1)), // SaturatingAccumulationKHR
    item(0, Run(1383, 1), Run(0, 0), Run(363, 1)), // RowMajorKHR
    item(1, Run(1384, 1), Run(0, 0), Run(363, 1)), // ColumnMajorKHR
    item(4202, Run(1385, 1), Run(0, 0), Run(364, 1)), // RowBlockedInterleavedARM
    item(4203, Run(1386, 1), Run(0, 0), Run(364, 1)), // ColumnBlockedInterleavedARM
    item(0, Run(1387, 1), Run(0, 0), Run(363, 1)), // MatrixAKHR
    item(1, Run(1388, 1), Run(0, 0), Run(363, 1)), // MatrixBKHR
    item(2, Run(1389, 1), Run(0, 0), Run(363, 1)), // MatrixAccumulatorKHR
    item(1, Run(1390, 1), Run(0, 0), Run(363, 1)), // Row
    item(2, Run(1391, 1), Run(0, 0), Run(363, 1)), // Column
    item(4, Run(1392, 1), Run(0, 0), Run(363, 1)), // 2x2
    item(0, Run(1393, 1), Run(0, 0), Run(363, 1)), // Undefined
    item(1, Run(497, 1), Run(0, 0), Run(363, 1)), // Constant
    item(2, Run(343, 1), Run(0, 0), Run(363, 1)), // ClampToEdge
    item(3, Run(345, 1), Run(0, 0), Run(363, 1)), // Repeat
    item(4, Run(346, 1), Run(0, 0), Run(363, 1)), // RepeatMirrored
    item(0, Run(0, 1), Run(0, 0), Run(363, 1)), // None
    item(1, Run(1394, 1), Run(0, 1), Run(365, 1)), // TensorView
    item(2, Run(1395, 1), Run(0, 1), Run(366, 1)), // DecodeFunc
    item(4, Run(1396, 1), Run(0, 1), Run(367, 1)), // DecodeVectorFunc
    item(0, Run(1397, 2), Run(0, 0), Run(135, 1)), // InitOnDeviceReprogramALTERA InitOnDeviceReprogramINTEL
    item(1, Run(1399, 2), Run(0, 0), Run(135, 1)), // InitOnDeviceResetALTERA InitOnDeviceResetINTEL
    item(0, Run(1401, 1), Run(0, 0), Run(137, 1)), // UncachedINTEL
    item(1, Run(1402, 1), Run(0, 0), Run(137, 1)), // CachedINTEL
    item(2, Run(1403, 1), Run(0, 0), Run(137, 1)), // StreamingINTEL
    item(3, Run(1404, 1), Run(0, 0), Run(137, 1)), // InvalidateAfterReadINTEL
    item(4, Run(1405, 1), Run(0, 0), Run(137, 1)), // ConstCachedINTEL
    item(0, Run(1401, 1), Run(0, 0), Run(137, 1)), // UncachedINTEL
    item(1, Run(1406, 1), Run(0, 0), Run(137, 1)), // WriteThroughINTEL
    item(2, Run(1407, 1), Run(0, 0), Run(137, 1)), // WriteBackINTEL
    item(3, Run(1403, 1), Run(0, 0), Run(137, 1)), // StreamingINTEL
    item(0, Run(1408, 1), Run(0, 0), Run(69, 1)), // AutoINTEL
    item(0, Run(0, 1), Run(0, 0), Run(363, 1)), // None
    item(1, Run(1409, 1), Run(0, 0), Run(363, 1)), // MatrixASignedComponentsINTEL
    item(2, Run(1410, 1), Run(0, 0), Run(363, 1)), // MatrixBSignedComponentsINTEL
    item(4, Run(1411, 1), Run(0, 0), Run(363, 1)), // MatrixCBFloat16INTEL
    item(8, Run(1412, 1), Run(0, 0), Run(363, 1)), // MatrixResultBFloat16INTEL
    item(16, Run(1413, 1), Run(0, 0), Run(363, 1)), // MatrixAPackedInt8INTEL
    item(32, Run(1414, 1), Run(0, 0), Run(363, 1)), // MatrixBPackedInt8INTEL
    item(64, Run(1415, 1), Run(0, 0), Run(363, 1)), // MatrixAPackedInt4INTEL
    item(128, Run(1416, 1), Run(0, 0), Run(363, 1)), // MatrixBPackedInt4INTEL
    item(256, Run(1417, 1), Run(0, 0), Run(363, 1)), // MatrixATF32INTEL
    item(512, Run(1418, 1), Run(0, 0), Run(363, 1)), // MatrixBTF32INTEL
    item(1024, Run(1419, 1), Run(0, 0), Run(363, 1)), // MatrixAPackedFloat16INTEL
    item(2048, Run(1420, 1), Run(0, 0), Run(363, 1)), // MatrixBPackedFloat16INTEL
    item(4096, Run(1421, 1), Run(0, 0), Run(363, 1)), // MatrixAPackedBFloat16INTEL
    item(8192, Run(1422, 1), Run(0, 0), Run(363, 1)), // MatrixBPackedBFloat16INTEL
    item(0, Run(1423, 1), Run(0, 0), Run(368, 1)), // BFloat16KHR
    item(4214, Run(1424, 1), Run(0, 0), Run(101, 1)), // Float8E4M3EXT
    item(4215, Run(1425, 1), Run(0, 0), Run(101, 1)), // Float8E5M2EXT
    item(4223, Run(1426, 1), Run(0, 0), Run(369, 1)), // Float6E2M3EXT
    item(4224, Run(1427, 1), Run(0, 0), Run(369, 1)), // Float6E3M2EXT
    item(4225, Run(1428, 1), Run(0, 0), Run(370, 1)), // Float4E2M1EXT
    item(4226, Run(957, 1), Run(0, 0), Run(371, 1)), // Float8UnsignedE8M0EXT
    item(4227, Run(958, 1), Run(0, 0), Run(372, 1)), // MXInt8EXT
    item(0, Run(1429, 1), Run(0, 0), Run(363, 1)), // RowMajorNV
    item(1, Run(1430, 1), Run(0, 0), Run(363, 1)), // ColumnMajorNV
    item(2, Run(1431, 1), Run(0, 0), Run(363, 1)), // InferencingOptimalNV
    item(3, Run(1432, 1), Run(0, 0), Run(363, 1)), // TrainingOptimalNV
    item(0, Run(1433, 1), Run(0, 0), Run(363, 1)), // Float16NV
    item(1, Run(1434, 1), Run(0, 0), Run(363, 1)), // Float32NV
    item(2, Run(1435, 1), Run(0, 0), Run(363, 1)), // Float64NV
    item(3, Run(1436, 1), Run(0, 0), Run(363, 1)), // SignedInt8NV
    item(4, Run(1437, 1), Run(0, 0), Run(363, 1)), // SignedInt16NV
    item(5, Run(1438, 1), Run(0, 0), Run(363, 1)), // SignedInt32NV
    item(6, Run(1439, 1), Run(0, 0), Run(363, 1)), // SignedInt64NV
    item(7, Run(1440, 1), Run(0, 0), Run(363, 1)), // UnsignedInt8NV
    item(8, Run(1441, 1), Run(0, 0), Run(363, 1)), // UnsignedInt16NV
    item(9, Run(1442, 1), Run(0, 0), Run(363, 1)), // UnsignedInt32NV
    item(10, Run(1443, 1), Run(0, 0), Run(363, 1)), // UnsignedInt64NV
    item(1000491000, Run(1444, 1), Run(0, 0), Run(363, 1)), // SignedInt8PackedNV
    item(1000491001, Run(1445, 1), Run(0, 0), Run(363, 1)), // UnsignedInt8PackedNV
    item(1000491002, Run(1446, 1), Run(0, 0), Run(363, 1)), // FloatE4M3NV
    item(1000491003, Run(1447, 1), Run(0, 0), Run(363, 1)), // FloatE5M2NV
    item(0, Run(1448, 1), Run(0, 0), Run(363, 1)), // Gather4x1QCOM
    item(1, Run(1449, 1), Run(0, 0), Run(363, 1)), // GatherDQCOM
    item(2, Run(1450, 1), Run(0, 0), Run(363, 1)), // GatherH2QCOM
    item(3, Run(1451, 1), Run(0, 0), Run(363, 1)), // GatherV2QCOM
    item(0, Run(1452, 1), Run(0, 0), Run(373, 1)), // NoneARM
    item(1, Run(1453, 1), Run(0, 0), Run(373, 1)), // NontemporalARM
    item(2, Run(1454, 1), Run(0, 1), Run(373, 1)), // OutOfBoundsValueARM
    item(4, Run(1455, 1), Run(0, 1), Run(373, 1)), // MakeElementAvailableARM
    item(8, Run(1456, 1), Run(0, 1), Run(373, 1)), // MakeElementVisibleARM
    item(16, Run(1457, 1), Run(0, 0), Run(373, 1)), // NonPrivateElementARM
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(2646, 1), Run(0, 0), Run(0, 1)), // FlagIsProtected
    item(2, Run(2647, 1), Run(0, 0), Run(0, 1)), // FlagIsPrivate
    item(3, Run(2648, 1), Run(0, 0), Run(0, 1)), // FlagIsPublic
    item(4, Run(2649, 1), Run(0, 0), Run(0, 1)), // FlagIsLocal
    item(8, Run(2650, 1), Run(0, 0), Run(0, 1)), // FlagIsDefinition
    item(16, Run(2651, 1), Run(0, 0), Run(0, 1)), // FlagFwdDecl
    item(32, Run(2652, 1), Run(0, 0), Run(0, 1)), // FlagArtificial
    item(64, Run(2653, 1), Run(0, 0), Run(0, 1)), // FlagExplicit
    item(128, Run(2654, 1), Run(0, 0), Run(0, 1)), // FlagPrototyped
    item(256, Run(2655, 1), Run(0, 0), Run(0, 1)), // FlagObjectPointer
    item(512, Run(2656, 1), Run(0, 0), Run(0, 1)), // FlagStaticMember
    item(1024, Run(2657, 1), Run(0, 0), Run(0, 1)), // FlagIndirectVariable
    item(2048, Run(2658, 1), Run(0, 0), Run(0, 1)), // FlagLValueReference
    item(4096, Run(2659, 1), Run(0, 0), Run(0, 1)), // FlagRValueReference
    item(8192, Run(2660, 1), Run(0, 0), Run(0, 1)), // FlagIsOptimized
    item(16384, Run(2661, 1), Run(0, 0), Run(0, 1)), // FlagIsEnumClass
    item(32768, Run(2662, 1), Run(0, 0), Run(0, 1)), // FlagTypePassByValue
    item(65536, Run(2663, 1), Run(0, 0), Run(0, 1)), // FlagTypePassByReference
    item(131072, Run(2664, 1), Run(0, 0), Run(0, 1)), // FlagUnknownPhysicalLayout
    item(1, Run(2665, 1), Run(0, 0), Run(0, 1)), // IdentifierPossibleDuplicates
    item(0, Run(2666, 1), Run(0, 0), Run(0, 1)), // Unspecified
    item(1, Run(2667, 1), Run(0, 0), Run(0, 1)), // Address
    item(2, Run(2668, 1), Run(0, 0), Run(0, 1)), // Boolean
    item(3, Run(424, 1), Run(0, 0), Run(0, 1)), // Float
    item(4, Run(2669, 1), Run(0, 0), Run(0, 1)), // Signed
    item(5, Run(2670, 1), Run(0, 0), Run(0, 1)), // SignedChar
    item(6, Run(2671, 1), Run(0, 0), Run(0, 1)), // Unsigned
    item(7, Run(2672, 1), Run(0, 0), Run(0, 1)), // UnsignedChar
    item(0, Run(2673, 1), Run(0, 0), Run(0, 1)), // Class
    item(1, Run(2674, 1), Run(0, 0), Run(0, 1)), // Structure
    item(2, Run(2675, 1), Run(0, 0), Run(0, 1)), // Union
    item(0, Run(2676, 1), Run(0, 0), Run(0, 1)), // ConstType
    item(1, Run(2677, 1), Run(0, 0), Run(0, 1)), // VolatileType
    item(2, Run(2678, 1), Run(0, 0), Run(0, 1)), // RestrictType
    item(3, Run(2679, 1), Run(0, 0), Run(0, 1)), // AtomicType
    item(0, Run(2680, 1), Run(0, 0), Run(0, 1)), // Deref
    item(1, Run(2681, 1), Run(0, 0), Run(0, 1)), // Plus
    item(2, Run(2682, 1), Run(0, 0), Run(0, 1)), // Minus
    item(3, Run(2683, 1), Run(0, 1), Run(0, 1)), // PlusUconst
    item(4, Run(2684, 1), Run(1, 2), Run(0, 1)), // BitPiece
    item(5, Run(2685, 1), Run(0, 0), Run(0, 1)), // Swap
    item(6, Run(2686, 1), Run(0, 0), Run(0, 1)), // Xderef
    item(7, Run(2687, 1), Run(0, 0), Run(0, 1)), // StackValue
    item(8, Run(2688, 1), Run(0, 1), Run(0, 1)), // Constu
    item(9, Run(140, 1), Run(1, 2), Run(0, 1)), // Fragment
    item(0, Run(2689, 1), Run(0, 0), Run(0, 1)), // ImportedModule
    item(1, Run(2690, 1), Run(0, 0), Run(0, 1)), // ImportedDeclaration
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(2646, 1), Run(0, 0), Run(0, 1)), // FlagIsProtected
    item(2, Run(2647, 1), Run(0, 0), Run(0, 1)), // FlagIsPrivate
    item(3, Run(2648, 1), Run(0, 0), Run(0, 1)), // FlagIsPublic
    item(4, Run(2649, 1), Run(0, 0), Run(0, 1)), // FlagIsLocal
    item(8, Run(2650, 1), Run(0, 0), Run(0, 1)), // FlagIsDefinition
    item(16, Run(2651, 1), Run(0, 0), Run(0, 1)), // FlagFwdDecl
    item(32, Run(2652, 1), Run(0, 0), Run(0, 1)), // FlagArtificial
    item(64, Run(2653, 1), Run(0, 0), Run(0, 1)), // FlagExplicit
    item(128, Run(2654, 1), Run(0, 0), Run(0, 1)), // FlagPrototyped
    item(256, Run(2655, 1), Run(0, 0), Run(0, 1)), // FlagObjectPointer
    item(512, Run(2656, 1), Run(0, 0), Run(0, 1)), // FlagStaticMember
    item(1024, Run(2657, 1), Run(0, 0), Run(0, 1)), // FlagIndirectVariable
    item(2048, Run(2658, 1), Run(0, 0), Run(0, 1)), // FlagLValueReference
    item(4096, Run(2659, 1), Run(0, 0), Run(0, 1)), // FlagRValueReference
    item(8192, Run(2660, 1), Run(0, 0), Run(0, 1)), // FlagIsOptimized
    item(16384, Run(2661, 1), Run(0, 0), Run(0, 1)), // FlagIsEnumClass
    item(32768, Run(2662, 1), Run(0, 0), Run(0, 1)), // FlagTypePassByValue
    item(65536, Run(2663, 1), Run(0, 0), Run(0, 1)), // FlagTypePassByReference
    item(0, Run(2666, 1), Run(0, 0), Run(0, 1)), // Unspecified
    item(1, Run(2667, 1), Run(0, 0), Run(0, 1)), // Address
    item(2, Run(2668, 1), Run(0, 0), Run(0, 1)), // Boolean
    item(3, Run(424, 1), Run(0, 0), Run(0, 1)), // Float
    item(4, Run(2669, 1), Run(0, 0), Run(0, 1)), // Signed
    item(5, Run(2670, 1), Run(0, 0), Run(0, 1)), // SignedChar
    item(6, Run(2671, 1), Run(0, 0), Run(0, 1)), // Unsigned
    item(7, Run(2672, 1), Run(0, 0), Run(0, 1)), // UnsignedChar
    item(0, Run(2673, 1), Run(0, 0), Run(0, 1)), // Class
    item(1, Run(2674, 1), Run(0, 0), Run(0, 1)), // Structure
    item(2, Run(2675, 1), Run(0, 0), Run(0, 1)), // Union
    item(0, Run(2676, 1), Run(0, 0), Run(0, 1)), // ConstType
    item(1, Run(2677, 1), Run(0, 0), Run(0, 1)), // VolatileType
    item(2, Run(2678, 1), Run(0, 0), Run(0, 1)), // RestrictType
    item(3, Run(2679, 1), Run(0, 0), Run(0, 1)), // AtomicType
    item(0, Run(2680, 1), Run(0, 0), Run(0, 1)), // Deref
    item(1, Run(2681, 1), Run(0, 0), Run(0, 1)), // Plus
    item(2, Run(2682, 1), Run(0, 0), Run(0, 1)), // Minus
    item(3, Run(2683, 1), Run(4, 1), Run(0, 1)), // PlusUconst
    item(4, Run(2684, 1), Run(26, 2), Run(0, 1)), // BitPiece
    item(5, Run(2685, 1), Run(0, 0), Run(0, 1)), // Swap
    item(6, Run(2686, 1), Run(0, 0), Run(0, 1)), // Xderef
    item(7, Run(2687, 1), Run(0, 0), Run(0, 1)), // StackValue
    item(8, Run(2688, 1), Run(4, 1), Run(0, 1)), // Constu
    item(9, Run(140, 1), Run(26, 2), Run(0, 1)), // Fragment
    item(0, Run(2689, 1), Run(0, 0), Run(0, 1)), // ImportedModule
    item(1, Run(2690, 1), Run(0, 0), Run(0, 1)), // ImportedDeclaration
    item(0, Run(0, 1), Run(0, 0), Run(0, 1)), // None
    item(1, Run(2646, 1), Run(0, 0), Run(0, 1)), // FlagIsProtected
    item(2, Run(2647, 1), Run(0, 0), Run(0, 1)), // FlagIsPrivate
    item(3, Run(2648, 1), Run(0, 0), Run(0, 1)), // FlagIsPublic
    item(4, Run(2649, 1), Run(0, 0), Run(0, 1)), // FlagIsLocal
    item(8, Run(2650, 1), Run(0, 0), Run(0, 1)), // FlagIsDefinition
    item(16, Run(2651, 1), Run(0, 0), Run(0, 1)), // FlagFwdDecl
    item(32, Run(2652, 1), Run(0, 0), Run(0, 1)), // FlagArtificial
    item(64, Run(2653, 1), Run(0, 0), Run(0, 1)), // FlagExplicit
    item(128, Run(2654, 1), Run(0, 0), Run(0, 1)), // FlagPrototyped
    item(256, Run(2655, 1), Run(0, 0), Run(0, 1)), // FlagObjectPointer
    item(512, Run(2656, 1), Run(0, 0), Run(0, 1)), // FlagStaticMember
    item(1024, Run(2657, 1), Run(0, 0), Run(0, 1)), // FlagIndirectVariable
    item(2048, Run(2658, 1), Run(0, 0), Run(0, 1)), // FlagLValueReference
    item(4096, Run(2659, 1), Run(0, 0), Run(0, 1)), // FlagRValueReference
    item(8192, Run(2660, 1), Run(0, 0), Run(0, 1)), // FlagIsOptimized
    item(0, Run(2666, 1), Run(0, 0), Run(0, 1)), // Unspecified
    item(1, Run(2667, 1), Run(0, 0), Run(0, 1)), // Address
    item(2, Run(2668, 1), Run(0, 0), Run(0, 1)), // Boolean
    item(4, Run(424, 1), Run(0, 0), Run(0, 1)), // Float
    item(5, Run(2669, 1), Run(0, 0), Run(0, 1)), // Signed
    item(6, Run(2670, 1), Run(0, 0), Run(0, 1)), // SignedChar
    item(7, Run(2671, 1), Run(0, 0), Run(0, 1)), // Unsigned
    item(8, Run(2672, 1), Run(0, 0), Run(0, 1)), // UnsignedChar
    item(0, Run(2673, 1), Run(0, 0), Run(0, 1)), // Class
    item(1, Run(2674, 1), Run(0, 0), Run(0, 1)), // Structure
    item(2, Run(2675, 1), Run(0, 0), Run(0, 1)), // Union
    item(0, Run(2676, 1), Run(0, 0), Run(0, 1)), // ConstType
    item(1, Run(2677, 1), Run(0, 0), Run(0, 1)), // VolatileType
    item(2, Run(2678, 1), Run(0, 0), Run(0, 1)), // RestrictType
    item(0, Run(2680, 1), Run(0, 0), Run(0, 1)), // Deref
    item(1, Run(2681, 1), Run(0, 0), Run(0, 1)), // Plus
    item(2, Run(2682, 1), Run(0, 0), Run(0, 1)), // Minus
    item(3, Run(2683, 1), Run(4, 1), Run(0, 1)), // PlusUconst
    item(4, Run(2684, 1), Run(26, 2), Run(0, 1)), // BitPiece
    item(5, Run(2685, 1), Run(0, 0), Run(0, 1)), // Swap
    item(6, Run(2686, 1), Run(0, 0), Run(0, 1)), // Xderef
    item(7, Run(2687, 1), Run(0, 0), Run(0, 1)), // StackValue
    item(8, Run(2688, 1), Run(4, 1), Run(0, 1)), // Constu
];

pub(super) static NEEDS: [Needs; 487] = [
    needs(Some(0), Run(0, 0), Run(0, 0)),
    needs(Some(0), Run(0, 1), Run(0, 0)),
    needs(Some(0), Run(1, 1), Run(0, 0)),
    needs(Some(0), Run(2, 1), Run(0, 0)),
    needs(Some(5), Run(3, 1), Run(9, 1)),
    needs(Some(4), Run(0, 0), Run(0, 0)),
    needs(Some(6), Run(0, 0), Run(0, 0)),
    needs(None, Run(4, 2), Run(0, 0)),
    needs(None, Run(6, 1), Run(0, 0)),
    needs(Some(1), Run(0, 0), Run(0, 0)),
    needs(None, Run(7, 1), Run(0, 0)),
    needs(None, Run(8, 1), Run(0, 0)),
    needs(Some(0), Run(9, 1), Run(0, 0)),
    needs(None, Run(10, 1), Run(96, 1)),
    needs(Some(0), Run(11, 1), Run(0, 0)),
    needs(None, Run(12, 2), Run(0, 0)),
    needs(None, Run(14, 1), Run(0, 0)),
    needs(None, Run(15, 1), Run(0, 0)),
    needs(None, Run(16, 1), Run(0, 0)),
    needs(None, Run(17, 1), Run(0, 0)),
    needs(Some(0), Run(18, 1), Run(0, 0)),
    needs(Some(0), Run(19, 1), Run(0, 0)),
    needs(None, Run(20, 1), Run(0, 0)),
    needs(None, Run(21, 2), Run(0, 0)),
    needs(None, Run(23, 1), Run(0, 0)),
    needs(Some(0), Run(24, 1), Run(0, 0)),
    needs(Some(5), Run(25, 1), Run(162, 2)),
    needs(Some(0), Run(26, 1), Run(0, 0)),
    needs(Some(0), Run(27, 2), Run(0, 0)),
    needs(Some(0), Run(29, 4), Run(0, 0)),
    needs(Some(0), Run(33, 3), Run(0, 0)),
    needs(Some(1), Run(11, 1), Run(0, 0)),
    needs(Some(1), Run(36, 1), Run(0, 0)),
    needs(Some(2), Run(36, 1), Run(0, 0)),
    needs(Some(2), Run(0, 0), Run(0, 0)),
    needs(Some(2), Run(11, 1), Run(0, 0)),
    needs(None, Run(37, 1), Run(0, 0)),
    needs(None, Run(38, 1), Run(0, 0)),
    needs(None, Run(39, 1), Run(0, 0)),
    needs(None, Run(0, 1), Run(212, 1)),
    needs(None, Run(40, 1), Run(214, 1)),
    needs(Some(4), Run(41, 1), Run(216, 1)),
    needs(Some(4), Run(42, 1), Run(216, 1)),
    needs(Some(4), Run(43, 1), Run(216, 1)),
    needs(Some(4), Run(44, 1), Run(216, 1)),
    needs(Some(4), Run(45, 1), Run(216, 1)),
    needs(None, Run(46, 1), Run(0, 0)),
    needs(None, Run(47, 1), Run(0, 0)),
    needs(None, Run(0, 1), Run(226, 1)),
    needs(None, Run(48, 1), Run(228, 1)),
    needs(None, Run(49, 1), Run(0, 0)),
    needs(None, Run(48, 1), Run(236, 2)),
    needs(None, Run(50, 1), Run(0, 0)),
    needs(None, Run(51, 1), Run(0, 0)),
    needs(None, Run(52, 2), Run(248, 2)),
    needs(None, Run(54, 1), Run(254, 2)),
    needs(None, Run(55, 1), Run(254, 2)),
    needs(None, Run(56, 1), Run(262, 1)),
    needs(None, Run(57, 1), Run(262, 1)),
    needs(None, Run(58, 1), Run(262, 1)),
    needs(None, Run(59, 1), Run(0, 0)),
    needs(None, Run(60, 1), Run(0, 0)),
    needs(None, Run(61, 1), Run(0, 0)),
    needs(None, Run(62, 1), Run(275, 1)),
    needs(None, Run(63, 1), Run(275, 1)),
    needs(None, Run(63, 1), Run(0, 0)),
    needs(None, Run(0, 1), Run(281, 1)),
    needs(None, Run(64, 1), Run(0, 0)),
    needs(None, Run(65, 1), Run(0, 0)),
    needs(None, Run(66, 1), Run(0, 0)),
    needs(Some(0), Run(67, 2), Run(0, 0)),
    needs(Some(0), Run(69, 1), Run(0, 0)),
    needs(Some(3), Run(0, 1), Run(303, 2)),
    needs(None, Run(21, 2), Run(309, 2)),
    needs(None, Run(70, 1), Run(0, 0)),
    needs(Some(4), Run(23, 1), Run(326, 1)),
    needs(None, Run(71, 1), Run(0, 0)),
    needs(None, Run(72, 1), Run(329, 1)),
    needs(None, Run(73, 1), Run(0, 0)),
    needs(Some(0), Run(74, 1), Run(0, 0)),
    needs(Some(0), Run(75, 1), Run(0, 0)),
    needs(Some(0), Run(76, 1), Run(0, 0)),
    needs(Some(0), Run(77, 1), Run(0, 0)),
    needs(Some(0), Run(78, 1), Run(0, 0)),
    needs(Some(0), Run(79, 1), Run(0, 0)),
    needs(None, Run(80, 1), Run(0, 0)),
    needs(None, Run(81, 1), Run(0, 0)),
    needs(Some(0), Run(82, 1), Run(0, 0)),
    needs(None, Run(82, 1), Run(458, 1)),
    needs(None, Run(83, 1), Run(0, 0)),
    needs(None, Run(84, 1), Run(0, 0)),
    needs(Some(0), Run(85, 1), Run(0, 0)),
    needs(Some(0), Run(86, 2), Run(0, 0)),
    needs(Some(0), Run(88, 1), Run(0, 0)),
    needs(Some(0), Run(89, 1), Run(0, 0)),
    needs(Some(0), Run(90, 2), Run(0, 0)),
    needs(Some(4), Run(90, 2), Run(0, 0)),
    needs(Some(0), Run(92, 1), Run(0, 0)),
    needs(Some(0), Run(93, 2), Run(0, 0)),
    needs(Some(1), Run(24, 1), Run(0, 0)),
    needs(Some(2), Run(24, 1), Run(0, 0)),
    needs(None, Run(95, 1), Run(0, 0)),
    needs(Some(4), Run(0, 0), Run(522, 1)),
    needs(None, Run(0, 0), Run(525, 1)),
    needs(None, Run(0, 0), Run(528, 1)),
    needs(None, Run(0, 0), Run(530, 1)),
    needs(None, Run(96, 1), Run(0, 0)),
    needs(None, Run(97, 1), Run(0, 0)),
    needs(None, Run(98, 1), Run(543, 1)),
    needs(None, Run(99, 1), Run(545, 1)),
    needs(None, Run(100, 1), Run(0, 0)),
    needs(None, Run(101, 1), Run(548, 1)),
    needs(None, Run(20, 1), Run(552, 1)),
    needs(None, Run(102, 1), Run(555, 2)),
    needs(Some(5), Run(103, 1), Run(559, 1)),
    needs(None, Run(104, 1), Run(0, 0)),
    needs(None, Run(105, 1), Run(0, 0)),
    needs(None, Run(106, 1), Run(0, 0)),
    needs(None, Run(107, 1), Run(329, 1)),
    needs(None, Run(108, 1), Run(0, 0)),
    needs(Some(4), Run(0, 0), Run(584, 1)),
    needs(None, Run(0, 0), Run(589, 1)),
    needs(None, Run(109, 1), Run(0, 0)),
    needs(None, Run(110, 1), Run(0, 0)),
    needs(None, Run(111, 1), Run(0, 0)),
    needs(None, Run(112, 1), Run(0, 0)),
    needs(None, Run(113, 1), Run(0, 0)),
    needs(None, Run(10, 1), Run(0, 0)),
    needs(None, Run(114, 1), Run(0, 0)),
    needs(None, Run(115, 1), Run(0, 0)),
    needs(None, Run(116, 1), Run(0, 0)),
    needs(None, Run(117, 1), Run(0, 0)),
    needs(None, Run(118, 1), Run(0, 0)),
    needs(None, Run(119, 1), Run(0, 0)),
    needs(None, Run(120, 1), Run(0, 0)),
    needs(None, Run(121, 1), Run(0, 0)),
    needs(None, Run(122, 1), Run(0, 0)),
    needs(None, Run(123, 1), Run(0, 0)),
    needs(None, Run(124, 1), Run(0, 0)),
    needs(Some(0), Run(125, 1), Run(0, 0)),
    needs(Some(0), Run(126, 1), Run(0, 0)),
    needs(Some(0), Run(127, 6), Run(0, 0)),
    needs(Some(0), Run(133, 5), Run(0, 0)),
    needs(Some(0), Run(138, 5), Run(0, 0)),
    needs(Some(0), Run(143, 3), Run(0, 0)),
    needs(Some(0), Run(146, 2), Run(0, 0)),
    needs(Some(0), Run(148, 1), Run(0, 0)),
    needs(Some(3), Run(149, 2), Run(726, 1)),
    needs(Some(3), Run(151, 1), Run(737, 1)),
    needs(Some(3), Run(152, 3), Run(740, 3)),
    needs(None, Run(16, 1), Run(744, 1)),
    needs(Some(3), Run(155, 1), Run(746, 1)),
    needs(Some(3), Run(156, 1), Run(748, 1)),
    needs(None, Run(157, 2), Run(765, 2)),
    needs(None, Run(159, 2), Run(770, 2)),
    needs(None, Run(161, 1), Run(774, 1)),
    needs(None, Run(162, 1), Run(788, 2)),
    needs(None, Run(23, 1), Run(326, 1)),
    needs(None, Run(163, 1), Run(820, 1)),
    needs(None, Run(164, 1), Run(824, 1)),
    needs(None, Run(165, 1), Run(0, 0)),
    needs(None, Run(166, 1), Run(0, 0)),
    needs(None, Run(167, 1), Run(831, 1)),
    needs(None, Run(168, 1), Run(833, 1)),
    needs(None, Run(169, 1), Run(833, 1)),
    needs(None, Run(170, 1), Run(837, 1)),
    needs(None, Run(171, 1), Run(847, 1)),
    needs(None, Run(172, 1), Run(849, 1)),
    needs(Some(5), Run(3, 1), Run(0, 0)),
    needs(None, Run(167, 1), Run(0, 0)),
    needs(Some(0), Run(173, 3), Run(0, 0)),
    needs(Some(3), Run(176, 1), Run(0, 0)),
    needs(None, Run(177, 1), Run(0, 0)),
    needs(Some(0), Run(178, 1), Run(0, 0)),
    needs(Some(0), Run(179, 1), Run(0, 0)),
    needs(Some(0), Run(0, 0), Run(886, 1)),
    needs(Some(0), Run(180, 1), Run(0, 0)),
    needs(Some(1), Run(181, 1), Run(0, 0)),
    needs(Some(1), Run(182, 1), Run(0, 0)),
    needs(Some(3), Run(0, 0), Run(0, 0)),
    needs(Some(3), Run(183, 1), Run(0, 0)),
    needs(Some(5), Run(0, 0), Run(0, 0)),
    needs(None, Run(0, 0), Run(937, 1)),
    needs(None, Run(0, 0), Run(939, 1)),
    needs(None, Run(0, 0), Run(943, 1)),
    needs(None, Run(0, 0), Run(947, 1)),
    needs(None, Run(0, 0), Run(949, 1)),
    needs(None, Run(0, 0), Run(951, 1)),
    needs(None, Run(184, 2), Run(951, 1)),
    needs(None, Run(0, 0), Run(954, 1)),
    needs(None, Run(0, 1), Run(744, 1)),
    needs(None, Run(0, 0), Run(726, 1)),
    needs(Some(3), Run(0, 1), Run(737, 1)),
    needs(None, Run(0, 1), Run(963, 1)),
    needs(None, Run(186, 1), Run(963, 1)),
    needs(None, Run(0, 0), Run(967, 1)),
    needs(Some(3), Run(0, 0), Run(969, 1)),
    needs(Some(3), Run(187, 1), Run(969, 1)),
    needs(Some(3), Run(0, 0), Run(746, 1)),
    needs(Some(3), Run(0, 1), Run(748, 1)),
    needs(Some(3), Run(0, 1), Run(978, 1)),
    needs(Some(3), Run(188, 1), Run(978, 1)),
    needs(None, Run(9, 1), Run(981, 1)),
    needs(None, Run(0, 0), Run(214, 1)),
    needs(Some(5), Run(0, 0), Run(984, 1)),
    needs(Some(5), Run(189, 1), Run(984, 1)),
    needs(Some(4), Run(0, 0), Run(216, 1)),
    needs(None, Run(0, 1), Run(988, 1)),
    needs(None, Run(0, 0), Run(991, 1)),
    needs(None, Run(12, 2), Run(993, 2)),
    needs(None, Run(0, 1), Run(831, 1)),
    needs(None, Run(0, 1), Run(1000, 1)),
    needs(None, Run(190, 1), Run(1002, 1)),
    needs(None, Run(0, 0), Run(1005, 1)),
    needs(None, Run(0, 0), Run(1007, 1)),
    needs(None, Run(0, 0), Run(1009, 1)),
    needs(None, Run(0, 0), Run(1010, 1)),
    needs(None, Run(0, 1), Run(1013, 1)),
    needs(None, Run(0, 1), Run(1015, 1)),
    needs(None, Run(0, 1), Run(1017, 1)),
    needs(None, Run(0, 1), Run(228, 1)),
    needs(None, Run(0, 1), Run(1020, 1)),
    needs(None, Run(178, 1), Run(1022, 1)),
    needs(None, Run(0, 0), Run(1024, 1)),
    needs(None, Run(0, 1), Run(1026, 1)),
    needs(None, Run(0, 0), Run(1028, 1)),
    needs(None, Run(0, 0), Run(1030, 1)),
    needs(None, Run(191, 2), Run(1030, 1)),
    needs(None, Run(0, 0), Run(1033, 1)),
    needs(None, Run(193, 1), Run(1033, 1)),
    needs(None, Run(194, 2), Run(1033, 1)),
    needs(None, Run(0, 0), Run(1037, 1)),
    needs(None, Run(196, 1), Run(1039, 1)),
    needs(None, Run(0, 0), Run(1041, 1)),
    needs(None, Run(0, 0), Run(1043, 1)),
    needs(None, Run(82, 1), Run(1045, 1)),
    needs(None, Run(89, 1), Run(543, 1)),
    needs(None, Run(19, 1), Run(545, 1)),
    needs(None, Run(197, 1), Run(1049, 2)),
    needs(None, Run(198, 1), Run(1053, 1)),
    needs(None, Run(100, 1), Run(548, 1)),
    needs(None, Run(156, 1), Run(1056, 1)),
    needs(None, Run(0, 1), Run(774, 1)),
    needs(None, Run(0, 1), Run(552, 1)),
    needs(None, Run(0, 0), Run(1060, 1)),
    needs(None, Run(0, 1), Run(326, 1)),
    needs(None, Run(0, 0), Run(555, 2)),
    needs(None, Run(0, 1), Run(254, 2)),
    needs(None, Run(0, 1), Run(788, 2)),
    needs(None, Run(0, 0), Run(1069, 2)),
    needs(Some(5), Run(0, 1), Run(559, 1)),
    needs(Some(5), Run(77, 1), Run(559, 1)),
    needs(Some(5), Run(76, 1), Run(559, 1)),
    needs(Some(5), Run(199, 1), Run(559, 1)),
    needs(Some(5), Run(200, 2), Run(559, 1)),
    needs(Some(5), Run(202, 2), Run(559, 1)),
    needs(Some(5), Run(204, 2), Run(559, 1)),
    needs(None, Run(0, 1), Run(1097, 1)),
    needs(None, Run(0, 1), Run(820, 1)),
    needs(None, Run(0, 1), Run(824, 1)),
    needs(Some(5), Run(0, 0), Run(9, 1)),
    needs(Some(5), Run(0, 1), Run(162, 2)),
    needs(None, Run(0, 1), Run(1110, 1)),
    needs(None, Run(0, 1), Run(262, 1)),
    needs(None, Run(0, 1), Run(837, 1)),
    needs(Some(6), Run(0, 1), Run(1116, 1)),
    needs(None, Run(0, 1), Run(1119, 1)),
    needs(None, Run(0, 1), Run(1121, 2)),
    needs(None, Run(167, 1), Run(1125, 1)),
    needs(None, Run(167, 1), Run(1127, 1)),
    needs(None, Run(0, 0), Run(1129, 1)),
    needs(None, Run(0, 0), Run(1132, 1)),
    needs(None, Run(0, 0), Run(1134, 1)),
    needs(None, Run(167, 1), Run(1119, 1)),
    needs(None, Run(0, 0), Run(1137, 1)),
    needs(None, Run(0, 0), Run(833, 1)),
    needs(None, Run(0, 1), Run(1141, 1)),
    needs(None, Run(0, 0), Run(1143, 1)),
    needs(None, Run(0, 0), Run(1145, 1)),
    needs(None, Run(0, 0), Run(1146, 1)),
    needs(None, Run(0, 0), Run(1148, 2)),
    needs(None, Run(0, 0), Run(1152, 1)),
    needs(None, Run(167, 1), Run(847, 1)),
    needs(None, Run(0, 0), Run(1161, 1)),
    needs(None, Run(206, 1), Run(1163, 1)),
    needs(None, Run(0, 0), Run(1165, 1)),
    needs(None, Run(0, 0), Run(1169, 1)),
    needs(None, Run(0, 0), Run(1171, 1)),
    needs(None, Run(0, 0), Run(1174, 1)),
    needs(None, Run(0, 0), Run(329, 1)),
    needs(None, Run(0, 0), Run(1178, 1)),
    needs(None, Run(0, 0), Run(1180, 1)),
    needs(None, Run(207, 1), Run(1184, 1)),
    needs(None, Run(0, 0), Run(1184, 1)),
    needs(None, Run(0, 0), Run(1187, 1)),
    needs(None, Run(0, 0), Run(1189, 1)),
    needs(None, Run(0, 0), Run(1193, 1)),
    needs(None, Run(0, 0), Run(1196, 2)),
    needs(None, Run(11, 1), Run(1200, 1)),
    needs(None, Run(0, 0), Run(1202, 2)),
    needs(None, Run(0, 0), Run(1206, 2)),
    needs(None, Run(0, 0), Run(1210, 1)),
    needs(None, Run(0, 0), Run(1212, 2)),
    needs(None, Run(0, 0), Run(275, 1)),
    needs(None, Run(0, 0), Run(1218, 2)),
    needs(None, Run(0, 0), Run(1222, 2)),
    needs(None, Run(0, 0), Run(1226, 2)),
    needs(None, Run(0, 0), Run(1230, 2)),
    needs(None, Run(0, 0), Run(96, 1)),
    needs(None, Run(0, 0), Run(1235, 2)),
    needs(None, Run(0, 0), Run(1239, 2)),
    needs(None, Run(0, 0), Run(1243, 2)),
    needs(None, Run(0, 0), Run(1247, 2)),
    needs(None, Run(0, 0), Run(1251, 2)),
    needs(None, Run(0, 0), Run(1255, 2)),
    needs(None, Run(0, 0), Run(1259, 2)),
    needs(None, Run(0, 0), Run(1263, 2)),
    needs(Some(6), Run(0, 0), Run(1267, 1)),
    needs(Some(6), Run(208, 1), Run(1267, 1)),
    needs(None, Run(0, 0), Run(849, 1)),
    needs(None, Run(0, 0), Run(1277, 1)),
    needs(None, Run(0, 0), Run(1279, 1)),
    needs(None, Run(0, 0), Run(1281, 1)),
    needs(None, Run(183, 1), Run(1283, 1)),
    needs(None, Run(0, 0), Run(1285, 1)),
    needs(None, Run(0, 0), Run(1287, 1)),
    needs(None, Run(0, 1), Run(1289, 1)),
    needs(None, Run(0, 0), Run(1291, 1)),
    needs(None, Run(0, 0), Run(1294, 1)),
    needs(None, Run(0, 0), Run(1296, 2)),
    needs(None, Run(0, 0), Run(1298, 1)),
    needs(None, Run(0, 0), Run(1300, 1)),
    needs(None, Run(0, 0), Run(1302, 1)),
    needs(None, Run(0, 0), Run(1304, 2)),
    needs(None, Run(0, 0), Run(1308, 1)),
    needs(None, Run(111, 1), Run(1222, 2)),
    needs(None, Run(0, 0), Run(1313, 2)),
    needs(None, Run(0, 0), Run(1317, 1)),
    needs(None, Run(0, 0), Run(1319, 2)),
    needs(None, Run(0, 0), Run(1323, 2)),
    needs(None, Run(0, 0), Run(1327, 1)),
    needs(None, Run(0, 0), Run(1329, 2)),
    needs(None, Run(0, 0), Run(1333, 1)),
    needs(None, Run(0, 0), Run(1335, 1)),
    needs(None, Run(209, 1), Run(1335, 1)),
    needs(None, Run(0, 0), Run(1339, 1)),
    needs(None, Run(0, 0), Run(1341, 1)),
    needs(None, Run(210, 2), Run(1193, 1)),
    needs(None, Run(0, 0), Run(1344, 1)),
    needs(None, Run(122, 1), Run(1344, 1)),
    needs(None, Run(0, 0), Run(1347, 1)),
    needs(None, Run(0, 0), Run(1349, 1)),
    needs(None, Run(0, 0), Run(1351, 1)),
    needs(None, Run(0, 0), Run(1353, 1)),
    needs(None, Run(0, 0), Run(1355, 1)),
    needs(None, Run(0, 0), Run(1357, 1)),
    needs(None, Run(0, 0), Run(1359, 1)),
    needs(None, Run(0, 0), Run(1361, 1)),
    needs(None, Run(212, 1), Run(1363, 1)),
    needs(None, Run(193, 1), Run(1363, 1)),
    needs(None, Run(95, 1), Run(1363, 1)),
    needs(None, Run(0, 0), Run(1368, 1)),
    needs(None, Run(213, 1), Run(0, 0)),
    needs(None, Run(0, 0), Run(0, 0)),
    needs(None, Run(214, 1), Run(0, 0)),
    needs(None, Run(215, 1), Run(0, 0)),
    needs(None, Run(206, 1), Run(0, 0)),
    needs(None, Run(216, 1), Run(0, 0)),
    needs(None, Run(193, 1), Run(0, 0)),
    needs(None, Run(217, 1), Run(0, 0)),
    needs(None, Run(218, 1), Run(0, 0)),
    needs(None, Run(219, 1), Run(0, 0)),
    needs(None, Run(220, 1), Run(0, 0)),
    needs(None, Run(221, 1), Run(0, 0)),
    needs(Some(0), Run(181, 1), Run(0, 0)),
    needs(Some(0), Run(182, 1), Run(0, 0)),
    needs(Some(0), Run(222, 2), Run(0, 0)),
    needs(Some(0), Run(224, 1), Run(0, 0)),
    needs(Some(0), Run(225, 2), Run(0, 0)),
    needs(Some(0), Run(227, 4), Run(0, 0)),
    needs(Some(0), Run(231, 2), Run(0, 0)),
    needs(Some(0), Run(233, 1), Run(0, 0)),
    needs(Some(0), Run(234, 2), Run(0, 0)),
    needs(Some(0), Run(236, 1), Run(0, 0)),
    needs(Some(0), Run(237, 1), Run(0, 0)),
    needs(Some(0), Run(238, 1), Run(0, 0)),
    needs(None, Run(238, 1), Run(0, 0)),
    needs(Some(1), Run(239, 1), Run(0, 0)),
    needs(Some(1), Run(240, 1), Run(0, 0)),
    needs(Some(2), Run(0, 0), Run(584, 1)),
    needs(Some(3), Run(241, 1), Run(0, 0)),
    needs(Some(3), Run(242, 1), Run(0, 0)),
    needs(Some(3), Run(243, 1), Run(0, 0)),
    needs(Some(3), Run(244, 1), Run(0, 0)),
    needs(Some(3), Run(245, 3), Run(0, 0)),
    needs(Some(3), Run(248, 1), Run(0, 0)),
    needs(Some(4), Run(249, 3), Run(0, 0)),
    needs(None, Run(252, 1), Run(0, 0)),
    needs(None, Run(253, 1), Run(0, 0)),
    needs(Some(6), Run(0, 1), Run(1817, 1)),
    needs(None, Run(196, 1), Run(0, 0)),
    needs(None, Run(254, 1), Run(726, 1)),
    needs(None, Run(255, 1), Run(0, 0)),
    needs(None, Run(256, 1), Run(967, 1)),
    needs(None, Run(257, 1), Run(0, 0)),
    needs(None, Run(0, 0), Run(1835, 1)),
    needs(None, Run(258, 2), Run(1840, 2)),
    needs(Some(6), Run(260, 1), Run(1267, 1)),
    needs(None, Run(190, 1), Run(0, 0)),
    needs(None, Run(261, 1), Run(0, 0)),
    needs(None, Run(213, 1), Run(988, 1)),
    needs(None, Run(262, 1), Run(0, 0)),
    needs(None, Run(263, 1), Run(0, 0)),
    needs(None, Run(264, 1), Run(0, 0)),
    needs(None, Run(265, 1), Run(0, 0)),
    needs(None, Run(266, 1), Run(0, 0)),
    needs(None, Run(267, 1), Run(0, 0)),
    needs(None, Run(268, 2), Run(0, 0)),
    needs(None, Run(237, 1), Run(886, 1)),
    needs(None, Run(270, 1), Run(1017, 1)),
    needs(None, Run(271, 1), Run(0, 0)),
    needs(None, Run(272, 1), Run(0, 0)),
    needs(None, Run(273, 2), Run(0, 0)),
    needs(None, Run(275, 1), Run(1060, 1)),
    needs(None, Run(276, 2), Run(0, 0)),
    needs(None, Run(278, 1), Run(0, 0)),
    needs(None, Run(279, 1), Run(0, 0)),
    needs(None, Run(280, 2), Run(0, 0)),
    needs(None, Run(282, 1), Run(0, 0)),
    needs(None, Run(283, 2), Run(0, 0)),
    needs(None, Run(285, 1), Run(0, 0)),
    needs(None, Run(286, 4), Run(2006, 4)),
    needs(None, Run(171, 1), Run(0, 0)),
    needs(None, Run(290, 1), Run(1110, 1)),
    needs(None, Run(291, 1), Run(0, 0)),
    needs(None, Run(292, 3), Run(262, 1)),
    needs(None, Run(295, 1), Run(0, 0)),
    needs(None, Run(296, 1), Run(0, 0)),
    needs(None, Run(297, 1), Run(0, 0)),
    needs(Some(6), Run(298, 1), Run(0, 0)),
    needs(None, Run(298, 1), Run(1116, 1)),
    needs(None, Run(299, 1), Run(0, 0)),
    needs(None, Run(168, 1), Run(0, 0)),
    needs(None, Run(169, 1), Run(0, 0)),
    needs(None, Run(300, 1), Run(0, 0)),
    needs(None, Run(301, 1), Run(0, 0)),
    needs(None, Run(302, 1), Run(0, 0)),
    needs(None, Run(303, 1), Run(0, 0)),
    needs(None, Run(304, 1), Run(0, 0)),
    needs(None, Run(305, 4), Run(0, 0)),
    needs(None, Run(309, 1), Run(1187, 1)),
    needs(Some(4), Run(0, 0), Run(2106, 2)),
    needs(None, Run(310, 1), Run(0, 0)),
    needs(None, Run(311, 2), Run(0, 0)),
    needs(None, Run(313, 2), Run(0, 0)),
    needs(None, Run(315, 1), Run(0, 0)),
    needs(None, Run(316, 1), Run(0, 0)),
    needs(None, Run(317, 1), Run(1210, 1)),
    needs(None, Run(318, 1), Run(0, 0)),
    needs(None, Run(319, 1), Run(0, 0)),
    needs(None, Run(320, 4), Run(1291, 1)),
    needs(None, Run(324, 1), Run(0, 0)),
    needs(None, Run(325, 1), Run(0, 0)),
    needs(None, Run(326, 1), Run(0, 0)),
    needs(None, Run(327, 1), Run(0, 0)),
    needs(None, Run(328, 1), Run(0, 0)),
    needs(None, Run(329, 1), Run(0, 0)),
    needs(None, Run(209, 1), Run(0, 0)),
    needs(None, Run(330, 1), Run(0, 0)),
    needs(None, Run(331, 1), Run(0, 0)),
    needs(None, Run(332, 1), Run(0, 0)),
    needs(None, Run(333, 1), Run(0, 0)),
    needs(None, Run(334, 1), Run(0, 0)),
    needs(None, Run(335, 1), Run(0, 0)),
    needs(None, Run(336, 1), Run(0, 0)),
    needs(None, Run(337, 1), Run(0, 0)),
    needs(None, Run(338, 1), Run(0, 0)),
    needs(None, Run(339, 1), Run(0, 0)),
    needs(None, Run(340, 1), Run(0, 0)),
    needs(None, Run(341, 2), Run(0, 0)),
    needs(None, Run(343, 2), Run(0, 0)),
    needs(None, Run(345, 1), Run(0, 0)),
    needs(Some(0), Run(346, 1), Run(0, 0)),
    needs(Some(0), Run(347, 1), Run(0, 0)),
    needs(Some(0), Run(0, 0), Run(2808, 1)),
    needs(Some(0), Run(0, 0), Run(530, 1)),
    needs(Some(0), Run(0, 0), Run(2817, 1)),
];

pub(super) static CAPABILITIES: [u32; 348] = [
    1,
    25,
    42,
    5345,
    6029, 5837,
    6029,
    5888,
    6094,
    21,
    5910,
    6,
    4472, 4479,
    4478,
    5381,
    4422,
    5414,
    3,
    2,
    5266,
    5340, 4479,
    5283,
    4,
    5347,
    53,
    2, 3,
    2, 3, 5266, 5283,
    2, 5266, 5283,
    58,
    4166,
    4167,
    4168,
    4447,
    4464,
    4465,
    4466,
    4467,
    4468,
    4495,
    4506,
    5013,
    5067,
    5087,
    5156,
    5266, 5283,
    5288,
    5350,
    5378,
    5363,
    5372,
    5426,
    5617,
    5582,
    5892,
    5897,
    6032,
    6161,
    6460,
    1, 5617,
    38,
    5383,
    5388,
    5603,
    5935,
    43,
    37,
    46,
    40,
    49,
    5016,
    5821,
    5922,
    5,
    5181,
    6187,
    5939,
    1, 6,
    0,
    35,
    1, 71,
    54,
    6, 6029,
    4212,
    5128,
    5146,
    5249,
    5251,
    5255,
    5259,
    5284,
    5301,
    5423,
    5390,
    5429,
    5604,
    5606,
    5824,
    5898,
    5904,
    5906,
    5908,
    5916,
    5920,
    5943,
    6150,
    6169,
    6171,
    6174,
    6189,
    6245,
    6441,
    7041,
    32,
    33,
    2, 3, 5340, 4479, 5266, 5283,
    2, 69, 5254, 5266, 5283,
    57, 70, 5254, 5266, 5283,
    6, 61, 4423,
    6, 61,
    4165,
    4423, 64,
    4427,
    4427, 5266, 5283,
    4437,
    4439,
    5255, 5266,
    5260, 5266,
    5265,
    5291,
    5340,
    5341,
    5336,
    5409,
    4479,
    5418,
    5419,
    5373,
    5437,
    6020,
    6, 63, 64,
    67,
    5297,
    11,
    13,
    45,
    19,
    17,
    61,
    4212, 6022,
    4428,
    4433,
    4441,
    4448,
    6022,
    5112, 6022,
    5116,
    5116, 6022,
    4473,
    57,
    5254,
    47,
    40, 5301,
    46, 5301,
    47, 5301,
    5434,
    5619,
    39,
    6228,
    5817, 4473,
    9,
    4472,
    4201,
    5433,
    5447,
    4228,
    4229,
    4230,
    4231,
    4174,
    4, 5347,
    20,
    4, 4473,
    4, 4442, 4441, 5347,
    6, 50,
    50,
    1, 6025,
    51,
    18,
    41,
    60,
    59,
    62,
    64,
    65,
    66,
    63, 67, 5297,
    68,
    4, 4442, 4441,
    4191,
    4232,
    4423,
    6030,
    4431,
    6026,
    4479, 4472,
    6019,
    6024,
    4484,
    4485,
    4486,
    4496,
    4498,
    4504,
    4543, 4544,
    5010,
    5055,
    5120,
    5383, 5341,
    5282,
    5394, 5425,
    5394,
    5435,
    5429, 5431,
    5380,
    5388, 5341,
    5391,
    5340, 4479, 4472, 5380,
    5357,
    5438,
    5363, 5378, 5372,
    5430,
    5432,
    5439,
    5379,
    5431,
    5568,
    5569,
    5570,
    5579,
    5584,
    5616, 5612, 5613, 5404,
    5629,
    5696,
    5696, 5697,
    5696, 5698,
    5817,
    5845,
    5886,
    5945,
    5948,
    6095, 6033, 6034, 5404,
    6089,
    6115,
    6141,
    6144,
    6162,
    6220,
    6229,
    6230,
    6236,
    6241,
    6243,
    6246,
    6257,
    6400,
    6425,
    6427,
    6528,
    6912, 6914,
    6913, 6914,
    6915,
    10,
    52,
];

pub(super) static PARAMS: [Param; 777] = [
    (Id, One),
    (Id, One), (Id, One),
    (Scope, One),
    (Number, One),
    (Number, One), (Number, One), (Number, One),
    (Id, One), (Id, One), (Id, One),
    (Enum(51), One),
    (Enum(33), One),
    (Enum(31), One),
    (Enum(23), One),
    (Enum(1), One),
    (Kind::Text, One), (Enum(28), One),
    (Kind::Text, One),
    (Number, One), (Enum(23), One),
    (Number, One), (Enum(24), One),
    (Kind::Text, One), (Kind::Text, One),
    (Number, Many),
    (Number, One), (Number, One),
    (Number, One), (Enum(26), One),
    (Enum(29), One),
    (Enum(30), One), (Kind::Text, One),
    (Enum(48), One),
    (Number, One), (Enum(49), One),
    (Number, One), (Enum(50), One),
    (Enum(11), One), (Number, One), (Id, Optional), (Kind::Text, Optional),
    (Id, One), (Kind::Text, One),
    (Id, One), (Number, One), (Kind::Text, One),
    (Id, One), (Number, One), (Number, One),
    (Id, One), (Number, One), (Id, Many),
    (Enum(13), One), (Enum(14), One),
    (Enum(12), One), (Id, One), (Kind::Text, One), (Id, Many),
    (Id, One), (Enum(15), One),
    (Enum(37), One),
    (Number, One), (Enum(53), Optional),
    (Id, One), (Number, One),
    (Id, One), (Enum(17), One), (Number, One), (Number, One), (Number, One), (Number, One), (Enum(20), One), (Enum(29), Optional),
    (Id, Many),
    (Enum(16), One), (Id, One),
    (Id, One), (Id, Many),
    (Id, One), (Enum(16), One),
    (Enum(18), One), (Number, One), (Enum(19), One),
    (Enum(4), One), (Id, One),
    (Enum(16), One), (Id, Optional),
    (Id, One), (Enum(6), Optional),
    (Id, One), (Id, One), (Enum(6), Optional),
    (Id, One), (Id, One), (Enum(6), Optional), (Enum(6), Optional),
    (Id, One), (Id, One), (Id, One), (Enum(6), Optional), (Enum(6), Optional),
    (Id, One), (Id, One), (Id, Many),
    (Id, One), (Enum(32), One),
    (Id, One), (Number, One), (Enum(32), One),
    (Id, One), (Id, One), (Number, Many),
    (Id, One), (Number, Many),
    (Id, One), (Id, One), (Enum(0), Optional),
    (Id, One), (Id, One), (Enum(0), One),
    (Id, One), (Id, One), (Id, One), (Enum(0), Optional),
    (Id, One), (Id, One), (Id, One), (Enum(0), One),
    (Id, One), (Id, One), (Id, One), (Id, One),
    (Scope, One), (Scope, One), (Semantics, One),
    (Scope, One), (Semantics, One),
    (Id, One), (Scope, One), (Semantics, One),
    (Id, One), (Scope, One), (Semantics, One), (Id, One),
    (Id, One), (Scope, One), (Semantics, One), (Semantics, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Enum(3), One),
    (Id, One), (Enum(2), One),
    (Id, One), (Id, One), (Id, One), (Number, Many),
    (Scope, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Scope, One), (Id, One), (Id, One),
    (Scope, One), (Id, One),
    (Scope, One), (Enum(35), One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Scope, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Many),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Scope, One), (Enum(35), One), (Id, One), (Id, Optional),
    (Id, One), (Id, Optional),
    (Id, Optional),
    (Id, One), (Id, Optional), (Id, Optional),
    (Id, One), (Id, One), (Enum(57), Optional),
    (Id, One), (Id, One), (Id, One), (Enum(57), Optional),
    (Id, One), (Kind::Text, One), (Id, Many),
    (Number, One), (Id, Many),
    (Enum(16), One),
    (Enum(16), One), (Id, Optional), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Id, Many),
    (Id, One), (Id, One), (Number, One),
    (Id, One), (Id, One), (Id, Optional), (Id, Optional), (Id, Optional),
    (Scope, One), (Id, One), (Id, One), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Enum(6), Optional), (Enum(6), Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Enum(41), Optional),
    (Id, One), (Id, One), (Id, One), (Enum(41), Optional),
    (Id, One), (Scope, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, Optional), (Enum(6), Optional),
    (Id, One), (Id, One), (Id, One), (Id, Optional), (Enum(6), Optional),
    (Id, One), (Id, One), (Id, One), (Enum(42), Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Enum(0), Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Optional), (Enum(42), Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Optional), (Enum(42), Optional),
    (Id, One), (Id, One), (Id, One), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Enum(6), Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, Optional),
    (Id, One), (Id, One), (Id, Optional), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Optional), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Optional), (Id, Optional),
    (Id, One), (Scope, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Enum(6), Optional),
    (Id, One), (Enum(45), One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Enum(6), One), (Enum(47), One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Enum(10), Optional),
    (Id, One), (Id, One), (Kind::Text, One), (Kind::Text, One),
    (Id, One), (Number, One), (Number, One), (Number, One), (Number, One), (Number, One),
    (Id, One), (Number, One), (Id, One), (Number, One), (Number, One), (Number, One), (Number, One), (Number, One),
    (Id, One), (Number, One), (Id, One), (Number, One),
    (Id, One), (Number, One), (Number, One), (Number, One), (Number, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Enum(52), Optional),
    (Id, One), (Enum(12), One), (Id, One), (Kind::Text, One), (Id, Many),
    (Id, One), (Enum(37), One),
    (Number, One), (Number, Many),
    (Number, One), (Number, One), (Number, One), (Number, One),
    (Enum(37), Many),
    (Id, One), (Number, One), (Id, One), (Id, One),
    (Id, One), (Id, One), (Number, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Enum(23), One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Many),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Many),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, Many),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Optional),
    (Id, One), (Id, One), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, One), (Id, Optional),
    (Number, One), (Number, One), (Id, One), (Enum(11), One),
    (Id, One), (Id, One), (Enum(66), One),
    (Id, One), (Enum(16), One), (Enum(65), One),
    (Id, One), (Enum(68), One),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One),
    (Enum(65), One), (Id, One), (Id, Many),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Enum(65), One), (Id, Many),
    (Id, One), (Enum(67), One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Id, One), (Enum(65), One), (Id, Many),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Id, One), (Enum(65), One), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Enum(65), One),
    (Id, One), (Id, One), (Id, One), (Id, One), (Number, One), (Number, One),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One),
    (Id, One), (Id, One), (Number, One), (Number, One), (Id, Many),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Enum(65), One),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Enum(65), One), (Number, One), (Id, One), (Id, Optional),
    (Id, One), (Number, One), (Number, One), (Id, One), (Id, Optional),
    (Id, One), (Number, One), (Id, One),
    (Number, One), (Id, One), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Enum(65), One), (Number, Optional),
    (Enum(69), One), (Number, Many),
    (Id, One), (Number, One), (Id, One), (Id, Optional),
    (Id, One), (Enum(70), One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One),
    (Id, One), (Id, One), (Id, One), (Number, One), (Id, One), (Id, One), (Id, One), (Number, One),
    (Id, One), (Id, One), (Enum(72), One),
    (Id, One), (Enum(16), One), (Enum(71), One),
    (Id, One), (Enum(74), One),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Enum(71), One), (Id, Many),
    (Id, One), (Enum(73), One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Enum(71), One), (Id, Many),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Id, One), (Enum(71), One), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Id, One), (Enum(71), One),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Enum(71), One),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Id, One), (Enum(71), One), (Number, One), (Id, One), (Id, Optional),
    (Id, One), (Id, One), (Id, One), (Number, One), (Number, One), (Id, One), (Number, Optional),
    (Enum(75), One), (Number, Many),
];

pub(super) static NAMES: [Text; 2897] = [
    Text(0, 4),
    Text(4, 4),
    Text(8, 3),
    Text(11, 4),
    Text(15, 11),
    Text(26, 6),
    Text(32, 12),
    Text(44, 6),
    Text(50, 6),
    Text(56, 27),
    Text(83, 18), Text(101, 21),
    Text(122, 16), Text(138, 19),
    Text(157, 15), Text(172, 18),
    Text(190, 13), Text(203, 16),
    Text(219, 10),
    Text(229, 10),
    Text(239, 11),
    Text(250, 7),
    Text(270, 6),
    Text(276, 6),
    Text(282, 3),
    Text(285, 10),
    Text(295, 4),
    Text(299, 13), Text(312, 22),
    Text(334, 12), Text(346, 17),
    Text(363, 14),
    Text(391, 7),
    Text(398, 11),
    Text(425, 6),
    Text(431, 10),
    Text(441, 18),
    Text(459, 16),
    Text(475, 13),
    Text(488, 13),
    Text(501, 17),
    Text(518, 9),
    Text(527, 12),
    Text(539, 24), Text(563, 23),
    Text(586, 20), Text(606, 19),
    Text(625, 21), Text(646, 20),
    Text(666, 20), Text(686, 19),
    Text(705, 18), Text(723, 17),
    Text(740, 21), Text(761, 20),
    Text(781, 26), Text(807, 25),
    Text(832, 14), Text(846, 13),
    Text(859, 15), Text(874, 14),
    Text(888, 26), Text(914, 25),
    Text(939, 22),
    Text(972, 6),
    Text(978, 10),
    Text(988, 4),
    Text(992, 5),
    Text(997, 10), Text(1007, 12),
    Text(1034, 7), Text(0, 4),
    Text(1041, 7),
    Text(1048, 7),
    Text(1055, 14),
    Text(1069, 22),
    Text(1091, 13),
    Text(1104, 14),
    Text(1118, 15),
    Text(1133, 20),
    Text(1153, 19),
    Text(1172, 11),
    Text(1183, 12), Text(1195, 15),
    Text(1210, 13), Text(1223, 16),
    Text(1239, 11), Text(1250, 14),
    Text(1264, 8),
    Text(1287, 7),
    Text(1294, 20), Text(1314, 23),
    Text(1337, 18), Text(1355, 21),
    Text(1376, 17), Text(1393, 20),
    Text(1413, 32),
    Text(1445, 19),
    Text(1464, 16),
    Text(1492, 11),
    Text(1522, 7),
    Text(1529, 9),
    Text(1538, 11),
    Text(1549, 22),
    Text(1571, 23),
    Text(1594, 26),
    Text(1620, 27),
    Text(1647, 13),
    Text(1660, 15),
    Text(1675, 16), Text(1691, 23),
    Text(1714, 12),
    Text(1726, 29), Text(1755, 29),
    Text(1792, 15),
    Text(1807, 15),
    Text(1822, 17),
    Text(1839, 17),
    Text(1875, 24),
    Text(1899, 22),
    Text(1943, 7),
    Text(1950, 4),
    Text(1954, 4),
    Text(1958, 8),
    Text(1966, 10),
    Text(1976, 4),
    Text(1980, 14),
    Text(1994, 4),
    Text(1998, 6),
    Text(2004, 4),
    Text(2008, 4),
    Text(2012, 5),
    Text(2017, 3),
    Text(2020, 4),
    Text(2024, 4),
    Text(2028, 8),
    Text(2050, 6),
    Text(2056, 19),
    Text(2075, 22),
    Text(2097, 8),
    Text(2105, 8),
    Text(2113, 9),
    Text(2122, 6),
    Text(2128, 6),
    Text(2134, 6),
    Text(2140, 16), Text(2156, 15),
    Text(2171, 15), Text(2186, 14),
    Text(2200, 9), Text(2209, 8),
    Text(2217, 13), Text(2230, 12),
    Text(2242, 7), Text(2249, 6),
    Text(2255, 11), Text(2266, 10),
    Text(2276, 7),
    Text(2283, 7),
    Text(2304, 7),
    Text(2311, 10),
    Text(2321, 10),
    Text(2331, 31), Text(2362, 31),
    Text(2393, 23), Text(2416, 26),
    Text(2457, 6),
    Text(2463, 7),
    Text(2470, 6),
    Text(2476, 6), Text(2482, 9),
    Text(2502, 11),
    Text(2513, 12),
    Text(2525, 21),
    Text(2546, 20),
    Text(2566, 13),
    Text(2579, 14),
    Text(2593, 18),
    Text(2611, 15),
    Text(2626, 15),
    Text(2641, 18),
    Text(2659, 9),
    Text(2668, 3),
    Text(2671, 14),
    Text(2685, 12),
    Text(2697, 9),
    Text(2706, 14),
    Text(2720, 9),
    Text(2729, 13),
    Text(2742, 11),
    Text(2753, 10),
    Text(2763, 19),
    Text(2782, 9),
    Text(2791, 23),
    Text(2814, 5),
    Text(2819, 8),
    Text(2827, 14),
    Text(2841, 12),
    Text(2853, 15),
    Text(2868, 19),
    Text(2887, 11),
    Text(2898, 14),
    Text(2912, 11),
    Text(2923, 9),
    Text(2932, 12),
    Text(2944, 21),
    Text(2965, 23),
    Text(2988, 11),
    Text(2999, 15),
    Text(3014, 33),
    Text(3047, 33),
    Text(3080, 35),
    Text(3115, 37),
    Text(3152, 29),
    Text(3181, 27),
    Text(3208, 17),
    Text(3225, 22),
    Text(3247, 14),
    Text(3261, 17),
    Text(3278, 24),
    Text(3302, 15),
    Text(3317, 15),
    Text(3332, 33),
    Text(3365, 19),
    Text(3384, 20),
    Text(3404, 20),
    Text(3424, 44),
    Text(3468, 28),
    Text(3496, 29),
    Text(3525, 22),
    Text(3547, 14),
    Text(3561, 14),
    Text(3575, 20),
    Text(3595, 23),
    Text(3618, 15),
    Text(3633, 20),
    Text(3424, 44), Text(3496, 29),
    Text(3653, 27),
    Text(3680, 25),
    Text(3705, 22),
    Text(3727, 26),
    Text(3753, 24),
    Text(3777, 21),
    Text(3798, 18),
    Text(3816, 19),
    Text(3835, 19),
    Text(3854, 19),
    Text(3873, 18), Text(3891, 19),
    Text(3910, 14), Text(3924, 13),
    Text(3937, 19), Text(3956, 18),
    Text(3974, 33), Text(4007, 34),
    Text(4041, 23), Text(4064, 22),
    Text(4086, 24), Text(4110, 23),
    Text(4133, 18), Text(4151, 17),
    Text(4168, 33),
    Text(4201, 24),
    Text(4225, 26),
    Text(4251, 25),
    Text(4276, 27),
    Text(4303, 30),
    Text(4333, 32),
    Text(4365, 22),
    Text(4387, 26),
    Text(4413, 20),
    Text(4433, 20),
    Text(4453, 25),
    Text(4478, 26),
    Text(4504, 27),
    Text(4531, 21),
    Text(4552, 15),
    Text(4567, 19),
    Text(4586, 21),
    Text(4607, 27),
    Text(4634, 29),
    Text(4663, 23),
    Text(4686, 17),
    Text(4703, 20),
    Text(4723, 23),
    Text(4746, 25),
    Text(4771, 22),
    Text(4793, 21),
    Text(4814, 23),
    Text(4837, 26),
    Text(4876, 15),
    Text(4891, 5),
    Text(4896, 7),
    Text(4903, 6),
    Text(4909, 9),
    Text(4918, 14),
    Text(4932, 7),
    Text(4939, 8),
    Text(4947, 7),
    Text(4954, 12),
    Text(4966, 13),
    Text(4979, 5),
    Text(4984, 36), Text(5020, 25),
    Text(5045, 13),
    Text(5058, 12),
    Text(5070, 18),
    Text(5088, 15),
    Text(5103, 18), Text(5121, 19),
    Text(5140, 15), Text(5155, 14),
    Text(5169, 23), Text(5192, 22),
    Text(5214, 13), Text(5227, 12),
    Text(5239, 15), Text(5254, 14),
    Text(5268, 21), Text(5289, 20),
    Text(5309, 21), Text(5330, 20),
    Text(5350, 21), Text(5371, 24),
    Text(5395, 20),
    Text(3891, 19),
    Text(5415, 23),
    Text(5438, 21),
    Text(5459, 27),
    Text(5486, 16),
    Text(5502, 16), Text(5518, 15),
    Text(5533, 14), Text(5547, 13),
    Text(5572, 2),
    Text(5574, 2),
    Text(5576, 2),
    Text(5578, 4),
    Text(5582, 4),
    Text(5586, 6),
    Text(5592, 11),
    Text(5603, 16),
    Text(5622, 11),
    Text(5633, 5),
    Text(5638, 6),
    Text(5644, 14),
    Text(5679, 7),
    Text(5686, 6),
    Text(5709, 7),
    Text(5716, 7),
    Text(5723, 4),
    Text(5727, 5),
    Text(5732, 10),
    Text(5742, 5),
    Text(5747, 5),
    Text(5752, 12),
    Text(5764, 4),
    Text(5768, 6),
    Text(5774, 7),
    Text(5781, 4),
    Text(5785, 3),
    Text(5788, 3),
    Text(5791, 2),
    Text(5793, 11),
    Text(5804, 9),
    Text(5813, 8),
    Text(5821, 8),
    Text(5829, 7),
    Text(5836, 7),
    Text(5843, 7),
    Text(5850, 6),
    Text(5856, 4),
    Text(5860, 5),
    Text(5865, 5),
    Text(5870, 4),
    Text(5874, 4),
    Text(5878, 3),
    Text(5881, 8),
    Text(5889, 8),
    Text(5897, 7),
    Text(5904, 5),
    Text(5909, 9),
    Text(5918, 6),
    Text(5924, 6),
    Text(5930, 5),
    Text(5935, 5),
    Text(5940, 4),
    Text(5944, 5),
    Text(5949, 4),
    Text(5964, 1),
    Text(5965, 1),
    Text(5966, 2),
    Text(5968, 2),
    Text(5970, 3),
    Text(5973, 4),
    Text(5977, 4),
    Text(5981, 4),
    Text(5985, 9),
    Text(5994, 9),
    Text(6003, 2),
    Text(6005, 3),
    Text(6008, 4),
    Text(6012, 5),
    Text(6017, 12),
    Text(6029, 4),
    Text(6033, 5),
    Text(6038, 5),
    Text(6043, 5),
    Text(6048, 4),
    Text(6069, 9),
    Text(6078, 10),
    Text(6088, 9),
    Text(6097, 10),
    Text(6107, 13),
    Text(6120, 13),
    Text(6133, 14),
    Text(6147, 10),
    Text(6157, 11),
    Text(6168, 11),
    Text(6179, 12),
    Text(6191, 13),
    Text(6204, 13),
    Text(6217, 9),
    Text(6226, 5),
    Text(6231, 10),
    Text(6241, 16),
    Text(6257, 15),
    Text(6272, 19),
    Text(6291, 19),
    Text(6310, 19),
    Text(6329, 18),
    Text(6347, 18),
    Text(6365, 18),
    Text(6383, 15),
    Text(6398, 15),
    Text(6433, 3),
    Text(6436, 3),
    Text(6439, 3),
    Text(6442, 3),
    Text(6459, 8),
    Text(6467, 11),
    Text(6490, 3),
    Text(6493, 8),
    Text(6501, 3),
    Text(6504, 8),
    Text(6512, 7),
    Text(6519, 11),
    Text(6530, 8),
    Text(6538, 12),
    Text(6567, 4),
    Text(6571, 3),
    Text(6589, 4),
    Text(6593, 3),
    Text(6596, 8),
    Text(6604, 7),
    Text(6624, 6),
    Text(6630, 6),
    Text(6636, 20),
    Text(6656, 11),
    Text(6667, 7),
    Text(6685, 8),
    Text(6693, 9),
    Text(6702, 9),
    Text(6726, 9),
    Text(6735, 9),
    Text(6744, 10),
    Text(6754, 14),
    Text(6787, 4),
    Text(6791, 4),
    Text(6795, 5),
    Text(6800, 4),
    Text(6804, 7),
    Text(6811, 9),
    Text(6820, 7),
    Text(6827, 11),
    Text(6838, 20), Text(6858, 19),
    Text(6903, 16),
    Text(6919, 6),
    Text(6925, 5),
    Text(6930, 11),
    Text(6941, 8),
    Text(6949, 8),
    Text(6957, 11),
    Text(6968, 12),
    Text(6980, 10),
    Text(6990, 10),
    Text(7000, 7),
    Text(7007, 7),
    Text(7014, 13),
    Text(7027, 4),
    Text(7031, 5),
    Text(7036, 8),
    Text(7044, 9),
    Text(7053, 8),
    Text(7061, 7),
    Text(7068, 8),
    Text(7076, 8),
    Text(7084, 11),
    Text(7095, 11),
    Text(7106, 9),
    Text(7115, 19),
    Text(7134, 6),
    Text(7140, 8),
    Text(7148, 9),
    Text(7157, 5),
    Text(7162, 7),
    Text(7169, 13),
    Text(7182, 9),
    Text(7191, 9),
    Text(7200, 13),
    Text(6445, 14),
    Text(377, 14),
    Text(7213, 17),
    Text(7230, 13),
    Text(7243, 20),
    Text(7263, 9),
    Text(7272, 13),
    Text(7285, 11),
    Text(7296, 15),
    Text(7311, 43),
    Text(7354, 34),
    Text(7388, 12),
    Text(7400, 14),
    Text(7414, 25),
    Text(7439, 17),
    Text(7456, 21),
    Text(7477, 26),
    Text(7503, 21),
    Text(7524, 40),
    Text(7564, 17),
    Text(7581, 31),
    Text(7612, 19),
    Text(7631, 22),
    Text(7653, 19),
    Text(7672, 24),
    Text(7696, 26),
    Text(7722, 24),
    Text(7746, 27),
    Text(7773, 16),
    Text(7789, 11),
    Text(7800, 13),
    Text(7813, 36),
    Text(7849, 18),
    Text(7867, 34),
    Text(7901, 13),
    Text(7914, 18),
    Text(7932, 28),
    Text(7960, 27),
    Text(7987, 15), Text(8002, 14),
    Text(3873, 18),
    Text(8016, 9),
    Text(8025, 9),
    Text(8034, 34), Text(8068, 35),
    Text(8103, 12), Text(8115, 11),
    Text(8126, 27),
    Text(8153, 10), Text(8163, 13),
    Text(8176, 15), Text(8191, 18),
    Text(8209, 14), Text(8223, 17),
    Text(8240, 14),
    Text(8254, 29),
    Text(8283, 30),
    Text(8313, 6),
    Text(8319, 17),
    Text(8336, 15),
    Text(8351, 14),
    Text(8365, 12),
    Text(8377, 29),
    Text(8406, 13),
    Text(8419, 25),
    Text(8444, 12),
    Text(8456, 16),
    Text(8472, 26),
    Text(8498, 20),
    Text(8518, 26),
    Text(8544, 14),
    Text(8558, 25),
    Text(8583, 30),
    Text(8613, 13), Text(8626, 23),
    Text(8649, 12), Text(8661, 18),
    Text(8679, 20),
    Text(8699, 14),
    Text(8713, 25),
    Text(8738, 23),
    Text(8761, 14), Text(8775, 13),
    Text(8788, 12), Text(8800, 11),
    Text(8811, 14), Text(8825, 13),
    Text(8838, 15), Text(8853, 14),
    Text(8867, 22), Text(8889, 21),
    Text(8910, 16), Text(8926, 15),
    Text(8941, 16), Text(8957, 15),
    Text(8972, 19), Text(8991, 18),
    Text(9009, 20), Text(9029, 19),
    Text(9048, 11), Text(9059, 10),
    Text(9069, 14), Text(9083, 13),
    Text(9096, 20), Text(9116, 19),
    Text(9135, 16), Text(9151, 15),
    Text(9166, 14), Text(9180, 13),
    Text(9193, 18), Text(9211, 17),
    Text(9228, 19), Text(9247, 18),
    Text(9265, 15), Text(9280, 14),
    Text(9294, 28), Text(9322, 27),
    Text(9349, 14), Text(9363, 13),
    Text(9376, 17), Text(9393, 16),
    Text(9409, 25), Text(9434, 24),
    Text(9458, 19), Text(9477, 18),
    Text(9495, 15),
    Text(9510, 12),
    Text(9522, 20), Text(9542, 19),
    Text(9561, 19), Text(9580, 18),
    Text(9598, 30),
    Text(9628, 24),
    Text(9652, 34),
    Text(9686, 17),
    Text(9703, 15), Text(9718, 14),
    Text(9732, 25),
    Text(9757, 25), Text(9782, 24),
    Text(9806, 30), Text(9836, 29),
    Text(9865, 27), Text(9892, 26),
    Text(9918, 31), Text(9949, 30),
    Text(9979, 33), Text(10012, 32),
    Text(10044, 30), Text(10074, 29),
    Text(10103, 28), Text(10131, 27),
    Text(10158, 34), Text(10192, 33),
    Text(10225, 29), Text(10254, 28),
    Text(10282, 32), Text(10314, 31),
    Text(10345, 26), Text(10371, 25),
    Text(10396, 15),
    Text(10411, 14), Text(10425, 13),
    Text(10438, 28), Text(10466, 27),
    Text(10493, 16),
    Text(10509, 21),
    Text(10530, 22),
    Text(10552, 16),
    Text(10578, 8),
    Text(10586, 9),
    Text(10595, 12),
    Text(10607, 12),
    Text(10619, 8),
    Text(10627, 10),
    Text(10637, 11),
    Text(10648, 12),
    Text(10660, 5),
    Text(10665, 13),
    Text(10678, 14),
    Text(10692, 14),
    Text(10706, 9),
    Text(10715, 13),
    Text(10728, 9),
    Text(10737, 10),
    Text(10747, 11),
    Text(10758, 8),
    Text(10766, 14),
    Text(10780, 10),
    Text(10790, 9),
    Text(10799, 16),
    Text(10815, 13),
    Text(10828, 13),
    Text(10841, 11),
    Text(10852, 17),
    Text(10869, 18),
    Text(10887, 20),
    Text(10907, 7),
    Text(10914, 10),
    Text(10924, 21),
    Text(10945, 12),
    Text(10957, 14),
    Text(10971, 15),
    Text(10986, 12),
    Text(10998, 20),
    Text(11018, 10),
    Text(11028, 25),
    Text(11053, 11),
    Text(11064, 13),
    Text(11077, 9),
    Text(11086, 12),
    Text(11098, 12),
    Text(11110, 9),
    Text(11119, 12),
    Text(11131, 21),
    Text(11152, 14), Text(11166, 17),
    Text(11183, 14), Text(11197, 17),
    Text(11214, 14), Text(11228, 17),
    Text(11245, 14), Text(11259, 17),
    Text(11276, 14), Text(11290, 17),
    Text(11307, 30),
    Text(11337, 10),
    Text(11347, 12),
    Text(11307, 30), Text(3873, 18), Text(3891, 19),
    Text(11359, 9),
    Text(11368, 29),
    Text(11397, 23),
    Text(11420, 20),
    Text(11440, 11),
    Text(11451, 17),
    Text(11468, 9),
    Text(11477, 14),
    Text(11491, 14),
    Text(11505, 17),
    Text(11522, 17),
    Text(11539, 19),
    Text(11558, 27),
    Text(11585, 25),
    Text(11610, 18),
    Text(11628, 26),
    Text(11654, 24),
    Text(11678, 21),
    Text(11699, 17),
    Text(11716, 28),
    Text(11744, 14),
    Text(11758, 15),
    Text(11773, 22), Text(3873, 18),
    Text(11795, 14),
    Text(11809, 19),
    Text(11828, 23),
    Text(11851, 37), Text(3873, 18),
    Text(11888, 17),
    Text(11905, 21),
    Text(11926, 30),
    Text(11956, 15),
    Text(11971, 11),
    Text(11982, 16),
    Text(11998, 18),
    Text(12016, 21),
    Text(12037, 21),
    Text(12058, 14),
    Text(12072, 15),
    Text(12087, 17),
    Text(12104, 12), Text(12116, 11),
    Text(12127, 19), Text(12146, 18),
    Text(12164, 35), Text(12199, 19),
    Text(12218, 11), Text(12229, 14),
    Text(12243, 22), Text(12265, 21),
    Text(12286, 24),
    Text(12310, 23),
    Text(12333, 27),
    Text(12360, 16),
    Text(12376, 11), Text(12387, 10),
    Text(12397, 13), Text(12410, 12),
    Text(12422, 17), Text(12439, 16),
    Text(12455, 20), Text(12475, 19),
    Text(12494, 18), Text(12512, 17),
    Text(12529, 21), Text(12550, 20),
    Text(12570, 10), Text(12580, 9),
    Text(12589, 10), Text(12599, 9),
    Text(12608, 22), Text(12630, 21),
    Text(12651, 16), Text(12667, 15),
    Text(12682, 16), Text(12698, 15),
    Text(5103, 18),
    Text(12713, 6),
    Text(12719, 10), Text(12729, 9),
    Text(12738, 30),
    Text(12768, 16),
    Text(12784, 29),
    Text(12813, 33),
    Text(12846, 36),
    Text(12882, 19), Text(12901, 18),
    Text(5121, 19),
    Text(12919, 19),
    Text(12938, 27),
    Text(12965, 13),
    Text(12978, 10),
    Text(12988, 19),
    Text(13007, 25),
    Text(13032, 12),
    Text(13044, 9),
    Text(13053, 8),
    Text(13061, 6),
    Text(13067, 17),
    Text(13084, 33),
    Text(13117, 32),
    Text(13149, 17),
    Text(13166, 13),
    Text(13179, 37),
    Text(13216, 11),
    Text(13227, 21),
    Text(13248, 11),
    Text(13259, 11),
    Text(13270, 6),
    Text(13276, 8),
    Text(13284, 10),
    Text(13294, 11), Text(13305, 14),
    Text(13319, 13),
    Text(13337, 6),
    Text(13343, 13),
    Text(13356, 13),
    Text(13369, 15),
    Text(13384, 20), Text(13404, 19),
    Text(13423, 27), Text(13450, 26),
    Text(13476, 27), Text(13503, 26),
    Text(13543, 6),
    Text(13549, 10),
    Text(13559, 13),
    Text(13590, 6),
    Text(13596, 6),
    Text(13602, 12),
    Text(13614, 9),
    Text(13623, 7),
    Text(13630, 8),
    Text(13638, 13),
    Text(13651, 7),
    Text(13658, 7),
    Text(13665, 5),
    Text(13670, 12),
    Text(13682, 10),
    Text(13692, 14),
    Text(13706, 11),
    Text(13717, 5),
    Text(13722, 21),
    Text(13743, 6),
    Text(13749, 13),
    Text(13762, 14),
    Text(13776, 13),
    Text(13789, 5),
    Text(13794, 21),
    Text(13815, 17),
    Text(13832, 19),
    Text(13851, 23),
    Text(13874, 33),
    Text(13907, 32),
    Text(13939, 33),
    Text(13972, 32),
    Text(14004, 14),
    Text(14018, 17),
    Text(14035, 9),
    Text(14044, 11),
    Text(14055, 14),
    Text(14069, 4),
    Text(14073, 15),
    Text(14088, 15),
    Text(14103, 9),
    Text(14112, 7),
    Text(14119, 16),
    Text(14135, 13),
    Text(14148, 11),
    Text(14159, 12),
    Text(14171, 27),
    Text(14198, 10),
    Text(14208, 17),
    Text(14225, 21),
    Text(14246, 17),
    Text(14263, 15),
    Text(14278, 29),
    Text(14307, 30),
    Text(14337, 13),
    Text(14350, 16),
    Text(14366, 12),
    Text(14378, 11),
    Text(14389, 15),
    Text(14404, 19),
    Text(14423, 25),
    Text(14448, 21),
    Text(14469, 22),
    Text(14491, 30),
    Text(14521, 24),
    Text(14545, 19),
    Text(14564, 11),
    Text(14575, 19),
    Text(14594, 17),
    Text(14611, 21),
    Text(14632, 15),
    Text(14647, 25),
    Text(14672, 27),
    Text(14699, 27),
    Text(14726, 29),
    Text(14755, 15),
    Text(14770, 10),
    Text(14780, 36),
    Text(14816, 39),
    Text(14855, 13),
    Text(14868, 8),
    Text(14876, 34),
    Text(14910, 27),
    Text(14937, 14),
    Text(14951, 9),
    Text(14960, 26),
    Text(14986, 30),
    Text(15016, 9),
    Text(15025, 9),
    Text(15034, 21),
    Text(15055, 9),
    Text(15064, 17),
    Text(15081, 22),
    Text(15103, 17),
    Text(15120, 14),
    Text(15134, 40),
    Text(15174, 32),
    Text(15206, 42),
    Text(15248, 43),
    Text(15291, 21),
    Text(15312, 15),
    Text(15327, 21),
    Text(15348, 24), Text(15372, 27),
    Text(15399, 34), Text(15433, 16),
    Text(15449, 21),
    Text(15470, 20),
    Text(15490, 11),
    Text(15501, 9),
    Text(5020, 25),
    Text(15510, 29),
    Text(15539, 16),
    Text(15555, 33),
    Text(15588, 16),
    Text(15604, 27),
    Text(15631, 20),
    Text(15651, 23),
    Text(15674, 33),
    Text(15707, 20),
    Text(15727, 17),
    Text(15744, 22),
    Text(15766, 11),
    Text(15777, 24),
    Text(15801, 18),
    Text(15727, 17), Text(5121, 19),
    Text(15819, 31),
    Text(15850, 13),
    Text(15863, 25),
    Text(15888, 20),
    Text(15908, 21),
    Text(15929, 21),
    Text(15950, 15),
    Text(15965, 38),
    Text(16003, 31),
    Text(16034, 22),
    Text(16056, 24),
    Text(16080, 18),
    Text(16098, 22),
    Text(16120, 16),
    Text(16136, 29),
    Text(16165, 26),
    Text(16191, 21),
    Text(16212, 28),
    Text(16240, 35),
    Text(16275, 15),
    Text(16290, 31),
    Text(16321, 21),
    Text(16342, 28),
    Text(16370, 15),
    Text(16385, 16),
    Text(16401, 35),
    Text(16436, 20),
    Text(16456, 26),
    Text(16482, 13),
    Text(16495, 20),
    Text(16515, 14),
    Text(16529, 23),
    Text(16552, 17),
    Text(16569, 20),
    Text(16589, 14),
    Text(16603, 14),
    Text(16617, 13),
    Text(16630, 26),
    Text(16656, 16),
    Text(16672, 15),
    Text(16687, 21),
    Text(16708, 28),
    Text(16736, 13),
    Text(16749, 8),
    Text(16757, 23),
    Text(16780, 17),
    Text(16797, 21),
    Text(16818, 15),
    Text(16833, 21),
    Text(16854, 15),
    Text(16869, 20),
    Text(16889, 14),
    Text(16903, 28),
    Text(16931, 27),
    Text(16958, 35), Text(11773, 22),
    Text(16993, 27), Text(17020, 26),
    Text(11773, 22),
    Text(17046, 20),
    Text(17066, 18),
    Text(11851, 37),
    Text(17084, 19),
    Text(17103, 23),
    Text(17126, 13),
    Text(17139, 29),
    Text(17168, 16),
    Text(17184, 14),
    Text(17198, 22), Text(17220, 21),
    Text(17241, 30), Text(17271, 29),
    Text(17300, 18), Text(17318, 13),
    Text(17331, 34), Text(17365, 35),
    Text(17400, 29), Text(17429, 28),
    Text(17457, 16), Text(17473, 19),
    Text(17492, 22), Text(17514, 25),
    Text(17539, 35), Text(17574, 38),
    Text(17612, 38), Text(17650, 41),
    Text(17691, 38), Text(17729, 41),
    Text(17770, 36), Text(17806, 39),
    Text(17845, 35), Text(17880, 38),
    Text(17918, 36), Text(17954, 39),
    Text(17993, 35), Text(18028, 38),
    Text(18066, 38), Text(18104, 41),
    Text(18145, 41), Text(18186, 44),
    Text(18230, 41), Text(18271, 44),
    Text(18315, 34),
    Text(18349, 26),
    Text(18375, 12),
    Text(18387, 22),
    Text(18409, 17), Text(18426, 20),
    Text(18446, 28), Text(18474, 31),
    Text(18505, 30), Text(18535, 33),
    Text(18568, 31), Text(18599, 30),
    Text(18629, 24),
    Text(18653, 25),
    Text(18678, 19),
    Text(18697, 32),
    Text(18729, 37),
    Text(18766, 18),
    Text(18784, 31),
    Text(18815, 35),
    Text(18850, 24), Text(18874, 27),
    Text(18901, 28),
    Text(18929, 22),
    Text(18951, 24), Text(18975, 24),
    Text(18999, 28), Text(19027, 28),
    Text(19055, 32),
    Text(19087, 25),
    Text(19112, 33),
    Text(19145, 26),
    Text(19171, 23),
    Text(19194, 17),
    Text(19211, 24),
    Text(19235, 25),
    Text(19260, 19),
    Text(19279, 32),
    Text(19311, 21),
    Text(19332, 32),
    Text(19364, 24),
    Text(19388, 17),
    Text(19405, 27),
    Text(19432, 38),
    Text(19470, 25),
    Text(19495, 19),
    Text(19514, 19),
    Text(19533, 13),
    Text(19546, 29),
    Text(19575, 39),
    Text(19614, 31),
    Text(19575, 39), Text(19645, 26),
    Text(19671, 30), Text(19701, 29),
    Text(19645, 26),
    Text(19730, 30),
    Text(19760, 40), Text(19800, 39),
    Text(19839, 35),
    Text(19874, 29),
    Text(19903, 27),
    Text(19930, 40),
    Text(19970, 33),
    Text(20003, 24),
    Text(20027, 18),
    Text(20045, 39),
    Text(20084, 31),
    Text(20115, 19),
    Text(20134, 20),
    Text(20154, 26),
    Text(20180, 25),
    Text(20205, 24),
    Text(20229, 30),
    Text(20259, 25),
    Text(20284, 20),
    Text(20304, 22),
    Text(20326, 35),
    Text(20361, 22),
    Text(20383, 21),
    Text(20404, 23),
    Text(20427, 25),
    Text(20452, 8),
    Text(20460, 35),
    Text(20495, 22),
    Text(20517, 22),
    Text(20539, 22),
    Text(20561, 24),
    Text(20585, 18),
    Text(20603, 14),
    Text(20617, 21),
    Text(20638, 15),
    Text(20653, 43),
    Text(20696, 32),
    Text(20728, 37),
    Text(20765, 38),
    Text(20803, 31),
    Text(20834, 24),
    Text(20858, 25),
    Text(20883, 33), Text(20916, 32),
    Text(20948, 26), Text(20974, 25),
    Text(20999, 27),
    Text(21026, 19),
    Text(21045, 39), Text(21084, 38),
    Text(21122, 32), Text(21154, 31),
    Text(21185, 45), Text(21230, 44),
    Text(21274, 37), Text(21311, 36),
    Text(21347, 36),
    Text(21383, 29),
    Text(21412, 29), Text(21441, 28),
    Text(21469, 22), Text(21491, 21),
    Text(21512, 21),
    Text(21533, 25),
    Text(21558, 31), Text(21589, 30),
    Text(21619, 24), Text(21643, 23),
    Text(21666, 34), Text(21700, 33),
    Text(21733, 27), Text(21760, 26),
    Text(21786, 20), Text(21806, 19),
    Text(21825, 14), Text(21839, 13),
    Text(21852, 27), Text(21879, 26),
    Text(21905, 20), Text(21925, 19),
    Text(21944, 25),
    Text(21969, 48), Text(22017, 47),
    Text(22064, 40), Text(22104, 39),
    Text(22143, 31), Text(22174, 30),
    Text(22204, 24), Text(22228, 23),
    Text(22251, 42), Text(22293, 41),
    Text(22334, 34), Text(22368, 33),
    Text(22401, 30), Text(22431, 29),
    Text(22460, 23), Text(22483, 22),
    Text(22505, 26), Text(22531, 25),
    Text(22556, 29), Text(22585, 28),
    Text(22613, 19), Text(22632, 18),
    Text(22650, 13), Text(22663, 12),
    Text(22675, 25), Text(22700, 24),
    Text(22724, 19), Text(22743, 18),
    Text(22761, 19), Text(22780, 18),
    Text(22798, 13), Text(22811, 12),
    Text(22823, 27),
    Text(22850, 18), Text(22868, 21),
    Text(22889, 21), Text(22910, 24),
    Text(22934, 27), Text(22961, 30),
    Text(22991, 10), Text(23001, 13),
    Text(23014, 14),
    Text(23028, 26),
    Text(23054, 20),
    Text(23074, 29),
    Text(23103, 23),
    Text(23126, 24),
    Text(23150, 15),
    Text(23165, 23),
    Text(23188, 24),
    Text(23212, 23),
    Text(23235, 14),
    Text(23249, 11),
    Text(23260, 6),
    Text(18951, 24),
    Text(23266, 41),
    Text(23307, 31),
    Text(23338, 19),
    Text(23357, 19),
    Text(23376, 25),
    Text(23401, 19),
    Text(23420, 15), Text(23435, 17),
    Text(23452, 33),
    Text(23485, 19),
    Text(23504, 22),
    Text(23526, 20),
    Text(23546, 29),
    Text(23575, 23),
    Text(23598, 21), Text(23619, 23),
    Text(23642, 15), Text(23657, 17),
    Text(23674, 24),
    Text(23698, 18),
    Text(23716, 29), Text(23745, 28),
    Text(23773, 27),
    Text(23800, 24), Text(23824, 23),
    Text(23847, 18), Text(23865, 17),
    Text(23882, 22),
    Text(23904, 15),
    Text(23919, 31), Text(23950, 30),
    Text(23980, 24), Text(24004, 23),
    Text(24027, 35), Text(24062, 34),
    Text(24096, 28), Text(24124, 27),
    Text(24151, 37),
    Text(24188, 29),
    Text(24217, 43), Text(24260, 42),
    Text(24302, 35), Text(24337, 34),
    Text(24371, 34),
    Text(24405, 27),
    Text(24432, 21),
    Text(24453, 22),
    Text(24475, 29),
    Text(24504, 29),
    Text(24533, 45),
    Text(24578, 37),
    Text(24615, 34),
    Text(24649, 27),
    Text(24676, 31),
    Text(24707, 27),
    Text(24734, 20),
    Text(24754, 21),
    Text(24775, 23),
    Text(24798, 17),
    Text(24815, 29),
    Text(24844, 22),
    Text(24866, 34),
    Text(24900, 25),
    Text(24925, 35),
    Text(24960, 26),
    Text(24986, 31),
    Text(25017, 24),
    Text(25041, 24),
    Text(25065, 18),
    Text(25083, 27),
    Text(25110, 19),
    Text(25129, 25),
    Text(25154, 19),
    Text(25173, 33),
    Text(25206, 32),
    Text(25238, 32),
    Text(25270, 26),
    Text(25296, 31),
    Text(25327, 21),
    Text(25358, 32),
    Text(25390, 32),
    Text(25442, 36),
    Text(25478, 40),
    Text(25518, 41),
    Text(25592, 40),
    Text(25632, 36),
    Text(25701, 24), Text(25725, 27),
    Text(25770, 26),
    Text(25796, 26),
    Text(25822, 26),
    Text(25848, 31),
    Text(25879, 25),
    Text(25929, 11),
    Text(25940, 14),
    Text(25954, 24),
    Text(25978, 27),
    Text(26028, 10),
    Text(26038, 10),
    Text(26048, 20),
    Text(26088, 3),
    Text(26091, 6),
    Text(26097, 3),
    Text(26123, 9),
    Text(26147, 10),
    Text(26157, 10),
    Text(26167, 16),
    Text(26207, 27), Text(26234, 26),
    Text(26260, 23), Text(26283, 22),
    Text(26332, 13),
    Text(26345, 11),
    Text(26356, 14),
    Text(26370, 24),
    Text(26394, 16),
    Text(26426, 17),
    Text(26443, 14),
    Text(26474, 9),
    Text(26512, 28),
    Text(26540, 28),
    Text(26568, 20),
    Text(26588, 25),
    Text(26613, 22),
    Text(26635, 22),
    Text(26657, 22),
    Text(26679, 22),
    Text(26701, 16),
    Text(26717, 16),
    Text(26733, 25),
    Text(26758, 25),
    Text(26783, 26),
    Text(26809, 26),
    Text(26867, 11),
    Text(26878, 13),
    Text(26891, 13),
    Text(26904, 13),
    Text(26917, 13),
    Text(26930, 13),
    Text(26953, 10),
    Text(26963, 13),
    Text(26976, 20),
    Text(26996, 17),
    Text(27042, 9),
    Text(27051, 9),
    Text(27060, 9),
    Text(27069, 12),
    Text(27081, 13),
    Text(27094, 13),
    Text(27107, 13),
    Text(27120, 14),
    Text(27134, 15),
    Text(27149, 15),
    Text(27164, 15),
    Text(27179, 18),
    Text(27197, 20),
    Text(27217, 11),
    Text(27228, 11),
    Text(27252, 13),
    Text(27265, 11),
    Text(27276, 12),
    Text(27288, 12),
    Text(27311, 7),
    Text(27318, 14),
    Text(27332, 19),
    Text(27351, 23),
    Text(27374, 21),
    Text(27395, 20),
    Text(27434, 3),
    Text(27444, 11),
    Text(27472, 22),
    Text(27502, 12),
    Text(27531, 22),
    Text(27559, 10),
    Text(27581, 17),
    Text(27606, 12),
    Text(27624, 10),
    Text(27645, 15),
    Text(27675, 21),
    Text(27705, 14),
    Text(27732, 18),
    Text(27762, 17),
    Text(27794, 20),
    Text(27826, 16),
    Text(27852, 15),
    Text(27877, 15),
    Text(27901, 14),
    Text(27926, 16),
    Text(27954, 17),
    Text(27983, 17),
    Text(28011, 16),
    Text(28040, 18),
    Text(28076, 24),
    Text(28111, 16),
    Text(28145, 24),
    Text(28181, 17),
    Text(28210, 11),
    Text(28234, 18),
    Text(28266, 19),
    Text(28296, 10),
    Text(28323, 17),
    Text(28355, 15),
    Text(28381, 10),
    Text(28401, 9),
    Text(28430, 26),
    Text(28470, 19),
    Text(28504, 20),
    Text(28534, 14),
    Text(28567, 24),
    Text(28608, 16),
    Text(28638, 19),
    Text(28675, 24),
    Text(28718, 25),
    Text(28757, 19),
    Text(28799, 29),
    Text(28844, 22),
    Text(28876, 14),
    Text(28909, 24),
    Text(28946, 18),
    Text(28978, 19),
    Text(29007, 14),
    Text(29040, 19),
    Text(29065, 10),
    Text(29082, 11),
    Text(29105, 17),
    Text(29139, 17),
    Text(29169, 18),
    Text(29208, 28),
    Text(29252, 22),
    Text(29287, 12),
    Text(29323, 25),
    Text(29372, 32),
    Text(29414, 14),
    Text(29444, 21),
    Text(29482, 22),
    Text(29519, 20),
    Text(29560, 27),
    Text(29609, 28),
    Text(29658, 27),
    Text(29700, 20),
    Text(29740, 25),
    Text(29783, 23),
    Text(29823, 22),
    Text(29857, 17),
    Text(29885, 15),
    Text(29914, 13),
    Text(29951, 31),
    Text(30006, 31),
    Text(30065, 36),
    Text(30129, 36),
    Text(30193, 36),
    Text(30257, 36),
    Text(30325, 41),
    Text(30398, 41),
    Text(30451, 17),
    Text(30481, 18),
    Text(30516, 23),
    Text(30550, 16),
    Text(30578, 17),
    Text(30602, 5),
    Text(30625, 24),
    Text(30666, 23),
    Text(30708, 26),
    Text(30750, 22),
    Text(30787, 21),
    Text(30826, 24),
    Text(30869, 25),
    Text(30907, 20),
    Text(30940, 20),
    Text(30973, 20),
    Text(31006, 20),
    Text(31036, 15),
    Text(31061, 15),
    Text(31086, 15),
    Text(31116, 21),
    Text(31152, 16),
    Text(31184, 18),
    Text(31218, 18),
    Text(31251, 16),
    Text(31285, 19),
    Text(31322, 19),
    Text(31367, 28),
    Text(31404, 13),
    Text(31426, 14),
    Text(31449, 14),
    Text(31469, 11),
    Text(31486, 11),
    Text(31503, 11),
    Text(31520, 11),
    Text(31537, 11),
    Text(31554, 11),
    Text(31571, 11),
    Text(31588, 11),
    Text(31605, 11),
    Text(31622, 11),
    Text(31639, 11),
    Text(31656, 11),
    Text(31673, 11),
    Text(31690, 11),
    Text(31720, 25),
    Text(31764, 25),
    Text(31808, 25),
    Text(31852, 25),
    Text(31896, 25),
    Text(31935, 19),
    Text(31959, 9),
    Text(31979, 17),
    Text(32008, 18),
    Text(32040, 20),
    Text(32074, 20),
    Text(32099, 9),
    Text(32113, 9),
    Text(32129, 12),
    Text(32148, 12),
    Text(32170, 15),
    Text(32195, 15),
    Text(32222, 18),
    Text(32255, 15),
    Text(32279, 13),
    Text(32303, 15),
    Text(32332, 19),
    Text(32368, 23),
    Text(32402, 16),
    Text(32430, 17),
    Text(32459, 17),
    Text(32484, 12),
    Text(32504, 13),
    Text(32528, 17),
    Text(32559, 20),
    Text(32593, 20),
    Text(32632, 26),
    Text(32677, 26),
    Text(32714, 17),
    Text(32742, 17),
    Text(32775, 23),
    Text(32814, 23),
    Text(32848, 17),
    Text(32878, 19),
    Text(32911, 21),
    Text(32948, 23),
    Text(32985, 21),
    Text(33022, 23),
    Text(33062, 24),
    Text(33105, 26),
    Text(33150, 27),
    Text(33198, 29),
    Text(33249, 30),
    Text(33303, 32),
    Text(33354, 25),
    Text(33401, 28),
    Text(33447, 24),
    Text(33482, 16),
    Text(33510, 17),
    Text(33539, 17),
    Text(33561, 9),
    Text(33586, 22),
    Text(33626, 25),
    Text(33669, 25),
    Text(33706, 17),
    Text(33733, 15),
    Text(33754, 11),
    Text(33771, 11),
    Text(33790, 12),
    Text(33812, 16),
    Text(33838, 16),
    Text(33866, 17),
    Text(33895, 18),
    Text(33925, 18),
    Text(33957, 19),
    Text(33988, 11),
    Text(34013, 13),
    Text(34044, 18),
    Text(34082, 20),
    Text(34118, 15),
    Text(34148, 14),
    Text(34174, 11),
    Text(34198, 12),
    Text(34226, 15),
    Text(34264, 23),
    Text(34314, 28),
    Text(34360, 18),
    Text(34396, 18),
    Text(34426, 12),
    Text(34450, 12),
    Text(34474, 12),
    Text(34498, 12),
    Text(34522, 12),
    Text(34546, 12),
    Text(34569, 10),
    Text(34589, 9),
    Text(34609, 10),
    Text(34624, 9),
    Text(34644, 16),
    Text(34676, 21),
    Text(34704, 11),
    Text(34723, 12),
    Text(34754, 24),
    Text(34786, 12),
    Text(34804, 10),
    Text(34822, 12),
    Text(34847, 18),
    Text(34878, 17),
    Text(34910, 14),
    Text(34938, 13),
    Text(34967, 16),
    Text(35000, 17),
    Text(35027, 9),
    Text(35046, 9),
    Text(35071, 15),
    Text(35097, 11),
    Text(35119, 11),
    Text(35141, 11),
    Text(35163, 11),
    Text(35185, 11),
    Text(35207, 11),
    Text(35229, 11),
    Text(35251, 11),
    Text(35272, 9),
    Text(35292, 10),
    Text(35320, 18),
    Text(35357, 19),
    Text(35400, 25),
    Text(35450, 26),
    Text(35492, 16),
    Text(35525, 17),
    Text(35560, 19),
    Text(35598, 20),
    Text(35637, 20),
    Text(35686, 31),
    Text(35747, 32),
    Text(35800, 22),
    Text(35844, 23),
    Text(35882, 14),
    Text(35911, 14),
    Text(35956, 35),
    Text(36024, 38),
    Text(36086, 26),
    Text(36153, 45),
    Text(36211, 12),
    Text(36237, 13),
    Text(36267, 17),
    Text(36298, 14),
    Text(36332, 21),
    Text(36380, 28),
    Text(36425, 17),
    Text(36456, 14),
    Text(36500, 38),
    Text(36568, 38),
    Text(36640, 43),
    Text(36717, 43),
    Text(36794, 43),
    Text(36871, 43),
    Text(36952, 48),
    Text(37038, 48),
    Text(37104, 24),
    Text(37147, 25),
    Text(37195, 30),
    Text(37252, 28),
    Text(37288, 13),
    Text(37323, 24),
    Text(37364, 17),
    Text(37398, 23),
    Text(37429, 7),
    Text(37453, 17),
    Text(37491, 21),
    Text(37539, 29),
    Text(37604, 40),
    Text(37670, 28),
    Text(37716, 18),
    Text(37758, 24),
    Text(37802, 20),
    Text(37839, 22),
    Text(37878, 23),
    Text(37913, 17),
    Text(37952, 23),
    Text(37995, 21),
    Text(38036, 21),
    Text(38082, 27),
    Text(38135, 27),
    Text(38193, 33),
    Text(38249, 24),
    Text(38303, 32),
    Text(38368, 36),
    Text(38435, 34),
    Text(38499, 33),
    Text(38562, 33),
    Text(38619, 25),
    Text(38671, 29),
    Text(38726, 28),
    Text(38782, 30),
    Text(38833, 23),
    Text(38877, 23),
    Text(38921, 23),
    Text(38965, 23),
    Text(39009, 23),
    Text(39053, 23),
    Text(39097, 23),
    Text(39141, 23),
    Text(39185, 23),
    Text(39229, 23),
    Text(39279, 29),
    Text(39334, 28),
    Text(39389, 29),
    Text(39445, 29),
    Text(39500, 28),
    Text(39555, 29),
    Text(39614, 32),
    Text(39671, 27),
    Text(39711, 18),
    Text(39739, 9),
    Text(39761, 13),
    Text(39783, 8),
    Text(39815, 25),
    Text(39864, 25),
    Text(39915, 27),
    Text(39957, 15),
    Text(39987, 15),
    Text(40018, 16),
    Text(40054, 21),
    Text(40093, 18),
    Text(40131, 21),
    Text(40162, 9),
    Text(40186, 15),
    Text(40220, 20),
    Text(40253, 13),
    Text(40280, 14),
    Text(40313, 19),
    Text(40332, 28),
    Text(40381, 26),
    Text(40430, 30),
    Text(40480, 26),
    Text(40529, 24),
    Text(40584, 34),
    Text(40637, 19),
    Text(40684, 29),
    Text(40739, 28),
    Text(40801, 38),
    Text(40862, 24),
    Text(40906, 20),
    Text(40934, 7),
    Text(40957, 16),
    Text(40989, 16),
    Text(41026, 22),
    Text(41074, 28),
    Text(41129, 28),
    Text(41157, 36),
    Text(41220, 36),
    Text(41282, 28),
    Text(41323, 13),
    Text(41356, 20),
    Text(5121, 19), Text(15727, 17),
    Text(41412, 39),
    Text(41474, 29),
    Text(41520, 23),
    Text(41549, 5), Text(41554, 9),
    Text(41569, 5), Text(41574, 9),
    Text(41590, 6), Text(41596, 10),
    Text(41618, 13), Text(41631, 17),
    Text(41660, 13), Text(41673, 17),
    Text(41703, 14), Text(41717, 18),
    Text(41761, 27),
    Text(41814, 27),
    Text(41868, 28),
    Text(41924, 30),
    Text(41982, 29),
    Text(42042, 32),
    Text(42109, 37),
    Text(42178, 33),
    Text(42228, 18),
    Text(42269, 24),
    Text(42315, 23),
    Text(42371, 35),
    Text(42438, 34),
    Text(42492, 21),
    Text(42545, 35),
    Text(42605, 26),
    Text(42651, 21),
    Text(42696, 25),
    Text(42745, 25),
    Text(42788, 19),
    Text(42837, 32),
    Text(42899, 32),
    Text(42961, 32),
    Text(43023, 32),
    Text(43075, 22),
    Text(43128, 33),
    Text(43190, 31),
    Text(43242, 22),
    Text(43281, 17),
    Text(43322, 27),
    Text(43373, 27),
    Text(43424, 27),
    Text(43475, 27),
    Text(43526, 27),
    Text(43577, 27),
    Text(43628, 27),
    Text(43679, 27),
    Text(43728, 23),
    Text(43769, 18),
    Text(43801, 14),
    Text(43841, 27),
    Text(43893, 26),
    Text(43945, 28),
    Text(44003, 32),
    Text(44063, 30),
    Text(44117, 26),
    Text(44163, 20),
    Text(44207, 25),
    Text(44259, 30),
    Text(44316, 30),
    Text(44361, 15),
    Text(44394, 18),
    Text(44422, 15),
    Text(44466, 31),
    Text(44518, 28),
    Text(44565, 20),
    Text(44602, 17),
    Text(44640, 22),
    Text(44673, 10),
    Text(44694, 10),
    Text(44732, 31),
    Text(44800, 42),
    Text(44871, 32),
    Text(44932, 33),
    Text(44994, 33),
    Text(45061, 38),
    Text(45130, 35),
    Text(45192, 30),
    Text(45262, 45),
    Text(45352, 51),
    Text(45427, 26),
    Text(45474, 23),
    Text(45519, 24),
    Text(45574, 35),
    Text(45632, 25),
    Text(45683, 28),
    Text(45738, 30),
    Text(45794, 28),
    Text(45845, 26),
    Text(45901, 33),
    Text(45963, 32),
    Text(46021, 29),
    Text(46085, 39),
    Text(46157, 37),
    Text(46224, 34),
    Text(46281, 27),
    Text(46331, 27),
    Text(46378, 22),
    Text(46418, 20),
    Text(46457, 21),
    Text(46508, 33),
    Text(46566, 27),
    Text(46610, 18),
    Text(46652, 25),
    Text(46694, 18), Text(46712, 26),
    Text(46768, 32),
    Text(46843, 46),
    Text(46929, 43),
    Text(47005, 36),
    Text(47073, 34), Text(47107, 29),
    Text(47154, 25),
    Text(47198, 20),
    Text(47247, 31), Text(47278, 30),
    Text(47342, 36),
    Text(47414, 39),
    Text(47492, 42),
    Text(47559, 26),
    Text(47611, 27),
    Text(47667, 32),
    Text(47723, 26),
    Text(47779, 33),
    Text(47864, 57),
    Text(47946, 28),
    Text(48020, 52),
    Text(48106, 37),
    Text(48176, 36),
    Text(48251, 43),
    Text(48312, 19),
    Text(48357, 28),
    Text(48416, 34),
    Text(48472, 24),
    Text(48524, 31),
    Text(48580, 27),
    Text(48634, 29),
    Text(48691, 31),
    Text(48749, 29),
    Text(48802, 27),
    Text(48860, 34),
    Text(48924, 33),
    Text(48984, 30),
    Text(49050, 40),
    Text(49122, 36),
    Text(49193, 39),
    Text(49266, 38),
    Text(49335, 35),
    Text(49400, 34),
    Text(49464, 34),
    Text(49522, 28),
    Text(49573, 23), Text(49596, 22),
    Text(49640, 22),
    Text(49678, 16),
    Text(49703, 8),
    Text(49726, 15),
    Text(49759, 19),
    Text(49829, 56),
    Text(5103, 18), Text(5121, 19), Text(15727, 17), Text(18901, 28),
    Text(49915, 31), Text(49946, 30),
    Text(49995, 19),
    Text(50050, 40), Text(50090, 27),
    Text(50142, 28),
    Text(50194, 28),
    Text(50268, 52),
    Text(50361, 46),
    Text(50428, 23),
    Text(50470, 21),
    Text(50511, 22),
    Text(50558, 26),
    Text(50609, 26),
    Text(50661, 27),
    Text(50715, 29),
    Text(50771, 28),
    Text(50834, 37),
    Text(50900, 30),
    Text(50957, 28),
    Text(51013, 29), Text(51042, 28),
    Text(51101, 33),
    Text(51166, 34),
    Text(51234, 37), Text(51271, 36),
    Text(51327, 21),
    Text(51366, 19),
    Text(51407, 23),
    Text(51458, 30),
    Text(51513, 27),
    Text(51561, 22),
    Text(51612, 32),
    Text(51664, 21),
    Text(51711, 28),
    Text(51762, 25),
    Text(51813, 33), Text(51846, 37),
    Text(51906, 24),
    Text(51951, 23),
    Text(52002, 31),
    Text(52063, 31),
    Text(52113, 21),
    Text(52155, 23),
    Text(52197, 20),
    Text(52238, 22),
    Text(52286, 29),
    Text(52341, 28),
    Text(52399, 32),
    Text(52449, 19),
    Text(52509, 45),
    Text(52593, 43),
    Text(52675, 43),
    Text(52753, 39),
    Text(52830, 43),
    Text(52903, 33),
    Text(52964, 31),
    Text(53023, 31),
    Text(53078, 27),
    Text(53129, 27),
    Text(53177, 24),
    Text(53224, 26),
    Text(53270, 23),
    Text(53315, 22),
    Text(53363, 27),
    Text(53414, 25),
    Text(53464, 26),
    Text(53514, 25),
    Text(53564, 26),
    Text(53619, 31),
    Text(53680, 32),
    Text(53746, 37),
    Text(53818, 38),
    Text(53881, 27),
    Text(53934, 28),
    Text(53976, 15),
    Text(54005, 15),
    Text(54034, 15),
    Text(54063, 15),
    Text(54093, 15),
    Text(54123, 15),
    Text(54160, 23),
    Text(54205, 23),
    Text(54242, 15),
    Text(54271, 15),
    Text(54302, 16),
    Text(54334, 16),
    Text(54380, 31),
    Text(54437, 27),
    Text(54480, 16),
    Text(54506, 9),
    Text(54529, 14),
    Text(54558, 16),
    Text(54589, 16),
    Text(54620, 15),
    Text(54646, 10),
    Text(54656, 26), Text(8583, 30),
    Text(54698, 21), Text(54719, 28),
    Text(54769, 28), Text(54797, 35),
    Text(54847, 15),
    Text(54881, 20),
    Text(54925, 26),
    Text(54975, 26),
    Text(55025, 26),
    Text(55075, 26),
    Text(55124, 25),
    Text(55172, 25),
    Text(55244, 52),
    Text(55341, 50),
    Text(55431, 44),
    Text(55513, 42),
    Text(55578, 25),
    Text(55626, 25),
    Text(55712, 69),
    Text(55835, 61),
    Text(55944, 54),
    Text(56039, 46),
    Text(56137, 58),
    Text(56240, 50),
    Text(56342, 59),
    Text(56458, 65),
    Text(56574, 58),
    Text(56685, 60),
    Text(56795, 57),
    Text(56900, 54),
    Text(57005, 58),
    Text(57115, 60),
    Text(57232, 65),
    Text(57331, 39),
    Text(57423, 59),
    Text(57544, 69),
    Text(57675, 69),
    Text(57784, 45),
    Text(57868, 44),
    Text(57952, 45),
    Text(58036, 44),
    Text(58120, 45),
    Text(58204, 44),
    Text(58285, 41),
    Text(58366, 44),
    Text(58454, 49),
    Text(58542, 44),
    Text(58625, 44),
    Text(58708, 43),
    Text(58797, 52),
    Text(58890, 46),
    Text(58999, 70),
    Text(59100, 33),
    Text(59172, 43),
    Text(59252, 41),
    Text(59327, 38),
    Text(59401, 40),
    Text(59481, 45),
    Text(59570, 50),
    Text(59668, 53),
    Text(59776, 61),
    Text(59872, 39),
    Text(59959, 53),
    Text(60058, 51),
    Text(60165, 62),
    Text(60281, 60),
    Text(60398, 63),
    Text(60516, 61),
    Text(60636, 65),
    Text(60758, 63),
    Text(60860, 44),
    Text(60951, 52),
    Text(61048, 50),
    Text(61148, 55),
    Text(61251, 53),
    Text(61375, 80),
    Text(61524, 77),
    Text(61671, 79),
    Text(61819, 78),
    Text(61964, 75),
    Text(62107, 77),
    Text(62221, 41),
    Text(62311, 54),
    Text(62425, 66),
    Text(62550, 66),
    Text(62673, 63),
    Text(62767, 33),
    Text(62831, 33),
    Text(62904, 45),
    Text(62996, 52),
    Text(63092, 49),
    Text(63189, 53),
    Text(63288, 51),
    Text(63386, 52),
    Text(63495, 63),
    Text(63597, 44),
    Text(63672, 33),
    Text(63738, 36),
    Text(63811, 41),
    Text(63895, 48),
    Text(63983, 45),
    Text(64068, 45),
    Text(64158, 51),
    Text(64258, 56),
    Text(64365, 58),
    Text(64467, 49),
    Text(64565, 55),
    Text(64664, 51),
    Text(64747, 35),
    Text(64830, 53),
    Text(64929, 51),
    Text(65027, 52),
    Text(65136, 63),
    Text(65238, 44),
    Text(65318, 41),
    Text(65404, 51),
    Text(65502, 53),
    Text(65597, 48),
    Text(65682, 42),
    Text(65775, 58),
    Text(65882, 56),
    Text(65974, 41),
    Text(66041, 27),
    Text(66085, 17),
    Text(66122, 20),
    Text(66172, 33), Text(66205, 32),
    Text(66263, 27), Text(66290, 26),
    Text(66349, 36), Text(66385, 35),
    Text(66451, 34), Text(66485, 33),
    Text(66543, 26), Text(66569, 25),
    Text(66619, 26), Text(66645, 25),
    Text(66695, 26), Text(66721, 25),
    Text(66771, 26), Text(66797, 25),
    Text(66846, 24), Text(66870, 23),
    Text(66917, 24), Text(66941, 23),
    Text(66988, 24), Text(67012, 23),
    Text(67059, 24), Text(67083, 23),
    Text(67130, 24), Text(67154, 23),
    Text(67204, 28), Text(67232, 27),
    Text(67286, 29), Text(67315, 28),
    Text(67369, 27), Text(67396, 26),
    Text(67449, 28), Text(67477, 27),
    Text(67530, 27), Text(67557, 26),
    Text(67607, 25),
    Text(67657, 26),
    Text(67709, 27),
    Text(67762, 27),
    Text(67813, 25),
    Text(67863, 26),
    Text(67915, 27),
    Text(67968, 27),
    Text(68019, 25),
    Text(68068, 25),
    Text(68120, 29),
    Text(68175, 28),
    Text(68229, 28),
    Text(68282, 27),
    Text(68336, 30),
    Text(68391, 27),
    Text(68445, 30),
    Text(68500, 27),
    Text(68554, 30),
    Text(68610, 28),
    Text(68662, 25),
    Text(68712, 26),
    Text(68763, 26),
    Text(68807, 18),
    Text(68847, 23),
    Text(68891, 22),
    Text(68938, 27),
    Text(68982, 17), Text(68999, 16),
    Text(69033, 18), Text(69051, 17),
    Text(69086, 18), Text(69104, 17),
    Text(69137, 16), Text(69153, 15),
    Text(69184, 16), Text(69200, 15),
    Text(69234, 20), Text(69254, 19),
    Text(69291, 19), Text(69310, 18),
    Text(69346, 19), Text(69365, 18),
    Text(69404, 23), Text(69427, 22),
    Text(69465, 16), Text(69481, 15),
    Text(69512, 16), Text(69528, 15),
    Text(69574, 34), Text(69608, 33),
    Text(69672, 34), Text(69706, 33),
    Text(69763, 25), Text(69788, 24),
    Text(69837, 26), Text(69863, 25),
    Text(69903, 15), Text(69918, 14),
    Text(69955, 27),
    Text(70006, 27),
    Text(70062, 31),
    Text(70140, 52),
    Text(70230, 42),
    Text(70338, 74),
    Text(70453, 45),
    Text(70540, 46),
    Text(70626, 43),
    Text(70706, 41),
    Text(70794, 52),
    Text(70892, 51),
    Text(70986, 48),
    Text(71067, 37),
    Text(71134, 34),
    Text(71209, 46),
    Text(71296, 46),
    Text(71357, 16),
    Text(71397, 25),
    Text(71448, 33),
    Text(71514, 40),
    Text(71591, 45),
    Text(71670, 35),
    Text(71726, 22),
    Text(71769, 22),
    Text(71816, 26), Text(71842, 28),
    Text(71893, 24), Text(71917, 26),
    Text(71963, 20),
    Text(72009, 27), Text(72036, 26),
    Text(72087, 26), Text(72113, 25),
    Text(72161, 24), Text(72185, 23),
    Text(72235, 28), Text(72263, 27),
    Text(72314, 25), Text(72339, 24),
    Text(72391, 29),
    Text(72446, 28),
    Text(72509, 38),
    Text(72582, 38),
    Text(72650, 32),
    Text(72709, 29),
    Text(72777, 41),
    Text(72840, 22),
    Text(72895, 35),
    Text(72957, 27),
    Text(73012, 29),
    Text(73069, 28),
    Text(73122, 26),
    Text(73179, 32),
    Text(73242, 32),
    Text(73302, 29),
    Text(73352, 21),
    Text(73395, 22),
    Text(73431, 15),
    Text(73460, 15),
    Text(73495, 21),
    Text(73535, 20),
    Text(73575, 21),
    Text(73616, 21),
    Text(73656, 20),
    Text(73696, 21),
    Text(73736, 20),
    Text(73775, 19),
    Text(73814, 20),
    Text(73861, 29),
    Text(73919, 31),
    Text(73984, 37),
    Text(74041, 22),
    Text(74083, 22),
    Text(74125, 22),
    Text(74152, 16),
    Text(74177, 21),
    Text(74203, 16),
    Text(74223, 16),
    Text(74243, 16),
    Text(74264, 17),
    Text(74286, 17),
    Text(74308, 16),
    Text(74328, 15),
    Text(74348, 16),
    Text(74371, 18),
    Text(74396, 18),
    Text(74417, 14),
    Text(74434, 14),
    Text(74451, 14),
    Text(74469, 15),
    Text(74488, 15),
    Text(74507, 15),
    Text(74526, 15),
    Text(74545, 15),
    Text(74564, 15),
    Text(74584, 16),
    Text(74605, 16),
    Text(74626, 16),
    Text(74647, 16),
    Text(74666, 14),
    Text(74683, 14),
    Text(74700, 14),
    Text(74718, 15),
    Text(74737, 15),
    Text(74756, 15),
    Text(74782, 23),
    Text(74816, 22),
    Text(74851, 25),
    Text(74880, 15),
    Text(74905, 22),
    Text(74931, 16),
    Text(74951, 16),
    Text(74971, 16),
    Text(74991, 16),
    Text(75011, 16),
    Text(75031, 16),
    Text(75053, 18),
    Text(75077, 18),
    Text(75101, 18),
    Text(75123, 16),
    Text(75143, 16),
    Text(75163, 15),
    Text(75188, 22),
    Text(75213, 14),
    Text(75232, 16),
    Text(75259, 23),
    Text(75287, 16),
    Text(75315, 24),
    Text(75351, 24),
    Text(75388, 25),
    Text(75426, 25),
    Text(75463, 24),
    Text(75501, 26),
    Text(75542, 27),
    Text(75584, 27),
    Text(75625, 26),
    Text(75665, 26),
    Text(75705, 26),
    Text(75747, 28),
    Text(75781, 17),
    Text(75806, 19),
    Text(75830, 16),
    Text(75855, 20),
    Text(75886, 23),
    Text(75916, 18),
    Text(75941, 18),
    Text(75967, 21),
    Text(75996, 21),
    Text(76025, 21),
    Text(76067, 34),
    Text(76120, 32),
    Text(76171, 32),
    Text(76207, 16),
    Text(76227, 16),
    Text(76249, 18),
    Text(76271, 11),
    Text(76287, 12),
    Text(76305, 13),
    Text(76322, 11),
    Text(76338, 12),
    Text(76356, 13),
    Text(76373, 11),
    Text(76389, 12),
    Text(76406, 12),
    Text(76424, 13),
    Text(76444, 14),
    Text(76462, 11),
    Text(76477, 11),
    Text(76496, 15),
    Text(76514, 10),
    Text(76528, 11),
    Text(76544, 12),
    Text(76560, 11),
    Text(76574, 10),
    Text(76587, 10),
    Text(76601, 11),
    Text(76617, 12),
    Text(76634, 12),
    Text(76650, 11),
    Text(76665, 11),
    Text(76681, 12),
    Text(76696, 10),
    Text(76710, 11),
    Text(76725, 11),
    Text(76740, 11),
    Text(76756, 12),
    Text(76773, 12),
    Text(76790, 12),
    Text(76807, 12),
    Text(76824, 12),
    Text(76842, 13),
    Text(76863, 15),
    Text(76881, 10),
    Text(76895, 11),
    Text(76911, 12),
    Text(76928, 12),
    Text(76944, 11),
    Text(76958, 10),
    Text(76974, 13),
    Text(76993, 13),
    Text(77010, 11),
    Text(77024, 10),
    Text(77043, 16),
    Text(77062, 10),
    Text(77076, 11),
    Text(77091, 11),
    Text(77111, 16),
    Text(77133, 13),
    Text(77150, 11),
    Text(77166, 12),
    Text(77183, 12),
    Text(77200, 12),
    Text(77215, 10),
    Text(77231, 13),
    Text(77248, 11),
    Text(77264, 12),
    Text(77280, 11),
    Text(77294, 10),
    Text(77308, 11),
    Text(77324, 12),
    Text(77342, 13),
    Text(77360, 12),
    Text(77380, 15),
    Text(77406, 18),
    Text(77432, 15),
    Text(77456, 16),
    Text(77482, 17),
    Text(77507, 15),
    Text(77531, 16),
    Text(77557, 17),
    Text(77583, 16),
    Text(77609, 17),
    Text(77636, 17),
    Text(77661, 15),
    Text(77685, 16),
    Text(77709, 15),
    Text(77734, 17),
    Text(77764, 20),
    Text(77794, 17),
    Text(77822, 18),
    Text(77852, 19),
    Text(77881, 17),
    Text(77909, 18),
    Text(77939, 19),
    Text(77969, 18),
    Text(77999, 19),
    Text(78030, 19),
    Text(78059, 17),
    Text(78087, 18),
    Text(78115, 17),
    Text(78138, 13),
    Text(78158, 14),
    Text(78183, 18),
    Text(78212, 18),
    Text(78233, 10),
    Text(78250, 14),
    Text(78268, 11),
    Text(78289, 17),
    Text(78310, 11),
    Text(78326, 12),
    Text(78346, 15),
    Text(78367, 13),
    Text(78389, 16),
    Text(78418, 20),
    Text(78449, 18),
    Text(78481, 21),
    Text(78507, 12),
    Text(78529, 17),
    Text(78555, 16),
    Text(78580, 16),
    Text(78602, 13),
    Text(78621, 13),
    Text(78641, 14),
    Text(78662, 14),
    Text(78683, 14),
    Text(78704, 14),
    Text(78721, 10),
    Text(78734, 10),
    Text(78752, 15),
    Text(78776, 16),
    Text(78801, 16),
    Text(78822, 12),
    Text(78839, 12),
    Text(78856, 12),
    Text(78873, 12),
    Text(78893, 15),
    Text(78914, 13),
    Text(78936, 16),
    Text(78961, 16),
    Text(78987, 17),
    Text(79014, 17),
    Text(79039, 15),
    Text(79061, 14),
    Text(79082, 14),
    Text(79103, 14),
    Text(79124, 14),
    Text(79144, 13),
    Text(79164, 14),
    Text(79188, 17),
    Text(79216, 18),
    Text(79245, 18),
    Text(79276, 20),
    Text(79308, 19),
    Text(79341, 21),
    Text(79374, 19),
    Text(79406, 20),
    Text(79441, 22),
    Text(79470, 14),
    Text(79492, 15),
    Text(79513, 13),
    Text(79534, 15),
    Text(79558, 16),
    Text(79580, 13),
    Text(79598, 12),
    Text(79620, 17),
    Text(79645, 15),
    Text(79668, 15),
    Text(79683, 15),
    Text(79698, 13),
    Text(79711, 12),
    Text(79723, 11),
    Text(79734, 16),
    Text(79750, 11),
    Text(79761, 14),
    Text(79775, 12),
    Text(79787, 14),
    Text(79801, 17),
    Text(79818, 16),
    Text(79834, 20),
    Text(79854, 19),
    Text(79873, 19),
    Text(79892, 15),
    Text(79907, 15),
    Text(79922, 19),
    Text(79941, 23),
    Text(79964, 25),
    Text(80003, 28),
    Text(80051, 11),
    Text(80062, 7),
    Text(80069, 7),
    Text(80076, 6),
    Text(80082, 10),
    Text(80092, 8),
    Text(80100, 12),
    Text(80142, 5),
    Text(80147, 9),
    Text(80156, 5),
    Text(80179, 9),
    Text(80188, 12),
    Text(80200, 12),
    Text(80212, 10),
    Text(80240, 5),
    Text(80245, 4),
    Text(80249, 5),
    Text(80254, 10),
    Text(80264, 8),
    Text(80272, 4),
    Text(80276, 6),
    Text(80282, 10),
    Text(80292, 6),
    Text(80312, 14),
    Text(80326, 19),
    Text(80377, 15),
    Text(80412, 22),
    Text(80448, 16),
    Text(80480, 18),
    Text(80498, 20),
    Text(80532, 16),
    Text(80563, 17),
    Text(80592, 13),
    Text(80622, 19),
    Text(80654, 15),
    Text(80687, 20),
    Text(80722, 17),
    Text(80759, 22),
    Text(80801, 24),
    Text(80842, 19),
    Text(80887, 29),
    Text(80950, 38),
    Text(81018, 34),
    Text(81071, 21),
    Text(81116, 26),
    Text(81155, 14),
    Text(81186, 19),
    Text(81235, 33),
    Text(81278, 11),
    Text(81301, 14),
    Text(81329, 16),
    Text(81363, 20),
    Text(81403, 22),
    Text(81437, 13),
    Text(81460, 11),
    Text(81471, 15),
    Text(81501, 16),
    Text(81530, 15),
    Text(81560, 17),
    Text(81577, 21),
    Text(81609, 12),
    Text(81644, 25),
    Text(81689, 22),
    Text(81720, 10),
    Text(81741, 13),
    Text(81774, 22),
    Text(81812, 18),
    Text(81845, 17),
    Text(81877, 17),
    Text(81894, 22),
    Text(81916, 29),
    Text(81945, 23),
    Text(81968, 25),
    Text(81993, 27),
    Text(82020, 23),
    Text(82043, 24),
    Text(82067, 20),
    Text(82087, 26),
    Text(82113, 22),
    Text(82135, 27),
    Text(82162, 24),
    Text(82186, 29),
    Text(82215, 31),
    Text(82246, 26),
    Text(82272, 36),
    Text(82308, 45),
    Text(82353, 41),
    Text(82394, 28),
    Text(82422, 33),
    Text(82455, 21),
    Text(82476, 26),
    Text(82502, 40),
    Text(82542, 18),
    Text(82560, 21),
    Text(82581, 23),
    Text(82604, 27),
    Text(82631, 29),
    Text(82660, 20),
    Text(82680, 18),
    Text(82698, 22),
    Text(82720, 23),
    Text(82743, 22),
    Text(82765, 24),
    Text(82789, 28),
    Text(82817, 19),
    Text(82852, 25),
    Text(82877, 22),
    Text(82899, 29),
    Text(82928, 23),
    Text(82951, 25),
    Text(82976, 27),
    Text(83003, 23),
    Text(83026, 24),
    Text(83050, 20),
    Text(83070, 26),
    Text(83096, 22),
    Text(83118, 27),
    Text(83145, 24),
    Text(83169, 29),
    Text(83198, 31),
    Text(83229, 26),
    Text(83255, 36),
    Text(83291, 45),
    Text(83336, 41),
    Text(83377, 28),
    Text(83405, 33),
    Text(83438, 21),
    Text(83459, 26),
    Text(83485, 40),
    Text(83525, 18),
    Text(83543, 21),
    Text(83564, 23),
    Text(83587, 27),
    Text(83614, 29),
    Text(83643, 20),
    Text(83663, 18),
    Text(83681, 22),
    Text(83703, 23),
    Text(83726, 22),
    Text(83748, 24),
    Text(83783, 12),
    Text(83805, 11),
    Text(83816, 18),
    Text(83850, 19),
    Text(83885, 19),
    Text(83911, 8),
    Text(83940, 23),
    Text(83990, 30),
    Text(84038, 20),
    Text(84066, 9),
    Text(84097, 25),
    Text(84122, 29),
    Text(84159, 10),
    Text(84177, 10),
    Text(84195, 10),
    Text(84213, 10),
    Text(84231, 10),
    Text(84249, 10),
    Text(84267, 10),
    Text(84285, 10),
    Text(84303, 10),
    Text(84319, 11),
    Text(84340, 15),
    Text(84361, 11),
    Text(84378, 11),
    Text(84405, 21),
    Text(84431, 10),
    Text(84447, 11),
    Text(84468, 15),
    Text(84489, 11),
    Text(84516, 21),
    Text(84542, 10),
    Text(84555, 8),
    Text(84570, 12),
    Text(84586, 9),
    Text(84598, 8),
    Text(84628, 27),
    Text(84666, 16),
    Text(84692, 15),
    Text(84718, 16),
    Text(84740, 11),
    Text(84762, 16),
    Text(84796, 23),
    Text(84838, 24),
    Text(84872, 15),
    Text(84898, 16),
    Text(84921, 12),
    Text(84940, 12),
    Text(84955, 8),
    Text(84966, 8),
    Text(84977, 8),
    Text(84990, 10),
    Text(85003, 8),
    Text(85022, 16),
    Text(85042, 9),
    Text(85054, 8),
    Text(85065, 8),
    Text(85076, 8),
    Text(85089, 10),
    Text(85102, 8),
    Text(85121, 16),
    Text(85143, 11),
    Text(85164, 15),
    Text(85184, 10),
    Text(85197, 8),
    Text(85211, 11),
    Text(85227, 10),
    Text(85244, 12),
    Text(85269, 18),
    Text(85297, 15),
    Text(85322, 15),
    Text(85347, 15),
    Text(85372, 15),
    Text(85401, 19),
    Text(85430, 15),
    Text(85451, 11),
    Text(85465, 8),
    Text(85480, 12),
    Text(85499, 12),
    Text(85516, 10),
    Text(85530, 9),
    Text(85548, 14),
    Text(85568, 11),
    Text(85586, 12),
    Text(85604, 11),
    Text(85619, 9),
    Text(85635, 12),
    Text(85654, 14),
    Text(85680, 19),
    Text(85706, 14),
    Text(85724, 11),
];

pub(super) static TEXT: &str = "\
    None\
    Bias\
    Lod\
    Grad\
    ConstOffset\
    Offset\
    ConstOffsets\
    Sample\
    MinLod\
    SPV_KHR_vulkan_memory_model\
    MakeTexelAvailable\
    MakeTexelAvailableKHR\
    MakeTexelVisible\
    MakeTexelVisibleKHR\
    NonPrivateTexel\
    NonPrivateTexelKHR\
    VolatileTexel\
    VolatileTexelKHR\
    SignExtend\
    ZeroExtend\
    Nontemporal\
    Offsets\
    ImageOperands\
    NotNaN\
    NotInf\
    NSZ\
    AllowRecip\
    Fast\
    AllowContract\
    AllowContractFastINTEL\
    AllowReassoc\
    AllowReassocINTEL\
    AllowTransform\
    FPFastMathMode\
    Flatten\
    DontFlatten\
    SelectionControl\
    Unroll\
    DontUnroll\
    DependencyInfinite\
    DependencyLength\
    MinIterations\
    MaxIterations\
    IterationMultiple\
    PeelCount\
    PartialCount\
    InitiationIntervalALTERA\
    InitiationIntervalINTEL\
    MaxConcurrencyALTERA\
    MaxConcurrencyINTEL\
    DependencyArrayALTERA\
    DependencyArrayINTEL\
    PipelineEnableALTERA\
    PipelineEnableINTEL\
    LoopCoalesceALTERA\
    LoopCoalesceINTEL\
    MaxInterleavingALTERA\
    MaxInterleavingINTEL\
    SpeculatedIterationsALTERA\
    SpeculatedIterationsINTEL\
    NoFusionALTERA\
    NoFusionINTEL\
    LoopCountALTERA\
    LoopCountINTEL\
    MaxReinvocationDelayALTERA\
    MaxReinvocationDelayINTEL\
    MultipleWaitQueuesQCOM\
    LoopControl\
    Inline\
    DontInline\
    Pure\
    Const\
    OptNoneEXT\
    OptNoneINTEL\
    FunctionControl\
    Relaxed\
    Acquire\
    Release\
    AcquireRelease\
    SequentiallyConsistent\
    UniformMemory\
    SubgroupMemory\
    WorkgroupMemory\
    CrossWorkgroupMemory\
    AtomicCounterMemory\
    ImageMemory\
    OutputMemory\
    OutputMemoryKHR\
    MakeAvailable\
    MakeAvailableKHR\
    MakeVisible\
    MakeVisibleKHR\
    Volatile\
    MemorySemantics\
    Aligned\
    MakePointerAvailable\
    MakePointerAvailableKHR\
    MakePointerVisible\
    MakePointerVisibleKHR\
    NonPrivatePointer\
    NonPrivatePointerKHR\
    SPV_INTEL_memory_access_aliasing\
    AliasScopeINTELMask\
    NoAliasINTELMask\
    MemoryAccess\
    CmdExecTime\
    KernelProfilingInfo\
    NoneKHR\
    OpaqueKHR\
    NoOpaqueKHR\
    TerminateOnFirstHitKHR\
    SkipClosestHitShaderKHR\
    CullBackFacingTrianglesKHR\
    CullFrontFacingTrianglesKHR\
    CullOpaqueKHR\
    CullNoOpaqueKHR\
    SkipTrianglesKHR\
    SkipBuiltinPrimitivesNV\
    SkipAABBsKHR\
    ForceOpacityMicromap2StateKHR\
    ForceOpacityMicromap2StateEXT\
    RayFlags\
    Vertical2Pixels\
    Vertical4Pixels\
    Horizontal2Pixels\
    Horizontal4Pixels\
    FragmentShadingRate\
    RobustnessPerComponentNV\
    RobustnessPerElementNV\
    RawAccessChainOperands\
    Unknown\
    ESSL\
    GLSL\
    OpenCL_C\
    OpenCL_CPP\
    HLSL\
    CPP_for_OpenCL\
    SYCL\
    HERO_C\
    NZSL\
    WGSL\
    Slang\
    Zig\
    Rust\
    Pred\
    ApilaJai\
    SourceLanguage\
    Vertex\
    TessellationControl\
    TessellationEvaluation\
    Geometry\
    Fragment\
    GLCompute\
    Kernel\
    TaskNV\
    MeshNV\
    RayGenerationKHR\
    RayGenerationNV\
    IntersectionKHR\
    IntersectionNV\
    AnyHitKHR\
    AnyHitNV\
    ClosestHitKHR\
    ClosestHitNV\
    MissKHR\
    MissNV\
    CallableKHR\
    CallableNV\
    TaskEXT\
    MeshEXT\
    ExecutionModel\
    Logical\
    Physical32\
    Physical64\
    SPV_EXT_physical_storage_buffer\
    SPV_KHR_physical_storage_buffer\
    PhysicalStorageBuffer64\
    PhysicalStorageBuffer64EXT\
    AddressingModel\
    Simple\
    GLSL450\
    OpenCL\
    Vulkan\
    VulkanKHR\
    MemoryModel\
    Invocations\
    SpacingEqual\
    SpacingFractionalEven\
    SpacingFractionalOdd\
    VertexOrderCw\
    VertexOrderCcw\
    PixelCenterInteger\
    OriginUpperLeft\
    OriginLowerLeft\
    EarlyFragmentTests\
    PointMode\
    Xfb\
    DepthReplacing\
    DepthGreater\
    DepthLess\
    DepthUnchanged\
    LocalSize\
    LocalSizeHint\
    InputPoints\
    InputLines\
    InputLinesAdjacency\
    Triangles\
    InputTrianglesAdjacency\
    Quads\
    Isolines\
    OutputVertices\
    OutputPoints\
    OutputLineStrip\
    OutputTriangleStrip\
    VecTypeHint\
    ContractionOff\
    Initializer\
    Finalizer\
    SubgroupSize\
    SubgroupsPerWorkgroup\
    SubgroupsPerWorkgroupId\
    LocalSizeId\
    LocalSizeHintId\
    NonCoherentColorAttachmentReadEXT\
    NonCoherentDepthAttachmentReadEXT\
    NonCoherentStencilAttachmentReadEXT\
    SPV_KHR_subgroup_uniform_control_flow\
    SubgroupUniformControlFlowKHR\
    SPV_KHR_post_depth_coverage\
    PostDepthCoverage\
    SPV_KHR_float_controls\
    DenormPreserve\
    DenormFlushToZero\
    SignedZeroInfNanPreserve\
    RoundingModeRTE\
    RoundingModeRTZ\
    NonCoherentTileAttachmentReadQCOM\
    TileShadingRateQCOM\
    SubgroupSizeHalfQCOM\
    SubgroupSizeFullQCOM\
    SPV_AMD_shader_early_and_late_fragment_tests\
    EarlyAndLateFragmentTestsAMD\
    SPV_EXT_shader_stencil_export\
    StencilRefReplacingEXT\
    CoalescingAMDX\
    IsApiEntryAMDX\
    MaxNodeRecursionAMDX\
    StaticNumWorkgroupsAMDX\
    ShaderIndexAMDX\
    MaxNumWorkgroupsAMDX\
    StencilRefUnchangedFrontAMD\
    StencilRefGreaterFrontAMD\
    StencilRefLessFrontAMD\
    StencilRefUnchangedBackAMD\
    StencilRefGreaterBackAMD\
    StencilRefLessBackAMD\
    QuadDerivativesKHR\
    RequireFullQuadsKHR\
    SharesInputWithAMDX\
    ArithmeticPoisonKHR\
    SPV_NV_mesh_shader\
    SPV_EXT_mesh_shader\
    OutputLinesEXT\
    OutputLinesNV\
    OutputPrimitivesEXT\
    OutputPrimitivesNV\
    SPV_NV_compute_shader_derivatives\
    SPV_KHR_compute_shader_derivatives\
    DerivativeGroupQuadsKHR\
    DerivativeGroupQuadsNV\
    DerivativeGroupLinearKHR\
    DerivativeGroupLinearNV\
    OutputTrianglesEXT\
    OutputTrianglesNV\
    SPV_EXT_fragment_shader_interlock\
    PixelInterlockOrderedEXT\
    PixelInterlockUnorderedEXT\
    SampleInterlockOrderedEXT\
    SampleInterlockUnorderedEXT\
    ShadingRateInterlockOrderedEXT\
    ShadingRateInterlockUnorderedEXT\
    Shader64BitIndexingEXT\
    SharedLocalMemorySizeINTEL\
    RoundingModeRTPINTEL\
    RoundingModeRTNINTEL\
    FloatingPointModeALTINTEL\
    FloatingPointModeIEEEINTEL\
    SPV_INTEL_kernel_attributes\
    MaxWorkgroupSizeINTEL\
    MaxWorkDimINTEL\
    NoGlobalOffsetINTEL\
    NumSIMDWorkitemsINTEL\
    SchedulerTargetFmaxMhzINTEL\
    SPV_KHR_maximal_reconvergence\
    MaximallyReconvergesKHR\
    FPFastMathDefault\
    OpacityMicromapIdKHR\
    StreamingInterfaceINTEL\
    RegisterMapInterfaceINTEL\
    NamedBarrierCountINTEL\
    MaximumRegistersINTEL\
    MaximumRegistersIdINTEL\
    NamedMaximumRegistersINTEL\
    ExecutionMode\
    UniformConstant\
    Input\
    Uniform\
    Output\
    Workgroup\
    CrossWorkgroup\
    Private\
    Function\
    Generic\
    PushConstant\
    AtomicCounter\
    Image\
    SPV_KHR_storage_buffer_storage_class\
    SPV_KHR_variable_pointers\
    StorageBuffer\
    TileImageEXT\
    TileAttachmentQCOM\
    NodePayloadAMDX\
    SPV_NV_ray_tracing\
    SPV_KHR_ray_tracing\
    CallableDataKHR\
    CallableDataNV\
    IncomingCallableDataKHR\
    IncomingCallableDataNV\
    RayPayloadKHR\
    RayPayloadNV\
    HitAttributeKHR\
    HitAttributeNV\
    IncomingRayPayloadKHR\
    IncomingRayPayloadNV\
    ShaderRecordBufferKHR\
    ShaderRecordBufferNV\
    PhysicalStorageBuffer\
    PhysicalStorageBufferEXT\
    HitObjectAttributeNV\
    TaskPayloadWorkgroupEXT\
    HitObjectAttributeEXT\
    SPV_INTEL_function_pointers\
    CodeSectionINTEL\
    DeviceOnlyALTERA\
    DeviceOnlyINTEL\
    HostOnlyALTERA\
    HostOnlyINTEL\
    StorageClass\
    1D\
    2D\
    3D\
    Cube\
    Rect\
    Buffer\
    SubpassData\
    TileImageDataEXT\
    Dim\
    ClampToEdge\
    Clamp\
    Repeat\
    RepeatMirrored\
    SamplerAddressingMode\
    Nearest\
    Linear\
    SamplerFilterMode\
    Rgba32f\
    Rgba16f\
    R32f\
    Rgba8\
    Rgba8Snorm\
    Rg32f\
    Rg16f\
    R11fG11fB10f\
    R16f\
    Rgba16\
    Rgb10A2\
    Rg16\
    Rg8\
    R16\
    R8\
    Rgba16Snorm\
    Rg16Snorm\
    Rg8Snorm\
    R16Snorm\
    R8Snorm\
    Rgba32i\
    Rgba16i\
    Rgba8i\
    R32i\
    Rg32i\
    Rg16i\
    Rg8i\
    R16i\
    R8i\
    Rgba32ui\
    Rgba16ui\
    Rgba8ui\
    R32ui\
    Rgb10a2ui\
    Rg32ui\
    Rg16ui\
    Rg8ui\
    R16ui\
    R8ui\
    R64ui\
    R64i\
    ImageFormat\
    R\
    A\
    RG\
    RA\
    RGB\
    RGBA\
    BGRA\
    ARGB\
    Intensity\
    Luminance\
    Rx\
    RGx\
    RGBx\
    Depth\
    DepthStencil\
    sRGB\
    sRGBx\
    sRGBA\
    sBGRA\
    ABGR\
    ImageChannelOrder\
    SnormInt8\
    SnormInt16\
    UnormInt8\
    UnormInt16\
    UnormShort565\
    UnormShort555\
    UnormInt101010\
    SignedInt8\
    SignedInt16\
    SignedInt32\
    UnsignedInt8\
    UnsignedInt16\
    UnsignedInt32\
    HalfFloat\
    Float\
    UnormInt24\
    UnormInt101010_2\
    UnormInt10X6EXT\
    UnsignedIntRaw10EXT\
    UnsignedIntRaw12EXT\
    UnormInt2_101010EXT\
    UnsignedInt10X6EXT\
    UnsignedInt12X4EXT\
    UnsignedInt14X2EXT\
    UnormInt12X4EXT\
    UnormInt14X2EXT\
    ImageChannelDataType\
    RTE\
    RTZ\
    RTP\
    RTN\
    FPRoundingMode\
    Preserve\
    FlushToZero\
    FPDenormMode\
    TRN\
    TRN_ZERO\
    RND\
    RND_ZERO\
    RND_INF\
    RND_MIN_INF\
    RND_CONV\
    RND_CONV_ODD\
    QuantizationModes\
    IEEE\
    ALT\
    FPOperationMode\
    WRAP\
    SAT\
    SAT_ZERO\
    SAT_SYM\
    OverflowModes\
    Export\
    Import\
    SPV_KHR_linkonce_odr\
    LinkOnceODR\
    WeakAMD\
    LinkageType\
    ReadOnly\
    WriteOnly\
    ReadWrite\
    AccessQualifier\
    NoneINTEL\
    ReadINTEL\
    WriteINTEL\
    ReadWriteINTEL\
    HostAccessQualifier\
    Zext\
    Sext\
    ByVal\
    Sret\
    NoAlias\
    NoCapture\
    NoWrite\
    NoReadWrite\
    RuntimeAlignedALTERA\
    RuntimeAlignedINTEL\
    FunctionParameterAttribute\
    RelaxedPrecision\
    SpecId\
    Block\
    BufferBlock\
    RowMajor\
    ColMajor\
    ArrayStride\
    MatrixStride\
    GLSLShared\
    GLSLPacked\
    CPacked\
    BuiltIn\
    NoPerspective\
    Flat\
    Patch\
    Centroid\
    Invariant\
    Restrict\
    Aliased\
    Constant\
    Coherent\
    NonWritable\
    NonReadable\
    UniformId\
    SaturatedConversion\
    Stream\
    Location\
    Component\
    Index\
    Binding\
    DescriptorSet\
    XfbBuffer\
    XfbStride\
    FuncParamAttr\
    LinkageAttributes\
    NoContraction\
    InputAttachmentIndex\
    Alignment\
    MaxByteOffset\
    AlignmentId\
    MaxByteOffsetId\
    SaturatedToLargestFloat8NormalConversionEXT\
    SPV_KHR_no_integer_wrap_decoration\
    NoSignedWrap\
    NoUnsignedWrap\
    SPV_QCOM_image_processing\
    WeightTextureQCOM\
    BlockMatchTextureQCOM\
    SPV_QCOM_image_processing2\
    BlockMatchSamplerQCOM\
    SPV_AMD_shader_explicit_vertex_parameter\
    ExplicitInterpAMD\
    NodeSharesPayloadLimitsWithAMDX\
    NodeMaxPayloadsAMDX\
    TrackFinishWritingAMDX\
    PayloadNodeNameAMDX\
    PayloadNodeBaseIndexAMDX\
    PayloadNodeSparseArrayAMDX\
    PayloadNodeArraySizeAMDX\
    PayloadDispatchIndirectAMDX\
    ArrayStrideIdEXT\
    OffsetIdEXT\
    UTFEncodedKHR\
    SPV_NV_sample_mask_override_coverage\
    OverrideCoverageNV\
    SPV_NV_geometry_shader_passthrough\
    PassthroughNV\
    ViewportRelativeNV\
    SPV_NV_stereo_view_rendering\
    SecondaryViewportRelativeNV\
    PerPrimitiveEXT\
    PerPrimitiveNV\
    PerViewNV\
    PerTaskNV\
    SPV_NV_fragment_shader_barycentric\
    SPV_KHR_fragment_shader_barycentric\
    PerVertexKHR\
    PerVertexNV\
    SPV_EXT_descriptor_indexing\
    NonUniform\
    NonUniformEXT\
    RestrictPointer\
    RestrictPointerEXT\
    AliasedPointer\
    AliasedPointerEXT\
    MemberOffsetNV\
    HitObjectShaderRecordBufferNV\
    HitObjectShaderRecordBufferEXT\
    BankNV\
    BindlessSamplerNV\
    BindlessImageNV\
    BoundSamplerNV\
    BoundImageNV\
    CooperativeMatrixTransposeEXT\
    SIMTCallINTEL\
    ReferencedIndirectlyINTEL\
    ClobberINTEL\
    SideEffectsINTEL\
    VectorComputeVariableINTEL\
    FuncParamIOKindINTEL\
    VectorComputeFunctionINTEL\
    StackCallINTEL\
    GlobalVariableOffsetINTEL\
    SPV_GOOGLE_hlsl_functionality1\
    CounterBuffer\
    HlslCounterBufferGOOGLE\
    UserSemantic\
    HlslSemanticGOOGLE\
    SPV_GOOGLE_user_type\
    UserTypeGOOGLE\
    FunctionRoundingModeINTEL\
    FunctionDenormModeINTEL\
    RegisterALTERA\
    RegisterINTEL\
    MemoryALTERA\
    MemoryINTEL\
    NumbanksALTERA\
    NumbanksINTEL\
    BankwidthALTERA\
    BankwidthINTEL\
    MaxPrivateCopiesALTERA\
    MaxPrivateCopiesINTEL\
    SinglepumpALTERA\
    SinglepumpINTEL\
    DoublepumpALTERA\
    DoublepumpINTEL\
    MaxReplicatesALTERA\
    MaxReplicatesINTEL\
    SimpleDualPortALTERA\
    SimpleDualPortINTEL\
    MergeALTERA\
    MergeINTEL\
    BankBitsALTERA\
    BankBitsINTEL\
    ForcePow2DepthALTERA\
    ForcePow2DepthINTEL\
    StridesizeALTERA\
    StridesizeINTEL\
    WordsizeALTERA\
    WordsizeINTEL\
    TrueDualPortALTERA\
    TrueDualPortINTEL\
    BurstCoalesceALTERA\
    BurstCoalesceINTEL\
    CacheSizeALTERA\
    CacheSizeINTEL\
    DontStaticallyCoalesceALTERA\
    DontStaticallyCoalesceINTEL\
    PrefetchALTERA\
    PrefetchINTEL\
    StallEnableALTERA\
    StallEnableINTEL\
    FuseLoopsInFunctionALTERA\
    FuseLoopsInFunctionINTEL\
    MathOpDSPModeALTERA\
    MathOpDSPModeINTEL\
    AliasScopeINTEL\
    NoAliasINTEL\
    BufferLocationALTERA\
    BufferLocationINTEL\
    IOPipeStorageALTERA\
    IOPipeStorageINTEL\
    FunctionFloatingPointModeINTEL\
    SingleElementVectorINTEL\
    VectorComputeCallableFunctionINTEL\
    MediaBlockIOINTEL\
    StallFreeALTERA\
    StallFreeINTEL\
    FPMaxErrorDecorationINTEL\
    LatencyControlLabelALTERA\
    LatencyControlLabelINTEL\
    LatencyControlConstraintALTERA\
    LatencyControlConstraintINTEL\
    ConduitKernelArgumentALTERA\
    ConduitKernelArgumentINTEL\
    RegisterMapKernelArgumentALTERA\
    RegisterMapKernelArgumentINTEL\
    MMHostInterfaceAddressWidthALTERA\
    MMHostInterfaceAddressWidthINTEL\
    MMHostInterfaceDataWidthALTERA\
    MMHostInterfaceDataWidthINTEL\
    MMHostInterfaceLatencyALTERA\
    MMHostInterfaceLatencyINTEL\
    MMHostInterfaceReadWriteModeALTERA\
    MMHostInterfaceReadWriteModeINTEL\
    MMHostInterfaceMaxBurstALTERA\
    MMHostInterfaceMaxBurstINTEL\
    MMHostInterfaceWaitRequestALTERA\
    MMHostInterfaceWaitRequestINTEL\
    StableKernelArgumentALTERA\
    StableKernelArgumentINTEL\
    HostAccessINTEL\
    InitModeALTERA\
    InitModeINTEL\
    ImplementInRegisterMapALTERA\
    ImplementInRegisterMapINTEL\
    ConditionalINTEL\
    CacheControlLoadINTEL\
    CacheControlStoreINTEL\
    IntrinsicSAMSUNG\
    Decoration\
    Position\
    PointSize\
    ClipDistance\
    CullDistance\
    VertexId\
    InstanceId\
    PrimitiveId\
    InvocationId\
    Layer\
    ViewportIndex\
    TessLevelOuter\
    TessLevelInner\
    TessCoord\
    PatchVertices\
    FragCoord\
    PointCoord\
    FrontFacing\
    SampleId\
    SamplePosition\
    SampleMask\
    FragDepth\
    HelperInvocation\
    NumWorkgroups\
    WorkgroupSize\
    WorkgroupId\
    LocalInvocationId\
    GlobalInvocationId\
    LocalInvocationIndex\
    WorkDim\
    GlobalSize\
    EnqueuedWorkgroupSize\
    GlobalOffset\
    GlobalLinearId\
    SubgroupMaxSize\
    NumSubgroups\
    NumEnqueuedSubgroups\
    SubgroupId\
    SubgroupLocalInvocationId\
    VertexIndex\
    InstanceIndex\
    CoreIDARM\
    CoreCountARM\
    CoreMaxIDARM\
    WarpIDARM\
    WarpMaxIDARM\
    SPV_KHR_shader_ballot\
    SubgroupEqMask\
    SubgroupEqMaskKHR\
    SubgroupGeMask\
    SubgroupGeMaskKHR\
    SubgroupGtMask\
    SubgroupGtMaskKHR\
    SubgroupLeMask\
    SubgroupLeMaskKHR\
    SubgroupLtMask\
    SubgroupLtMaskKHR\
    SPV_KHR_shader_draw_parameters\
    BaseVertex\
    BaseInstance\
    DrawIndex\
    SPV_KHR_fragment_shading_rate\
    PrimitiveShadingRateKHR\
    SPV_KHR_device_group\
    DeviceIndex\
    SPV_KHR_multiview\
    ViewIndex\
    ShadingRateKHR\
    TileOffsetQCOM\
    TileDimensionQCOM\
    TileApronSizeQCOM\
    BaryCoordNoPerspAMD\
    BaryCoordNoPerspCentroidAMD\
    BaryCoordNoPerspSampleAMD\
    BaryCoordSmoothAMD\
    BaryCoordSmoothCentroidAMD\
    BaryCoordSmoothSampleAMD\
    BaryCoordPullModelAMD\
    FragStencilRefEXT\
    RemainingRecursionLevelsAMDX\
    SamplerHeapEXT\
    ResourceHeapEXT\
    SPV_NV_viewport_array2\
    ViewportMaskNV\
    SecondaryPositionNV\
    SecondaryViewportMaskNV\
    SPV_NVX_multiview_per_view_attributes\
    PositionPerViewNV\
    ViewportMaskPerViewNV\
    SPV_EXT_fragment_fully_covered\
    FullyCoveredEXT\
    TaskCountNV\
    PrimitiveCountNV\
    PrimitiveIndicesNV\
    ClipDistancePerViewNV\
    CullDistancePerViewNV\
    LayerPerViewNV\
    MeshViewCountNV\
    MeshViewIndicesNV\
    BaryCoordKHR\
    BaryCoordNV\
    BaryCoordNoPerspKHR\
    BaryCoordNoPerspNV\
    SPV_EXT_fragment_invocation_density\
    SPV_NV_shading_rate\
    FragSizeEXT\
    FragmentSizeNV\
    FragInvocationCountEXT\
    InvocationsPerPixelNV\
    PrimitivePointIndicesEXT\
    PrimitiveLineIndicesEXT\
    PrimitiveTriangleIndicesEXT\
    CullPrimitiveEXT\
    LaunchIdKHR\
    LaunchIdNV\
    LaunchSizeKHR\
    LaunchSizeNV\
    WorldRayOriginKHR\
    WorldRayOriginNV\
    WorldRayDirectionKHR\
    WorldRayDirectionNV\
    ObjectRayOriginKHR\
    ObjectRayOriginNV\
    ObjectRayDirectionKHR\
    ObjectRayDirectionNV\
    RayTminKHR\
    RayTminNV\
    RayTmaxKHR\
    RayTmaxNV\
    InstanceCustomIndexKHR\
    InstanceCustomIndexNV\
    ObjectToWorldKHR\
    ObjectToWorldNV\
    WorldToObjectKHR\
    WorldToObjectNV\
    HitTNV\
    HitKindKHR\
    HitKindNV\
    SPV_NV_ray_tracing_motion_blur\
    CurrentRayTimeNV\
    HitTriangleVertexPositionsKHR\
    HitMicroTriangleVertexPositionsNV\
    HitMicroTriangleVertexBarycentricsNV\
    IncomingRayFlagsKHR\
    IncomingRayFlagsNV\
    RayGeometryIndexKHR\
    SPV_NV_linear_swept_spheres\
    HitIsSphereNV\
    HitIsLSSNV\
    HitSpherePositionNV\
    SPV_NV_shader_sm_builtins\
    WarpsPerSMNV\
    SMCountNV\
    WarpIDNV\
    SMIDNV\
    HitLSSPositionsNV\
    HitKindFrontFacingMicroTriangleNV\
    HitKindBackFacingMicroTriangleNV\
    HitSphereRadiusNV\
    HitLSSRadiiNV\
    SPV_NV_cluster_acceleration_structure\
    ClusterIDNV\
    SPV_KHR_ray_cull_mask\
    CullMaskKHR\
    CrossDevice\
    Device\
    Subgroup\
    Invocation\
    QueueFamily\
    QueueFamilyKHR\
    ShaderCallKHR\
    Scope\
    Reduce\
    InclusiveScan\
    ExclusiveScan\
    ClusteredReduce\
    PartitionedReduceEXT\
    PartitionedReduceNV\
    PartitionedInclusiveScanEXT\
    PartitionedInclusiveScanNV\
    PartitionedExclusiveScanEXT\
    PartitionedExclusiveScanNV\
    GroupOperation\
    NoWait\
    WaitKernel\
    WaitWorkGroup\
    KernelEnqueueFlags\
    Matrix\
    Shader\
    Tessellation\
    Addresses\
    Linkage\
    Vector16\
    Float16Buffer\
    Float16\
    Float64\
    Int64\
    Int64Atomics\
    ImageBasic\
    ImageReadWrite\
    ImageMipmap\
    Pipes\
    SPV_AMD_shader_ballot\
    Groups\
    DeviceEnqueue\
    LiteralSampler\
    AtomicStorage\
    Int16\
    TessellationPointSize\
    GeometryPointSize\
    ImageGatherExtended\
    StorageImageMultisample\
    UniformBufferArrayDynamicIndexing\
    SampledImageArrayDynamicIndexing\
    StorageBufferArrayDynamicIndexing\
    StorageImageArrayDynamicIndexing\
    ImageCubeArray\
    SampleRateShading\
    ImageRect\
    SampledRect\
    GenericPointer\
    Int8\
    InputAttachment\
    SparseResidency\
    Sampled1D\
    Image1D\
    SampledCubeArray\
    SampledBuffer\
    ImageBuffer\
    ImageMSArray\
    StorageImageExtendedFormats\
    ImageQuery\
    DerivativeControl\
    InterpolationFunction\
    TransformFeedback\
    GeometryStreams\
    StorageImageReadWithoutFormat\
    StorageImageWriteWithoutFormat\
    MultiViewport\
    SubgroupDispatch\
    NamedBarrier\
    PipeStorage\
    GroupNonUniform\
    GroupNonUniformVote\
    GroupNonUniformArithmetic\
    GroupNonUniformBallot\
    GroupNonUniformShuffle\
    GroupNonUniformShuffleRelative\
    GroupNonUniformClustered\
    GroupNonUniformQuad\
    ShaderLayer\
    ShaderViewportIndex\
    UniformDecoration\
    SPV_ARM_core_builtins\
    CoreBuiltinsARM\
    SPV_EXT_shader_tile_image\
    TileImageColorReadAccessEXT\
    TileImageDepthReadAccessEXT\
    TileImageStencilReadAccessEXT\
    SPV_ARM_tensors\
    TensorsARM\
    StorageTensorArrayDynamicIndexingARM\
    StorageTensorArrayNonUniformIndexingARM\
    SPV_ARM_graph\
    GraphARM\
    SPV_ARM_cooperative_matrix_layouts\
    CooperativeMatrixLayoutsARM\
    SPV_EXT_float8\
    Float8EXT\
    Float8CooperativeMatrixEXT\
    SPV_EXT_ocp_microscaling_types\
    Float6EXT\
    Float4EXT\
    Float8UnsignedE8M0EXT\
    MXInt8EXT\
    BitcastExtractEXT\
    FragmentShadingRateKHR\
    SubgroupBallotKHR\
    DrawParameters\
    SPV_KHR_workgroup_memory_explicit_layout\
    WorkgroupMemoryExplicitLayoutKHR\
    WorkgroupMemoryExplicitLayout8BitAccessKHR\
    WorkgroupMemoryExplicitLayout16BitAccessKHR\
    SPV_KHR_subgroup_vote\
    SubgroupVoteKHR\
    SPV_KHR_16bit_storage\
    StorageBuffer16BitAccess\
    StorageUniformBufferBlock16\
    UniformAndStorageBuffer16BitAccess\
    StorageUniform16\
    StoragePushConstant16\
    StorageInputOutput16\
    DeviceGroup\
    MultiView\
    VariablePointersStorageBuffer\
    VariablePointers\
    SPV_KHR_shader_atomic_counter_ops\
    AtomicStorageOps\
    SampleMaskPostDepthCoverage\
    SPV_KHR_8bit_storage\
    StorageBuffer8BitAccess\
    UniformAndStorageBuffer8BitAccess\
    StoragePushConstant8\
    SPV_KHR_ray_query\
    RayQueryProvisionalKHR\
    RayQueryKHR\
    SPV_KHR_untyped_pointers\
    UntypedPointersKHR\
    RayTraversalPrimitiveCullingKHR\
    RayTracingKHR\
    TextureSampleWeightedQCOM\
    TextureBoxFilterQCOM\
    TextureBlockMatchQCOM\
    SPV_QCOM_tile_shading\
    TileShadingQCOM\
    SPV_QCOM_cooperative_matrix_conversion\
    CooperativeMatrixConversionQCOM\
    TextureBlockMatch2QCOM\
    SPV_QCOM_bfloat16_muladd\
    BFloat16MulAddQCOM\
    SPV_QCOM_subgroup_size\
    SubgroupSizeQCOM\
    SPV_QCOM_multiple_wait_queues\
    SPV_QCOM_image_processing3\
    ImageGatherLinearQCOM\
    ImageGatherExtendedModesQCOM\
    SPV_AMD_gpu_shader_half_float_fetch\
    Float16ImageAMD\
    SPV_AMD_texture_gather_bias_lod\
    ImageGatherBiasLodAMD\
    SPV_AMD_shader_fragment_mask\
    FragmentMaskAMD\
    StencilExportEXT\
    SPV_AMD_shader_image_load_store_lod\
    ImageReadWriteLodAMD\
    SPV_EXT_shader_image_int64\
    Int64ImageEXT\
    SPV_KHR_shader_clock\
    ShaderClockKHR\
    SPV_AMDX_shader_enqueue\
    ShaderEnqueueAMDX\
    SPV_KHR_quad_control\
    QuadControlKHR\
    SPV_INTEL_int4\
    Int4TypeINTEL\
    Int4CooperativeMatrixINTEL\
    SPV_KHR_bfloat16\
    BFloat16TypeKHR\
    BFloat16DotProductKHR\
    BFloat16CooperativeMatrixKHR\
    SPV_KHR_abort\
    AbortKHR\
    SPV_EXT_descriptor_heap\
    DescriptorHeapEXT\
    SPV_KHR_constant_data\
    ConstantDataKHR\
    SPV_KHR_poison_freeze\
    PoisonFreezeKHR\
    SPV_AMD_weak_linkage\
    WeakLinkageAMD\
    SampleMaskOverrideCoverageNV\
    GeometryShaderPassthroughNV\
    SPV_EXT_shader_viewport_index_layer\
    ShaderViewportIndexLayerEXT\
    ShaderViewportIndexLayerNV\
    ShaderViewportMaskNV\
    ShaderStereoViewNV\
    PerViewAttributesNV\
    FragmentFullyCoveredEXT\
    MeshShadingNV\
    SPV_NV_shader_image_footprint\
    ImageFootprintNV\
    MeshShadingEXT\
    FragmentBarycentricKHR\
    FragmentBarycentricNV\
    ComputeDerivativeGroupQuadsKHR\
    ComputeDerivativeGroupQuadsNV\
    FragmentDensityEXT\
    ShadingRateNV\
    SPV_NV_shader_subgroup_partitioned\
    SPV_EXT_shader_subgroup_partitioned\
    GroupNonUniformPartitionedEXT\
    GroupNonUniformPartitionedNV\
    ShaderNonUniform\
    ShaderNonUniformEXT\
    RuntimeDescriptorArray\
    RuntimeDescriptorArrayEXT\
    InputAttachmentArrayDynamicIndexing\
    InputAttachmentArrayDynamicIndexingEXT\
    UniformTexelBufferArrayDynamicIndexing\
    UniformTexelBufferArrayDynamicIndexingEXT\
    StorageTexelBufferArrayDynamicIndexing\
    StorageTexelBufferArrayDynamicIndexingEXT\
    UniformBufferArrayNonUniformIndexing\
    UniformBufferArrayNonUniformIndexingEXT\
    SampledImageArrayNonUniformIndexing\
    SampledImageArrayNonUniformIndexingEXT\
    StorageBufferArrayNonUniformIndexing\
    StorageBufferArrayNonUniformIndexingEXT\
    StorageImageArrayNonUniformIndexing\
    StorageImageArrayNonUniformIndexingEXT\
    InputAttachmentArrayNonUniformIndexing\
    InputAttachmentArrayNonUniformIndexingEXT\
    UniformTexelBufferArrayNonUniformIndexing\
    UniformTexelBufferArrayNonUniformIndexingEXT\
    StorageTexelBufferArrayNonUniformIndexing\
    StorageTexelBufferArrayNonUniformIndexingEXT\
    SPV_KHR_ray_tracing_position_fetch\
    RayTracingPositionFetchKHR\
    RayTracingNV\
    RayTracingMotionBlurNV\
    VulkanMemoryModel\
    VulkanMemoryModelKHR\
    VulkanMemoryModelDeviceScope\
    VulkanMemoryModelDeviceScopeKHR\
    PhysicalStorageBufferAddresses\
    PhysicalStorageBufferAddressesEXT\
    ComputeDerivativeGroupLinearKHR\
    ComputeDerivativeGroupLinearNV\
    RayTracingProvisionalKHR\
    SPV_NV_cooperative_matrix\
    CooperativeMatrixNV\
    FragmentShaderSampleInterlockEXT\
    FragmentShaderShadingRateInterlockEXT\
    ShaderSMBuiltinsNV\
    FragmentShaderPixelInterlockEXT\
    SPV_EXT_demote_to_helper_invocation\
    DemoteToHelperInvocation\
    DemoteToHelperInvocationEXT\
    SPV_NV_displacement_micromap\
    DisplacementMicromapNV\
    SPV_KHR_opacity_micromap\
    SPV_EXT_opacity_micromap\
    RayTracingOpacityMicromapKHR\
    RayTracingOpacityMicromapEXT\
    SPV_NV_shader_invocation_reorder\
    ShaderInvocationReorderNV\
    SPV_EXT_shader_invocation_reorder\
    ShaderInvocationReorderEXT\
    SPV_NV_bindless_texture\
    BindlessTextureNV\
    RayQueryPositionFetchKHR\
    SPV_NV_cooperative_vector\
    CooperativeVectorNV\
    SPV_NV_shader_atomic_fp16_vector\
    AtomicFloat16VectorNV\
    RayTracingDisplacementMicromapNV\
    SPV_NV_raw_access_chains\
    RawAccessChainsNV\
    RayTracingSpheresGeometryNV\
    RayTracingLinearSweptSpheresGeometryNV\
    SPV_NV_push_constant_bank\
    PushConstantBanksNV\
    SPV_EXT_long_vector\
    LongVectorEXT\
    SPV_EXT_shader_64bit_indexing\
    SPV_EXT_cooperative_matrix_maintenance1\
    CooperativeMatrixConversionsEXT\
    SPV_NV_cooperative_matrix2\
    CooperativeMatrixReductionsEXT\
    CooperativeMatrixReductionsNV\
    CooperativeMatrixConversionsNV\
    CooperativeMatrixPerElementOperationsEXT\
    CooperativeMatrixPerElementOperationsNV\
    CooperativeMatrixTensorAddressingNV\
    CooperativeMatrixBlockLoadsNV\
    CooperativeVectorTrainingNV\
    RayTracingClusterAccelerationStructureNV\
    CooperativeMatrixGetCoordinateEXT\
    SPV_NV_tensor_addressing\
    TensorAddressingNV\
    SPV_NV_cooperative_matrix_decode_vector\
    CooperativeMatrixDecodeVectorNV\
    SPV_INTEL_subgroups\
    SubgroupShuffleINTEL\
    SubgroupBufferBlockIOINTEL\
    SubgroupImageBlockIOINTEL\
    SPV_INTEL_media_block_io\
    SubgroupImageMediaBlockIOINTEL\
    SPV_INTEL_float_controls2\
    RoundToInfinityINTEL\
    FloatingPointModeINTEL\
    SPV_INTEL_shader_integer_functions2\
    IntegerFunctions2INTEL\
    FunctionPointersINTEL\
    IndirectReferencesINTEL\
    SPV_INTEL_inline_assembly\
    AsmINTEL\
    SPV_EXT_shader_atomic_float_min_max\
    AtomicFloat32MinMaxEXT\
    AtomicFloat64MinMaxEXT\
    AtomicFloat16MinMaxEXT\
    SPV_INTEL_vector_compute\
    VectorComputeINTEL\
    VectorAnyINTEL\
    SPV_KHR_expect_assume\
    ExpectAssumeKHR\
    SPV_INTEL_device_side_avc_motion_estimation\
    SubgroupAvcMotionEstimationINTEL\
    SubgroupAvcMotionEstimationIntraINTEL\
    SubgroupAvcMotionEstimationChromaINTEL\
    SPV_INTEL_variable_length_array\
    VariableLengthArrayINTEL\
    FunctionFloatControlINTEL\
    SPV_ALTERA_fpga_memory_attributes\
    SPV_INTEL_fpga_memory_attributes\
    FPGAMemoryAttributesALTERA\
    FPGAMemoryAttributesINTEL\
    SPV_INTEL_fp_fast_math_mode\
    FPFastMathModeINTEL\
    SPV_ALTERA_arbitrary_precision_integers\
    SPV_INTEL_arbitrary_precision_integers\
    ArbitraryPrecisionIntegersALTERA\
    ArbitraryPrecisionIntegersINTEL\
    SPV_ALTERA_arbitrary_precision_floating_point\
    SPV_INTEL_arbitrary_precision_floating_point\
    ArbitraryPrecisionFloatingPointALTERA\
    ArbitraryPrecisionFloatingPointINTEL\
    SPV_INTEL_unstructured_loop_controls\
    UnstructuredLoopControlsINTEL\
    SPV_ALTERA_fpga_loop_controls\
    SPV_INTEL_fpga_loop_controls\
    FPGALoopControlsALTERA\
    FPGALoopControlsINTEL\
    KernelAttributesINTEL\
    FPGAKernelAttributesINTEL\
    SPV_ALTERA_fpga_memory_accesses\
    SPV_INTEL_fpga_memory_accesses\
    FPGAMemoryAccessesALTERA\
    FPGAMemoryAccessesINTEL\
    SPV_ALTERA_fpga_cluster_attributes\
    SPV_INTEL_fpga_cluster_attributes\
    FPGAClusterAttributesALTERA\
    FPGAClusterAttributesINTEL\
    SPV_ALTERA_loop_fuse\
    SPV_INTEL_loop_fuse\
    LoopFuseALTERA\
    LoopFuseINTEL\
    SPV_ALTERA_fpga_dsp_control\
    SPV_INTEL_fpga_dsp_control\
    FPGADSPControlALTERA\
    FPGADSPControlINTEL\
    MemoryAccessAliasingINTEL\
    SPV_ALTERA_fpga_invocation_pipelining_attributes\
    SPV_INTEL_fpga_invocation_pipelining_attributes\
    FPGAInvocationPipeliningAttributesALTERA\
    FPGAInvocationPipeliningAttributesINTEL\
    SPV_ALTERA_fpga_buffer_location\
    SPV_INTEL_fpga_buffer_location\
    FPGABufferLocationALTERA\
    FPGABufferLocationINTEL\
    SPV_ALTERA_arbitrary_precision_fixed_point\
    SPV_INTEL_arbitrary_precision_fixed_point\
    ArbitraryPrecisionFixedPointALTERA\
    ArbitraryPrecisionFixedPointINTEL\
    SPV_ALTERA_usm_storage_classes\
    SPV_INTEL_usm_storage_classes\
    USMStorageClassesALTERA\
    USMStorageClassesINTEL\
    SPV_ALTERA_runtime_aligned\
    SPV_INTEL_runtime_aligned\
    RuntimeAlignedAttributeALTERA\
    RuntimeAlignedAttributeINTEL\
    SPV_ALTERA_io_pipes\
    SPV_INTEL_io_pipes\
    IOPipesALTERA\
    IOPipesINTEL\
    SPV_ALTERA_blocking_pipes\
    SPV_INTEL_blocking_pipes\
    BlockingPipesALTERA\
    BlockingPipesINTEL\
    SPV_ALTERA_fpga_reg\
    SPV_INTEL_fpga_reg\
    FPGARegALTERA\
    FPGARegINTEL\
    SPV_KHR_integer_dot_product\
    DotProductInputAll\
    DotProductInputAllKHR\
    DotProductInput4x8Bit\
    DotProductInput4x8BitKHR\
    DotProductInput4x8BitPacked\
    DotProductInput4x8BitPackedKHR\
    DotProduct\
    DotProductKHR\
    RayCullMaskKHR\
    SPV_KHR_cooperative_matrix\
    CooperativeMatrixKHR\
    SPV_EXT_replicated_composites\
    ReplicatedCompositesEXT\
    SPV_KHR_bit_instructions\
    BitInstructions\
    SPV_KHR_subgroup_rotate\
    GroupNonUniformRotateKHR\
    SPV_KHR_float_controls2\
    FloatControls2\
    SPV_KHR_fma\
    FMAKHR\
    RayTracingOpacityMicromapExecutionModeKHR\
    SPV_EXT_shader_atomic_float_add\
    AtomicFloat32AddEXT\
    AtomicFloat64AddEXT\
    SPV_INTEL_long_composites\
    LongCompositesINTEL\
    SPV_EXT_optnone\
    SPV_INTEL_optnone\
    SPV_EXT_shader_atomic_float16_add\
    AtomicFloat16AddEXT\
    SPV_INTEL_debug_module\
    DebugInfoModuleINTEL\
    SPV_INTEL_bfloat16_conversion\
    BFloat16ConversionINTEL\
    SPV_EXT_split_barrier\
    SPV_INTEL_split_barrier\
    SplitBarrierEXT\
    SplitBarrierINTEL\
    SPV_EXT_arithmetic_fence\
    ArithmeticFenceEXT\
    FPGAClusterAttributesV2ALTERA\
    FPGAClusterAttributesV2INTEL\
    FPGAKernelAttributesv2INTEL\
    SPV_ALTERA_task_sequence\
    SPV_INTEL_task_sequence\
    TaskSequenceALTERA\
    TaskSequenceINTEL\
    SPV_INTEL_fp_max_error\
    FPMaxErrorINTEL\
    SPV_ALTERA_fpga_latency_control\
    SPV_INTEL_fpga_latency_control\
    FPGALatencyControlALTERA\
    FPGALatencyControlINTEL\
    SPV_ALTERA_fpga_argument_interfaces\
    SPV_INTEL_fpga_argument_interfaces\
    FPGAArgumentInterfacesALTERA\
    FPGAArgumentInterfacesINTEL\
    SPV_INTEL_global_variable_host_access\
    GlobalVariableHostAccessINTEL\
    SPV_ALTERA_global_variable_fpga_decorations\
    SPV_INTEL_global_variable_fpga_decorations\
    GlobalVariableFPGADecorationsALTERA\
    GlobalVariableFPGADecorationsINTEL\
    SPV_INTEL_subgroup_buffer_prefetch\
    SubgroupBufferPrefetchINTEL\
    SPV_INTEL_2d_block_io\
    Subgroup2DBlockIOINTEL\
    Subgroup2DBlockTransformINTEL\
    Subgroup2DBlockTransposeINTEL\
    SPV_INTEL_subgroup_matrix_multiply_accumulate\
    SubgroupMatrixMultiplyAccumulateINTEL\
    SPV_INTEL_ternary_bitwise_function\
    TernaryBitwiseFunctionINTEL\
    UntypedVariableLengthArrayINTEL\
    SPV_INTEL_function_variants\
    SpecConditionalINTEL\
    FunctionVariantsINTEL\
    SPV_INTEL_predicated_io\
    PredicatedIOINTEL\
    SPV_INTEL_rounded_divide_sqrt\
    RoundedDivideSqrtINTEL\
    SPV_KHR_uniform_group_instructions\
    GroupUniformArithmeticKHR\
    SPV_INTEL_tensor_float32_conversion\
    TensorFloat32RoundingINTEL\
    SPV_INTEL_masked_gather_scatter\
    MaskedGatherScatterINTEL\
    SPV_INTEL_cache_controls\
    CacheControlsINTEL\
    SPV_INTEL_maximum_registers\
    RegisterLimitsINTEL\
    SPV_INTEL_bindless_images\
    BindlessImagesINTEL\
    SPV_VALVE_mixed_float_dot_product\
    DotProductFloat16AccFloat32VALVE\
    DotProductFloat16AccFloat16VALVE\
    DotProductBFloat16AccVALVE\
    DotProductFloat8AccFloat32VALVE\
    SPV_SAMSUNG_intrinsic\
    Capability\
    RayQueryCandidateIntersectionKHR\
    RayQueryCommittedIntersectionKHR\
    RayQueryIntersection\
    RayQueryCommittedIntersectionNoneKHR\
    RayQueryCommittedIntersectionTriangleKHR\
    RayQueryCommittedIntersectionGeneratedKHR\
    RayQueryCommittedIntersectionType\
    RayQueryCandidateIntersectionTriangleKHR\
    RayQueryCandidateIntersectionAABBKHR\
    RayQueryCandidateIntersectionType\
    PackedVectorFormat4x8Bit\
    PackedVectorFormat4x8BitKHR\
    PackedVectorFormat\
    MatrixASignedComponentsKHR\
    MatrixBSignedComponentsKHR\
    MatrixCSignedComponentsKHR\
    MatrixResultSignedComponentsKHR\
    SaturatingAccumulationKHR\
    CooperativeMatrixOperands\
    RowMajorKHR\
    ColumnMajorKHR\
    RowBlockedInterleavedARM\
    ColumnBlockedInterleavedARM\
    CooperativeMatrixLayout\
    MatrixAKHR\
    MatrixBKHR\
    MatrixAccumulatorKHR\
    CooperativeMatrixUse\
    Row\
    Column\
    2x2\
    CooperativeMatrixReduce\
    Undefined\
    TensorClampMode\
    TensorView\
    DecodeFunc\
    DecodeVectorFunc\
    TensorAddressingOperands\
    InitOnDeviceReprogramALTERA\
    InitOnDeviceReprogramINTEL\
    InitOnDeviceResetALTERA\
    InitOnDeviceResetINTEL\
    InitializationModeQualifier\
    UncachedINTEL\
    CachedINTEL\
    StreamingINTEL\
    InvalidateAfterReadINTEL\
    ConstCachedINTEL\
    LoadCacheControl\
    WriteThroughINTEL\
    WriteBackINTEL\
    StoreCacheControl\
    AutoINTEL\
    NamedMaximumNumberOfRegisters\
    MatrixASignedComponentsINTEL\
    MatrixBSignedComponentsINTEL\
    MatrixCBFloat16INTEL\
    MatrixResultBFloat16INTEL\
    MatrixAPackedInt8INTEL\
    MatrixBPackedInt8INTEL\
    MatrixAPackedInt4INTEL\
    MatrixBPackedInt4INTEL\
    MatrixATF32INTEL\
    MatrixBTF32INTEL\
    MatrixAPackedFloat16INTEL\
    MatrixBPackedFloat16INTEL\
    MatrixAPackedBFloat16INTEL\
    MatrixBPackedBFloat16INTEL\
    MatrixMultiplyAccumulateOperands\
    BFloat16KHR\
    Float8E4M3EXT\
    Float8E5M2EXT\
    Float6E2M3EXT\
    Float6E3M2EXT\
    Float4E2M1EXT\
    FPEncoding\
    RowMajorNV\
    ColumnMajorNV\
    InferencingOptimalNV\
    TrainingOptimalNV\
    CooperativeVectorMatrixLayout\
    Float16NV\
    Float32NV\
    Float64NV\
    SignedInt8NV\
    SignedInt16NV\
    SignedInt32NV\
    SignedInt64NV\
    UnsignedInt8NV\
    UnsignedInt16NV\
    UnsignedInt32NV\
    UnsignedInt64NV\
    SignedInt8PackedNV\
    UnsignedInt8PackedNV\
    FloatE4M3NV\
    FloatE5M2NV\
    ComponentType\
    Gather4x1QCOM\
    GatherDQCOM\
    GatherH2QCOM\
    GatherV2QCOM\
    GatherModes\
    NoneARM\
    NontemporalARM\
    OutOfBoundsValueARM\
    MakeElementAvailableARM\
    MakeElementVisibleARM\
    NonPrivateElementARM\
    TensorOperands\
    OpNop\
    nop\
    OpUndef\
    spirv_undef\
    OpSourceContinued\
    spirv_source_continued\
    OpSource\
    spirv_source\
    OpSourceExtension\
    spirv_source_extension\
    OpName\
    spirv_name\
    OpMemberName\
    spirv_member_name\
    OpString\
    spirv_string\
    OpLine\
    spirv_line\
    OpExtension\
    spirv_extension\
    OpExtInstImport\
    spirv_ext_inst_import\
    OpExtInst\
    spirv_ext_inst\
    OpMemoryModel\
    spirv_memory_model\
    OpEntryPoint\
    spirv_entry_point\
    OpExecutionMode\
    spirv_execution_mode\
    OpCapability\
    spirv_capability\
    OpTypeVoid\
    spirv_type_void\
    OpTypeBool\
    spirv_type_bool\
    OpTypeInt\
    spirv_type_int\
    OpTypeFloat\
    spirv_type_float\
    OpTypeVector\
    spirv_type_vector\
    OpTypeMatrix\
    spirv_type_matrix\
    OpTypeImage\
    spirv_type_image\
    OpTypeSampler\
    spirv_type_sampler\
    OpTypeSampledImage\
    spirv_type_sampled_image\
    OpTypeArray\
    spirv_type_array\
    OpTypeRuntimeArray\
    spirv_type_runtime_array\
    OpTypeStruct\
    spirv_type_struct\
    OpTypeOpaque\
    type_opaque\
    OpTypePointer\
    spirv_type_pointer\
    OpTypeFunction\
    spirv_type_function\
    OpTypeEvent\
    type_event\
    OpTypeDeviceEvent\
    type_device_event\
    OpTypeReserveId\
    type_reserve_id\
    OpTypeQueue\
    type_queue\
    OpTypePipe\
    type_pipe\
    OpTypeForwardPointer\
    spirv_type_forward_pointer\
    OpConstantTrue\
    spirv_constant_true\
    OpConstantFalse\
    spirv_constant_false\
    OpConstant\
    spirv_constant\
    OpConstantComposite\
    spirv_constant_composite\
    OpConstantSampler\
    constant_sampler\
    OpConstantNull\
    spirv_constant_null\
    OpSpecConstantTrue\
    spirv_spec_constant_true\
    OpSpecConstantFalse\
    spirv_spec_constant_false\
    OpSpecConstant\
    spirv_spec_constant\
    OpSpecConstantComposite\
    spirv_spec_constant_composite\
    OpSpecConstantOp\
    spirv_spec_constant_op\
    OpFunction\
    spirv_function\
    OpFunctionParameter\
    spirv_function_parameter\
    OpFunctionEnd\
    spirv_function_end\
    OpFunctionCall\
    spirv_function_call\
    OpVariable\
    spirv_variable\
    OpImageTexelPointer\
    image_texel_pointer\
    OpLoad\
    spirv_load\
    OpStore\
    spirv_store\
    OpCopyMemory\
    spirv_copy_memory\
    OpCopyMemorySized\
    copy_memory_sized\
    OpAccessChain\
    spirv_access_chain\
    OpInBoundsAccessChain\
    spirv_in_bounds_access_chain\
    OpPtrAccessChain\
    spirv_ptr_access_chain\
    OpArrayLength\
    array_length\
    OpGenericPtrMemSemantics\
    generic_ptr_mem_semantics\
    OpInBoundsPtrAccessChain\
    spirv_in_bounds_ptr_access_chain\
    OpDecorate\
    spirv_decorate\
    OpMemberDecorate\
    spirv_member_decorate\
    OpDecorationGroup\
    spirv_decoration_group\
    OpGroupDecorate\
    spirv_group_decorate\
    OpGroupMemberDecorate\
    spirv_group_member_decorate\
    OpVectorExtractDynamic\
    spirv_vector_extract_dynamic\
    OpVectorInsertDynamic\
    spirv_vector_insert_dynamic\
    OpVectorShuffle\
    spirv_vector_shuffle\
    OpCompositeConstruct\
    spirv_composite_construct\
    OpCompositeExtract\
    spirv_composite_extract\
    OpCompositeInsert\
    spirv_composite_insert\
    OpCopyObject\
    spirv_copy_object\
    OpTranspose\
    spirv_transpose\
    OpSampledImage\
    sampled_image\
    OpImageSampleImplicitLod\
    spirv_image_sample_implicit_lod\
    OpImageSampleExplicitLod\
    spirv_image_sample_explicit_lod\
    OpImageSampleDrefImplicitLod\
    spirv_image_sample_dref_implicit_lod\
    OpImageSampleDrefExplicitLod\
    spirv_image_sample_dref_explicit_lod\
    OpImageSampleProjImplicitLod\
    spirv_image_sample_proj_implicit_lod\
    OpImageSampleProjExplicitLod\
    spirv_image_sample_proj_explicit_lod\
    OpImageSampleProjDrefImplicitLod\
    spirv_image_sample_proj_dref_implicit_lod\
    OpImageSampleProjDrefExplicitLod\
    spirv_image_sample_proj_dref_explicit_lod\
    OpImageFetch\
    spirv_image_fetch\
    OpImageGather\
    spirv_image_gather\
    OpImageDrefGather\
    spirv_image_dref_gather\
    OpImageRead\
    spirv_image_read\
    OpImageWrite\
    spirv_image_write\
    OpImage\
    image\
    OpImageQueryFormat\
    spirv_image_query_format\
    OpImageQueryOrder\
    spirv_image_query_order\
    OpImageQuerySizeLod\
    spirv_image_query_size_lod\
    OpImageQuerySize\
    spirv_image_query_size\
    OpImageQueryLod\
    spirv_image_query_lod\
    OpImageQueryLevels\
    spirv_image_query_levels\
    OpImageQuerySamples\
    spirv_image_query_samples\
    OpConvertFToU\
    spirv_convert_f_to_u\
    OpConvertFToS\
    spirv_convert_f_to_s\
    OpConvertSToF\
    spirv_convert_s_to_f\
    OpConvertUToF\
    spirv_convert_u_to_f\
    OpUConvert\
    spirv_u_convert\
    OpSConvert\
    spirv_s_convert\
    OpFConvert\
    spirv_f_convert\
    OpQuantizeToF16\
    spirv_quantize_to_f16\
    OpConvertPtrToU\
    convert_ptr_to_u\
    OpSatConvertSToU\
    sat_convert_s_to_u\
    OpSatConvertUToS\
    sat_convert_u_to_s\
    OpConvertUToPtr\
    convert_u_to_ptr\
    OpPtrCastToGeneric\
    ptr_cast_to_generic\
    OpGenericCastToPtr\
    generic_cast_to_ptr\
    OpGenericCastToPtrExplicit\
    generic_cast_to_ptr_explicit\
    OpBitcast\
    spirv_bitcast\
    OpSNegate\
    spirv_s_negate\
    OpFNegate\
    spirv_f_negate\
    OpIAdd\
    spirv_i_add\
    OpFAdd\
    spirv_f_add\
    OpISub\
    spirv_i_sub\
    OpFSub\
    spirv_f_sub\
    OpIMul\
    spirv_i_mul\
    OpFMul\
    spirv_f_mul\
    OpUDiv\
    spirv_u_div\
    OpSDiv\
    spirv_s_div\
    OpFDiv\
    spirv_f_div\
    OpUMod\
    spirv_u_mod\
    OpSRem\
    spirv_s_rem\
    OpSMod\
    spirv_s_mod\
    OpFRem\
    spirv_f_rem\
    OpFMod\
    spirv_f_mod\
    OpVectorTimesScalar\
    spirv_vector_times_scalar\
    OpMatrixTimesScalar\
    spirv_matrix_times_scalar\
    OpVectorTimesMatrix\
    spirv_vector_times_matrix\
    OpMatrixTimesVector\
    spirv_matrix_times_vector\
    OpMatrixTimesMatrix\
    spirv_matrix_times_matrix\
    OpOuterProduct\
    spirv_outer_product\
    OpDot\
    spirv_dot\
    OpIAddCarry\
    spirv_i_add_carry\
    OpISubBorrow\
    spirv_i_sub_borrow\
    OpUMulExtended\
    spirv_u_mul_extended\
    OpSMulExtended\
    spirv_s_mul_extended\
    OpAny\
    spirv_any\
    OpAll\
    spirv_all\
    OpIsNan\
    spirv_is_nan\
    OpIsInf\
    spirv_is_inf\
    OpIsFinite\
    spirv_is_finite\
    OpIsNormal\
    spirv_is_normal\
    OpSignBitSet\
    spirv_sign_bit_set\
    OpLessOrGreater\
    less_or_greater\
    OpOrdered\
    spirv_ordered\
    OpUnordered\
    spirv_unordered\
    OpLogicalEqual\
    spirv_logical_equal\
    OpLogicalNotEqual\
    spirv_logical_not_equal\
    OpLogicalOr\
    spirv_logical_or\
    OpLogicalAnd\
    spirv_logical_and\
    OpLogicalNot\
    spirv_logical_not\
    OpSelect\
    spirv_select\
    OpIEqual\
    spirv_i_equal\
    OpINotEqual\
    spirv_i_not_equal\
    OpUGreaterThan\
    spirv_u_greater_than\
    OpSGreaterThan\
    spirv_s_greater_than\
    OpUGreaterThanEqual\
    spirv_u_greater_than_equal\
    OpSGreaterThanEqual\
    spirv_s_greater_than_equal\
    OpULessThan\
    spirv_u_less_than\
    OpSLessThan\
    spirv_s_less_than\
    OpULessThanEqual\
    spirv_u_less_than_equal\
    OpSLessThanEqual\
    spirv_s_less_than_equal\
    OpFOrdEqual\
    spirv_f_ord_equal\
    OpFUnordEqual\
    spirv_f_unord_equal\
    OpFOrdNotEqual\
    spirv_f_ord_not_equal\
    OpFUnordNotEqual\
    spirv_f_unord_not_equal\
    OpFOrdLessThan\
    spirv_f_ord_less_than\
    OpFUnordLessThan\
    spirv_f_unord_less_than\
    OpFOrdGreaterThan\
    spirv_f_ord_greater_than\
    OpFUnordGreaterThan\
    spirv_f_unord_greater_than\
    OpFOrdLessThanEqual\
    spirv_f_ord_less_than_equal\
    OpFUnordLessThanEqual\
    spirv_f_unord_less_than_equal\
    OpFOrdGreaterThanEqual\
    spirv_f_ord_greater_than_equal\
    OpFUnordGreaterThanEqual\
    spirv_f_unord_greater_than_equal\
    OpShiftRightLogical\
    spirv_shift_right_logical\
    OpShiftRightArithmetic\
    spirv_shift_right_arithmetic\
    OpShiftLeftLogical\
    spirv_shift_left_logical\
    OpBitwiseOr\
    spirv_bitwise_or\
    OpBitwiseXor\
    spirv_bitwise_xor\
    OpBitwiseAnd\
    spirv_bitwise_and\
    OpNot\
    spirv_not\
    OpBitFieldInsert\
    spirv_bit_field_insert\
    OpBitFieldSExtract\
    spirv_bit_field_s_extract\
    OpBitFieldUExtract\
    spirv_bit_field_u_extract\
    OpBitReverse\
    spirv_bit_reverse\
    OpBitCount\
    spirv_bit_count\
    OpDPdx\
    spirv_d_pdx\
    OpDPdy\
    spirv_d_pdy\
    OpFwidth\
    spirv_fwidth\
    OpDPdxFine\
    spirv_d_pdx_fine\
    OpDPdyFine\
    spirv_d_pdy_fine\
    OpFwidthFine\
    spirv_fwidth_fine\
    OpDPdxCoarse\
    spirv_d_pdx_coarse\
    OpDPdyCoarse\
    spirv_d_pdy_coarse\
    OpFwidthCoarse\
    spirv_fwidth_coarse\
    OpEmitVertex\
    emit_vertex\
    OpEndPrimitive\
    end_primitive\
    OpEmitStreamVertex\
    emit_stream_vertex\
    OpEndStreamPrimitive\
    end_stream_primitive\
    OpControlBarrier\
    control_barrier\
    OpMemoryBarrier\
    memory_barrier\
    OpAtomicLoad\
    atomic_load\
    OpAtomicStore\
    atomic_store\
    OpAtomicExchange\
    atomic_exchange\
    OpAtomicCompareExchange\
    atomic_compare_exchange\
    OpAtomicCompareExchangeWeak\
    atomic_compare_exchange_weak\
    OpAtomicIIncrement\
    atomic_i_increment\
    OpAtomicIDecrement\
    atomic_i_decrement\
    OpAtomicIAdd\
    atomic_i_add\
    OpAtomicISub\
    atomic_i_sub\
    OpAtomicSMin\
    atomic_s_min\
    OpAtomicUMin\
    atomic_u_min\
    OpAtomicSMax\
    atomic_s_max\
    OpAtomicUMax\
    atomic_u_max\
    OpAtomicAnd\
    atomic_and\
    OpAtomicOr\
    atomic_or\
    OpAtomicXor\
    atomic_xor\
    OpPhi\
    spirv_phi\
    OpLoopMerge\
    spirv_loop_merge\
    OpSelectionMerge\
    spirv_selection_merge\
    OpLabel\
    spirv_label\
    OpBranch\
    spirv_branch\
    OpBranchConditional\
    spirv_branch_conditional\
    OpSwitch\
    spirv_switch\
    OpKill\
    spirv_kill\
    OpReturn\
    spirv_return\
    OpReturnValue\
    spirv_return_value\
    OpUnreachable\
    spirv_unreachable\
    OpLifetimeStart\
    lifetime_start\
    OpLifetimeStop\
    lifetime_stop\
    OpGroupAsyncCopy\
    group_async_copy\
    OpGroupWaitEvents\
    group_wait_events\
    OpGroupAll\
    group_all\
    OpGroupAny\
    group_any\
    OpGroupBroadcast\
    group_broadcast\
    OpGroupIAdd\
    group_i_add\
    OpGroupFAdd\
    group_f_add\
    OpGroupFMin\
    group_f_min\
    OpGroupUMin\
    group_u_min\
    OpGroupSMin\
    group_s_min\
    OpGroupFMax\
    group_f_max\
    OpGroupUMax\
    group_u_max\
    OpGroupSMax\
    group_s_max\
    OpReadPipe\
    read_pipe\
    OpWritePipe\
    write_pipe\
    OpReservedReadPipe\
    reserved_read_pipe\
    OpReservedWritePipe\
    reserved_write_pipe\
    OpReserveReadPipePackets\
    reserve_read_pipe_packets\
    OpReserveWritePipePackets\
    reserve_write_pipe_packets\
    OpCommitReadPipe\
    commit_read_pipe\
    OpCommitWritePipe\
    commit_write_pipe\
    OpIsValidReserveId\
    is_valid_reserve_id\
    OpGetNumPipePackets\
    get_num_pipe_packets\
    OpGetMaxPipePackets\
    get_max_pipe_packets\
    OpGroupReserveReadPipePackets\
    group_reserve_read_pipe_packets\
    OpGroupReserveWritePipePackets\
    group_reserve_write_pipe_packets\
    OpGroupCommitReadPipe\
    group_commit_read_pipe\
    OpGroupCommitWritePipe\
    group_commit_write_pipe\
    OpEnqueueMarker\
    enqueue_marker\
    OpEnqueueKernel\
    enqueue_kernel\
    OpGetKernelNDrangeSubGroupCount\
    get_kernel_n_drange_sub_group_count\
    OpGetKernelNDrangeMaxSubGroupSize\
    get_kernel_n_drange_max_sub_group_size\
    OpGetKernelWorkGroupSize\
    get_kernel_work_group_size\
    OpGetKernelPreferredWorkGroupSizeMultiple\
    get_kernel_preferred_work_group_size_multiple\
    OpRetainEvent\
    retain_event\
    OpReleaseEvent\
    release_event\
    OpCreateUserEvent\
    create_user_event\
    OpIsValidEvent\
    is_valid_event\
    OpSetUserEventStatus\
    set_user_event_status\
    OpCaptureEventProfilingInfo\
    capture_event_profiling_info\
    OpGetDefaultQueue\
    get_default_queue\
    OpBuildNDRange\
    build_nd_range\
    OpImageSparseSampleImplicitLod\
    spirv_image_sparse_sample_implicit_lod\
    OpImageSparseSampleExplicitLod\
    spirv_image_sparse_sample_explicit_lod\
    OpImageSparseSampleDrefImplicitLod\
    spirv_image_sparse_sample_dref_implicit_lod\
    OpImageSparseSampleDrefExplicitLod\
    spirv_image_sparse_sample_dref_explicit_lod\
    OpImageSparseSampleProjImplicitLod\
    spirv_image_sparse_sample_proj_implicit_lod\
    OpImageSparseSampleProjExplicitLod\
    spirv_image_sparse_sample_proj_explicit_lod\
    OpImageSparseSampleProjDrefImplicitLod\
    spirv_image_sparse_sample_proj_dref_implicit_lod\
    OpImageSparseSampleProjDrefExplicitLod\
    spirv_image_sparse_sample_proj_dref_explicit_lod\
    OpImageSparseFetch\
    spirv_image_sparse_fetch\
    OpImageSparseGather\
    spirv_image_sparse_gather\
    OpImageSparseDrefGather\
    spirv_image_sparse_dref_gather\
    OpImageSparseTexelsResident\
    image_sparse_texels_resident\
    OpNoLine\
    spirv_no_line\
    OpAtomicFlagTestAndSet\
    atomic_flag_test_and_set\
    OpAtomicFlagClear\
    atomic_flag_clear\
    OpImageSparseRead\
    spirv_image_sparse_read\
    OpSizeOf\
    size_of\
    OpTypePipeStorage\
    type_pipe_storage\
    OpConstantPipeStorage\
    constant_pipe_storage\
    OpCreatePipeFromPipeStorage\
    create_pipe_from_pipe_storage\
    OpGetKernelLocalSizeForSubgroupCount\
    get_kernel_local_size_for_subgroup_count\
    OpGetKernelMaxNumSubgroups\
    get_kernel_max_num_subgroups\
    OpTypeNamedBarrier\
    type_named_barrier\
    OpNamedBarrierInitialize\
    named_barrier_initialize\
    OpMemoryNamedBarrier\
    memory_named_barrier\
    OpModuleProcessed\
    spirv_module_processed\
    OpExecutionModeId\
    spirv_execution_mode_id\
    OpDecorateId\
    spirv_decorate_id\
    OpGroupNonUniformElect\
    group_non_uniform_elect\
    OpGroupNonUniformAll\
    group_non_uniform_all\
    OpGroupNonUniformAny\
    group_non_uniform_any\
    OpGroupNonUniformAllEqual\
    group_non_uniform_all_equal\
    OpGroupNonUniformBroadcast\
    group_non_uniform_broadcast\
    OpGroupNonUniformBroadcastFirst\
    group_non_uniform_broadcast_first\
    OpGroupNonUniformBallot\
    group_non_uniform_ballot\
    OpGroupNonUniformInverseBallot\
    group_non_uniform_inverse_ballot\
    OpGroupNonUniformBallotBitExtract\
    group_non_uniform_ballot_bit_extract\
    OpGroupNonUniformBallotBitCount\
    group_non_uniform_ballot_bit_count\
    OpGroupNonUniformBallotFindLSB\
    group_non_uniform_ballot_find_lsb\
    OpGroupNonUniformBallotFindMSB\
    group_non_uniform_ballot_find_msb\
    OpGroupNonUniformShuffle\
    group_non_uniform_shuffle\
    OpGroupNonUniformShuffleXor\
    group_non_uniform_shuffle_xor\
    OpGroupNonUniformShuffleUp\
    group_non_uniform_shuffle_up\
    OpGroupNonUniformShuffleDown\
    group_non_uniform_shuffle_down\
    OpGroupNonUniformIAdd\
    group_non_uniform_i_add\
    OpGroupNonUniformFAdd\
    group_non_uniform_f_add\
    OpGroupNonUniformIMul\
    group_non_uniform_i_mul\
    OpGroupNonUniformFMul\
    group_non_uniform_f_mul\
    OpGroupNonUniformSMin\
    group_non_uniform_s_min\
    OpGroupNonUniformUMin\
    group_non_uniform_u_min\
    OpGroupNonUniformFMin\
    group_non_uniform_f_min\
    OpGroupNonUniformSMax\
    group_non_uniform_s_max\
    OpGroupNonUniformUMax\
    group_non_uniform_u_max\
    OpGroupNonUniformFMax\
    group_non_uniform_f_max\
    OpGroupNonUniformBitwiseAnd\
    group_non_uniform_bitwise_and\
    OpGroupNonUniformBitwiseOr\
    group_non_uniform_bitwise_or\
    OpGroupNonUniformBitwiseXor\
    group_non_uniform_bitwise_xor\
    OpGroupNonUniformLogicalAnd\
    group_non_uniform_logical_and\
    OpGroupNonUniformLogicalOr\
    group_non_uniform_logical_or\
    OpGroupNonUniformLogicalXor\
    group_non_uniform_logical_xor\
    OpGroupNonUniformQuadBroadcast\
    group_non_uniform_quad_broadcast\
    OpGroupNonUniformQuadSwap\
    group_non_uniform_quad_swap\
    OpCopyLogical\
    spirv_copy_logical\
    OpPtrEqual\
    ptr_equal\
    OpPtrNotEqual\
    ptr_not_equal\
    OpPtrDiff\
    ptr_diff\
    OpColorAttachmentReadEXT\
    color_attachment_read_ext\
    OpDepthAttachmentReadEXT\
    depth_attachment_read_ext\
    OpStencilAttachmentReadEXT\
    stencil_attachment_read_ext\
    OpTypeTensorARM\
    type_tensor_arm\
    OpTensorReadARM\
    tensor_read_arm\
    OpTensorWriteARM\
    tensor_write_arm\
    OpTensorQuerySizeARM\
    tensor_query_size_arm\
    OpGraphConstantARM\
    graph_constant_arm\
    OpGraphEntryPointARM\
    graph_entry_point_arm\
    OpGraphARM\
    graph_arm\
    OpGraphInputARM\
    graph_input_arm\
    OpGraphSetOutputARM\
    graph_set_output_arm\
    OpGraphEndARM\
    graph_end_arm\
    OpTypeGraphARM\
    type_graph_arm\
    OpBitcastExtractEXT\
    bitcast_extract_ext\
    SPV_KHR_terminate_invocation\
    OpTerminateInvocation\
    spirv_terminate_invocation\
    OpTypeUntypedPointerKHR\
    spirv_type_untyped_pointer_khr\
    OpUntypedVariableKHR\
    spirv_untyped_variable_khr\
    OpUntypedAccessChainKHR\
    untyped_access_chain_khr\
    OpUntypedInBoundsAccessChainKHR\
    untyped_in_bounds_access_chain_khr\
    OpSubgroupBallotKHR\
    subgroup_ballot_khr\
    OpSubgroupFirstInvocationKHR\
    subgroup_first_invocation_khr\
    OpUntypedPtrAccessChainKHR\
    untyped_ptr_access_chain_khr\
    OpUntypedInBoundsPtrAccessChainKHR\
    untyped_in_bounds_ptr_access_chain_khr\
    OpUntypedArrayLengthKHR\
    untyped_array_length_khr\
    OpUntypedPrefetchKHR\
    untyped_prefetch_khr\
    OpFmaKHR\
    fma_khr\
    OpSubgroupAllKHR\
    subgroup_all_khr\
    OpSubgroupAnyKHR\
    subgroup_any_khr\
    OpSubgroupAllEqualKHR\
    subgroup_all_equal_khr\
    OpGroupNonUniformRotateKHR\
    group_non_uniform_rotate_khr\
    OpSubgroupReadInvocationKHR\
    subgroup_read_invocation_khr\
    SPV_KHR_relaxed_extended_instruction\
    OpExtInstWithForwardRefsKHR\
    spirv_ext_inst_with_forward_refs_khr\
    OpUntypedGroupAsyncCopyKHR\
    untyped_group_async_copy_khr\
    OpTraceRayKHR\
    trace_ray_khr\
    OpExecuteCallableKHR\
    execute_callable_khr\
    OpConvertUToAccelerationStructureKHR\
    convert_u_to_acceleration_structure_khr\
    OpIgnoreIntersectionKHR\
    spirv_ignore_intersection_khr\
    OpTerminateRayKHR\
    spirv_terminate_ray_khr\
    OpSDot\
    s_dot\
    s_dot_khr\
    OpUDot\
    u_dot\
    u_dot_khr\
    OpSUDot\
    su_dot\
    su_dot_khr\
    OpSDotAccSat\
    s_dot_acc_sat\
    s_dot_acc_sat_khr\
    OpUDotAccSat\
    u_dot_acc_sat\
    u_dot_acc_sat_khr\
    OpSUDotAccSat\
    su_dot_acc_sat\
    su_dot_acc_sat_khr\
    OpTypeCooperativeMatrixKHR\
    type_cooperative_matrix_khr\
    OpCooperativeMatrixLoadKHR\
    cooperative_matrix_load_khr\
    OpCooperativeMatrixStoreKHR\
    cooperative_matrix_store_khr\
    OpCooperativeMatrixMulAddKHR\
    cooperative_matrix_mul_add_khr\
    OpCooperativeMatrixLengthKHR\
    cooperative_matrix_length_khr\
    OpConstantCompositeReplicateEXT\
    constant_composite_replicate_ext\
    OpSpecConstantCompositeReplicateEXT\
    spec_constant_composite_replicate_ext\
    OpCompositeConstructReplicateEXT\
    composite_construct_replicate_ext\
    OpTypeRayQueryKHR\
    type_ray_query_khr\
    OpRayQueryInitializeKHR\
    ray_query_initialize_khr\
    OpRayQueryTerminateKHR\
    ray_query_terminate_khr\
    OpRayQueryGenerateIntersectionKHR\
    ray_query_generate_intersection_khr\
    OpRayQueryConfirmIntersectionKHR\
    ray_query_confirm_intersection_khr\
    OpRayQueryProceedKHR\
    ray_query_proceed_khr\
    OpRayQueryGetIntersectionTypeKHR\
    ray_query_get_intersection_type_khr\
    OpImageSampleWeightedQCOM\
    image_sample_weighted_qcom\
    OpImageBoxFilterQCOM\
    image_box_filter_qcom\
    OpImageBlockMatchSSDQCOM\
    image_block_match_ssdqcom\
    OpImageBlockMatchSADQCOM\
    image_block_match_sadqcom\
    OpBitCastArrayQCOM\
    bit_cast_array_qcom\
    OpImageBlockMatchWindowSSDQCOM\
    image_block_match_window_ssdqcom\
    OpImageBlockMatchWindowSADQCOM\
    image_block_match_window_sadqcom\
    OpImageBlockMatchGatherSSDQCOM\
    image_block_match_gather_ssdqcom\
    OpImageBlockMatchGatherSADQCOM\
    image_block_match_gather_sadqcom\
    OpBFloat16MulAddQCOM\
    b_float16_mul_add_qcom\
    OpCompositeConstructCoopMatQCOM\
    composite_construct_coop_mat_qcom\
    OpCompositeExtractCoopMatQCOM\
    composite_extract_coop_mat_qcom\
    OpExtractSubArrayQCOM\
    extract_sub_array_qcom\
    OpImageGatherQCOM\
    image_gather_qcom\
    OpGroupIAddNonUniformAMD\
    group_i_add_non_uniform_amd\
    OpGroupFAddNonUniformAMD\
    group_f_add_non_uniform_amd\
    OpGroupFMinNonUniformAMD\
    group_f_min_non_uniform_amd\
    OpGroupUMinNonUniformAMD\
    group_u_min_non_uniform_amd\
    OpGroupSMinNonUniformAMD\
    group_s_min_non_uniform_amd\
    OpGroupFMaxNonUniformAMD\
    group_f_max_non_uniform_amd\
    OpGroupUMaxNonUniformAMD\
    group_u_max_non_uniform_amd\
    OpGroupSMaxNonUniformAMD\
    group_s_max_non_uniform_amd\
    OpFragmentMaskFetchAMD\
    fragment_mask_fetch_amd\
    OpFragmentFetchAMD\
    fragment_fetch_amd\
    OpReadClockKHR\
    read_clock_khr\
    OpAllocateNodePayloadsAMDX\
    allocate_node_payloads_amdx\
    OpEnqueueNodePayloadsAMDX\
    enqueue_node_payloads_amdx\
    OpTypeNodePayloadArrayAMDX\
    type_node_payload_array_amdx\
    OpFinishWritingNodePayloadAMDX\
    finish_writing_node_payload_amdx\
    OpNodePayloadArrayLengthAMDX\
    node_payload_array_length_amdx\
    OpIsNodePayloadValidAMDX\
    is_node_payload_valid_amdx\
    OpConstantStringAMDX\
    constant_string_amdx\
    OpSpecConstantStringAMDX\
    spec_constant_string_amdx\
    OpGroupNonUniformQuadAllKHR\
    group_non_uniform_quad_all_khr\
    OpGroupNonUniformQuadAnyKHR\
    group_non_uniform_quad_any_khr\
    OpTypeBufferEXT\
    type_buffer_ext\
    OpBufferPointerEXT\
    buffer_pointer_ext\
    OpAbortKHR\
    spirv_abort_khr\
    OpUntypedImageTexelPointerEXT\
    untyped_image_texel_pointer_ext\
    OpMemberDecorateIdEXT\
    spirv_member_decorate_id_ext\
    OpConstantSizeOfEXT\
    constant_size_of_ext\
    OpConstantDataKHR\
    constant_data_khr\
    OpSpecConstantDataKHR\
    spec_constant_data_khr\
    OpPoisonKHR\
    poison_khr\
    OpFreezeKHR\
    freeze_khr\
    OpHitObjectRecordHitMotionNV\
    hit_object_record_hit_motion_nv\
    OpHitObjectRecordHitWithIndexMotionNV\
    hit_object_record_hit_with_index_motion_nv\
    OpHitObjectRecordMissMotionNV\
    hit_object_record_miss_motion_nv\
    OpHitObjectGetWorldToObjectNV\
    hit_object_get_world_to_object_nv\
    OpHitObjectGetObjectToWorldNV\
    hit_object_get_object_to_world_nv\
    OpHitObjectGetObjectRayDirectionNV\
    hit_object_get_object_ray_direction_nv\
    OpHitObjectGetObjectRayOriginNV\
    hit_object_get_object_ray_origin_nv\
    OpHitObjectTraceRayMotionNV\
    hit_object_trace_ray_motion_nv\
    OpHitObjectGetShaderRecordBufferHandleNV\
    hit_object_get_shader_record_buffer_handle_nv\
    OpHitObjectGetShaderBindingTableRecordIndexNV\
    hit_object_get_shader_binding_table_record_index_nv\
    OpHitObjectRecordEmptyNV\
    hit_object_record_empty_nv\
    OpHitObjectTraceRayNV\
    hit_object_trace_ray_nv\
    OpHitObjectRecordHitNV\
    hit_object_record_hit_nv\
    OpHitObjectRecordHitWithIndexNV\
    hit_object_record_hit_with_index_nv\
    OpHitObjectRecordMissNV\
    hit_object_record_miss_nv\
    OpHitObjectExecuteShaderNV\
    hit_object_execute_shader_nv\
    OpHitObjectGetCurrentTimeNV\
    hit_object_get_current_time_nv\
    OpHitObjectGetAttributesNV\
    hit_object_get_attributes_nv\
    OpHitObjectGetHitKindNV\
    hit_object_get_hit_kind_nv\
    OpHitObjectGetPrimitiveIndexNV\
    hit_object_get_primitive_index_nv\
    OpHitObjectGetGeometryIndexNV\
    hit_object_get_geometry_index_nv\
    OpHitObjectGetInstanceIdNV\
    hit_object_get_instance_id_nv\
    OpHitObjectGetInstanceCustomIndexNV\
    hit_object_get_instance_custom_index_nv\
    OpHitObjectGetWorldRayDirectionNV\
    hit_object_get_world_ray_direction_nv\
    OpHitObjectGetWorldRayOriginNV\
    hit_object_get_world_ray_origin_nv\
    OpHitObjectGetRayTMaxNV\
    hit_object_get_ray_t_max_nv\
    OpHitObjectGetRayTMinNV\
    hit_object_get_ray_t_min_nv\
    OpHitObjectIsEmptyNV\
    hit_object_is_empty_nv\
    OpHitObjectIsHitNV\
    hit_object_is_hit_nv\
    OpHitObjectIsMissNV\
    hit_object_is_miss_nv\
    OpReorderThreadWithHitObjectNV\
    reorder_thread_with_hit_object_nv\
    OpReorderThreadWithHintNV\
    reorder_thread_with_hint_nv\
    OpTypeHitObjectNV\
    type_hit_object_nv\
    OpImageSampleFootprintNV\
    image_sample_footprint_nv\
    OpTypeVectorIdEXT\
    type_vector_id_ext\
    type_cooperative_vector_nv\
    OpCooperativeVectorMatrixMulNV\
    cooperative_vector_matrix_mul_nv\
    OpCooperativeVectorOuterProductAccumulateNV\
    cooperative_vector_outer_product_accumulate_nv\
    OpCooperativeVectorReduceSumAccumulateNV\
    cooperative_vector_reduce_sum_accumulate_nv\
    OpCooperativeVectorMatrixMulAddNV\
    cooperative_vector_matrix_mul_add_nv\
    OpCooperativeMatrixConvertUseEXT\
    cooperative_matrix_convert_use_ext\
    cooperative_matrix_convert_nv\
    OpEmitMeshTasksEXT\
    spirv_emit_mesh_tasks_ext\
    OpSetMeshOutputsEXT\
    set_mesh_outputs_ext\
    OpGroupNonUniformPartitionEXT\
    group_non_uniform_partition_ext\
    group_non_uniform_partition_nv\
    OpWritePackedPrimitiveIndices4x8NV\
    write_packed_primitive_indices4x8_nv\
    OpFetchMicroTriangleVertexPositionNV\
    fetch_micro_triangle_vertex_position_nv\
    OpFetchMicroTriangleVertexBarycentricNV\
    fetch_micro_triangle_vertex_barycentric_nv\
    OpCooperativeVectorLoadNV\
    cooperative_vector_load_nv\
    OpCooperativeVectorStoreNV\
    cooperative_vector_store_nv\
    OpHitObjectRecordFromQueryEXT\
    hit_object_record_from_query_ext\
    OpHitObjectRecordMissEXT\
    hit_object_record_miss_ext\
    OpHitObjectRecordMissMotionEXT\
    hit_object_record_miss_motion_ext\
    OpHitObjectGetIntersectionTriangleVertexPositionsEXT\
    hit_object_get_intersection_triangle_vertex_positions_ext\
    OpHitObjectGetRayFlagsEXT\
    hit_object_get_ray_flags_ext\
    OpHitObjectSetShaderBindingTableRecordIndexEXT\
    hit_object_set_shader_binding_table_record_index_ext\
    OpHitObjectReorderExecuteShaderEXT\
    hit_object_reorder_execute_shader_ext\
    OpHitObjectTraceReorderExecuteEXT\
    hit_object_trace_reorder_execute_ext\
    OpHitObjectTraceMotionReorderExecuteEXT\
    hit_object_trace_motion_reorder_execute_ext\
    OpTypeHitObjectEXT\
    type_hit_object_ext\
    OpReorderThreadWithHintEXT\
    reorder_thread_with_hint_ext\
    OpReorderThreadWithHitObjectEXT\
    reorder_thread_with_hit_object_ext\
    OpHitObjectTraceRayEXT\
    hit_object_trace_ray_ext\
    OpHitObjectTraceRayMotionEXT\
    hit_object_trace_ray_motion_ext\
    OpHitObjectRecordEmptyEXT\
    hit_object_record_empty_ext\
    OpHitObjectExecuteShaderEXT\
    hit_object_execute_shader_ext\
    OpHitObjectGetCurrentTimeEXT\
    hit_object_get_current_time_ext\
    OpHitObjectGetAttributesEXT\
    hit_object_get_attributes_ext\
    OpHitObjectGetHitKindEXT\
    hit_object_get_hit_kind_ext\
    OpHitObjectGetPrimitiveIndexEXT\
    hit_object_get_primitive_index_ext\
    OpHitObjectGetGeometryIndexEXT\
    hit_object_get_geometry_index_ext\
    OpHitObjectGetInstanceIdEXT\
    hit_object_get_instance_id_ext\
    OpHitObjectGetInstanceCustomIndexEXT\
    hit_object_get_instance_custom_index_ext\
    OpHitObjectGetObjectRayOriginEXT\
    hit_object_get_object_ray_origin_ext\
    OpHitObjectGetObjectRayDirectionEXT\
    hit_object_get_object_ray_direction_ext\
    OpHitObjectGetWorldRayDirectionEXT\
    hit_object_get_world_ray_direction_ext\
    OpHitObjectGetWorldRayOriginEXT\
    hit_object_get_world_ray_origin_ext\
    OpHitObjectGetObjectToWorldEXT\
    hit_object_get_object_to_world_ext\
    OpHitObjectGetWorldToObjectEXT\
    hit_object_get_world_to_object_ext\
    OpHitObjectGetRayTMaxEXT\
    hit_object_get_ray_t_max_ext\
    OpReportIntersectionKHR\
    report_intersection_khr\
    report_intersection_nv\
    OpIgnoreIntersectionNV\
    ignore_intersection_nv\
    OpTerminateRayNV\
    terminate_ray_nv\
    OpTraceNV\
    trace_nv\
    OpTraceMotionNV\
    trace_motion_nv\
    OpTraceRayMotionNV\
    trace_ray_motion_nv\
    OpRayQueryGetIntersectionTriangleVertexPositionsKHR\
    ray_query_get_intersection_triangle_vertex_positions_khr\
    OpTypeAccelerationStructureKHR\
    type_acceleration_structure_khr\
    type_acceleration_structure_nv\
    OpExecuteCallableNV\
    execute_callable_nv\
    OpRayQueryGetIntersectionClusterIdNV\
    ray_query_get_intersection_cluster_id_nv\
    ray_query_get_cluster_id_nv\
    OpHitObjectGetClusterIdNV\
    hit_object_get_cluster_id_nv\
    OpHitObjectGetRayTMinEXT\
    hit_object_get_ray_t_min_ext\
    OpHitObjectGetShaderBindingTableRecordIndexEXT\
    hit_object_get_shader_binding_table_record_index_ext\
    OpHitObjectGetShaderRecordBufferHandleEXT\
    hit_object_get_shader_record_buffer_handle_ext\
    OpHitObjectIsEmptyEXT\
    hit_object_is_empty_ext\
    OpHitObjectIsHitEXT\
    hit_object_is_hit_ext\
    OpHitObjectIsMissEXT\
    hit_object_is_miss_ext\
    OpTypeCooperativeMatrixNV\
    type_cooperative_matrix_nv\
    OpCooperativeMatrixLoadNV\
    cooperative_matrix_load_nv\
    OpCooperativeMatrixStoreNV\
    cooperative_matrix_store_nv\
    OpCooperativeMatrixMulAddNV\
    cooperative_matrix_mul_add_nv\
    OpCooperativeMatrixLengthNV\
    cooperative_matrix_length_nv\
    OpCooperativeMatrixGetCoordinateEXT\
    cooperative_matrix_get_coordinate_ext\
    OpBeginInvocationInterlockEXT\
    begin_invocation_interlock_ext\
    OpEndInvocationInterlockEXT\
    end_invocation_interlock_ext\
    OpCooperativeMatrixReduceEXT\
    cooperative_matrix_reduce_ext\
    cooperative_matrix_reduce_nv\
    OpCooperativeMatrixLoadTensorNV\
    cooperative_matrix_load_tensor_nv\
    OpCooperativeMatrixStoreTensorNV\
    cooperative_matrix_store_tensor_nv\
    OpCooperativeMatrixPerElementOpEXT\
    cooperative_matrix_per_element_op_ext\
    cooperative_matrix_per_element_op_nv\
    OpTypeTensorLayoutNV\
    type_tensor_layout_nv\
    OpTypeTensorViewNV\
    type_tensor_view_nv\
    OpCreateTensorLayoutNV\
    create_tensor_layout_nv\
    OpTensorLayoutSetDimensionNV\
    tensor_layout_set_dimension_nv\
    OpTensorLayoutSetStrideNV\
    tensor_layout_set_stride_nv\
    OpTensorLayoutSliceNV\
    tensor_layout_slice_nv\
    OpTensorLayoutSetClampValueNV\
    tensor_layout_set_clamp_value_nv\
    OpCreateTensorViewNV\
    create_tensor_view_nv\
    OpTensorViewSetDimensionNV\
    tensor_view_set_dimension_nv\
    OpTensorViewSetStrideNV\
    tensor_view_set_stride_nv\
    OpDemoteToHelperInvocation\
    spirv_demote_to_helper_invocation\
    spirv_demote_to_helper_invocation_ext\
    OpIsHelperInvocationEXT\
    is_helper_invocation_ext\
    OpTensorViewSetClipNV\
    tensor_view_set_clip_nv\
    OpTensorLayoutSetBlockSizeNV\
    tensor_layout_set_block_size_nv\
    OpCooperativeMatrixTransposeNV\
    cooperative_matrix_transpose_nv\
    OpConvertUToImageNV\
    convert_u_to_image_nv\
    OpConvertUToSamplerNV\
    convert_u_to_sampler_nv\
    OpConvertImageToUNV\
    convert_image_to_unv\
    OpConvertSamplerToUNV\
    convert_sampler_to_unv\
    OpConvertUToSampledImageNV\
    convert_u_to_sampled_image_nv\
    OpConvertSampledImageToUNV\
    convert_sampled_image_to_unv\
    OpSamplerImageAddressingModeNV\
    sampler_image_addressing_mode_nv\
    OpRawAccessChainNV\
    raw_access_chain_nv\
    OpRayQueryGetIntersectionSpherePositionNV\
    ray_query_get_intersection_sphere_position_nv\
    OpRayQueryGetIntersectionSphereRadiusNV\
    ray_query_get_intersection_sphere_radius_nv\
    OpRayQueryGetIntersectionLSSPositionsNV\
    ray_query_get_intersection_lss_positions_nv\
    OpRayQueryGetIntersectionLSSRadiiNV\
    ray_query_get_intersection_lss_radii_nv\
    OpRayQueryGetIntersectionLSSHitValueNV\
    ray_query_get_intersection_lss_hit_value_nv\
    OpHitObjectGetSpherePositionNV\
    hit_object_get_sphere_position_nv\
    OpHitObjectGetSphereRadiusNV\
    hit_object_get_sphere_radius_nv\
    OpHitObjectGetLSSPositionsNV\
    hit_object_get_lss_positions_nv\
    OpHitObjectGetLSSRadiiNV\
    hit_object_get_lss_radii_nv\
    OpHitObjectIsSphereHitNV\
    hit_object_is_sphere_hit_nv\
    OpHitObjectIsLSSHitNV\
    hit_object_is_lss_hit_nv\
    OpRayQueryIsSphereHitNV\
    ray_query_is_sphere_hit_nv\
    OpRayQueryIsLSSHitNV\
    ray_query_is_lss_hit_nv\
    OpSubgroupShuffleINTEL\
    subgroup_shuffle_intel\
    OpSubgroupShuffleDownINTEL\
    subgroup_shuffle_down_intel\
    OpSubgroupShuffleUpINTEL\
    subgroup_shuffle_up_intel\
    OpSubgroupShuffleXorINTEL\
    subgroup_shuffle_xor_intel\
    OpSubgroupBlockReadINTEL\
    subgroup_block_read_intel\
    OpSubgroupBlockWriteINTEL\
    subgroup_block_write_intel\
    OpSubgroupImageBlockReadINTEL\
    subgroup_image_block_read_intel\
    OpSubgroupImageBlockWriteINTEL\
    subgroup_image_block_write_intel\
    OpSubgroupImageMediaBlockReadINTEL\
    subgroup_image_media_block_read_intel\
    OpSubgroupImageMediaBlockWriteINTEL\
    subgroup_image_media_block_write_intel\
    OpUCountLeadingZerosINTEL\
    u_count_leading_zeros_intel\
    OpUCountTrailingZerosINTEL\
    u_count_trailing_zeros_intel\
    OpAbsISubINTEL\
    abs_i_sub_intel\
    OpAbsUSubINTEL\
    abs_u_sub_intel\
    OpIAddSatINTEL\
    i_add_sat_intel\
    OpUAddSatINTEL\
    u_add_sat_intel\
    OpIAverageINTEL\
    i_average_intel\
    OpUAverageINTEL\
    u_average_intel\
    OpIAverageRoundedINTEL\
    i_average_rounded_intel\
    OpUAverageRoundedINTEL\
    u_average_rounded_intel\
    OpISubSatINTEL\
    i_sub_sat_intel\
    OpUSubSatINTEL\
    u_sub_sat_intel\
    OpIMul32x16INTEL\
    i_mul32x16_intel\
    OpUMul32x16INTEL\
    u_mul32x16_intel\
    OpConstantFunctionPointerINTEL\
    constant_function_pointer_intel\
    OpFunctionPointerCallINTEL\
    function_pointer_call_intel\
    OpAsmTargetINTEL\
    asm_target_intel\
    OpAsmINTEL\
    asm_intel\
    OpAsmCallINTEL\
    asm_call_intel\
    OpAtomicFMinEXT\
    atomic_f_min_ext\
    OpAtomicFMaxEXT\
    atomic_f_max_ext\
    OpAssumeTrueKHR\
    assume_true_khr\
    OpExpectKHR\
    expect_khr\
    SPV_GOOGLE_decorate_string\
    OpDecorateString\
    spirv_decorate_string\
    spirv_decorate_string_google\
    OpMemberDecorateString\
    spirv_member_decorate_string\
    spirv_member_decorate_string_google\
    OpVmeImageINTEL\
    vme_image_intel\
    OpTypeVmeImageINTEL\
    type_vme_image_intel\
    OpTypeAvcImePayloadINTEL\
    type_avc_ime_payload_intel\
    OpTypeAvcRefPayloadINTEL\
    type_avc_ref_payload_intel\
    OpTypeAvcSicPayloadINTEL\
    type_avc_sic_payload_intel\
    OpTypeAvcMcePayloadINTEL\
    type_avc_mce_payload_intel\
    OpTypeAvcMceResultINTEL\
    type_avc_mce_result_intel\
    OpTypeAvcImeResultINTEL\
    type_avc_ime_result_intel\
    OpTypeAvcImeResultSingleReferenceStreamoutINTEL\
    type_avc_ime_result_single_reference_streamout_intel\
    OpTypeAvcImeResultDualReferenceStreamoutINTEL\
    type_avc_ime_result_dual_reference_streamout_intel\
    OpTypeAvcImeSingleReferenceStreaminINTEL\
    type_avc_ime_single_reference_streamin_intel\
    OpTypeAvcImeDualReferenceStreaminINTEL\
    type_avc_ime_dual_reference_streamin_intel\
    OpTypeAvcRefResultINTEL\
    type_avc_ref_result_intel\
    OpTypeAvcSicResultINTEL\
    type_avc_sic_result_intel\
    OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL\
    subgroup_avc_mce_get_default_inter_base_multi_reference_penalty_intel\
    OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL\
    subgroup_avc_mce_set_inter_base_multi_reference_penalty_intel\
    OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL\
    subgroup_avc_mce_get_default_inter_shape_penalty_intel\
    OpSubgroupAvcMceSetInterShapePenaltyINTEL\
    subgroup_avc_mce_set_inter_shape_penalty_intel\
    OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL\
    subgroup_avc_mce_get_default_inter_direction_penalty_intel\
    OpSubgroupAvcMceSetInterDirectionPenaltyINTEL\
    subgroup_avc_mce_set_inter_direction_penalty_intel\
    OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL\
    subgroup_avc_mce_get_default_intra_luma_shape_penalty_intel\
    OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL\
    subgroup_avc_mce_get_default_inter_motion_vector_cost_table_intel\
    OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL\
    subgroup_avc_mce_get_default_high_penalty_cost_table_intel\
    OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL\
    subgroup_avc_mce_get_default_medium_penalty_cost_table_intel\
    OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL\
    subgroup_avc_mce_get_default_low_penalty_cost_table_intel\
    OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL\
    subgroup_avc_mce_set_motion_vector_cost_function_intel\
    OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL\
    subgroup_avc_mce_get_default_intra_luma_mode_penalty_intel\
    OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL\
    subgroup_avc_mce_get_default_non_dc_luma_intra_penalty_intel\
    OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL\
    subgroup_avc_mce_get_default_intra_chroma_mode_base_penalty_intel\
    OpSubgroupAvcMceSetAcOnlyHaarINTEL\
    subgroup_avc_mce_set_ac_only_haar_intel\
    OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL\
    subgroup_avc_mce_set_source_interlaced_field_polarity_intel\
    OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL\
    subgroup_avc_mce_set_single_reference_interlaced_field_polarity_intel\
    OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL\
    subgroup_avc_mce_set_dual_reference_interlaced_field_polarities_intel\
    OpSubgroupAvcMceConvertToImePayloadINTEL\
    subgroup_avc_mce_convert_to_ime_payload_intel\
    OpSubgroupAvcMceConvertToImeResultINTEL\
    subgroup_avc_mce_convert_to_ime_result_intel\
    OpSubgroupAvcMceConvertToRefPayloadINTEL\
    subgroup_avc_mce_convert_to_ref_payload_intel\
    OpSubgroupAvcMceConvertToRefResultINTEL\
    subgroup_avc_mce_convert_to_ref_result_intel\
    OpSubgroupAvcMceConvertToSicPayloadINTEL\
    subgroup_avc_mce_convert_to_sic_payload_intel\
    OpSubgroupAvcMceConvertToSicResultINTEL\
    subgroup_avc_mce_convert_to_sic_result_intel\
    OpSubgroupAvcMceGetMotionVectorsINTEL\
    subgroup_avc_mce_get_motion_vectors_intel\
    OpSubgroupAvcMceGetInterDistortionsINTEL\
    subgroup_avc_mce_get_inter_distortions_intel\
    OpSubgroupAvcMceGetBestInterDistortionsINTEL\
    subgroup_avc_mce_get_best_inter_distortions_intel\
    OpSubgroupAvcMceGetInterMajorShapeINTEL\
    subgroup_avc_mce_get_inter_major_shape_intel\
    OpSubgroupAvcMceGetInterMinorShapeINTEL\
    subgroup_avc_mce_get_inter_minor_shape_intel\
    OpSubgroupAvcMceGetInterDirectionsINTEL\
    subgroup_avc_mce_get_inter_directions_intel\
    OpSubgroupAvcMceGetInterMotionVectorCountINTEL\
    subgroup_avc_mce_get_inter_motion_vector_count_intel\
    OpSubgroupAvcMceGetInterReferenceIdsINTEL\
    subgroup_avc_mce_get_inter_reference_ids_intel\
    OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL\
    subgroup_avc_mce_get_inter_reference_interlaced_field_polarities_intel\
    OpSubgroupAvcImeInitializeINTEL\
    subgroup_avc_ime_initialize_intel\
    OpSubgroupAvcImeSetSingleReferenceINTEL\
    subgroup_avc_ime_set_single_reference_intel\
    OpSubgroupAvcImeSetDualReferenceINTEL\
    subgroup_avc_ime_set_dual_reference_intel\
    OpSubgroupAvcImeRefWindowSizeINTEL\
    subgroup_avc_ime_ref_window_size_intel\
    OpSubgroupAvcImeAdjustRefOffsetINTEL\
    subgroup_avc_ime_adjust_ref_offset_intel\
    OpSubgroupAvcImeConvertToMcePayloadINTEL\
    subgroup_avc_ime_convert_to_mce_payload_intel\
    OpSubgroupAvcImeSetMaxMotionVectorCountINTEL\
    subgroup_avc_ime_set_max_motion_vector_count_intel\
    OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL\
    subgroup_avc_ime_set_unidirectional_mix_disable_intel\
    OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL\
    subgroup_avc_ime_set_early_search_termination_threshold_intel\
    OpSubgroupAvcImeSetWeightedSadINTEL\
    subgroup_avc_ime_set_weighted_sad_intel\
    OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL\
    subgroup_avc_ime_evaluate_with_single_reference_intel\
    OpSubgroupAvcImeEvaluateWithDualReferenceINTEL\
    subgroup_avc_ime_evaluate_with_dual_reference_intel\
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL\
    subgroup_avc_ime_evaluate_with_single_reference_streamin_intel\
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL\
    subgroup_avc_ime_evaluate_with_dual_reference_streamin_intel\
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL\
    subgroup_avc_ime_evaluate_with_single_reference_streamout_intel\
    OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL\
    subgroup_avc_ime_evaluate_with_dual_reference_streamout_intel\
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL\
    subgroup_avc_ime_evaluate_with_single_reference_streaminout_intel\
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL\
    subgroup_avc_ime_evaluate_with_dual_reference_streaminout_intel\
    OpSubgroupAvcImeConvertToMceResultINTEL\
    subgroup_avc_ime_convert_to_mce_result_intel\
    OpSubgroupAvcImeGetSingleReferenceStreaminINTEL\
    subgroup_avc_ime_get_single_reference_streamin_intel\
    OpSubgroupAvcImeGetDualReferenceStreaminINTEL\
    subgroup_avc_ime_get_dual_reference_streamin_intel\
    OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL\
    subgroup_avc_ime_strip_single_reference_streamout_intel\
    OpSubgroupAvcImeStripDualReferenceStreamoutINTEL\
    subgroup_avc_ime_strip_dual_reference_streamout_intel\
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL\
    subgroup_avc_ime_get_streamout_single_reference_major_shape_motion_vectors_intel\
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL\
    subgroup_avc_ime_get_streamout_single_reference_major_shape_distortions_intel\
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL\
    subgroup_avc_ime_get_streamout_single_reference_major_shape_reference_ids_intel\
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL\
    subgroup_avc_ime_get_streamout_dual_reference_major_shape_motion_vectors_intel\
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL\
    subgroup_avc_ime_get_streamout_dual_reference_major_shape_distortions_intel\
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL\
    subgroup_avc_ime_get_streamout_dual_reference_major_shape_reference_ids_intel\
    OpSubgroupAvcImeGetBorderReachedINTEL\
    subgroup_avc_ime_get_border_reached_intel\
    OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL\
    subgroup_avc_ime_get_truncated_search_indication_intel\
    OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL\
    subgroup_avc_ime_get_unidirectional_early_search_termination_intel\
    OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL\
    subgroup_avc_ime_get_weighting_pattern_minimum_motion_vector_intel\
    OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL\
    subgroup_avc_ime_get_weighting_pattern_minimum_distortion_intel\
    OpSubgroupAvcFmeInitializeINTEL\
    subgroup_avc_fme_initialize_intel\
    OpSubgroupAvcBmeInitializeINTEL\
    subgroup_avc_bme_initialize_intel\
    OpSubgroupAvcRefConvertToMcePayloadINTEL\
    subgroup_avc_ref_convert_to_mce_payload_intel\
    OpSubgroupAvcRefSetBidirectionalMixDisableINTEL\
    subgroup_avc_ref_set_bidirectional_mix_disable_intel\
    OpSubgroupAvcRefSetBilinearFilterEnableINTEL\
    subgroup_avc_ref_set_bilinear_filter_enable_intel\
    OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL\
    subgroup_avc_ref_evaluate_with_single_reference_intel\
    OpSubgroupAvcRefEvaluateWithDualReferenceINTEL\
    subgroup_avc_ref_evaluate_with_dual_reference_intel\
    OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL\
    subgroup_avc_ref_evaluate_with_multi_reference_intel\
    OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL\
    subgroup_avc_ref_evaluate_with_multi_reference_interlaced_intel\
    OpSubgroupAvcRefConvertToMceResultINTEL\
    subgroup_avc_ref_convert_to_mce_result_intel\
    OpSubgroupAvcSicInitializeINTEL\
    subgroup_avc_sic_initialize_intel\
    OpSubgroupAvcSicConfigureSkcINTEL\
    subgroup_avc_sic_configure_skc_intel\
    OpSubgroupAvcSicConfigureIpeLumaINTEL\
    subgroup_avc_sic_configure_ipe_luma_intel\
    OpSubgroupAvcSicConfigureIpeLumaChromaINTEL\
    subgroup_avc_sic_configure_ipe_luma_chroma_intel\
    OpSubgroupAvcSicGetMotionVectorMaskINTEL\
    subgroup_avc_sic_get_motion_vector_mask_intel\
    OpSubgroupAvcSicConvertToMcePayloadINTEL\
    subgroup_avc_sic_convert_to_mce_payload_intel\
    OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL\
    subgroup_avc_sic_set_intra_luma_shape_penalty_intel\
    OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL\
    subgroup_avc_sic_set_intra_luma_mode_cost_function_intel\
    OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL\
    subgroup_avc_sic_set_intra_chroma_mode_cost_function_intel\
    OpSubgroupAvcSicSetBilinearFilterEnableINTEL\
    subgroup_avc_sic_set_bilinear_filter_enable_intel\
    OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL\
    subgroup_avc_sic_set_skc_forward_transform_enable_intel\
    OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL\
    subgroup_avc_sic_set_block_based_raw_skip_sad_intel\
    OpSubgroupAvcSicEvaluateIpeINTEL\
    subgroup_avc_sic_evaluate_ipe_intel\
    OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL\
    subgroup_avc_sic_evaluate_with_single_reference_intel\
    OpSubgroupAvcSicEvaluateWithDualReferenceINTEL\
    subgroup_avc_sic_evaluate_with_dual_reference_intel\
    OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL\
    subgroup_avc_sic_evaluate_with_multi_reference_intel\
    OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL\
    subgroup_avc_sic_evaluate_with_multi_reference_interlaced_intel\
    OpSubgroupAvcSicConvertToMceResultINTEL\
    subgroup_avc_sic_convert_to_mce_result_intel\
    OpSubgroupAvcSicGetIpeLumaShapeINTEL\
    subgroup_avc_sic_get_ipe_luma_shape_intel\
    OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL\
    subgroup_avc_sic_get_best_ipe_luma_distortion_intel\
    OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL\
    subgroup_avc_sic_get_best_ipe_chroma_distortion_intel\
    OpSubgroupAvcSicGetPackedIpeLumaModesINTEL\
    subgroup_avc_sic_get_packed_ipe_luma_modes_intel\
    OpSubgroupAvcSicGetIpeChromaModeINTEL\
    subgroup_avc_sic_get_ipe_chroma_mode_intel\
    OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL\
    subgroup_avc_sic_get_packed_skc_luma_count_threshold_intel\
    OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL\
    subgroup_avc_sic_get_packed_skc_luma_sum_threshold_intel\
    OpSubgroupAvcSicGetInterRawSadsINTEL\
    subgroup_avc_sic_get_inter_raw_sads_intel\
    OpVariableLengthArrayINTEL\
    variable_length_array_intel\
    OpSaveMemoryINTEL\
    save_memory_intel\
    OpRestoreMemoryINTEL\
    restore_memory_intel\
    OpArbitraryFloatSinCosPiALTERA\
    arbitrary_float_sin_cos_pi_altera\
    arbitrary_float_sin_cos_pi_intel\
    OpArbitraryFloatCastALTERA\
    arbitrary_float_cast_altera\
    arbitrary_float_cast_intel\
    OpArbitraryFloatCastFromIntALTERA\
    arbitrary_float_cast_from_int_altera\
    arbitrary_float_cast_from_int_intel\
    OpArbitraryFloatCastToIntALTERA\
    arbitrary_float_cast_to_int_altera\
    arbitrary_float_cast_to_int_intel\
    OpArbitraryFloatAddALTERA\
    arbitrary_float_add_altera\
    arbitrary_float_add_intel\
    OpArbitraryFloatSubALTERA\
    arbitrary_float_sub_altera\
    arbitrary_float_sub_intel\
    OpArbitraryFloatMulALTERA\
    arbitrary_float_mul_altera\
    arbitrary_float_mul_intel\
    OpArbitraryFloatDivALTERA\
    arbitrary_float_div_altera\
    arbitrary_float_div_intel\
    OpArbitraryFloatGTALTERA\
    arbitrary_float_gtaltera\
    arbitrary_float_gtintel\
    OpArbitraryFloatGEALTERA\
    arbitrary_float_gealtera\
    arbitrary_float_geintel\
    OpArbitraryFloatLTALTERA\
    arbitrary_float_ltaltera\
    arbitrary_float_ltintel\
    OpArbitraryFloatLEALTERA\
    arbitrary_float_lealtera\
    arbitrary_float_leintel\
    OpArbitraryFloatEQALTERA\
    arbitrary_float_eqaltera\
    arbitrary_float_eqintel\
    OpArbitraryFloatRecipALTERA\
    arbitrary_float_recip_altera\
    arbitrary_float_recip_intel\
    OpArbitraryFloatRSqrtALTERA\
    arbitrary_float_r_sqrt_altera\
    arbitrary_float_r_sqrt_intel\
    OpArbitraryFloatCbrtALTERA\
    arbitrary_float_cbrt_altera\
    arbitrary_float_cbrt_intel\
    OpArbitraryFloatHypotALTERA\
    arbitrary_float_hypot_altera\
    arbitrary_float_hypot_intel\
    OpArbitraryFloatSqrtALTERA\
    arbitrary_float_sqrt_altera\
    arbitrary_float_sqrt_intel\
    OpArbitraryFloatLogINTEL\
    arbitrary_float_log_intel\
    OpArbitraryFloatLog2INTEL\
    arbitrary_float_log2_intel\
    OpArbitraryFloatLog10INTEL\
    arbitrary_float_log10_intel\
    OpArbitraryFloatLog1pINTEL\
    arbitrary_float_log1p_intel\
    OpArbitraryFloatExpINTEL\
    arbitrary_float_exp_intel\
    OpArbitraryFloatExp2INTEL\
    arbitrary_float_exp2_intel\
    OpArbitraryFloatExp10INTEL\
    arbitrary_float_exp10_intel\
    OpArbitraryFloatExpm1INTEL\
    arbitrary_float_expm1_intel\
    OpArbitraryFloatSinINTEL\
    arbitrary_float_sin_intel\
    OpArbitraryFloatCosINTEL\
    arbitrary_float_cos_intel\
    OpArbitraryFloatSinCosINTEL\
    arbitrary_float_sin_cos_intel\
    OpArbitraryFloatSinPiINTEL\
    arbitrary_float_sin_pi_intel\
    OpArbitraryFloatCosPiINTEL\
    arbitrary_float_cos_pi_intel\
    OpArbitraryFloatASinINTEL\
    arbitrary_float_a_sin_intel\
    OpArbitraryFloatASinPiINTEL\
    arbitrary_float_a_sin_pi_intel\
    OpArbitraryFloatACosINTEL\
    arbitrary_float_a_cos_intel\
    OpArbitraryFloatACosPiINTEL\
    arbitrary_float_a_cos_pi_intel\
    OpArbitraryFloatATanINTEL\
    arbitrary_float_a_tan_intel\
    OpArbitraryFloatATanPiINTEL\
    arbitrary_float_a_tan_pi_intel\
    OpArbitraryFloatATan2INTEL\
    arbitrary_float_a_tan2_intel\
    OpArbitraryFloatPowINTEL\
    arbitrary_float_pow_intel\
    OpArbitraryFloatPowRINTEL\
    arbitrary_float_pow_rintel\
    OpArbitraryFloatPowNINTEL\
    arbitrary_float_pow_nintel\
    OpLoopControlINTEL\
    loop_control_intel\
    OpAliasDomainDeclINTEL\
    alias_domain_decl_intel\
    OpAliasScopeDeclINTEL\
    alias_scope_decl_intel\
    OpAliasScopeListDeclINTEL\
    alias_scope_list_decl_intel\
    OpFixedSqrtALTERA\
    fixed_sqrt_altera\
    fixed_sqrt_intel\
    OpFixedRecipALTERA\
    fixed_recip_altera\
    fixed_recip_intel\
    OpFixedRsqrtALTERA\
    fixed_rsqrt_altera\
    fixed_rsqrt_intel\
    OpFixedSinALTERA\
    fixed_sin_altera\
    fixed_sin_intel\
    OpFixedCosALTERA\
    fixed_cos_altera\
    fixed_cos_intel\
    OpFixedSinCosALTERA\
    fixed_sin_cos_altera\
    fixed_sin_cos_intel\
    OpFixedSinPiALTERA\
    fixed_sin_pi_altera\
    fixed_sin_pi_intel\
    OpFixedCosPiALTERA\
    fixed_cos_pi_altera\
    fixed_cos_pi_intel\
    OpFixedSinCosPiALTERA\
    fixed_sin_cos_pi_altera\
    fixed_sin_cos_pi_intel\
    OpFixedLogALTERA\
    fixed_log_altera\
    fixed_log_intel\
    OpFixedExpALTERA\
    fixed_exp_altera\
    fixed_exp_intel\
    OpPtrCastToCrossWorkgroupALTERA\
    ptr_cast_to_cross_workgroup_altera\
    ptr_cast_to_cross_workgroup_intel\
    OpCrossWorkgroupCastToPtrALTERA\
    cross_workgroup_cast_to_ptr_altera\
    cross_workgroup_cast_to_ptr_intel\
    OpReadPipeBlockingALTERA\
    read_pipe_blocking_altera\
    read_pipe_blocking_intel\
    OpWritePipeBlockingALTERA\
    write_pipe_blocking_altera\
    write_pipe_blocking_intel\
    OpFPGARegALTERA\
    fpga_reg_altera\
    fpga_reg_intel\
    OpRayQueryGetRayTMinKHR\
    ray_query_get_ray_t_min_khr\
    OpRayQueryGetRayFlagsKHR\
    ray_query_get_ray_flags_khr\
    OpRayQueryGetIntersectionTKHR\
    ray_query_get_intersection_tkhr\
    OpRayQueryGetIntersectionInstanceCustomIndexKHR\
    ray_query_get_intersection_instance_custom_index_khr\
    OpRayQueryGetIntersectionInstanceIdKHR\
    ray_query_get_intersection_instance_id_khr\
    OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR\
    ray_query_get_intersection_instance_shader_binding_table_record_offset_khr\
    OpRayQueryGetIntersectionGeometryIndexKHR\
    ray_query_get_intersection_geometry_index_khr\
    OpRayQueryGetIntersectionPrimitiveIndexKHR\
    ray_query_get_intersection_primitive_index_khr\
    OpRayQueryGetIntersectionBarycentricsKHR\
    ray_query_get_intersection_barycentrics_khr\
    OpRayQueryGetIntersectionFrontFaceKHR\
    ray_query_get_intersection_front_face_khr\
    OpRayQueryGetIntersectionCandidateAABBOpaqueKHR\
    ray_query_get_intersection_candidate_aabb_opaque_khr\
    OpRayQueryGetIntersectionObjectRayDirectionKHR\
    ray_query_get_intersection_object_ray_direction_khr\
    OpRayQueryGetIntersectionObjectRayOriginKHR\
    ray_query_get_intersection_object_ray_origin_khr\
    OpRayQueryGetWorldRayDirectionKHR\
    ray_query_get_world_ray_direction_khr\
    OpRayQueryGetWorldRayOriginKHR\
    ray_query_get_world_ray_origin_khr\
    OpRayQueryGetIntersectionObjectToWorldKHR\
    ray_query_get_intersection_object_to_world_khr\
    OpRayQueryGetIntersectionWorldToObjectKHR\
    ray_query_get_intersection_world_to_object_khr\
    OpAtomicFAddEXT\
    atomic_f_add_ext\
    OpTypeBufferSurfaceINTEL\
    type_buffer_surface_intel\
    OpTypeStructContinuedINTEL\
    spirv_type_struct_continued_intel\
    OpConstantCompositeContinuedINTEL\
    spirv_constant_composite_continued_intel\
    OpSpecConstantCompositeContinuedINTEL\
    spirv_spec_constant_composite_continued_intel\
    OpCompositeConstructContinuedINTEL\
    composite_construct_continued_intel\
    OpConvertFToBF16INTEL\
    convert_f_to_bf16intel\
    OpConvertBF16ToFINTEL\
    convert_bf16_to_fintel\
    OpControlBarrierArriveEXT\
    control_barrier_arrive_ext\
    control_barrier_arrive_intel\
    OpControlBarrierWaitEXT\
    control_barrier_wait_ext\
    control_barrier_wait_intel\
    OpArithmeticFenceEXT\
    arithmetic_fence_ext\
    OpTaskSequenceCreateALTERA\
    task_sequence_create_altera\
    task_sequence_create_intel\
    OpTaskSequenceAsyncALTERA\
    task_sequence_async_altera\
    task_sequence_async_intel\
    OpTaskSequenceGetALTERA\
    task_sequence_get_altera\
    task_sequence_get_intel\
    OpTaskSequenceReleaseALTERA\
    task_sequence_release_altera\
    task_sequence_release_intel\
    OpTypeTaskSequenceALTERA\
    type_task_sequence_altera\
    type_task_sequence_intel\
    OpSubgroupBlockPrefetchINTEL\
    subgroup_block_prefetch_intel\
    OpSubgroup2DBlockLoadINTEL\
    subgroup2_d_block_load_intel\
    OpSubgroup2DBlockLoadTransformINTEL\
    subgroup2_d_block_load_transform_intel\
    OpSubgroup2DBlockLoadTransposeINTEL\
    subgroup2_d_block_load_transpose_intel\
    OpSubgroup2DBlockPrefetchINTEL\
    subgroup2_d_block_prefetch_intel\
    OpSubgroup2DBlockStoreINTEL\
    subgroup2_d_block_store_intel\
    OpSubgroupMatrixMultiplyAccumulateINTEL\
    subgroup_matrix_multiply_accumulate_intel\
    OpBitwiseFunctionINTEL\
    bitwise_function_intel\
    OpUntypedVariableLengthArrayINTEL\
    untyped_variable_length_array_intel\
    OpConditionalExtensionINTEL\
    conditional_extension_intel\
    OpConditionalEntryPointINTEL\
    conditional_entry_point_intel\
    OpConditionalCapabilityINTEL\
    conditional_capability_intel\
    OpSpecConstantTargetINTEL\
    spec_constant_target_intel\
    OpSpecConstantArchitectureINTEL\
    spec_constant_architecture_intel\
    OpSpecConstantCapabilitiesINTEL\
    spec_constant_capabilities_intel\
    OpConditionalCopyObjectINTEL\
    conditional_copy_object_intel\
    OpPredicatedLoadINTEL\
    predicated_load_intel\
    OpPredicatedStoreINTEL\
    predicated_store_intel\
    OpGroupIMulKHR\
    group_i_mul_khr\
    OpGroupFMulKHR\
    group_f_mul_khr\
    OpGroupBitwiseAndKHR\
    group_bitwise_and_khr\
    OpGroupBitwiseOrKHR\
    group_bitwise_or_khr\
    OpGroupBitwiseXorKHR\
    group_bitwise_xor_khr\
    OpGroupLogicalAndKHR\
    group_logical_and_khr\
    OpGroupLogicalOrKHR\
    group_logical_or_khr\
    OpGroupLogicalXorKHR\
    group_logical_xor_khr\
    OpRoundFToTF32INTEL\
    round_f_to_tf32intel\
    OpMaskedGatherINTEL\
    masked_gather_intel\
    OpMaskedScatterINTEL\
    masked_scatter_intel\
    OpConvertHandleToImageINTEL\
    convert_handle_to_image_intel\
    OpConvertHandleToSamplerINTEL\
    convert_handle_to_sampler_intel\
    OpConvertHandleToSampledImageINTEL\
    convert_handle_to_sampled_image_intel\
    OpFDot2MixAcc32VALVE\
    f_dot2_mix_acc32_valve\
    OpFDot2MixAcc16VALVE\
    f_dot2_mix_acc16_valve\
    OpFDot4MixAcc32VALVE\
    f_dot4_mix_acc32_valve\
    Round\
    spirv_glsl_round\
    RoundEven\
    spirv_glsl_round_even\
    Trunc\
    spirv_glsl_trunc\
    FAbs\
    spirv_glsl_f_abs\
    SAbs\
    spirv_glsl_s_abs\
    FSign\
    spirv_glsl_f_sign\
    SSign\
    spirv_glsl_s_sign\
    Floor\
    spirv_glsl_floor\
    Ceil\
    spirv_glsl_ceil\
    Fract\
    spirv_glsl_fract\
    Radians\
    spirv_glsl_radians\
    Degrees\
    spirv_glsl_degrees\
    Sin\
    spirv_glsl_sin\
    Cos\
    spirv_glsl_cos\
    Tan\
    spirv_glsl_tan\
    Asin\
    spirv_glsl_asin\
    Acos\
    spirv_glsl_acos\
    Atan\
    spirv_glsl_atan\
    Sinh\
    spirv_glsl_sinh\
    Cosh\
    spirv_glsl_cosh\
    Tanh\
    spirv_glsl_tanh\
    Asinh\
    spirv_glsl_asinh\
    Acosh\
    spirv_glsl_acosh\
    Atanh\
    spirv_glsl_atanh\
    Atan2\
    spirv_glsl_atan2\
    Pow\
    spirv_glsl_pow\
    Exp\
    spirv_glsl_exp\
    Log\
    spirv_glsl_log\
    Exp2\
    spirv_glsl_exp2\
    Log2\
    spirv_glsl_log2\
    Sqrt\
    spirv_glsl_sqrt\
    InverseSqrt\
    spirv_glsl_inverse_sqrt\
    Determinant\
    spirv_glsl_determinant\
    MatrixInverse\
    spirv_glsl_matrix_inverse\
    Modf\
    spirv_glsl_modf\
    ModfStruct\
    spirv_glsl_modf_struct\
    FMin\
    spirv_glsl_f_min\
    UMin\
    spirv_glsl_u_min\
    SMin\
    spirv_glsl_s_min\
    FMax\
    spirv_glsl_f_max\
    UMax\
    spirv_glsl_u_max\
    SMax\
    spirv_glsl_s_max\
    FClamp\
    spirv_glsl_f_clamp\
    UClamp\
    spirv_glsl_u_clamp\
    SClamp\
    spirv_glsl_s_clamp\
    FMix\
    spirv_glsl_f_mix\
    IMix\
    spirv_glsl_i_mix\
    Step\
    spirv_glsl_step\
    SmoothStep\
    spirv_glsl_smooth_step\
    Fma\
    spirv_glsl_fma\
    Frexp\
    spirv_glsl_frexp\
    FrexpStruct\
    spirv_glsl_frexp_struct\
    Ldexp\
    spirv_glsl_ldexp\
    PackSnorm4x8\
    spirv_glsl_pack_snorm4x8\
    PackUnorm4x8\
    spirv_glsl_pack_unorm4x8\
    PackSnorm2x16\
    spirv_glsl_pack_snorm2x16\
    PackUnorm2x16\
    spirv_glsl_pack_unorm2x16\
    PackHalf2x16\
    spirv_glsl_pack_half2x16\
    PackDouble2x32\
    spirv_glsl_pack_double2x32\
    UnpackSnorm2x16\
    spirv_glsl_unpack_snorm2x16\
    UnpackUnorm2x16\
    spirv_glsl_unpack_unorm2x16\
    UnpackHalf2x16\
    spirv_glsl_unpack_half2x16\
    UnpackSnorm4x8\
    spirv_glsl_unpack_snorm4x8\
    UnpackUnorm4x8\
    spirv_glsl_unpack_unorm4x8\
    UnpackDouble2x32\
    spirv_glsl_unpack_double2x32\
    Length\
    spirv_glsl_length\
    Distance\
    spirv_glsl_distance\
    Cross\
    spirv_glsl_cross\
    Normalize\
    spirv_glsl_normalize\
    FaceForward\
    spirv_glsl_face_forward\
    Reflect\
    spirv_glsl_reflect\
    Refract\
    spirv_glsl_refract\
    FindILsb\
    spirv_glsl_find_i_lsb\
    FindSMsb\
    spirv_glsl_find_s_msb\
    FindUMsb\
    spirv_glsl_find_u_msb\
    InterpolateAtCentroid\
    spirv_glsl_interpolate_at_centroid\
    InterpolateAtSample\
    spirv_glsl_interpolate_at_sample\
    InterpolateAtOffset\
    spirv_glsl_interpolate_at_offset\
    NMin\
    spirv_glsl_n_min\
    NMax\
    spirv_glsl_n_max\
    NClamp\
    spirv_glsl_n_clamp\
    acos\
    opencl_acos\
    acosh\
    opencl_acosh\
    acospi\
    opencl_acospi\
    asin\
    opencl_asin\
    asinh\
    opencl_asinh\
    asinpi\
    opencl_asinpi\
    atan\
    opencl_atan\
    atan2\
    opencl_atan2\
    atanh\
    opencl_atanh\
    atanpi\
    opencl_atanpi\
    atan2pi\
    opencl_atan2pi\
    cbrt\
    opencl_cbrt\
    ceil\
    opencl_ceil\
    copysign\
    opencl_copysign\
    cos\
    opencl_cos\
    cosh\
    opencl_cosh\
    cospi\
    opencl_cospi\
    erfc\
    opencl_erfc\
    erf\
    opencl_erf\
    exp\
    opencl_exp\
    exp2\
    opencl_exp2\
    exp10\
    opencl_exp10\
    expm1\
    opencl_expm1\
    fabs\
    opencl_fabs\
    fdim\
    opencl_fdim\
    floor\
    opencl_floor\
    fma\
    opencl_fma\
    fmax\
    opencl_fmax\
    fmin\
    opencl_fmin\
    fmod\
    opencl_fmod\
    fract\
    opencl_fract\
    frexp\
    opencl_frexp\
    hypot\
    opencl_hypot\
    ilogb\
    opencl_ilogb\
    ldexp\
    opencl_ldexp\
    lgamma\
    opencl_lgamma\
    lgamma_r\
    opencl_lgamma_r\
    log\
    opencl_log\
    log2\
    opencl_log2\
    log10\
    opencl_log10\
    log1p\
    opencl_log1p\
    logb\
    opencl_logb\
    mad\
    opencl_mad\
    maxmag\
    opencl_maxmag\
    minmag\
    opencl_minmag\
    modf\
    opencl_modf\
    nan\
    opencl_nan\
    nextafter\
    opencl_nextafter\
    pow\
    opencl_pow\
    pown\
    opencl_pown\
    powr\
    opencl_powr\
    remainder\
    opencl_remainder\
    remquo\
    opencl_remquo\
    rint\
    opencl_rint\
    rootn\
    opencl_rootn\
    round\
    opencl_round\
    rsqrt\
    opencl_rsqrt\
    sin\
    opencl_sin\
    sincos\
    opencl_sincos\
    sinh\
    opencl_sinh\
    sinpi\
    opencl_sinpi\
    sqrt\
    opencl_sqrt\
    tan\
    opencl_tan\
    tanh\
    opencl_tanh\
    tanpi\
    opencl_tanpi\
    tgamma\
    opencl_tgamma\
    trunc\
    opencl_trunc\
    half_cos\
    opencl_half_cos\
    half_divide\
    opencl_half_divide\
    half_exp\
    opencl_half_exp\
    half_exp2\
    opencl_half_exp2\
    half_exp10\
    opencl_half_exp10\
    half_log\
    opencl_half_log\
    half_log2\
    opencl_half_log2\
    half_log10\
    opencl_half_log10\
    half_powr\
    opencl_half_powr\
    half_recip\
    opencl_half_recip\
    half_rsqrt\
    opencl_half_rsqrt\
    half_sin\
    opencl_half_sin\
    half_sqrt\
    opencl_half_sqrt\
    half_tan\
    opencl_half_tan\
    native_cos\
    opencl_native_cos\
    native_divide\
    opencl_native_divide\
    native_exp\
    opencl_native_exp\
    native_exp2\
    opencl_native_exp2\
    native_exp10\
    opencl_native_exp10\
    native_log\
    opencl_native_log\
    native_log2\
    opencl_native_log2\
    native_log10\
    opencl_native_log10\
    native_powr\
    opencl_native_powr\
    native_recip\
    opencl_native_recip\
    native_rsqrt\
    opencl_native_rsqrt\
    native_sin\
    opencl_native_sin\
    native_sqrt\
    opencl_native_sqrt\
    native_tan\
    opencl_native_tan\
    fclamp\
    opencl_fclamp\
    degrees\
    opencl_degrees\
    fmax_common\
    opencl_fmax_common\
    fmin_common\
    opencl_fmin_common\
    mix\
    opencl_mix\
    radians\
    opencl_radians\
    step\
    opencl_step\
    smoothstep\
    opencl_smoothstep\
    sign\
    opencl_sign\
    cross\
    opencl_cross\
    distance\
    opencl_distance\
    length\
    opencl_length\
    normalize\
    opencl_normalize\
    fast_distance\
    opencl_fast_distance\
    fast_length\
    opencl_fast_length\
    fast_normalize\
    opencl_fast_normalize\
    s_abs\
    opencl_s_abs\
    s_abs_diff\
    opencl_s_abs_diff\
    s_add_sat\
    opencl_s_add_sat\
    u_add_sat\
    opencl_u_add_sat\
    s_hadd\
    opencl_s_hadd\
    u_hadd\
    opencl_u_hadd\
    s_rhadd\
    opencl_s_rhadd\
    u_rhadd\
    opencl_u_rhadd\
    s_clamp\
    opencl_s_clamp\
    u_clamp\
    opencl_u_clamp\
    clz\
    opencl_clz\
    ctz\
    opencl_ctz\
    s_mad_hi\
    opencl_s_mad_hi\
    u_mad_sat\
    opencl_u_mad_sat\
    s_mad_sat\
    opencl_s_mad_sat\
    s_max\
    opencl_s_max\
    u_max\
    opencl_u_max\
    s_min\
    opencl_s_min\
    u_min\
    opencl_u_min\
    s_mul_hi\
    opencl_s_mul_hi\
    rotate\
    opencl_rotate\
    s_sub_sat\
    opencl_s_sub_sat\
    u_sub_sat\
    opencl_u_sub_sat\
    u_upsample\
    opencl_u_upsample\
    s_upsample\
    opencl_s_upsample\
    popcount\
    opencl_popcount\
    s_mad24\
    opencl_s_mad24\
    u_mad24\
    opencl_u_mad24\
    s_mul24\
    opencl_s_mul24\
    u_mul24\
    opencl_u_mul24\
    vloadn\
    opencl_vloadn\
    vstoren\
    opencl_vstoren\
    vload_half\
    opencl_vload_half\
    vload_halfn\
    opencl_vload_halfn\
    vstore_half\
    opencl_vstore_half\
    vstore_half_r\
    opencl_vstore_half_r\
    vstore_halfn\
    opencl_vstore_halfn\
    vstore_halfn_r\
    opencl_vstore_halfn_r\
    vloada_halfn\
    opencl_vloada_halfn\
    vstorea_halfn\
    opencl_vstorea_halfn\
    vstorea_halfn_r\
    opencl_vstorea_halfn_r\
    shuffle\
    opencl_shuffle\
    shuffle2\
    opencl_shuffle2\
    printf\
    opencl_printf\
    prefetch\
    opencl_prefetch\
    bitselect\
    opencl_bitselect\
    select\
    opencl_select\
    u_abs\
    opencl_u_abs\
    u_abs_diff\
    opencl_u_abs_diff\
    u_mul_hi\
    opencl_u_mul_hi\
    u_mad_hi\
    opencl_u_mad_hi\
    FlagIsProtected\
    FlagIsPrivate\
    FlagIsPublic\
    FlagIsLocal\
    FlagIsDefinition\
    FlagFwdDecl\
    FlagArtificial\
    FlagExplicit\
    FlagPrototyped\
    FlagObjectPointer\
    FlagStaticMember\
    FlagIndirectVariable\
    FlagLValueReference\
    FlagRValueReference\
    FlagIsOptimized\
    FlagIsEnumClass\
    FlagTypePassByValue\
    FlagTypePassByReference\
    FlagUnknownPhysicalLayout\
    DebugInfoFlags\
    IdentifierPossibleDuplicates\
    BuildIdentifierFlags\
    Unspecified\
    Address\
    Boolean\
    Signed\
    SignedChar\
    Unsigned\
    UnsignedChar\
    DebugBaseTypeAttributeEncoding\
    Class\
    Structure\
    Union\
    DebugCompositeType\
    ConstType\
    VolatileType\
    RestrictType\
    AtomicType\
    DebugTypeQualifier\
    Deref\
    Plus\
    Minus\
    PlusUconst\
    BitPiece\
    Swap\
    Xderef\
    StackValue\
    Constu\
    DebugOperation\
    ImportedModule\
    ImportedDeclaration\
    DebugImportedEntity\
    DebugInfoNone\
    debug_info_none\
    DebugCompilationUnit\
    debug_compilation_unit\
    DebugTypeBasic\
    debug_type_basic\
    DebugTypePointer\
    debug_type_pointer\
    debug_type_qualifier\
    DebugTypeArray\
    debug_type_array\
    DebugTypeVector\
    debug_type_vector\
    DebugTypedef\
    debug_typedef\
    DebugTypeFunction\
    debug_type_function\
    DebugTypeEnum\
    debug_type_enum\
    DebugTypeComposite\
    debug_type_composite\
    DebugTypeMember\
    debug_type_member\
    DebugTypeInheritance\
    debug_type_inheritance\
    DebugTypePtrToMember\
    debug_type_ptr_to_member\
    DebugTypeTemplate\
    debug_type_template\
    DebugTypeTemplateParameter\
    debug_type_template_parameter\
    DebugTypeTemplateTemplateParameter\
    debug_type_template_template_parameter\
    DebugTypeTemplateParameterPack\
    debug_type_template_parameter_pack\
    DebugGlobalVariable\
    debug_global_variable\
    DebugFunctionDeclaration\
    debug_function_declaration\
    DebugFunction\
    debug_function\
    DebugLexicalBlock\
    debug_lexical_block\
    DebugLexicalBlockDiscriminator\
    debug_lexical_block_discriminator\
    DebugScope\
    debug_scope\
    DebugNoScope\
    debug_no_scope\
    DebugInlinedAt\
    debug_inlined_at\
    DebugLocalVariable\
    debug_local_variable\
    DebugInlinedVariable\
    debug_inlined_variable\
    DebugDeclare\
    debug_declare\
    DebugValue\
    debug_value\
    debug_operation\
    DebugExpression\
    debug_expression\
    DebugMacroDef\
    debug_macro_def\
    DebugMacroUndef\
    debug_macro_undef\
    debug_imported_entity\
    DebugSource\
    debug_source\
    DebugFunctionDefinition\
    debug_function_definition\
    DebugSourceContinued\
    debug_source_continued\
    DebugLine\
    debug_line\
    DebugNoLine\
    debug_no_line\
    DebugBuildIdentifier\
    debug_build_identifier\
    DebugStoragePath\
    debug_storage_path\
    DebugEntryPoint\
    debug_entry_point\
    DebugTypeMatrix\
    debug_type_matrix\
    opencl_debug_info_none\
    opencl_debug_compilation_unit\
    opencl_debug_type_basic\
    opencl_debug_type_pointer\
    opencl_debug_type_qualifier\
    opencl_debug_type_array\
    opencl_debug_type_vector\
    opencl_debug_typedef\
    opencl_debug_type_function\
    opencl_debug_type_enum\
    opencl_debug_type_composite\
    opencl_debug_type_member\
    opencl_debug_type_inheritance\
    opencl_debug_type_ptr_to_member\
    opencl_debug_type_template\
    opencl_debug_type_template_parameter\
    opencl_debug_type_template_template_parameter\
    opencl_debug_type_template_parameter_pack\
    opencl_debug_global_variable\
    opencl_debug_function_declaration\
    opencl_debug_function\
    opencl_debug_lexical_block\
    opencl_debug_lexical_block_discriminator\
    opencl_debug_scope\
    opencl_debug_no_scope\
    opencl_debug_inlined_at\
    opencl_debug_local_variable\
    opencl_debug_inlined_variable\
    opencl_debug_declare\
    opencl_debug_value\
    opencl_debug_operation\
    opencl_debug_expression\
    opencl_debug_macro_def\
    opencl_debug_macro_undef\
    opencl_debug_imported_entity\
    opencl_debug_source\
    DebugModuleINTEL\
    opencl_debug_module_intel\
    legacy_debug_info_none\
    legacy_debug_compilation_unit\
    legacy_debug_type_basic\
    legacy_debug_type_pointer\
    legacy_debug_type_qualifier\
    legacy_debug_type_array\
    legacy_debug_type_vector\
    legacy_debug_typedef\
    legacy_debug_type_function\
    legacy_debug_type_enum\
    legacy_debug_type_composite\
    legacy_debug_type_member\
    legacy_debug_type_inheritance\
    legacy_debug_type_ptr_to_member\
    legacy_debug_type_template\
    legacy_debug_type_template_parameter\
    legacy_debug_type_template_template_parameter\
    legacy_debug_type_template_parameter_pack\
    legacy_debug_global_variable\
    legacy_debug_function_declaration\
    legacy_debug_function\
    legacy_debug_lexical_block\
    legacy_debug_lexical_block_discriminator\
    legacy_debug_scope\
    legacy_debug_no_scope\
    legacy_debug_inlined_at\
    legacy_debug_local_variable\
    legacy_debug_inlined_variable\
    legacy_debug_declare\
    legacy_debug_value\
    legacy_debug_operation\
    legacy_debug_expression\
    legacy_debug_macro_def\
    legacy_debug_macro_undef\
    DebugPrintf\
    debug_printf\
    DebugBreak\
    debug_break\
    SPV_AMD_gcn_shader\
    CubeFaceIndexAMD\
    cube_face_index_amd\
    CubeFaceCoordAMD\
    cube_face_coord_amd\
    TimeAMD\
    time_amd\
    SwizzleInvocationsAMD\
    swizzle_invocations_amd\
    SwizzleInvocationsMaskedAMD\
    swizzle_invocations_masked_amd\
    WriteInvocationAMD\
    write_invocation_amd\
    MbcntAMD\
    mbcnt_amd\
    InterpolateAtVertexAMD\
    interpolate_at_vertex_amd\
    SPV_AMD_shader_trinary_minmax\
    FMin3AMD\
    f_min3_amd\
    UMin3AMD\
    u_min3_amd\
    SMin3AMD\
    s_min3_amd\
    FMax3AMD\
    f_max3_amd\
    UMax3AMD\
    u_max3_amd\
    SMax3AMD\
    s_max3_amd\
    FMid3AMD\
    f_mid3_amd\
    UMid3AMD\
    u_mid3_amd\
    SMid3AMD\
    s_mid3_amd\
    ARGMAX\
    tosa_argmax\
    AVG_POOL2D\
    tosa_avg_pool2d\
    CONV2D\
    tosa_conv2d\
    CONV3D\
    tosa_conv3d\
    DEPTHWISE_CONV2D\
    tosa_depthwise_conv2d\
    FFT2D\
    tosa_fft2d\
    MATMUL\
    tosa_matmul\
    MAX_POOL2D\
    tosa_max_pool2d\
    RFFT2D\
    tosa_rfft2d\
    TRANSPOSE_CONV2D\
    tosa_transpose_conv2d\
    CLAMP\
    tosa_clamp\
    ERF\
    tosa_erf\
    SIGMOID\
    tosa_sigmoid\
    TANH\
    tosa_tanh\
    ADD\
    tosa_add\
    ARITHMETIC_RIGHT_SHIFT\
    tosa_arithmetic_right_shift\
    BITWISE_AND\
    tosa_bitwise_and\
    BITWISE_OR\
    tosa_bitwise_or\
    BITWISE_XOR\
    tosa_bitwise_xor\
    INTDIV\
    tosa_intdiv\
    LOGICAL_AND\
    tosa_logical_and\
    LOGICAL_LEFT_SHIFT\
    tosa_logical_left_shift\
    LOGICAL_RIGHT_SHIFT\
    tosa_logical_right_shift\
    LOGICAL_OR\
    tosa_logical_or\
    LOGICAL_XOR\
    tosa_logical_xor\
    MAXIMUM\
    tosa_maximum\
    MINIMUM\
    tosa_minimum\
    MUL\
    tosa_mul\
    POW\
    tosa_pow\
    SUB\
    tosa_sub\
    TABLE\
    tosa_table\
    ABS\
    tosa_abs\
    BITWISE_NOT\
    tosa_bitwise_not\
    CEIL\
    tosa_ceil\
    CLZ\
    tosa_clz\
    COS\
    tosa_cos\
    EXP\
    tosa_exp\
    FLOOR\
    tosa_floor\
    LOG\
    tosa_log\
    LOGICAL_NOT\
    tosa_logical_not\
    NEGATE\
    tosa_negate\
    RECIPROCAL\
    tosa_reciprocal\
    RSQRT\
    tosa_rsqrt\
    SIN\
    tosa_sin\
    SELECT\
    tosa_select\
    EQUAL\
    tosa_equal\
    GREATER\
    tosa_greater\
    GREATER_EQUAL\
    tosa_greater_equal\
    REDUCE_ALL\
    tosa_reduce_all\
    REDUCE_ANY\
    tosa_reduce_any\
    REDUCE_MAX\
    tosa_reduce_max\
    REDUCE_MIN\
    tosa_reduce_min\
    REDUCE_PRODUCT\
    tosa_reduce_product\
    REDUCE_SUM\
    tosa_reduce_sum\
    CONCAT\
    tosa_concat\
    PAD\
    tosa_pad\
    RESHAPE\
    tosa_reshape\
    REVERSE\
    tosa_reverse\
    SLICE\
    tosa_slice\
    TILE\
    tosa_tile\
    TRANSPOSE\
    tosa_transpose\
    GATHER\
    tosa_gather\
    SCATTER\
    tosa_scatter\
    RESIZE\
    tosa_resize\
    CAST\
    tosa_cast\
    RESCALE\
    tosa_rescale\
    MIN_SAD\
    motion_min_sad\
    MIN_SAD_COST\
    motion_min_sad_cost\
    RAW_SAD\
    motion_raw_sad\
    CALL\
    arm_ml_call\
";
