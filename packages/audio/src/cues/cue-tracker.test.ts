import { describe, expect, test } from 'vitest';
import { createCueTracker } from './cue-tracker.ts';

const player = (more = {}) => ({
  look: 'secutor',
  health: 3,
  maxHealth: 5,
  dashes: 1,
  build: [],
  offer: null,
  ...more,
});
const enemy = (pose, more = {}) => ({ id: 1, x: 39, rank: 'common', pose, ...more });
const zone = (look, more = {}) => ({
  id: 2,
  x: 39,
  look,
  hostile: true,
  stage: 'warning',
  ...more,
});
const event = (type, more = {}) => ({ type, x: 39, y: 20, ...more });
const KILL = event('kill', { rank: 'common' });
const HURT = event('hurt', { player: 0 });

/** It has only the fields that the oldest replays have. */
function fight(tick, { hud, arena, frame, ...view } = {}) {
  const lists = { enemies: [], shots: [], zones: [], events: [] };
  const fullHud = { wave: 1, favour: 1, banner: null, edicts: [], ...hud };
  const fullView = {
    tick,
    phase: 'fight',
    floor: 'sand',
    hud: fullHud,
    players: [player()],
    ...lists,
    ...view,
  };
  return {
    arena: { view: fullView, localPlayer: 0, showing: 'live', ...arena },
    screen: null,
    ...frame,
  };
}

const replay = (tick, seekCount, events) =>
  fight(tick, { events, frame: { playback: { seekCount } } });
const menu = (title, ...blocks) => ({ arena: null, screen: { title, blocks } });
const list = (selected, value) => ({ type: 'menu', selected, items: [{ value }, { value }] });

const track = (...frames) => frames.map(createCueTracker().update);
/** The ids of the last Frame's cues. */
const heard = (...frames) =>
  track(...frames)
    .at(-1)
    .cues.map(({ id }) => id);
const heardBetween = (before, after) => heard(fight(1, before), fight(2, after));

describe('a fight', () => {
  test('fifty kills are one cue, panned to its place', () => {
    const events = Array(50).fill({ ...KILL, x: 0 });
    expect(track(fight(1), fight(2, { events }))[1].cues).toEqual([
      { id: 'kill:common', pan: -0.7 },
    ]);
  });

  test('a volley is the gladiator’s gun and the look of its new shots', () => {
    const old = { id: 5, look: 'bolt', x: 1 };
    const shots = [old, { id: 6, look: 'storm-shot', x: 1 }, { id: -1, look: 'blade', x: 1 }];
    const events = [event('fire', { player: 0 })];
    expect(heardBetween({ shots: [old] }, { shots, events })).toEqual([
      'gun:secutor',
      'shot:storm-shot',
    ]);
  });

  test('a wind-up is heard once, and is named by its warning', () => {
    const before = { enemies: [enemy('normal')] };
    const aiming = { enemies: [enemy('windup')], zones: [zone('sight')] };
    expect(heardBetween(before, aiming)).toEqual(['windup:sight']);
    expect(heardBetween(aiming, aiming)).toEqual([]);
    expect(heardBetween(before, { enemies: [enemy('windup')] })).toEqual(['windup']);
    expect(heardBetween(before, { enemies: [enemy('windup', { rank: 'boss' })] })).toEqual([
      'windup:champion',
    ]);
  });

  test('a hazard is heard again when it strikes', () => {
    const zones = [zone('flames', { stage: 'active' })];
    expect(heardBetween({ zones: [zone('flames')] }, { zones })).toEqual(['hazard:flames']);
  });

  test('the last heart sounds an alarm once, and then beats', () => {
    const players = [player({ health: 1 })];
    const frames = Array.from({ length: 80 }, (_, tick) => fight(tick + 2, { players }));
    const ids = track(fight(1), ...frames).flatMap(({ cues }) => cues.map(({ id }) => id));
    expect(ids).toEqual(['last-heart', 'heartbeat', 'heartbeat']);
  });

  test('a dash is ready when a whole one has recharged', () => {
    const withDashes = (dashes) => ({ players: [player({ dashes })] });
    expect(heardBetween(withDashes(0.5), withDashes(0.9))).toEqual([]);
    expect(heardBetween(withDashes(0.9), withDashes(1))).toEqual(['dash-ready']);
  });

  test('in co-op, only the local player’s informing cues are heard', () => {
    const events = ['hurt', 'parry', 'special_ready'].map((type) => event(type, { player: 1 }));
    const heardBy = (localPlayer) =>
      heardBetween(
        { players: [player(), player({ dashes: 0 })], arena: { localPlayer } },
        { players: [player(), player({ health: 1 })], arena: { localPlayer }, events },
      );
    expect(heardBy(1)).toEqual(['last-heart', 'dash-ready', 'hurt', 'parry', 'special-ready']);
    expect(heardBy(0)).toEqual(['teammate-hurt', 'spark']);
    expect(heardBy(null)).toEqual(['teammate-hurt', 'spark']);
  });

  test('a new run starts with its banner, which is heard once', () => {
    const hud = { banner: { kind: 'wave', title: 'Wave 1' } };
    expect(heard(fight(1, { hud }))).toEqual(['banner:wave']);
    expect(heard(fight(900), fight(1, { hud }))).toEqual(['banner:wave']);
    expect(heardBetween({ hud }, { hud })).toEqual([]);
  });

  test('a feat is heard once, however long it is shown', () => {
    const frame = { announcement: { name: 'First Blood', reward: 'A trim' } };
    expect(heardBetween({}, { frame })).toEqual(['feat']);
    expect(heardBetween({ frame }, { frame })).toEqual([]);
  });
});

