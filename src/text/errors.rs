//! What the usual errors of a pupil's program mean. Each follows the language's own words for it.

phrases! {
    NOT_A_NUMBER Page
        "The program tried to make a number of text that is not one number. Compare what it reads with \
         what it was given.";
    OTHER_COUNT Page
        "The program split something into more or fewer parts than it has names for. If that is a line of \
         the input, compare it with what the program was given.";
    BAD_INDEX Page
        "The program used a place that a list, an array or a text does not have. Check the first and the \
         last place, and the edges of the board.";
    NO_SUCH_KEY Page "The program looked up something that is not in its dictionary or set.";
    TOO_DEEP Page
        "A function called itself too many times. Check that each call comes nearer to a case where it stops.";
    DIVISION Page "The program divided by zero.";
    NO_VALUE Page
        "The program used something that has no value. Look for a function that returns nothing, or a \
         variable that was never set.";
    INDENTATION Page "The spaces at the start of that line do not fit the lines around it.";
    SYNTAX Page
        "That line, or the one before it, breaks the rules of the language. Look for a missing colon, \
         bracket or quotation mark.";
    UNKNOWN_NAME Page "That name is not known there. Check its spelling, and that it gets a value before it is used.";
    WRONG_KIND Page
        "A value of the wrong kind was used, such as text in place of a number, or a function got too many or \
         too few values.";
    WRONG_VALUE Page "A function got a value that it cannot work with, such as an item that is not in the list.";
    NO_MODULE Page
        "The program needs a module that is not here. Use the standard library, and hand in your own \
         modules with the program.";
    OUT_OF_REACH Page
        "The program tried to use a file or a connection that it does not have here. It gets only what \
         is shown as its input. If that has a file, open it by its name alone.";
    NAMED_AS_MODULE Page
        "A file of yours has the name of a module that the program imports, such as turtle.py or \
         random.py. Give that file another name.";
}
