//! The solver, through the public interface, against the checker and brute force.

mod checkpoints;
mod clock;
mod full;
mod limits;
mod pieces;
mod pitfalls;
mod properties;
mod shared;
mod winner;
mod zones;
