//! The home map, chapters and their endings, and what earns stars.

phrases! {
    MAP Button "Map";
    MAP_TIP Status "The map: every chapter, and your stars (F6).";
    MAP_STATUS Status "Press Enter to play, or click any island. Nothing is locked.";
    /// The large button on the map.
    PLAY Button "Play";
    PLAY_TIP Status "Press Enter to play, or choose any island. F1 to F4 show the puzzles at once.";
    /// {0} is a puzzle's name.
    PUZZLE_TIP Status "{0}: play the next unsolved level.";
    /// {0} is a puzzle's name.
    LEVELS_TIP Status "{0}: see every level, and what you have solved.";
    /// {0} is a chapter's name. {1}, {2}, {3} and {4} are numbers.
    CHAPTER_TIP Status "{0}. Solved: {1} of {2}. Stars: {3} of {4}.";
    /// {0} is a number of stars.
    STARS_ELSEWHERE Label "+{0} in other levels";
    /// The heading over the random, typed and opened levels that were played before.
    OTHER_GAMES Label "Your other games";
    CHAPTER_FINISHED Label "Chapter finished!";
    PUZZLE_FINISHED Label "Every chapter finished!";
    NEXT_CHAPTER Label "Next chapter";
    NOTHING_TO_WIN Label "Free play, with no stars.";
    /// Beside a picture of three stars, on two lines of 14 letters. {0} is a number.
    GOAL_PAR Label
        "for a win in {0} move" plural(0)
        "for a win in {0} moves";
    /// Beside a picture of three stars, on two lines of 14 letters.
    GOAL_NO_CORRECTION Label "for no correction";
    /// Beside a picture of three stars, on two lines of 14 letters.
    GOAL_UNAIDED Label "for the fewest moves";
    /// On two lines of 20 letters.
    HELPED Coach "Helped. Restart to play for stars.";
    /// How often moves were undone and then played differently.
    CORRECTIONS Button "Corrections";
    WHY Button "Why?";
    WHY_TIP Status "Let the coach say why this cannot be finished (Ctrl+W).";
    FIND_WHY Coach "Can you see why?";
    /// A setting of the coach, between On and Off.
    COACH_ASKS Button "Asks why";
    COACH_ASKS_TIP Status "The coach says when a game is lost, and keeps its reason until you ask.";
    WON_WITH_HELP Coach "Help gets a tick. Restart and win alone for stars.";
    MORE_STARS Coach "Restart to try for three stars, or press Enter.";
}
