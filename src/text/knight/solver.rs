//! What the knight solver says.

phrases! {
    STUCK Status "The knight is stuck: no unvisited square is a knight's move away.";
    /// {0} is a square, such as b3.
    UNREACHABLE Status "The knight can no longer reach {0}.";
    /// {0} and {1} are squares, such as b3.
    SPLIT_BOARD Status "No knight's moves lead from {0} to {1}.";
    /// {0} is the first square, such as b3.
    NO_WAY_BACK Status "There is no way back to {0}: no unvisited square is a knight's move from it.";
    /// {0} and {1} are squares, such as b3.
    TWO_DEAD_ENDS Status "{0} and {1} are both dead ends, and a tour can end in only one.";
    /// {0}, {1} and {2} are squares, such as b3.
    THREE_DEAD_ENDS Status "{0}, {1} and {2} are all dead ends, and a tour has only two ends.";
    /// {0} is a square, such as b3.
    DEAD_END_COLOUR Status
        "{0} is a dead end, but on a chessboard the tour's last square has the other colour.";
    /// {0} is a square, such as b3.
    DEAD_END_CLOSED Status "{0} is a dead end, and a closed tour has to leave every square again.";
    /// {0} and {1} are the numbers of squares of each colour.
    WRONG_COLOUR Status
        "Dark and light alternate at each move, and they number {0} and {1}. This colour is the rarer: \
         start on the other.";
    /// {0} and {1} are the numbers of squares of each colour.
    COLOUR_COUNT Status
        "Chessboard colours alternate at each move, but here they number {0} and {1}: too far apart.";
    ODD_BOARD Status
        "Chessboard colours alternate at each move, so a closed tour needs an even number of squares.";
    TOO_NARROW Status "This board is too narrow: a tour needs at least 3 rows and 3 columns.";
    /// The board has {0} rows and {1} columns.
    NO_TOUR Status "A {0}x{1} board has no tour: every route gets stuck before the last square.";
    /// The board has {0} rows and {1} columns.
    NO_CLOSED_TOUR Status "A {0}x{1} board has open tours, but no closed one.";
    NO_TOUR_ON_SHAPE Status "This board has no tour: every possibility was tried.";
    NO_CLOSED_TOUR_ON_SHAPE Status "This board has no closed tour: every possibility was tried.";
    /// {0} is a square, such as b3.
    NO_TOUR_FROM Status "No tour starts on {0}: every continuation was tried.";
    ALL_TRIED Status "Every continuation was tried, and none finishes the tour.";
    FOUR_WIDE_CLOSED Status
        "On a board 4 wide, both ends of a tour lie on the two outer lines, and no move joins those.";
    FOUR_WIDE_START Status
        "On a board 4 wide, start on an outer line: outer squares lead only to inner ones, and those would \
         run out.";
    /// {0} is half the number of squares.
    FOUR_WIDE_CROSSING Status
        "On a board 4 wide, a tour moves between the two inner lines only once: after exactly {0} squares.";
    WORK_LIMIT Status "The search reached its work limit without finding a tour or ruling one out.";
    /// {0} is a number of squares.
    SEARCH_LIMIT Status "Too many squares are left to search. The limit is {0}.";
    /// {0} is a number.
    MEMORY_LIMIT Status "This needs more memory than the limit of {0} MiB.";
    /// {0} and {1} are numbers of squares.
    COUNT_LIMIT Status "Tours are counted with at most {0} squares left to visit; here there are {1}.";
}
