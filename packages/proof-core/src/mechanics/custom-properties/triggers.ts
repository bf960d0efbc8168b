// The mechanic behind a pack's own properties. In each round it first finds every trigger that has
// been set off, and only then carries out the effects, so a conveyor carries a thing one cell.
import { piecesAt, propertyMaskOf } from '../../board/mutable-board.ts';
import { comparePieces, type BoardPiece } from '../../board/board-piece.ts';
import type { Step, TurnContext } from '../../turn/turn-context.ts';
import type { Mechanic } from '../mechanic.ts';
import { countEffects } from '../piece-actions.ts';
import { applyEffect, matchesFilter, type Activation } from './effects.ts';
import { STEP_TRIGGERS, type CustomProperty, type Effect, type Trigger } from './property-types.ts';

/** A property that has effects for one trigger. */
interface Listener {
  propertyBit: number;
  effects: readonly Effect[];
}

interface PendingEffect {
  effect: Effect;
  activation: Activation;
}

/** Adds the effects that a trigger sets off between two pieces. */
function addEffects(
  context: TurnContext,
  listeners: readonly Listener[],
  activation: Activation,
  pending: PendingEffect[],
): void {
  const { board } = context;
  for (const { propertyBit, effects } of listeners) {
    if ((propertyMaskOf(board, activation.self) & propertyBit) === 0) continue;
    countEffects(context, effects.length);
    for (const effect of effects) {
      if (matchesFilter(board, effect, activation.other)) pending.push({ effect, activation });
    }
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
): PendingEffect[] {
  const { board } = context;
  const pending: PendingEffect[] = [];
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

/** For `onContact` and `eachTurn`, which act on the pieces in reading order. */
function findStandingEffects(
  context: TurnContext,
  listeners: readonly Listener[],
  listOthers: (self: BoardPiece) => BoardPiece[],
): PendingEffect[] {
  const { board } = context;
  const pending: PendingEffect[] = [];
  const mask = maskOfListeners(listeners) & board.rules.propertiesInUse;
  if (mask === 0) return pending;
  const selves = board.pieces.filter(
    (piece) => !piece.isRemoved && (propertyMaskOf(board, piece) & mask) !== 0,
  );
  for (const self of selves.sort(comparePieces)) {
    for (const other of listOthers(self))
      addEffects(context, listeners, { self, other, stepFacing: 0 }, pending);
  }
  return pending;
}

function applyEffects(context: TurnContext, pending: readonly PendingEffect[]): void {
  for (const { effect, activation } of pending) applyEffect(context, effect, activation);
}

export const customPropertiesMechanic: Mechanic = (board) => {
  const { names, level } = board.compiled;
  const { properties } = level.language;
  if (properties.length === 0) return null;
  const listenersFor = (trigger: Trigger): Listener[] =>
    properties.flatMap(({ name, effects }: CustomProperty) =>
      effects[trigger].length === 0
        ? []
        : [{ propertyBit: 1 << names.indexOf(name), effects: effects[trigger] }],
    );
  const listenersOf = {
    onEnter: listenersFor('onEnter'),
    onLeave: listenersFor('onLeave'),
    onStepAway: listenersFor('onStepAway'),
    onContact: listenersFor('onContact'),
    eachTurn: listenersFor('eachTurn'),
  };
  const listCompany = (self: BoardPiece): BoardPiece[] =>
    piecesAt(board, self.cell)
      .filter((piece) => piece !== self)
      .sort(comparePieces);

  return {
    afterSteps: (context, steps) =>
      applyEffects(context, findStepEffects(context, listenersOf, steps)),
    afterMoves: (context) =>
      applyEffects(context, [
        ...findStandingEffects(context, listenersOf.onContact, listCompany),
        ...findStandingEffects(context, listenersOf.eachTurn, (self) => [self]),
      ]),
  };
};