describe('silence', () => {
  test('a tick that is shown twice is heard once', () => {
    expect(heard(fight(1), fight(2, { events: [KILL] }), fight(2, { events: [KILL] }))).toEqual([]);
  });

  test('the fight behind the title has no effects and no crowd', () => {
    const demo = { events: [KILL, HURT], arena: { showing: 'backdrop' } };
    expect(track(fight(1, demo), fight(2, demo))).toEqual(
      Array(2).fill({ cues: [], music: 'title' }),
    );
  });

  test('a seek is silent, even by one tick, and what follows it is heard', () => {
    expect(heard(replay(1, 0, []), replay(2, 1, [HURT]))).toEqual([]);
    expect(heard(replay(1, 0, []), replay(400, 0, [HURT]))).toEqual([]);
    expect(heard(replay(1, 0, []), replay(90, 1, []), replay(91, 1, [KILL]))).toEqual([
      'kill:common',
    ]);
  });

  test('fast-forward drops ordinary cues, but a guest who skips a tick hears them', () => {
    expect(heard(replay(1, 0, []), replay(3, 0, [KILL, HURT]))).toEqual(['hurt']);
    expect(heard(fight(1), fight(3, { events: [KILL] }))).toEqual(['kill:common']);
  });
});

describe('music', () => {
  const musicOf = (...frames) => track(...frames).map(({ music }) => music);

  test('follows the floor, and a boss’s lasts to the end of its wave', () => {
    const enemies = [enemy('normal', { rank: 'boss' })];
    const nextAct = { floor: 'pillars', hud: { wave: 2 } };
    expect(musicOf(fight(1), fight(2, { enemies }), fight(3), fight(4, nextAct))).toEqual([
      'sand',
      'boss',
      'boss',
      'pillars',
    ]);
  });

  test('stops for defeat and for game over', () => {
    const hud = { banner: { kind: 'defeat', title: 'You fall' } };
    expect(musicOf(fight(1, { hud }), fight(2, { phase: 'over' }))).toEqual([undefined, undefined]);
  });

  test('goes on quietly under the pause menu, and under a page that it opens', () => {
    const shown = ['live', 'dimmed', 'backdrop', 'live'].map((showing) =>
      fight(5, { arena: { showing } }),
    );
    expect(musicOf(...shown)).toEqual(Array(4).fill('sand'));
    expect(track(...shown).map(({ isPaused }) => isPaused)).toEqual([
      undefined,
      true,
      true,
      undefined,
    ]);
  });

  test('is quieter in a paused replay, but not in a slowed one', () => {
    const updates = track(...Array(20).fill(replay(5, 0, [])));
    expect([updates[3].isPaused, updates[19].isPaused]).toEqual([undefined, true]);
  });
});

