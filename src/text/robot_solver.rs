//! What the robot solver says.

phrases! {}
