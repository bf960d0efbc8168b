// How tiles move after a turn. The board always shows the latest turn, and a tween only offsets its
// tiles for a moment, so input never waits for one.
import {
  DIRECTION_OFFSETS,
  cellRegion,
  isYouTile,
  type BoardCell,
  type BoardView,
  type CellAnimation,
  type PlacedTile,
  type Rgb,
} from '@void-gladiator/protocol';
import {
  CELL_ANIMATION_COLORS,
  positionOnRoute,
  routeEndTicks,
  THEME,
} from '@void-gladiator/renderer-cells';
import { pointBetween, TICK_MS, type Vec } from '@void-gladiator/shared';
import { nameTile } from '../board-text.ts';
import { arc, easeOut, progressOf } from './easing.ts';
import { groupByCell } from './group-by-cell.ts';

/** Where and how a tile is drawn. Its position is in cells. */
export interface Pose extends Vec {
  scale: number;
  /** A colour over the tile, and its strength from 0 to 1. */
  flash?: { color: Rgb; share: number };
}

type Reaction =
  | { kind: 'bump'; offset: Vec }
  | { kind: 'light' | 'break' | 'appear' | 'gate' | 'cheer'; delayMs?: number };

interface Tween {
  start: Vec;
  reaction: Reaction | null;
}

/** The tweens of one turn. A tile that has none stands still. */
export interface TurnTweens {
  startMs: number;
  endMs: number;
  byTile: ReadonlyMap<PlacedTile, Tween>;
}

export const NO_TWEENS: TurnTweens = { startMs: 0, endMs: 0, byTile: new Map() };

const SLIDE_MS = 130;
/** A tile looks as if it has arrived well before its slide ends, and what happens to it starts then. */
export const ARRIVAL_MS = 70;
const REACTION_MS = { bump: 170, light: 340, break: 380, appear: 300, gate: 320, cheer: 900 };
/** The words of a new sentence light up one after another. */
const LIGHT_DELAY_MS_PER_CELL = 55;
const MAX_LIGHT_DELAY_MS = 280;
const HOP_CELLS = 0.1;
const BUMP_CELLS = 0.18;
const SHAKE_CELLS = 0.08;
const CHEER_CELLS = 0.45;
const CHEER_JUMPS = 2;

const keyOf = (cell: BoardCell, { tile }: PlacedTile): string =>
  `${cellRegion(cell)} ${nameTile(tile)}`;

const delayOf = (reaction: Reaction): number =>
  reaction.kind === 'bump' ? 0 : ARRIVAL_MS + (reaction.delayMs ?? 0);

function chooseReaction(
  { x, y, tile }: PlacedTile,
  before: PlacedTile | undefined,
  animations: readonly CellAnimation[],
  firstLitDiagonal: number,
): Reaction | null {
  const find = (kind: CellAnimation['kind']): CellAnimation | undefined =>
    animations.find((each) => each.kind === kind);
  const waitMs = ({ delayTicks = 0 }: CellAnimation): number => delayTicks * TICK_MS;
  if (tile.type === 'block') return null;
  const [win, rule] = [find('win'), find('rule')];
  if (tile.isYou && win) return { kind: 'cheer', delayMs: waitMs(win) };
  if (tile.type === 'word' && rule) {
    const delayMs = (x + y - firstLitDiagonal) * LIGHT_DELAY_MS_PER_CELL;
    return { kind: 'light', delayMs: waitMs(rule) + Math.min(delayMs, MAX_LIGHT_DELAY_MS) };
  }
  const origin = before ? undefined : (find('change') ?? find('crumble') ?? find('appear'));
  if (origin) return { kind: 'appear', delayMs: waitMs(origin) };
  const direction = find('bump')?.direction;
  if (tile.isYou && direction) return { kind: 'bump', offset: DIRECTION_OFFSETS[direction] };
  if (tile.type === 'thing') return tile.name === 'gate' && find('gate') ? { kind: 'gate' } : null;
  const wasInRule = before?.tile.type === 'word' && before.tile.isInRule;
  return wasInRule && !tile.isInRule ? { kind: 'break' } : null;
}

