// The format of a View in replays and LAN messages. Old replays must keep playing, so never reorder
// or remove a field, or change its precision or how its next value is predicted. To add a field,
// declare it with `?` in view.ts, and add `optional(...)` for it at the END of its record here.
// Older streams then load without it.
import { MAX_PLAYERS } from '../max-players.ts';
import type {
  BannerView,
  BuildEntry,
  CardView,
  BossBarView,
  EnemyView,
  ArenaFixtureView,
  HudView,
  SpawnMarkerView,
  OfferView,
  PickupView,
  PlayerView,
  ShotView,
  View,
  ZoneView,
} from '../view.ts';
import {
  fixedPoint,
  angle,
  BOOLEAN,
  LOOK_KEY,
  list,
  nullable,
  oneOf,
  optional,
  record,
} from './field-codecs.ts';
import {
  COUNT,
  DISTANCE,
  FAVOUR_LEVEL,
  HEADING,
  ENTITY_ID,
  HEALTH_FRACTION,
  SHORT_TEXT,
  POSITION,
  ENEMY_RANK,
  SCORE,
  LONG_TEXT,
  FRACTION,
  VELOCITY,
} from './common-fields.ts';
import { createVelocityPredictor, CONSTANT_RATE } from './predictors.ts';
import { defineTable } from './entity-table.ts';

const MAX_CARDS = 8;

const fixture = record<ArenaFixtureView>({
  kind: oneOf({ pillar: 0, vent: 1 }),
  x: POSITION,
  y: POSITION,
  radius: DISTANCE,
});

const banner = record<BannerView>({
  title: SHORT_TEXT,
  detail: LONG_TEXT,
  kind: oneOf({ wave: 0, cleared: 1, enemy: 2, champion: 3, decree: 4, defeat: 5, victory: 6 }),
});

const champion = record<BossBarView>({
  name: SHORT_TEXT,
  health: HEALTH_FRACTION,
  phaseMarks: list(HEALTH_FRACTION, 16),
});

const card = record<CardView>({
  id: SHORT_TEXT,
  name: SHORT_TEXT,
  icon: LOOK_KEY,
  kind: oneOf({ upgrade: 0, bargain: 1, fusion: 2, edict: 3 }),
  text: LONG_TEXT,
  changes: list(record({ label: SHORT_TEXT, before: SHORT_TEXT, after: SHORT_TEXT }), 16),
  hint: LONG_TEXT,
});

const offer = record<OfferView>({
  kind: oneOf({ upgrade: 0, edict: 1, encore: 2 }),
  cards: list(card, MAX_CARDS),
  selected: fixedPoint(0, MAX_CARDS - 1),
  cancelLabel: nullable(SHORT_TEXT),
});

/**
 * The View's fields other than the HUD, the entity lists and the events, which each have their own
 * codec.
 */
type TopLevelFields = Omit<
  View,
  'hud' | 'players' | 'enemies' | 'shots' | 'zones' | 'pickups' | 'markers' | 'events'
>;

export const TOP_LEVEL_TABLE = defineTable<TopLevelFields>(
  1,
  {
    tick: fixedPoint(0, 1e9),
    phase: oneOf({ fight: 0, choice: 1, over: 2 }),
    floor: LOOK_KEY,
    fixtures: list(fixture, 64),
    sight: nullable(DISTANCE),
    stilled: BOOLEAN,
  },
  { tick: CONSTANT_RATE },
);

export const HUD_TABLE = defineTable<HudView>(1, {
  wave: fixedPoint(0, 1e6),
  act: SHORT_TEXT,
  score: SCORE,
  favour: FAVOUR_LEVEL,
  favourFill: FRACTION,
  message: LONG_TEXT,
  banner: nullable(banner),
  champion: nullable(champion),
  edicts: list(SHORT_TEXT, 64),
  secondsLeft: nullable(fixedPoint(0, 1e6)),
  pickSecondsLeft: optional(COUNT),
});

const ENTITY_FIELDS = { id: ENTITY_ID, look: LOOK_KEY, x: POSITION, y: POSITION };

export const PLAYER_TABLE = defineTable<PlayerView>(
  MAX_PLAYERS,
  {
    ...ENTITY_FIELDS,
    radius: DISTANCE,
    facing: HEADING,
    speed: VELOCITY,
    range: DISTANCE,
    health: COUNT,
    maxHealth: COUNT,
    stance: oneOf({ standing: 0, dashing: 1, safe: 2, fallen: 3 }),
    // `dashes` and `special` round down, so that neither shows as ready too early.
    dashes: fixedPoint(0, 99, 64, Math.floor),
    maxDashes: fixedPoint(0, 99),
    special: fixedPoint(0, 1, 128, Math.floor),
    specialName: SHORT_TEXT,
    aim: nullable(HEADING),
    frenzied: BOOLEAN,
    slowed: BOOLEAN,
    build: list(record<BuildEntry>({ name: SHORT_TEXT, count: COUNT }), 256),
    offer: nullable(offer),
    name: optional(SHORT_TEXT),
    absent: optional(BOOLEAN),
    revival: optional(FRACTION),
  },
  { x: CONSTANT_RATE, y: CONSTANT_RATE },
);

export const ENEMY_TABLE = defineTable<EnemyView>(
  1024,
  {
    ...ENTITY_FIELDS,
    radius: DISTANCE,
    facing: angle(64),
    health: HEALTH_FRACTION,
    rank: ENEMY_RANK,
    pose: oneOf({ entering: 0, normal: 1, windup: 2, strike: 3, stunned: 4 }),
    burning: BOOLEAN,
    shielded: BOOLEAN,
    wardedBy: nullable(ENTITY_ID),
    partOf: nullable(ENTITY_ID),
  },
  { x: CONSTANT_RATE, y: CONSTANT_RATE },
);

const SHOT_FIELDS = {
  ...ENTITY_FIELDS,
  vx: VELOCITY,
  vy: VELOCITY,
  radius: DISTANCE,
  hostile: BOOLEAN,
};

export const SHOT_TABLE = defineTable<ShotView>(4096, SHOT_FIELDS, {
  x: createVelocityPredictor(Object.keys(SHOT_FIELDS).indexOf('vx')),
  y: createVelocityPredictor(Object.keys(SHOT_FIELDS).indexOf('vy')),
});

export const ZONE_TABLE = defineTable<ZoneView>(
  1024,
  {
    ...ENTITY_FIELDS,
    // A beam crosses the arena, so its far end needs a fine angle.
    facing: angle(4096),
    length: DISTANCE,
    radius: DISTANCE,
    stage: oneOf({ warning: 0, active: 1 }),
    progress: FRACTION,
    hostile: BOOLEAN,
    slows: BOOLEAN,
    spin: fixedPoint(-1, 1, 65536),
  },
  { facing: CONSTANT_RATE, progress: CONSTANT_RATE },
);

export const PICKUP_TABLE = defineTable<PickupView>(256, { ...ENTITY_FIELDS, expiring: BOOLEAN });

export const MARKER_TABLE = defineTable<SpawnMarkerView>(
  1024,
  { ...ENTITY_FIELDS, progress: FRACTION },
  { progress: CONSTANT_RATE },
);
