//! The gymnasts' console game. The assignment fixes the Hungarian of all but the instructions.

phrases! {
    /// Keep each line within 80 columns or so. The keys a and -1 do not change. One line should name --lang
    /// en.
    INSTRUCTIONS Page
        "Hungarians (H) and Swedes (S) must change sides, with the gap between them.\n\
         A gymnast steps into the gap, or jumps into it over one of the other team.\n\
         Type the gymnast's field, then the gap's. Fields count from 0, from the left.\n\
         Type a for an automatic move, or -1 to quit.\n\
         Languages: --lang en, --lang hu, --lang sk, --lang sl\n";
    /// {0} is the number of moves so far. The assignment fixes the Hungarian wording, and programs compare
    /// it: do not change it.
    MOVE_COUNT Page "Moves: {0}";
    /// {0} is the number of the last field. The assignment fixes the Hungarian wording, and programs
    /// compare it: do not change it.
    FROM Page "Which field do you move from? (0-{0})";
    /// {0} is the number of the last field. The assignment fixes the Hungarian wording, and programs
    /// compare it: do not change it.
    TO Page "Which field do you move to? (0-{0})";
    /// The assignment fixes the Hungarian wording, and programs compare it: do not change it.
    ILLEGAL Page "Illegal move!";
    /// The assignment fixes the Hungarian wording, and programs compare it: do not change it.
    CONGRATULATIONS Page "Congratulations, the game is over!";
}
