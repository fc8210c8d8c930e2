//! `solve`, `verify`, `move`, `play` and `fouls`, from end to end.

#[path = "../common/mod.rs"]
mod common;

mod bad_input;
mod batch;
mod book;
mod call;
mod choose;
mod examples;
mod extract;
mod force;
mod help;
mod labelled;
mod long_runs;
#[cfg(target_os = "linux")]
mod memory;
mod opening;
mod play;
mod resume;
mod shell;
#[cfg(unix)]
mod signals;
mod solve;
mod teaching;
mod verify;
mod weights;

/// Black to move, with an open three on row 8: g8 and k8 win in 2.
const OPEN_THREE: &str = "h8a1i8a15j8o1";

/// Black to move, with two open twos: no four can be made, but g8 wins in 3.
const TWO_TWOS: &str = "--black h8,i8,g9,g10 --white a1,a15,o1,o15 --to-move black";

/// Renju, Black to move: the only block of White's four, h8, is a double three.
const BLOCK_IS_A_FOUL: &str =
    "--rule renju --black f8,g8,h9,h10,c3 --white d4,e5,f6,g7 --to-move black";

/// Black has so many twos, all far apart, that no search soon ends.
const ENDLESS: &str = "--size 26 --to-move black --white a1 --black \
    c3,d3,j3,k3,q3,r3,x3,x4,c10,c11,j10,j11,q10,r10,x11,x12,c18,d18,j18,k18,q17,q18,x19,x20";
