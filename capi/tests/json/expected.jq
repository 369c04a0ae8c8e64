# What dump.c must print, from the command's JSON. The numbers come from Vulkan's and nirpack's
# headers ($numbers) and from SPIR-V's grammar ($grammar).

def number: if . == null or . > 4294967295 then 4294967295 else . end;
def bit: if . then 1 else 0 end;
def amount: if . == null then [0, (null | number), 0] else [(.value, .spec_id | number), (.specialized | bit)] end;
def word: [(.index | number), (.shared | bit)];
def named: {name: (.name // "")};
# Older headers lack tensors.
({VK_DESCRIPTOR_TYPE_TENSOR_ARM: 1000460000} + $numbers[0]) as $numbers |
def c($name): first($numbers[$name + ("", "_KHR", "_EXT", "_QCOM", "_ARM")] | values);

($grammar[0].operand_kinds | map(select(.kind | IN("BuiltIn", "Capability", "ImageFormat"))
  | {(.kind): ([.enumerants[] | {(.enumerant, .aliases[]?): .value}] | add)}) | add) as $enums |
def spirv($kind): if . == null then number else $enums[$kind][.] // tonumber end;

def vk_format($types):
  def of($count):
    (if .kind == "int" then (if .signed then "SINT" else "UINT" end)
     elif .kind == "float" and .encoding == null then "SFLOAT" else "" end) as $class
    | "VK_FORMAT_\([("R", "G", "B", "A", "?") + "\(.bits)"][:$count] | add)_\($class)"
    | c(.) // 0;
  if .kind == "array" or .kind == "matrix" then $types[.element // .column] | vk_format($types)
  elif .kind == "vector" then .count as $count | $types[.component] | of($count)
  else of(1) end;

def kind:
  if .kind == "int" and (.signed | not) then "uint" elif .encoding then "other" else .kind end
  | c("NIRPACK_TYPE_" + ascii_upcase) // c("NIRPACK_TYPE_OTHER");

def type($types; $is_behind_pointer):
  if . == null then null else $types[.]
    | (.kind == "pointer") as $is_pointer
    | (if .image_type then $types[.image_type] else . end).image as $image
    | named + ({size, stride} | map_values(number)) + {
      kind: kind,
      format: vk_format($types),
      view_type: (c("VK_IMAGE_VIEW_TYPE_\($image.dim)\(if $image.arrayed then "_ARRAY" else "" end)" | ascii_upcase) // null | number),
      multisampled: ($image.multisampled | bit),
      image_format: ($image.format | spirv("ImageFormat")),
      depth: ($image.depth | if . == null then number else bit end),
      padded_size: (.size | if . then (. / 16 | ceil) * 16 else . end | number),
      count: (if .count then {value: .count} else .length end | amount),
      members: [.members[]? | named + ({offset, size, matrix_stride} | map_values(number)) + {
        row_major: (any(.qualifiers[]; . == "row_major") | bit),
        type: (.type | type($types; $is_behind_pointer))}],
      type: (if $is_pointer and $is_behind_pointer then null
        else .component // .column // .element // .pointee // .image_type // .image.sampled_type end
        | type($types; $is_behind_pointer or $is_pointer))}
  end;

def stage:
  ({GLCompute: "Compute", RayGenerationKHR: "Raygen"}[.] // sub("(KHR|EXT|NV)$"; ""))
  | c("VK_SHADER_STAGE\(gsub("(?<word>[A-Z])"; "_" + .word) | ascii_upcase)_BIT") // 0;

.[]
| .reflection.types as $types
| def typed: named + {type: (.type | type($types; false))};
  def binding: (.type = .element_type | typed) + (.used_access | map_values(bit))
    + ({set, binding, input_attachment} | map_values(number))
    + ({set_word, binding_word} | map_values(word))
    + ({readable: .declared_access.reads, writable: .declared_access.writes, atomics: .uses_atomics,
        has_counter: .counter_buffer} | map_values(bit))
    + (.counter_buffer | {counter_name: (.name // ""), counter_set: (.set | number), counter_binding: (.binding | number)})
    + {used_members, count: (.count | amount), descriptor_type: c("VK_DESCRIPTOR_TYPE_" + .descriptor_type | ascii_upcase)};
  def block: typed + ({offset, size} | map_values(number)) + {used_members};
  def variable: typed + ({location, location_count, component, index} | map_values(number))
    + {semantic: (.semantic // ""), built_in: (.built_in | spirv("BuiltIn")),
       location_word: (.location_word | word), members: [.members[]? | variable]};
  {name: .file} + (.reflection | {
    entry_points: [.entry_points[] | named + {
      stage: (.stage | stage),
      workgroup_size: [.workgroup_size.size[0, 1, 2] | amount],
      bindings: [.bindings[] | binding],
      push_constants: [.push_constants[] | block],
      inputs: [.inputs[] | variable],
      outputs: [.outputs[] | variable]}],
    unused_bindings: [.unused_bindings[] | binding],
    unused_push_constants: [.unused_push_constants[] | block],
    spirv_version: (.requirements.version | split(".") | map(tonumber) | .[0] * 65536 + .[1] * 256),
    capabilities: [.requirements.capabilities[] | spirv("Capability")],
    extensions: .requirements.extensions,
    spec_constants: [.spec_constants[] | typed + {id, value_word: (.value_word | word), size: (.size | number), default_bits: (.default_bits // "0x0")}]})
