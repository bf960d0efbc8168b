// The stored data that the monkey starts with, so that it can reach the screens that need some.
import { createServices } from '@void-gladiator/client';
import { openProofLibrary } from '@void-gladiator/client/proofs';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { encodeShareCode, normalizePack } from '@void-gladiator/proof-core';
import { standUntil } from '../headless-game.ts';

export const CAMPAIGN = {
  mode: 'campaign',
  seed: 'monkey',
  difficulty: 'gladiator',
  gladiators: ['secutor'],
  firstWave: 1,
};

const LEGEND = {
  h: { thing: 'hero' },
  f: { thing: 'flag' },
  r: { thing: 'rock' },
  H: { word: 'hero' },
  F: { word: 'flag' },
  R: { word: 'rock' },
  '=': { word: 'is' },
  Y: { word: 'you' },
  W: { word: 'win' },
  P: { word: 'push' },
};

/** A step in any direction wins this board. */
const EASY_ROWS = ['fff.H=Y', 'fhf....', 'fff.F=W'];
/** This board has no flag, and so many positions that the solver stays on screen. */
const HOPELESS_ROWS = ['h.......H=Y', '.r.r.r..R=P', '..r.r.r.F=W', '.r.r.r.....', '...........'];

const packOf = (id, title, rows) =>
  normalizePack({ version: 1, id, title, legend: LEGEND, levels: [{ id, title, rows }] }).pack;

export const EASY_PACK = packOf('easy', '中文 Привет e\u0301', EASY_ROWS);
export const SHARE_CODE = encodeShareCode(EASY_PACK);

/** Returns the files that `play` stores, with the mouse switched on. */
function storeFiles(play) {
  const platform = createMemoryPlatform();
  const services = createServices(platform);
  services.settings.change({ ...services.settings.current(), mouse: true });
  play(services);
  return platform.storage.disk.files;
}

export const withNoRuns = () => storeFiles(() => undefined);

/** A draft, and a different proof of the same title that was saved from the Workshop. */
export const withDraft = () =>
  storeFiles((services) => {
    const library = openProofLibrary(services);
    library.install(packOf('workshop', 'My Workshop', EASY_ROWS));
    library.saveDraft(packOf('draft', 'My Workshop', HOPELESS_ROWS).source);
  });

/** Two finished runs. The earlier one's replay is damaged. */
export const withRecords = () =>
  storeFiles(({ runs, store, platform }) => {
    for (const seed of ['damaged', 'whole']) {
      standUntil(runs.start({ ...CAMPAIGN, seed }), ({ score }) => score > 0);
      runs.end();
      platform.clock.advance(1000);
    }
    platform.storage.write(store.replays.list()[0].path, Uint8Array.of(1, 2, 3));
  });

/** A saved run for each of these kinds of offer, which it is about to make, with coins to spend. */
export const withSavedRuns = (...offerKinds) =>
  storeFiles(({ runs, store, platform }) => {
    for (const kind of offerKinds) {
      runs.start(CAMPAIGN);
      runs.leave();
      const [run] = store.savedRuns.list();
      const players = run.checkpoint.players.map((player) => ({
        ...player,
        health: 3,
        shop: { ...player.shop, coins: 40 },
      }));
      const checkpoint = { ...run.checkpoint, players, offersDue: [kind], won: kind === 'encore' };
      store.savedRuns.claim(run.id);
      store.savedRuns.release({ ...run, checkpoint });
      platform.clock.advance(1000);
    }
  });
