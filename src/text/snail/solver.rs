//! What the snail solver says.

phrases! {
    /// {0} is a point, such as (1,2).
    END_PASSED Status "The walk has gone past the end at {0}, and cannot return to it without a loop.";
    /// {0} is a point, such as (1,2).
    CUT_OFF Status "From {0}, Pepe's steps lead to the end only through a point already visited.";
}
