//! The gymnasts' console game. The assignment fixes the Hungarian of all but the instructions.

phrases! {
    INSTRUCTIONS Page
        "Hungarians (H) and Swedes (S) must change sides, with the gap between them.\nA gymnast steps into the gap, or jumps into it over one of the other team.\nType the gymnast's field, then the gap's. Fields count from 0, from the left.\nType a for an automatic move, or -1 to quit.\nLanguages: --lang en, --lang hu, --lang sk, --lang sl\n"
        "A magyarok (H) és a svédek (S) cseréljenek oldalt, az üres mező maradjon köztük.\nA tornász az üres mezőre léphet, vagy odaugorhat a másik csapat egy tagja fölött.\nÍrd be a tornász mezőjét, majd az üreset. A mezők balról, 0-tól számozódnak.\nAutomatikus lépés: a. Kilépés: -1.\nIn English: quadrille console --lang en\n"
        "Maďari (H) a Švédi (S) si majú vymeniť strany, medzera ostane medzi nimi.\nGymnasta vstúpi do medzery alebo do nej skočí ponad člena druhého tímu.\nNapíš políčko gymnastu, potom políčko medzery. Číslujú sa zľava od 0.\nAutomatický ťah: a. Koniec: -1.\nIn English: quadrille console --lang en\n"
        "Madžari (H) in Švedi (S) naj zamenjajo strani, vrzel naj ostane med njimi.\nTelovadec stopi v vrzel ali skoči vanjo čez enega člana druge ekipe.\nVpiši polje telovadca, nato polje vrzeli. Polja štejemo z leve, od 0.\nSamodejna poteza: a. Izhod: -1.\nIn English: quadrille console --lang en\n";
    MOVE_COUNT Page "Moves: {0}" "Lépésszám: {0}" "Počet ťahov: {0}" "Število potez: {0}";
    FROM Page "Which field do you move from? (0-{0})" "Melyik mezővel lépsz? (0-{0})" "Z ktorého políčka ťaháš? (0-{0})" "S katerega polja greš? (0-{0})";
    TO Page "Which field do you move to? (0-{0})" "Melyik mezőre lépsz? (0-{0})" "Na ktoré políčko ťaháš? (0-{0})" "Na katero polje greš? (0-{0})";
    ILLEGAL Page "Illegal move!" "Érvénytelen lépés!" "Neplatný ťah!" "Neveljavna poteza!";
    CONGRATULATIONS Page "Congratulations, the game is over!" "Gratulálok, vége a játéknak!" "Gratulujem, hra sa skončila!" "Čestitam, igre je konec!";
}
