//! What the robot solver says.

phrases! {
    NO_SOLUTION Status "No sequence of moves puts a box on every pad.";
    /// {0} and {1} are numbers.
    PAD_WALLED_OFF Status "Walls cut the robot off from the pad in row {0}, column {1}.";
    /// {0} and {1} are numbers.
    PAD_OUT_OF_REACH Status "No box can be brought to the pad in row {0}, column {1}.";
    /// {0} and {1} are numbers.
    TOO_FEW_BOXES Status "The robot can get to fewer boxes ({0}) than pads ({1}).";
    /// {0} is the number of boxes, and {1} that of pads.
    TOO_FEW_IN_REACH Status "Too few boxes ({0}) can be brought to a group of pads ({1}).";
    /// {0} is a number, and {1} is KiB or MiB.
    OUT_OF_MEMORY Status "The search reached its memory limit ({0} {1}) without an answer.";
    OUT_OF_WORK Status "The search reached its limit of positions to try without an answer.";
    FLAG_WALLED_OFF Status "Walls cut the robot off from every flag.";
    NO_WAY_TO_FLAG Status "No sequence of moves ends on a flag.";
    NO_WAY_TO_PADS_AND_FLAG Status "No sequence of moves fills every pad and ends on a flag.";
}
