//! The subcommands and the console game.

mod args;
mod assign;
mod assignment;
mod check;
mod console;
mod context;
mod draw;
mod generate;
pub mod help;
mod hooks;
mod judge;
mod lab;
mod mark;
mod options;
mod report;
mod run;
mod source;
mod steps;
mod window;
mod worksheet;

puzzle_list!(puzzle_modules, (mod));

pub use run::main;
