// Numbers as the page shows them, and typed text as the service takes it.

function write(value, options) {
  if (value === null) return "undefined";
  return value.toLocaleString("en-US", { signDisplay: "negative", ...options }).replace("-", "−");
}

const decimals = (count) => ({ minimumFractionDigits: count, maximumFractionDigits: count });

export const fixed = (value, count = 6) => write(value, decimals(count));
export const signed = (value, count = 6) =>
  write(value, { ...decimals(count), signDisplay: "exceptZero" });
export const percent = (value, count = 1) => write(value, { ...decimals(count), style: "percent" });
export const plain = (value) => write(value, { maximumFractionDigits: 8 });
export const compact = (value) =>
  write(value, { notation: "compact", maximumSignificantDigits: 3 });

export function ordinal(place) {
  const endings = { one: "st", two: "nd", few: "rd", other: "th" };
  return place + endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)];
}

// A chance that is tiny but real must not read as none.
export const chance = (value) => (value > 0 && value < 0.0005 ? "under 0.1%" : percent(value));

// Amounts are sent as they were typed, so the service alone judges them. Empty means left out.
export const optional = (text) => text.trim().replace("−", "-") || undefined;

export const wholeNumber = (text) =>
  /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim()) ? Number(text.replaceAll(",", "")) : text;

// The comma of 1,000 or 12,5 is left in, so that the service refuses it and nobody gets two amounts.
export function amounts(text) {
  const parts = text.split(/[\s;/]+|,(?=\s|$)/).filter(Boolean);
  return parts.length ? parts : undefined;
}
