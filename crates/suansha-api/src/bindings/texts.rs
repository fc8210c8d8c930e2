//! The schemas of the values that travel as text.

use crate::Text;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use std::borrow::Cow;
use suansha::opening::OpeningRule;
use suansha::study::{Flaw, Goal, Mark, Role, Tag};
use suansha::{Colour, Foul, Level, Limit, Mode, Move, Point, Rule};

macro_rules! any_text {
    ($($type:ty),*) => {$(
        impl JsonSchema for Text<$type> {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                "string".into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string" })
            }
        }
    )*};
}

any_text! {
    usize, Point, Move, Level, OpeningRule,
    suansha_records::Encoding, suansha_knights::Board, suansha_knights::Jump
}

macro_rules! one_of {
    ($($type:ident: $($variant:ident $(($inner:expr))?),*;)*) => {$(
        impl JsonSchema for Text<$type> {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "enum": [$($type::$variant$(($inner))?.to_string()),*] })
            }
        }
    )*};
}

one_of! {
    Colour: Black, White;
    Rule: Freestyle, Standard, Renju;
    Mode: Vcf, Vct, Full;
    Foul: DoubleThree, DoubleFour, Overline;
    Limit: Time, Nodes, Depth, Memory, Interrupted, Candidates;
    Mark: LosingMove, MissedWin, Mistake, Inaccuracy;
    Role: Five, StraightFour, DoubleFour, FourThree, Four, DoubleThree, Three, Quiet, ForcedBlock, Defence;
    Goal: Win, Defend;
    Tag: Fours, Threes, FourThree, DoubleFour, DoubleThree, FoulTrap, QuietMove, CounterFour, Long;
    Flaw: Foul(Foul::Overline), Loses, NoThreat, Defended;
}
