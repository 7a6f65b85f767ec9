// Reading what scripts/web has packed into the page.

function unpack(id) {
  const { textContent, dataset } = document.getElementById(id);
  return unpackLzma(fromBase85(textContent), Number(dataset.size));
}

function fromBase85(text) {
  const [FIRST_DIGIT, LESS_THAN, ITS_STAND_IN] = [..."#<~"].map((sign) => sign.charCodeAt(0));
  const bytes = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let group = 0; 5 * group < text.length; group++) {
    let value = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++) {
      const sign = text.charCodeAt(at);
      value = (Math.imul(value, 85) + (sign === ITS_STAND_IN ? LESS_THAN : sign) - FIRST_DIGIT) | 0;
    }
    bytes.setInt32(4 * group, value);
  }
  return new Uint8Array(bytes.buffer);
}

// What `xz --format=lzma` writes. Browsers bring only gzip, with which the page would be a third larger.
//
// LZMA is a row of literal bytes and of matches, which copy earlier output. Every bit of them is range
// coded with a probability of its own, which adapts as it is used.
function unpackLzma(packed, size) {
  const HEADER = 13, STATES = 12, FIRST_STATE_AFTER_MATCH = 7;
  const [contextBits, placeBits] = [packed[0] % 9, Math.floor(packed[0] / 45)];
  // Probabilities have 11 bits, and begin at a half.
  const model = (count) => new Uint16Array(count).fill(1024);
  const out = new Uint8Array(size);

  // Both are unsigned, but are kept as signed numbers, which engines hold without boxing.
  let range = -1, code = new DataView(packed.buffer).getInt32(HEADER + 1), next = HEADER + 5;
  const refill = () => {
    if (range >>> 24) return;
    range <<= 8;
    code = (code << 8) | packed[next++];
  };
  const bit = (odds, index) => {
    const chance = odds[index], bound = Math.imul(range >>> 11, chance);
    const isOne = code >>> 0 >= bound >>> 0;
    range = isOne ? (range - bound) | 0 : bound;
    if (isOne) code = (code - bound) | 0;
    odds[index] = isOne ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    refill();
    return isOne ? 1 : 0;
  };
  const evenBit = () => {
    range >>>= 1;
    const isOne = code >>> 0 >= range;
    if (isOne) code = (code - range) | 0;
    refill();
    return isOne ? 1 : 0;
  };
  // Each bit's probability depends on the bits before it.
  const number = (odds, base, bits) => {
    let node = 1;
    for (let done = 0; done < bits; done++) node = 2 * node + bit(odds, base + node);
    return node - (1 << bits);
  };
  const lowBitFirst = (odds, base, bits) => {
    let value = 0;
    for (let done = 0, read = number(odds, base, bits); done < bits; done++) value = 2 * value + ((read >> done) & 1);
    return value;
  };
  const lengthReader = () => {
    const [choice, short, middle, long] = [2, 128, 128, 256].map(model);
    return (place) => {
      if (!bit(choice, 0)) return 2 + number(short, 8 * place, 3);
      return bit(choice, 1) ? 18 + number(long, 0, 8) : 10 + number(middle, 8 * place, 3);
    };
  };
  const [matchLength, repeatLength] = [lengthReader(), lengthReader()];
  const [literals, slots, nearBits, lowestBits] = [0x300 << contextBits, 256, 128, 16].map(model);
  const [isMatch, isLong, isRepeat, isOlder, isThird, isFourth] = [16, 16, 1, 1, 1, 1].map((count) => model(count * STATES));

  // Just after a match, the byte that would have continued it is a hint, for as long as it is right.
  const literal = (previous, hint) => {
    const base = 0x300 * (previous >> (8 - contextBits));
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const hinted = hint < 0 ? -1 : (hint >> shift) & 1;
      const read = bit(literals, base + ((hinted + 1) << 8) + node);
      if (read !== hinted) hint = -1;
      node = 2 * node + read;
    }
    return node & 255;
  };
  // A slot gives the two highest bits of a distance, and how many follow.
  const distance = (length) => {
    const slot = number(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const [top, bits] = [2 | (slot & 1), (slot >> 1) - 1];
    if (slot < 14) return (top << bits) + lowBitFirst(nearBits, (top << bits) - slot, bits);
    let value = top;
    for (let done = 4; done < bits; done++) value = 2 * value + evenBit();
    return 16 * value + lowBitFirst(lowestBits, 0, 4);
  };

  // The last four distances, each less one. The state sums up the last few kinds of item.
  const recent = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < size; ) {
    const place = at & ((1 << placeBits) - 1), isAfterMatch = state >= FIRST_STATE_AFTER_MATCH;
    if (!bit(isMatch, 16 * state + place)) {
      out[at] = literal(at ? out[at - 1] : 0, isAfterMatch ? out[at - recent[0] - 1] : -1);
      at++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    const isNew = !bit(isRepeat, state);
    const which = isNew ? 3 : !bit(isOlder, state) ? 0 : !bit(isThird, state) ? 1 : 2 + bit(isFourth, state);
    const isOneByte = which === 0 && !bit(isLong, 16 * state + place);
    const length = isNew ? matchLength(place) : isOneByte ? 1 : repeatLength(place);
    const back = isNew ? distance(length) : recent[which];
    for (let index = which; index > 0; index--) recent[index] = recent[index - 1];
    recent[0] = back;
    state = isAfterMatch ? (isNew ? 10 : 11) : isNew ? 7 : isOneByte ? 9 : 8;
    for (const end = at + length; at < end; at++) out[at] = out[at - back - 1];
  }
  return out;
}
