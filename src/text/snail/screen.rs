//! The snail's screen.

phrases! {
    RULES Page
        "Pepe starts at (0,0) and follows a walk of L, R, U and D: left, right, up and down. A number \
         repeats a step: U2 is UU. It repeats a group too: (RU)2 is RURU.\n\
         The shorter walk is the same walk without its loops. From the end, go back along the step by \
         which each point was first reached.\n\
         In a challenge, first find where Pepe ends. Then trace a way there with no loop, using only steps \
         that he took, in his direction.\n\
         In a garden, write a program that eats every lettuce and avoids the salt. Each symbol is a move.";
    KEYS Page
        "Type a walk and press Enter; any key skips the drawing. Up recalls earlier walks. Click the \
         paper, or press Ctrl+D, to draw a walk with the mouse or the arrows.\n\
         In a challenge, click points, or use the arrows and Enter.\n\
         In a garden, arrows write steps, Shift+arrows move the cursor, and Enter runs the program.";
    PLACEHOLDER Label "A walk, such as LU2LDR3";
    /// Sets Pepe off. The assignment fixes the Slovenian wording: do not change it.
    GO Tab "Go!";
    GO_TIP Status "Send Pepe along the walk in the field (Enter).";
    STATUS Status
        "Type a walk of L, R, U and D and press Enter, or draw one on the paper. Up recalls earlier walks.";
    TYPE_A_WALK Status "Type a walk first, such as LU2LDR3.";
    WALKING Status "Pepe is on his way. Any key skips to the end.";
    AFTER_RUN Status "Type another walk, or click the field to empty it. Up recalls earlier walks.";
    /// {0}, {1} and {2} are numbers of steps.
    LENGTHS Status
        "Steps: {0} in the whole walk, {1} in the shorter, {2} in the shortest (yellow squares). Type \
         another walk to go on.";
    LEGEND Coach "Thick and black: his walk. Thin and red: the shorter.";
    SKETCH Button "Draw a walk";
    SKETCH_TIP Status "Draw a walk with the mouse or the arrow keys, and see its text appear (Ctrl+D).";
    SKETCHING Status
        "Click, drag or press arrows to add steps. Backspace takes one back, Enter sets Pepe off, Esc goes \
         back to typing.";
    /// {0} is a large number.
    SKETCH_FULL Status "A drawn walk can have {0} steps. Type longer ones.";
    SHORTEST Button "Shortest walk";
    SHORTEST_TIP Status "Show a third line: the shortest of all loop-free walks made of Pepe's own steps.";
    TRY_IT Button "Try it yourself";
    TRY_IT_TIP Status "Hide the answer, and work this walk out as a challenge.";
    OWN_WALK Button "Type a walk";
    OWN_WALK_TIP Status "Leave the challenge, and type or draw walks of your own.";
    FIND_END Status
        "Read the walk above. Where does Pepe end? Click that point, or use the arrow keys and Enter.";
    /// On a touch screen, beside the arrows that move a mark over the paper.
    CHOOSE_RINGED Status "Pepe ends at the marked point.";
    /// {0} is a point, such as (1,2).
    NOT_THE_END Status "No, Pepe does not end at {0}. Count again.";
    /// {0} is a point, such as (1,2).
    FOUND_END Status
        "Yes, {0}! Now trace a way there without loops: click points along his arrows, or use the arrow \
         keys.";
    TRACE Status
        "Lead Pepe to the lettuce without a loop: click points along his arrows, or use the arrow keys.";
    NOT_IN_LINE Status "Click a point straight across or straight up or down from Pepe.";
    ARRIVED Status "Pepe has arrived, with no loop!";
    /// {0} is a point, such as (1,2).
    HINT_END Status "Hint: Pepe ends at {0}. Click there.";
    /// {0} is up, down, left or right.
    HINT_STEP Status "Hint: step {0}.";
    DRAW_ANEW Status "To draw a new walk, click the field to empty it, or press Ctrl+D.";
    DISCARD_WALK Status "Your walk has not been run, and is not saved. Go on without it?";
}
