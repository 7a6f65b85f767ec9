//! The snail's program levels.

phrases! {
    /// The title of a random level. Numbers follow it.
    GENERATED_TITLE Label "Garden";
    /// {0} is 15, and {1} is 14.
    GARDEN_TOO_LARGE Status "The garden is too large. The limit is {0} columns and {1} rows.";
    GARDEN_INCOMPLETE Status "A garden needs exactly one Pepe (+) and at least one lettuce (o).";
    /// {0} counts the program's symbols from 1.
    INTO_SALT Status "Symbol {0} sends Pepe into the salt.";
    /// {0} counts the program's symbols from 1.
    OVER_EDGE Status "Symbol {0} sends Pepe out of the garden.";
    /// {0} counts the program's symbols from 1.
    BAD_COUNT Status "Symbol {0}: a count is 1 or more, and comes after its letter or group: R3, or (RU)3.";
    /// {0} is a number.
    LETTUCES_LEFT Status "Lettuces still to eat: {0}.";
    /// {0} is 500.
    TOO_MANY_SYMBOLS Status "A program can have at most {0} symbols.";
    CUT_OFF Status "Salt cuts Pepe off from a lettuce.";
    NO_FINISH_FOUND Status "No finish was found within the limits on symbols and steps.";
    /// Under a level's title: the kind of level.
    VARIANT Button "Program";
    PLACEHOLDER Label "Pepe's program";
    /// Starts the program.
    RUN Tab "Run";
    RUN_TIP Status "Watch Pepe follow the program (Enter).";
    /// {0} is a letter, and {1} is up, down, left or right.
    STEP_TIP Status "{0}: one step {1}.";
    GROUP_TIP Status "Brackets make a group, and a count repeats it: (RU)3 is RURURU.";
    COUNT_TIP Status "A count repeats the letter or group before it: R3 is RRR.";
    ERASE_TIP Status
        "Erase the symbol before the cursor (Backspace). Click in the program to move the cursor.";
    STATUS Status
        "Lead Pepe to every lettuce: press the buttons or the arrow keys, or type. Each symbol is one \
         move.";
    RUNNING Status "Pepe is following the program. Enter skips to the end.";
    WORKS Status "The program works!";
    WORKS_ALREADY Status
        "The program works already. To change it, erase symbols or click between them.";
    NOT_A_SYMBOL Status "A program is made of U, D, L, R, digits and brackets.";
    /// {0} is a letter, a digit or a bracket.
    HINT Status "Hint: add {0} at the end.";
    NO_ALGORITHM Status "A program level has no algorithm to watch. Press Run to watch your own.";
    NOT_IN_LINE Status "Click a square straight across, up or down from where the program ends.";
}
