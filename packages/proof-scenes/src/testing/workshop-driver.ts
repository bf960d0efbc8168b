import { normalizePack } from '@void-gladiator/proof-core';
import { cellRegion } from '@void-gladiator/protocol';
import { driveScene } from '@void-gladiator/ui/testing';
import { formatBrush, PALETTE_TABS } from '../workshop/palette.ts';
import { createWorkshopScene } from '../workshop/workshop-scene.ts';
import { createMemoryLibrary } from './memory-library.ts';

export function openWorkshop(library = createMemoryLibrary()) {
  const driver = driveScene(createWorkshopScene(library));
  const point = (type, x, y) => driver.send({ type, region: cellRegion({ x, y }) });
  const stored = () => normalizePack(library.loadDraft()).pack.levels[0];
  function selectBrush(name) {
    const slots = PALETTE_TABS.map(({ brushes }) => brushes.map(formatBrush).indexOf(name));
    const tab = slots.findIndex((slot) => slot >= 0);
    driver.click(`action:tab:${tab}`);
    driver.click(`slot:${slots[tab]}`);
  }
  return {
    ...driver,
    library,
    stored,
    selectBrush,
    point,
    pieces: () => stored().pieces.map(({ name, x, y }) => `${name} ${x},${y}`),
    message: () => driver.frame().board.message?.text,
    /** Paints rows from the top left. Words are in capitals, and a dot skips a cell. */
    paint(...rows) {
      rows.forEach((row, y) =>
        row
          .split(' ')
          .forEach((name, x) => name !== '.' && (selectBrush(name), point('click', x, y))),
      );
    },
    menu: (label) => (driver.press('back'), driver.choose(label)),
  };
}
