//! What the commands print.

phrases! {
    /// {0} is the number of moves. The moves follow on the next line.
    SOLVED_OPTIMALLY Page
        "Solved in {0} move, the fewest possible:"
        plural(0) "Solved in {0} moves, the fewest possible:";
    /// {0} is the number of moves. The moves follow on the next line.
    SOLVED Page
        "Solved in {0} move, not proven to be the fewest:"
        plural(0) "Solved in {0} moves, not proven to be the fewest:";
    /// The solver's verdict. A colon and the reason follow.
    IMPOSSIBLE Page "Impossible";
    /// The solver's verdict when it gave up. A colon and the reason follow.
    UNKNOWN Page "Unknown";
    /// {0} is a walk, such as LURR.
    STILL_TO_WALK Page "Still to walk: {0}";
    /// {0} is a walk, such as LURR, and {1} its number of steps.
    SHORTEST_IS Page
        "The shortest walk has {1} step: {0}"
        plural(1) "The shortest walk has {1} steps: {0}";
    /// The verdict on an answer of {0} moves.
    RIGHT_AND_BEST Page
        "Right: {0} move, the fewest possible."
        plural(0) "Right: {0} moves, the fewest possible.";
    /// The verdict on an answer of {0} moves. {1} is the fewest moves possible.
    RIGHT_BUT_LONG Page
        "Right: {0} move. The best possible is {1}."
        plural(0) "Right: {0} moves. The best possible is {1}.";
    /// The verdict on an answer of {0} moves.
    RIGHT Page
        "Right: {0} move. The best possible is not known."
        plural(0) "Right: {0} moves. The best possible is not known.";
    /// The verdict on an answer of {0} moves. {1} is a sentence that says what is missing.
    UNFINISHED Page
        "Wrong: unfinished after {0} legal move. {1}"
        plural(0) "Wrong: unfinished after {0} legal moves. {1}";
    /// The verdict on an answer. A colon and the reason follow.
    WRONG Page "Wrong";
    /// {0} is a sentence that says why a pupil's file cannot be read.
    UNREADABLE Page "Cannot be marked: {0}";
    NOTHING_TO_MARK Page "This folder has no files to mark.";

    /// {0} is an option, such as --closed, and {1} a puzzle's name in commands.
    ONLY_FOR Page "{0} is only for the puzzle '{1}'.";
    BAD_DIFFICULTY Page "The difficulty is a number from 1 to 5.";
    /// Stands in place of a file's name.
    STANDARD_INPUT Page "standard input";
    STDIN_TWICE Page "Standard input can give the setup or the moves, not both.";
    SAVE_AS_SETUP Page
        "This is a saved game, not a level. Open it with 'quadrille FILE', or give its folder to \
         'quadrille mark'.";
    FILE_AND_COMMAND Page "A file cannot come before a command. See 'quadrille --help'.";
    /// {0} is a sentence that gives the cause.
    CANNOT_PRINT Page "Reading or writing failed: {0}";
    /// {0} is the system's own explanation, in English.
    NO_DISPLAY Page
        "There is no display to open a window on ({0}). 'quadrille console' plays in the terminal, and \
         'quadrille --help' lists what else needs none.";
    /// {0} is the system's own explanation, in English.
    WINDOW_FAILED Page "The window failed: {0}";
    BUILT_WITHOUT_WINDOW Page "This build has no window. 'quadrille console' plays in the terminal.";

    /// A column's heading in the table of marks.
    COLUMN_PLAYER Page "player";
    /// A column's heading in the table of marks.
    COLUMN_PUZZLE Page "puzzle";
    /// A column's heading in the table of marks.
    COLUMN_SOLVED Page "solved";
    /// A column's heading in the table of marks.
    COLUMN_MOVES Page "moves";
    /// A column's heading in the table of marks. The fewest moves possible.
    COLUMN_PAR Page "par";
    /// A column's heading in the table of marks.
    COLUMN_HINTS Page "hints";
    /// A column's heading in the table of marks.
    COLUMN_LEVEL Page "level";
    /// A column's heading in the table of marks. A code that identifies the level.
    COLUMN_FINGERPRINT Page "fingerprint";
    /// A column's heading in the table of marks.
    COLUMN_FILE Page "file";
    /// A column's heading in the table of marks. What is wrong with the file.
    COLUMN_PROBLEM Page "problem";
    /// A column's heading in the table of marks. Whether the coach was on or off.
    COLUMN_COACH Page "coach";
    /// {0} is what was typed in place of MOVES.
    NEITHER_FILE_NOR_MOVES Page "There is no such file as '{0}', and it cannot be read as moves either.";
}

/// The headings of `mark`'s table, in order.
pub const MARK_COLUMNS: [&super::phrase::Phrase; 11] = [
    COLUMN_PLAYER,
    COLUMN_PUZZLE,
    COLUMN_SOLVED,
    COLUMN_MOVES,
    COLUMN_PAR,
    COLUMN_HINTS,
    COLUMN_LEVEL,
    COLUMN_FINGERPRINT,
    COLUMN_FILE,
    COLUMN_PROBLEM,
    COLUMN_COACH,
];
