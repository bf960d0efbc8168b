/** A result as the records list it, which can also be stored. */
export function createRunRecord(id, fields = {}) {
  return {
    id,
    endedAt: '2026-03-01T12:00:00.000Z',
    mode: 'campaign',
    difficulty: 'normal',
    gladiator: 'lancer',
    seed: 'ember',
    outcome: 'fell',
    score: 100,
    wave: 2,
    ticks: 900,
    killedBy: 'shade',
    build: ['ricochet'],
    slowed: false,
    continued: false,
    continuedLater: false,
    ...fields,
  };
}
