# nirpack-runtime and the command, from an installed package.
project('nirpack_small', 'c')

spirv = files('../../../samples/lighting.spv')
shaders = custom_target(
  input: spirv,
  output: 'shaders.nira',
  command: [find_program('nirpack'), 'archive', 'create', '@INPUT@', '-o', '@OUTPUT@'],
)
engine = executable('engine', 'main.c', c_args: '-DWITH_ARCHIVE', dependencies: dependency('nirpack-runtime'))
test('loads', engine, args: [spirv, shaders, 'lighting.spv'])
