// Read binned errors. conformance/results/profile.py describes the format.
"use strict";

const levelOf = (letter) => parseNumber(SETTINGS.levels[letter]);

function readRun(run) {
  let next = 0;
  return [...run.matchAll(/(-?\d+)?([^\d!*-])(!?)(\*?)/g)].map(([, gap, letter, fails, infinite]) => {
    const key = next + Number(gap ?? 0);
    next = key + 1;
    return { key, error: levelOf(letter), fails: Boolean(fails), infinite: Boolean(infinite) };
  });
}

// A bin holds the inputs of one sign whose magnitude is from `inner` up to `outer`.
function binExtent(key, shift) {
  const magnitude = (place) => {
    float64.setBigUint64(0, BigInt(place) << BigInt(shift + 52 - SETTINGS.keyFractionBits));
    const value = float64.getFloat64(0);
    return value > 0 && value < Infinity ? value : place ? Number.MAX_VALUE : 0;
  };
  const place = key < 0 ? ~key : key;
  return { sign: key < 0 ? -1 : 1, inner: magnitude(place), outer: magnitude(place + 1), isNarrow: shift === 0 };
}

function extentText({ sign, inner, outer, isNarrow }) {
  if (isNarrow) return `≈ ${shortText(sign * inner, 4)}`;
  const [low, high] = sign < 0 ? [-outer, -inner] : [inner, outer];
  return `from ${shortText(low, 5)} to ${shortText(high, 5)}`;
}

function readCurve(text) {
  const [shift, run] = text.split(":");
  return readRun(run).map((bin) => ({ ...bin, ...binExtent(bin.key, Number(shift)), shift: Number(shift) }));
}

function readHeat({ curves, heat }) {
  const [shifts, run] = heat.split(":");
  const [first, last] = shifts.split(",").map((shift, axis) => {
    const keys = readCurve(curves.at(-axis)).map((bin) => bin.key >> (shift - bin.shift));
    return distinct(keys).map((key) => binExtent(key, Number(shift)));
  });
  const bins = readRun(run).map((bin) => ({ ...bin, first: Math.floor(bin.key / last.length), last: bin.key % last.length }));
  return { first, last, bins };
}

// The errors of several cells together. Quantiles are upper bounds.
function errorStatistics(cells) {
  const counts = new Map();
  let [drift, biased] = [0, 0];
  for (const { profile } of cells) {
    for (const [, letter, count] of profile.histogram.matchAll(/(\D)(\d+)/g)) {
      const level = levelOf(letter);
      counts.set(level, (counts.get(level) ?? 0) + Number(count));
      if (level <= SETTINGS.biasWindow && profile.bias !== undefined) [drift, biased] = [drift + profile.bias * count, biased + Number(count)];
    }
  }
  const levels = [...counts.keys()].sort((a, b) => a - b);
  const upTo = (limit) => levels.reduce((sum, level) => sum + (level <= limit ? counts.get(level) : 0), 0);
  const total = upTo(Infinity);
  const max = Math.max(...cells.map((cell) => parseNumber(cell.max_ulp)));
  const quantile = (share) => Math.min(max, levels.find((level) => upTo(level) >= share * total));
  return {
    total,
    max,
    median: quantile(0.5),
    p99: quantile(0.99),
    rounded: upTo(0.5),
    infinite: counts.get(Infinity) ?? 0,
    bias: drift / biased,
  };
}
