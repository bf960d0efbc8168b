import type { FloorLook, Looks, View } from '@void-gladiator/protocol';
import {
  allowsDecorativeMotion,
  mixColors,
  type MotionAndEffectSettings,
} from '@void-gladiator/renderer-pixels';
import type { CellCanvas, GlyphSet } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import type { HudContext } from '../hud/hud-context.ts';
import type { TiledFloor } from './floor.ts';
import { LAYER } from './layers.ts';
import { fitArenaViewport, type ArenaViewport } from './viewport.ts';

/**
 * The canvas, settings and scratch arrays that the arena's painters share. It is reused for every
 * frame. Each array has an entry for every cell.
 */
export interface ArenaPaintContext extends ArenaViewport, Omit<HudContext, keyof ArenaViewport> {
  readonly looks: Looks;
  readonly glyphs: GlyphSet;
  readonly layers: Uint8Array;
  readonly lightLevels: Uint8Array;
  readonly lightColors: Int32Array;
  shakeColumns: number;
  floorLook: FloorLook;
  tiledFloor: TiledFloor | null;
}

const DEFAULT_FLOOR_LOOK: FloorLook = { ground: 0x0d0c18, grain: 0x2c2942, wall: 0x4d476c };

export function createArenaPaintContext(
  canvas: CellCanvas,
  looks: Looks,
  { motion, effects }: MotionAndEffectSettings,
): ArenaPaintContext {
  const cellCount = canvas.columns * canvas.rows;
  return {
    ...fitArenaViewport(canvas.columns, canvas.rows),
    canvas,
    looks,
    motion,
    effects,
    glyphs: canvas.ascii ? 'ascii' : 'unicode',
    layers: new Uint8Array(cellCount),
    lightLevels: new Uint8Array(cellCount),
    lightColors: new Int32Array(cellCount),
    tick: 0,
    shakeColumns: 0,
    floorLook: DEFAULT_FLOOR_LOOK,
    tiledFloor: null,
  };
}

/**
 * Returns the floor's colours. The floor is tinted cyan during slow motion. In darkness the
 * visible floor is brighter, to show where the player's sight ends.
 */
function chooseFloorLook(context: ArenaPaintContext, { floor, stilled, sight }: View): FloorLook {
  const look = context.looks.floors[floor] ?? DEFAULT_FLOOR_LOOK;
  if (context.canvas.colors !== 'truecolor' || !allowsDecorativeMotion(context)) return look;
  const lit = sight === null ? look.ground : mixColors(look.ground, look.grain, 0.2);
  return { ...look, ground: stilled ? mixColors(lit, THEME.accent, 0.06) : lit };
}

/** Prepares the context for painting a new frame. */
export function resetArenaPaintContext(
  context: ArenaPaintContext,
  view: View,
  shakeColumns: number,
): void {
  context.layers.fill(LAYER.floor);
  context.lightLevels.fill(0);
  context.tick = view.tick;
  context.shakeColumns = allowsDecorativeMotion(context) ? shakeColumns : 0;
  context.floorLook = chooseFloorLook(context, view);
}
