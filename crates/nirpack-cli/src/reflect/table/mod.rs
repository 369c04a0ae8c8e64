//! The form for people. It may change between releases.

mod cells;
mod offsets;

use super::labels::{Labels, number};
use crate::files::escape;
use cells::{access, cell, field, flag, name, notes_with, unused_members, words};
use nirpack::ir::DepthLayout;
use nirpack::reflect::{
    Amount, Argument, ArgumentKind, Binding, BlockRange, Device, EntryPoint, InterfaceVariable,
    Interpolation, Member, Missing, PipelineLayout, Reflection, Scalar, Slot, SpecConstant,
    TypeInfo, TypeShape, Uniform, WorkgroupSize,
};
use std::collections::BTreeMap;
use std::io::{Result, Write};

/// A longer cell pushes its own row along, and does not widen the others.
const MAX_COLUMN_CHARS: usize = 48;

pub fn write(
    out: &mut impl Write,
    reflection: &Reflection,
    missing: Option<&[Missing]>,
) -> Result<()> {
    let mut page = Page {
        out,
        labels: &Labels::new(&reflection.types),
        types: &reflection.types,
    };
    page.requirements(&reflection.requirements)?;
    reflection
        .entry_points
        .iter()
        .try_for_each(|entry| page.entry_point(entry))?;
    page.bindings(
        "Bindings that no entry point uses",
        &reflection.unused_bindings,
    )?;
    page.blocks(
        "Push constants that no entry point uses",
        &reflection.unused_push_constants,
    )?;
    page.spec_constants(&reflection.spec_constants)?;
    page.types()?;
    page.table("Word offsets", offsets::HEADS, offsets::rows(reflection))?;
    match missing {
        None => Ok(()),
        Some([]) => writeln!(
            page.out,
            "\nThe device has the SPIR-V version, capabilities, extensions and address width.\n\
             Its limits, formats and other features were not checked."
        ),
        Some(missing) => {
            writeln!(page.out, "\nThe device lacks")?;
            missing
                .iter()
                .try_for_each(|lack| writeln!(page.out, "  {lack}"))
        }
    }
}

pub fn write_layout(
    out: &mut impl Write,
    layout: &PipelineLayout,
    entries: &[EntryPoint],
) -> Result<()> {
    let stages: BTreeMap<u32, _> = (entries.iter())
        .filter_map(|entry| Some((entry.vulkan_stage()?, entry.stage)))
        .collect();
    let named = |mask: u32| {
        let chosen = stages.iter().filter(|&(bit, _)| mask & bit != 0);
        words(chosen.map(|(_, stage)| stage))
    };
    writeln!(out, "Stages: {}", named(!0))?;
    let labels = &Labels::new(&[]);
    let mut page = Page {
        out,
        labels,
        types: &[],
    };
    let rows = layout.bindings.iter().map(|binding| {
        let choices = Vec::from_iter(binding.mutable_types.iter().map(ToString::to_string));
        let notes = [
            flag(!choices.is_empty(), &choices.join(" or ")),
            flag(binding.is_runtime_array, "runtime array"),
            flag(binding.is_specialized, "specialized"),
        ];
        [
            binding.set.to_string(),
            binding.binding.to_string(),
            name(&binding.name),
            binding.descriptor_type.to_string(),
            binding.count.to_string(),
            named(binding.stages),
            words(notes.iter().flatten()),
        ]
    });
    let heads = [
        "set",
        "binding",
        "name",
        "descriptor",
        "count",
        "stages",
        "notes",
    ];
    page.table("Bindings", heads, rows)?;
    let rows = (layout.push_constants.iter()).map(|range| {
        [
            range.offset.to_string(),
            range.size.to_string(),
            named(range.stages),
        ]
    });
    page.table("Push constants", ["offset", "size", "stages"], rows)
}

struct Page<'a, W> {
    out: &'a mut W,
    labels: &'a Labels,
    types: &'a [TypeInfo],
}

