/** The simulation's fixed rate. */
export const TICKS_PER_SECOND = 30;
