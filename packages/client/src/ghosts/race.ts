import type {
  Ghost,
  NewRunOptions,
  Race,
  Scene,
  SceneRequest,
  View,
} from '@void-gladiator/protocol';
import type { RecordedRun } from '@void-gladiator/replay';
import { createGhostFollower } from './ghost-follower.ts';
import { describeRace, identifyGhost, readGhostResult } from './ghost-result.ts';

/** `keep` is given the id of each run that races the ghost, to store the ghost beside its save. */
export function createGhost(
  run: RecordedRun,
  options: NewRunOptions,
  keep: (runId: string) => void,
): Ghost {
  const identity = identifyGhost(run);

  const raceAgain = (request: SceneRequest): SceneRequest =>
    request.type === 'start_run' ? { type: 'start_run', options, ghost } : request;

  function createRace(view: () => View): Race {
    const follow = createGhostFollower(run);
    let moment = follow(view());
    return {
      addTo: (scene: Scene): Scene => ({
        ...scene,
        update(input) {
          const requests = scene.update(input);
          moment = follow(view());
          return requests.map(raceAgain);
        },
        project() {
          const frame = scene.project();
          const { arena } = frame;
          return { ...frame, arena: arena && { ...arena, ghost: { ...identity, ...moment } } };
        },
      }),
      describeResult: ({ score }) => describeRace(score, identity, readGhostResult(run)),
    };
  }

  const ghost: Ghost = {
    startRace({ id, view }) {
      keep(id);
      return createRace(view);
    },
  };
  return ghost;
}
