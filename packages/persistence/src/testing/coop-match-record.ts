import type { CoopMatchRecord } from '../records/coop-records.ts';

const PLAYER = { gladiator: 'secutor', kills: 20, parries: 3, damage: 400, revivals: 0 };

export const createCoopMatchRecord = (
  id: string,
  fields: Partial<CoopMatchRecord> = {},
): CoopMatchRecord => ({
  id,
  replayId: id,
  endedAt: '2026-03-01T12:00:00.000Z',
  difficulty: 'gladiator',
  seed: 'ember',
  outcome: 'fell',
  score: 100,
  wave: 2,
  ticks: 900,
  killedBy: 'a Hound',
  players: ['Net', 'Trident'].map((name) => ({ name, ...PLAYER })),
  seat: 0,
  ...fields,
});
