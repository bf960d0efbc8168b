import { joinReels, type Reel } from '@void-gladiator/menus';
import { unpackReplayFile, type Store } from '@void-gladiator/persistence';
import { readReplay, REPLAY_LIMITS, type Mark, type Replay } from '@void-gladiator/replay';
import { Failure } from '../exit.ts';
import { spellOut } from '../reports/spell-out.ts';

/** Here and below, a file with nothing to watch is a `Failure` that says why. */
export function loadReplay(file: string): Replay {
  const unpacked = unpackReplayFile(file, REPLAY_LIMITS.bytes);
  if (unpacked.kind === 'refused') throw new Failure(spellOut(`${file} ${unpacked.cause}.`));
  if (unpacked.bytes.length === 0)
    throw new Failure(spellOut(`${file} is cut short at its start.`));
  try {
    return readReplay(new TextDecoder().decode(unpacked.bytes));
  } catch (error) {
    throw error instanceof RangeError ? new Failure(spellOut(`${file}: ${error.message}`)) : error;
  }
}

export function loadReel(file: string): Reel {
  const replay = loadReplay(file);
  const marked = (kind: Mark['kind']): number[] =>
    replay.marks.filter((mark) => mark.kind === kind).map(({ index }) => index);
  return {
    length: () => replay.length,
    isWhole: () => replay.isWhole,
    waves: () => marked('wave'),
    hits: () => marked('hit'),
    viewAt: replay.viewAt,
    looksAt: () => replay.header.looks,
  };
}

/** Each sitting of a run in turn. One that will not open does not keep the others from view. */
export function loadRun(store: Store, id: string): Reel {
  const reels: Reel[] = [];
  let failure = new Failure('No replay of this run is kept.');
  for (const { file } of store.replays.list().filter(({ runId }) => runId === id)) {
    try {
      reels.push(loadReel(file));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      failure = error;
    }
  }
  if (reels.length === 0) throw failure;
  return reels.reduce(joinReels);
}

export function loadLatestRun(store: Store): Reel {
  const latest = store.replays.list().at(-1);
  if (!latest) throw new Failure('there is no replay yet. Play a run, or name a replay file.');
  return loadRun(store, latest.runId);
}
