//! gettext's file format. It knows no phrase, so that `build.rs` can compile it in too.

pub mod catalogue;
pub mod plural;
pub mod po;
