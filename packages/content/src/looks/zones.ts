import type { Looks } from '@void-gladiator/protocol';
import { NET_GREEN } from './act-two-sprites.ts';
import { RESERVED_COLORS } from './reserved-colors.ts';

const { player, hazard } = RESERVED_COLORS;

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
  pull: { color: RESERVED_COLORS.champion, style: 'web' },
  web: { color: NET_GREEN, style: 'web' },
  net: { color: player, style: 'web' },
  snare: { color: player, style: 'web' },
  glare: { color: player, style: 'beam' },
  ram: { color: player, style: 'blast' },
  shockwave: { color: player, style: 'blast' },
  lance: { color: player, style: 'beam' },
  ember: { color: player, style: 'fire' },
  blast: { color: player, style: 'blast' },
};
