//! The knight's screen.

phrases! {
    RULES Page
        "Visit every turtle exactly once. Put the knight on any of them; then it leaps two squares one way \
         and one to the side. Its turtle is red, and visited turtles are green and numbered. A closed tour \
         must end a knight's move from its start.\n\
         Not every board or first square allows a tour. On 5x7 there is no closed tour, and 17 of the 35 \
         squares start no tour at all: each leap changes the square's colour, and their colour is the \
         rarer one.";
    KEYS Page
        "Mouse: click a turtle. The wheel and the bars scroll a large board.\n\
         Keys: type a square, such \
         as g1 (Esc cancels), or use the arrows and Enter. Letters name columns here, so shortcuts need \
         Ctrl. Ctrl+M marks the squares that start a tour; point at another to learn why it does not.";
    PLACE Status "Click any turtle to put the knight on it, or type its square, such as a1.";
    /// {0} is the number of bad first squares, and {1} that of all squares.
    PLACE_WISELY Status
        "Click a turtle to put the knight on it. Careful: no tour starts from {0} of the {1} squares. \
         Ctrl+M marks them.";
    STATUS Status "Click a turtle with a yellow dot.";
    STATUS_CLOSED Status "Click a turtle with a yellow dot, and end a leap away from number 1.";
    /// {0} is the number of unvisited squares.
    STUCK Status
        "The knight is stuck, with {0} square left. Undo, or restart."
        plural(0) "The knight is stuck, with {0} squares left. Undo, or restart.";
    COMPLETE Status "The tour is complete!";
    COMPLETE_CLOSED Status "The tour is complete, and closed!";
    /// {0} is a square, such as b3.
    HINT_START Status "Hint: start on {0}.";
    /// {0} is a square, such as b3.
    HINT_LEAP Status "Hint: leap to {0}.";
    MARK_STARTS Button "Good starts";
    MARK_TIP Status
        "On the empty board, mark the squares that start a tour (Ctrl+M). Point at a cross to learn why \
         not.";
    ROWS Button "Rows";
    COLUMNS Button "Columns";
    CLOSED_TOUR Button "Closed tour";
    /// {0} is what has been typed of a square's name, such as g_.
    TYPING Status "Square {0}: type its row's number. Enter ends it, and Esc cancels.";
    /// {0} is one letter or two.
    NO_SUCH_COLUMN Status
        "This board has no column {0}. Letters name columns here, so shortcuts need Ctrl.";
    LETTER_FIRST Status "Type the column's letter first, and then the row's number: a1.";
}
