import type { Stage } from './wave.ts';

export interface ModeKind {
  name: string;
  text: string;
  /** Waves count from 1. */
  stageAt(wave: number): Stage;
  /** What wins the run. */
  goal: { type: 'waves'; count: number } | { type: 'time'; ticks: number };
  /** Whether upgrades, edicts and the waves after a victory are offered. */
  offers: boolean;
  startingUpgrades: number;
  startingEdicts: number;
  /** A drill: no one falls, and no record is set. */
  harmless: boolean;
}
