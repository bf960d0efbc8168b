// What a trusted pack's code sees. docs/modding.md describes it, and packs rely on every name here.
import type { BoardCell, Direction } from '@void-gladiator/protocol';

/** A piece as it was when the hook asked for it. It has no id, as equal boards must play equally. */
export interface ScriptPiece extends BoardCell {
  kind: 'thing' | 'word';
  name: string;
  facing: Direction;
  channel: string;
  properties: readonly string[];
}

export interface ScriptStep {
  piece: ScriptPiece;
  from: BoardCell;
  to: BoardCell;
  direction: Direction;
}

export interface ScriptTurn {
  /** The mechanic's own state. The hook may change it or replace it. */
  state: unknown;
  /** The player's move. */
  direction: Direction | 'wait';
  width: number;
  height: number;
  /** The steps of the round that has just ended. Empty in every hook but `afterSteps`. */
  steps: readonly ScriptStep[];
  pieces(): ScriptPiece[];
  piecesAt(cell: BoardCell): ScriptPiece[];
  move(piece: ScriptPiece, direction: Direction): boolean;
  turn(piece: ScriptPiece, direction: Direction): void;
  teleport(piece: ScriptPiece, cell: BoardCell): boolean;
  destroy(piece: ScriptPiece): void;
  become(piece: ScriptPiece, noun: string): void;
  make(noun: string, cell: BoardCell, facing?: Direction): void;
}

export const SCRIPT_PHASES = ['turnStart', 'afterSteps', 'afterMoves', 'turnEnd'] as const;
export type ScriptPhase = (typeof SCRIPT_PHASES)[number];

export type ScriptHooks = Partial<Record<ScriptPhase, (turn: ScriptTurn) => unknown>> & {
  blocks?(piece: ScriptPiece, state: unknown): unknown;
  describe?(state: unknown): unknown;
};

/** A mechanic from a pack's code. */
export interface Script {
  id: string;
  /** `initial` is JSON text. `null` for a mechanic that keeps no state. */
  state: { version: number; initial: string } | null;
  hooks: ScriptHooks;
}