impl<W: Write> Page<'_, W> {
    /// Writes aligned columns, less those that are empty. Nothing at all if there are no rows.
    fn table<const N: usize>(
        &mut self,
        title: &str,
        heads: [&str; N],
        rows: impl Iterator<Item = [String; N]>,
    ) -> Result<()> {
        let rows: Vec<_> = rows.collect();
        if rows.is_empty() {
            return Ok(());
        }
        let widest = |column: usize| {
            rows.iter()
                .map(|row| row[column].chars().count())
                .max()
                .filter(|&width| width > 0)
        };
        let widths = (0..N).filter_map(|column| {
            Some((
                column,
                widest(column)?.clamp(heads[column].len(), MAX_COLUMN_CHARS),
            ))
        });
        let widths: Vec<_> = widths.collect();
        writeln!(self.out, "\n{title}")?;
        for row in [heads.map(String::from)].iter().chain(&rows) {
            let cells: Vec<_> = widths
                .iter()
                .map(|&(column, width)| format!("{:width$}", row[column]))
                .collect();
            writeln!(self.out, "  {}", cells.join("  ").trim_end())?;
        }
        Ok(())
    }

    fn requirements(&mut self, needs: &Device) -> Result<()> {
        let addresses = needs
            .address_bits
            .map(|bits| format!(", {bits}-bit addresses"));
        writeln!(
            self.out,
            "SPIR-V {}.{}{}",
            needs.version.0,
            needs.version.1,
            cell(addresses)
        )?;
        let extensions = words(needs.extensions.iter().map(|name| escape(name)));
        for (title, names) in [
            ("Capabilities", words(&needs.capabilities)),
            ("Extensions", extensions),
        ] {
            if !names.is_empty() {
                writeln!(self.out, "{title}: {names}")?;
            }
        }
        Ok(())
    }

    fn entry_point(&mut self, entry: &EntryPoint) -> Result<()> {
        writeln!(
            self.out,
            "\n== {} entry point {}",
            entry.stage,
            escape(&entry.name)
        )?;
        let size = |size: WorkgroupSize| size.size.each_ref().map(Amount::to_string).join(" x ");
        let settings = [
            ("Work-group size", cell(entry.workgroup_size.map(size))),
            (
                "Work-group size hint",
                cell(entry.workgroup_size_hint.map(size)),
            ),
            ("Vector type hint", cell(entry.vector_type_hint)),
            (
                "Depth layout",
                cell(Some(entry.depth_layout).filter(|&it| it != DepthLayout::None)),
            ),
            ("Descriptor heaps", words(&entry.descriptor_heaps)),
        ];
        for (title, setting) in settings.iter().filter(|(_, setting)| !setting.is_empty()) {
            writeln!(self.out, "{title}: {setting}")?;
        }
        self.arguments(&entry.arguments)?;
        self.bindings("Bindings", &entry.bindings)?;
        self.blocks("Push constants", &entry.push_constants)?;
        self.blocks("Shader record", &entry.shader_records)?;
        self.uniforms(&entry.uniforms)?;
        self.interface("Inputs", &entry.inputs)?;
        self.interface("Outputs", &entry.outputs)
    }

    fn arguments(&mut self, arguments: &[Argument]) -> Result<()> {
        let labels = self.labels;
        let rows = arguments.iter().enumerate().map(|(index, argument)| {
            let notes = [
                argument.access.map(|access| access.to_string()),
                argument
                    .extension
                    .map(|extension| format!("{extension}-extended")),
                flag(argument.is_by_value, "by value"),
                flag(argument.is_const, "const"),
                flag(argument.is_restrict, "restrict"),
                flag(argument.is_volatile, "volatile"),
            ];
            [
                index.to_string(),
                name(&argument.name),
                argument.kind.to_string(),
                cell(argument.address_space),
                if argument.kind == ArgumentKind::Value {
                    number(argument.size)
                } else {
                    cell(argument.size)
                },
                cell(argument.alignment),
                labels.get(argument.ty).into(),
                words(notes.iter().flatten()),
            ]
        });
        self.table(
            "Arguments",
            [
                "index", "name", "kind", "space", "size", "align", "type", "notes",
            ],
            rows,
        )
    }

    fn bindings(&mut self, title: &str, bindings: &[Binding]) -> Result<()> {
        let (labels, types) = (self.labels, self.types);
        let rows = bindings.iter().map(|binding| {
            let block = binding.element_type.map(|ty| &types[ty]);
            let counter = binding.counter_buffer.as_ref();
            let notes = [
                flag(binding.uses_atomics, "atomics"),
                field("attachment", binding.input_attachment),
                counter.map(|counter| {
                    format!(
                        "counter at set {} binding {}",
                        number(counter.set.map(u64::from)),
                        number(counter.binding.map(u64::from))
                    )
                }),
                unused_members(block, &binding.used_members),
            ];
            [
                cell(binding.set),
                cell(binding.binding),
                name(&binding.name),
                binding.descriptor_type.to_string(),
                binding
                    .count
                    .as_ref()
                    .map_or_else(|| "runtime".into(), Amount::to_string),
                access(binding.declared_access),
                access(binding.used_access),
                labels.get(binding.element_type).into(),
                notes_with(notes, &binding.qualifiers),
            ]
        });
        self.table(
            title,
            [
                "set",
                "binding",
                "name",
                "descriptor",
                "count",
                "declared",
                "used",
                "type",
                "notes",
            ],
            rows,
        )
    }

    fn blocks(&mut self, title: &str, blocks: &[BlockRange]) -> Result<()> {
        let (labels, types) = (self.labels, self.types);
        let row = |block: &BlockRange| {
            [
                number(block.offset),
                number(block.size),
                name(&block.name),
                labels.get(block.ty).into(),
                cell(unused_members(
                    block.ty.map(|ty| &types[ty]),
                    &block.used_members,
                )),
            ]
        };
        self.table(
            title,
            ["offset", "size", "name", "type", "notes"],
            blocks.iter().map(row),
        )
    }

    fn uniforms(&mut self, uniforms: &[Uniform]) -> Result<()> {
        let labels = self.labels;
        let rows = uniforms.iter().map(|uniform| {
            let (ty, notes) = (
                labels.get(uniform.ty).into(),
                cell(flag(uniform.is_atomic_counter, "atomic counter")),
            );
            [
                cell(uniform.location),
                cell(uniform.binding),
                cell(uniform.offset),
                name(&uniform.name),
                ty,
                notes,
            ]
        });
        self.table(
            "Uniforms",
            ["location", "binding", "offset", "name", "type", "notes"],
            rows,
        )
    }

    fn interface(&mut self, title: &str, variables: &[InterfaceVariable]) -> Result<()> {
        let labels = self.labels;
        let rows = variables.iter().flat_map(|variable| {
            let own = [
                flag(variable.is_arrayed, "arrayed"),
                flag(!variable.is_used, "unused"),
            ];
            let members = variable
                .members
                .iter()
                .map(|member| slot_row(labels, member, "  .", [None, None]));
            [slot_row(labels, &variable.slot, "", own)]
                .into_iter()
                .chain(members)
        });
        self.table(
            title,
            [
                "location",
                "component",
                "built-in",
                "name",
                "semantic",
                "type",
                "notes",
            ],
            rows,
        )
    }

    fn spec_constants(&mut self, constants: &[SpecConstant]) -> Result<()> {
        let labels = self.labels;
        let rows = constants.iter().map(|constant| {
            let default = match constant.default {
                Some(Scalar::Float(value)) if value.is_nan() => bits(constant),
                Some(Scalar::Float(value)) if constant.size < Some(8) => {
                    format!("{:?}", value as f32)
                }
                Some(Scalar::Float(value)) => format!("{value:?}"),
                Some(Scalar::Bool(value)) => value.to_string(),
                Some(Scalar::Int(value)) => value.to_string(),
                Some(Scalar::Uint(value)) => value.to_string(),
                _ => bits(constant),
            };
            [
                constant.id.to_string(),
                name(&constant.name),
                labels.get(constant.ty).into(),
                default,
            ]
        });
        self.table(
            "Specialization constants",
            ["id", "name", "type", "default"],
            rows,
        )
    }

    fn types(&mut self) -> Result<()> {
        let (labels, types) = (self.labels, self.types);
        for (index, info) in types.iter().enumerate() {
            let TypeShape::Struct {
                members, is_packed, ..
            } = &info.shape
            else {
                continue;
            };
            let facts = [
                Some(format!("size {}", number(info.size))),
                field("align", info.alignment),
                flag(*is_packed, "packed"),
                flag(info.is_specialized, "with default lengths"),
                flag(members.is_empty(), "no members"),
            ];
            let title = format!(
                "Struct {}#{index}: {}",
                name(&info.name),
                words(facts.iter().flatten())
            );
            if members.is_empty() {
                writeln!(self.out, "\n{title}")?;
            }
            let rows = members.iter().map(|member| member_row(labels, member));
            self.table(&title, ["offset", "size", "name", "type", "notes"], rows)?;
        }
        let rows = labels
            .definitions
            .iter()
            .map(|(index, spelling)| [labels.get(*index).into(), spelling.clone()]);
        self.table("Other types", ["type", "definition"], rows)
    }
}

