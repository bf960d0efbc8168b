// The stored View. Replays hold it for ever, so nothing here is moved, removed or given a new
// precision or motion. To add a field, declare it with `?` in view.ts, and put
// `optional(...)` for it at the END of its record here. Older streams then load without it.
import type {
  BannerView,
  BuildEntry,
  CardView,
  ChampionView,
  EnemyView,
  FixtureView,
  HudView,
  MarkerView,
  OfferView,
  PickupView,
  PlayerView,
  ShotView,
  View,
  ZoneView,
} from '../view.ts';
import { amount, angle, flag, key, list, nullable, oneOf, optional, record } from './field.ts';
import {
  count,
  distance,
  favour,
  heading,
  id,
  life,
  MAX_PLAYERS,
  name,
  position,
  rank,
  score,
  sentence,
  share,
  velocity,
} from './measures.ts';
import { carriedBy, steady } from './motion.ts';
import { table } from './table.ts';

const MAX_CARDS = 8;

const fixture = record<FixtureView>({
  kind: oneOf({ pillar: 0, vent: 1 }),
  x: position,
  y: position,
  radius: distance,
});

const banner = record<BannerView>({
  title: name,
  detail: sentence,
  kind: oneOf({ wave: 0, cleared: 1, enemy: 2, champion: 3, decree: 4, defeat: 5, victory: 6 }),
});

const champion = record<ChampionView>({ name, health: life, phaseMarks: list(life, 16) });

const card = record<CardView>({
  id: name,
  name,
  icon: key,
  kind: oneOf({ upgrade: 0, bargain: 1, fusion: 2, edict: 3 }),
  text: sentence,
  changes: list(record({ label: name, before: name, after: name }), 16),
  hint: sentence,
});

const offer = record<OfferView>({
  kind: oneOf({ upgrade: 0, edict: 1, encore: 2 }),
  cards: list(card, MAX_CARDS),
  selected: amount(0, MAX_CARDS - 1),
  cancelLabel: nullable(name),
});

/** What the View holds outside its tables. */
type Setting = Omit<
  View,
  'hud' | 'players' | 'enemies' | 'shots' | 'zones' | 'pickups' | 'markers' | 'events'
>;

export const SETTING = table<Setting>(
  1,
  {
    tick: amount(0, 1e9),
    phase: oneOf({ fight: 0, choice: 1, over: 2 }),
    floor: key,
    fixtures: list(fixture, 64),
    sight: nullable(distance),
    stilled: flag,
  },
  { tick: steady },
);

export const HUD = table<HudView>(1, {
  wave: amount(0, 1e6),
  act: name,
  score,
  favour,
  favourFill: share,
  message: sentence,
  banner: nullable(banner),
  champion: nullable(champion),
  edicts: list(name, 64),
  secondsLeft: nullable(amount(0, 1e6)),
  pickSecondsLeft: optional(count),
});

const BODY = { id, look: key, x: position, y: position };

export const PLAYERS = table<PlayerView>(
  MAX_PLAYERS,
  {
    ...BODY,
    radius: distance,
    facing: heading,
    speed: velocity,
    range: distance,
    health: count,
    maxHealth: count,
    stance: oneOf({ standing: 0, dashing: 1, safe: 2, fallen: 3 }),
    // These two round down, so that neither shows as ready before it is.
    dashes: amount(0, 99, 64, Math.floor),
    maxDashes: amount(0, 99),
    special: amount(0, 1, 128, Math.floor),
    specialName: name,
    aim: nullable(heading),
    frenzied: flag,
    slowed: flag,
    build: list(record<BuildEntry>({ name, count }), 256),
    offer: nullable(offer),
    name: optional(name),
    absent: optional(flag),
    revival: optional(share),
  },
  { x: steady, y: steady },
);

export const ENEMIES = table<EnemyView>(
  1024,
  {
    ...BODY,
    radius: distance,
    facing: angle(64),
    health: life,
    rank,
    pose: oneOf({ entering: 0, normal: 1, windup: 2, strike: 3, stunned: 4 }),
    burning: flag,
    shielded: flag,
    wardedBy: nullable(id),
    partOf: nullable(id),
  },
  { x: steady, y: steady },
);

const SHOT = { ...BODY, vx: velocity, vy: velocity, radius: distance, hostile: flag };

export const SHOTS = table<ShotView>(4096, SHOT, {
  x: carriedBy(Object.keys(SHOT).indexOf('vx')),
  y: carriedBy(Object.keys(SHOT).indexOf('vy')),
});

export const ZONES = table<ZoneView>(
  1024,
  {
    ...BODY,
    // A beam crosses the arena, so its far end needs a fine angle.
    facing: angle(4096),
    length: distance,
    radius: distance,
    stage: oneOf({ warning: 0, active: 1 }),
    progress: share,
    hostile: flag,
    slows: flag,
    spin: amount(-1, 1, 65536),
  },
  { facing: steady, progress: steady },
);

export const PICKUPS = table<PickupView>(256, { ...BODY, expiring: flag });

export const MARKERS = table<MarkerView>(1024, { ...BODY, progress: share }, { progress: steady });
