//! The checks of a pupil's program, and the feedback on them.

phrases! {
    /// {0} is a number.
    EXIT_STATUS Status "The program ended with an error (exit status {0}).";
    /// A colon and the cause follow.
    CRASHED Label "The program crashed";
    /// {0} is a number of seconds.
    TIME_LIMIT Status "The program was stopped at the time limit of {0} s. Look for a loop that never ends, or a search that tries too much.";
    /// {0} is a number of seconds. Advice follows.
    TOO_SLOW Status "The program is too slow for a level of this size: it was stopped after {0} s.";
    ASKED_FOR_MORE Page
        "The program asked for more input than the task gives. It gets only the lines that are shown as \
         its input, and nobody is there to type more.";
    KEPT_ASKING Page
        "The input had ended, and the program kept asking for more input than the task gives. Check that \
         it accepts the lines that are shown as its input.";
    PRINTED_NOTHING Status "The program printed nothing.";
    WINDOW_FIRST Status "The program opens a window, and printed no answer before that.";
    /// About a check.
    SAME_OUTPUT Status "This is right, but the program prints the same for every input. It must read its input.";
    /// About a check.
    NEEDS_A_SOLUTION Status "Printing no solution is right here, but it counts only once another level is solved.";
    /// In place of a program's score.
    BY_HAND Status "Mark by hand: it opens a window.";
    /// About a program that has no score.
    WHY_BY_HAND Page
        "The checks can read only what a program prints, so this one has no score. The teacher runs it and \
         marks it.";
    /// A heading.
    DRAWING Label "Your program drew";
    DRAWING_ON_PAGE Status "The program also drew a picture, which --feedback shows on its page.";
    /// {0} is a number of seconds.
    WAITED Status
        "The program spent most of its {0} s waiting, and was stopped. Take out pauses such as sleep.";
    /// {0} is a number.
    MEMORY_LIMIT Status "The program needed more than the memory limit of {0} MiB.";
    /// {0} is a number.
    OUTPUT_LIMIT Status
        "The program printed more than the output limit of {0} KiB. Look for a loop that never ends.";
    /// About a check.
    NOT_RUN Status "Not run, because an earlier run took too long.";
    /// The name of a check.
    SAYS_NONE Label "It says if there is no solution";
    /// {0} is the name of a level.
    NONE_UNSAID Status "{0} has no solution, but the program does not say so.";
    /// The name of a check. {0} is a number.
    LEVEL_NUMBER Label "Level {0}";
    /// What a program should print. {0} is a list of moves.
    SOLUTION_SUCH_AS Status "Any solution, such as: {0}";
    /// What a program should print.
    ANY_SOLUTION Status "Any solution.";
    NO_SANDBOX Page
        "There is no sandbox here, so the programs would run with your rights: they could read and change \
         your files, and use the network.";
    /// The user types the word for yes, or its first letter.
    RUN_ANYWAY Page "Run them all the same? (yes/no)";
    /// The words with the equals sign are not translated.
    NONE_RUN Page
        "No program was run. If you trust them all, answer yes at a terminal, or set QUADRILLE_SANDBOX=off.";
    /// {0} and {1} are numbers.
    SCORE Status "Checks passed: {0} of {1}.";
    WELL_DONE Status "Well done!";
    MEND_FIRST Status "Begin with the first fault below: mending it may mend others.";
    /// {0} is the name of a check.
    NOT_REQUIRED Status "{0} (not required)";
    /// A heading.
    ALL_CHECKS Label "All checks";
    /// A heading.
    INPUT Label "Your program was given";
    /// A heading.
    EXPECTED Label "Expected";
    /// A heading.
    OUTPUT Label "Your program printed";
    /// A heading.
    ERRORS Label "Its error messages";
    /// A heading.
    COMPILER_OUTPUT Label "The compiler printed";
    /// What a program has printed.
    NOTHING Label "(nothing)";
    /// A column's heading.
    COLUMN_PROGRAM Page "program";
    /// A column's heading: how many checks.
    COLUMN_PASSED Page "passed";
    /// A column's heading: how many checks.
    COLUMN_TOTAL Page "total";
}
