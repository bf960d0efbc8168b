import { createRandom, randomBetween, randomFraction, pickRandom } from '@void-gladiator/shared';

/**
 * Generates a sequence of Views whose entities move, teleport, spawn, vanish, reorder and pause.
 */
export function randomViews(seed, length) {
  const random = createRandom(seed);
  const upTo = (high, low = 0) => randomBetween(random, low, high);
  const integerBelow = (high) => Math.floor(upTo(high));
  const chance = (odds = 0.5) => randomFraction(random) < odds;
  const oneOf = (names) => pickRandom(random, names.split(' '));
  const maybe = (make) => (chance() ? make() : null);
  const several = (max, make) => Array.from({ length: integerBelow(max + 1) }, make);
  const word = () => oneOf('mite bolt Act·I ♥');
  const look = () => oneOf('mite bolt hydra-half');
  const position = () => ({ x: upTo(90, -10), y: upTo(50, -10) });
  const rank = () => oneOf('common elite boss');
  let nextId = 0;
  const entity = () => ({ id: nextId++, look: look(), ...position() });

  const card = () => ({
    id: word(),
    name: word(),
    icon: look(),
    kind: oneOf('upgrade bargain fusion edict'),
    text: word(),
    changes: several(2, () => ({ label: word(), before: word(), after: word() })),
    hint: word(),
  });
  const makers = {
    players: () => ({
      ...entity(),
      radius: upTo(2),
      facing: upTo(1),
      speed: upTo(2),
      range: upTo(60),
      health: integerBelow(9),
      maxHealth: integerBelow(9),
      stance: oneOf('standing dashing safe fallen'),
      dashes: upTo(3),
      maxDashes: integerBelow(4),
      special: upTo(1),
      specialName: word(),
      aim: maybe(() => upTo(1)),
      frenzied: chance(),
      slowed: chance(),
      build: several(3, () => ({ name: word(), count: integerBelow(5) })),
      offer: maybe(() => ({
        kind: oneOf('upgrade edict encore'),
        cards: several(3, card),
        selected: integerBelow(3),
        cancelLabel: maybe(word),
      })),
      ...(chance() && { name: word(), absent: chance(), revival: upTo(1) }),
    }),
    enemies: () => ({
      ...entity(),
      radius: upTo(5),
      facing: upTo(2, -2),
      health: upTo(1),
      rank: rank(),
      pose: oneOf('entering normal windup strike stunned'),
      burning: chance(),
      shielded: chance(),
      wardedBy: maybe(() => integerBelow(99)),
      partOf: maybe(() => integerBelow(99)),
    }),
    shots: () => ({
      ...entity(),
      vx: upTo(2, -2),
      vy: upTo(2, -2),
      radius: upTo(1),
      hostile: chance(),
    }),
    zones: () => ({
      ...entity(),
      facing: upTo(1),
      length: upTo(100),
      radius: upTo(9),
      stage: oneOf('warning active'),
      progress: upTo(1),
      hostile: chance(),
      slows: chance(),
      spin: upTo(0.01, -0.01),
      ...(chance() && { pull: upTo(1) }),
    }),
    pickups: () => ({ ...entity(), expiring: chance() }),
    markers: () => ({ ...entity(), progress: upTo(1) }),
  };
  const hud = () => ({
    wave: integerBelow(40),
    act: word(),
    score: integerBelow(1e7),
    favour: 1 + integerBelow(8),
    favourFill: upTo(1),
    message: word(),
    banner: maybe(() => ({
      title: word(),
      detail: word(),
      kind: oneOf('wave cleared enemy champion decree defeat victory'),
    })),
    champion: maybe(() => ({
      name: word(),
      health: upTo(1),
      phaseMarks: several(2, () => upTo(1)),
    })),
    edicts: several(2, word),
    secondsLeft: maybe(() => integerBelow(180)),
    ...(chance() && { pickSecondsLeft: integerBelow(21) }),
  });
  const topLevel = () => ({
    phase: oneOf('fight choice over'),
    floor: look(),
    sight: maybe(() => upTo(30)),
    stilled: chance(),
    fixtures: several(2, () => ({ kind: oneOf('pillar vent'), ...position(), radius: upTo(3) })),
  });
  const everyEvent = (player = integerBelow(4)) =>
    [
      ...['fire', 'dash', 'special'].map((type) => ({ type, player, facing: upTo(1) })),
      ...['parry', 'special_ready', 'fall', 'revive'].map((type) => ({ type, player })),
      ...['spawn', 'rage'].map((type) => ({ type, look: look() })),
      { type: 'hurt', player, source: integerBelow(99) },
      { type: 'pickup', player, look: look() },
      { type: 'hit', enemy: integerBelow(99), look: look() },
      { type: 'kill', look: look(), rank: rank(), score: integerBelow(999) },
      { type: 'spark' },
      { type: 'impact', radius: upTo(9) },
      { type: 'arc', toX: upTo(78), toY: upTo(40) },
      { type: 'favour', level: 1 + integerBelow(8), rose: chance() },
      { type: 'bonus', label: word(), score: integerBelow(999) },
    ].map((event) => ({ ...event, ...position() }));

  function evolve(things, make) {
    if (chance(0.15)) return things;
    const next = things
      .filter(() => chance(0.93))
      .map((thing) =>
        chance(0.1)
          ? { ...make(), id: thing.id }
          : { ...thing, x: thing.x + (thing.vx ?? upTo(0.5)), y: thing.y + (thing.vy ?? 0.3) },
      );
    if (chance()) next.splice(integerBelow(next.length + 1), 0, make());
    return chance(0.05) ? next.reverse() : next;
  }

  const tablesOf = (each) =>
    Object.fromEntries(Object.entries(makers).map(([name, make]) => [name, each(name, make)]));
  const views = [
    {
      tick: 1,
      ...topLevel(),
      hud: hud(),
      ...tablesOf((_, make) => [make(), make()]),
      events: everyEvent(),
    },
  ];
  while (views.length < length) {
    const last = views.at(-1);
    views.push({
      ...last,
      ...(chance(0.2) && topLevel()),
      tick: last.tick + 1,
      hud: chance(0.3) ? hud() : last.hud,
      ...tablesOf((name, make) => evolve(last[name], make)),
      events: everyEvent().filter(() => chance(0.1)),
    });
  }
  return views;
}
