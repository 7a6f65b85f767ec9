//! Judging a pupil's program for the robot.

phrases! {
    /// The quoted line is not translated.
    ONLY_GLIDE Status "A program can only be given a level with the line 'rules: glide'.";
    ONLY_BOXES Status "The task has only walls, boxes and pads: no flags, sand, arrows, plates or doors.";
    /// The name of a check.
    LEGAL_MOVES Status "Legal moves on at least two levels";
    /// After the sentence that a program is too slow.
    WHAT_IS_FASTER Page
        "Keep the positions that it has seen in a set, not in a list, and never try one twice. Which box lies \
         where does not matter, only the places of the boxes.";
    MISSED_SOLUTION Status
        "The program says that there is no solution, but this level has one. Its search has missed it.";
}
