//! The gymnasts' screen.

phrases! {
    RULES Page
        "Hungarians (H) and Swedes (S) meet in a narrow corridor. Make them change sides, with the gap between them, in as few moves as you can.\nA gymnast may step into the gap next to them, or jump into it over one member of the other team. Both work forwards and backwards, and the teams need not take turns."
        "Magyarok (H) és svédek (S) találkoznak egy szűk folyosón. Cseréljenek oldalt a lehető legkevesebb lépésből úgy, hogy az üres mező köztük legyen.\nA tornász átléphet a szomszédos üres mezőre, vagy odaugorhat a másik csapat egy tagja fölött. Előre és hátra is szabad, és nem kell felváltva lépni."
        "Maďari (H) a Švédi (S) sa stretli v úzkej chodbe. Vymeň im strany na čo najmenej ťahov tak, aby medzera ostala medzi nimi.\nGymnasta môže vstúpiť do susednej medzery alebo do nej skočiť ponad jedného člena druhého tímu. Smie sa dopredu aj dozadu a tímy sa nemusia striedať."
        "Madžari (H) in Švedi (S) se srečajo v ozkem hodniku. V čim manj potezah naj zamenjajo strani, vrzel pa naj ostane med njimi.\nTelovadec lahko stopi v sosednjo vrzel ali skoči vanjo čez enega člana druge ekipe. Oboje velja naprej in nazaj, ekipama pa se ni treba izmenjevati.";
    KEYS Page
        "Mouse: click a gymnast. Clicking the gap next is optional.\nKeys: type the two field numbers, from and to; or choose with Left and Right and press Enter. The A key makes the best move for you."
        "Egér: kattints egy tornászra. Utána az üres mezőre is lehet, de nem kell.\nBillentyűk: írd be a két mező számát (honnan, hová), vagy válassz a nyilakkal, és nyomj Entert. Az A megteszi helyetted a legjobb lépést."
        "Myš: klikni na gymnastu. Na medzeru potom klikať nemusíš.\nKlávesy: napíš čísla dvoch políčok (odkiaľ, kam) alebo vyber šípkami a stlač Enter. Kláves A urobí najlepší ťah za teba."
        "Miška: klikni telovadca. Klik na vrzel ni potreben.\nTipke: vtipkaj številki dveh polj (od kod, kam) ali izberi s puščicama in pritisni Enter. Tipka A naredi najboljšo potezo namesto tebe.";
    STATUS Status "Click a gymnast who can step or jump into the gap, or type two field numbers." "Kattints egy tornászra, aki az üres mezőre léphet vagy ugorhat, vagy írj be két mezőszámot." "Klikni na gymnastu, ktorý môže vstúpiť či skočiť do medzery, alebo napíš dve čísla políčok." "Klikni telovadca, ki lahko stopi ali skoči v vrzel, ali vtipkaj dve številki polj.";
    AUTO_KEY Coach "The A key makes a move for you." "Az A billentyű lép helyetted." "Kláves A urobí ťah za teba." "Tipka A naredi potezo namesto tebe.";
    TYPE_FROM Status "From field {0}_. Type another digit, or press Enter." "Honnan: {0}_. Írj még egy számjegyet, vagy nyomj Entert." "Z políčka {0}_. Napíš ďalšiu číslicu alebo stlač Enter." "S polja {0}_. Vtipkaj še eno števko ali pritisni Enter.";
    TYPE_TO Status "From field {0} to field {1}_. Type its number; Esc cancels." "Honnan: {0}, hová: {1}_. Írd be a mező számát. Esc: mégse." "Z políčka {0} na políčko {1}_. Napíš jeho číslo; Esc ruší." "S polja {0} na polje {1}_. Vtipkaj številko; Esc prekliče.";
    SWAPPED Status "The teams have changed sides!" "A csapatok helyet cseréltek!" "Tímy si vymenili strany!" "Ekipi sta zamenjali strani!";
    HINT_STEP Status "Hint: step from field {0} to field {1}." "Tipp: lépés innen: {0}, ide: {1}." "Rada: krok z políčka {0} na políčko {1}." "Namig: stopi s polja {0} na polje {1}.";
    HINT_JUMP Status "Hint: jump from field {0} to field {1}." "Tipp: ugrás innen: {0}, ide: {1}." "Rada: skok z políčka {0} na políčko {1}." "Namig: skoči s polja {0} na polje {1}.";
    AIM Tab "Aim" "Cél" "Cieľ" "Cilj";
    AUTO Button "Auto move" "Gépi lépés" "Automatický ťah" "Samodejno";
    AUTO_TIP Status "Make the next move of a shortest solution (A). It counts as a hint." "A legrövidebb megoldás következő lépése (A). Tippnek számít." "Urobiť ďalší ťah najkratšieho riešenia (A). Počíta sa ako rada." "Naredi naslednjo potezo najkrajše rešitve (A). Šteje kot namig.";
    HUNGARIANS Button "Hungarians" "Magyarok" "Maďari" "Madžari";
    SWEDES Button "Swedes" "Svédek" "Švédi" "Švedi";
}
