// Light effects are for a slow link, so a fight's frames are rationed as well as made plainer:
// after a costly frame, the next waits until it is paid for.
import { MIN_WINDOW } from '@void-gladiator/protocol';

/** In the smallest window. It leaves room within 12 kB a second for the frames that overdraw it. */
const BYTES_PER_TICK = 320;
/** However costly a frame, the next comes within this many ticks. */
const MAX_WAIT_TICKS = 4;

/** How many ticks pay for a frame, with a fraction. A larger window has a larger ration. */
export function ticksToPay(bytes: number, window: { columns: number; rows: number }): number {
  const size = (window.columns * window.rows) / (MIN_WINDOW.columns * MIN_WINDOW.rows);
  return bytes / (BYTES_PER_TICK * size);
}

/** A debt is in ticks. It runs below zero by up to one, so that no fraction of a tick is lost. */
export const afterTick = (debtTicks: number): number => Math.max(-1, debtTicks - 1);

export const afterFrame = (debtTicks: number, costTicks: number): number =>
  Math.min(MAX_WAIT_TICKS, debtTicks + costTicks);
