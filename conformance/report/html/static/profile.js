// Read binned errors. conformance/results/error_profile.py describes the format.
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

// Maps of several cells, on the same axes: each has the widest bins of any, and all that occur in one.
function readHeatMaps(profiles) {
  const shiftsOf = ({ heat }) => heat.split(":")[0].split(",").map(Number);
  const common = [0, 1].map((axis) => Math.max(...profiles.map((profile) => shiftsOf(profile)[axis])));
  const keyed = profiles.map((profile) => {
    const shifts = shiftsOf(profile);
    const [first, last] = shifts.map((shift, axis) => distinct(readCurve(profile.curves.at(-axis)).map((bin) => bin.key >> (shift - bin.shift))));
    const keysOf = (bin) => [first[Math.floor(bin.key / last.length)], last[bin.key % last.length]].map((key, axis) => key >> (common[axis] - shifts[axis]));
    return readRun(profile.heat.split(":")[1]).map((bin) => ({ ...bin, keys: keysOf(bin) }));
  });
  const axes = [0, 1].map((axis) => distinct(keyed.flat().map((bin) => bin.keys[axis])).sort((a, b) => a - b));
  const [first, last] = axes.map((keys, axis) => keys.map((key) => binExtent(key, common[axis])));
  return keyed.map((own) => {
    const bins = new Map();
    for (const { keys, error, fails, infinite } of own) {
      const bin = bins.get(String(keys)) ?? { first: axes[0].indexOf(keys[0]), last: axes[1].indexOf(keys[1]), error: 0 };
      bins.set(String(keys), { ...bin, error: Math.max(bin.error, error), fails: bin.fails || fails, infinite: bin.infinite || infinite });
    }
    return { first, last, bins: [...bins.values()] };
  });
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
