//! What can be wrong with any puzzle's setup or moves.

phrases! {
    /// {0} is a line's number, and {1} a sentence that says what is wrong there.
    AT_LINE Status "line {0}: {1}";
    NO_SETUP Status "There is no puzzle in this text.";
    /// {0} is a key in a level file, {1} the value found, and {2} a list of the right values.
    UNKNOWN_VALUE Status "Unknown value '{1}' for '{0}'. Use {2}.";
    /// {0} is a key in a level file, and {1} the value found.
    NOT_A_COUNT Status "'{0}' must be a whole number, not '{1}'.";
    /// {0} is a key in a level file, such as title.
    KEY_TWICE Status "'{0}' is given twice, with different values.";
    /// {0} is a key in a level file, such as title.
    KEY_BELOW Status "'{0}' belongs above the puzzle, not below it.";
    /// {0} and {1} are puzzles' names in commands, such as robot.
    OTHER_PUZZLE Status "This level is for the puzzle '{0}', not '{1}'.";
    /// {0} is a large number.
    TOO_MANY_LINES Status "The text has more than {0} lines.";
    /// {0} is the character found, {1} a number, and {2} a list of the right characters.
    UNKNOWN_TILE Status "Unknown tile '{0}' in column {1}. Use {2}";
    /// The row has {0} tiles and should have {1}.
    SHORT_ROW Status "This row is too short: {0} instead of {1} tiles.";
    /// The row has {0} tiles and should have {1}.
    LONG_ROW Status "This row is too long: {0} instead of {1} tiles.";
    /// {0} is a number.
    GRID_TOO_LARGE Status "The grid is too large. The limit is {0} rows and {0} columns.";
    /// {0} is the text found, and {1} an example.
    UNREADABLE_MOVE Status "'{0}' is not a move. Write moves like this: {1}";
    /// {0} is a move's number, and {1} a sentence that says what is wrong with it.
    AT_MOVE Status "move {0}: {1}";
    NOT_TEXT Status "This is not a text file. Save it as plain text (.txt).";
    CANCELLED Coach "The search was stopped.";
    /// {0} and {1} are puzzles' names in commands. Do not translate 'puzzle:'.
    WHICH_PUZZLE Status
        "This could be for two puzzles. Put the line 'puzzle: {0}' or 'puzzle: {1}' above it.";
    /// {0} is the limit.
    TOO_MANY_KEYS Status "There are more than {0} lines above the puzzle.";
}