describe('menus', () => {
  test('moving the cursor and changing a value sound different', () => {
    const from = menu('Settings', list(0, 'on'));
    expect(heard(from, from)).toEqual([]);
    expect(heard(from, menu('Settings', list(1, 'off')))).toEqual(['menu:move']);
    expect(heard(from, menu('Settings', list(0, 'off')))).toEqual(['menu:change']);
  });

  test('a new screen confirms, and returning to an earlier one goes back', () => {
    const updates = track(...['', 'Settings', 'Keys', '', 'Settings'].map((title) => menu(title)));
    expect(updates.flatMap(({ cues }) => cues.map(({ id }) => id))).toEqual([
      'menu:confirm',
      'menu:confirm',
      'menu:back',
      'menu:confirm',
    ]);
  });

  test('a pick has its own sounds in place of a menu’s', () => {
    const picking = {
      phase: 'choice',
      players: [player({ offer: { kind: 'upgrade' } })],
      arena: { showing: 'dimmed' },
      frame: { screen: menu('Pick').screen },
    };
    expect(heardBetween({}, picking)).toEqual(['pick:open']);
    expect(heardBetween(picking, { players: [player({ build: [{ count: 1 }] })] })).toEqual([
      'pick:take',
    ]);
  });
});

describe('Proofs', () => {
  const YOU = { tile: { type: 'thing', isYou: true } };
  const board = (count, kind, more = {}) => ({
    arena: null,
    screen: null,
    board: { tiles: [YOU], cellAnimations: [], side: [], lastAction: { count, kind }, ...more },
  });
  const START = board(1, 'start');

  test('each step is heard once', () => {
    expect(heard(START, board(2, 'step'), board(3, 'step'))).toEqual(['proof:step']);
    expect(heard(START, board(2, 'step'), board(2, 'step'))).toEqual([]);
    expect(heard(START, board(2, 'step'), START)).toEqual([]);
  });

  test('a finished world has its fanfare once', () => {
    const celebration = { arena: null, screen: { title: '', blocks: [{ type: 'celebration' }] } };
    expect(heard(START, celebration)).toContain('proof:world');
    expect(heard(START, celebration, celebration)).toEqual([]);
  });

  test('a word that is YOU can take over from a thing, and can die', () => {
    const asWord = board(2, 'step', { tiles: [{ tile: { type: 'word', isYou: true } }] });
    expect(heard(START, asWord)).toEqual(['proof:step']);
    expect(heard(START, asWord, board(3, 'step', { tiles: [] }))).toContain('proof:death');
  });

  test('a noun’s sound is heard once, even if an animation makes it too', () => {
    const turn = { sounds: ['proof:splash', 'impact'], cellAnimations: [{ kind: 'splash' }] };
    expect(heard(START, board(2, 'step', turn))).toEqual(['proof:step', 'proof:splash', 'impact']);
  });

  test('the sound at the end of a slide waits for it, unless the turn is undone', () => {
    const cellAnimations = [{ kind: 'unlock', delayTicks: 4 }];
    const at = (ageTicks) => board(2, 'step', { cellAnimations, ageTicks });
    expect(heard(START, at(0))).toEqual(['proof:step']);
    expect(heard(START, at(0), at(4))).toEqual(['proof:unlock']);
    expect(heard(START, at(0), at(4), at(5))).toEqual([]);
    expect(heard(START, at(0), board(3, 'undo', { ageTicks: 4 }))).toEqual(['proof:undo']);
  });

  test('breaking the rule that makes YOU is a push, a broken rule and a death', () => {
    const side = [{ type: 'rules', rules: [{ change: null }, { change: 'broken' }] }];
    expect(heard(START, board(2, 'push', { side, tiles: [] }))).toEqual([
      'proof:push',
      'proof:rule-broken',
      'proof:death',
    ]);
  });
});
