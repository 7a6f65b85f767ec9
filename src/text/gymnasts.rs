//! The gymnasts' rules.

phrases! {
    NAME Tab "Gymnasts" "Tornászok" "Gymnasti" "Telovadci";
    BAD_SETUP Status "'{0}' is not a corridor. Write 4, 3x5 or a position such as HHSH_SSHS." "'{0}' nem folyosó. Írd így: 4, 3x5 vagy HHSH_SSHS." "'{0}' nie je chodba. Napíš 4, 3x5 alebo pozíciu ako HHSH_SSHS." "'{0}' ni hodnik. Napiši 4, 3x5 ali položaj, kot je HHSH_SSHS.";
    ONE_LINE Status "A corridor is a single line." "A folyosó egyetlen sor." "Chodba je jediný riadok." "Hodnik je ena sama vrstica.";
    ONE_GAP Status "A corridor needs exactly one gap (_), not {0}." "A folyosón pontosan egy üres mező (_) kell, nem {0}." "Chodba musí mať práve jednu medzeru (_), nie {0}." "Hodnik mora imeti natanko eno vrzel (_), ne {0}.";
    TEAM_SIZE Status "Each team needs from 1 to {0} gymnasts." "Egy csapat legalább 1, legfeljebb {0} tornászból áll." "Každý tím musí mať 1 až {0} gymnastov." "Vsaka ekipa mora imeti od 1 do {0} telovadcev.";
    NO_SUCH_FIELD Status "There is no field {0}: the fields are 0 to {1}." "Nincs ilyen mező: {0}. A mezők: 0-{1}." "Políčko {0} neexistuje: políčka sú 0 až {1}." "Polja {0} ni: polja so od 0 do {1}.";
    NOBODY_THERE Status "That is the gap: nobody stands there." "Ez az üres mező: ott nem áll senki." "To je medzera: nikto tam nestojí." "To je vrzel: tam ni nikogar.";
    OCCUPIED Status "That field is taken: a gymnast can only move into the gap." "Az a mező foglalt: csak az üres mezőre lehet lépni." "To políčko je obsadené: ísť sa dá len do medzery." "To polje je zasedeno: premik je mogoč le v vrzel.";
    TOO_FAR Status "Too far from the gap: step one field, or jump over one gymnast." "Túl messze van az üres mező: egyet lépj, vagy egy tornászt ugorj át." "Medzera je priďaleko: urob jeden krok alebo preskoč jedného gymnastu." "Vrzel je predaleč: stopi za eno polje ali preskoči enega telovadca.";
    OWN_TEAM Status "Nobody may jump over a member of their own team." "Csapattársat nem szabad átugrani." "Člena vlastného tímu nemožno preskočiť." "Člana svoje ekipe ni dovoljeno preskočiti.";
    NOT_SWAPPED Status "The teams have not changed sides yet." "A csapatok még nem cseréltek helyet." "Tímy si ešte nevymenili strany." "Ekipi še nista zamenjali strani.";
    GENERATED_TITLE Tab "Corridor" "Folyosó" "Chodba" "Hodnik";
}
