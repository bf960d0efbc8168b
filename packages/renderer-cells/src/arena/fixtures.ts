import type { FixtureView } from '@void-gladiator/protocol';
import { distance } from '@void-gladiator/shared';
import { mix } from '../canvas/rgb.ts';
import { markHalves } from './half-blocks.ts';
import { LAYER, mark, type Stage } from './stage.ts';
import { discAt, eachZoneCell } from './zone-shape.ts';

const STONE = 0x808080;
/** The share of a vent that its grate covers: less where it cannot be faint. */
const GRATE_SHARE = { faint: 0.6, plain: 0.35 };
const MIN_GRATE_UNITS = 1.5;

export function paintFixture(stage: Stage, fixture: FixtureView): void {
  switch (fixture.kind) {
    case 'pillar':
      return paintPillar(stage, fixture);
    case 'vent':
      return paintVent(stage, fixture);
  }
}

/** Lit from the left, and fluted where there is no colour to tell it from a body. */
function paintPillar(stage: Stage, pillar: FixtureView): void {
  const isFluted = stage.canvas.ascii || stage.canvas.colors === 'none';
  eachZoneCell(stage, discAt(pillar, pillar.radius + (isFluted ? 0.2 : 1)), (at) => {
    const side = Math.round((pillar.x - at.x) / pillar.radius);
    const color = mix(stage.ground.wall, STONE, 0.55 + 0.2 * side);
    const brush = { color, layer: LAYER.pillar };
    if (isFluted) mark(stage, at.column, at.row, stage.canvas.ascii ? 'I' : '╫', brush);
    else markHalves(stage, at, (point) => distance(point, pillar) <= pillar.radius + 0.4, brush);
  });
}

function paintVent(stage: Stage, vent: FixtureView): void {
  const share = stage.canvas.colors === 'none' ? GRATE_SHARE.plain : GRATE_SHARE.faint;
  const brush = { color: mix(stage.ground.wall, stage.ground.grain, 0.3), layer: LAYER.vent };
  eachZoneCell(
    stage,
    discAt(vent, Math.max(MIN_GRATE_UNITS, vent.radius * share)),
    ({ column, row }) => mark(stage, column, row, stage.canvas.ascii ? '_' : '≡', brush),
  );
}
