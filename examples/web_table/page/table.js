// Lays out the scene that the server sends. It knows no rule: every button comes from an offer.

import { $, language, make, warn, word } from "./common.js";
import { showLobby } from "./lobby.js";

const NO_SUCH_SEAT = 4404;
const FINGER = 26; // The pixels of the screen's width that a card in the hand needs.
const secret = location.hash.slice(1);
const seenKey = `sheet seen by ${secret}`;
const selected = new Set(); // Such as "5H 0" and "5H 1", for two copies of a card.
let staged = null;
let sort = localStorage.sort ?? "suit";
let socket, latest, scene, isBehind;
let unanswered = 0;
const otherSort = () => (sort === "suit" ? "rank" : "suit");

window.onhashchange = () => location.reload();
if (secret) sitDown();
else showLobby();

function sitDown() {
  for (const friend of JSON.parse(localStorage[`friends of ${secret}`] ?? "[]")) invite(friend);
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
  connect();
}

// Talking to the server

function connect() {
  const address = new URL(`seats/${secret}?language=${language}`, location);
  socket = new WebSocket(address.href.replace(/^http/, "ws"));
  unanswered = 0;
  socket.onopen = () => stage(null);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => {
    warn(word(event.code === NO_SUCH_SEAT ? "no-seat" : "offline"));
    if (event.code === NO_SUCH_SEAT) showLobby();
    else setTimeout(connect, 1000);
  };
}

function send(message) {
  if (socket.readyState !== WebSocket.OPEN) return warn(word("offline"));
  unanswered++;
  $("#dock").ariaBusy = true;
  socket.send(JSON.stringify(message));
}

function receive(message) {
  if ("moved" in message) return unanswered ? (isBehind = true) : look(); // Looks must not queue up.
  unanswered--;
  if (message.error && (selected.size || staged)) return stage(null); // Those cards have gone.
  if (message.error) warn(message.error === "stale" ? word("stale") : message.text);
  if (message.scene) ({ scene } = latest = message);
  if (!unanswered && scene) show();
  if (!unanswered && isBehind) look();
}

function look() {
  isBehind = false;
  send({ look: [...selected].map((key) => key.split(" ")[0]), staged, sort });
}

function stage(steps) {
  selected.clear();
  staged = steps;
  warn("");
  look();
}

function play(action) {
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
  if (key === "ArrowUp") $("#offers button")?.focus();
  if (key === "Escape") stage(staged);
}

// Drawing

function show() {
  const focused = document.activeElement;
  const rows = Math.ceil((scene.hand.length * FINGER) / innerWidth) || 1;
  document.title = $("#title").textContent = scene.title;
  $("#progress").textContent = scene.progress;
  $("#seats").replaceChildren(...scene.seats.map(seatBox));
  $("#stacks").replaceChildren(...scene.stacks.map(stackBox));
  $("#tables").replaceChildren(...scene.tables.map(tableBox));
  $("#log").replaceChildren(...scene.log.map(logLine).reverse());
  showOffers(scene.offers);
  $("#hand").replaceChildren(...scene.hand.map(handCard));
  $("#hand").style.setProperty("--count", Math.ceil(scene.hand.length / rows));
  $("#prompt").textContent = scene.prompt;
  $("#notes").textContent = scene.refusal ?? scene.notes.join(" · ");
  $("#sort").textContent = word(otherSort());
  $("#dock").classList.toggle("to-act", scene.seats[scene.seat].is_to_act);
  $("#take-back").ariaDisabled = !latest.can_take_back; // Tapped all the same, it says why not.
  $("#show-sheet").disabled = !scene.sheet;
  $("#ask-resign").disabled = $("#take-back").hidden = !latest.is_playing;
  $("#again").hidden = latest.is_playing;
  $("#sure").textContent = word(scene.sides.length < scene.seats.length ? "sure-side" : "sure");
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
  const className = `${card.is_new ? "new" : ""} ${card.is_next ? "next" : ""}`;
  return make("button", { id: key, className, ariaPressed: selected.has(key), onclick: () => toggle(key) }, picture(card));
}

function showOffers(offers) {
  const button = (offer) => make("button", { className: "offer", value: offer.action, onclick: () => accept(offer) }, offer.label);
  $("#offers").replaceChildren(...offers.map(button));
}

// A tap on a stack or meld makes its one offer, asks which of several, or says why it has none.
function target(id, offers, refusal, ...children) {
  const onclick = () => (offers[1] ? showOffers(offers) : offers[0] ? accept(offers[0]) : warn(refusal ?? scene.prompt));
  return make("button", { id, className: offers[0] ? "group ready" : "group", onclick }, ...children);
}

function stackBox({ place, size, cards, caption }) {
  const children = [fan(cards.length || !size ? cards : [{ card: "back", name: "" }]), make("small", {}, caption)];
  if (!place) return make("div", { className: "group" }, ...children);
  return target(place, scene.offers.filter((offer) => offer.place === place), scene.refusal, ...children);
}

function tableBox({ caption, notes, is_own, melds }) {
  const boxes = melds.map((meld, at) => {
    const children = [fan(meld.cards), make("small", { className: meld.has_bonus ? "bonus" : "" }, meld.caption)];
    if (!is_own) return make("div", { className: "group" }, ...children);
    return target(`meld-${at}`, scene.offers.filter((offer) => offer.target === at), meld.refusal, ...children);
  });
  return make("section", {}, make("h2", {}, [caption, ...notes].join(" · ")), ...boxes);
}

function nameTag(seat) {
  const { name, side } = scene.seats[seat];
  return make("b", {}, make("span", { className: `badge side-${side % 4}` }, seat), make("bdi", {}, name));
}

function seatBox({ side, is_to_act, holding, last_turn }, seat) {
  const heading = make("p", {}, nameTag(seat), make("data", { title: word("scores") }, scene.sides[side].total));
  return make("li", { className: is_to_act ? "to-act" : "" }, heading, make("small", {}, make("b", {}, holding), last_turn && ` · ${last_turn}`));
}

function logLine({ seat, text }) {
  return seat === null ? make("li", {}, make("em", {}, text)) : make("li", {}, nameTag(seat), " ", text);
}

function showSheet() {
  const { heading, scores, hands } = scene.sheet;
  const line = (tag, text, points) => make(tag, { className: "line" }, make("span", {}, text), make("span", {}, points));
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

function invite({ name, secret }) {
  const link = make("input", { readOnly: true, value: new URL(`#${secret}`, location), onfocus: () => link.select() });
  $("#invitations").append(make("label", {}, name, link));
  $("#invitations").hidden = false;
}
