// The unit of the CPU targets that have no peer to compare with. A "reference frame" is the CPU
// time that blessed takes to draw one frame of the storm workload. It runs none of the game's code,
// so it changes only with the machine and with Node. A change to blessed's pinned version, to its
// driver or to the storm workload changes the unit, and with it every such target.
import { openBlessed } from './renderer/drivers/blessed.ts';
import { prepareRenderer } from './renderer/renderer-harness.ts';
import { createStormFrames } from './renderer/workloads/synthetic-frames.ts';
import type { ResultRow } from './results-table.ts';

/** Returns a function that draws the storm workload and gives a reference frame in microseconds. */
export function createReferenceTimer(): () => number {
  return prepareRenderer('blessed', openBlessed, createStormFrames()).timeFrameMicroseconds;
}

interface ReferenceComparison {
  measuredUs: number;
  /** The length of a reference frame, measured in turns with `measuredUs`. */
  referenceUs: number;
  maxRatio: number;
  /** The absolute figures, which are shown after the ratio. */
  details: string;
}

/** Fills in a row whose target is a multiple of the reference frame. */
export function compareWithReference(comparison: ReferenceComparison): Omit<ResultRow, 'measure'> {
  const { measuredUs, referenceUs, maxRatio, details } = comparison;
  const ratio = measuredUs / referenceUs;
  return {
    target: `${maxRatio}× the reference`,
    result: `${Number(ratio.toPrecision(3))}×: ${details}; reference ${referenceUs.toFixed(0)} µs`,
    met: ratio <= maxRatio,
  };
}
