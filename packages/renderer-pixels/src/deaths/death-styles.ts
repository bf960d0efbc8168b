import type { DeathStyle } from '@void-gladiator/protocol';
import type { DeathAnimation } from './death-frame.ts';
import { burn } from './styles/burn.ts';
import { crumble } from './styles/crumble.ts';
import { implode } from './styles/implode.ts';
import { shatter } from './styles/shatter.ts';
import { sink } from './styles/sink.ts';
import { topple } from './styles/topple.ts';

export const DEATH_ANIMATIONS: Readonly<Record<DeathStyle, DeathAnimation>> = {
  burn,
  crumble,
  implode,
  shatter,
  sink,
  topple,
};
