// The form that starts a game.

import { $, language, make, warn, word } from "./common.js";

export async function showLobby() {
  const games = await (await fetch(`games?language=${language}`)).json();
  $("#game").append(...games.map(({ title, name }) => new Option(title, name, false, name === localStorage.game)));
  $("#game").onchange = () => {
    const { usual, own_sides } = games[$("#game").selectedIndex];
    $("#players").replaceChildren(...Object.keys(own_sides).map((count) => new Option(count, count, false, +count === usual)));
    $("#players").onchange = () => showFriends(own_sides[$("#players").value]);
    $("#players").onchange();
  };
  $("#game").onchange();
  $("#name").value = localStorage.name ?? "";
  $("#lobby").onsubmit = (event) => deal(event).catch(() => warn(word("offline")));
  $("#lobby").hidden = false;
}

function showFriends(ownSide) {
  const rows = [];
  for (let seat = 1; seat < $("#players").value; seat++) {
    const value = $("#friends").children[seat - 1]?.control.value ?? "";
    const input = make("input", { value, maxLength: 20, placeholder: `Bot ${seat}` });
    rows.push(make("label", {}, word(ownSide.includes(seat) ? "partner" : "opponent"), input));
  }
  $("#friends").replaceChildren(...rows);
}

async function deal(event) {
  event.preventDefault();
  const names = [...$("#lobby").querySelectorAll("input")].map((input) => input.value.trim() || null);
  const response = await fetch(`games/${$("#game").value}/rooms`, { method: "POST", body: JSON.stringify(names) });
  const answer = await response.json();
  if (!response.ok) return warn(answer.text);
  const [own, ...friends] = answer.map((secret, seat) => ({ secret, name: names[seat] }));
  Object.assign(localStorage, { name: own.name, game: $("#game").value });
  localStorage[`friends of ${own.secret}`] = JSON.stringify(friends.filter((friend) => friend.secret));
  location.hash = own.secret;
}
