//! What the statements of all programming assignments share.

phrases! {
    /// A colon and the puzzle's name follow.
    TITLE Label "Programming task";
    /// A heading.
    RULES Label "Rules";
    /// A heading: what a program reads.
    INPUT Button "Input";
    /// A heading: what a program prints.
    OUTPUT Button "Output";
    /// A heading.
    EXAMPLE Label "Example";
    /// A heading.
    HINT Label "Where to begin";
    /// A heading.
    YOUR_PROGRAM Label "Your program";
    /// {0} is a number. It names no key, since it is printed.
    YOUR_PROGRAM_TEXT Page
        "Write it in Quadrille's Python course, where this task is a step. Or use your own editor, and drop \
         the file on Quadrille: the board plays its answer. Ask your teacher which other languages you may \
         use. Read only the input above, make no pauses, and finish within {0} seconds.";
    /// For a puzzle that has no statement of its own.
    ANY_PUZZLE Page
        "Write a program that reads a level from standard input, and prints moves that solve it.";
    /// Starts the puzzle as the assignment sets it.
    PLAY Button "Play it";
    SAVE_PDF Button "Save as PDF";
    SAVE_PDF_TIP Status "Save this page for printing (Ctrl+S).";
    OPEN_TIP Status "Read the programming task, print it or play its puzzle (F7).";
    STATUS Status "The arrows and the wheel scroll. Enter starts the puzzle, and Esc closes.";
    /// In --help.
    ABOUT_COMMAND Page "Print the statement of a programming task, or write it as a PDF";
    /// In --help.
    ARG_OUTPUT Page "A .pdf file to write, with the picture; or a .py file for the code.";
}
