//! Judging a pupil's program for the snail.

phrases! {
    ONLY_WALK Status "A program can only be given a walk, such as LU2LDR3.";
    /// {0} is a large number.
    WALK_TOO_LONG Status
        "The walk is too long to give to a program. The limit is {0} characters, with counts up to 9.";
    /// The name of a check.
    NO_LOOPS Status "Walks without a loop";
    /// The name of a check.
    BACK_HOME Status "Walks that end where they began";
    /// The name of a check.
    SEPARATE_LOOPS Status "Walks with simple loops";
    /// The name of a check.
    OVERLAPPING_LOOPS Status "Walks whose loops overlap";
    /// The name of a check.
    RANDOM_WALKS Status "Random walks";
    /// {0} is a walk on which a program fails, and {1} says how.
    SHORTEST_FAILURE Page "The shortest failing walk found is {0}. {1}";
    /// The name of a check.
    END_OF_PLAIN_WALKS Status "The end point of walks without counts";
    /// The name of a check.
    END_OF_COUNTED_WALKS Status "The end point of walks with counts";
    /// The name of a check.
    SHORTER_WALK_ALONE Status "Simple loops are left out, whatever the end point";
    END_POINT_ONLY Status "The end point is right, but the shorter walk is missing.";
    NO_VERDICT Status "The end point is right, but the program does not tell that this walk has no loop to leave out.";
    /// About a check.
    NEEDS_SHORTER_WALKS Page
        "This is right, but a fixed answer would be too. It counts once the program gives the end points and \
         shorter walks of other walks with loops.";
    NO_END_POINT Status "The output does not give the point where Pepe arrives, as two numbers such as (2,-1).";
    /// The name of a check.
    VERDICTS_IN_WORDS Status "The two other verdicts are given in words";
    /// {0} is a walk, and {1} a sentence.
    VERDICT_UNSAID Status "For {0} the assignment asks for this sentence: {1}";
}
