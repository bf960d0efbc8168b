import type { Looks } from '@void-gladiator/protocol';
import { NET_GREEN } from './act-two-sprites.ts';
import { RESERVED_COLORS } from './reserved-colors.ts';
import { SCHOOL_COLORS } from './school-colors.ts';

const { player, hazard } = RESERVED_COLORS;
const { storm, flame, wind, shield, crowd } = SCHOOL_COLORS;

/** How hazards, attack warnings and area effects are drawn. */
export const ZONE_LOOKS: Looks['zones'] = {
  sight: { color: hazard, style: 'sight' },
  lane: { color: hazard, style: 'lane' },
  stone: { color: hazard, style: 'strike' },
  flames: { color: hazard, style: 'fire' },
  eruption: { color: hazard, style: 'fire' },
  burst: { color: hazard, style: 'strike' },
  ray: { color: hazard, style: 'beam' },
  blink: { color: hazard, style: 'target' },
  pull: { color: RESERVED_COLORS.champion, style: 'pull' },
  web: { color: NET_GREEN, style: 'web' },
  net: { color: player, style: 'web' },
  snare: { color: player, style: 'web' },
  glare: { color: player, style: 'beam' },
  ram: { color: player, style: 'blast' },
  shockwave: { color: player, style: 'blast' },
  lance: { color: player, style: 'beam' },
  ember: { color: flame, style: 'pool' },
  blast: { color: player, style: 'blast' },
  maul: { color: player, style: 'claws' },
  thunderbolt: { color: storm, style: 'bolt' },
  flare: { color: flame, style: 'flare' },
  meteor: { color: flame, style: 'meteor' },
  gale: { color: wind, style: 'vortex' },
  clang: { color: shield, style: 'ripples' },
  ward: { color: shield, style: 'web' },
  skyfall: { color: shield, style: 'column' },
  spearfall: { color: crowd, style: 'spear' },
  pelt: { color: crowd, style: 'pelt' },
  roar: { color: crowd, style: 'ripples' },
};
