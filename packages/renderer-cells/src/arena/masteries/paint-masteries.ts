import type { IconLook, Looks, MasteryLook, PlayerView, View } from '@void-gladiator/protocol';
import { allowsDecorativeMotion } from '../animation.ts';
import { toColumn, toRow } from '../coordinates.ts';
import { drawGlyph } from '../draw-glyphs.ts';
import { LAYER } from '../layers.ts';
import { addGlow } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';
import { AURA_PAINTERS } from './auras.ts';
import { paintWeather } from './weather.ts';

type Mastery = MasteryLook & IconLook;

/** More masteries than this, from a replay or a host, are not drawn. */
const MAX_SHOWN = 2;

const masteriesOf = ({ schools = [] }: PlayerView, looks: Looks): Mastery[] =>
  schools
    .flatMap(({ id, tier }) => {
      const mastery = looks.masteries?.[id];
      const icon = looks.icons[id];
      return tier === 'mastery' && mastery && icon ? [{ ...mastery, ...icon }] : [];
    })
    .slice(0, MAX_SHOWN);

/** Paints every gladiator's auras and crest, and the weather of the one who is being followed. */
export function paintMasteries(
  context: ArenaPaintContext,
  { players }: View,
  localPlayer: number | null,
): void {
  players.forEach((player, seat) => {
    if (player.absent || player.stance === 'fallen') return;
    const masteries = masteriesOf(player, context.looks);
    paintCrest(context, player, masteries);
    if (context.effects === 'light') return;
    masteries.forEach(({ aura, weather, color }, index) => {
      AURA_PAINTERS[aura](context, player, color);
      // The second glow is smaller and brighter, so it shows inside the first.
      addGlow(context, player, { radiusUnits: 13 - index * 5, color, peakLightLevel: 4 + index });
      if (weather && seat === (localPlayer ?? 0) && showsWeather(context))
        paintWeather(context, weather, color);
    });
  });
}

/** With few colours the weather cannot be faint, and in ASCII it would look like shots. */
const showsWeather = (context: ArenaPaintContext): boolean =>
  allowsDecorativeMotion(context) &&
  !context.canvas.ascii &&
  (context.canvas.colors === 'truecolor' || context.canvas.colors === '256');

/** The crest is the marks of the mastered schools, over the gladiator's head. */
function paintCrest(context: ArenaPaintContext, player: PlayerView, masteries: Mastery[]): void {
  const row = toRow(context, player.y) - (context.spriteSize === 'large' ? 2 : 1);
  const first = toColumn(context, player.x) - (masteries.length - 1);
  masteries.forEach(({ glyph, color }, index) =>
    drawGlyph(context, first + index * 2, row, glyph[context.glyphs], {
      color,
      layer: LAYER.ally,
      bold: true,
    }),
  );
}
