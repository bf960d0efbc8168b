import {
  ARENA_SIZE,
  type BannerView,
  type ArenaFixtureView,
  type KeyLabels,
  type Rgb,
} from '@void-gladiator/protocol';
import { textWidth, toClusters, truncateText } from '@void-gladiator/ui';
import { toRow } from '../arena/coordinates.ts';
import { drawCentredText } from '../arena/draw-glyphs.ts';
import { LAYER } from '../arena/layers.ts';
import { fadeToFloorColor } from '../arena/lighting.ts';
import type { ArenaPaintContext } from '../arena/paint-context.ts';
import { fillKeyPlaceholders } from '../canvas/key-placeholders.ts';
import { THEME } from '../canvas/theme.ts';

const COLORS: Record<Exclude<BannerView['kind'], 'decree'>, Rgb> = {
  wave: THEME.strong,
  cleared: THEME.good,
  enemy: THEME.strong,
  champion: THEME.champion,
  defeat: THEME.danger,
  victory: THEME.gold,
};
const DIVIDER = '─'.repeat(8);

/**
 * The banner's possible positions, as shares of the floor's height, best first. A champion enters
 * at the top, so its banner is near the bottom.
 */
const POSITIONS = { usual: [0.1, 0.3], champion: [0.8] };

/**
 * Returns the first position at which no central pillar, vent or vent's fire would cover the
 * banner.
 */
function chooseTopRow(
  context: ArenaPaintContext,
  positions: number[],
  fixtures: readonly ArenaFixtureView[],
): number {
  const rows = positions.map(
    (share) => context.floor.row + Math.round(context.floor.height * share),
  );
  const central = fixtures.filter(
    ({ x }) => Math.abs(x - ARENA_SIZE.width / 2) < ARENA_SIZE.width / 8,
  );
  const isClear = (top: number): boolean =>
    central.every(
      ({ y, radius }) => top > toRow(context, y + radius) || top + 1 < toRow(context, y - radius),
    );
  return rows.find(isClear) ?? rows[0] ?? context.floor.row;
}

/**
 * Paints an announcement on the floor, below all threats until the fight is decided. A new edict's
 * banner (kind `decree`) is skipped, because `paintEdictAnnouncement` paints it.
 */
export function paintBanner(
  context: ArenaPaintContext,
  { title, detail, kind }: BannerView,
  fixtures: readonly ArenaFixtureView[],
  keys: KeyLabels,
): void {
  if (kind === 'decree') return;
  const { column, width } = context.floor;
  const centre = column + (width >> 1);
  const top = chooseTopRow(
    context,
    kind === 'champion' ? POSITIONS.champion : POSITIONS.usual,
    fixtures,
  );
  const capitals = title.toUpperCase();
  const letters = toClusters(capitals).map(({ text }) => text);
  const spaced = textWidth(capitals) * 3 < width ? letters.join(' ') : capitals;
  const heading = `  ${truncateText(spaced, width - 4)}  `;
  const isFinal = kind === 'defeat' || kind === 'victory';
  const brush = { color: COLORS[kind], layer: isFinal ? LAYER.finalBanner : LAYER.banner };
  drawCentredText(context, centre, top, DIVIDER + heading + DIVIDER, {
    ...brush,
    color: fadeToFloorColor(context, brush.color, 0.25),
  });
  drawCentredText(context, centre, top, heading, { ...brush, bold: true });
  if (detail !== '') {
    drawCentredText(
      context,
      centre,
      top + 1,
      ` ${truncateText(fillKeyPlaceholders(detail, keys), width - 2)} `,
      {
        ...brush,
        color: THEME.plain,
      },
    );
  }
}
