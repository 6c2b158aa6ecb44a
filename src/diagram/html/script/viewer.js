// Steps through one record. Every diagram is already in the page, in a template beside its step.
// Its article has a "step" event whenever the reader moves.
export class Viewer {
  constructor(article) {
    this.article = article;
    this.steps = readSteps(article);
    this.stepsById = new Map(this.steps.map((step) => [step.id, step]));
    this.diagrams = [...article.querySelectorAll(".diagrams a")].map((link) => ({
      link,
      step: this.stepsById.get(link.hash.slice(1)),
    }));
    this.opening = this.steps.findLast(({ button }) => button.matches(".opening")) ?? this.steps[0];
    for (const step of this.steps) {
      step.button.addEventListener("click", () => {
        this.move(step);
        this.bringIntoSight();
      });
    }
    this.controls = article.querySelectorAll("[data-go]");
    for (const button of this.controls) {
      button.addEventListener("click", () => this.go(button.dataset.go));
    }
    article.classList.add("live");
  }

  part(name) {
    return this.article.querySelector(`.${name}`);
  }

  // The step that lies this way from here, if it is another one.
  destination(way) {
    const step = ways[way](this);
    return step === this.current ? undefined : step;
  }

  go(way) {
    const step = this.destination(way);
    if (step) this.move(step);
  }

  move(step) {
    this.show(step);
    this.article.dispatchEvent(new Event("step"));
  }

  // On a phone the lists are far below the board.
  bringIntoSight() {
    this.part("position").scrollIntoView({ block: "nearest" });
  }

  show(step) {
    if (step === this.current) return;
    const focused = document.activeElement;
    const wasAtFork = this.part("forks").contains(focused);
    const previous = this.current;
    this.current = step;
    this.draw(step);
    this.mark(previous, step);
    this.offerWays(step);
    // Measuring lays the page out, which is too slow to do for each record as the page opens.
    if (previous || step.index > 0) this.scrollLists();
    if (focused === previous?.button) step.button.focus({ preventScroll: true });
    // The button that had the focus may be gone.
    if (wasAtFork) this.article.querySelector("[data-go=next]").focus({ preventScroll: true });
  }

  draw(step) {
    const figure = step.button.nextElementSibling.content.cloneNode(true);
    this.part("position").replaceChildren(figure.querySelector(".board"));
    this.part("words").replaceChildren(...figure.querySelector("figcaption").children);
  }

  // From now on a screen reader reads out each new position's words.
  announce() {
    this.part("words").setAttribute("aria-live", "polite");
    this.part("words").setAttribute("aria-atomic", "true");
  }

  // The whole move list is one stop for the Tab key.
  mark(previous, step) {
    previous?.button.removeAttribute("aria-current");
    previous?.button.setAttribute("tabindex", -1);
    step.button.setAttribute("aria-current", "step");
    step.button.removeAttribute("tabindex");
    for (const { link, step: marked } of this.diagrams) {
      if (marked === previous) link.removeAttribute("aria-current");
      if (marked === step) link.setAttribute("aria-current", "true");
    }
  }

  scrollLists() {
    for (const item of this.article.querySelectorAll("[aria-current]")) {
      scrollWithin(item.closest(".scroll, .diagrams ol"), item);
    }
  }

  offerWays(step) {
    for (const button of this.controls) {
      const leadsNowhere = !this.destination(button.dataset.go);
      if (button.closest(".forks")) button.hidden = leadsNowhere;
      // A button that is really disabled would drop the keyboard's focus.
      else button.setAttribute("aria-disabled", leadsNowhere);
    }
    this.part("branches").replaceChildren(...step.branches.map((branch) => this.offer(branch)));
  }

  offer(branch) {
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = branch.button.dataset.offer;
    button.addEventListener("click", () => this.move(branch));
    return button;
  }
}

// Scrolls the list alone, so that the board stays where it is.
function scrollWithin(list, element) {
  const [pane, item] = [list, element].map((part) => part.getBoundingClientRect());
  if (item.top < pane.top || item.bottom > pane.bottom - pane.height / 4) {
    list.scrollTop += item.top - pane.top - pane.height / 3;
  }
}
