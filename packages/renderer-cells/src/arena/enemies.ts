import type { ActorLook, EnemyView, Rgb, View } from '@void-gladiator/protocol';
import {
  allowsDecorativeMotion,
  decorativeAnimationTick,
  findWarders,
  hashNoise,
  isBlinkOn,
  isHitFlashing,
  isInDarkness,
  mixColors,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import { THEME } from '../canvas/theme.ts';
import { toColumn, toRow } from './coordinates.ts';
import { drawDot } from './draw-dots.ts';
import { drawCentredText, drawGlyph } from './draw-glyphs.ts';
import { LAYER } from './layers.ts';
import { addGlow, fadeToFloorColor } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { paintShield, paintWard } from './shields-and-wards.ts';
import {
  animateGlyph,
  chooseFlutter,
  chooseSprite,
  forEachSpriteCell,
  getActorLook,
} from './sprite.ts';

const WINDUP_BACKGROUND = 0xa01c28;
const FLAME_COUNT = 4;

/**
 * The maximum share of white mixed into the colour of an enemy above common rank. With more, its
 * colour would be lost on a terminal with few colours.
 */
const MAX_CHAMPION_WHITE_SHARE = 0.2;
const SHADOW_COLOR = 0x77738c;

/** `hit` is the white flash after a hit, and `shadowed` is for an enemy in darkness. */
type Shading = 'plain' | 'hit' | 'shadowed';

/** Paints all enemies. Body segments are painted first, so that they never hide their head. */
export function paintEnemies(
  context: ArenaPaintContext,
  view: View,
  effects: VisualEffectState,
): void {
  const segments = view.enemies.filter(({ partOf }) => partOf !== null);
  for (const enemy of [...segments, ...view.enemies.filter(({ partOf }) => partOf === null)]) {
    const isFlashing = allowsDecorativeMotion(context) && isHitFlashing(effects, enemy.id);
    paintEnemy(
      context,
      enemy,
      isFlashing ? 'hit' : isInDarkness(view, enemy) ? 'shadowed' : 'plain',
    );
    if (enemy.shielded) paintShield(context, enemy);
    for (const warder of findWarders(view, enemy)) paintWard(context, enemy, warder);
  }
}

/**
 * With 16 colours, a champion's own colour would become that of a common enemy, a shot or a hazard.
 * It takes the colour of its marks instead, and they are white.
 */
const chooseColors = ({ canvas }: ArenaPaintContext, look: ActorLook): ActorLook =>
  canvas.colors === '16' && look.markColor !== undefined
    ? { ...look, color: look.markColor, markColor: undefined }
    : look;

function bodyColor(
  context: ArenaPaintContext,
  enemy: EnemyView,
  look: ActorLook,
  shading: Shading,
): Rgb {
  const isCommon = enemy.rank === 'common';
  const whitened = (share: number): Rgb =>
    mixColors(look.color, THEME.strong, isCommon ? share : MAX_CHAMPION_WHITE_SHARE);
  if (shading === 'hit') return whitened(1);
  switch (enemy.pose) {
    case 'entering':
      return fadeToFloorColor(context, look.color, 0.6);
    case 'windup':
      return look.color;
    case 'strike':
      return whitened(0.5);
    case 'stunned':
      return mixColors(look.color, THEME.faint, 0.45);
    case 'normal':
      if (shading === 'plain') return look.color;
      return isCommon ? SHADOW_COLOR : fadeToFloorColor(context, look.color, 0.5);
  }
}

function paintEnemy(context: ArenaPaintContext, enemy: EnemyView, shading: Shading): void {
  const look = chooseColors(context, getActorLook(context, enemy.look));
  const sprite = chooseSprite(context, look, enemy.facing);
  const isWindingUp = enemy.pose === 'windup';
  // A small enemy winds up in white on red. A larger one keeps its colours, and has a `!` overhead.
  const isSmall = enemy.rank === 'common' && context.spriteSize === 'small';
  const hasWindupMark = isWindingUp && !isSmall;
  const bg = isWindingUp && isSmall ? WINDUP_BACKGROUND : undefined;
  const color = bg === undefined ? bodyColor(context, enemy, look, shading) : THEME.strong;
  const eye =
    hasWindupMark && isBlinkOn(context, 5) ? THEME.danger : (look.markColor ?? THEME.strong);
  const isShaded = sprite.length > 2 && context.canvas.colors === 'truecolor';
  const flutter = chooseFlutter(context, look, enemy.id);

  forEachSpriteCell(context, sprite, enemy, (column, row, glyph, depth) => {
    const isMaterializing = enemy.pose === 'entering' && sprite.length > 1;
    if (isMaterializing && hashNoise(column, row, decorativeAnimationTick(context) >> 2) < 0.25)
      return;
    const shaded = isShaded ? mixColors(color, context.floorLook.ground, depth * 0.32) : color;
    drawGlyph(context, column, row, animateGlyph(glyph, flutter), {
      color: look.core.includes(glyph) ? eye : shaded,
      layer: LAYER.enemy,
      bold: enemy.pose !== 'entering' && shading !== 'shadowed',
      bg,
    });
  });

  if (look.glow > 0 && shading !== 'shadowed')
    addGlow(context, enemy, {
      radiusUnits: look.glow,
      color: look.markColor ?? look.color,
      peakLightLevel: isWindingUp ? 5 : 3,
    });
  if (enemy.burning && context.effects === 'full') paintFlames(context, enemy);
  const above = toRow(context, enemy.y) - (sprite.length >> 1) - 1;
  if (enemy.pose === 'stunned') paintStunMark(context, enemy, above);
  if (hasWindupMark) paintWindupMark(context, enemy, above, above + sprite.length + 1);
}

/** The mark goes below an enemy that is beside the top wall. */
function paintWindupMark(
  context: ArenaPaintContext,
  enemy: EnemyView,
  above: number,
  below: number,
): void {
  const row = above < context.floor.row ? below : above;
  const brush = { color: THEME.strong, bg: WINDUP_BACKGROUND, layer: LAYER.shield, bold: true };
  drawCentredText(context, toColumn(context, enemy.x), row, ' ! ', brush);
  if (enemy.rank === 'common')
    addGlow(context, enemy, {
      radiusUnits: enemy.radius + 2.5,
      color: THEME.danger,
      peakLightLevel: 6,
    });
}

/** Paints a burning enemy's flames. The player lit them, so they are in a friendly colour. */
function paintFlames(context: ArenaPaintContext, enemy: EnemyView): void {
  const color = context.looks.burning ?? THEME.accent;
  addGlow(context, enemy, {
    radiusUnits: enemy.radius + 1.5,
    color,
    peakLightLevel: 3,
  });
  for (let flame = 0; flame < FLAME_COUNT; flame++) {
    const life = context.tick / 10 + flame / FLAME_COUNT;
    const rise = life % 1;
    const x = enemy.x + (hashNoise(enemy.id, flame, Math.floor(life)) * 2 - 1) * enemy.radius;
    const brush = {
      color: fadeToFloorColor(context, color, 1.3 - rise),
      layer: LAYER.particle,
    };
    drawDot(context, x, enemy.y - enemy.radius - rise * 2.5, brush);
  }
}

function paintStunMark(context: ArenaPaintContext, enemy: EnemyView, row: number): void {
  if (enemy.rank === 'boss') {
    const brush = { color: THEME.strong, layer: LAYER.shield, bold: true };
    return drawCentredText(context, toColumn(context, enemy.x), row, '~ STUNNED ~', brush);
  }
  const sway = Math.round(Math.sin(decorativeAnimationTick(context) / 3) * enemy.radius * 0.7);
  drawGlyph(context, toColumn(context, enemy.x) + sway, row, '~', {
    color: THEME.plain,
    layer: LAYER.label,
  });
}
