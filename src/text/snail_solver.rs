//! What the snail solver says.

phrases! {}
