//! What the snail solver says.

phrases! {
    END_PASSED Status "The walk has gone past the end at {0}, and cannot return to it without a loop." "Az út túlment a végponton: {0}. Hurok nélkül nem térhet vissza oda." "Cesta už prešla koncovým bodom {0} a bez slučky sa doň nevráti." "Pot je šla mimo končne točke {0} in se brez zanke ne more vrniti vanjo.";
    CUT_OFF Status "From {0}, Pepe's steps lead to the end only through a point already visited." "Pepe lépései innen csak már bejárt ponton át vezetnek a végponthoz: {0}." "Z bodu {0} vedú Pepeho kroky do cieľa len cez už navštívený bod." "Iz točke {0} vodijo Pepetovi koraki do konca le čez že obiskano točko.";
}
