//! The checks of a pupil's console game.

phrases! {
    /// The name of a check.
    START Status "The game begins with the right board";
    /// The name of a check.
    INSTRUCTIONS Status "Instructions come first";
    /// The name of a check.
    WORDING Status "The sentences are those of the assignment";
    /// The name of a check.
    BOARD_LINES Status "The board and its lines of dashes";
    /// The name of a check.
    COUNTER Status "The counter counts the legal moves";
    /// The name of a check.
    STEP_FORWARD Status "A step forward is legal";
    /// The name of a check.
    JUMP_FORWARD Status "A jump forward is legal";
    /// The name of a check.
    STEP_BACK Status "A step backward is legal";
    /// The name of a check.
    JUMP_BACK Status "A jump backward is legal";
    /// The name of a check.
    OVER_TEAM_MATE Status "A jump over a team-mate is refused";
    /// The name of a check.
    TOO_FAR Status "A move from too far is refused";
    /// The name of a check.
    FROM_GAP Status "A move from the gap is refused";
    /// The name of a check.
    ONTO_GYMNAST Status "A move onto a taken field is refused";
    /// The name of a check.
    OUT_OF_RANGE Status "A field above 8 is refused";
    /// The name of a check.
    NEGATIVE Status "A negative field other than -1 is refused";
    /// The name of a check.
    BOTH_FIELDS Status "Both fields are read before the check";
    /// The name of a check.
    AFTER_ILLEGAL Status "An illegal move gets its message, and no board";
    /// The name of a check.
    QUIT_AT_FIRST Status "Typing -1 at the first prompt quits at once";
    /// The name of a check.
    QUIT_AT_SECOND Status "Typing -1 at the second prompt quits at once";
    /// The name of a check.
    NO_EARLY_END Status "The game does not end too early";
    /// The name of a check.
    ENDING Status "The game ends with its closing line";
    /// The name of a check. The letter a is not translated.
    AUTO_PRINTED Status "Auto prints each field after an a";
    /// The name of a check.
    AUTO_LEGAL Status "Auto makes legal moves";
    /// The name of a check.
    AUTO_FROM_START Status "Auto reaches the end from the start";
    /// The name of a check.
    AUTO_FROM_ANYWHERE Status "Auto reaches the end from other positions";
    /// The name of a check.
    AUTO_SHORTEST Status "Auto takes the fewest moves";
    ONLY_USUAL_TEAMS Status
        "A program always begins at HHHH_SSSS, so it can only be brought to an unsolved position of four \
         against four.";
    /// {0} is a position such as HHHH_SSSS, {1} is what was typed, and {2} says what went wrong.
    AFTER_TYPING Page "In the position {0} the player typed {1}. {2}";
    /// {0} and {1} are lines of text.
    DIFFERS Status "Expected '{0}', but the program printed '{1}'.";
    /// {0} is a line of text.
    ENDS_EARLY Status "The program ended where it should print '{0}'.";
    /// {0} is a line of text.
    EXTRA Status "The program printed '{0}', which does not belong there.";
    /// {0} is a line of text.
    NO_BOARD Status "The program did not print the board {0}.";
    /// {0} and {1} are numbers.
    DASH_COUNT Status "The number of dashes in the line must be {0}, not {1}.";
    CHECKED_EARLY Status
        "The program did not ask for the second field. Read both fields first, and then check the move.";
    LEGAL_REFUSED Status "That move is legal, but the program refused it.";
    /// {0} is the rule that it breaks.
    ILLEGAL_ALLOWED Status "The program allowed that move, but it is illegal. {0}";
    BOARD_AFTER_ILLEGAL Status "That move is illegal, so the board must not be printed again.";
    /// {0} is a position.
    NOT_OVER Status "The program ended the game at {0}, but the aim is SSSS_HHHH.";
    /// {0} is a move such as 3-4, and {1} the rule that it breaks.
    AUTO_ILLEGAL Status "Auto chose the illegal move {0}. {1}";
    /// {0} is a line of text.
    AUTO_NO_MOVE Status "Auto made no legal move. The program printed '{0}'.";
    /// {0} and {1} are fields' numbers. The a before each is not translated.
    AUTO_MISPRINTED Status "For the move that auto made, it must print a{0}, the second prompt, and a{1}.";
    /// {0} and {1} are positions.
    AUTO_CIRCLES Status
        "From {0}, auto goes round in circles: it comes back to {1}, and does not reach the end.";
    /// {0} is a position. {1} and {2} are numbers.
    AUTO_LONG Status "Auto's moves from {0}: {1}. The fewest possible: {2}.";
    /// {0} is a position.
    AUTO_WANDERS Status "From {0}, auto wanders about, and has not found the end in thousands of moves.";
    /// {0} is a large number.
    AUTO_BY_CHANCE Status "Auto seems to choose by chance, and takes more than {0} moves.";
    NO_INSTRUCTIONS Status "The program prints no instructions before the first board, or fewer than four words.";
    /// What a program should print.
    EXPECTED_INSTRUCTIONS Status "A sentence or two in your own words: the aim, how to move, and what a and -1 do.";
    /// About a check.
    NEEDS_A_MOVE Status "A program that does nothing passes this too, so it counts only once a legal move works.";
    NOT_REACHED Status "This could not be checked, because another fault came first.";
    /// What a program should print.
    NOTHING_MORE Status "Nothing more at that place.";
    /// What a program should do.
    CLEAN_EXIT Status "An end with exit status 0.";
    /// What a program should print.
    ANY_LEGAL_MOVE Status "Any legal move, and the board after it.";
    /// What a program should print. {0} is a number.
    AUTO_EXPECTED Status "Moves that reach SSSS_HHHH. The fewest possible: {0}.";
}
