// Lays out the scene that the server sends. It knows no rule: every button comes from an offer.

import { $, language, make, warn, word } from "./common.js";

const NO_SUCH_SEAT = 4404;
const selected = new Set(); // Such as "5H 0" and "5H 1", for two copies of a card.
let staged = null;
let sort = localStorage.sort ?? "suit";
let socket, latest, scene, seenKey;
let unanswered = 0;

export function sitDown(secret) {
  seenKey = `sheet seen by ${secret}`;
  showInvitations(JSON.parse(localStorage[`friends of ${secret}`] ?? "[]"));
  $("#take-back").onclick = () => play("take-back");
  $("#do-resign").onclick = () => play("resign");
  $("#ask-resign").onclick = () => $("#resign").showModal();
  $("#show-sheet").onclick = showSheet;
  $("#show-rules").onclick = showRules;
  $("#unstage").onclick = () => stage(null);
  $("#hand").onkeydown = moveAlongHand;
  $("#sort").onclick = () => {
    localStorage.sort = sort = otherSort();
    look();
  };
  connect(secret);
}

// Talking to the server

function connect(secret) {
  const address = new URL(`seats/${secret}?language=${language}`, location);
  socket = new WebSocket(address.href.replace(/^http/, "ws"));
  socket.onopen = () => {
    unanswered = 0;
    stage(null);
  };
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => {
    warn(word(event.code === NO_SUCH_SEAT ? "no-seat" : "offline"));
    if (event.code !== NO_SUCH_SEAT) setTimeout(connect, 1000, secret);
  };
}

function send(message) {
  if (socket.readyState !== WebSocket.OPEN) return warn(word("offline"));
  unanswered++;
  $("#dock").ariaBusy = true;
  socket.send(JSON.stringify(message));
}

function receive(message) {
  if ("moved" in message) return look();
  unanswered--;
  if (message.error && (selected.size || staged)) return stage(null); // Those cards have gone.
  if (message.error) warn(message.error === "stale" ? word("stale") : message.text);
  if (message.scene) ({ scene } = latest = message);
  if (!unanswered && scene) show();
}

function look() {
  send({ look: [...selected].map((key) => key.split(" ")[0]), staged, sort });
}

function stage(steps) {
  selected.clear();
  staged = steps;
  warn("");
  look();
}

function play(action) {
  $("#invitations").open = false;
  send({ play: action, at: latest.at });
  stage(null);
}

// What a tap does

function accept(offer) {
  if (unanswered) return; // It was made for cards that are no longer the selected ones.
  if (offer.is_whole) play(offer.action);
  else stage(offer.action);
}

function toggle(key) {
  if (!selected.delete(key)) selected.add(key);
  warn("");
  look();
}

function moveAlongHand({ key, target }) {
  if (key === "ArrowLeft") target.previousSibling?.focus();
  if (key === "ArrowRight") target.nextSibling?.focus();
  if (key === "Escape") stage(staged);
}

function otherSort() {
  return sort === "suit" ? "rank" : "suit";
}

// Drawing

function show() {
  const focused = document.activeElement;
  document.title = $("#title").textContent = scene.title;
  $("#progress").textContent = scene.progress;
  $("#seats").replaceChildren(...scene.seats.map(seatBox));
  $("#sides").replaceChildren(...scene.sides.map(sideLine));
  $("#stacks").replaceChildren(...scene.stacks.map(stackBox));
  $("#tables").replaceChildren(...scene.tables.map(tableBox));
  $("#log").replaceChildren(...scene.log.map(logLine).reverse());
  $("#offers").replaceChildren(...scene.offers.map(offerButton));
  $("#hand").replaceChildren(...scene.hand.map(handCard));
  $("#hand").style.setProperty("--count", scene.hand.length);
  $("#prompt").textContent = scene.prompt;
  $("#notes").textContent = scene.refusal ?? scene.notes.join(" · ");
  $("#sort").textContent = word(otherSort());
  $("#dock").classList.toggle("to-act", scene.seats[scene.seat].is_to_act);
  $("#take-back").ariaDisabled = !latest.can_take_back; // Tapped all the same, it says why not.
  $("#show-sheet").disabled = !scene.sheet;
  $("#ask-resign").disabled = $("#take-back").hidden = scene.is_over;
  $("#again").hidden = !scene.is_over;
  $("#unstage").hidden = !staged;
  $("#dock").dataset.at = latest.at;
  $("#table").hidden = $("#dock").hidden = $("#dock").ariaBusy = false;
  if (!focused.isConnected) (document.getElementById(focused.id) ?? $("#hand button"))?.focus();
  if (scene.sheet && localStorage[seenKey] !== String(scene.sheet.number)) {
    localStorage[seenKey] = scene.sheet.number;
    showSheet();
    stage(null);
  }
}

