import {
  ARENA,
  type BannerView,
  type FixtureView,
  type KeyLabels,
  type Rgb,
} from '@void-gladiator/protocol';
import { faded } from '../arena/light.ts';
import { LAYER, markText, rowOf, type Stage } from '../arena/stage.ts';
import { fillKeys, shorten, widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';

const COLORS: Record<Exclude<BannerView['kind'], 'decree'>, Rgb> = {
  wave: THEME.strong,
  cleared: THEME.good,
  enemy: THEME.strong,
  champion: THEME.champion,
  defeat: THEME.danger,
  victory: THEME.gold,
};
const RULE = '─'.repeat(8);

/** Shares of the floor's height, best first. A champion enters above, so its banner goes below. */
const DEPTHS = { usual: [0.1, 0.3], champion: [0.8] };

/** The first depth at which no fixture near the middle, or its eruption, would cover the words. */
function topRowOf(stage: Stage, depths: number[], fixtures: readonly FixtureView[]): number {
  const rows = depths.map((depth) => stage.floor.row + Math.round(stage.floor.height * depth));
  const central = fixtures.filter(({ x }) => Math.abs(x - ARENA.width / 2) < ARENA.width / 8);
  const isClear = (top: number): boolean =>
    central.every(
      ({ y, radius }) => top > rowOf(stage, y + radius) || top + 1 < rowOf(stage, y - radius),
    );
  return rows.find(isClear) ?? rows[0] ?? stage.floor.row;
}

/** It lies under every threat. A decree is left to the HUD. */
export function paintBanner(
  stage: Stage,
  { title, detail, kind }: BannerView,
  fixtures: readonly FixtureView[],
  keys: KeyLabels,
): void {
  if (kind === 'decree') return;
  const { column, width } = stage.floor;
  const centre = column + (width >> 1);
  const top = topRowOf(stage, kind === 'champion' ? DEPTHS.champion : DEPTHS.usual, fixtures);
  const capitals = title.toUpperCase();
  const spaced = widthOf(capitals) * 3 < width ? Array.from(capitals).join(' ') : capitals;
  const heading = `  ${shorten(spaced, width - 4)}  `;
  const brush = { color: COLORS[kind], layer: LAYER.banner };
  markText(stage, centre, top, RULE + heading + RULE, {
    ...brush,
    color: faded(stage, brush.color, 0.25),
  });
  markText(stage, centre, top, heading, { ...brush, bold: true });
  if (detail !== '') {
    markText(stage, centre, top + 1, ` ${shorten(fillKeys(detail, keys), width - 2)} `, {
      ...brush,
      color: THEME.plain,
    });
  }
}
