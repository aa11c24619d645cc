// While a list is open, the browser's history has one more entry, so that Back returns to the game.

let wanted = false;
let going = false;
/** Whether the entry in hand is that one. A reload keeps it. */
const entered = () => history.state === "list";

function settle() {
  if (going || wanted === entered()) return;
  if (wanted) return history.pushState("list", "");
  going = true;
  history.back();
}

/** @param {boolean} listing */
export function showInHistory(listing) {
  wanted = listing;
  settle();
}

/** @param {() => void} goBack */
export function setUpHistory(goBack) {
  window.onpopstate = () => {
    const ours = going;
    going = false;
    if (!ours && wanted && !entered()) goBack();
    else settle();
  };
}
