//! Judging a pupil's program for the knight.

phrases! {
    ONLY_PLAIN_BOARD Status
        "A program is told only the rows and columns, so the level can have no holes, no given moves and \
         no closed tour.";
    /// What a program should print.
    EXPECTED_NO_TOUR Status "Words that say that there is no tour, and no list of squares.";
    TOUR_MISSED Page
        "The program says that there is no tour, but this board has one. Check that it reads both \
         numbers, tries all eight leaps, takes a leap back when it is stuck, and tries every first square.";
    /// {0} and {1} are sizes such as 5x5.
    OTHER_SIZE Page
        "The program printed a right tour of {0}, but was asked for {1}. The size must come from the input.";
    /// {0} and {1} are sizes such as 4x3 and 3x4.
    SWAPPED Page
        "The program names squares that are off the board: its tour is of {0}, not {1}. Rows and columns may \
         be swapped. The rows come first in the input, and a square's letter is its column.";
    /// The name of a check.
    SOME_TOUR Status "A right tour of any board";
    /// After the sentence that a program is too slow.
    WHAT_IS_FASTER Page
        "Plain backtracking tries too many leaps here. Try first the leap that leaves the fewest ways on \
         (Warnsdorff's rule), and begin in a corner.";
    TOUR_CLAIMED Status "This board has no tour, but the program printed squares as if it had one.";
}
