//! Four classic programming puzzles: their rules, notation and exact solvers.
//!
//! Setups and moves are text, in the notation of the `quadrille` command. With
//! `default-features = false` the library builds without SDL.
//!
//! ```
//! use quadrille::{Position, Puzzle, Solution};
//!
//! let mut corridor = Position::new(Puzzle::Gymnasts, "HHHH_SSSS")?;
//! corridor.play("5-4")?;
//! let Solution::Solved { moves, length, optimal, .. } = corridor.solve() else { panic!() };
//! assert_eq!((length, optimal), (23, true));
//! corridor.play(&moves)?;
//! assert!(corridor.is_solved());
//! # Ok::<(), quadrille::Error>(())
//! ```
//!
//! What is documented here stays compatible. The hidden modules serve the program, its tests and
//! its benchmarks, and may change in any release.

#![deny(unsafe_code)]

#[macro_use]
mod puzzle_list;

mod api;
mod hash;

pub use api::{Check, Error, Position, Puzzle, Solution, count_tours, generate};

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod course;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod gfx;
#[doc(hidden)]
pub mod homework;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod judge;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod native;
#[doc(hidden)]
pub mod profile;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod web;
