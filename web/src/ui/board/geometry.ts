// Finding the board's targets by where they are.

import type { Target } from "#binding";

/** In the units of the drawing. */
export interface Spot {
  x: number;
  y: number;
}

export const centre = ({ bounds: [x, y, width, height] }: Target): Spot => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** A miss by this share of a target's width still counts, if nothing else could be meant. */
const NEAR = 0.3;

/** The nearest of the `likely` targets if the spot is on or beside it, or else the one that it is on. */
export function targetAt(targets: Target[], likely: string[], { x, y }: Spot): Target | undefined {
  const miss = ({ bounds: [left, top, width, height] }: Target): number =>
    Math.max(0, left - x, x - left - width, top - y, y - top - height) / width;
  const near = targets.filter((target) => likely.includes(target.site) && miss(target) <= NEAR);
  const [nearest] = near.sort((one, other) => miss(one) - miss(other));
  return nearest ?? targets.find((target) => miss(target) === 0);
}

const WAYS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Where an arrow key leads: `from` itself at the edge, and nowhere for another key. */
export function neighbour(targets: Target[], from: Target, key: string): Target | undefined {
  const way = WAYS[key];
  if (!way) return undefined;
  const cost = (target: Target): number => {
    const [x, y] = [centre(target).x - centre(from).x, centre(target).y - centre(from).y];
    const [ahead, aside] = [x * way.x + y * way.y, Math.abs(x * way.y + y * way.x)];
    return ahead > 1 && ahead >= aside ? ahead + 3 * aside : Infinity;
  };
  return targets.reduce((best, target) => (cost(target) < cost(best) ? target : best), from);
}