fn bits(constant: &SpecConstant) -> String {
    constant
        .default_bits
        .map_or_else(|| "?".into(), |bits| format!("bits {bits:#x}"))
}

fn member_row(labels: &Labels, member: &Member) -> [String; 5] {
    let notes = notes_with(
        [field("matrix stride", member.matrix_stride)],
        &member.qualifiers,
    );
    [
        cell(member.offset),
        cell(member.size),
        name(&member.name),
        labels.get(member.ty).into(),
        notes,
    ]
}

fn slot_row(
    labels: &Labels,
    slot: &Slot,
    indent: &str,
    own_notes: [Option<String>; 2],
) -> [String; 7] {
    let location = match (slot.location, slot.location_count) {
        (Some(first), Some(count @ 2..)) => {
            format!("{first}-{}", u128::from(first) + u128::from(count) - 1)
        }
        (first, _) => cell(first),
    };
    let notes = [
        field("index", slot.index),
        flag(
            slot.interpolation == Interpolation::Explicit,
            "explicit interpolation",
        ),
        field("stream", slot.stream),
        field("xfb buffer", slot.xfb_buffer),
        field("xfb offset", slot.xfb_offset),
        field("xfb stride", slot.xfb_stride),
    ];
    [
        location,
        cell(slot.component),
        cell(slot.built_in),
        format!("{indent}{}", name(&slot.name)),
        name(&slot.semantic),
        labels.get(slot.ty).into(),
        notes_with(own_notes.into_iter().chain(notes), &slot.qualifiers),
    ]
}
