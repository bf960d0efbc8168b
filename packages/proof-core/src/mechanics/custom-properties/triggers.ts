// The mechanic behind a pack's own properties. In each round it first finds every trigger that has
// been set off, and only then carries out the effects, so a conveyor carries a thing one cell.
import { piecesAt, propertyMaskOf, type MutableBoard } from '../../board/mutable-board.ts';
import { comparePieces, type BoardPiece } from '../../board/board-piece.ts';
import { cellOffsetOf } from '../../board/facing.ts';
import type { Step, TurnContext } from '../../turn/turn-context.ts';
import type { Mechanic } from '../mechanic.ts';
import { countEffects } from '../piece-actions.ts';
import { applyEffect, matchesFilter, resolveDirection, type Activation } from './effects.ts';
import { STEP_TRIGGERS, type CustomProperty, type Effect, type Trigger } from './property-types.ts';

/** A property that has effects for one trigger. */
interface Listener {
  word: string;
  propertyBit: number;
  effects: readonly Effect[];
}

/** The effects of one property that one trigger has set off. */
interface PendingEffects {
  effects: readonly Effect[];
  activation: Activation;
}

/** Adds the effects that a trigger sets off between two pieces. */
function addEffects(
  context: TurnContext,
  listeners: readonly Listener[],
  activation: Activation,
  pending: PendingEffects[],
): void {
  const { board } = context;
  for (const { word, propertyBit, effects } of listeners) {
    if ((propertyMaskOf(board, activation.self) & propertyBit) === 0) continue;
    countEffects(context, effects.length, word);
    const matching = effects.filter((effect) => matchesFilter(board, effect, activation.other));
    pending.push({ effects: matching, activation });
  }
}

/** The cell in which a piece must stand for this step to set off its trigger. */
function cellOfTrigger(trigger: (typeof STEP_TRIGGERS)[number], { from, to }: Step): number {
  if (trigger === 'onEnter') return to;
  return trigger === 'onLeave' ? from : from - (to - from);
}

const maskOfListeners = (listeners: readonly Listener[]): number =>
  listeners.reduce((mask, { propertyBit }) => mask | propertyBit, 0);

function findStepEffects(
  context: TurnContext,
  listenersOf: Record<Trigger, Listener[]>,
  steps: readonly Step[],
): PendingEffects[] {
  const { board } = context;
  const pending: PendingEffects[] = [];
  const stepped = new Set(steps.map(({ piece }) => piece));
  for (const trigger of STEP_TRIGGERS) {
    const listeners = listenersOf[trigger];
    const mask = maskOfListeners(listeners) & board.rules.propertiesInUse;
    if (mask === 0) continue;
    const isListening = (piece: BoardPiece): boolean =>
      (propertyMaskOf(board, piece) & mask) !== 0 && !stepped.has(piece);
    // Thousands of steps may concern one cell, whose stack is then read only once.
    const listeningByCell = new Map<number, BoardPiece[]>();
    for (const step of steps) {
      if (step.piece.isRemoved) continue;
      const cell = cellOfTrigger(trigger, step);
      const selves =
        listeningByCell.get(cell) ?? piecesAt(board, cell).filter(isListening).sort(comparePieces);
      listeningByCell.set(cell, selves);
      for (const self of selves) {
        const activation = { self, other: step.piece, stepFacing: step.facing };
        addEffects(context, listeners, activation, pending);
      }
    }
  }
  return pending;
}

/** Among the moves in one direction, the one furthest ahead goes first, as it does for YOU. */
function sortFrontFirst(board: MutableBoard, pending: PendingEffects[]): PendingEffects[] {
  const offsetOf = ({ effects, activation }: PendingEffects): number => {
    const move = effects.find(({ action }) => action === 'move');
    return move?.action === 'move'
      ? cellOffsetOf(board.compiled, resolveDirection(move.direction, activation))
      : 0;
  };
  return pending.sort(
    (a, b) =>
      offsetOf(a) - offsetOf(b) || (b.activation.self.cell - a.activation.self.cell) * offsetOf(a),
  );
}

/** For `onContact` and `eachTurn`. */
function findStandingEffects(
  context: TurnContext,
  listeners: readonly Listener[],
  listOthers: (self: BoardPiece) => BoardPiece[],
): PendingEffects[] {
  const { board } = context;
  const pending: PendingEffects[] = [];
  const mask = maskOfListeners(listeners) & board.rules.propertiesInUse;
  if (mask === 0) return pending;
  const selves = board.pieces.filter(
    (piece) => !piece.isRemoved && (propertyMaskOf(board, piece) & mask) !== 0,
  );
  for (const self of selves.sort(comparePieces)) {
    for (const other of listOthers(self))
      addEffects(context, listeners, { self, other, stepFacing: 0 }, pending);
  }
  return sortFrontFirst(board, pending);
}

function applyEffects(context: TurnContext, pending: readonly PendingEffects[]): void {
  for (const { effects, activation } of pending) {
    for (const effect of effects) applyEffect(context, effect, activation);
  }
}

export const customPropertiesMechanic: Mechanic = (board) => {
  const { names, level } = board.compiled;
  const { properties } = level.language;
  if (properties.length === 0) return null;
  const listenersFor = (trigger: Trigger): Listener[] =>
    properties.flatMap(({ name, effects }: CustomProperty) =>
      effects[trigger].length === 0
        ? []
        : [
            {
              word: name.toUpperCase(),
              propertyBit: 1 << names.indexOf(name),
              effects: effects[trigger],
            },
          ],
    );
  const listenersOf = {
    onEnter: listenersFor('onEnter'),
    onLeave: listenersFor('onLeave'),
    onStepAway: listenersFor('onStepAway'),
    onContact: listenersFor('onContact'),
    eachTurn: listenersFor('eachTurn'),
  };
  const listOthersInCell = (self: BoardPiece): BoardPiece[] =>
    piecesAt(board, self.cell)
      .filter((piece) => piece !== self)
      .sort(comparePieces);

  return {
    afterSteps: (context, steps) =>
      applyEffects(context, findStepEffects(context, listenersOf, steps)),
    afterMoves: (context) =>
      applyEffects(context, [
        ...findStandingEffects(context, listenersOf.onContact, listOthersInCell),
        ...findStandingEffects(context, listenersOf.eachTurn, (self) => [self]),
      ]),
  };
};