function picture({ card, name }) {
  return make("img", { src: `games/${latest.game}/cards/${encodeURIComponent(card)}?language=${language}`, alt: name });
}

function fan(cards) {
  const tagged = (card) => make("span", {}, picture(card), card.stands_for ? make("i", {}, card.stands_for) : "");
  const element = make("span", { className: "fan" }, ...cards.map(tagged));
  element.style.setProperty("--count", cards.length);
  return element;
}

function handCard(card, at) {
  const key = `${card.card} ${scene.hand.slice(0, at).filter((each) => each.card === card.card).length}`;
  const button = make("button", { id: key, ariaPressed: selected.has(key), onclick: () => toggle(key) }, picture(card));
  button.classList.toggle("new", card.is_new);
  button.classList.toggle("next", card.is_next && selected.size > 0);
  return button;
}

function offerButton(offer) {
  return make("button", { className: "offer", value: offer.action, onclick: () => accept(offer) }, offer.label);
}

// A stack or meld that can be tapped: it makes its offer, or says why it has none.
function target(id, offer, refusal, ...children) {
  const onclick = () => (offer ? accept(offer) : warn(refusal ?? scene.prompt));
  return make("button", { id, className: offer ? "group ready" : "group", onclick }, ...children);
}

function stackBox({ place, size, cards, caption }) {
  const shown = cards.length || !size ? cards : [{ card: "back", name: "" }];
  const children = [fan(shown), make("small", {}, caption)];
  if (!place) return make("div", { className: "group" }, ...children);
  return target(place, scene.offers.find((offer) => offer.place === place), scene.refusal, ...children);
}

function tableBox({ caption, is_own, melds }) {
  const boxes = melds.map((meld, at) => {
    const children = [fan(meld.cards), make("small", { className: meld.has_bonus ? "bonus" : "" }, meld.caption)];
    if (!is_own) return make("div", { className: "group" }, ...children);
    return target(`meld-${at}`, scene.offers.find((offer) => offer.target === at), meld.refusal, ...children);
  });
  return make("section", {}, make("h2", {}, caption), ...boxes);
}

function nameTag(seat) {
  const { name, side } = scene.seats[seat];
  return make("b", {}, make("span", { className: `badge side-${side % 4}` }, seat), make("bdi", {}, name));
}

function seatBox({ is_to_act, holding, last_turn }, seat) {
  const heading = make("p", {}, nameTag(seat), make("small", {}, holding));
  return make("li", { className: is_to_act ? "to-act" : "" }, heading, make("small", {}, last_turn));
}

function line(tag, text, points) {
  return make(tag, { className: "line" }, make("span", {}, text), make("span", {}, points));
}

function sideLine({ name, notes, total }) {
  return line("li", [name, ...notes].join(" · "), total);
}

function logLine({ seat, text }) {
  return seat === null ? make("li", {}, make("em", {}, text)) : make("li", {}, nameTag(seat), " ", text);
}

function showSheet() {
  const { heading, scores, hands } = scene.sheet;
  const score = ({ name, lines, points }) =>
    make("div", {}, line("h3", name, points), ...lines.map((each) => line("p", each.text, each.points)));
  $("#sheet div").replaceChildren(
    make("h2", { tabIndex: -1, autofocus: true }, heading),
    make("p", { className: "names" }, ...scene.seats.map((_, seat) => nameTag(seat))),
    make("h2", {}, scene.is_over ? scene.prompt : word("totals")),
    make("ul", {}, ...scene.sides.map(({ name, total }) => line("li", name, total))),
    ...scores.map(score),
    ...hands.map(tableBox),
  );
  $("#sheet").showModal();
}

async function showRules() {
  const response = await fetch(`games/${latest.game}/rules?language=${language}`);
  $("#rules div").innerHTML = await response.text(); // The library's own HTML, with no name in it.
  $("#rules").showModal();
}

function showInvitations(friends) {
  $("#invitations").hidden = !friends.length;
  for (const { name, secret } of friends) {
    const link = make("input", { readOnly: true, value: new URL(`#${secret}`, location), onfocus: () => link.select() });
    $("#invitations div").append(make("label", {}, make("span", {}, name), link));
  }
}
