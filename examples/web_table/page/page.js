// With a seat's secret after the #, the page is that seat's table. With none, it starts a game.

import { $, make, showWords, warn, word } from "./common.js";
import { sitDown } from "./table.js";

showWords();
window.onhashchange = () => location.reload();
if (location.hash) sitDown(location.hash.slice(1));
else showLobby(await (await fetch("games")).json());

function showLobby(games) {
  $("#game").append(...Object.keys(games).map((name) => new Option(name)));
  $("#game").onchange = () => {
    $("#players").replaceChildren(...games[$("#game").value].map((count) => new Option(count)));
    showFriends();
  };
  $("#game").onchange();
  $("#players").onchange = showFriends;
  $("#name").value = localStorage.name ?? "";
  $("#lobby").onsubmit = (event) => {
    event.preventDefault();
    deal().catch(() => warn(word("offline")));
  };
  $("#lobby").hidden = false;
}

function showFriends() {
  const inputs = [];
  for (let seat = 1; seat < $("#players").value; seat++) {
    const value = $("#friends").children[seat - 1]?.value ?? "";
    inputs.push(make("input", { value, maxLength: 20, placeholder: `Bot ${seat}`, ariaLabel: `Bot ${seat}` }));
  }
  $("#friends").replaceChildren(...inputs);
}

async function deal() {
  const names = [$("#name").value, ...[...$("#friends").children].map((input) => input.value.trim() || null)];
  const response = await fetch(`games/${$("#game").value}/rooms`, { method: "POST", body: JSON.stringify(names) });
  const answer = await response.json();
  if (!response.ok) return warn(answer.text);
  const [own, ...friends] = answer.map((secret, seat) => ({ secret, name: names[seat] }));
  localStorage.name = own.name;
  localStorage[`friends of ${own.secret}`] = JSON.stringify(friends.filter((friend) => friend.secret));
  location.hash = own.secret;
}
