// A control for any key, made from its schema.

import { element } from "/dom.js";

/** @typedef {{element: HTMLElement, show: (value: unknown) => void}} Control */
/** A null takes the key away. What is not final is still being typed or slid. @typedef {(value: unknown, isFinal: boolean) => void} Setter */

/** @type {(schema: KeySchema, type: string) => boolean} */
const mayBe = (schema, type) => [schema.type].flat().includes(type);

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {string} name @param {KeySchema} schema @param {Setter} set @returns {Control} */
export function control(name, schema, set) {
  const { items, properties } = schema;
  if (schema.enum)
    return choice(
      name,
      schema.enum.map((word) => [word, word]),
      schema,
      set,
    );
  if (mayBe(schema, "boolean"))
    return choice(
      name,
      [
        ["yes", true],
        ["no", false],
      ],
      schema,
      set,
    );
  if (properties) return record(name, schema, properties, set);
  if (items?.type === "number" && schema.minItems === schema.maxItems)
    return several(name, items, schema.minItems ?? 0, set);
  return typed(name, schema, set);
}

/** @param {string} name @param {[string, unknown][]} options @param {KeySchema} schema @param {Setter} set @returns {Control} */
function choice(name, options, schema, set) {
  const usual = options.find(([, value]) => value === schema.default)?.[0];
  const listed = [[usual ? `(${usual})` : "", null], ...options];
  const select = element("select", { ariaLabel: name }, ...listed.map(([words]) => element("option", {}, `${words}`)));
  select.oninput = () => set(listed[select.selectedIndex][1], true);
  const show = (/** @type {unknown} */ value) => {
    select.selectedIndex = Math.max(
      0,
      listed.findIndex(([, own]) => own === value),
    );
  };
  return { element: select, show };
}

/** How a value is written in a field, and read from it. A list has commas, and anything deeper is JSON.
 * @param {KeySchema} schema @returns {[(value: unknown) => string, (text: string) => unknown]} */
function spelling(schema) {
  const { items } = schema;
  /** @type {(text: string, of: KeySchema) => unknown} */
  const single = (text, of) => (of.type === "string" || Number.isNaN(Number(text)) ? text : Number(text));
  if (mayBe(schema, "object") || items?.items) {
    /** What is no JSON goes as it is, for deckgen to say what is wrong. @param {string} text */
    const parsed = (text) => {
      try {
        return JSON.parse(text);
      } catch {
        return text;
      }
    };
    return [(value) => JSON.stringify(value), parsed];
  }
  if (items)
    return [(value) => [value].flat().join(", "), (text) => text.split(",").map((part) => single(part.trim(), items))];
  return [String, (text) => single(text, schema)];
}

/** @param {string} name @param {KeySchema} schema @param {Setter} set @returns {Control} */
function typed(name, schema, set) {
  const [write, read] = spelling(schema);
  const isNumber = mayBe(schema, "number") || mayBe(schema, "integer");
  const usual = schema.default;
  const placeholder = typeof usual === "object" || usual === undefined ? "" : write(usual);
  const about = { ariaLabel: name, placeholder };
  const field = schema["x-template"] ? element("textarea", { ...about, rows: 2 }) : element("input", about);
  if (isNumber) {
    const step = schema.type === "integer" ? 1 : "any";
    Object.assign(field, { type: "number", step, min: schema.minimum, max: schema.maximum });
  }
  let isDirty = false;
  /** @param {boolean} isFinal */
  const send = (isFinal) => {
    isDirty = !isFinal;
    set(field.value ? read(field.value) : null, isFinal);
  };
  field.oninput = () => send(false);
  field.onchange = field.onblur = () => isDirty && send(true);

  /** A list or a text takes one more, and anything else is replaced. @param {string} word */
  const withWord = (word) =>
    field.value && schema.items ? `${field.value}, ${word}` : schema["x-template"] ? field.value + word : word;
  const offers = element("select", { className: "offers", ariaLabel: `Choose for ${name}` }, element("option", {}));
  offers.append(...(schema.offers ?? []).map((word) => element("option", {}, word)));
  offers.oninput = () => {
    const isTooShort = schema.items && (schema.minItems ?? 0) > withWord(offers.value).split(",").length;
    field.value = withWord(offers.value);
    offers.value = "";
    send(!isTooShort);
  };
  const picker = element("input", { type: "color", ariaLabel: `Pick a colour for ${name}` });
  picker.oninput = () => set(picker.value, false);
  picker.onchange = () => set(picker.value, true);

  /** @param {unknown} value */
  const show = (value) => {
    if (!isDirty) field.value = value === undefined || value === null ? "" : write(value);
    const isPicked = /^#[\da-f]{6}$/i.test(field.value);
    picker.classList.toggle("unpicked", !isPicked);
    if (isPicked && document.activeElement !== picker) picker.value = field.value;
  };
  const parts = [field, Boolean(schema.offers?.length) && offers, schema.isColour && !schema.items && picker];
  return { element: element("span", { className: "field" }, ...parts), show };
}

/** So many numbers. @param {string} name @param {KeySchema} each @param {number} count @param {Setter} set @returns {Control} */
function several(name, each, count, set) {
  /** @type {unknown[]} */
  let values = [];
  const fields = Array.from({ length: count }, (_, n) =>
    typed(`${name} ${n + 1}`, each, (value, isFinal) => {
      values = fields.map((_, other) => (other === n ? value : (values[other] ?? null)));
      set(values.every((own) => own === null) ? null : values.map((own) => own ?? 0), isFinal);
    }),
  );
  /** @param {unknown} value */
  const show = (value) => {
    values = Array.isArray(value) ? value : [];
    for (const [n, field] of fields.entries()) field.show(values[n]);
  };
  return { element: element("span", { className: "field" }, ...fields.map((field) => field.element)), show };
}

/** Text, or in its place a mapping with keys of its own.
 * @param {string} name @param {KeySchema} schema @param {Record<string, KeySchema>} properties @param {Setter} set @returns {Control} */
function record(name, schema, properties, set) {
  const shortFor = schema["x-short-for"];
  /** @type {Record<string, unknown>} */
  let values = {};
  /** @type {(key: string) => Setter} */
  const setter = (key) => (value, isFinal) => {
    const given = Object.entries({ ...values, [key]: value }).filter(([, own]) => own !== null);
    const isShort = given.length === 1 && given[0][0] === shortFor;
    set(isShort ? given[0][1] : given.length ? Object.fromEntries(given) : null, isFinal);
  };
  const short = typed(
    name,
    { ...(shortFor ? properties[shortFor] : schema), type: "string", default: undefined },
    shortFor ? setter(shortFor) : set,
  );
  const others = Object.keys(properties).filter((key) => key !== shortFor);
  const inner = others.map((key) => control(`${name} ${key}`, properties[key], setter(key)));
  const rows = inner.map(({ element }, n) => row(others[n], properties[others[n]], element));
  const more = element("details", {}, element("summary", {}, shortFor ? "more" : others[0]), ...rows);
  /** @param {unknown} value */
  const show = (value) => {
    values = isMapping(value) ? value : shortFor && value ? { [shortFor]: value } : {};
    short.show(shortFor ? values[shortFor] : isMapping(value) ? null : value);
    for (const [n, field] of inner.entries()) field.show(values[others[n]]);
    if (isMapping(value)) more.open = true;
  };
  return { element: element("div", {}, short.element, more), show };
}

/** @type {(name: string, schema: KeySchema, field: HTMLElement) => HTMLElement} */
export const row = (name, { description }, field) =>
  element("div", { className: "key", title: description ?? "" }, element("span", {}, name), field);
