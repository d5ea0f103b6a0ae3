// The page's own words, and a way to make elements in which text stays text.

const table = await (await fetch("words.json")).json();
const wanted = localStorage.language ?? navigator.language.slice(0, 2);
const column = Math.max(0, table.languages.indexOf(wanted));

export const language = table.languages[column];
export const word = (key) => table[key][column];
export const $ = (selector) => document.querySelector(selector);
export const warn = (text) => ($("#alert").textContent = text);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

document.documentElement.lang = language;
for (const each of document.querySelectorAll("[data-word]")) each.textContent = word(each.dataset.word);
for (const each of document.querySelectorAll("[data-label]")) each.ariaLabel = word(each.dataset.label);
$("#language").append(...table.languages.map((code, at) => new Option(table["own-name"][at], code)));
$("#language").value = language;
$("#language").onchange = (event) => {
  localStorage.language = event.target.value;
  location.reload();
};
