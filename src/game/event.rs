//! What a session tells its front end.

use super::LevelId;
use super::records::Record;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player or the coach has made a move. Redoing and replaying make none.
    Moved,
    Won,
    HintGiven,
    /// So many moves were taken back, to a position from which a finish may or may not be known.
    WentBack {
        moves: usize,
        is_winnable: bool,
    },
    /// Going back is no use, since even the start is lost for this reason.
    NoWayBack(Message),
    Refused(Message),
    /// To be added to the player's record of a level.
    Record(LevelId, Record),
    /// The history differs from what was last saved.
    NeedsSaving,
}
