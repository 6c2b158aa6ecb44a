"use strict";

// Steps through one record. Every diagram is already in the page, in a template beside its step.
class Viewer {
  constructor(article) {
    this.article = article;
    this.steps = [...article.querySelectorAll(".step")].map((button) => ({ button, branches: [] }));
    for (const step of this.steps) {
      const { after, branchOf } = step.button.dataset;
      step.previous = this.steps[after ?? branchOf];
      if (after !== undefined) step.previous.next = step;
      if (branchOf !== undefined) step.previous.branches.push(step);
      step.button.addEventListener("click", () => this.visit(step));
    }
    for (const button of article.querySelectorAll("[data-step]")) {
      button.addEventListener("click", () => this.visit(this.steps[button.dataset.step]));
    }
    this.controls = article.querySelectorAll("[data-go]");
    for (const button of this.controls) {
      button.addEventListener("click", () => this.go(button.dataset.go));
    }
    article.classList.add("live");
    this.show(
      this.steps.find((step) => step.button.classList.contains("opening")) ?? this.steps[0],
    );
  }

  part(name) {
    return this.article.querySelector(`.${name}`);
  }

  // The step that lies "first", "previous", "next" or "last" from here, if it is another one.
  destination(way) {
    let step = way === "first" ? this.steps[0] : this.current;
    if (way === "previous" || way === "next") step = step[way];
    while (way === "last" && step.next) step = step.next;
    return step === this.current ? undefined : step;
  }

  go(way) {
    const step = this.destination(way);
    if (step) this.show(step);
  }

  // After a click in the list the board may be out of sight, above all on a phone.
  visit(step) {
    this.show(step);
    this.part("position").scrollIntoView({ block: "nearest" });
  }

  show(step) {
    const hadFocus = this.current?.button === document.activeElement;
    this.current?.button.removeAttribute("aria-current");
    this.current = step;
    step.button.setAttribute("aria-current", "step");
    if (hadFocus) step.button.focus({ preventScroll: true });

    const figure = step.button.nextElementSibling.content.cloneNode(true);
    this.part("position").replaceChildren(figure.querySelector(".board"));
    this.part("words").replaceChildren(...figure.querySelector("figcaption").children);
    this.part("branches").replaceChildren(...step.branches.map((branch) => this.offer(branch)));
    for (const button of this.controls) {
      // A button that is really disabled would drop the keyboard's focus.
      button.setAttribute("aria-disabled", !this.destination(button.dataset.go));
    }
    this.reveal(step.button);
  }

  offer(branch) {
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = this.part("branches").dataset.label + branch.button.textContent;
    button.addEventListener("click", () => {
      this.show(branch);
      branch.button.focus({ preventScroll: true });
    });
    return button;
  }

  // Scrolls the list alone, so that the board stays where it is.
  reveal(button) {
    const list = this.part("scroll");
    const [pane, item] = [list, button].map((element) => element.getBoundingClientRect());
    if (item.top < pane.top || item.bottom > pane.bottom - pane.height / 4) {
      list.scrollTop += item.top - pane.top - pane.height / 3;
    }
  }

  visibleHeight() {
    const { top, bottom } = this.article.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }
}

const viewers = [...document.querySelectorAll("article")].map((article) => new Viewer(article));
const ways = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

// The keys work on the record that has the focus if it is in sight, or else on the one most in sight.
document.addEventListener("keydown", (event) => {
  const way = ways[event.key];
  if (!way || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const inSight = viewers.filter((viewer) => viewer.visibleHeight() > 0);
  inSight.sort((one, other) => other.visibleHeight() - one.visibleHeight());
  const viewer = inSight.find(({ article }) => article.contains(event.target)) ?? inSight[0];
  viewer?.go(way);
  event.preventDefault();
});
