//! What the knight solver says.

phrases! {}
