//! What the gymnasts solver says.

phrases! {}
