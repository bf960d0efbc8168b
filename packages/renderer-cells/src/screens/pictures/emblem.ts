import type { PixelSprite } from '@void-gladiator/protocol';
import { compileSprite } from '@void-gladiator/renderer-pixels';
import { findById } from '@void-gladiator/shared';
import { PIXELS_PER_ROW } from '../../pixel-arena/half-blocks.ts';
import type { BlockLayoutContext, StyledLine } from '../styled-line.ts';
import { layOutPicture } from './picture.ts';

const MAX_EMBLEM_SCALE = 2;

/** The key may come from a replay or a peer, so the emblem may not exist. */
function findEmblem(key: string, { pixelArt }: BlockLayoutContext): PixelSprite | undefined {
  return pixelArt && findById(pixelArt.emblems, key);
}

/** An emblem at the largest whole scale that fits. There is none in ASCII or a small window. */
export function layOutEmblem(key: string, space: BlockLayoutContext): StyledLine[] {
  const emblem = space.isLarge && !space.ascii ? findEmblem(key, space) : undefined;
  const rows = emblem?.frames[0];
  if (!emblem || !rows) return [];
  const fitting = Math.floor(Math.min(PIXELS_PER_ROW * space.height, space.width) / rows.length);
  if (fitting < 1) return [];
  const scale = Math.min(MAX_EMBLEM_SCALE, fitting);
  return layOutPicture(compileSprite(rows, emblem.palette, { scale, outline: null }), space);
}
