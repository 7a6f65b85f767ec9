//! The web front end, with a map in memory for the browser. `web/tests` drives the real page.

#[path = "../common/mod.rs"]
mod common;
mod events;
mod keeping;
mod monkey;
mod tab;
