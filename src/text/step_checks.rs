//! The checks of a step of the course.

phrases! {
    NO_NUMBER Status "There is no number in what the program printed.";
    NO_POINT Status "The answer is two numbers, but there are none in what the program printed.";
    NO_SQUARE Status "There is no square, such as b3, in what the program printed.";
    /// The letters do not change.
    NO_LETTER Status "The program printed no steps. A step is one of the letters L, R, U and D, with no number after it.";
    NO_LINE Status "The program printed only empty lines.";
    NOTHING_DRAWN Status "The turtle drew nothing.";
    OFF_THE_GRID Status "The turtle left the lines of the paper. Each step must be 20 long, and go on from the one before.";
    /// {0} is what the program printed, and {1} what is right.
    WRONG_ANSWER Page "The program printed {0}, but the answer is {1}.";
    /// {0} is a number, {1} the letter that the program printed, and {2} the right one.
    WRONG_STEP Page "Step {0} is {1}, but should be {2}.";
    /// {0} is a number, {1} the line that the program printed, and {2} the right one.
    WRONG_LINE Page "Line {0} of the output is '{1}', but should be '{2}'.";
    /// {0} is a number, {1} what the program printed, and {2} what is right.
    WRONG_PART Page "Part {0} of the answer is {1}, but should be {2}.";
    /// {0} and {1} are numbers, and {2} is a part of the answer.
    TOO_SHORT Page "The answer is right so far, but stops after {0} of {1}. Next should come: {2}";
    /// {0} is what the program printed.
    TOO_LONG Page "The answer is right, but then it goes on with '{0}'.";
    /// {0} is a square, a point or a number.
    MISSING Page "{0} is missing from the answer.";
    /// {0} is a square, a point or a number.
    NOT_WANTED Page "The program printed {0}, which does not belong in the answer.";
    /// {0} is a square, a point or a number.
    TWICE Page "The program printed {0} more than once.";
    /// {0} and {1} are numbers.
    NOT_SHORTEST Status "That is a solution, but not the shortest. Its moves: {0}. The fewest: {1}.";
    /// About a move.
    DETOUR Status "After it, no finish has the fewest moves.";
    /// About a case of a step. The word output is not translated.
    NO_SHORTEST Page "Its output must be a shortest solution.";
    /// What a program should print. {0} is a list.
    IN_ANY_ORDER Page "{0}\n(in any order)";
    /// What a program should print.
    NO_SOLUTION Status "No moves: there is no solution.";
    /// About a check.
    NEEDS_AN_ANSWER Status "Printing nothing is right here, but it counts only once another answer is right.";
    /// About a check.
    NEEDS_OTHER_ANSWERS Status "This is right, but it counts only once another input gets its own right answer.";
    /// About a check.
    NEEDS_ANOTHER_CHECK Status "This counts only once another check is passed.";
    /// The name of a check. {0} is a word of Python, such as for.
    USES Status "It uses {0}";
    /// {0} is a word of Python, such as for.
    DOES_NOT_USE Status "This step is about {0}, and the program does without it.";
}
