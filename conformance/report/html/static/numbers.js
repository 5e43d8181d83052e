// Numbers as the op page prints them.
"use strict";

const float64 = new DataView(new ArrayBuffer(8));

function shortText(value, digits = 3) {
  const size = Math.abs(value);
  if (size === Infinity) return value < 0 ? "-inf" : "inf";
  if (size && (size >= 1e5 || size < 1e-3)) return value.toExponential(digits - 1).replace(/\.?0*e\+?/, "e");
  return String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

const ulpText = (ulp) => shortText(parseNumber(ulp));

// Rounded down, so that only all of them reads as 100%.
const shareText = (part, whole) => (whole ? `${Math.floor((1000 * part) / whole) / 10}%` : "–");

// As C's %a prints it. Anything but a finite number stays as it is.
function hexText(text) {
  const value = Number(text);
  if (text === "" || !Number.isFinite(value)) return text;
  float64.setFloat64(0, value);
  const bits = float64.getBigUint64(0);
  const exponent = Number((bits >> 52n) & 0x7ffn);
  const fraction = (bits & ((1n << 52n) - 1n)).toString(16).padStart(13, "0").replace(/0+$/, "");
  const power = value ? Math.max(exponent, 1) - 1023 : 0;
  return `${bits >> 63n ? "-" : ""}0x${exponent ? 1 : 0}${fraction && "."}${fraction}p${power < 0 ? "" : "+"}${power}`;
}

const argumentText = (value, format = String) => (Array.isArray(value) ? `[${value.map((x) => format(x)).join(", ")}]` : format(value));

const hasInput = (witness) => witness.args.length > 0 || Boolean(witness.call);

function callText(cell, witness) {
  if (witness.call) return witness.call;
  const attributes = Object.entries(cell.attributes ?? {}).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const parts = [...witness.args.map((value) => argumentText(value)), ...attributes];
  return `${cell.op}(${parts.join(", ")})${witness.output === undefined ? "" : `[${witness.output}]`}`;
}
