// What is moving on the board: the last turn's tweens, and the effects of recent turns.
import { TICK_MS, type BoardView, type CellAnimation } from '@void-gladiator/protocol';
import { ARRIVAL_MS, NO_TWEENS, startTweens, type TurnTweens } from './tweens.ts';

/** An effect plays to its end even if the player moves on. */
export interface Effect extends CellAnimation {
  startMs: number;
}

export interface BoardAnimation {
  tweens: TurnTweens;
  effects: readonly Effect[];
  endMs: number;
}

export const NO_ANIMATION: BoardAnimation = { tweens: NO_TWEENS, effects: [], endMs: 0 };

/** How long each effect lasts once its tile has arrived. A bump has a tween alone. */
export const EFFECT_MS: Readonly<Record<CellAnimation['kind'], number>> = {
  bump: 0,
  rule: 520,
  gate: 380,
  change: 420,
  splash: 560,
  burn: 640,
  slay: 600,
  crumble: 460,
  win: 1900,
  unlock: 640,
  vanish: 420,
  appear: 480,
  teleport: 480,
};

/** A turn can change thousands of things at once. */
const MAX_EFFECTS = 120;

/** When the effect's tile has arrived, and the effect itself begins. */
export const effectArrivalMs = ({ startMs, delayTicks = 0 }: Effect): number =>
  startMs + delayTicks * TICK_MS + ARRIVAL_MS;

const effectEndMs = (effect: Effect): number => effectArrivalMs(effect) + EFFECT_MS[effect.kind];

/** Returns the animation for a board whose tiles differ from those of `before`. */
export function animateTurn(
  playing: BoardAnimation,
  before: BoardView | null,
  board: BoardView,
  nowMs: number,
): BoardAnimation {
  const action = board.lastAction;
  if (!action || ['start', 'undo', 'restart'].includes(action.kind)) return NO_ANIMATION;
  // One tick can hold several actions, and one that was never shown may have been an undo.
  const isNext = before?.lastAction?.count === action.count - 1;
  const previous = isNext
    ? { tiles: before.tiles, tweens: playing.tweens }
    : { tiles: [], tweens: NO_TWEENS };
  const tweens = startTweens(board, previous, nowMs);
  const firstWin = board.cellAnimations.find(({ kind }) => kind === 'win');
  const started = board.cellAnimations.filter(({ kind }) => kind !== 'win' && kind !== 'bump');
  const effects = [
    ...(isNext ? playing.effects.filter((effect) => effectEndMs(effect) > nowMs) : []),
    ...[...started, ...(firstWin ? [firstWin] : [])].map((each) => ({ ...each, startMs: nowMs })),
  ].slice(-MAX_EFFECTS);
  return { tweens, effects, endMs: Math.max(tweens.endMs, ...effects.map(effectEndMs)) };
}
