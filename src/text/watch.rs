//! The algorithm views.

phrases! {
    /// A heading over the positions that wait to be examined.
    QUEUE Button "Queue";
    /// A heading over the squares of plain backtracking, the latest first.
    STACK Button "Stack";
    MODEL_TIP Status "Show or hide this algorithm in Python (P).";
    KEYS Status "Space: run or pause. Left, Right: one step. Up, Down: speed. Esc: back.";
    /// A verb: start the algorithm.
    RUN Button "Run";
    PAUSE Button "Pause";
    STEP Button "One step";
    /// {0} is the number of steps in a second.
    RATE Label
        "{0} step/s"
        plural(0) "{0} steps/s";
    SLOWER Label "Slower (Down).";
    FASTER Label "Faster (Up).";

    BREADTH_FIRST Label "Breadth-first search";
    /// All positions that are equally many moves from the start.
    LAYER Label "Layer";
    EXAMINED Label "Positions examined";
    WAITING Label "Waiting in the queue";
    REPEATS Label "Repeats skipped";
    LAYERS Coach "Positions by layer (moves from the start)";
    /// Under a position that the search has not met before.
    NEW Tab "new";
    /// Under a position that the search has met before.
    KNOWN Tab "seen";
    SEARCH_READY Status
        "The queue holds the start. Each step takes the oldest position from it and tries every move.";
    /// {0} is a layer's number. {1} and {2} are numbers of positions.
    SEARCH_STEP Status
        "Took a position of layer {0} and tried its moves. New, and queued for the next layer: {1}. Seen \
         before: {2}.";
    /// {0} is a layer's number, and {1} the moves that lead to the goal.
    SEARCH_FOUND Status "The goal is in layer {0}, and in no earlier one: {1}";
    SEARCH_EXHAUSTED Status "The queue is empty: no position that these moves reach is a goal.";
    SEARCH_FULL Status
        "The search has filled its memory. Growing layers are the price of breadth-first search.";
    /// {0} is a number.
    TOO_MANY_BOXES Status "The search can be watched with up to {0} boxes.";

    BACKTRACKING Label "Backtracking, in two orders";
    PLAIN Label "Plain order";
    WARNSDORFF Label "Warnsdorff";
    PLAIN_LEAPS Label "Plain: leaps";
    PLAIN_RETREATS Label "Plain: steps back";
    RULED_LEAPS Label "Warnsdorff: leaps";
    RULED_RETREATS Label "Warnsdorff: steps back";
    RACE_READY Status
        "A diamond shows a square's onward moves. One search tries the squares clockwise; Warnsdorff's \
         rule tries the smallest number first.";
    /// Follows the name of a search and a colon. {0} is a square, such as b3, and {1} a number.
    PLACED Coach
        "leaps to {0}, which has {1} onward move."
        plural(1) "leaps to {0}, which has {1} onward moves.";
    /// Follows the name of a search and a colon. {0} is a square, such as b3.
    RETREATED Coach "nothing left to try from {0}, so it steps back.";
    /// Follows the name of a search and a colon.
    TOUR_FOUND Coach "has found a tour.";
    /// Follows the name of a search and a colon.
    NO_TOUR Coach "has tried everything: there is no tour from here.";

    FIRST_ARRIVALS Label "First arrivals";
    WALKED Label "Steps walked";
    POINTS Label "Points reached";
    LOOPS Label "Loops cut";
    KEPT Label "Steps kept";
    WALK_READY Status
        "First Pepe walks, and each point notes the arrow by which he first reached it. Then we follow \
         those arrows back.";
    /// {0} is a point, such as (1,2).
    ARRIVED Status "{0} is new: it notes the arrow that led here.";
    /// {0} is a point, such as (1,2).
    RETURNED Status "Pepe has been at {0} before: its first arrow stays.";
    /// {0} is a point, such as (1,2).
    STEPPED_BACK Status "Back along the first arrow to {0}: this step belongs to the shorter walk.";
    /// {0} is a point, such as (1,2). {1} is the loop's length.
    CUT Status
        "Pepe was at {0} earlier too, so the loop between is cut: {1} step."
        plural(1) "Pepe was at {0} earlier too, so the loop between is cut: {1} steps.";
    /// {0} is a walk, such as LURR.
    WALK_DONE Status "Home again. The steps that were kept are the shorter walk: {0}";
    /// {0} is a large number.
    TOO_MANY_STEPS Status "A walk of up to {0} steps can be watched.";
    STEP_BACK Button "Step back";
    AGAIN Label "From the start (Home).";
    /// {0} is a large number.
    SEARCH_STOPPED Status "The search is stopped here, with no goal found. Positions examined: {0}.";
    /// Follows the name of a search and a colon. {0} is a large number.
    RACE_STOPPED Coach "stopped with no tour yet, at step {0}.";
    ASKING_SOLVER Coach "Asking the solver...";
    NEXT_SOLUTION Coach "Next: the solution, move by move.";
    NEXT_SOLVERS Coach "Next: the solver's solution, found by other methods.";
    SOLUTION Label "The solution";
    SOLVERS_SOLUTION Label "The solver's solution";
    PLAYED Label "Moves played";
    LENGTH Label "Moves in all";
    /// In the legend, beside a mark.
    MEANS_EXAMINED Label "being examined";
    /// In the legend, beside a mark.
    MEANS_NEW Label "new: joins the queue";
    /// In the legend, beside a mark.
    MEANS_KNOWN Label "seen: skipped";
    /// In the legend, beside a mark.
    MEANS_LAYER Label "layer of the first visit";
    /// In the legend, beside a mark.
    MEANS_MOVE_NUMBER Label "move number";
    /// In the legend, beside a mark.
    MEANS_ONWARD Label "onward moves from there";
    /// In the legend, beside a mark.
    MEANS_WALK Label "the walk";
    /// In the legend, beside a mark.
    MEANS_FIRST_ARRIVAL Label "first arrival";
    /// In the legend, beside a mark.
    MEANS_KEPT Label "step kept";
    /// In the legend, beside a mark.
    MEANS_CUT Label "loop cut";
    FOUND_BY_SOLVER Status
        "The search was stopped before it found a goal. The solver found this solution by other methods.";
}
