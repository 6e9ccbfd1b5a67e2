// The search page. Lunr ranks the entries, in the reader's own browser.
import entries from "./entries.js";

const shown = 40;
const excerptLength = 200;
const field = /** @type {HTMLInputElement} */ (document.getElementById("query"));
const count = /** @type {HTMLElement} */ (document.getElementById("count"));
const results = /** @type {HTMLElement} */ (document.getElementById("results"));

// So that `Canvas::draw` and `key_label` are found by their parts too.
lunr.tokenizer.separator = /[^\p{L}\p{N}]+/u;
const index = lunr((builder) => {
  builder.pipeline.remove(lunr.stopWordFilter); // `Tween::to` and `Input::any_pressed` are made of such words.
  builder.field("title", { boost: 4 });
  builder.field("text");
  // The reference's entries are many and short, and would otherwise bury the pages that explain them.
  entries.forEach((entry, id) => builder.add({ id, ...entry }, { boost: entry.place.startsWith("Reference") ? 1 : 2.5 }));
});

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().split(lunr.tokenizer.separator).filter(Boolean);

/**
 * Exact titles come first, then the entries with the most of the words. The last may be only half typed.
 * @param {string[]} words
 */
function find(words) {
  /** @type {Map<number, number>} */
  const scores = new Map();
  words.forEach((word, place) => {
    const matches = index.query((query) => {
      query.term(word, { boost: 10 });
      if (place === words.length - 1) query.term(`${word}*`, { usePipeline: false });
    });
    for (const { ref, score } of matches) scores.set(+ref, (scores.get(+ref) ?? 0) + 1e4 + score);
  });
  for (const [id, score] of scores) {
    if (wordsOf(entries[id].title).join() === words.join()) scores.set(id, score + 1e4);
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([id]) => entries[id]);
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {string[]} words Letters and digits only, so they need no escaping.
 */
function excerpt(text, words) {
  const telling = words.filter((word) => word.length > 2);
  const pattern = new RegExp(`(${(telling.length ? telling : words).join("|")})`, "iu");
  const start = text.lastIndexOf(" ", text.search(pattern) - excerptLength / 4) + 1;
  const end = start + excerptLength;
  const piece = `${start ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
  return element("p", ...piece.split(pattern).map((part, place) => (place % 2 ? element("mark", part) : part)));
}

function show() {
  const words = wordsOf(field.value);
  const found = find(words);
  const tally = found.length > shown ? `The best ${shown} of ${found.length}` : `${found.length || "Nothing"} found`;
  count.textContent = words.length ? tally : "";
  results.replaceChildren(...found.slice(0, shown).map(({ address, place, title, text }) =>
    element("li", Object.assign(element("a", title), { href: address }), " ", element("small", place), excerpt(text, words))));
}

field.value ||= new URLSearchParams(location.search).get("q") ?? "";
field.addEventListener("input", () => {
  history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
  show();
});
show();
