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
    NO_BLOCK Page "After a line that ends with a colon, the lines that belong to it must begin with more spaces.";
    STRAY_INDENT Page "That line begins with too many spaces. Only a line that ends with a colon lets the next begin further in.";
    /// The words of Python are not translated.
    NO_COLON Page "A line with for, while, if, elif, else, def or class must end with a colon.";
    /// The words of Python are not translated.
    ELSE_ASKS Page "else asks no question, so only a colon follows it. To ask another question, write elif.";
    /// The words of Python are not translated.
    STRAY_ELSE Page
        "elif and else must begin exactly under their if, straight after its lines. Backspace takes four spaces away.";
    /// The Python is not translated.
    NOT_CALLED Page "A function is named there without being called. It needs round brackets after it, as in input().";
    OPEN_QUOTE Page "A text begins with a quotation mark there, but has none at its end.";
    OPEN_BRACKET Page "The brackets do not come in pairs. Each one that opens needs one of its kind that closes.";
    STRANGE_SIGN Page
        "That line has a sign that Python does not know, such as a curly quotation mark. Delete it, and type it again.";
    /// The Python is not translated.
    BARE_PRINT Page "What is printed goes into brackets: print(\"R\").";
    ONE_EQUALS Page "One = gives a variable a value. To ask whether two things are equal, write ==.";
    /// The word global is not translated.
    NOT_YET_LOCAL Page
        "A variable that gets a value inside a function is that function's own, and it has none yet. Pass the \
         value in, or begin the function with a line such as: global count";
    /// The Python is not translated.
    TEXT_AND_NUMBER Page
        "A text was used with a number, or in place of one. input() always gives text. int(text) makes a \
         number of it, and str(number) a text.";
    /// The Python is not translated.
    LOOP_OVER_NUMBER Page "A number has no parts to go through. To repeat something 5 times, write for i in range(5).";
    /// The Python is not translated.
    UNCHANGEABLE Page "A text or a tuple cannot be changed in place. Make a list of it with list(), and change that.";
    LIST_AS_KEY Page
        "A list or a set cannot go into a set, or be a key of a dictionary. A tuple can: write (1, 2) and not [1, 2].";
    NOT_A_FUNCTION Page
        "Round brackets follow something that is no function. An item of a list takes square brackets. Or has a \
         variable got the name of a function?";
    ARGUMENT_COUNT Page "A function got more or fewer values than its def line has names for.";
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
