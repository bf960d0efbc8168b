import type { Part } from './row.ts';

/** By the name that `pnpm bench NAME` takes. Each loads only its own code. */
export const PARTS: Record<string, () => Promise<{ measure: Part }>> = {};
