// A small level of each puzzle, and the clicks that win it in a page of 640 by 480.

export const GYMNASTS = { level: "puzzle: gymnasts\n1", par: 3, clicks: [[160, 220], [320, 220], [242, 220]] };

export const ROBOT = {
  level: "rules: glide\nxxxxxxxx\nx+...k.x\nx......x\nx....o.x\nxxxxxxxx\n",
  par: 4,
  clicks: [[220, 175], [312, 175], [265, 270], [312, 270]],
};

export const square = ([file, rank]) => [80 + 113 * "abcd".indexOf(file), 330 - 113 * (rank - 1)];

export const KNIGHT = {
  level: "puzzle: knight\n3x4",
  par: 12,
  clicks: "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2".split(" ").map(square),
};

export const SNAIL = {
  level: "rules: program\nx..o\n..oo\n.oo.\n+o.x\n",
  par: 5,
  clicks: [],
  buttons: [..."(RU)3"],
};
