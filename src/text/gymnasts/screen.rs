//! The gymnasts' screen.

phrases! {
    RULES Page
        "Hungarians (H) and Swedes (S) meet in a narrow corridor. Make them change sides, with the gap \
         between them, in as few moves as you can.\n\
         A gymnast may step into the gap next to them, or jump into it over one member of the other team. \
         Both work forwards and backwards, and the teams need not take turns.";
    KEYS Page
        "Mouse: click a gymnast. Clicking the gap next is optional.\n\
         Keys: type the two field numbers, from and to; or choose with Left and Right and press Enter. The \
         A key makes the best move for you.";
    STATUS Status "Click a gymnast who can step or jump into the gap, or type two field numbers.";
    AUTO_KEY Coach "The A key makes a move for you.";
    /// {0} is the digits typed so far. The _ is the cursor.
    TYPE_FROM Status "From field {0}_. Type another digit, or press Enter.";
    /// {0} is a field's number, and {1} the digits typed so far. The _ is the cursor.
    TYPE_TO Status "From field {0} to field {1}_. Type its number; Esc cancels.";
    SWAPPED Status "The teams have changed sides!";
    /// {0} and {1} are fields' numbers.
    HINT_STEP Status "Hint: step from field {0} to field {1}.";
    /// {0} and {1} are fields' numbers.
    HINT_JUMP Status "Hint: jump from field {0} to field {1}.";
    /// A noun, beside a picture of the position to reach.
    AIM Tab "Aim";
    HUNGARIANS Button "Hungarians";
    SWEDES Button "Swedes";
}
