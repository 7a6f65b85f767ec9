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
    LIMITS Label "Limits";
    /// A heading.
    TRYING Label "Try your program";
    /// {0}, {1} and {2} are numbers.
    LIMITS_TEXT Page
        "Write a console program in Python, C, C++, Pascal, C#, Java or Rust, with the language's \
         standard library only. One run may take {0} s, use {1} MiB of memory and print {2} KiB. Make no \
         pauses, such as sleep: they count as time. Ask for \
         nothing but the input above. A prompt, or a wait for a key at the end, does no harm.";
    TRYING_TEXT Page
        "Open this puzzle in Quadrille, and drop your program's file on the window. The board plays your \
         answer, and stops at the first wrong move. After you have changed and saved the program, F9 \
         runs it again. Shift+F9 runs all the checks, and so does this command:";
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
