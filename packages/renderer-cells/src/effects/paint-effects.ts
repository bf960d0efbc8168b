import { dot, dotLine, dotRing } from '../arena/dots.ts';
import { faded, glow } from '../arena/light.ts';
import { actorLook, eachSpriteCell, spriteOf } from '../arena/sprite.ts';
import {
  columnOf,
  LAYER,
  mark,
  markAt,
  markText,
  noise,
  rowOf,
  type Brush,
  type Stage,
} from '../arena/stage.ts';
import { THEME } from '../canvas/theme.ts';
import type { Effect, Effects } from './effects.ts';

const LABEL_RISE_UNITS = { from: 2, to: 6 };

export function paintEffects(stage: Stage, effects: Effects): void {
  for (const effect of effects.list) {
    const age = (effects.tick - effect.bornTick) / effect.lifeTicks;
    if (age >= 0 && isWelcome(stage, effect)) paintEffect(stage, effect, age);
  }
}

/** Light effects keep only those that tell the player something. */
function isWelcome({ motion, effects }: Stage, { kind }: Effect): boolean {
  if (effects === 'light') return kind === 'label' || kind === 'ruin' || kind === 'lightning';
  return motion === 'full' || kind !== 'flash';
}

/** `age` runs from 0 to 1. */
function paintEffect(stage: Stage, effect: Effect, age: number): void {
  const { at } = effect;
  const eased = 1 - 0.85 * (1 - age) ** 3;
  const brush: Brush = {
    color: faded(stage, effect.color, (1 - age) * 1.4),
    layer: LAYER.particle,
  };
  switch (effect.kind) {
    case 'spark': {
      const x = at.x + effect.reach.x * eased;
      const y = at.y + effect.reach.y * eased;
      if (effect.glyph === undefined || age > 0.7) return dot(stage, x, y, brush);
      const glyph = stage.canvas.ascii ? ';' : effect.glyph;
      return markAt(stage, { x, y }, glyph, { ...brush, layer: LAYER.friendlyZone });
    }
    case 'flash':
      return glow(
        stage,
        at,
        effect.radius,
        effect.color,
        (effect.peak * Math.ceil((1 - age) * 3)) / 3,
      );
    case 'ring': {
      const radius = effect.fromRadius + (effect.toRadius - effect.fromRadius) * age * (2 - age);
      return dotRing(stage, at, radius, age < 0.5 ? 1.5 : 3, brush);
    }
    case 'label': {
      const rise = LABEL_RISE_UNITS.from + (LABEL_RISE_UNITS.to - LABEL_RISE_UNITS.from) * age;
      return markText(stage, columnOf(stage, at.x), rowOf(stage, at.y - rise), effect.text, {
        ...brush,
        layer: LAYER.label,
      });
    }
    case 'ghost': {
      const sprite = spriteOf(stage, actorLook(stage, effect.look), effect.facing);
      const ghost = {
        color: faded(stage, effect.color, (1 - age) * 0.6),
        layer: LAYER.friendlyZone,
      };
      return eachSpriteCell(stage, sprite, at, (column, row, glyph) => {
        mark(stage, column, row, glyph === '@' ? ' ' : glyph, ghost);
      });
    }
    case 'ruin':
      return paintRuin(stage, effect, age);
    case 'lightning':
      return effect.path.forEach((to, i) => dotLine(stage, effect.path[i - 1] ?? at, to, 1, brush));
  }
}

/** Cell by cell the body turns white, and then crumbles. */
function paintRuin(stage: Stage, ruin: Effect & { kind: 'ruin' }, age: number): void {
  glow(stage, ruin.at, 14, ruin.color, 3 + Math.floor(age * 3));
  const sprite = spriteOf(stage, actorLook(stage, ruin.look), 0);
  eachSpriteCell(stage, sprite, ruin.at, (column, row, glyph) => {
    const decay = age * 1.3 - noise(column - stage.shakeColumns, row);
    const color = decay > 0 ? THEME.strong : ruin.color;
    mark(stage, column, row, decay > 0.6 ? '░' : glyph, {
      color,
      layer: LAYER.friendlyZone,
      bold: true,
    });
  });
}
