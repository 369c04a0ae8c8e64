//! Names, locations, sources, decorations and metadata.

use super::choices::Choices;
use super::steps::Maker;
use crate::Result;
use crate::ir::{Decoration, Location, Mode, Op, Operand, SourceLanguage, Target, TypeKind, Value};

/// Plain names, and those that the text has to quote or tell apart.
const NAMES: [&str; 16] = [
    "",
    "",
    "",
    "",
    "color",
    "i",
    "uv",
    "main",
    "color",
    "7",
    "f32",
    "a.b[0]",
    "two words",
    "größe",
    "\"\\\n\t",
    "// %0",
];

impl Choices<'_> {
    /// Empty for none.
    pub(super) fn name(&mut self) -> &'static str {
        self.pick(&NAMES)
    }
}

impl Maker<'_, '_> {
    fn target(&mut self) -> Result<Target> {
        let block = self.b.current_block()?;
        Ok(match self.choices.below(8) {
            0 => self.b.module().function_of(block).into(),
            1 => block.into(),
            2 => self.data_type()?.into(),
            3 => self
                .choices
                .recent(&self.state.globals)
                .map_or(block.into(), Into::into),
            _ => self.any_value()?.into(),
        })
    }

    pub(super) fn name(&mut self) -> Result<()> {
        let (name, target) = (self.choices.name(), self.target()?);
        // `spirv-val` counts a name as a use, which a device that only stores such numbers lacks.
        if !matches!(target, Target::Value(value) if self.is_narrow(value)) {
            self.b.module_mut().set_name(target, name);
        }
        Ok(())
    }

    fn is_narrow(&self, value: Value) -> bool {
        let (module, ty) = (self.b.module(), self.type_of(value));
        matches!(
            module.type_kind(module.element_type(ty).unwrap_or(ty)),
            TypeKind::Int { bits: ..32, .. } | TypeKind::Float { bits: ..32, .. }
        )
    }

    /// Moves the location of what follows.
    pub(super) fn locate(&mut self) -> Result<()> {
        let file = self.choices.pick(&["a.glsl", "a.glsl", "lib/b c.glsl"]);
        let file = self.b.module_mut().add_string(file);
        let location = Location::new(
            file,
            self.choices.word(),
            self.choices.pick(&[0, 0, 5, 300]),
        );
        self.b
            .set_location((!self.choices.one_in(5)).then_some(location))
    }

    pub(super) fn describe_source(&mut self) -> Result<()> {
        let module = self.b.module_mut();
        let (file, text) = (
            module.add_string("a.glsl").into(),
            module.add_string(self.choices.name()).into(),
        );
        let source: [Operand; 4] = [SourceLanguage::GLSL.into(), 450.into(), file, text];
        match self.choices.below(9) {
            5 => module.set_generator(self.choices.word()),
            6 => module.add_directive(Op::LooseString, [text]),
            7 => {
                module.add_directive(Op::Source, source.into_iter().take(3));
                module.add_directive(Op::SourceContinued, [text]);
            }
            8 => {
                module.remove_directives(Op::DebugInfoVersion, |_, _| true);
                module.add_directive(Op::DebugInfoVersion, [102.into()]);
            }
            3 => module.add_directive(Op::SourceExtension, [text]),
            4 if module.version() > (1, 0) => module.add_directive(Op::Processed, [text]),
            extra => module.add_directive(Op::Source, source.into_iter().take(2 + extra)),
        }
        Ok(())
    }

    pub(super) fn decorate(&mut self) -> Result<()> {
        let is_kernel = self.is_kernel();
        let module = self.b.module_mut();
        if let Some(variable) = self.choices.recent(&self.state.globals)
            && matches!(
                module.mode(variable),
                Some(Mode::ShaderIn | Mode::ShaderOut)
            )
        {
            module.set_semantic(variable, self.choices.pick(&["TEXCOORD0", "SV_Target"]));
        }
        let Some(value) = self.choices.recent(&self.state.scope.values) else {
            return Ok(());
        };
        let options: &[Decoration] = match module.op(value) {
            _ if module.is_global(value) => return Ok(()),
            Op::IAdd | Op::ISub | Op::IMul => {
                &[Decoration::NoSignedWrap, Decoration::NoUnsignedWrap]
            }
            _ if is_kernel => return Ok(()),
            Op::FAdd | Op::FSub | Op::FMul => &[Decoration::NoContraction],
            _ => &[
                Decoration::RelaxedPrecision,
                Decoration::NonUniform,
                Decoration::Uniform,
            ],
        };
        let decoration = self.choices.pick(options);
        module.undecorate(value, decoration);
        module.decorate(value, decoration, &[]);
        Ok(())
    }

    pub(super) fn metadata(&mut self) -> Result<()> {
        let (name, word) = (self.choices.name(), self.choices.word().to_le_bytes());
        let bytes = Some(&word[..self.choices.below(5)]);
        if self.choices.one_in(4) {
            self.b.module_mut().set_module_metadata(name, bytes);
        } else {
            let target = self.target()?;
            self.b.module_mut().set_metadata(target, name, bytes);
        }
        Ok(())
    }
}
