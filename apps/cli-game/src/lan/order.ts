import type { MatchPlan } from './host-party.ts';

/** What the command line chose. The rest is as stored, or the default. */
export interface CoopFlags extends Partial<MatchPlan> {
  name?: string;
  gladiator?: string;
  difficulty?: string;
  port?: number;
  bind?: string;
  code?: string;
}

/** How co-op begins: at its screen, or hosting or joining at once. */
export type CoopOrder =
  | { type: 'ask'; flags: CoopFlags }
  | { type: 'host'; flags: CoopFlags }
  | { type: 'join'; flags: CoopFlags; address: string; spectate: boolean };
