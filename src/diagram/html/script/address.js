// Keeps the page's address and the positions on show in step. The address names the position last
// moved to. Those of the other records are in the history's state, which outlasts a reload too.
export function followAddress(viewers) {
  const places = () => viewers.map((viewer) => viewer.current.id);

  function remember(address) {
    try {
      history.replaceState({ places: places() }, "", address);
    } catch {
      // A browser refuses when it has been asked too often. The next step asks again.
    }
  }

  // A key that is held down steps faster than a browser lets the address change.
  let isKeyHeld = false;
  let waiting;
  function moved(viewer) {
    waiting = isKeyHeld ? viewer : undefined;
    if (!isKeyHeld) remember(`#${viewer.current.id}`);
  }
  function release() {
    isKeyHeld = false;
    if (waiting) moved(waiting);
  }
  addEventListener("keydown", (event) => (isKeyHeld = event.repeat), { capture: true });
  addEventListener("keyup", release);
  addEventListener("blur", release);

  // "#turn-3" is short for that turn of the first record.
  function addressed() {
    const name = location.hash.slice(1);
    const id = /^(turn|variation)-/.test(name) ? `${viewers[0]?.article.id}-${name}` : name;
    const viewer = viewers.find(({ article }) => id.startsWith(`${article.id}-`));
    return { viewer, step: viewer?.stepsById.get(id) };
  }

  // Returns the viewer of the position that the address names, if it names one.
  function restore() {
    const target = addressed();
    for (const [index, viewer] of viewers.entries()) {
      const named = viewer === target.viewer ? target.step : undefined;
      const saved = viewer.stepsById.get(history.state?.places?.[index]);
      viewer.show(named ?? saved ?? viewer.current ?? viewer.opening);
    }
    return target.viewer;
  }

  const isReturn = Boolean(history.state?.places);
  const opened = restore();
  remember();
  // On a return the browser puts the page back where it was.
  if (!isReturn) opened?.article.scrollIntoView();

  addEventListener("hashchange", () => {
    restore()?.bringIntoSight();
    remember();
  });
  for (const viewer of viewers) {
    viewer.article.addEventListener("step", () => moved(viewer));
    // A link to the address that the page already has changes nothing, but must still lead there.
    viewer.article.addEventListener("click", ({ target }) => {
      if (target.closest("a")?.hash === location.hash) restore()?.bringIntoSight();
    });
  }
}
