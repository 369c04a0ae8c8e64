//! The shapes of the generated public items. Enumerations are open: they hold any number, so a
//! module written against a later grammar still opens.

macro_rules! open_enum {
    ($(#[$doc:meta])* $name:ident = $index:literal; $($item:ident = $number:literal,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);

        #[allow(non_upper_case_globals)]
        impl $name {
            $(
                #[doc = concat!("SPIR-V's `", stringify!($item), "`.")]
                pub const $item: Self = Self($number);
            )*

            /// The value that the SPIR-V specification gives this number, known here or not.
            pub const fn from_number(number: u32) -> Self {
                Self(number)
            }

            /// Its number in the SPIR-V specification.
            pub const fn number(self) -> u32 {
                self.0
            }

            pub(crate) fn info() -> &'static super::EnumInfo {
                &super::ENUMS[$index]
            }
        }

        impl From<$name> for crate::ir::Operand {
            fn from(value: $name) -> Self {
                Self::Literal(value.0)
            }
        }

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }

        /// Prints the specification's names, or the number of what has none here.
        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                Self::info().write(self.0, f)
            }
        }
    };
}

macro_rules! enumeration {
    ($(#[$doc:meta])* $name:ident = $($rest:tt)*) => {
        open_enum!($(#[$doc])* $name = $($rest)*);

        impl $name {
            /// The value with this name, or alias, in the SPIR-V specification.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::info().item_named(name).map(|item| Self(item.number))
            }
        }
    };
}

macro_rules! mask {
    ($(#[$doc:meta])* $name:ident = $($rest:tt)*) => {
        open_enum!($(#[$doc])* $name = $($rest)*);

        impl $name {
            /// Whether every bit of `other` is set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }

        impl core::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

macro_rules! long_tail {
    ($($name:ident = $code:literal, $opname:literal;)*) => {
        /// The long tail: intrinsics whose operands are those of the SPIR-V instruction.
        #[allow(non_upper_case_globals)]
        impl crate::ir::Op {
            $(
                #[doc = concat!("SPIR-V's `", $opname, "`.")]
                pub const $name: Self = Self::from_code($code);
            )*
        }
    };
}
