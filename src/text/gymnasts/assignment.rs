//! The statement of the gymnasts' programming assignment.

phrases! {
    STORY Page
        "Four Hungarian gymnasts (H) and four Swedish ones (S) meet in a corridor that is too narrow for \
         passing. Luckily they can leapfrog. Write a console game in which the player helps the two \
         teams to change sides.";
    /// Keep the dash at the start of each line.
    RULES Page
        "- The corridor has nine fields, numbered 0 to 8 from the left. It begins as HHHH_SSSS, where _ \
         is the gap, and the aim is SSSS_HHHH.\n- A gymnast next to the gap may step into it.\n- A \
         gymnast may jump into the gap over exactly one member of the other team.\n- Both moves may go \
         forward or backward, and the teams need not take turns.";
    /// Keep the dash at the start of each line. The keys a and -1 do not change.
    INPUT Page
        "The player answers each question on a line of standard input:\n- a whole number names a \
         field;\n- the letter a, at the first question, asks for an automatic move;\n- the number -1, at \
         either question, ends the program at once, with nothing more printed and with exit status 0.";
    OUTPUT Page
        "Begin with short instructions in your own words. After them the game speaks Hungarian, word \
         for word as in the example; only accents and spacing may differ. At the start and after every move, print the number of moves \
         made, and the corridor between two lines of 18 dashes. Then ask which field to move from, and \
         which field to move to.";
    /// The Hungarian sentence does not change.
    ILLEGAL Page
        "Read both fields before you check either. If the move breaks a rule, or a number is not a \
         field, print 'Érvénytelen lépés!' and ask for both fields again. Do not count that move, and do \
         not print the corridor again.";
    AUTO Page
        "In an automatic move the program answers both questions itself, and prints each field after an \
         a. The move must be legal, and it counts. From any position, automatic moves alone must reach \
         the aim. They need not take the shortest way, which from the start has 24 moves.";
    ENDING Page
        "When the aim is reached, print the number of moves and the corridor as usual, then this line, \
         and end the program:";
    EXAMPLE Page
        "The sign » marks what the player types, and is not printed. 'Lépésszám' is the number of moves. \
         The first question asks from where, the second to where.";
    HINT Page
        "Keep the corridor as nine characters, and first write a function that says whether a move is \
         legal. Leave the automatic move for last. There are only 630 positions, so you can search from \
         the aim outwards and note how many moves away each one is. Then always move to a nearer one.";
}