/** A tile that is still sliding from the turn before carries on from where it is. */
export function startTweens(
  board: BoardView,
  previous: { tiles: readonly PlacedTile[]; tweens: TurnTweens },
  nowMs: number,
): TurnTweens {
  const tilesBefore = new Map(previous.tiles.map((placed) => [keyOf(placed, placed), placed]));
  const animations = groupByCell(board.cellAnimations);
  const firstLitDiagonal = board.cellAnimations
    .filter(({ kind }) => kind === 'rule')
    .reduce((least, { x, y }) => Math.min(least, x + y), Infinity);
  const byTile = new Map<PlacedTile, Tween>();
  let durationMs = 0;
  for (const placed of board.tiles) {
    const origin = placed.from ?? placed;
    const before = tilesBefore.get(keyOf(origin, placed));
    const start =
      before && !isOnRoute(before, previous.tweens, nowMs)
        ? slidePose(before, previous.tweens, nowMs)
        : origin;
    const here = animations.get(cellRegion(placed)) ?? [];
    const reaction = chooseReaction(placed, before, here, firstLitDiagonal);
    if (!reaction && !placed.route && start.x === placed.x && start.y === placed.y) continue;
    byTile.set(placed, { start, reaction });
    const ownMs = reaction ? delayOf(reaction) + REACTION_MS[reaction.kind] : SLIDE_MS;
    durationMs = Math.max(durationMs, ownMs, routeEndTicks(placed.route) * TICK_MS);
  }
  return { startMs: nowMs, endMs: nowMs + durationMs, byTile };
}

/** A tile on a route may be far from its cell, so the next turn does not carry on from there. */
export const isOnRoute = ({ route }: PlacedTile, tweens: TurnTweens, nowMs: number): boolean =>
  route !== undefined && nowMs < tweens.startMs + routeEndTicks(route) * TICK_MS;

/** The pose of a tile on its way from `start` to `end`, by its route if it has one. */
export function travelPose(start: Vec, end: Omit<PlacedTile, 'tile'>, ageMs: number): Pose {
  if (end.route) return positionOnRoute(start, end.route, ageMs / TICK_MS);
  const progress = progressOf(ageMs, SLIDE_MS);
  const { x, y } = progress === 1 ? end : pointBetween(start, end, easeOut(progress));
  return { x, y, scale: 1 };
}

function slidePose(placed: PlacedTile, tweens: TurnTweens, nowMs: number): Pose {
  const start = tweens.byTile.get(placed)?.start;
  return start
    ? travelPose(start, placed, nowMs - tweens.startMs)
    : { x: placed.x, y: placed.y, scale: 1 };
}

function react(pose: Pose, reaction: Reaction, progress: number): Pose {
  const { x, y } = pose;
  const fading = progress > 0 ? 1 - progress : 0;
  const swell = arc(easeOut(progress));
  switch (reaction.kind) {
    case 'bump': {
      const { offset } = reaction;
      return {
        ...pose,
        x: x + offset.x * BUMP_CELLS * swell,
        y: y + offset.y * BUMP_CELLS * swell,
      };
    }
    case 'light':
      return { x, y, scale: 1 + 0.22 * swell, flash: { color: THEME.strong, share: 0.8 * fading } };
    case 'break': {
      const shake = Math.sin(progress * 6 * Math.PI) * SHAKE_CELLS * fading;
      return { ...pose, x: x + shake, flash: { color: THEME.danger, share: 0.7 * fading } };
    }
    case 'appear':
      return { x, y, scale: easeOut(progress) + 0.3 * arc(progress) };
    case 'gate':
      return { ...pose, flash: { color: CELL_ANIMATION_COLORS.gate, share: fading } };
    case 'cheer': {
      const jump = arc((progress * CHEER_JUMPS) % 1);
      const flash = { color: CELL_ANIMATION_COLORS.win, share: 0.8 * fading };
      return { x, y: y - CHEER_CELLS * jump, scale: 1 + 0.25 * jump, flash };
    }
  }
}

export function poseOf(placed: PlacedTile, tweens: TurnTweens, nowMs: number): Pose {
  const tween = nowMs < tweens.endMs ? tweens.byTile.get(placed) : undefined;
  if (!tween) return { x: placed.x, y: placed.y, scale: 1 };
  const ageMs = nowMs - tweens.startMs;
  const { x, y, scale } = slidePose(placed, tweens, nowMs);
  const hops = placed.from && isYouTile(placed.tile);
  const pose = { x, y: y - (hops ? HOP_CELLS * arc(progressOf(ageMs, SLIDE_MS)) : 0), scale };
  const { reaction } = tween;
  if (!reaction) return pose;
  return react(pose, reaction, progressOf(ageMs - delayOf(reaction), REACTION_MS[reaction.kind]));
}
