//! Reading a step of the course from its folder.

phrases! {
    /// {0} is the beginning of a line.
    NO_KEY Page "'{0}' has no key. A line that goes on from the one above must begin with a space.";
    /// {0} is a key. The keys in the list are not translated.
    UNKNOWN_KEY Page
        "A step has no key '{0}'. Before the first check come puzzle, title, answer, order, rules, \
         builds-on, uses, text, code and hint.";
    /// {0} is a key. The keys in the list are not translated.
    UNKNOWN_KEY_IN_CHECK Page
        "A check has no key '{0}'. After a check come only input, repeat, output, wrong, error and advice.";
    /// {0} is a key, and {1} one key or several.
    MISPLACED Page "'{0}' must follow a line with the key: {1}.";
    /// {0} is a key.
    LACKS Page "A line with the key '{0}' is missing.";
    /// {0} is a key.
    EMPTY_VALUE Page "Nothing follows the key '{0}'.";
    /// {0} is what the file says, and {1} a list of words.
    NOT_A_CHOICE Page "'{0}' is not one of these: {1}.";
    /// {0} is a number.
    BAD_REPEAT Page "This input can be repeated from 1 to {0} times.";
    /// {0} is the name of a file.
    NO_STEP Page "This folder is not one step: it has no file {0}.";
    /// {0} is what the user has typed, {1} a puzzle, and {2} a list of names.
    UNKNOWN_STEP Page "'{0}' is no folder, and no step of {1}. Its steps are: {2}.";
    /// {0} is a puzzle.
    OTHER_PUZZLE Page "This step is for another puzzle: {0}.";
    /// {0} is the name of a check, {1} the beginning of an input, and {2} a sentence.
    BAD_CASE Page "The check '{0}' cannot use the input '{1}'. {2}";
    /// About a case. The word output is not translated.
    NO_VALUES Page "Its output has nothing of the step's kind of answer.";
    /// About a case. The word output is not translated.
    OUTPUT_IS_WRONG Page "Its output is not a solution.";
    NO_DIALOGUE Page "This puzzle has no dialogue.";
    NO_MODEL Page "This step has no model answer.";
}
