//! What the robot solver says.

phrases! {
    GENERATED_TITLE Label "Warehouse" "Raktár" "Sklad" "Skladišče";
    NO_SOLUTION Status "No sequence of moves puts a box on every pad." "Nincs olyan lépéssor, amely minden célmezőre ládát juttat." "Žiadna postupnosť ťahov nedostane debnu na každú značku." "Nobeno zaporedje potez ne spravi zaboja na vsako oznako.";
    PAD_WALLED_OFF Status "Walls cut the robot off from the pad in row {0}, column {1}." "Falak zárják el a robottól ezt a célmezőt: {0}. sor, {1}. oszlop." "Steny oddeľujú robota od značky v riadku {0}, stĺpci {1}." "Stene ločujejo robota od oznake v vrstici {0}, stolpcu {1}.";
    PAD_OUT_OF_REACH Status "No box can be brought to the pad in row {0}, column {1}." "Erre a célmezőre egy láda sem juttatható el: {0}. sor, {1}. oszlop." "Na značku v riadku {0}, stĺpci {1} sa nedá dostať žiadna debna." "Na oznako v vrstici {0}, stolpcu {1} ni mogoče spraviti nobenega zaboja.";
    TOO_FEW_BOXES Status "The robot can get to fewer boxes ({0}) than pads ({1})." "A robot kevesebb ládához ({0}) fér hozzá, mint célmezőhöz ({1})." "Robot sa dostane k menšiemu počtu debien ({0}) ako značiek ({1})." "Robot lahko pride do manj zabojev ({0}) kot oznak ({1}).";
    TOO_FEW_IN_REACH Status "Too few boxes ({0}) can be brought to a group of pads ({1})." "A célmezők egy csoportjához ({1}) túl kevés láda ({0}) juttatható el." "K skupine značiek ({1}) sa dá dostať primálo debien ({0})." "Do skupine oznak ({1}) je mogoče spraviti premalo zabojev ({0}).";
    OUT_OF_MEMORY Status "The search reached its memory limit ({0} {1}) without an answer." "A keresés válasz nélkül érte el a memóriakorlátját ({0} {1})." "Hľadanie dosiahlo limit pamäte ({0} {1}) a odpoveď nenašlo." "Iskanje je doseglo omejitev pomnilnika ({0} {1}) in ni našlo odgovora.";
    OUT_OF_WORK Status "The search reached its limit of positions to try without an answer." "A keresés válasz nélkül érte el a kipróbálható állások korlátját." "Hľadanie dosiahlo limit skúšaných pozícií a odpoveď nenašlo." "Iskanje je doseglo omejitev števila preizkušenih položajev in ni našlo odgovora.";
}
