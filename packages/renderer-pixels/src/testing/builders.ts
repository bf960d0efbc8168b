import { createPixelPaintContext } from '../paint-context.ts';

const NO_LOOKS = { actors: {}, shots: {}, zones: {}, icons: {}, floors: {} };
const NO_ART = { actors: {}, shots: {}, pickups: {}, places: {} };

export const someLooks = (changes = {}) => ({ ...NO_LOOKS, ...changes });

/** Unless `settings` say otherwise, its picture is that of a 160×48 window. */
export const aContext = (looks, art = {}, settings = {}) =>
  createPixelPaintContext(
    { width: 160, height: 92, motion: 'full', effects: 'full', ...settings },
    looks,
    { ...NO_ART, ...art },
  );

export const aPlayer = (changes = {}) => ({
  id: 1,
  x: 5,
  y: 35,
  health: 4,
  maxHealth: 5,
  stance: 'standing',
  build: [],
  ...changes,
});

/** An empty arena. */
export const aView = (changes = {}) => ({
  tick: 0,
  hud: { favour: 1, wave: 1, banner: null },
  floor: '',
  fixtures: [],
  sight: null,
  players: [],
  enemies: [],
  shots: [],
  zones: [],
  pickups: [],
  markers: [],
  events: [],
  ...changes,
});
