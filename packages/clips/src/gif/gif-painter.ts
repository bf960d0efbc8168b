import type { Frame, Looks, PixelArt } from '@void-gladiator/protocol';
import { DIM_SHARE, listPictureTexts, THEME } from '@void-gladiator/renderer-cells';
import {
  createEffectState,
  createPixelPaintContext,
  fillPicture,
  mixColors,
  paintPixelArena,
  updateEffects,
  type Picture,
  type PixelPaintContext,
} from '@void-gladiator/renderer-pixels';
import { paintBanner } from './hud/banner.ts';
import { paintBossBar } from './hud/boss-bar.ts';
import { paintBottomBar } from './hud/bottom-bar.ts';
import { paintOffer } from './hud/cards.ts';
import { drawPicture } from './hud/draw.ts';
import { paintLabels } from './hud/labels.ts';
import { paintTopBar } from './hud/top-bar.ts';
import { ARENA_PICTURE, ARENA_SCALE, BAR_HEIGHT, GIF_SIZE } from './layout.ts';

const ARENA_AT = { x: 0, y: BAR_HEIGHT };

/** Paints a replay's Frames as the pixel arena with a HUD. */
export interface GifPainter {
  /** Call this with every tick's Frame, painted or not, so that effects miss no event. */
  advance(frame: Frame): void;
  /** Paints the latest Frame. The picture is valid until the next call. */
  paint(): Picture;
}

export function createGifPainter(firstLooks: Looks, art: PixelArt): GifPainter {
  const createContext = (looks: Looks): PixelPaintContext =>
    createPixelPaintContext({ ...ARENA_PICTURE, motion: 'full', effects: 'full' }, looks, art);
  const picture = fillPicture(GIF_SIZE.width, GIF_SIZE.height, () => THEME.void);
  let context = createContext(firstLooks);
  let effects = createEffectState();
  let frame: Frame = { arena: null, screen: null };

  return {
    advance(next) {
      frame = next;
      // Each sitting of a continued run has its own looks.
      const looks = next.playback?.looks ?? firstLooks;
      if (looks !== context.looks) context = createContext(looks);
      if (next.arena)
        effects = updateEffects(effects, next.arena.view, looks, next.arena.localPlayer);
    },
    paint() {
      const { arena, screen } = frame;
      if (!arena) return picture;
      const { hud, players } = arena.view;
      const offer = screen && players.find((player) => player.offer)?.offer;
      paintPixelArena(context, arena, effects);
      drawPicture(picture, offer ? dim(context.picture) : context.picture, ARENA_AT, ARENA_SCALE);
      paintTopBar(picture, hud, effects);
      paintBottomBar(picture, players);
      if (offer) {
        paintOffer(picture, screen.title, offer, art);
        return picture;
      }
      paintLabels(picture, listPictureTexts(context, arena, effects));
      if (hud.champion) paintBossBar(picture, hud.champion);
      if (hud.banner) paintBanner(picture, hud.banner);
      return picture;
    },
  };
}

const dim = (arena: Picture): Picture => ({
  ...arena,
  pixels: arena.pixels.map((color) => mixColors(color, THEME.void, DIM_SHARE)),
});
