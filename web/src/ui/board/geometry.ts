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

export function targetAt(targets: Target[], { x, y }: Spot): Target | undefined {
  return targets.find(
    ({ bounds: [left, top, width, height] }) =>
      x >= left && x < left + width && y >= top && y < top + height,
  );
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
