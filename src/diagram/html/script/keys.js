const plainKeys = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  Escape: "mainLine",
};
const shiftedKeys = { ArrowLeft: "previousDiagram", ArrowRight: "nextDiagram" };
// Elsewhere these scroll the page.
const listKeys = { ArrowUp: "above", ArrowDown: "below" };

function wayOf({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
  if (altKey || ctrlKey || metaKey) return undefined;
  if (shiftKey) return getSelection().type === "Range" ? undefined : shiftedKeys[key];
  return plainKeys[key] ?? (target.matches(".step") ? listKeys[key] : undefined);
}

// How much of an element is on the screen, from 0 to 1 for as much as there is room for.
function shareInSight(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return Math.max(seen, 0) / Math.min(height, innerHeight);
}

// Of the records with half their board in sight, the one with the focus or else the most in sight.
// Failing that, the one in whose move list the reader can be seen to be.
function viewerFor(viewers, focused) {
  const share = (viewer) => shareInSight(viewer.part("position"));
  const hasFocus = ({ article }) => article.contains(focused);
  const inSight = viewers.filter((viewer) => share(viewer) >= 0.5);
  inSight.sort((one, other) => share(other) - share(one));
  const isInList = focused.matches(".step") && shareInSight(focused) > 0;
  return inSight.find(hasFocus) ?? inSight[0] ?? (isInList ? viewers.find(hasFocus) : undefined);
}

export function listenToKeys(viewers) {
  document.addEventListener("keydown", (event) => {
    const way = wayOf(event);
    const viewer = way && viewerFor(viewers, event.target);
    if (!viewer) return;
    viewer.go(way);
    event.preventDefault();
  });
}
