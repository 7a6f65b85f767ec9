//! Printed worksheets.

phrases! {
    NAME Label "Name:" "Név:" "Meno:" "Ime:";
    DATE Label "Date:" "Dátum:" "Dátum:" "Datum:";
    KEY Label "Answer key" "Megoldókulcs" "Riešenia" "Rešitve";
    FOOTER Page "Quadrille, seed {0}, difficulty {1}" "Quadrille, kezdőérték: {0}, nehézség: {1}" "Quadrille, semienko {0}, náročnosť {1}" "Quadrille, seme {0}, težavnost {1}";
    FEWEST Label "Fewest moves: {0}" "Legkevesebb lépés: {0}" "Najmenej ťahov: {0}" "Najmanj potez: {0}";
    OPEN_TOUR Label "Squares to visit: {0}" "Bejárandó mezők: {0}" "Zostávajúce políčka: {0}" "Polja za obisk: {0}";
    CLOSED_TOUR Label "Closed tour. Squares: {0}" "Zárt út. Mezők: {0}" "Uzavretá cesta. Políčka: {0}" "Sklenjen obhod. Polja: {0}";
    GYMNASTS Page
        "Bring all Swedes (S) to the left and all Hungarians (H) to the right, with the gap between them. A gymnast steps into the gap, or jumps into it over one member of the other team, in either direction. Write each move as two field numbers, such as 3-4."
        "Vidd a svédeket (S) balra, a magyarokat (H) jobbra, az üres mező legyen köztük. A tornász az üres mezőre lép, vagy odaugrik a másik csapat egy tagja fölött, bármelyik irányba. A lépést két mezőszámmal írd le, például: 3-4."
        "Dostaň Švédov (S) doľava a Maďarov (H) doprava, s medzerou medzi nimi. Gymnasta vstúpi do medzery alebo do nej skočí ponad člena druhého tímu, oboma smermi. Každý ťah zapíš dvoma číslami políčok, napríklad 3-4."
        "Spravi Švede (S) na levo in Madžare (H) na desno, vrzel naj bo med njimi. Telovadec stopi v vrzel ali skoči vanjo čez člana druge ekipe, v katero koli smer. Vsako potezo zapiši z dvema številkama polj, na primer 3-4.";
    ROBOT Page
        "Put a box (thick crossed square) on every pad (ring), and let go. The robot (R) slides until something stops it or the box that is glued to its side. Write U, D, L, R to slide up, down, left, right; u, d, l, r to grab the box on that side; and a full stop to drop it."
        "Tegyél ládát (vastag, áthúzott négyzet) minden célmezőre (kör), és engedd el. A robot (R) addig csúszik, amíg ő vagy a hozzátapadt láda el nem akad. U, D, L, R: csúszás fel, le, balra, jobbra; u, d, l, r: a láda megfogása azon az oldalon; pont: letétel."
        "Polož debnu (hrubý prečiarknutý štvorec) na každú značku (krúžok) a pusti ju. Robot (R) sa kĺže, kým niečo nezastaví jeho alebo prilepenú debnu. U, D, L, R je sklz hore, dole, doľava, doprava; u, d, l, r chytí debnu na tej strane; bodka ju položí."
        "Postavi zaboj (debel prečrtan kvadrat) na vsako oznako (krog) in ga spusti. Robot (R) drsi, dokler kaj ne ustavi njega ali prilepljenega zaboja. U, D, L, R je drsenje gor, dol, levo, desno; u, d, l, r prime zaboj na tisti strani; pika ga odloži.";
    KNIGHT Page
        "Number the hexagons in the order in which a knight visits them, each exactly once. A knight leaps two squares one way and one to the side. Where numbers are given, go on from them. A closed tour ends a knight's move from number 1. Other tours than the key's can be right too."
        "Számozd meg a hatszögeket abban a sorrendben, ahogy a huszár bejárja őket, mindet pontosan egyszer. A huszár két mezőt ugrik előre és egyet oldalra. Ha vannak megadott számok, folytasd őket. A zárt út lóugrásra ér véget az 1-estől. Több jó megoldás is lehet."
        "Očísluj šesťuholníky v poradí, v akom ich jazdec navštívi, každý práve raz. Jazdec skáče o dve políčka rovno a jedno nabok. Ak sú čísla zadané, pokračuj od nich. Uzavretá cesta končí na skok od čísla 1. Správnych riešení môže byť viac."
        "Oštevilči šestkotnike v vrstnem redu, kot jih obišče skakač, vsakega natanko enkrat. Skakač skoči dve polji naravnost in eno vstran. Če so številke dane, nadaljuj od njih. Sklenjen obhod se konča en skok od številke 1. Pravilnih rešitev je lahko več.";
    SNAIL Page
        "Pepe starts at the dot and follows the letters: L left, R right, U up, D down; U2 means UU. Draw his walk. Write down the point where he ends, and a shorter walk to it: without loops, and made only of steps that he took."
        "Pepe a pöttyről indul, és a betűket követi: L balra, R jobbra, U fel, D le; U2 = UU. Rajzold le a sétáját. Írd le, melyik pontba ér, és egy oda vezető rövidebb utat: hurkok nélkül, csak az ő lépéseiből."
        "Pepe začína na bodke a ide podľa písmen: L doľava, R doprava, U hore, D dole; U2 je UU. Nakresli jeho cestu. Zapíš bod, v ktorom skončí, a kratšiu cestu doň: bez slučiek a len z krokov, ktoré urobil."
        "Pepe začne na piki in sledi črkam: L levo, R desno, U gor, D dol; U2 je UU. Nariši njegovo pot. Zapiši točko, v kateri konča, in krajšo pot do nje: brez zank in le iz korakov, ki jih je naredil.";
}
