//! The knight's screen.

phrases! {
    RULES Page
        "Visit every turtle exactly once. Put the knight on any of them; then it leaps two squares one way and one to the side. Its turtle is red, and visited turtles are green and numbered. A closed tour must end a knight's move from its start.\nNot every board or first square allows a tour. On 5x7 there is no closed tour, and 17 of the 35 squares start no tour at all: each leap changes the square's colour, and their colour is the rarer one."
        "Járj be minden teknőst pontosan egyszer. Tedd a huszárt bármelyikre; onnan két mezőt ugrik előre és egyet oldalra. A teknőse piros, a bejártak zöldek és számozottak. A zárt út lóugrásra ér véget a kezdetétől.\nNem minden táblán és nem minden mezőről van bejárás. Az 5x7-esen nincs zárt út, és a 35 mezőből 17-ről semmilyen sem indul: minden ugrás színt vált, és az ő színükből van kevesebb."
        "Navštív každú korytnačku práve raz. Polož jazdca na hociktorú; potom skáče o dve políčka rovno a jedno nabok. Jeho korytnačka je červená, navštívené sú zelené a očíslované. Uzavretá cesta končí na skok od začiatku.\nNie každá šachovnica a nie každý začiatok dovoľuje cestu. Na 5x7 uzavretá cesta neexistuje a zo 17 z 35 políčok nevedie žiadna: každý skok mení farbu políčka a ich farby je menej."
        "Obišči vsako želvo natanko enkrat. Postavi skakača na katero koli; nato skače dve polji naravnost in eno vstran. Njegova želva je rdeča, obiskane so zelene in oštevilčene. Sklenjen obhod se konča en skok od začetka.\nObhod ni mogoč na vsaki plošči in z vsakega polja. Na 5x7 sklenjenega obhoda ni, s 17 od 35 polj pa se ne začne noben: vsak skok zamenja barvo polja, njihove barve pa je manj.";
    KEYS Page
        "Mouse: click a turtle. The wheel and the bars scroll a large board.\nKeys: arrows move the frame and Enter leaps there. M marks the squares that start a tour; point at another to learn why it does not."
        "Egér: kattints egy teknősre. A nagy táblát a görgő és a sávok mozgatják.\nBillentyűk: a nyilak mozgatják a keretet, az Enter odaugrik. Az M megjelöli a jó kezdőmezőket; mutass egy másikra, és megtudod, miért nem jó."
        "Myš: klikni na korytnačku. Veľkú šachovnicu posúvaš kolieskom alebo lištami.\nKlávesy: šípky hýbu rámikom a Enter tam skočí. M označí políčka, z ktorých vedie cesta; ukáž na iné a dozvieš sa, prečo z neho nie."
        "Miška: klikni želvo. Veliko ploščo premikajo kolešček in drsnika.\nTipke: puščice premikajo okvir, Enter skoči tja. M označi polja, s katerih se začne obhod; pokaži na drugo in izveš, zakaj z njega ne.";
    PLACE Status "Click any turtle to put the knight on it, or use the arrow keys and Enter." "Kattints bármelyik teknősre, hogy odakerüljön a huszár, vagy használd a nyilakat és az Entert." "Klikni na hociktorú korytnačku a polož na ňu jazdca, alebo použi šípky a Enter." "Klikni katero koli želvo, da nanjo postaviš skakača, ali uporabi puščice in Enter.";
    PLACE_WISELY Status "Click a turtle to put the knight on it. Careful: no tour starts from {0} of the {1} squares. M marks them." "Kattints egy teknősre, hogy odakerüljön a huszár. Vigyázz: {1} mezőből {0} rossz kezdés. Az M megjelöli őket." "Klikni na korytnačku a polož na ňu jazdca. Pozor: zlých začiatkov je {0} z {1}. M ich označí." "Klikni želvo, da nanjo postaviš skakača. Pozor: slabih začetkov je {0} od {1}. M jih označi.";
    STATUS Status "Click a turtle with a yellow dot." "Kattints egy sárga pöttyös teknősre." "Klikni na korytnačku so žltou bodkou." "Klikni želvo z rumeno piko.";
    STATUS_CLOSED Status "Click a turtle with a yellow dot, and end a leap away from number 1." "Kattints egy sárga pöttyös teknősre, és az 1-estől egy ugrásra végezz." "Klikni na korytnačku so žltou bodkou a skonči na skok od čísla 1." "Klikni želvo z rumeno piko in končaj en skok od številke 1.";
    STUCK Status "The knight is stuck, with {0} {0:square|squares} left. Undo, or restart." "A huszár elakadt, {0} mező maradt. Lépj vissza, vagy kezdd elölről." "Jazdec uviazol, {0:zostáva|zostávajú|zostáva} {0} {0:políčko|políčka|políčok}. Vráť ťah alebo začni odznova." "Skakač je obtičal, {0:manjka|manjkata|manjkajo|manjka} {0} {0:polje|polji|polja|polj}. Pojdi nazaj ali začni znova.";
    COMPLETE Status "The tour is complete!" "Kész a bejárás!" "Cesta je hotová!" "Obhod je končan!";
    COMPLETE_CLOSED Status "The tour is complete, and closed!" "Kész a bejárás, és zárt!" "Cesta je hotová a uzavretá!" "Obhod je končan in sklenjen!";
    HINT_START Status "Hint: start on {0}." "Tipp: kezdj itt: {0}." "Rada: začni na {0}." "Namig: začni na {0}.";
    HINT_LEAP Status "Hint: leap to {0}." "Tipp: ugorj ide: {0}." "Rada: skoč na {0}." "Namig: skoči na {0}.";
    MARK_STARTS Button "Good starts" "Jó kezdések" "Dobré začiatky" "Dobri začetki";
    MARK_TIP Status "On the empty board, mark the squares that start a tour (M). Point at a cross to learn why not." "Az üres táblán megjelöli a jó kezdőmezőket (M). Mutass egy keresztre, és megtudod, miért rossz." "Na prázdnej šachovnici označí dobré začiatky (M). Ukáž na krížik a dozvieš sa, prečo je zlý." "Na prazni plošči označi dobre začetke (M). Pokaži na križec in izveš, zakaj je slab.";
    ROWS Button "Rows" "Sorok" "Riadky" "Vrstice";
    COLUMNS Button "Columns" "Oszlopok" "Stĺpce" "Stolpci";
    CLOSED_TOUR Button "Closed tour" "Zárt út" "Uzavretá cesta" "Sklenjen obhod";
}
