//! What the commands print.

phrases! {
    SOLVED_OPTIMALLY Page "Solved in {0} {0:move|moves}, the fewest possible:" "Megoldva {0} lépésben, ennél kevesebből nem lehet:" "Vyriešené na {0} {0:ťah|ťahy|ťahov}, menej sa nedá:" "Rešeno v {0} {0:potezi|potezah|potezah|potezah}, manj ne gre:";
    SOLVED Page "Solved in {0} {0:move|moves}, not proven to be the fewest:" "Megoldva {0} lépésben, de lehet rövidebb is:" "Vyriešené na {0} {0:ťah|ťahy|ťahov}, možno to ide aj kratšie:" "Rešeno v {0} {0:potezi|potezah|potezah|potezah}, morda gre tudi krajše:";
    IMPOSSIBLE Page "Impossible" "Lehetetlen" "Nemožné" "Nemogoče";
    UNKNOWN Page "Unknown" "Nem tudni" "Nevedno" "Neznano";
    STILL_TO_WALK Page "Still to walk: {0}" "Hátravan: {0}" "Zostáva prejsť: {0}" "Preostane še: {0}";
    SHORTEST_IS Page "The shortest walk has {1} {1:step|steps}: {0}" "A legrövidebb út {1} lépés: {0}" "Najkratšia cesta má {1} {1:krok|kroky|krokov}: {0}" "Najkrajša pot ima {1} {1:korak|koraka|korake|korakov}: {0}";
    RIGHT_AND_BEST Page "Right: {0} {0:move|moves}, the fewest possible." "Helyes: {0} lépés, ennél kevesebből nem lehet." "Správne: {0} {0:ťah|ťahy|ťahov}, menej sa nedá." "Pravilno: {0} {0:poteza|potezi|poteze|potez}, manj ne gre.";
    RIGHT_BUT_LONG Page "Right: {0} {0:move|moves}. The best possible is {1}." "Helyes: {0} lépés. A lehető legkevesebb: {1}." "Správne: {0} {0:ťah|ťahy|ťahov}. Najmenej možno {1}." "Pravilno: {0} {0:poteza|potezi|poteze|potez}. Najmanj je mogoče {1}.";
    RIGHT Page "Right: {0} {0:move|moves}. The best possible is not known." "Helyes: {0} lépés. A lehető legkevesebb nem ismert." "Správne: {0} {0:ťah|ťahy|ťahov}. Minimum nie je známe." "Pravilno: {0} {0:poteza|potezi|poteze|potez}. Najmanjše število ni znano.";
    UNFINISHED Page "Wrong: unfinished after {0} legal {0:move|moves}. {1}" "Hibás: {0} szabályos lépés után befejezetlen. {1}" "Nesprávne: nedokončené po {0} {0:platnom ťahu|platných ťahoch|platných ťahoch}. {1}" "Napačno: nedokončano po {0} {0:veljavni potezi|veljavnih potezah|veljavnih potezah|veljavnih potezah}. {1}";
    WRONG Page "Wrong" "Hibás" "Nesprávne" "Napačno";
    MARK_COLUMNS Page "player,puzzle,solved,moves,par,hints,level,fingerprint,file,problem" "játékos,játék,megoldva,lépés,minimum,tipp,pálya,ujjlenyomat,fájl,hiba" "hráč,hra,vyriešené,ťahy,minimum,rady,úroveň,odtlačok,súbor,chyba" "igralec,uganka,rešeno,poteze,najmanj,namigi,stopnja,odtis,datoteka,težava";
    UNREADABLE Page "Cannot be marked: {0}" "Nem értékelhető: {0}" "Nedá sa ohodnotiť: {0}" "Ni mogoče oceniti: {0}";
    NOTHING_TO_MARK Page "This folder has no files to mark." "Ebben a mappában nincs értékelhető fájl." "V tomto priečinku nie je čo hodnotiť." "V tej mapi ni datotek za ocenjevanje.";

    ONLY_FOR Page "{0} is only for the puzzle '{1}'." "{0} csak ehhez a játékhoz használható: '{1}'." "{0} platí len pre hru '{1}'." "{0} velja le za uganko '{1}'.";
    BAD_DIFFICULTY Page "The difficulty is a number from 1 to 5." "A nehézség 1 és 5 közötti szám." "Náročnosť je číslo od 1 do 5." "Težavnost je število od 1 do 5.";
    STANDARD_INPUT Page "standard input" "szabványos bemenet" "štandardný vstup" "standardni vhod";
    STDIN_TWICE Page "Standard input can give the setup or the moves, not both." "A szabványos bemenetről vagy a feladvány, vagy a lépések jöhetnek, mindkettő nem." "Štandardný vstup môže dať zadanie alebo ťahy, nie oboje." "Standardni vhod lahko da postavitev ali poteze, ne obojega.";
    SAVE_AS_SETUP Page "This is a saved game, not a level. Open it with 'quadrille FILE', or give its folder to 'quadrille mark'." "Ez mentett játék, nem pálya. Nyisd meg így: 'quadrille FÁJL', vagy értékeld a mappáját: 'quadrille mark'." "Toto je uložená hra, nie úroveň. Otvor ju cez 'quadrille SÚBOR' alebo daj jej priečinok príkazu 'quadrille mark'." "To je shranjena igra, ne stopnja. Odpri jo s 'quadrille DATOTEKA' ali pa njeno mapo podaj ukazu 'quadrille mark'.";
    NO_SUCH_COMMAND Page "There is no such command or file. See 'quadrille --help'." "Nincs ilyen parancs vagy fájl. Lásd: 'quadrille --help'." "Taký príkaz ani súbor neexistuje. Pozri 'quadrille --help'." "Takega ukaza ali datoteke ni. Glej 'quadrille --help'.";
    FILE_AND_COMMAND Page "A file cannot come before a command. See 'quadrille --help'." "Parancs előtt nem állhat fájl. Lásd: 'quadrille --help'." "Pred príkazom nemôže byť súbor. Pozri 'quadrille --help'." "Pred ukazom ne sme biti datoteke. Glej 'quadrille --help'.";
    CANNOT_PRINT Page "Reading or writing failed: {0}" "Az olvasás vagy az írás nem sikerült: {0}" "Čítanie alebo zápis zlyhali: {0}" "Branje ali pisanje ni uspelo: {0}";
    NO_DISPLAY Page "There is no display to open a window on ({0}). 'quadrille console' plays in the terminal, and 'quadrille --help' lists what else needs none." "Nincs kijelző, amelyen ablak nyílhatna ({0}). A 'quadrille console' a terminálban is játszható; a többi lehetőség: 'quadrille --help'." "Nie je displej, na ktorom by sa dalo otvoriť okno ({0}). 'quadrille console' sa hrá v termináli; ďalšie možnosti ukáže 'quadrille --help'." "Ni zaslona, na katerem bi se odprlo okno ({0}). 'quadrille console' teče v terminalu; druge možnosti pokaže 'quadrille --help'.";
    WINDOW_FAILED Page "The window failed: {0}" "Az ablak hibát jelzett: {0}" "Okno zlyhalo: {0}" "Okno je odpovedalo: {0}";
    BUILT_WITHOUT_WINDOW Page "This build has no window. 'quadrille console' plays in the terminal." "Ebben a változatban nincs ablak. A 'quadrille console' a terminálban játszható." "Toto zostavenie nemá okno. 'quadrille console' sa hrá v termináli." "Ta različica nima okna. 'quadrille console' teče v terminalu.";
}
