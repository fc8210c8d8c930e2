//! `pbrain-suansha`, driven as each manager drives it.

mod bad_input;
mod database;
mod limits;
mod manager;
mod managers;
mod swap2;
mod weights;
mod yixin;
mod yixin_openings;

/// On any board: the engine has four on the top row, and only 4,0 makes five.
const FOUR: &str = "0,0,1; 0,5,2; 1,0,1; 2,5,2; 2,0,1; 4,5,2; 3,0,1; 6,5,2";

/// Renju: the engine is Black, and the only block of White's four, 7,7, is a double three.
const BLOCK_IS_A_FOUL: &str =
    "5,7,1; 3,11,2; 6,7,1; 4,10,2; 7,6,1; 5,9,2; 7,5,1; 14,0,2; 2,12,1; 6,8,2";
