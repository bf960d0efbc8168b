import type { LiveSettings } from '@void-gladiator/protocol';
import type { BoardPainter } from '@void-gladiator/renderer-ansi';
import type { Saves } from '../saves.ts';
import type { RunKeeper } from './run-keeper.ts';

/** What lies outside the scenes. */
export interface World {
  saves: Saves;
  runs: RunKeeper;
  settings: LiveSettings;
  /** Shows the scene as it now is, without waiting for the next tick. */
  redraw(): void;
  /** The painter is handed in by Proofs, so that it loads only with that mode. */
  paintBoardsWith(painter: BoardPainter): void;
  quit(): void;
  /** Exits with a failure, and prints why once the terminal is restored. */
  fail(reason: string): void;
  /** Leaves a line to be printed on the way out, in place of any earlier one. */
  sayOnExit(line: string): void;
}
