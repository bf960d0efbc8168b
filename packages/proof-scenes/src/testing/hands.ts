import { cellRegion } from '@void-gladiator/protocol';
import { parsePackText } from '@void-gladiator/proof-core';
import { createSceneStack } from '../navigator.ts';

/** A library in memory, whose share code is a pack's JSON and whose clock runs as it is read. */
export function memoryLibrary(stored = null) {
  const installed = new Map();
  const bests = new Map();
  let nowMs = 0;
  return {
    bests,
    packs: () => [...installed.values()],
    bestMoves: (packId, levelId) => bests.get(`${packId}/${levelId}`) ?? null,
    recordWin: (packId, levelId, moves) => bests.set(`${packId}/${levelId}`, moves),
    read: parsePackText,
    install: (pack) => (installed.set(pack.id, pack), null),
    share: (pack) => ({ code: JSON.stringify(pack.source), file: null }),
    draft: () => stored,
    saveDraft: (source) => (stored = JSON.parse(JSON.stringify(source))),
    now: () => (nowMs += 0.25),
  };
}

/** Hands on a screen and on all that it opens. */
export const handsOn = (createScene, library) =>
  handsOnScene(createSceneStack((navigator) => [createScene(library, navigator)]));

export function handsOnScene(scene) {
  const send = (...ui) => scene.update({ actions: [], ui, quietMs: Infinity });
  const click = (region) => send({ type: 'click', region });
  return {
    send,
    click,
    frame: () => scene.project(),
    shown: () => JSON.stringify(scene.project()),
    key: (key) => send({ type: 'key', key }),
    press: (type) => send({ type }),
    type: (text) => send({ type: 'text', text }),
    point: (type, x, y) => send({ type, region: cellRegion({ x, y }) }),
    wait: (ticks) => Array.from({ length: ticks }, () => send()).flat(),
    choose(label) {
      const { items } = scene.project().screen.blocks.find(({ type }) => type === 'menu');
      return click(items.find((item) => item.label.startsWith(label)).id);
    },
    /** Types over the fields with these labels, and confirms. */
    fill(answers) {
      for (const [label, text] of Object.entries(answers)) {
        click(label);
        send({ type: 'erase', reach: 'line' }, { type: 'text', text });
      }
      send({ type: 'confirm' });
    },
  };
}
