//! The algorithm views.

phrases! {
    KEYS Status "Space: run or pause. Right: one step. Up, Down: speed. Esc: back." "Szóköz: indít, megállít. Jobbra: egy lépés. Fel, le: tempó. Esc: vissza." "Medzerník: beh, pauza. Doprava: krok. Hore, dole: rýchlosť. Esc: späť." "Preslednica: zagon, premor. Desno: korak. Gor, dol: hitrost. Esc: nazaj.";
    RUN Button "Run" "Indítás" "Spustiť" "Zaženi";
    PAUSE Button "Pause" "Szünet" "Pauza" "Premor";
    STEP Button "One step" "Egy lépés" "Jeden krok" "En korak";
    RATE Label "{0} {0:step|steps}/s" "{0} lépés/s" "{0} {0:krok|kroky|krokov}/s" "{0} {0:korak|koraka|koraki|korakov}/s";
    SLOWER Label "Slower (Down)." "Lassabban (le)." "Pomalšie (dole)." "Počasneje (dol).";
    FASTER Label "Faster (Up)." "Gyorsabban (fel)." "Rýchlejšie (hore)." "Hitreje (gor).";
    TWO_LINES Status "{0}\n{1}" "{0}\n{1}" "{0}\n{1}" "{0}\n{1}";

    BREADTH_FIRST Label "Breadth-first search" "Szélességi keresés" "Prehľadávanie do šírky" "Iskanje v širino";
    LAYER Label "Layer" "Szint" "Vrstva" "Plast";
    EXAMINED Label "Positions examined" "Megvizsgált állások" "Preskúmané pozície" "Pregledani položaji";
    WAITING Label "Waiting in the queue" "A sorban várakozik" "Čaká v rade" "Čaka v vrsti";
    REPEATS Label "Repeats skipped" "Kihagyott ismétlések" "Vynechané opakovania" "Izpuščene ponovitve";
    LAYERS Coach "Positions by layer (moves from the start)" "Állások szintenként (lépés a kezdettől)" "Pozície po vrstvách (ťahy od začiatku)" "Položaji po plasteh (poteze od začetka)";
    NEW Tab "new" "új" "nová" "nov";
    KNOWN Tab "seen" "már volt" "známa" "znan";
    SEARCH_READY Status "The queue holds the start. Each step takes the oldest position from it and tries every move." "A sorban a kezdőállás van. Minden lépés kiveszi a legrégebbi állást, és kipróbálja az összes lépését." "V rade je začiatok. Každý krok z neho vyberie najstaršiu pozíciu a skúsi všetky ťahy." "V vrsti je začetek. Vsak korak vzame iz nje najstarejši položaj in poskusi vse poteze.";
    SEARCH_STEP Status "Took a position of layer {0} and tried its moves. New, and queued for the next layer: {1}. Seen before: {2}." "Kivettünk egy állást ({0}. szint), és kipróbáltuk a lépéseit. Új, a sorba került: {1}. Már volt: {2}." "Vybrali sme pozíciu z vrstvy {0} a skúsili jej ťahy. Nové, zaradené do radu: {1}. Už známe: {2}." "Vzeli smo položaj iz plasti {0} in poskusili njegove poteze. Novi, dodani v vrsto: {1}. Že znani: {2}.";
    SEARCH_FOUND Status "The goal is in layer {0}, and in no earlier one: {1}" "A cél szintje {0}, korábbin nem volt: {1}" "Cieľ je vo vrstve {0} a v žiadnej skoršej: {1}" "Cilj je v plasti {0} in v nobeni prejšnji: {1}";
    SEARCH_EXHAUSTED Status "The queue is empty: no position that these moves reach is a goal." "A sor kiürült: az ezekkel a lépésekkel elérhető állások egyike sem cél." "Rad je prázdny: žiadna pozícia dosiahnuteľná týmito ťahmi nie je cieľ." "Vrsta je prazna: noben položaj, dosegljiv s temi potezami, ni cilj.";
    SEARCH_FULL Status "The search has filled its memory. Growing layers are the price of breadth-first search." "A keresés memóriája megtelt. A szélességi keresés ára a szintek növekedése." "Hľadanie zaplnilo svoju pamäť. Rastúce vrstvy sú cenou prehľadávania do šírky." "Iskanje je zapolnilo svoj pomnilnik. Rastoče plasti so cena iskanja v širino.";
    TOO_MANY_BOXES Status "The search can be watched with up to {0} boxes." "A keresés legfeljebb {0} ládával nézhető." "Hľadanie možno sledovať najviac so {0} debnami." "Iskanje je mogoče gledati z največ {0} zaboji.";

    BACKTRACKING Label "Backtracking, in two orders" "Visszalépéses keresés kétképp" "Backtracking v dvoch poradiach" "Sestopanje na dva načina";
    PLAIN Label "Plain order" "Sorban" "Po poradí" "Po vrsti";
    WARNSDORFF Label "Warnsdorff" "Warnsdorff" "Warnsdorff" "Warnsdorff";
    PLAIN_LEAPS Label "Plain: leaps" "Sorban: ugrás" "Po poradí: skoky" "Po vrsti: skoki";
    PLAIN_RETREATS Label "Plain: steps back" "Sorban: vissza" "Po poradí: návraty" "Po vrsti: umiki";
    RULED_LEAPS Label "Warnsdorff: leaps" "Warnsdorff: ugrás" "Warnsdorff: skoky" "Warnsdorff: skoki";
    RULED_RETREATS Label "Warnsdorff: steps back" "Warnsdorff: vissza" "Warnsdorff: návraty" "Warnsdorff: umiki";
    RACE_READY Status "Each hexagon shows its onward moves. One search tries them clockwise; Warnsdorff's rule tries the smallest number first." "A hatszögeken a továbblépések száma áll. Az egyik keresés sorban halad, Warnsdorff szabálya a legkisebb számmal kezd." "Šesťuholníky ukazujú počet ďalších ťahov. Jedno hľadanie ide po poradí, Warnsdorffovo pravidlo začína najmenším číslom." "Šestkotniki kažejo število nadaljnjih potez. Eno iskanje gre po vrsti, Warnsdorffovo pravilo začne z najmanjšim številom.";
    PLACED Coach "leaps to {0}, which has {1} onward {1:move|moves}." "ugrás ({0}), onnan {1} lépés vezet tovább." "skáče na {0}; ďalších ťahov odtiaľ: {1}." "skoči na {0}; nadaljnjih potez od tam: {1}.";
    RETREATED Coach "nothing left to try from {0}, so it steps back." "innen ({0}) nincs több próba, ezért visszalép." "z {0} už niet čo skúsiť, preto sa vracia." "z {0} ni več česa poskusiti, zato se umakne.";
    TOUR_FOUND Coach "has found a tour." "talált egy bejárást." "cesta je nájdená." "obhod je najden.";
    NO_TOUR Coach "has tried everything: there is no tour from here." "mindent kipróbált: innen nincs bejárás." "všetko je vyskúšané: odtiaľto cesta nevedie." "vse je poskušeno: od tod obhoda ni.";

    FIRST_ARRIVALS Label "First arrivals" "Első érkezések" "Prvé príchody" "Prvi prihodi";
    WALKED Label "Steps walked" "Megtett lépések" "Prejdené kroky" "Prehojeni koraki";
    POINTS Label "Points reached" "Elért pontok" "Dosiahnuté body" "Dosežene točke";
    LOOPS Label "Loops cut" "Kivágott hurkok" "Vystrihnuté slučky" "Izrezane zanke";
    KEPT Label "Steps kept" "Megtartott lépések" "Ponechané kroky" "Ohranjeni koraki";
    WALK_READY Status "First Pepe walks, and each point notes the arrow by which he first reached it. Then we follow those arrows back." "Először Pepe végigmegy, és minden pont megjegyzi, melyik nyílon ért oda először. Aztán ezeken megyünk vissza." "Najprv Pepe kráča a každý bod si zapamätá šípku, ktorou doň prvýkrát prišiel. Potom sa po nich vraciame." "Najprej Pepe hodi, vsaka točka pa si zapomni puščico, po kateri je prvič prišel vanjo. Nato gremo po njih nazaj.";
    ARRIVED Status "{0} is new: it notes the arrow that led here." "{0} új pont: megjegyzi az ide vezető nyilat." "{0} je nový bod: zapamätá si šípku, ktorá sem viedla." "{0} je nova točka: zapomni si puščico, ki je vodila sem.";
    RETURNED Status "Pepe has been at {0} before: its first arrow stays." "Pepe már járt itt: {0}. Az első nyíl marad." "V bode {0} už Pepe bol: prvá šípka zostáva." "V točki {0} je Pepe že bil: prva puščica ostane.";
    STEPPED_BACK Status "Back along the first arrow to {0}: this step belongs to the shorter walk." "Vissza az első nyíl mentén ide: {0}. Ez a lépés a rövidebb út része." "Späť po prvej šípke do {0}: tento krok patrí do kratšej cesty." "Nazaj po prvi puščici v {0}: ta korak sodi v krajšo pot.";
    CUT Status "Pepe was at {0} earlier too, so the loop between is cut: {1} {1:step|steps}." "Pepe korábban is járt itt: {0}. A közte lévő hurkot kivágjuk: {1} lépés." "V bode {0} bol Pepe aj skôr, takže slučku medzi tým vystrihneme: {1} {1:krok|kroky|krokov}." "V točki {0} je bil Pepe že prej, zato zanko vmes izrežemo: {1} {1:korak|koraka|koraki|korakov}.";
    WALK_DONE Status "Home again. The steps that were kept are the shorter walk: {0}" "Hazaértünk. A megtartott lépések adják a rövidebb utat: {0}" "Sme doma. Ponechané kroky sú kratšia cesta: {0}" "Spet doma. Ohranjeni koraki so krajša pot: {0}";
    TOO_MANY_STEPS Status "A walk of up to {0} steps can be watched." "Legfeljebb {0} lépéses séta nézhető." "Sledovať možno cestu najviac so {0} krokmi." "Gledati je mogoče pot z največ {0} koraki.";
}
