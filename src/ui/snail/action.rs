//! The snail's own buttons.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Go,
    Sketch,
    Shortest,
    TryIt,
    OwnWalk,
}
