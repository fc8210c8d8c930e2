//! Structs of whole numbers that steer a search, and that a tuner can list.

/// A parameter's name, its value, and a change that is just worth testing.
#[cfg(feature = "training")]
pub type Parameter<'a> = (&'static str, &'a mut i32, i32);

/// Declares `Tuning`, from lines of `name = value ~ step;`.
macro_rules! parameters {
    ($($(#[$doc:meta])+ $name:ident = $value:literal ~ $step:literal;)+) => {
        /// The parameters of one search.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])+ pub $name: i32,)+
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)+ }
            }
        }

        #[cfg(feature = "training")]
        impl Tuning {
            /// Each parameter.
            pub fn parameters(&mut self) -> Vec<$crate::parameters::Parameter<'_>> {
                vec![$((stringify!($name), &mut self.$name, $step),)+]
            }
        }
    };
}

pub(crate) use parameters;
