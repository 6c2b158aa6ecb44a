// The steps of a record's move list, linked into their lines of play.
export function readSteps(article) {
  const buttons = [...article.querySelectorAll(".step")];
  const steps = buttons.map((button, index) => ({ button, index, id: button.id, branches: [] }));
  for (const step of steps) {
    const { after, branchOf } = step.button.dataset;
    step.previous = steps[after ?? branchOf];
    if (after !== undefined) step.previous.next = step;
    if (branchOf !== undefined) step.previous.branches.push(step);
    // Where its variation parts from another line. The main line has no fork.
    step.fork = branchOf === undefined ? step.previous?.fork : step.previous;
    // An address is to lead to the board, and the browser would scroll to the list.
    step.button.removeAttribute("id");
    step.button.tabIndex = -1;
  }
  return steps;
}

function follow(step, link) {
  let end = step;
  while (end[link]) end = end[link];
  return end;
}

// Where each button and key leads from the step on show.
export const ways = {
  first: ({ steps }) => steps[0],
  previous: ({ current }) => current.previous,
  next: ({ current }) => current.next,
  last: ({ current }) => follow(current, "next"),
  above: ({ current, steps }) => steps[current.index - 1],
  below: ({ current, steps }) => steps[current.index + 1],
  previousDiagram: ({ current, diagrams }) =>
    diagrams.findLast(({ step }) => step.index < current.index)?.step,
  nextDiagram: ({ current, diagrams }) =>
    diagrams.find(({ step }) => step.index > current.index)?.step,
  mainLine: ({ current }) => follow(current, "fork"),
  outerLine: ({ current }) => current.fork?.fork && current.fork,
};
