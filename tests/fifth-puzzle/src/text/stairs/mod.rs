//! The stairs' phrases.

phrases! {
    NAME Tab "Stairs";
    SETUP_NOTATION Label "the number of stairs";
    MOVES_NOTATION Label "1 2 2";
    RULES Status "Climb one or two stairs at a time, and stop on the top one.";
    KEYS Status "1 one stair\n2 two stairs";
    BAD_SETUP Status "Write a number of stairs from 1 to 99.";
    TOO_FAR Status "That goes past the top.";
    NOT_AT_TOP Status "The top is not reached.";
    NO_ALGORITHM Status "There is no algorithm to watch.";
}
