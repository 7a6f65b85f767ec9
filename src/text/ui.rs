//! The parts of the window that all puzzles share.

phrases! {
    TAB_TIP Status "Show this puzzle: {0} ({1}). The others keep their games." "Váltás erre: {0} ({1}). A többi játék megmarad." "Zobraziť hru: {0} ({1}). Ostatné hry zostanú zachované." "Pokaži uganko: {0} ({1}). Druge igre se ohranijo.";
    MENU_TIP Status "Menu: save, open, replay, copy and paste, pictures (Esc)." "Menü: mentés, megnyitás, visszajátszás, másolás, képek (Esc)." "Ponuka: uložiť, otvoriť, prehrať, kopírovať a vložiť, obrázky (Esc)." "Meni: shrani, odpri, predvajaj, kopiraj in prilepi, slike (Esc).";
    PLAYERS_TIP Status "Players: each name has its own games and stars." "Játékosok: minden névhez saját játékok és csillagok tartoznak." "Hráči: každé meno má vlastné hry a hviezdy." "Igralci: vsako ime ima svoje igre in zvezdice.";
    SETTINGS_TIP Status "Settings: language, speed, coach, sound, full screen." "Beállítások: nyelv, sebesség, edző, hang, teljes képernyő." "Nastavenia: jazyk, rýchlosť, tréner, zvuk, celá obrazovka." "Nastavitve: jezik, hitrost, trener, zvok, cel zaslon.";
    HELP_TIP Status "The rules and keys of this puzzle (F5)." "A játék szabályai és billentyűi (F5)." "Pravidlá a klávesy tejto hry (F5)." "Pravila in tipke te uganke (F5).";
    CLOSE_TIP Status "Close (Esc). Arrow keys or Tab choose; Enter presses." "Bezárás (Esc). A nyilak vagy a Tab választ, az Enter megnyom." "Zavrieť (Esc). Vyberaj šípkami alebo Tabom, potvrď Enterom." "Zapri (Esc). Izbiraj s puščicami ali Tabom, potrdi s tipko Enter.";
    CHOOSE Status "Click a button, or choose with the arrow keys and press Enter. Esc closes." "Kattints egy gombra, vagy válassz a nyilakkal, és nyomj Entert. Esc: bezárás." "Klikni na tlačidlo alebo vyber šípkami a stlač Enter. Esc zatvorí." "Klikni gumb ali izberi s puščicami in pritisni Enter. Esc zapre.";

    MOVES Button "Moves" "Lépések" "Ťahy" "Poteze";
    PAR Button "Par (fewest)" "Legkevesebb" "Minimum" "Najmanj";
    BEST Button "Your best" "Rekordod" "Tvoj rekord" "Tvoj rekord";
    HINTS Button "Hints used" "Kért tippek" "Použité rady" "Namigi";
    GUEST Button "Guest" "Vendég" "Hosť" "Gost";
    UNDO Button "Undo" "Vissza" "Späť" "Nazaj";
    UNDO_TIP Status "Take back a move, a restart or a new game (Ctrl+Z). Hold to repeat." "Lépés, újrakezdés vagy új játék visszavonása (Ctrl+Z). Nyomva tartva ismétel." "Vrátiť ťah, reštart alebo novú hru (Ctrl+Z). Podržaním sa opakuje." "Razveljavi potezo, ponovni začetek ali novo igro (Ctrl+Z). Drži za ponavljanje.";
    REDO Button "Redo" "Előre" "Vpred" "Naprej";
    REDO_TIP Status "Do again what was undone (Ctrl+Y). Hold to repeat." "A visszavont lépés megismétlése (Ctrl+Y). Nyomva tartva ismétel." "Zopakovať, čo bolo vrátené (Ctrl+Y). Podržaním sa opakuje." "Ponovi, kar je bilo razveljavljeno (Ctrl+Y). Drži za ponavljanje.";
    RESTART Button "Restart" "Elölről" "Od začiatku" "Od začetka";
    RESTART_TIP Status "Begin this level again (Ctrl+R). It can be undone." "A pálya újrakezdése (Ctrl+R). Visszavonható." "Začať túto úroveň odznova (Ctrl+R). Dá sa to vrátiť." "Začni to stopnjo znova (Ctrl+R). To je mogoče razveljaviti.";
    HINT Button "Hint" "Tipp" "Rada" "Namig";
    HINT_TIP Status "Show one next move (Ctrl+H). Hints are counted." "Megmutat egy következő lépést (Ctrl+H). A tippeket számoljuk." "Ukázať jeden ďalší ťah (Ctrl+H). Rady sa počítajú." "Pokaži eno naslednjo potezo (Ctrl+H). Namigi se štejejo.";
    SOLVE Button "Solve" "Megoldás" "Vyriešiť" "Reši";
    SOLVE_TIP Status "Let the coach play the rest (Ctrl+G). Each of its moves counts as a hint." "Az edző végigjátssza (Ctrl+G). Minden lépése egy tippnek számít." "Tréner dohrá zvyšok (Ctrl+G). Každý jeho ťah sa počíta ako rada." "Trener odigra preostanek (Ctrl+G). Vsaka njegova poteza šteje kot namig.";
    STOP Button "Stop" "Állj" "Zastaviť" "Ustavi";
    PLAYING Status "Playing by itself. Any key or click stops it; Undo and Redo then go move by move." "Magától játszik. Bármely billentyű vagy kattintás megállítja; utána lépésenként haladhatsz." "Hrá sa samo. Zastaví to kláves alebo kliknutie; Späť a Vpred potom idú po ťahoch." "Igra se samo. Ustavi ga tipka ali klik; Nazaj in Naprej gresta potem po potezah.";
    WATCH Button "Watch it think" "Algoritmus" "Algoritmus" "Algoritem";
    WATCH_TIP Status "Step through the textbook algorithm on this board (Ctrl+T)." "A tankönyvi algoritmus lépésről lépésre ezen a táblán (Ctrl+T)." "Učebnicový algoritmus krok za krokom na tejto pozícii (Ctrl+T)." "Učbeniški algoritem korak za korakom na tej plošči (Ctrl+T).";
    LEVELS Button "Levels" "Pályák" "Úrovne" "Stopnje";
    LEVELS_TIP Status "Choose a challenge (Ctrl+L). None is locked." "Válassz feladványt (Ctrl+L). Egyik sincs lezárva." "Vyber si výzvu (Ctrl+L). Žiadna nie je zamknutá." "Izberi izziv (Ctrl+L). Noben ni zaklenjen.";
    NEW_GAME Button "New game" "Új játék" "Nová hra" "Nova igra";
    NEW_GAME_TIP Status "Set up a game of your own, or get a random one (Ctrl+N)." "Állíts be saját játékot, vagy kérj véletlent (Ctrl+N)." "Nastav si vlastnú hru alebo si daj náhodnú (Ctrl+N)." "Nastavi svojo igro ali vzemi naključno (Ctrl+N).";
    BACK_TO_GAME Button "Back to game" "Bezárás" "Späť do hry" "Nazaj v igro";

    WINNABLE Coach "Can still be finished, in {0} {0:move|moves}." "Még befejezhető, {0} lépésben." "Ešte sa dá dokončiť, na {0} {0:ťah|ťahy|ťahov}." "Še rešljivo v {0} {0:potezi|potezah|potezah|potezah}.";
    WINNABLE_WITHIN Coach "Can still be finished, in at most {0} {0:move|moves}." "Még befejezhető, legfeljebb {0} lépésben." "Ešte sa dá dokončiť, najviac na {0} {0:ťah|ťahy|ťahov}." "Še rešljivo v največ {0} {0:potezi|potezah|potezah|potezah}.";
    LOST Coach "Finishing is no longer possible." "Már nem fejezhető be." "Už sa nedá dokončiť." "Ni več rešljivo.";
    UNKNOWN Label "Unknown." "Nem tudni." "Nevedno." "Neznano.";
    THINKING Coach "Thinking..." "Gondolkodom..." "Premýšľam..." "Razmišljam...";
    COACH_OFF Coach "The coach is off. Hints still work." "Az edző ki van kapcsolva. Tippet kérhetsz." "Tréner je vypnutý. Rady stále fungujú." "Trener je izklopljen. Namigi še delujejo.";
    EXERCISE Coach "An exercise: no coach in this level." "Feladat: ezen a pályán nincs edző." "Cvičenie: v tejto úrovni nie je tréner." "Naloga: na tej stopnji ni trenerja.";
    COACH_FORBIDDEN Status "This level is an exercise: hints, solving and the algorithm view are off." "Ez a pálya feladat: nincs tipp, megoldás és algoritmusnézet." "Táto úroveň je cvičenie: rady, riešenie aj algoritmus sú vypnuté." "Ta stopnja je naloga: namigi, reševanje in algoritem so izklopljeni.";
    GO_BACK Button "Go back" "Jó álláshoz" "Vrátiť sa" "Vrni se";
    GO_BACK_TIP Status "Undo to the last position that could be won (Ctrl+B)." "Vissza az utolsó megnyerhető álláshoz (Ctrl+B)." "Späť na poslednú pozíciu, ktorá sa dala vyhrať (Ctrl+B)." "Nazaj do zadnjega položaja, v katerem se je dalo zmagati (Ctrl+B).";
    WENT_BACK Status "Went back {0} {0:move|moves}. From here it can be finished." "{0} lépés visszavonva. Innen befejezhető." "Späť o {0} {0:ťah|ťahy|ťahov}. Odtiaľto sa to dá dokončiť." "Nazaj za {0} {0:potezo|potezi|poteze|potez}. Od tod se da dokončati.";
    NO_WAY_BACK Label "Not even from the start." "Az elejéről sem." "Ani od začiatku." "Niti od začetka.";
    SOLVED_IN Coach "Solved in {0} {0:move|moves}!" "Megoldva {0} lépésben!" "Vyriešené na {0} {0:ťah|ťahy|ťahov}!" "Rešeno v {0} {0:potezi|potezah|potezah|potezah}!";
    NEXT_LEVEL Button "Next level" "Következő pálya" "Ďalšia úroveň" "Naslednja";
    AFTER_WIN Status "Press Enter for the next level." "Enter: következő pálya." "Enter otvorí ďalšiu úroveň." "Enter odpre naslednjo stopnjo.";
    UP Label "up" "felfelé" "hore" "gor";
    RIGHT Label "right" "jobbra" "doprava" "desno";
    DOWN Label "down" "lefelé" "dole" "dol";
    LEFT Label "left" "balra" "doľava" "levo";

    MENU Label "Menu" "Menü" "Ponuka" "Meni";
    SAVE_GAME Label "Save this game to a file" "Játék mentése fájlba" "Uložiť hru do súboru" "Shrani igro v datoteko";
    OPEN_FILE Label "Open a level or a game" "Pálya vagy játék megnyitása" "Otvoriť úroveň alebo hru" "Odpri stopnjo ali igro";
    OPEN_PACK Label "Open a folder of levels" "Pályamappa megnyitása" "Otvoriť priečinok úrovní" "Odpri mapo s stopnjami";
    REPLAY Label "Replay this game" "Játék visszajátszása" "Prehrať záznam hry" "Predvajaj to igro";
    COPY Label "Copy the puzzle as text" "Feladvány másolása szövegként" "Kopírovať úlohu ako text" "Kopiraj uganko kot besedilo";
    PASTE Label "Paste a puzzle" "Feladvány beillesztése" "Vložiť úlohu" "Prilepi uganko";
    SAVE_PNG Label "Save a picture (PNG)" "Kép mentése (PNG)" "Uložiť obrázok (PNG)" "Shrani sliko (PNG)";
    SAVE_SVG Label "Save a drawing (SVG)" "Rajz mentése (SVG)" "Uložiť kresbu (SVG)" "Shrani risbo (SVG)";
    QUIT Label "Quit" "Kilépés" "Ukončiť" "Izhod";
    COPIED Status "The puzzle is on the clipboard, as text." "A feladvány szövegként a vágólapon van." "Úloha je v schránke ako text." "Uganka je v odložišču kot besedilo.";
    OPENED_GAME Status "The game is open where it was left. Replay, in the menu, shows it move by move." "A játék ott nyílt meg, ahol abbamaradt. A menüből visszajátszható." "Hra je otvorená tam, kde skončila. V ponuke ju možno pozrieť po ťahoch." "Igra je odprta, kjer je obstala. V meniju jo lahko predvajaš po potezah.";
    FIELD_FULL Status "That is too long. This field holds {0} characters." "Ez túl hosszú. A mezőbe {0} karakter fér." "To je pridlhé. Do poľa sa zmestí {0} znakov." "To je predolgo. V polje gre {0} znakov.";
    NO_SOUND Status "There is no sound: {0}" "Nincs hang: {0}" "Zvuk nefunguje: {0}" "Zvoka ni: {0}";

    HELP Button "Help" "Súgó" "Pomoc" "Pomoč";
    HELP_STATUS Status "Click, or press Esc, to go back to the game." "Kattints, vagy nyomj Esc-et a visszatéréshez." "Do hry sa vrátiš kliknutím alebo klávesom Esc." "V igro se vrneš s klikom ali tipko Esc.";
    SHARED_KEYS Page
        "F1-F4 puzzles, or Ctrl+Tab\nTab reach the buttons\nEsc menu\nF11 full screen\nCtrl+Z undo\nCtrl+Y redo\nCtrl+R restart\nCtrl+H hint\nCtrl+G solve\nCtrl+B go back if lost\nCtrl+T watch it think\nCtrl+L levels\nCtrl+N new game\nCtrl+S save to a file\nCtrl+O open a file"
        "F1-F4 játékok, vagy Ctrl+Tab\nTab ugrás a gombokra\nEsc menü\nF11 teljes képernyő\nCtrl+Z vissza\nCtrl+Y előre\nCtrl+R elölről\nCtrl+H tipp\nCtrl+G megoldás\nCtrl+B visszalépés\nCtrl+T algoritmus\nCtrl+L pályák\nCtrl+N új játék\nCtrl+S mentés fájlba\nCtrl+O fájl megnyitása"
        "F1-F4 hry, alebo Ctrl+Tab\nTab prechod na tlačidlá\nEsc ponuka\nF11 celá obrazovka\nCtrl+Z späť\nCtrl+Y vpred\nCtrl+R od začiatku\nCtrl+H rada\nCtrl+G vyriešiť\nCtrl+B vrátiť sa\nCtrl+T algoritmus\nCtrl+L úrovne\nCtrl+N nová hra\nCtrl+S uložiť do súboru\nCtrl+O otvoriť súbor"
        "F1-F4 uganke, ali Ctrl+Tab\nTab skok na gumbe\nEsc meni\nF11 cel zaslon\nCtrl+Z nazaj\nCtrl+Y naprej\nCtrl+R od začetka\nCtrl+H namig\nCtrl+G reši\nCtrl+B vrni se\nCtrl+T algoritem\nCtrl+L stopnje\nCtrl+N nova igra\nCtrl+S shrani v datoteko\nCtrl+O odpri datoteko";

    SETTINGS Button "Settings" "Beállítások" "Nastavenia" "Nastavitve";
    LANGUAGE Button "Language" "Nyelv" "Jazyk" "Jezik";
    SYSTEM_LANGUAGE Label "System language" "A rendszer nyelve" "Podľa systému" "Sistemski jezik";
    SPEED Button "Speed" "Sebesség" "Rýchlosť" "Hitrost";
    SPEED_TIP Status "How fast things move: 1 is the slowest, 5 the fastest." "A mozgások sebessége: 1 a leglassabb, 5 a leggyorsabb." "Rýchlosť pohybu: 1 je najpomalšie, 5 najrýchlejšie." "Hitrost gibanja: 1 je najpočasneje, 5 najhitreje.";
    COACH Button "Coach" "Edző" "Tréner" "Trener";
    SOUND Button "Sound" "Hang" "Zvuk" "Zvok";
    FULL_SCREEN Button "Full screen" "Teljes képernyő" "Celá obrazovka" "Cel zaslon";
    ON Button "On" "Be" "Áno" "Da";
    OFF Button "Off" "Ki" "Nie" "Ne";

    PLAYERS Button "Players" "Játékosok" "Hráči" "Igralci";
    ADD_PLAYER Button "Play" "Játék" "Hrať" "Igraj";
    YOUR_NAME Label "Type your name" "Írd be a neved" "Napíš svoje meno" "Vpiši svoje ime";
    PLAY_AS Status "Play as {0}, with that player's own games and stars." "Játék mint {0}, a saját játékaival és csillagaival." "Hrať ako {0}, s vlastnými hrami a hviezdami." "Igraj kot {0}, s svojimi igrami in zvezdicami.";
    PLAYERS_STATUS Status "Click your name, or type it and press Enter. You can also just play as the guest." "Kattints a nevedre, vagy írd be, és nyomj Entert. Vendégként is játszhatsz." "Klikni na svoje meno alebo ho napíš a stlač Enter. Môžeš hrať aj ako hosť." "Klikni svoje ime ali ga vpiši in pritisni Enter. Igraš lahko tudi kot gost.";

    START Button "Start" "Indítás" "Začať" "Začni";
    RANDOM_LEVEL Coach "A random level, from 1 (easy) to 5 (hard):" "Véletlen pálya, 1 (könnyű) - 5 (nehéz):" "Náhodná úroveň, od 1 (ľahká) po 5 (ťažká):" "Naključna stopnja, od 1 (lahka) do 5 (težka):";
    GENERATING Label "Making a level..." "Készül a pálya..." "Vytváram úroveň..." "Ustvarjam stopnjo...";

    LEVELS_STATUS Status "Click a level, or use the arrow keys and Enter. Page Up and Page Down turn the page." "Kattints egy pályára, vagy használd a nyilakat és az Entert. Lapozás: Page Up, Page Down." "Klikni na úroveň alebo použi šípky a Enter. Strany mení Page Up a Page Down." "Klikni stopnjo ali uporabi puščice in Enter. Strani obračata Page Up in Page Down.";
    CARD_TIP Status "{0}. Par: {1}. Your best: {2}. Hints used: {3}. Click or press Enter to play." "{0}. Legkevesebb: {1}. Rekordod: {2}. Tippek: {3}. Kattintás vagy Enter: játék." "{0}. Minimum: {1}. Tvoj rekord: {2}. Rady: {3}. Spusti kliknutím alebo Enterom." "{0}. Najmanj: {1}. Tvoj rekord: {2}. Namigi: {3}. Začni s klikom ali s tipko Enter.";
    NEXT_FLAG Tab "NEXT" "KÖVETKEZŐ" "ĎALŠIA" "NASLEDNJA";
    PREVIOUS_PAGE Label "The previous page." "Előző oldal." "Predošlá strana." "Prejšnja stran.";
    NEXT_PAGE Label "The next page." "Következő oldal." "Ďalšia strana." "Naslednja stran.";
    ASSIGNMENT Button "The assignment" "Az alapfeladat" "Pôvodné zadanie" "Izvirna naloga";
    ASSIGNMENT_TIP Status "This puzzle as the programming assignment sets it." "A játék úgy, ahogy a programozási feladatban szerepel." "Hra tak, ako ju určuje programátorské zadanie." "Uganka, kot jo določa programerska naloga.";
    OWN_LEVELS Button "Own levels" "Saját pályák" "Vlastné úrovne" "Lastne stopnje";

    OPEN Button "Open" "Megnyitás" "Otvoriť" "Odpri";
    SAVE Button "Save" "Mentés" "Uložiť" "Shrani";
    THIS_FOLDER Button "This folder" "Ez a mappa" "Tento priečinok" "Ta mapa";
    FILE_NAME Label "A name or a path" "Név vagy elérési út" "Názov alebo cesta" "Ime ali pot";
    PARENT_FOLDER Label "The folder above." "Egy mappával feljebb." "O priečinok vyššie." "Mapa višje.";
    HOME_FOLDER Label "Your home folder." "A saját mappád." "Tvoj domovský priečinok." "Tvoja domača mapa.";
    CHOOSER_STATUS Status "Click a line, choose one with Up and Down, or type a name; then press Enter. Two dots go up a folder." "Kattints egy sorra, válassz a nyilakkal, vagy írj be egy nevet, majd Enter. Két pont: egy mappával feljebb." "Klikni na riadok, vyber šípkami alebo napíš názov a stlač Enter. Dve bodky vedú o priečinok vyššie." "Klikni vrstico, izberi s puščicama ali vpiši ime in pritisni Enter. Dve piki vodita mapo višje.";
    OVERWRITE Status "{0} exists already. Replace it?" "{0} már létezik. Felülírod?" "{0} už existuje. Prepísať?" "{0} že obstaja. Zamenjam datoteko?";
    ARE_YOU_SURE Label "Are you sure?" "Biztos vagy benne?" "Naozaj?" "Res?";
    YES Button "Yes" "Igen" "Áno" "Da";
    NO Button "No" "Nem" "Nie" "Ne";
    NEXT_UNSOLVED Button "Next unsolved" "Következő" "Ďalšia" "Naslednja";
    PAGE_OF Label "{0}, page {1} of {2}" "{0}, {1}/{2}. oldal" "{0}, strana {1} z {2}" "{0}, stran {1} od {2}";
    EARLIER_GAME Status "This is the game before. Redo returns to the later one." "Ez az előző játék. Az Előre gomb visszavisz a későbbihez." "Toto je predošlá hra. Tlačidlo Vpred ťa vráti do neskoršej." "To je prejšnja igra. Gumb Naprej te vrne v poznejšo.";
    WAY_OUT Label "Undo, or go back (Ctrl+B)." "Lépj vissza (Ctrl+B)." "Vráť sa (Ctrl+B)." "Vrni se (Ctrl+B).";
    TRY_ANOTHER Label "Try a new game." "Kezdj új játékot." "Skús novú hru." "Poskusi novo igro.";
}

/// In the order of `Direction`.
pub const WAYS: [&super::Phrase; 4] = [UP, RIGHT, DOWN, LEFT];
