import type { WaveSpec } from './wave.ts';

/** The definition of a game mode. */
export interface ModeKind {
  name: string;
  text: string;
  /** Returns the wave with this number. The first wave is number 1. */
  getWaveSpec(wave: number): WaveSpec;
  /** The win condition: clearing a number of waves, or lasting for a time. */
  goal: { type: 'waves'; count: number } | { type: 'time'; ticks: number };
  /** Whether the player is offered upgrades, edicts and endless waves after a victory. */
  offers: boolean;
  startingUpgrades: number;
  startingEdicts: number;
  /** If true, gladiators lose no health and the run sets no record. */
  harmless: boolean;
}
