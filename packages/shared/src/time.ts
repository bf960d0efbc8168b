export const TICKS_PER_SECOND = 30;
